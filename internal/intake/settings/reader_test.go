package settings

import (
	"slices"
	"strings"
	"testing"

	"splitlens/core"
	"splitlens/internal/intake/scan"
)

func piecesOf(t testing.TB, text string) []*Piece {
	t.Helper()
	lines := scan.NewText(t.Context(), "", "", strings.NewReader(text), len(text))
	r := NewReader(lines, func() {})
	lines.ReadLines(slices.Concat(r.LogParsers(), r.Parsers()))
	if err := lines.End(); err != nil {
		t.Fatal(err)
	}
	return r.End()
}

func TestATextIsCutIntoPieces(t *testing.T) {
	const text = `$ cat mapred-site.xml
<configuration><property><name>a.b</name><value>1</value></property></configuration>
$ hadoop fs -put a.txt /in && wc -l a.txt
7 a.txt
hive> create table t (a string);
hive> set a.b=2; set a.c=3;
hive> select * from t;
number of mappers: 3
$ hadoop jar a.jar Main /in /out
job.setInputFormatClass(TextInputFormat.class);
<property><name>mapreduce.job.dir</name><value>/tmp</value></property>`
	var kinds []Kind
	var titles []string
	for _, piece := range piecesOf(t, text) {
		kinds, titles = append(kinds, piece.Kind), append(titles, piece.Title)
	}
	want := []Kind{SiteFile, CopyToHDFS, FileLines, TableDefinition, SetLines, SQLQuery, Log, Command, Code, JobFile}
	if !slices.Equal(kinds, want) {
		t.Errorf("the kinds are %v, want %v", kinds, want)
	}
	if got := strings.Join(titles, "|"); got != "mapred-site.xml|a.txt|a.txt|t||t||Main /in|TextInputFormat|" {
		t.Errorf("the titles are %s", got)
	}
}

func TestSparksCores(t *testing.T) {
	for flags, want := range map[string]int64{
		"--master spark://m --total-executor-cores 10 --executor-cores 4": 8,
		"--master spark://m --total-executor-cores 10":                    10,
		"--master spark://m --num-executors 4":                            0,
		"--master yarn --total-executor-cores 10":                         0,
		"--master local[3] --total-executor-cores 10":                     3,
		"--total-executor-cores 10":                                       0,
	} {
		pieces := piecesOf(t, "spark-submit "+flags+" a.py")
		if got := Combine(pieces[0].Evidence, pieces, nil).Cores; got != want {
			t.Errorf("%s gives %d cores, want %d", flags, got, want)
		}
	}
}

func TestAnExpressionWithAnUnknownPartHasNoValue(t *testing.T) {
	for expression, want := range map[string]string{
		"(2 + 62) * 2 ** 20": "67108864", "1 << 26": "67108864", `"6" + 4`: "64",
		"(spare + 64) * 1024": "", "2 * 2 ** 64": "", "1 + (1 << 63)": "",
	} {
		got := ""
		for _, s := range piecesOf(t, `conf.set("mapred.max.split.size", `+expression+")")[0].Settings {
			got = s.Value
		}
		if got != want {
			t.Errorf("%s gives %q, want %q", expression, got, want)
		}
	}
}

func TestARepeatedFilterIsKeptOnce(t *testing.T) {
	text := `df = spark.read.parquet("/t")` + strings.Repeat("\n"+`df = df.filter("dt = 1")`, 500)
	reads := piecesOf(t, text)[0].Reads
	filter := reads[len(reads)-1].Filter
	if len(filter.conditions) != 1 || filter.Reads("/t/dt=1") != IsRead {
		t.Errorf("the filter is %+v", filter)
	}
}

func BenchmarkRepeatedFilter(b *testing.B) {
	const line = "\n" + `df = df.filter("dt = 1")`
	for name, size := range map[string]int{"1MB": 1 << 20, "4MB": 4 << 20} {
		text := `df = spark.read.parquet("/t")` + strings.Repeat(line, size/len(line))
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				piecesOf(b, text)
			}
		})
	}
}

func TestTheLogLinesThatDescriptorsListAreRead(t *testing.T) {
	const start = "25/03/04 09:31:07 INFO "
	if p := piecesOf(t, start+"exec.Task: number of mappers: 7")[0]; !p.IsHive() || *p.Count != 7 {
		t.Errorf("a count's label gives %+v", p)
	}
	if p := piecesOf(t, start+"input.CombineFileInputFormat: DEBUG")[0]; p.Planner != core.Combine || p.Count != nil {
		t.Errorf("a planner's own line gives %+v", p)
	}
}
