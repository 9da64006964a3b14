package explain

import (
	"splitlens/core"
	"splitlens/internal/model"
)

// A Reason is one sentence on why the counts are what they are, as data.
// It has either Claims, which hold for each of its Sides, or an Agreement.
type Reason struct {
	Sides     []int
	Claims    []model.Claim
	Agreement Agreement
	Sizes     [2]core.Bytes // each side's split size for the witness, beside an Agreement

	// OnlyFor is the witness, if the sentence gives a split size that other files do not share.
	OnlyFor *core.File
}

// An Agreement says how the sides come to cut alike. Its value is the key of its words.
type Agreement string

// The agreements.
const (
	NothingListed Agreement = "why.nothingListed"
	NothingToCut  Agreement = "why.nothingToCut"
	SizesDiffer   Agreement = "why.sizesDiffer" // and that moves no cut
	SizesCoincide Agreement = "why.sizesCoincide"
	BothByBlock   Agreement = "why.bothByBlock"
	BothByMin     Agreement = "why.bothByMin"
	BothByGoal    Agreement = "why.bothByGoal"
	OnlyPacking   Agreement = "why.onlyPacking" // makes them differ
)

// Reasons explains the plans of the sides that work.
func (c *Comparison) Reasons() (reasons []Reason) {
	var sides []int
	for side := range c.Sides {
		if c.Sides[side].Works() && (sides == nil || !c.hasOnePlanner()) {
			sides = append(sides, side)
		}
	}
	switch {
	case sides == nil:
		return nil
	case c.Witness < 0:
		return []Reason{{Sides: sides, Agreement: NothingListed}}
	case len(sides) == 2 && c.Differing == 0:
		reasons = c.reasonsForCuttingAlike()
	default:
		reasons = c.reasonsOfEach(sides)
	}
	if c.bottleneck >= 0 && c.bottleneck != c.Witness {
		reasons = append(reasons, c.outcomesOf(c.bottleneck, sides)...)
	}
	return reasons
}

// hasOnePlanner reports whether both sides have the same planner.
func (c *Comparison) hasOnePlanner() bool { return c.Sides[0].Planner.Name == c.Sides[1].Planner.Name }

// reasonsOfEach says for each side how it cuts the file that serves as the example, and how it packs.
func (c *Comparison) reasonsOfEach(sides []int) (reasons []Reason) {
	for _, side := range sides {
		r := Reason{Sides: []int{side}, Claims: append(c.cutClaims(c.Witness, side), c.packClaims(side)...)}
		if cut, _ := c.Cut(c.Witness, side); cut.Kind == core.Splittable && c.Sides[side].sizeVaries {
			r.OnlyFor = cut.File
		}
		reasons = append(reasons, r)
	}
	return reasons
}

func (c *Comparison) cutClaims(row, side int) []model.Claim {
	cut, listed := c.Cut(row, side)
	if !listed {
		return []model.Claim{{Kind: model.LeavesOut, File: c.AnyCut(row).File}}
	}
	return c.Sides[side].Planner.CutClaims(model.Case{Scenario: c.Job.Scenario(), Plan: c.Sides[side].Plan, Cut: cut})
}

// packClaims speaks of packing only where one of the sides has packed something.
func (c *Comparison) packClaims(side int) []model.Claim {
	switch s := &c.Sides[side]; {
	case s.sharesTasks():
		return []model.Claim{s.Planner.Packing.Claim(s.Plan)}
	case !c.Sides[1-side].sharesTasks() || s.pieces < 2 || !s.Planner.Packs && c.Files < 2:
		return nil
	case s.Planner.Packs:
		return []model.Claim{{Kind: model.PacksNothing}}
	}
	return []model.Claim{{Kind: model.NeverPacks}}
}

// outcomesOf says what becomes of one row's file: once, if that is the same on both sides.
func (c *Comparison) outcomesOf(row int, sides []int) (reasons []Reason) {
	for _, side := range sides {
		claims := c.cutClaims(row, side)
		reasons = append(reasons, Reason{Sides: []int{side}, Claims: claims[len(claims)-1:]})
	}
	a, b := reasons[0].Claims[0], reasons[len(reasons)-1].Claims[0]
	if a.Kind == b.Kind && a.Count == b.Count && a.Size == b.Size && a.Name == b.Name {
		return []Reason{{Sides: sides, Claims: reasons[0].Claims}}
	}
	return reasons
}

func (c *Comparison) reasonsForCuttingAlike() (reasons []Reason) {
	both := []int{0, 1}
	left, _ := c.Cut(c.Witness, 0)
	right, _ := c.Cut(c.Witness, 1)
	outcomes := c.outcomesOf(c.Witness, both)
	switch {
	case c.packedApart && c.Witness != c.bottleneck:
		reasons = []Reason{{Sides: both, Agreement: OnlyPacking}}
	case !c.packedApart && !c.Sides[0].canCut() && !c.Sides[1].canCut():
		reasons = append([]Reason{{Sides: both, Agreement: NothingToCut}}, outcomes...)
	case left.Kind != core.Splittable || right.Kind != core.Splittable:
		reasons = outcomes
	case !c.Sides[0].Planner.Cutting.HasAllowance || !c.Sides[1].Planner.Cutting.HasAllowance:
		return c.reasonsOfEach(both)
	default:
		aim := Reason{Sides: both, Agreement: agreementOf(left, right)}
		aim.Sizes = [2]core.Bytes{left.SplitSize, right.SplitSize}
		if c.Sides[0].sizeVaries || c.Sides[1].sizeVaries {
			aim.OnlyFor = left.File
		}
		return append([]Reason{aim}, outcomes...)
	}
	for side := range c.Sides {
		if claims := c.packClaims(side); claims != nil {
			reasons = append(reasons, Reason{Sides: []int{side}, Claims: claims})
		}
	}
	return reasons
}

func agreementOf(left, right core.Cut) Agreement {
	switch {
	case left.SplitSize != right.SplitSize:
		return SizesDiffer
	case left.DecidedBy != right.DecidedBy:
		return SizesCoincide
	case left.DecidedBy == core.BlockSize:
		return BothByBlock
	case left.DecidedBy == core.MinSize:
		return BothByMin
	}
	return BothByGoal // only one planner has a maxSize
}
