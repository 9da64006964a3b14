package advice

import (
	"fmt"
	"slices"

	"splitlens/core"
	"splitlens/internal/model"
	"splitlens/internal/text/units"
)

// raises reports whether a larger value of the knob gives more tasks.
func raises(k model.Knob) bool { return !k.IsSize && k != model.LinesKnob }

// total returns the bytes that the job's tasks share among them.
func (v *solver) total() int64 { return int64(v.survey.total(v.reference)) }

// turn plans the job with the lever at that value. Its result is that of [solver.compare].
func (v *solver) turn(lever model.Lever, value int64) int {
	changes := append([]model.Change{{Knob: lever.Turn, Value: value}}, lever.With...)
	if ceiling := v.Planner.SizeKnob; lever.LowersCeiling {
		if !ceiling.IsSize {
			// A planner that has partitions rounds the hint down to a whole number for each.
			roundedAway := max(v.reference.Terms[core.Partitions]-1, 0)
			value = min((v.total()-1)/value+1, limitOf(ceiling)-roundedAway) + roundedAway
		}
		changes = append(changes, model.Change{Knob: ceiling, Value: value})
	}
	return v.compare(changes)
}

// compare plans the changes with the repairs, records the result, and returns the sign of its distance from the goal.
// What throws, is refused or costs too much has pieces that are too small, so it counts as too many tasks.
func (v *solver) compare(changes []model.Change) int {
	for _, repair := range v.repairs {
		if !slices.ContainsFunc(changes, func(c model.Change) bool { return c.Knob == repair.Knob }) {
			changes = append(changes, repair)
		}
	}
	changes = effective(v.Planner.Sees(v.scenario), changes)
	key := fmt.Sprint(changes)
	if _, isKnown := v.signs[key]; !isKnown {
		v.signs[key] = v.try(changes)
	}
	return v.signs[key]
}

// try keeps the first attempt at each distance: the search tries simple and round settings first.
func (v *solver) try(changes []model.Change) int {
	plan := v.Plan
	if changes != nil {
		plan = v.planWith(changes)
	}
	count := countOf(plan)
	if count == nil {
		v.unsure = true
		return 1
	}
	a, goal := &attempt{changes, plan, *count}, v.goal.Tasks
	if v.goal.Size > 0 {
		size, isShared := v.splitSizeOf(plan)
		if !isShared {
			return 1
		}
		a.measure = units.TallyOf(int64(size))
		goal = int64(v.goal.Size)
	}
	sign := a.measure.Cmp(units.TallyOf(goal))
	switch {
	case sign == 0:
		v.hits = append(v.hits, a)
	case sign < 0 && (v.below == nil || a.measure.Cmp(v.below.measure) > 0):
		v.below = a
	case sign > 0 && (v.above == nil || a.measure.Cmp(v.above.measure) < 0):
		v.above = a
	}
	return sign
}

// splitSizeOf returns the split size, if all files that can be split share one.
func (v *solver) splitSizeOf(p *core.Plan) (size core.Bytes, isShared bool) {
	if p.Planner.Packs {
		_, isRepacked := p.Terms[core.DesiredSplitBytes]
		size = v.Planner.Packing.Bin(p).Capacity
		return size, size > 0 && !isRepacked
	}
	for i := range p.Len() {
		if c := p.Cut(i); c.Kind == core.Splittable {
			if size != 0 && c.SplitSize != size {
				return 0, false
			}
			size = c.SplitSize
		}
	}
	return size, true
}

// piecesPerTask bounds how finely a packing planner is made to cut, since it visits every piece.
const piecesPerTask = 8

// bounds returns the range of the knob that is worth trying, and the value to start from.
func (v *solver) bounds(k model.Knob) (first, start, last int64) {
	tasks := v.goal.Tasks
	if raises(k) {
		last = max(min(v.total(), limitOf(k)), 1)
		if v.Planner.Packs && tasks < last/piecesPerTask {
			last = tasks * piecesPerTask
		}
		return 1, min(tasks, last), last
	}
	first, last = 1, int64(max(v.survey.span(v.reference), 1))
	if v.Planner.Packs {
		first = powerBelow(int64(v.cuttable)/tasks/piecesPerTask, 2)
	}
	if power := powerBelow(last, 2); power < last && power < largestSize {
		last = 2 * power
	}
	if !k.IsSize {
		lines := v.reference.TaskCount() * v.reference.Terms[core.LinesPerMap]
		return first, min(max((lines-1)/tasks+1, 1), last), last
	}
	start = min(max(v.total()/tasks, 1), last)
	if start%(1<<20) != 0 || v.total()%tasks != 0 { // an even share is tried only if it is round
		start = powerBelow(start, 2)
	}
	return first, start, last
}

// search turns the lever until the count is the goal. If it is not, it returns the neighbouring values
// that give more and fewer tasks, with 0 for one that does not exist.
// It always tries the roundest value left, so the first hit is as round as any.
func (v *solver) search(lever model.Lever) (more, fewer int64) {
	k := lever.Turn
	first, value, last := v.bounds(k)
	rounded := func(value int64) int64 {
		if k.IsSize {
			return powerBelow(value, 2)
		}
		return value
	}
	for stride := int64(2); ; stride = min(stride*stride, 1<<16) {
		sign := v.turn(lever, value)
		switch {
		case sign == 0:
			return 0, 0
		case sign > 0:
			more = value
		default:
			fewer = value
		}
		low, high := min(more, fewer), max(more, fewer)
		up := sign > 0 != raises(k)
		switch {
		case low > 0 && high-low == 1, low == 0 && up && value == last, low == 0 && !up && value == first:
			return more, fewer
		case low > 0:
			value = between(low, high, baseOf(k))
		case up && value > last/stride:
			value = last
		case up:
			value = rounded(value * stride)
		default:
			value = rounded(max(value/stride, first))
		}
	}
}

// searchAround tries values near each crossing until it has a hit, since a packing planner's count can step back.
func (v *solver) searchAround() {
	const steps, share = 12, 64
	for away := int64(1); away <= steps; away++ {
		for _, lever := range v.Planner.Levers {
			if v.hits != nil {
				return
			}
			more, fewer := v.search(lever)
			step := powerBelow(more/share, 2)
			for _, value := range []int64{(more/step + away) * step, (more/step - away + 1) * step} {
				if more > 0 && fewer > 0 && value > 0 && value <= limitOf(lever.Turn) && v.hits == nil {
					v.turn(lever, value)
				}
			}
		}
	}
}

// searchPairs finds the counts that need both a minimum and a ceiling, each acting on files of another block size.
// The count is monotone in both. So it alternates: it lowers the ceiling until there are too many tasks, then raises
// the minimum until there are too few, until it hits the goal or one of them has no further to go.
func (v *solver) searchPairs() {
	holding := func(turn, held model.Knob, value int64) model.Lever {
		return model.Lever{Turn: turn, With: []model.Change{{Knob: held, Value: value}}}
	}
	for floor := int64(1); floor != 0 && v.hits == nil && !v.unsure; {
		ceiling, _ := v.search(holding(v.Planner.SizeKnob, model.MinKnob, floor))
		if ceiling == 0 {
			return
		}
		_, floor = v.search(holding(model.MinKnob, v.Planner.SizeKnob, ceiling))
	}
}
