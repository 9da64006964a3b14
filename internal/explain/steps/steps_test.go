package steps

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"splitlens/core"
	"splitlens/internal/cases"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

type split struct {
	Path          string
	Start, Length core.Bytes
}

type answer struct {
	Splits []split
	Error  string
}

func planOf(t testing.TB, s core.Scenario, planner string) *core.Plan {
	t.Helper()
	job, err := core.NewJob(t.Context(), s)
	if err != nil {
		t.Fatal(err)
	}
	plan, err := job.Plan(t.Context(), planner)
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

func traceOf(t testing.TB, s core.Scenario) *Trace {
	t.Helper()
	trace, err := New(t.Context(), s.Storage, planOf(t, s, core.Old), planOf(t, s, core.New))
	if err != nil {
		t.Fatal(err)
	}
	return trace
}

func oneFile(length core.Bytes, conf ...core.Setting) core.Scenario {
	return core.Scenario{Files: []core.File{{Path: "/in/a.txt", Length: length}}, Conf: conf, Storage: core.HDFS}
}

func set(key, value string) core.Setting { return core.Setting{Key: key, Value: value} }

// replay collects the splits that one side adds, step by step, and the exception that it ends on.
func replay(t *testing.T, trace *Trace, which int) (got answer) {
	t.Helper()
	for n := range trace.Last().Int64() + 1 {
		step := trace.At(units.TallyOf(n))
		side := step.Sides[which]
		for _, l := range []lang.Lang{lang.English, lang.Chinese} {
			if !l.Has(side.Say.Key) {
				t.Fatalf("step %d: no %s text for %q", n, l, side.Say.Key)
			}
		}
		if side.HasThrown {
			got.Error = side.Say.Args[0].(string)
		}
		if side.Count.Int64() == int64(len(got.Splits)) {
			continue
		}
		if side.Count.Int64() != int64(len(got.Splits))+1 ||
			!slices.Contains([]int{rowWhole, rowCut, rowLast}, side.Row) {
			t.Fatalf("step %d: the count goes from %d to %v at row %d", n, len(got.Splits), side.Count, side.Row)
		}
		start, length := trace.plans[which].Cut(side.Index).Piece(side.Pieces - 1)
		got.Splits = append(got.Splits, split{trace.plans[which].File(side.Index).Path, start, length})
	}
	return got
}

func TestReplayGivesHadoopsSplits(t *testing.T) {
	type line struct {
		Scenario core.Scenario
		Want     map[string]answer
	}
	for _, c := range cases.Read[line](t, "testdata/cases.jsonl") {
		t.Run(c.Scenario.ID, func(t *testing.T) {
			trace := traceOf(t, c.Scenario)
			for which, name := range []string{core.Old, core.New} {
				got, want := replay(t, trace, which), c.Want[name]
				if got.Error != want.Error || !slices.Equal(got.Splits, want.Splits) {
					t.Errorf("%s: got %v, want %v", name, got, want)
				}
			}
		})
	}
}

func TestTheListingHasTheNamesThatAreExamined(t *testing.T) {
	for api, names := range map[int]string{
		0: "getSplits(JobConf computeSplitSize isSplitable SPLIT_SLOP getSplitHosts makeSplit",
		1: "getSplits(JobContext computeSplitSize isSplitable SPLIT_SLOP getBlockIndex makeSplit",
	} {
		// Each must stand on a line that some step runs.
		var run strings.Builder
		trace := traceOf(t, oneFile(260<<20))
		for n := range trace.Last().Int64() + 1 {
			for _, line := range Listing() {
				if trace.At(units.TallyOf(n)).Runs(api, line) {
					run.WriteString(line.Code)
				}
			}
		}
		for name := range strings.FieldsSeq(names) {
			if !strings.Contains(run.String(), name) {
				t.Errorf("API %d never runs %s", api, name)
			}
		}
	}
}

func TestOnlyTheOldAPIWeighsTheBlocksOfASplit(t *testing.T) {
	s := oneFile(400<<20, set(core.KeyMinSize, "209715200"))
	for storage, want := range map[core.Storage]string{core.HDFS: "most of blocks[1…3], of blocks[1]",
		core.LocalDisk: "of blocks[0], of blocks[0]"} {
		s.Storage = storage
		step := traceOf(t, s).At(units.TallyOf(rowCut + 2))
		if got := fmt.Sprint(step.Sides[0].Vars[7].Value, ", ", step.Sides[1].Vars[7].Value); got != want {
			t.Errorf("%s: got %q, want %q", storage, got, want)
		}
	}
}

func TestTranscript(t *testing.T) {
	trace := traceOf(t, oneFile(260<<20, set(core.KeyMaps, "3")))
	var got strings.Builder
	for n := range trace.Last().Int64() + 1 {
		side := trace.At(units.TallyOf(n)).Sides[1]
		got.WriteString(lang.English.Say(side.Say))
		for _, v := range side.Vars {
			if v.Changed {
				fmt.Fprintf(&got, " [%s %v]", v.Name, lang.M("steps.value", v.Value))
			}
		}
		got.WriteString("\n")
	}
	want := strings.ReplaceAll(`There is no upper limit, so 'maxSize' is the largest long. [maxSize Long.MAX_VALUE]
'splitSize' will be at least 1 B. [minSize 1 B]
The input has 1 entry, not counting hidden names.
The new API has no 'goalSize'. It waits.
Take a.txt, which is 260 MiB long. [length 260 MiB] [blockSize 128 MiB]
The file has bytes, and 'isSplitable' is true: go on.
The smaller of 'maxSize' (Long.MAX_VALUE) and 'blockSize' (128 MiB) is 128 MiB. [size 128 MiB]
'minSize' (1 B) is no larger, so 'splitSize' is 128 MiB. [splitSize 128 MiB]
All 260 MiB are still to be cut. [start 0 B] [bytesRemaining 260 MiB]
260 MiB / 128 MiB = 2.03, over 1.1: cut.
Split 1 starts at 0 B and is 128 MiB long. That leaves 132 MiB. [start 128 MiB] `+
		`[bytesRemaining 132 MiB] [hosts of blocks[0]]
132 MiB / 128 MiB = 1.03, not over 1.1: stop.
The rest is split 2: it starts at 128 MiB and is 132 MiB long. [hosts of blocks[1]]
Done with this file after 2 splits. It waits for the other side.
Done with this file after 2 splits. It waits for the other side.
Done: 2 splits, so 2 map tasks.
`, "'", "`")
	if got.String() != want {
		t.Errorf("got\n%s\nwant\n%s", &got, want)
	}
}

func TestTheLastSplitLeavesBytesRemainingAsItWas(t *testing.T) {
	side := traceOf(t, oneFile(260<<20)).At(units.TallyOf(rowCut + 2)).Sides[1]
	v := side.Vars[6]
	if side.Row != rowLast || v.Name != "bytesRemaining" || v.Value != core.Bytes(132<<20) || v.Changed {
		t.Errorf("got %v at row %d", v, side.Row)
	}
}

func TestRatioNeverContradictsTheVerdict(t *testing.T) {
	for length, want := range map[core.Bytes]string{
		147_639_500: "147,639,500 B / 134,217,728 B = 1.10, not over 1.1: stop.",
		147_639_501: "147,639,501 B / 134,217,728 B = 1.100000001, over 1.1: cut.",
		100 << 10:   "100 KiB / 128 MiB = 0.001, not over 1.1: stop.",
	} {
		if got := traceOf(t, oneFile(length)).At(units.TallyOf(rowTest)).Sides[1].Say.Error(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestASideStaysOnTheRowThatThrows(t *testing.T) {
	subdirectory := core.Scenario{Files: []core.File{{Path: "/in/d/a.txt", Length: 5}}}
	for name, c := range map[string]struct {
		scenario       core.Scenario
		oldRow, newRow int
	}{
		"maxsize":       {oneFile(5, set(core.KeyMaxSize, "64m")), rowReturn, rowSetting},
		"minsize":       {oneFile(5, set(core.KeyMinSize, "64m")), rowMinSize, rowMinSize},
		"hint":          {oneFile(5, set(core.KeyMaps, "x")), rowSetting, rowReturn},
		"negative hint": {oneFile(5, set(core.KeyMaps, "-1")), rowGoal, rowReturn},
		"subdirectory":  {subdirectory, rowList, rowReturn},
		"missing input": {core.Scenario{Input: new("/nowhere"), Files: subdirectory.Files}, rowList, rowList},
	} {
		trace := traceOf(t, c.scenario)
		if last := trace.At(trace.Last().Plus(1)).Sides; last[0].Row != c.oldRow || last[1].Row != c.newRow {
			t.Errorf("%s: ends on rows %d and %d, want %d and %d", name, last[0].Row, last[1].Row, c.oldRow, c.newRow)
		}
	}
}

func TestASideWaitsAtAnEntryThatItDoesNotList(t *testing.T) {
	a, b, c := core.File{Path: "/in/a"}, core.File{Path: "/in/b"}, core.File{Path: "/in/c"}
	trace, err := New(t.Context(), core.HDFS,
		planOf(t, core.Scenario{Files: []core.File{a, c}}, core.Old),
		planOf(t, core.Scenario{Files: []core.File{a, b, c}}, core.New))
	if err != nil {
		t.Fatal(err)
	}
	step := trace.At(units.TallyOf(rowFile + 2))
	if trace.plans[1].File(step.Sides[1].Index).Path != b.Path || step.Sides[0].Row != NoRow {
		t.Errorf("at b: %+v", step)
	}
	step = trace.At(units.TallyOf(rowFile + 4))
	if step.Sides[0].Index != 1 || step.Sides[1].Index != 2 || step.Sides[0].Row != rowFile {
		t.Errorf("at c: %+v", step)
	}
}

func TestSkipsALoopLongerThan64Bits(t *testing.T) {
	s := oneFile(math.MaxInt64, set(core.KeyMaxSize, "1"), set(core.KeyMinSize, "0"))
	trace := traceOf(t, s)
	step := trace.At(units.TallyOf(rowTest + 2_000_000))
	if step.Sides[1].Pieces != 1_000_000 || step.Sides[1].Row != rowTest {
		t.Errorf("after a million rounds: %+v", step.Sides[1])
	}
	end := trace.At(step.SkipTo)
	if end.Sides[1].Say.Key != "steps.test.stop" || end.Sides[1].Pieces != math.MaxInt64-1 ||
		end.SkipTo.Int64() != 0 || end.Sides[0].Row != NoRow {
		t.Errorf("at the loop's end: %+v", end)
	}
	if left := trace.Last().Plus(1).Sub(step.SkipTo); left.Int64() != 3 {
		t.Errorf("%v steps from the loop's end on, want its test, the last split and the result", left)
	}
	if short := traceOf(t, oneFile(260<<20)).At(units.TallyOf(rowTest)); short.SkipTo.Int64() != 0 {
		t.Error("offers to skip a loop of one cut")
	}
}

func TestCancelling(t *testing.T) {
	oldPlan, newPlan := planOf(t, oneFile(5), core.Old), planOf(t, oneFile(5), core.New)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := New(ctx, core.HDFS, oldPlan, newPlan); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: got %v", err)
	}
}

func BenchmarkTrace(b *testing.B) {
	many := core.Scenario{Files: make([]core.File, 100_000)}
	for i := range many.Files {
		many.Files[i] = core.File{Path: fmt.Sprintf("/in/%06d", i), Length: 300 << 20}
	}
	oldPlan, newPlan := planOf(b, many, core.Old), planOf(b, many, core.New)
	b.Run("new/files", func(b *testing.B) {
		for b.Loop() {
			if _, err := New(b.Context(), core.HDFS, oldPlan, newPlan); err != nil {
				b.Fatal(err)
			}
		}
	})
	huge := oneFile(1<<50, set(core.KeyMaxSize, "1"))
	for name, s := range map[string]core.Scenario{"files": many, "pebibyte": huge} {
		trace := traceOf(b, s)
		for _, n := range []int64{rowTest, 1_000_000} {
			b.Run(fmt.Sprint("at/", name, "/", n), func(b *testing.B) {
				for b.Loop() {
					trace.At(units.TallyOf(n))
				}
			})
		}
	}
}
