package question

import (
	"cmp"
	"math"
	"slices"

	"splitlens/core"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

// A valueRange is values of a knob, both ends included.
type valueRange struct {
	knob      model.Knob
	low, high int64
	isExample bool // it is one value that reaches the goal, and there may be others
}

// reach returns the values of one knob with which s reaches the goal, or nil.
//
// Where each piece is a task, the count moves one way only, so bisection finds them all.
// Packing can move it either way, so there it finds one, if it can: a stop of the slider, or a value between two.
func (g *goalSolver) reach(s core.Scenario, k model.Knob) *valueRange {
	at := func(value int64) core.Scenario { return k.Set(s, value) }
	if !g.planner.Packs {
		return g.bisect(valueRange{k, 1, largest(k), false}, at)
	}
	stops := slices.DeleteFunc(k.Stops(s), func(v int64) bool { return v < 1 || v == model.Unbounded })
	sides := make([]int, len(stops))
	for i, stop := range stops {
		sides[i] = g.compare(at(stop))
		if sides[i] == 0 {
			return &valueRange{k, stop, stop, true}
		}
	}
	for i := 1; i < len(stops); i++ {
		if sides[i-1]*sides[i] != -1 {
			continue
		}
		if r := g.bisect(valueRange{k, stops[i-1], stops[i], true}, at); r != nil {
			if whole := roundUp(r.low, mib); k.IsSize && g.compare(at(whole)) == 0 {
				r.low = whole
			}
			r.high = r.low
			return r
		}
	}
	return nil
}

func largest(k model.Knob) int64 {
	if k.IsSize {
		return math.MaxInt64
	}
	return math.MaxInt32
}

func roundUp(value, step int64) int64 { return (value-1)/step*step + step }

// compare compares the count of s with the goal: -1, 0 or 1, or 2 if it has none.
func (g *goalSolver) compare(s core.Scenario) int {
	const noPlan = 2
	if core.Yield(g.ctx) != nil {
		return noPlan
	}
	reached, err := g.Reached(g.ctx, s)
	if err != nil {
		return noPlan
	}
	return cmp.Compare(reached.Value, g.Goal)
}

// bisect narrows a range to the values whose scenario reaches the goal. It returns nil if none does.
func (g *goalSolver) bisect(r valueRange, at func(value int64) core.Scenario) *valueRange {
	past := g.compare(at(r.high))
	r.low = r.firstWhere(func(v int64) bool {
		side := g.compare(at(v))
		return side == 0 || side == past
	})
	if g.compare(at(r.low)) != 0 {
		return nil
	}
	if past != 0 {
		r.high = r.firstWhere(func(v int64) bool { return g.compare(at(v)) != 0 }) - 1
	}
	return &r
}

// firstWhere is sort.Search over int64s. It returns the highest value if nothing below that holds.
func (r valueRange) firstWhere(holds func(int64) bool) int64 {
	for r.low < r.high {
		if middle := r.low + (r.high-r.low)/2; holds(middle) {
			r.high = middle
		} else {
			r.low = middle + 1
		}
	}
	return r.low
}

// roundest returns the value of the range that is easiest to work by hand.
func (r valueRange) roundest() int64 {
	for _, step := range []int64{64 * mib, 10 * mib, mib, 1 << 10} {
		if multiple := roundUp(r.low, step); r.knob.IsSize && r.low <= multiple && multiple <= r.high {
			return multiple
		}
	}
	return r.low
}

// say words the range. Sizes are given as the whole megabytes within it, and then to the byte.
func (r valueRange) say(u Units) lang.Msg {
	amount := func(v int64) string { return u.amount(r.knob, v) }
	endless := r.high == largest(r.knob)
	between := func(low, high int64) lang.Msg {
		if endless {
			return lang.M("question.range.from", amount(low))
		}
		return lang.M("question.range.between", amount(low), amount(high))
	}
	inBytes := lang.M("question.range.bytes", r.low, r.high)
	if endless {
		inBytes = lang.M("question.range.bytesFrom", r.low)
	}
	unit := int64(u.unit(mega))
	switch low, high := roundUp(r.low, unit), r.high/unit*unit; {
	case r.isExample:
		return lang.M("question.range.example", amount(r.low))
	case r.low == r.high:
		return lang.M("question.range.only", amount(r.low))
	case !r.knob.IsSize || low > high || low == r.low && (endless || high == r.high):
		return between(r.low, r.high)
	case low == high:
		return lang.M("question.range.exactly", amount(low), inBytes)
	default:
		return lang.M("question.range.exactly", between(low, high), inBytes)
	}
}
