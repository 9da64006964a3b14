package advice

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"splitlens/core"
)

func first(t *testing.T, s core.Scenario, planner string, tasks int64) Suggestion {
	t.Helper()
	return solve(t, jobOf(t, s), planner, Goal{Tasks: tasks}).Offers[0]
}

func TestSnippets(t *testing.T) {
	s := set(sized(260*mib), core.KeyMinSize, gib)
	property := func(key, value string) string {
		return "<property>\n  <name>" + key + "</name>\n  <value>" + value + "</value>\n</property>"
	}
	const combine = "org.apache.hadoop.mapreduce.lib.input.CombineTextInputFormat"
	noMinimum, maximum := property(core.KeyMinSize, "0"), property(core.KeyMaxSize, "27262976")
	for planner, want := range map[string][]Snippet{
		core.Old: {
			{Flags, "-D mapreduce.job.maps=10 -D " + core.KeyMinSize + "=0"},
			{XML, property(core.KeyMaps, "10") + "\n" + noMinimum},
			{Java, "conf.setNumMapTasks(10);\nconf.set(\"" + core.KeyMinSize + "\", \"0\");"},
		},
		core.New: {
			{Flags, "-D " + core.KeyMinSize + "=0 -D " + core.KeyMaxSize + "=27262976"},
			{XML, noMinimum + "\n" + maximum},
			{Java, "FileInputFormat.setMinInputSplitSize(job, 0L);\n" +
				"FileInputFormat.setMaxInputSplitSize(job, 27262976L);"},
		},
		core.Combine: {
			{Flags, "-D mapreduce.job.inputformat.class=" + combine + " -D " + core.KeyMaxSize + "=27262976"},
			{XML, property("mapreduce.job.inputformat.class", combine) + "\n" + maximum},
			{Java, "job.setInputFormatClass(CombineTextInputFormat.class);\n" +
				"CombineTextInputFormat.setMaxInputSplitSize(job, 27262976L);"},
			{Streaming, "-D " + core.KeyMaxSize + "=27262976 -D stream.map.input.ignoreKey=true " +
				"-inputformat org.apache.hadoop.mapred.lib.CombineTextInputFormat"},
		},
		core.Hive: {
			{SetLines, "set " + core.KeyMinSize + "=1073741824;\nset " + core.KeyMaxSize + "=27262976;"},
			{Flags, "--hiveconf " + core.KeyMinSize + "=1073741824 --hiveconf " + core.KeyMaxSize + "=27262976"},
			{XML, property(core.KeyMinSize, "1073741824") + "\n" + maximum},
		},
		core.SparkRDD: {
			{Flags, "--conf spark.hadoop." + core.KeyMinSize + "=0"},
			{XML, noMinimum},
			{Java, "sc.hadoopConfiguration().set(\"" + core.KeyMinSize +
				"\", \"0\");\nJavaRDD<String> lines = sc.textFile(\"/in\", 10);"},
		},
		core.SparkSQL: {
			{Flags, "--conf spark.sql.files.maxPartitionBytes=29360128"},
			{Java, `spark.conf().set("spark.sql.files.maxPartitionBytes", "29360128");`},
		},
	} {
		if diff := cmp.Diff(want, first(t, s, planner, 10).Snippets()); diff != "" {
			t.Error(planner, diff)
		}
	}
}

func TestTheJavaKeepsTheSchemeOfEveryPath(t *testing.T) {
	s := from(named(named(core.Scenario{}, "/a/x", gib), "/b/y", gib), core.Source{Prefix: "s3a://bucket"})
	s.Input = new("/a/{x,z},/b")
	java := snippet(first(t, s, core.SparkRDD, 32), Java)
	if !strings.Contains(java, `textFile("s3a://bucket/a/{x,z},s3a://bucket/b", 32)`) {
		t.Error(java)
	}
}

func TestSnippetsKeepTextAsText(t *testing.T) {
	const text = "a'b\"; $(c) <d>\n\u202e订"
	s := set(named(core.Scenario{Input: new("/" + text)}, "/"+text+"/f", gib), core.KeyRecursive, text)
	java, want := snippet(first(t, s, core.SparkRDD, 16), Java), `"/a'b\"; $(c) <d>\012\u202e订"`
	if !strings.Contains(java, want) {
		t.Errorf("no %s in %s", want, java)
	}
	for _, planner := range []string{core.New, core.Hive} {
		for _, s := range first(t, s, planner, 16).Snippets() {
			if strings.Contains(s.Text, "$(c)") || !strings.Contains(s.Text, "false") {
				t.Errorf("text that Hadoop reads as false is written as %s", s.Text)
			}
		}
	}
}

func TestASuggestionSaysWhatStandsInItsWay(t *testing.T) {
	one := sized(260 * mib)
	by := func(planner string, assumed ...string) core.Scenario {
		return from(one, core.Source{Planner: planner, Assumed: assumed})
	}
	for _, c := range []struct {
		scenario      core.Scenario
		planner, says string
	}{
		{one, core.New, ""},
		{by(core.Combine), core.Combine, ""},
		{core.Scenario{Files: one.Files, Storage: core.LocalDisk}, core.Old, "In local mode"},
		{named(one, "/in/d/a", 1), core.New, "would still fail: one of these splits is the directory `/in/d`"},
		{set(one, core.KeyDelimiter, ""), core.Old, "would still fail"},
		{one, core.Combine, "`setInputFormatClass`"},
		{by(core.New), core.Combine, "`setInputFormatClass`"},
		{by(core.Old), core.Combine, "calls `setInputFormat`"},
		{by(core.Old), core.New, "uses the old API, not the new API: its code has to change"},
		{from(one, core.Source{Planner: core.Old, API: core.StreamingAPI}), core.Combine, "before streaming's own"},
		{by(core.Combine), core.New, "its code has to change"},
		{by(core.New, "noTool"), core.New, "does not read `-D` flags"},
		{by(core.SparkSQL, "cores"), core.SparkSQL, "assumes 2 cores"},
		{from(one, core.Source{Engine: "sqoop"}), core.New, "Sqoop decides"},
	} {
		g := first(t, c.scenario, c.planner, 10)
		said := say(t, append(g.Cautions, g.Failure)...)
		if !strings.Contains(said, c.says) || (said == "") != (c.says == "") {
			t.Errorf("%s says %q, want %q", c.planner, said, c.says)
		}
	}
}
