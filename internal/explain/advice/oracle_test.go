package advice

import (
	"bytes"
	"cmp"
	"encoding/json"
	"encoding/xml"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/google/shlex"

	"splitlens/core"
	"splitlens/internal/model"
)

var oracle = flag.String("oracle", "", "the oracle's run script: ask it again and rewrite the answers in testdata")

const answersFile = "testdata/suggestions.tsv"

// A question is a suggestion as a user would carry it out: one of its snippets given to the job.
type question struct {
	label    string // the case, its planner and goal, and the settings suggested
	scenario core.Scenario
	count    int64
}

func randomJob(r *rand.Rand, planner string) core.Scenario {
	unit := []core.Bytes{1, mib, mib + 4321}[r.IntN(3)]
	s := alike(1+r.IntN(5), core.Bytes(1+r.IntN(400))*unit)
	s.Planners = []string{planner}
	s.Cores = new(int64(4))
	s.Storage = []core.Storage{core.HDFS, core.LocalDisk}[r.IntN(2)]
	if planner == core.Hive && r.IntN(3) == 0 {
		s = set(s, core.KeyHiveInputFormat, core.HiveInputFormat)
	}
	for i := range s.Files {
		f := &s.Files[i]
		switch r.IntN(10) {
		case 0:
			f.Path += ".gz"
		case 1, 2:
			f.BlockSize = new(core.Bytes(16<<r.IntN(4)) * unit)
		}
		if r.IntN(3) > 0 {
			f.Length = core.Bytes(r.IntN(400)) * unit
		}
		if planner == core.NLine {
			*f = core.File{Path: fmt.Sprint("/in/", i), Content: new(strings.Repeat("line\n", r.IntN(30)))}
		}
	}
	for _, key := range []string{core.KeyMinSize, core.KeyMaxSize, core.KeyMinSizePerRack, core.KeyMaxPartitionBytes,
		core.KeyMaps, core.KeyMaxPartitionNum} {
		switch value := core.Bytes(20 + r.IntN(200)); {
		case r.IntN(4) > 0:
		case key == core.KeyMaps || key == core.KeyMaxPartitionNum:
			s = set(s, key, value/20)
		default:
			s = set(s, key, value*unit)
		}
	}
	return s
}

// settingsIn reads a snippet as its receiver does: a shell and then an option parser, an XML parser, or Hive's prompt.
func settingsIn(t *testing.T, s Snippet) (conf core.Conf) {
	t.Helper()
	var pairs []string
	switch s.Form {
	case Flags:
		words, _ := shlex.Split(s.Text)
		for flag := range slices.Chunk(words, 2) {
			key, _, _ := strings.Cut(flag[1], "=")
			if flag[0] != "--conf" || isSparks(key) { // spark-submit drops any other key
				pairs = append(pairs, strings.TrimPrefix(flag[1], model.SparkPrefix))
			}
		}
	case SetLines:
		for line := range strings.SplitSeq(strings.TrimSuffix(s.Text, ";"), ";") {
			pairs = append(pairs, strings.TrimPrefix(strings.TrimSpace(line), "set "))
		}
	default:
		var file struct {
			Properties []struct {
				Name  string `xml:"name"`
				Value string `xml:"value"`
			} `xml:"property"`
		}
		if err := xml.Unmarshal([]byte("<configuration>"+s.Text+"</configuration>"), &file); err != nil {
			t.Fatal(err)
		}
		for _, p := range file.Properties {
			pairs = append(pairs, p.Name+"="+p.Value)
		}
	}
	for _, pair := range pairs {
		key, value, _ := strings.Cut(pair, "=")
		conf = conf.With(key, value)
	}
	return conf
}

// received returns the job once it has the settings. A job of the new API is a plain TextInputFormat one unless they
// say otherwise.
func received(s core.Scenario, settings core.Conf) core.Scenario {
	for _, setting := range settings {
		s.Conf = s.Conf.With(setting.Key, setting.Value)
	}
	if name := s.Planners[0]; name == core.Combine || name == core.NLine {
		class, _ := settings.Get("mapreduce.job.inputformat.class")
		s.Planners = []string{cmp.Or(map[string]string{
			"org.apache.hadoop.mapreduce.lib.input.CombineTextInputFormat": core.Combine,
			"org.apache.hadoop.mapreduce.lib.input.NLineInputFormat":       core.NLine,
		}[class], core.New)}
	}
	return s
}

func questions(t *testing.T) (all []question) {
	t.Helper()
	r := rand.New(rand.NewPCG(4, 5))
	planners := core.Planners()
	for i := range 30 * len(planners) {
		name := planners[i%len(planners)].Name
		s := randomJob(r, name)
		goal := Goal{Tasks: 1 + r.Int64N(40)}
		if r.IntN(4) == 0 {
			goal = Goal{
				Size: 1 + slices.MaxFunc(s.Files,
					func(a, b core.File) int { return int(a.Length - b.Length) }).Length/core.Bytes(1+r.IntN(9)),
			}
		}
		for _, g := range solve(t, jobOf(t, s), name, goal).Offers {
			for _, snippet := range g.Snippets() {
				if snippet.Form == Java || snippet.Form == Streaming { // submit_test.go has these
					continue
				}
				settings, job := settingsIn(t, snippet), s
				// a snippet is whole, so it must do as well for a job that has none of the settings yet
				if snippet.Form == XML {
					job.Conf = nil
				}
				q := question{
					fmt.Sprint(i, " ", name, " ", goal, " ", snippet.Form), received(job, settings), g.Count.Int64(),
				}
				for _, setting := range settings {
					q.label += " " + path.Ext(setting.Key)[1:] + "=" +
						strings.TrimPrefix(path.Ext("."+setting.Value), ".")
				}
				q.scenario.MinPartitions = g.Apply(s).MinPartitions
				if q.scenario.MinPartitions != nil {
					q.label += fmt.Sprint(" minPartitions=", *q.scenario.MinPartitions)
				}
				all = append(all, q)
			}
		}
	}
	return all
}

// ask returns a line for each question, with the count that Hadoop or Spark gives.
func ask(t *testing.T, all []question) (lines []byte) {
	t.Helper()
	var in bytes.Buffer
	for _, q := range all {
		if err := json.NewEncoder(&in).Encode(q.scenario); err != nil {
			t.Fatal(err)
		}
	}
	run := exec.CommandContext(t.Context(), *oracle)
	run.Stdin = &in
	out, err := run.Output()
	if err != nil {
		t.Fatal(err)
	}
	answers := json.NewDecoder(bytes.NewReader(out))
	for _, q := range all {
		var answer struct {
			Want map[string]struct {
				Splits, Groups []any
				Error          string
			}
		}
		if err := answers.Decode(&answer); err != nil {
			t.Fatal(err)
		}
		want := answer.Want[q.scenario.Planners[0]]
		lines = fmt.Appendf(lines, "%s\t%d%s\n", q.label, len(want.Splits)+len(want.Groups), want.Error)
	}
	return lines
}

func TestSuggestionsGiveTheirCountsInHadoop(t *testing.T) {
	all := questions(t)
	if *oracle != "" {
		if err := os.WriteFile(answersFile, ask(t, all), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	data, err := os.ReadFile(answersFile)
	if err != nil {
		t.Fatal(err)
	}
	answers := slices.Collect(strings.Lines(string(data)))
	if len(answers) != len(all) {
		t.Fatalf("%d suggestions and %d answers: ask again with -oracle", len(all), len(answers))
	}
	for i, q := range all {
		if got := fmt.Sprintf("%s\t%d\n", q.label, q.count); got != answers[i] {
			t.Errorf("suggested %q; the oracle answered %q", got, answers[i])
		}
	}
}
