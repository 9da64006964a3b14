package intake

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"splitlens/core"
	"splitlens/internal/intake/settings"
	"splitlens/internal/model"
)

// Each count is the oracle's for what the paste describes. The variations are model-labelled: their pastes, and the
// scenarios that the oracle was given for them, were written by a model. A file that stays whole was given as .gz.
func misreadCases(t *testing.T) (cases []misreadCase) {
	for _, name := range []string{"misread", "misread-variations"} {
		for line := range bytes.Lines(readFile(t, "testdata/"+name+".jsonl")) {
			var c misreadCase
			if err := json.Unmarshal(line, &c); err != nil {
				t.Fatal(err)
			}
			cases = append(cases, c)
		}
	}
	return cases
}

type misreadCase struct {
	ID, Text, Planner string
	Count             int64
}

func TestPastesAreReadAsHadoopWould(t *testing.T) {
	for _, c := range misreadCases(t) {
		for _, text := range []string{c.Text, savings["CRLF and BOM"](c.Text)} {
			result, err := parseAlone(t.Context(), pasted(text))
			checkSound(t, result, err)
			if err != nil || !givesCount(t, result.Scenario, c.Planner, c.Count) {
				t.Errorf("%s: want %d by %q:\n%s", c.ID, c.Count, c.Planner, summary(result, err))
			}
		}
	}
}

// Most of these jobs read /in, so their directories cannot tell them apart.
func TestAWholeJobInheritsNothingButSiteFiles(t *testing.T) {
	var job *Job
	cases, random := misreadCases(t), rand.New(rand.NewPCG(7, 8))
	for range 800 {
		c := cases[random.IntN(len(cases))]
		p, before := parse(t, c.Text), labels(job)
		if !slices.ContainsFunc(p.sources, isLaunch) || !slices.ContainsFunc(p.sources, isListing) {
			continue
		}
		job, _ = inTurn(t, job, c.Text)
		if want, got := asJSON(t, read(t, pasted(c.Text)).Scenario), asJSON(t, job.Scenario()); got != want {
			t.Fatalf("%s after %s has %s:\n%s\nwant\n%s", c.ID, before, labels(job), got, want)
		}
		if random.IntN(4) == 0 { // a run that has only inherited files
			job, _ = inTurn(t, job, "hadoop jar x.jar wordcount /x /out", "hadoop jar x.jar grep /x /out a")
		}
		for _, site := range job.sources.only(func(s *Source) bool { return s.Kind == settings.SiteFile }) {
			job, _ = job.Without(t.Context(), site)
		}
	}
}

// givesCount takes no planner to mean that none is the job's.
func givesCount(t *testing.T, s core.Scenario, planner string, count int64) bool {
	if planner == "" {
		return s.Source.Engine == "custom" && s.Source.Planner == ""
	}
	pair := model.PairOf(s)
	isShown := pair[0] == planner || s.Source.Planner == "" && pair[1] == planner
	return isShown && model.EngineOf(s).ID == "" && plan(t, s, planner).Count().Int64() == count
}

func TestUnreadFlagsAreKeptApart(t *testing.T) {
	s := read(t, pasted(sales+"hadoop jar a.jar A sales out "+maxSize64+" -D db.password=x")).Scenario
	if got := asJSON(t, s.Source.Unread); s.Conf != nil || got != `{"`+core.KeyMaxSize+`":"67108864"}` {
		t.Errorf("the settings are %v, and unread are %s", s.Conf, got)
	}
}

func TestALogOfSomeSplitsGivesNoCount(t *testing.T) {
	const logged = "INFO mapred.MapTask: Processing split: /user/etl/sales/a.csv:"
	for text, want := range map[string]string{
		logged + "0+134217728\n" + logged + "134217728+9": "2",
		logged + "134217728+134217728":                    "null",
		sales + logged + "0+134217728":                    "null",
	} {
		if got := asJSON(t, read(t, pasted(text)).Scenario.Source.Count); got != want {
			t.Errorf("%q gives the count %s", text, got)
		}
	}
}

func TestPrintedLinesLeaveOnlyTheirLengths(t *testing.T) {
	s := read(t, pasted("$ hdfs dfs -cat "+
		"/in/a\nsecret\nkey\njob.setInputFormatClass(NLineInputFormat.class);")).Scenario
	if got := asJSON(t, s.Files); got != `[{"path":"/in/a","content":"xxxxxx\nxxx\n"}]` {
		t.Errorf("the files are %s", got)
	}
}

func TestCodeOnOneLongLine(t *testing.T) {
	for _, text := range []string{
		strings.Repeat("x = f(1); ", 2000) + `df = spark.read.csv("/in", multiLine=True)`,
		"df = spark.read" + strings.Repeat(`.option("header", "true")`, 1000) + `.option("multiLine", True).csv("/in")`,
	} {
		if s := read(t, pasted(text)).Scenario; s.Format != core.CSV || len(s.Options) != 1 {
			t.Errorf("%.40s gives %s", text, asJSON(t, s))
		}
	}
}
