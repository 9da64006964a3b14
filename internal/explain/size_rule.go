package explain

import (
	"math"

	"splitlens/core"
	"splitlens/internal/model"
)

// A Bound is one of the three terms of a [SizeRule], with the knob that changes it.
type Bound struct {
	Term core.Term
	Knob model.Knob
	Size core.Bytes
}

// A SizeRule is max(minSize, min(ceiling, blockSize)) for one file, where the ceiling is goalSize or maxSize.
type SizeRule struct {
	File                *core.File
	Block, Ceiling, Min Bound

	// Where the ceiling is goalSize, it is Total divided by Shares. Otherwise both are 0.
	Total  core.Bytes
	Shares int64
}

// SizeRule returns a side's rule for the file of a row or, if the side cannot cut that file, for one that it can.
// It reports false for a side that has no such rule, or no file.
func (c *Comparison) SizeRule(side, row int) (SizeRule, bool) {
	s := &c.Sides[side]
	if !s.Planner.Cutting.HasAllowance || s.files() == 0 {
		return SizeRule{}, false
	}
	cut, listed := c.Cut(row, side)
	if !listed || cut.Kind != core.Splittable && s.canCut() {
		cut = s.anyCut()
	}
	terms, ceiling := s.Plan.Terms, s.Planner.Cutting.Ceiling
	rule := SizeRule{
		File:    cut.File,
		Block:   Bound{core.BlockSize, model.BlockKnob, c.Job.Scenario().BlockSizeOf(cut.File)},
		Ceiling: Bound{ceiling, s.Planner.SizeKnob, core.Bytes(terms[ceiling])},
		Min:     Bound{core.MinSize, model.MinKnob, core.Bytes(terms[core.MinSize])},
	}
	if ceiling == core.GoalSize {
		rule.Total = core.Bytes(terms[core.TotalSize])
		rule.Shares = max(terms[core.NumSplits], 1)
	}
	return rule, true
}

// Bounds returns the terms in the order in which they act.
func (r SizeRule) Bounds() [3]Bound { return [3]Bound{r.Block, r.Ceiling, r.Min} }

// Capped returns the smaller of the block and the ceiling.
func (r SizeRule) Capped() Bound {
	if r.Ceiling.Size < r.Block.Size {
		return r.Ceiling
	}
	return r.Block
}

// Decider returns the term that gives the split size.
func (r SizeRule) Decider() Bound {
	if r.Min.Size > r.Capped().Size {
		return r.Min
	}
	return r.Capped()
}

// On a ruler, sizes snap to about snapsAcross places, and an arrow key crosses it in about stepsAcross presses.
const (
	snapsAcross = 64
	stepsAcross = 32
)

// Snap returns the value for b's knob when b is dragged to size, on a ruler that is scale bytes long.
// goalSize goes to a whole number of shares. The others go to another term that is near, or else to a round size.
func (r SizeRule) Snap(b Bound, size, scale core.Bytes) int64 {
	unit := roundUnit(scale / snapsAcross)
	if b.Term == core.GoalSize {
		return r.sharesOf(max(min(size, scale), unit))
	}
	if size > scale+unit && b.Term == core.MaxSize {
		return b.Knob.Default
	}
	snapped := snap(min(max(size, 0), scale), unit, unit, r.stopsFor(b))
	if snapped == 0 && b.Term != core.MinSize { // a block or a maxSize of no bytes helps nobody
		snapped = unit
	}
	return int64(snapped)
}

// stopsFor returns the sizes of the other terms that are in use.
func (r SizeRule) stopsFor(b Bound) (stops []core.Bytes) {
	for _, other := range r.Bounds() {
		if other != b && other.Size > 1 {
			stops = append(stops, other.Size)
		}
	}
	return stops
}

// sharesOf returns the number of shares whose goalSize is nearest to size.
func (r SizeRule) sharesOf(size core.Bytes) int64 {
	shares := min(max(r.Total/size, 1), math.MaxInt32-1)
	if size-r.Total/(shares+1) < r.Total/shares-size {
		shares++
	}
	return int64(shares)
}

// Step returns the value for b's knob after one press of an arrow key: by is 1 for a larger size and -1 for a smaller.
// The knob's present value matters for goalSize, since a planner may round it before it divides.
func (r SizeRule) Step(b Bound, by int, present int64, scale core.Bytes) int64 {
	isOffScale := b.Size > scale
	if b.Term == core.GoalSize {
		if isOffScale && by < 0 {
			return max(r.sharesOf(scale), present+1)
		}
		return min(max(present-int64(by), 1), math.MaxInt32)
	}
	unit := roundUnit(scale / stepsAcross)
	if b.Term != core.MinSize {
		unit = min(unit, roundUnit(b.Size/2))
	}
	size := min(max(b.Size, 1), scale+1)
	next := (size - 1) / unit * unit
	if by > 0 {
		next = (b.Size/unit + 1) * unit
	}
	switch {
	case by > 0 && b.Term == core.MaxSize && (isOffScale || next > scale):
		return b.Knob.Default
	case by > 0 && b.Size >= MaxDraggedLength:
		return int64(b.Size)
	}
	for _, stop := range r.stopsFor(b) {
		if min(size, next) < stop && stop < max(size, next) {
			next = stop
		}
	}
	if b.Term == core.MinSize {
		return int64(next)
	}
	return int64(max(next, 1))
}
