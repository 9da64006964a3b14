package intake

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"splitlens/core"
	"splitlens/internal/model"
)

// The jobs restate public reports, and each count is the one that its author saw.
func TestReportedJobs(t *testing.T) {
	tez := core.Grouping{Splits: 476, Slots: 3, Waves: 1.7, Desired: 5, Limit: "max", LimitBytes: 1 << 30,
		Total: 31733311148, Revised: 30, Tasks: 32}
	for _, c := range []struct {
		name, replace, with string
		planner, engine     string
		count               int64
		holds               func(core.Scenario) bool
	}{
		{name: "hive-maxsize", planner: core.Hive, count: 6},
		{name: "csv-multiline", planner: core.SparkSQL, count: 1, holds: func(s core.Scenario) bool {
			return s.Format == core.CSV && slices.Equal(s.Options,
				core.Options{{Key: core.OptionMultiLine, Value: "true"}})
		}},
		{name: "databricks-csv", planner: core.SparkSQL, count: 5,
			holds: func(s core.Scenario) bool { return *s.Cores == 8 && *s.Source.Count == 5 }},
		{name: "databricks-csv", replace: ">>> spark.conf.set", planner: core.SparkSQL, count: 3},
		{name: "parquet-row-groups", planner: core.SparkSQL, count: 6,
			holds: func(s core.Scenario) bool { return s.Format == core.Parquet }},
		{name: "emr-textfile", planner: core.SparkRDD, count: 6},
		{name: "emr-textfile", replace: `("s3://demo-bucket/raw/big.txt").getNumPartitions`,
			with: `("s3a://demo-bucket/raw/big.txt")`, planner: core.SparkRDD, count: 11},
		{name: "tez-log", planner: core.Hive, engine: "tez", count: 32,
			holds: func(s core.Scenario) bool { return *s.Source.Grouping == tez && *s.Source.Files == 14 }},
		{name: "sqoop-export", engine: "sqoop", count: 1, holds: func(s core.Scenario) bool {
			return *s.Source.Files == 12 && slices.Equal(s.Conf, core.Conf{{Key: core.KeyMaps, Value: "1"}})
		}},
	} {
		text := string(readFile(t, "testdata/jobs/"+c.name+".txt"))
		if before, _, found := strings.Cut(text, c.replace); c.replace != "" && found {
			text = before + c.with
		}
		for how, save := range savings {
			result, err := parse(t, save(text)).Alone(t.Context())
			s := result.Scenario
			if err != nil || result.UnreadCount > 0 || s.Source.Planner != c.planner || s.Source.Engine != c.engine ||
				c.holds != nil && !c.holds(s) {
				t.Fatalf("%s, %s: %s", c.name, how, summary(result, err))
			}
			if seen := s.Source.Count; seen != nil && *seen != c.count || seen == nil && c.engine != "" {
				t.Errorf("%s: the count seen is wrong: %s", c.name, summary(result, err))
			}
			if c.engine == "" && (model.PairOf(s)[0] != c.planner || plan(t, s, c.planner).Count().Int64() != c.count) {
				t.Errorf("%s gives %v: %s", c.name, plan(t, s, c.planner).Count(), summary(result, err))
			}
		}
	}
}

func TestLogLinesThatCarryACount(t *testing.T) {
	const gotJob = "24/03/02 09:00:01 INFO DAGScheduler: Got job 0 (%s at App.scala:9) with 7 output partitions\n"
	const mapStage = "Got map stage job 0 (count at App.scala:9) with 9 output partitions\n"
	for text, want := range map[string]int64{
		"INFO [main] JobImpl: Input size for job job_1_0001 = 576716800. Number of splits = 5": 5,
		"INFO  MapRedUtil - Total input paths (combined) to process : 4":                       4,
		"Using original number of splits: 3 desired splits: 17":                                3,
		"Original split count is 476 grouped split count is 32, for bucket: 1":                 32,
		"Map 1: -/-\tReducer 2: 0/1\nMap 1: 0(+3)/32\tReducer 2: 0/1":                          32,
		"INFO  : Map 1: 0/12\tMap 3: 0/1\tReducer 2: 0/1":                                      12,
		"Map 1 .......... container     SUCCEEDED     14         14        0        0":         14,
		"INFO io.CombineHiveInputFormat: number of splits 6":                                   6,
		"Number of input splits: 476. 3 available slots, 1.7 waves.":                           -1,
		fmt.Sprintf(gotJob, "count"):                                                           7,
		fmt.Sprintf(gotJob, "showString"):                                                      -1,
		fmt.Sprintf(gotJob, "take"):                                                            -1,
		fmt.Sprintf(gotJob, "parquet"):                                                         -1,
		"INFO FileOutputCommitter: version is 1\n" + fmt.Sprintf(gotJob, "parquet"):            7,
		fmt.Sprintf(gotJob, "collect") + "Parents of final stage: List(ShuffleMapStage 0)":     -1,
		"Registering RDD 3 (map at App.scala:8) as input to shuffle 0\n" + fmt.Sprintf(gotJob, "collect") +
			"Submitting 4 missing tasks from ShuffleMapStage 0 (MapPartitionsRDD[3])": 4,
		fmt.Sprintf(gotJob, "csv") + mapStage + "Parents of final stage: List()\n" + fmt.Sprintf(gotJob, "count"): 9,
		">>> df.rdd.getNumPartitions()\n5":                                                               5,
		"scala> rdd.partitions.size\nval res3: Int = 12":                                                 12,
		"In [3]: df.rdd.getNumPartitions()\nOut[3]: 8":                                                   8,
		"print(f\"Partitions: {df.rdd.getNumPartitions()}\")\nPartitions: 8":                             8,
		"df.rdd.getNumPartitions()  # 200":                                                               200,
		">>> df.repartition(10).rdd.getNumPartitions()\n10":                                              -1,
		">>> df = spark.read.csv(p)\n>>> g = df.groupBy('a').count()\n>>> g.rdd.getNumPartitions()\n200": -1,
		">>> df.rdd.getNumPartitions()\n>>> df.count()\n99":                                              -1,
	} {
		got := int64(-1)
		if count := read(t, pasted(text)).Scenario.Source.Count; count != nil {
			got = *count
		}
		if got != want {
			t.Errorf("%q gives %d, want %d", text, got, want)
		}
	}
}

func TestEachQueryHasItsOwnLog(t *testing.T) {
	s := read(t, pasted("number of mappers: 3\nselect * from t;\nnumber of mappers: 4")).Scenario
	if got := asJSON(t, s.Source.Count); got != "4" {
		t.Errorf("the count is %s", got)
	}
}

func TestHiveInLocalModeRequestsOneMap(t *testing.T) {
	s := read(t, pasted("set hive.input.format="+core.HiveInputFormat+";\nJob = job_local1_0001")).Scenario
	if model.MapsKnob.Value(s) != 1 || !model.MapsKnob.IsSet(s) {
		t.Errorf("the settings are %v", s.Conf)
	}
}

func TestEnginesAreNamed(t *testing.T) {
	table := func(name string) string {
		return sales + "-rw-r--r-- 3 a a 9 2025-03-04 09:15 /user/etl/sales/" + name + "\n"
	}
	for want, texts := range map[string][]string{
		"tez": {"set hive.execution.engine=TEZ;", "hive.execution.engine=tez", "set tez.grouping.max-size=1000;",
			"Map 1: 0/3"},
		"sqoop": {"sqoop import --connect jdbc:mysql://h/d -m4",
			"24/03/02 09:00:01 INFO sqoop.Sqoop: Running Sqoop version: 1.4.7"},
		"pig": {"pig -x tez a.pig\nMap 1: 0/3", "grunt> a = LOAD '/in';", "set pig.maxCombinedSplitSize 1000;",
			"Total input paths (combined) to process : 1"},
		"flink": {"./bin/flink run -p 4 a.jar", "Flink SQL> select * from t;",
			"val env = StreamExecutionEnvironment.getExecutionEnvironment()"},
		"trino": {"trino:sales> select count(*) from t;", "presto> select 1;", "hive.max-split-size=64MB"},
		"iceberg": {`spark.read.format("iceberg").load("db.t")`, table("metadata/v1.metadata.json"),
			"INFO SnapshotScan: Scanning table db.t snapshot 1"},
		"delta": {`spark.read.format("delta").load(p)`, `DeltaTable.forPath(spark, "/t")`,
			table("_delta_log/0.json")},
		"hudi": {`spark.read.format("org.apache.hudi").load(p)`, table(".hoodie/hoodie.properties")},
		"": {
			"set hive.execution.engine=tez;\nset hive.execution.engine=mr;",
			"hive.execution.engine=tez\nhadoop jar a.jar",
			"hive.execution.engine=tez\nHadoop job information for Stage-1: number of mappers: 6; number of " +
				"reducers: 1",
			`spark.read.csv(p).write.format("delta").save(q)` + "\nINFO DeltaLog: Loading version 1.",
			table("_delta_log/0.json") + "spark.read.parquet(p)",
			"spark-submit --packages org.apache.iceberg:iceberg-spark-runtime:1 --conf " +
				"spark.sql.extensions=io.delta.sql.Extension a.py",
		},
	} {
		for _, text := range texts {
			if got := read(t, pasted(text)).Scenario.Source.Engine; got != want {
				t.Errorf("%q gives %q, want %q", text, got, want)
			}
		}
	}
}

func TestCoresAreWorkedBackOrUnknown(t *testing.T) {
	const total = 550<<20 + 3*4<<20 // of the three files, with their open costs
	logged := func(size int64) string {
		return fmt.Sprintf("INFO FileSourceScanExec: Planning scan with bin packing, max size: %d bytes, open "+
			"cost is considered as scanning 4194304 bytes.", size)
	}
	for _, c := range []struct {
		text, assumed string
		cores, size   int64
	}{
		{"spark-submit --master local[*] a.py", "cores", 0, 128 << 20},
		{"spark-submit --num-executors 4 --conf spark.dynamicAllocation.enabled=true a.py", "cores", 0, 128 << 20},
		{"spark-submit --master spark://h:7077 --num-executors 4 a.py", "cores", 0, 128 << 20},
		{"spark-submit --num-executors 4 --executor-cores 3 a.py", "", 12, total / 12},
		{logged(total / 12), "coresFromLog", 12, total / 12},
		{logged(total/12) + "\nspark-submit --num-executors 40 a.py", "coresFromLog", 12, total / 12},
		{logged(128 << 20), "coresMoot", 2, 128 << 20},
		{logged(4 << 20), "coresMoot", 141, 4 << 20},
		{logged(64 << 20), "maxFromLog", 2, 64 << 20},
		{logged(256 << 20), "maxFromLog", 2, 256 << 20},
		{logged(total/12 + 999), "cores", 0, 128 << 20},
	} {
		job, _ := inTurn(t, nil, "spark.read.text(p)", c.text, sales)
		s := job.Scenario()
		assumed := strings.Join(slices.DeleteFunc(slices.Clone(s.Source.Assumed),
			func(code string) bool { return code == "blockSize" }), " ")
		if size := plan(t, s, core.SparkSQL).Terms[core.MaxSplitBytes]; assumed != c.assumed || size != c.size ||
			(s.Cores == nil) != (c.cores == 0) || s.Cores != nil && *s.Cores != c.cores {
			t.Errorf("%s: pieces of %d from %s", c.text, size, asJSON(t, s))
		}
	}
}

func TestAScenarioFileGetsNoGuess(t *testing.T) {
	job, _ := inTurn(t, nil, `{"files":[{"path":"/in/a.parquet.gz","length":1}]}`,
		"--conf spark.sql.files.openCostInBytes=1")
	if s := job.Scenario(); s.Format != "" || slices.Contains(s.Source.Assumed, "cores") {
		t.Errorf("got %s", asJSON(t, s))
	}
}

func TestHiveReadsThePartitionsOfItsQuery(t *testing.T) {
	var listing strings.Builder
	for _, name := range []string{"sales/dt=2024-01-01/h=9/a", "sales/dt=2024-01-01/h=10/a",
		"sales/dt=2024-01-02/h=9/sub/a", "sales/.hive-staging_1/dt=1/h=1/a", "staff/a"} {
		listing.WriteString("-rw-r--r-- 3 a a 9 2025-03-04 09:15 /w/" + name + "\n")
	}
	const first, second, third = "/w/sales/dt=2024-01-01/h=10", "/w/sales/dt=2024-01-01/h=9",
		"/w/sales/dt=2024-01-02/h=9"
	for query, want := range map[string][]string{
		"select * from sales;":      {first, second, third},
		"select * from db.`staff`;": {"/w/staff"},
		"SELECT a, b\n    > FROM sales s\n    > WHERE s.dt = '2024-01-02';":     {third},
		"select * from sales where h > 9 and price < 5;":                        {first},
		"select * from sales where dt between '2024-01-01' and '2024-01-01';":   {first, second},
		"select * from sales where h in (9, 11) and (dt<>'2024-01-01' or h=1);": {third},
		"select * from sales where dt = '2024-01-02' or h = 10 and price < 5;":  {first, third},
		"select * from sales where (h = 10 or (dt > '2024-01-01' and h = 9));":  {first, third},
		"select * from sales where h = 10 or h = 9 and dt like '%1';":           {first, second, third, "partitions"},
		"select * from sales where substr(dt, 1, 4) = '2024';":                  {first, second, third, "partitions"},
		"select * from sales where dt = '${day}' and h = 9;":                    {second, third, "partitions"},
	} {
		job, _ := inTurn(t, nil, "hive> "+query, listing.String())
		s := job.Scenario()
		if got := append(strings.Split(s.InputPaths(), ","), s.Source.Assumed[1:]...); !slices.Equal(got, want) {
			t.Errorf("%s reads %v", query, got)
		}
		if reloaded, _ := inTurn(t, (*Job)(nil).Edited(s, false),
			"set mapred.max.split.size=9;"); reloaded.Scenario().InputPaths() != s.InputPaths() {
			t.Errorf("%s: after a reload it reads %s", query, reloaded.Scenario().InputPaths())
		}
	}
}
