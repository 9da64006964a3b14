// Package steps lets a reader step through the old and the new getSplits together, or through a planner that packs.
//
// Start at [Trace], on which the two APIs move together: the settings, then each file in turn, then the result.
// [Packing] is the timeline of a planner that packs. Neither stores its steps: each is worked out when it is asked for.
package steps

import (
	"context"
	"sort"

	"splitlens/core"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

// A Step is the state of both sides just after their lit rows have run.
type Step struct {
	Sides  [2]Side     // the old API's and the new
	SkipTo units.Tally // inside a long loop, the step whose test ends it; else 0
}

// A Side is one API's part of a step.
type Side struct {
	Row       int  // what it does, or NoRow; see [Step.Runs]
	HasThrown bool // from the step at which it throws to the end; Row stays on that line
	Say       lang.Msg
	Vars      []Var // those that have a value by now, in a steady order

	// The picture so far: every Plan.Cut before Index is complete,
	// Cut(Index) has its first Pieces pieces, and later ones have none.
	// Index is Plan.Len() once no file is left.
	Index  int
	Pieces int64
	Count  units.Tally // splits so far, of all files
}

// A Var is a variable of the listing.
type Var struct {
	Name    string
	Value   any  // as an argument of a [lang.Msg]
	Changed bool // by this step
}

// A Trace is the timeline of one scenario. Its size follows the number of files.
type Trace struct {
	plans   [2]*core.Plan
	storage core.Storage
	visits  []visit
	end     units.Tally // the number of the last step; one file alone can take more than 2^64
}

// A visit is the steps that belong to one file.
type visit struct {
	start  units.Tally
	index  [2]int32
	listed [2]bool // false for a side whose plan lacks the file
}

// longLoop is the number of cuts from which a loop is worth skipping.
const longLoop = 4

// New lays out the timeline for one scenario's plans by the old and the new API. The error is ctx.Err().
func New(ctx context.Context, storage core.Storage, oldPlan, newPlan *core.Plan) (*Trace, error) {
	t := &Trace{plans: [2]*core.Plan{oldPlan, newPlan}, storage: storage}
	if oldPlan.Exception != nil && newPlan.Exception != nil {
		t.end = units.TallyOf(int64(max(throwingRow(oldPlan.Exception), throwingRow(newPlan.Exception))))
		return t, nil
	}
	t.end = units.TallyOf(rowFile)
	total := max(oldPlan.Len(), newPlan.Len())
	t.visits = make([]visit, 0, total)
	for next := [2]int32{}; int(next[0]) < oldPlan.Len() || int(next[1]) < newPlan.Len(); {
		if len(t.visits)%reportEvery == 0 && core.YieldAt(ctx, len(t.visits), total) != nil {
			return nil, ctx.Err()
		}
		v := visit{t.end, next, t.whoLists(next)}
		t.visits = append(t.visits, v)
		t.end = t.end.Plus(rowCap - rowFile)
		if run := t.longestRun(v); run >= 0 {
			t.end = v.test(run).Plus(2) // the test that fails, and the last split
		}
		for side, listed := range v.listed {
			if listed {
				next[side]++
			}
		}
	}
	return t, nil
}

// test returns the step of a round's test. Each round of the loop takes two steps: its test, then its split.
func (v visit) test(round int64) units.Tally {
	return v.start.Plus(rowTest - rowFile).Plus(round).Plus(round)
}

// whoLists pairs the next entries of the two listings. Where they differ, the longer listing has the extra one.
func (t *Trace) whoLists(next [2]int32) [2]bool {
	i, j := int(next[0]), int(next[1])
	oldLeft, newLeft := t.plans[0].Len()-i, t.plans[1].Len()-j
	if oldLeft == newLeft || oldLeft > 0 && newLeft > 0 && t.plans[0].File(i).Path == t.plans[1].File(j).Path {
		return [2]bool{true, true}
	}
	return [2]bool{oldLeft > newLeft, newLeft > oldLeft}
}

// longestRun returns how many cuts the busier side's loop makes, or -1 if neither reaches the loop.
func (t *Trace) longestRun(v visit) int64 {
	run := int64(-1)
	for side, plan := range t.plans {
		if !v.listed[side] {
			continue
		}
		if cut := plan.Cut(int(v.index[side])); cut.Kind == core.Splittable {
			run = max(run, cut.Run)
		}
	}
	return run
}

// Last returns the number of the last step, counted from 0.
func (t *Trace) Last() units.Tally { return t.end }

// At returns step n. A number past the timeline gives its last step.
func (t *Trace) At(n units.Tally) *Step {
	if n.Cmp(t.end) > 0 {
		n = t.end
	}
	step, row, round := new(Step), rowReturn, int64(0)
	var v visit
	if n.Int64() < rowFile {
		row = int(n.Int64())
	} else if n != t.end {
		v = t.visits[sort.Search(len(t.visits), func(i int) bool { return t.visits[i].start.Cmp(n) > 0 })-1]
		row = rowFile + int(min(n.Sub(v.start).Int64(), rowTest-rowFile))
	}
	if row == rowTest {
		round = n.Sub(v.test(0)).Share(1, 2).Int64()
		if n != v.test(round) {
			row = rowCut
		}
		if run := t.longestRun(v); run >= longLoop && round < run {
			step.SkipTo = v.test(run)
		}
	}
	for i, plan := range t.plans {
		w := walk{Side: &step.Sides[i], plan: plan, storage: t.storage, row: row, round: round}
		w.Index = int(v.index[i])
		if v.listed[i] {
			w.inFile()
		} else {
			w.outsideFiles()
		}
	}
	return step
}
