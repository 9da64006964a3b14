package core_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"splitlens/core"
)

func tryPlan(s core.Scenario, planner string) (*core.Plan, error) {
	job, err := core.NewJob(context.Background(), s)
	if err != nil {
		return nil, err
	}
	return job.Plan(context.Background(), planner)
}

func files(n int, length core.Bytes) []core.File {
	all := make([]core.File, n)
	for i := range all {
		all[i] = core.File{Path: fmt.Sprintf("/in/part-%06d.txt", i), Length: length}
	}
	return all
}

func named(paths ...string) (all []core.File) {
	for _, path := range paths {
		all = append(all, core.File{Path: path, Length: 1})
	}
	return all
}

func TestMalformedScenarios(t *testing.T) {
	for text, want := range map[string]core.Problem{
		`{"version":2}`:              core.UnknownVersion,
		`{"hadoop":"1"}`:             core.UnknownHadoop,
		`{"planners":["pig"]}`:       core.UnknownPlanner,
		`{"storage":"tape"}`:         core.UnknownStorage,
		`{"format":"delta"}`:         core.UnknownFormat,
		`{"options":[]}`:             core.BadOptions,
		`{"cores":0}`:                core.OutOfRange,
		`{"blockSize":-1}`:           core.NegativeBlock,
		`{"conf":{"a":[]}}`:          core.BadConf,
		`{"files":[{"path":"a"}]}`:   core.RelativePath,
		`{"files":[{"path":"/a/"}]}`: core.UncleanPath,

		`{"files":[{"path":"/a/../b"}]}`:                                   core.UncleanPath,
		`{"files":[{"path":"/a"},{"path":"/a"}]}`:                          core.DuplicatePath,
		`{"files":[{"path":"/a"},{"path":"/a/b"}]}`:                        core.FileAndDirectory,
		`{"files":[{"path":"/a","length":-1}]}`:                            core.NegativeLength,
		`{"files":[{"path":"/a","length":1,"blocks":[{},{}]}]}`:            core.WrongBlockCount,
		`{"files":[{"path":"/a","length":1,"blocks":[{"racks":["/r"]}]}]}`: core.WrongRackCount,
		`{"files":[{"path":"/in/a","length":1}],"records":true}`:           core.NoContent,
		`{"files":[{"path":"/in/a.gz","content":"plain"}],"records":true}`: core.Compressed,
	} {
		var s core.Scenario
		err := json.Unmarshal([]byte(text), &s)
		if err == nil {
			_, err = tryPlan(s, core.Old)
		}
		got := (*core.ScenarioError)(nil)
		if !errors.As(err, &got) || got.Problem != want || strings.Contains(err.Error(), string(want)) {
			t.Errorf("%s: got %v, want %s in words", text, err, want)
		}
	}
}

func TestLimits(t *testing.T) {
	tiny := core.Conf{number(core.KeyMaxSize, 1), number(core.KeyMaxPartitionBytes, 1)}
	for _, c := range []struct {
		want, planner string
		scenario      core.Scenario
	}{
		{core.OfContent, core.Old, core.Scenario{
			Files: []core.File{{Path: "/a", Content: new(strings.Repeat("a", 1<<20+1))}},
		}},
		{core.OfPath, core.Old, core.Scenario{Files: named(strings.Repeat("/a", 5000))}},
		{core.OfFiles, core.Old, core.Scenario{Files: files(2000, 1),
			Input: new(strings.Repeat("/in,", 5000) + "/in")}},
		{core.OfSteps, core.Old, core.Scenario{Input: new(strings.Repeat("{/a,/b}", 60))}},
		{core.OfSteps, core.New, core.Scenario{
			Files: []core.File{{Path: "/in/a", Content: new(strings.Repeat("a", 1<<20))}}, Conf: tiny, Records: true,
		}},
		{core.OfPatterns, core.Old, core.Scenario{Input: new(strings.Repeat("a,", 100_001))}},
		{core.OfPieces, core.Combine, core.Scenario{Files: files(1, 1<<50), Conf: tiny}},
		{core.OfBlocks, core.Combine, core.Scenario{Files: files(1, 1<<50), Storage: core.HDFS}},
		{core.OfBlocks, core.Hive, core.Scenario{Files: files(1, 1), Storage: core.HDFS,
			BlockSize: new(core.Bytes(0))}},
		{core.OfPieces, core.Hive, core.Scenario{Files: files(1000, 1<<30), Storage: core.HDFS, Conf: tiny}},
		{core.OfPieces, core.SparkSQL, core.Scenario{Files: files(1, 1<<50), Conf: tiny}},
	} {
		_, err := tryPlan(c.scenario, c.planner)
		if got := (*core.LimitError)(nil); !errors.As(err, &got) || got.Of != c.want {
			t.Errorf("%s: got %v, want the limit for %s", c.planner, err, c.want)
		}
	}
}

func TestGlobDoesNotBacktrack(t *testing.T) {
	s := core.Scenario{Files: named("/" + strings.Repeat("a", 200)), Input: new("/" + strings.Repeat("*a", 100) + "b")}
	if p, err := tryPlan(s, core.New); err != nil || p.Exception == nil || p.Exception.Cause != core.NoGlobMatch {
		t.Errorf("got %v, %v", p, err)
	}
}

// countdown is cancelled at its nth poll.
type countdown struct {
	context.Context
	n int
}

func (c *countdown) Err() error {
	c.n--
	if c.n < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancellingAtAnyPollSpoilsNothing(t *testing.T) {
	s := core.Scenario{Files: files(3000, 5), Input: new("/in/*"), Conf: core.Conf{number(core.KeyMaxSize, 4)}}
	for _, planner := range []string{core.Old, core.New, core.Combine, core.SparkRDD, core.SparkSQL} {
		want := plan(t, s, planner).Count()
		for polls, stopped := 0, true; stopped; polls++ {
			ctx := &countdown{t.Context(), polls}
			job, err := core.NewJob(ctx, s)
			if err == nil {
				_, err = job.Plan(ctx, planner)
				if p, err := job.Plan(t.Context(), planner); err != nil || p.Count().Cmp(want) != 0 {
					t.Fatalf("%s after %d polls: got %v, %v", planner, polls, p, err)
				}
			}
			stopped = ctx.n < 0
			if stopped != errors.Is(err, context.Canceled) || !stopped && polls < 5 {
				t.Fatalf("%s after %d polls: got %v", planner, polls, err)
			}
		}
	}
}

func TestScenarioJSON(t *testing.T) {
	const (
		text = `{"files":[{"path":"/d","dir":true},{"path":"/a","content":""},{"path":"/b"}],` +
			`"conf":{"z":1,"a":true,"z":"2"}}`
		want = `{"files":[{"path":"/d","dir":true},{"path":"/a","content":""},{"path":"/b","length":0}],` +
			`"conf":{"z":"2","a":"true"}}`
	)
	var s core.Scenario
	if err := json.Unmarshal([]byte(text), &s); err != nil {
		t.Fatal(err)
	}
	if got, err := json.Marshal(s); err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestConfKnowsOlderNames(t *testing.T) {
	conf := core.Conf{{Key: core.KeyMaps, Value: "1"}, {Key: "n", Value: "7"}, {Key: "mapred.map.tasks", Value: "${n}"}}
	if got := conf.With(core.KeyMaps, "3"); !reflect.DeepEqual(got, core.Conf{number(core.KeyMaps, 3), conf[1]}) {
		t.Error("With gives", got)
	}
	if got, _ := conf.Expanded(core.KeyMaps); got != "7" {
		t.Error("Expanded gives", got)
	}
}
