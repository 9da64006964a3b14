package advice

import (
	"context"
	"math"
	"slices"
	"sort"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

// A Chart is the count of some planners as one knob moves.
type Chart struct {
	Knob   model.Knob
	Titles []lang.Msg // of the sides
	Points []Point    // by rising value; exactly one is Current
	Coarse bool       // the budget ran out, so values were left out
}

// A Point is one value of the knob.
type Point struct {
	// Value is positive and fits a logarithmic axis, but for a Current point whose knob is off:
	// that is 0 or [model.Unbounded], and belongs at the edge.
	Value   int64
	Current bool
	Counts  []*units.Tally // one for each side; nil where it throws or is refused
}

const (
	chartPoints = 40
	scoutPoints = 8  // to find where the counts are flat
	chartReach  = 64 // how many times finer than by default the chart lets the tasks become
	widestShare = 8  // no one point takes more than this share of the budget, unless all would
)

// Sweep plans the job at about 40 round values of k, spaced evenly in logarithm over the range in
// which the counts change, and at its current value. A job that is slow to plan gets fewer.
func Sweep(ctx context.Context, job *core.Job, sides []explain.Side, k model.Knob) (Chart, error) {
	w := sweeper{budget: newBudget(ctx, job, sides, plansForChart), sides: sides, knob: k}
	chart, current := Chart{Knob: k}, Point{Value: w.currentValue(), Current: true}
	for _, side := range sides {
		chart.Titles = append(chart.Titles, side.Planner.Title)
		current.Counts = append(current.Counts, countOf(side.Plan))
	}
	chart.Points = []Point{current}
	w.known = map[int64][]*units.Tally{current.Value: current.Counts}
	low, high := w.reach()
	if current.Value > 0 && current.Value < largestSize/2 {
		low, high = min(low, current.Value), max(high, current.Value)
	}
	cheapest := max(min(w.costAt(low), w.costAt(high)), 1)
	w.maxPointCost = max(w.allowance/widestShare, 2*cheapest)
	affordable := int(min((w.allowance-w.spent)/cheapest, 2*chartPoints))
	if affordable >= chartPoints+scoutPoints {
		low, high = w.trim(roundValues(k, low, high, scoutPoints))
	}
	for _, v := range roundValues(k, low, high, min(affordable, chartPoints)) {
		if counts := w.countsAt(v); counts != nil && v != current.Value {
			chart.Points = append(chart.Points, Point{Value: v, Counts: counts})
		}
	}
	chart.Coarse = w.ranOut || affordable < chartPoints
	sort.Slice(chart.Points, func(i, j int) bool { return chart.Points[i].Value < chart.Points[j].Value })
	return chart, ctx.Err()
}

// A sweeper is the state of one call of [Sweep].
type sweeper struct {
	*budget
	sides        []explain.Side
	knob         model.Knob
	maxPointCost int64
	known        map[int64][]*units.Tally // the counts at each value that was planned
}

// currentValue is the knob's value or, if it is unset, what stands in for it.
func (w *sweeper) currentValue() int64 {
	var planners []model.Planner
	for _, side := range w.sides {
		planners = append(planners, side.Planner)
		switch { // Spark works these two out from the cores
		case !side.Works() || !side.Planner.ReadsKnob(w.knob) || w.knob.IsSet(w.scenario):
		case w.knob == model.MinPartitionsKnob:
			return side.Plan.Terms[core.NumSplits]
		case w.knob == model.MinPartitionNumKnob:
			return side.Plan.Terms[core.MinPartitionNum]
		}
	}
	return model.ValueFor(planners, w.knob, w.scenario)
}

func (w *sweeper) costAt(v int64) (cost int64) {
	s := w.scenario
	s.Files = nil // the budget has measured them, and a new block size would copy them
	for _, side := range w.sides {
		if side.Planner.ReadsKnob(w.knob) {
			cost += w.costOf(side.Planner, w.knob.Set(s, v))
		}
	}
	return cost
}

// countsAt is nil for a value that the budget cannot pay for.
func (w *sweeper) countsAt(v int64) []*units.Tally {
	if w.known[v] != nil {
		return w.known[v]
	}
	if w.costAt(v) > min(w.maxPointCost, w.allowance-w.spent) {
		w.ranOut = true
		return nil
	}
	for _, side := range w.replan(w.knob.Set(w.job.Scenario(), v)) {
		w.known[v] = append(w.known[v], countOf(side.Plan))
	}
	return w.known[v]
}

// replan plans s for the sides that read the knob. It keeps the job of s, so that if a new block size drops the files'
// block locations, the files are indexed only once more.
func (w *sweeper) replan(s core.Scenario) []explain.Side {
	if job, err := w.job.With(w.ctx, s); err == nil {
		w.job = job
	}
	sides := slices.Clone(w.sides)
	for i := range sides {
		if sides[i].Planner.ReadsKnob(w.knob) {
			sides[i].Plan = w.planVariant(sides[i].Planner, s)
		}
	}
	return sides
}

// reach returns a generous range. It does not depend on the knob's own value, so the axis holds still.
func (w *sweeper) reach() (low, high int64) {
	sides := w.sides
	if w.knob.IsSet(w.scenario) {
		sides = w.replan(w.knob.Clear(w.scenario))
	}
	finest, count := core.Bytes(math.MaxInt64), int64(1)
	var coarsest, affordable core.Bytes
	for _, side := range sides {
		if !side.Works() {
			continue
		}
		s := surveyOf(w.ctx, side.Plan)
		if s.files.size == 0 {
			continue
		}
		finest = min(finest, s.files.size, s.minBlock)
		coarsest = max(coarsest, s.span(side.Plan))
		if !side.Planner.ReadsKnob(w.knob) {
			continue
		}
		count = max(count, side.Plan.TaskCount())
		if size := s.files.largest.SplitSize; size > 0 {
			finest = min(finest, size)
		}
		if side.Planner.Packs { // it visits every piece
			affordable = s.splittable.bytes / core.Bytes(2*s.files.count+10_000)
		}
	}
	if !w.knob.IsSize {
		return 1, max(min(count, math.MaxInt32)*chartReach/4, 100)
	}
	if coarsest == 0 {
		finest, coarsest = core.DefaultBlockSize, 8*core.DefaultBlockSize
	}
	low = int64(max(finest/chartReach, min(affordable, coarsest/chartReach), 1))
	return low, 2 * int64(min(coarsest, largestSize/2))
}

// trim drops the ends of the range over which no count changes, all but one step of each.
func (w *sweeper) trim(values []int64) (low, high int64) {
	same := func(i, j int) bool {
		return slices.EqualFunc(w.countsAt(values[i]), w.countsAt(values[j]), func(a, b *units.Tally) bool {
			return a == b || a != nil && b != nil && *a == *b
		})
	}
	first, last := 0, len(values)-1
	for first < last && same(first, first+1) {
		first++
	}
	if first == last {
		return values[0], values[last]
	}
	for same(last, last-1) {
		last--
	}
	return values[max(first-1, 0)], values[min(last+1, len(values)-1)]
}
