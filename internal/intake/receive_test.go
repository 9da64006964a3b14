package intake

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"splitlens/core"
	"splitlens/internal/text/lang"
)

func mapReduceLog(files, splits int) string {
	return fmt.Sprintf("INFO input.FileInputFormat: Total input files to process : %d\n"+
		"INFO mapreduce.JobSubmitter: number of splits:%d\n", files, splits)
}

// sampleJobs returns the pieces of each job.
func sampleJobs(t *testing.T) map[string][]string {
	const wordcount = "$ hadoop jar examples.jar wordcount "
	jobs := map[string][]string{
		"flags": {ls("/data/a"), wordcount + maxSize64 + " /data/a /out\n", mapReduceLog(3, 10)},
		"plain": {ls("/data/b"), wordcount + "/data/b /out\n", mapReduceLog(3, 6)},
		"the same directory, later": {
			"Found 1 items\n-rw-r--r--   3 etl lab  5 2025-03-05 09:15 /data/a/z\n", wordcount + "/data/a /out\n",
			mapReduceLog(1, 1) + "WARN mapreduce.JobResourceUploader: Implement the Tool interface\n",
		},
		"streaming": {
			ls("s3a://b/raw"), "mapred streaming -D mapred.map.tasks=9 -input s3a://b/raw/*.csv -mapper cat\n",
			"INFO mapred.FileInputFormat: Total input files to process : 2\nINFO JobSubmitter: number of splits:17\n",
		},
		"submitted": {
			ls("/events"), "$ spark-submit --master local[5] --conf spark.sql.files.openCostInBytes=1 etl.py\n",
			"INFO DAGScheduler: Got job 0 (count at etl.py:9) with 7 output partitions\n",
		},
		"own jar": {ls("/orders"), "$ yarn jar o.jar Orders -D mapred.map.tasks=4 /orders /out\n", mapReduceLog(3, 6)},
		"driver": {
			ls("/small"), "job.setInputFormatClass(CombineTextInputFormat.class);\n" +
				"FileInputFormat.addInputPath(job, new Path(\"/small\"));\n", mapReduceLog(3, 2),
		},
	}
	// The reported jobs are cut before the lines that start so.
	for name, starts := range map[string][]string{
		"csv-multiline": {">>> table = "}, "databricks-csv": {">>> sc.default"}, "emr-textfile": {"scala> "},
		"hive-maxsize": {"hive> set", "hive> select", "Hadoop job"}, "parquet-row-groups": {"scala> "},
		"sqoop-export": {"$ sqoop", "24/03/02"}, "tez-log": {"hive> set", "hive> select", "2024-03-02"},
	} {
		rest := string(readFile(t, "testdata/jobs/"+name+".txt"))
		for _, start := range starts {
			at := strings.Index(rest, start)
			jobs[name], rest = append(jobs[name], rest[:at]), rest[at:]
		}
		jobs[name] = append(jobs[name], rest)
	}
	return jobs
}

// regrouped returns the pieces in a random order, with some neighbours joined to one text.
func regrouped(random *rand.Rand, pieces []string) (texts []string) {
	for i, at := range random.Perm(len(pieces)) {
		if i > 0 && random.IntN(3) == 0 {
			texts[len(texts)-1] += pieces[at]
		} else {
			texts = append(texts, pieces[at])
		}
	}
	return texts
}

func TestASecondJobGivesWhatItWouldAlone(t *testing.T) {
	t.Parallel()
	const rounds = 8
	jobs := sampleJobs(t)
	for second, pieces := range jobs {
		want := read(t, pasted(strings.Join(pieces, ""))).Scenario
		for first := range jobs {
			random := rand.New(rand.NewPCG(uint64(len(first)), uint64(len(second))))
			for round := 0; round < rounds && first != second; round++ {
				texts := slices.Concat(regrouped(random, jobs[first]), regrouped(random, pieces))
				if round == 0 {
					texts = []string{strings.Join(jobs[first], "") + strings.Join(pieces, "")}
				}
				oneByOne, _ := inTurn(t, nil, texts...)
				asFiles, err := parse(t, texts...).Alone(t.Context())
				diff := cmp.Diff(want, oneByOne.Scenario()) + cmp.Diff(want, asFiles.Scenario)
				if diff != "" || err != nil {
					t.Errorf("%s after %s, as %.30q: %v\n%s\n%s", second, first, texts, err, labels(oneByOne), diff)
					break
				}
			}
		}
	}
}

func TestASecondJobAfterAReload(t *testing.T) {
	jobs := sampleJobs(t)
	want := read(t, pasted(strings.Join(jobs["plain"], ""))).Scenario
	random := rand.New(rand.NewPCG(5, 6))
	for _, first := range []string{"flags", "streaming", "tez-log", "sqoop-export", "databricks-csv"} {
		linked := (*Job)(nil).Edited(read(t, pasted(strings.Join(jobs[first], ""))).Scenario, false)
		for range 10 {
			texts := regrouped(random, jobs["plain"])
			job, _ := inTurn(t, linked, texts...)
			if diff := cmp.Diff(want, job.Scenario()); diff != "" {
				t.Fatalf("after %s, as %.30q:\n%s", first, texts, diff)
			}
		}
	}
}

func TestPastesInTurn(t *testing.T) {
	const (
		glob    = "hadoop jar etl.jar Sales sales/*.csv out\n"
		both    = "hadoop jar examples.jar wordcount /in1 /in2 /out\n"
		jobB    = "hadoop jar b.jar B " + maxSize64 + " /b /out\n"
		readsC  = `FileInputFormat.addInputPath(job, new Path("/c"));`
		shorter = "Found 1 items\n-rw-r--r--   3 etl lab  5 2025-03-04 09:15 /user/etl/sales/all.csv\n"
		site    = "<property><name>mapred.max.split.size</name><value>67108864</value></property>\n"
		saved   = `{"files":[{"path":"/in/a","length":1}],"conf":{"mapred.max.split.size":"67108864"}}`

		ofSales, ofB = "listing: /user/etl/sales, 3 files", "listing: /b, 3 files"
		ofGlob       = "command: Sales sales/*.csv"
	)
	jobA := sales + "hadoop jar a.jar A " + maxSize64 + " sales out\n" + newAPILog
	relativeStat := "$ hadoop fs -stat '%b %o %n' sales/*\n" + strings.Replace(salesStat, "134217728", "67108864", 1)
	for _, c := range []struct {
		name          string
		pastes        []string
		splits        int64
		sources, says string
	}{
		{"a glob, then its listing", []string{glob, sales}, 5, ofGlob + " | " + ofSales, ""},
		{"stat keeps the glob", []string{glob, sales, salesStat}, 5, "", ""},
		{"stat of a relative path", []string{glob, sales, relativeStat}, 7, "", ""},
		{"a whole job", []string{jobA, ls("/b") + "hadoop jar b.jar B /b /out"}, 6, ofB + " | command: B /b",
			"new job"},
		{"another directory", []string{jobA, ls("/b")}, 6, ofB, "new job"},
		{"a second command", []string{jobA, glob}, 5, ofSales + " | " + ofGlob, "keeps the earlier files"},
		{"a site file stays", []string{site + jobA, ls("/b")}, 10, "site settings: size=67108864 | " + ofB, "kept"},
		{"the output is listed too", []string{jobA + "$ hdfs dfs -ls /out\n" + ls("/out")}, 10, "", ""},
		{"and the job run again", []string{jobA + "$ hdfs dfs -ls /out\n" + ls("/out") + glob}, 5, "", "last"},
		{"a directory below", []string{sales, ls("/user/etl/sales/old")}, 6, "", "replaces"},
		{"the same directory again", []string{glob, sales, newAPILog, shorter}, 1, "", "same directory"},
		{"the right listing at last", []string{glob, ls("/b"), sales}, 5, ofGlob + " | " + ofSales, "replaces"},
		{"named listings add up", []string{both, ls("/in1"), ls("/in2")}, 12, "", ""},
		{"though the command came last", []string{ls("/in1"), ls("/in2"), both}, 12, "", ""},
		{"stat of two directories", []string{both, ls("/in1"), ls("/in2"), salesStat + salesStat}, 12, "", ""},
		{"a command and its code", []string{sales, glob, "job.setInputFormatClass(TextInputFormat.class);"}, 5, "", ""},
		{"code of another input", []string{ls("/b") + jobB, readsC}, 6, ofB + " | code: /c", "new job"},
		{"a command goes with its log", []string{ls("/b") + mapReduceLog(3, 9), jobB + mapReduceLog(3, 10)}, 10,
			ofB + " | command: B /b | log: 10 splits", "new job"},
		{"sizes replace sizes", []string{"10M 20M", "300M"}, 3, "listing, 1 file", ""},
		{"a number", []string{sales, "42"}, 6, ofSales, "does not look like a listing"},
		{"an error", []string{sales, "error 404\nerror 500"}, 6, ofSales, "does not look like a listing"},
		{"a size in a mail", []string{sales, "Hello\nmy file has\n130 MB\nThanks"}, 6, ofSales, "does not look like"},
		{"a number, with nothing there", []string{"42"}, 1, "listing, 1 file", ""},
		{"a scenario starts afresh", []string{jobA, saved}, 1, "scenario, 1 file", ""},
		{"a listing after a scenario", []string{saved, sales}, 10, "earlier settings | " + ofSales, "Settings kept"},
	} {
		job, said := inTurn(t, nil, c.pastes...)
		count := plan(t, job.Scenario(), core.New).Count().Int64()
		if count != c.splits || c.sources != "" && labels(job) != c.sources || !strings.Contains(said, c.says) {
			t.Errorf("%s: %d splits from %s, and it says: %s", c.name, count, labels(job), said)
		}
	}
}

func TestALogOfOtherFilesStartsANewRun(t *testing.T) {
	const (
		split = "INFO mapred.MapTask: Processing split: hdfs://nn"
		scan  = "INFO FileScanRDD: Reading File path: hdfs://nn"
	)
	jar := ls("/data/a") + "hadoop jar a.jar A " + maxSize64 + " /data/a /out"
	spark := ls("/data/a") + "spark-submit --conf spark.sql.files.maxPartitionBytes=9 a.py"
	for _, c := range []struct {
		first, log string
		isSameRun  bool
	}{
		{jar, split + "/data/a/a.csv:0+9", true},
		{jar, split + "/mnt/data/a/a.csv:0+9", true},
		{jar, split + "/data/b/a.csv:0+9", false},
		{spark, scan + "/data/a/a.csv, range: 0-9", true},
		{spark, scan + "/data/b/a.csv, range: 0-9", false},
	} {
		job, _ := inTurn(t, nil, c.first, c.log)
		if job.has(isLaunch) != c.isSameRun || (job.Scenario().Conf != nil) != c.isSameRun || !job.has(isLog) {
			t.Errorf("%s leaves %s", c.log, labels(job))
		}
	}
}

func TestAShellKeepsItsSettingsFromQueryToQuery(t *testing.T) {
	const first = "hive> set mapred.max.split.size=9;\nhive> select * from a;\nnumber of mappers: 7\n"
	const second = "hive> set mapred.map.tasks=3;\nhive> select * from b;\n"
	for want, texts := range map[string][]string{
		`{"mapred.map.tasks":"3","mapred.max.split.size":"9"}`: {first + second},
		`{"mapred.map.tasks":"3"}`:                             {first, second},
	} {
		job, _ := inTurn(t, nil, texts...)
		if s := job.Scenario(); asJSON(t, s.Conf) != want || s.Source.Count != nil {
			t.Errorf("%q give %s", texts, asJSON(t, s))
		}
	}
}

func TestEachSourceHasItsOwnLabel(t *testing.T) {
	seen := map[string]string{}
	for name, pieces := range sampleJobs(t) {
		job, _ := inTurn(t, nil, pieces...)
		for _, source := range job.sources.only(isLaunch) {
			label := lang.English.Say(source.Label())
			if other, isTaken := seen[label]; isTaken && label != "command: wordcount /data/a" {
				t.Errorf("%s and %s both have %q", name, other, label)
			}
			seen[label] = name
		}
	}
	if seen["command: wordcount /data/b"] != "plain" {
		t.Errorf("the labels are %v", seen)
	}
}
