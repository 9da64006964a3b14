package model

import "splitlens/core"

// A Case is one file in one plan: what a working or a claim is about.
type Case struct {
	Scenario core.Scenario
	Plan     *core.Plan
	Cut      core.Cut
	Beside   []core.Bytes // sizes shown next to the working; a different size in it must not round to the same text
}

// Cutting is how a planner cuts each file into pieces.
type Cutting struct {
	// HasAllowance says that the split size is max(minSize, min(Ceiling, blockSize)), and that a file's last split
	// may be up to 10% over it.
	HasAllowance bool
	Ceiling      core.Term // core.GoalSize or core.MaxSize; the descriptor's SizeKnob changes it

	claims func(*Case) []Claim // called only for a file that the planner can cut
	unread []Knob              // the knobs that people wrongly expect it to read
	whole  Claim               // why it keeps every file whole; zero if it does not

	// pieceSize estimates the size of a piece. It is nil for a planner whose work does not grow with the pieces.
	pieceSize func(d Planner, s core.Scenario, input core.Bytes) int64
}

// Packing tells how a planner put the pieces of a plan together into tasks. The claim is for a plan in which some
// pieces share a task.
type Packing func(*core.Plan) (Bin, Claim)

// A Bin is how much one task of a packing planner can hold.
type Bin struct {
	Capacity core.Bytes // 0 where there is no limit
	Overhead core.Bytes // counted for each piece, beside its length
}

// Bin returns what one of the plan's tasks can hold. It is zero for a planner that does not pack.
func (p Packing) Bin(plan *core.Plan) (bin Bin) {
	if p != nil {
		bin, _ = p(plan)
	}
	return bin
}

// Claim says how the pieces of a plan came to share tasks.
func (p Packing) Claim(plan *core.Plan) Claim {
	claim := Claim{Kind: PacksTogether}
	if p != nil {
		_, claim = p(plan)
	}
	return claim
}

// Visits estimates, without planning, how many pieces the planner handles one by one for that many bytes of
// splittable files. It is 0 for a planner that counts by arithmetic.
func (d Planner) Visits(s core.Scenario, input core.Bytes) int64 {
	if d.Cutting.pieceSize == nil {
		return 0
	}
	if size := d.Cutting.pieceSize(d, s, input); size > 0 {
		return int64(input) / size
	}
	return 0
}

// CutClaims says what the planner does to the case's file, and why. The outcome comes last.
func (d Planner) CutClaims(c Case) []Claim {
	about := func(kind ClaimKind) []Claim { return []Claim{{Kind: kind, File: c.Cut.File}} }
	switch {
	case c.Cut.Pieces() == 0 && c.Cut.Kind == core.Empty:
		return about(DropsEmpty)
	case c.Cut.Pieces() == 0:
		return about(LeavesOut)
	case c.Cut.Kind == core.Directory:
		return about(KeepsDirectory)
	case c.Cut.Kind == core.Empty:
		return about(KeepsEmpty)
	case c.Cut.Kind == core.Unsplittable:
		return []Claim{d.WhyWhole(c.Cut.File)}
	case d.Cutting.claims == nil:
		return []Claim{outcome(c.Cut)}
	}
	for _, k := range d.Cutting.unread {
		if k.IsSet(d.Sees(c.Scenario)) {
			return append([]Claim{{Kind: Ignores, Knob: k}}, d.Cutting.claims(&c)...)
		}
	}
	return d.Cutting.claims(&c)
}

// WhyWhole says why the planner cannot cut a file that its plan calls unsplittable.
func (d Planner) WhyWhole(f *core.File) Claim {
	claim := d.Cutting.whole
	claim.File = f
	switch {
	case claim.Kind != "":
	case f.Whole:
		claim.Kind = WholeByClass
	case d.Whole == core.WholeIfCompressed:
		claim.Kind = WholeByCodec
	default:
		claim.Kind = Whole
	}
	return claim
}

// outcome says only into how many pieces a file is cut.
func outcome(cut core.Cut) Claim {
	switch {
	case cut.Pieces() > 1:
		return Claim{Kind: Cuts, File: cut.File, Count: cut.Pieces()}
	case cut.File.Size() <= cut.SplitSize:
		return Claim{Kind: Fits, File: cut.File}
	}
	return Claim{Kind: Whole, File: cut.File}
}
