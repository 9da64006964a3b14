package explain

import (
	"context"
	"hash/maphash"
	"math"

	"splitlens/core"
)

// A countedCut is a cut with its number of pieces, which is asked for only once because that copies the cut.
type countedCut struct {
	core.Cut
	pieces int64
}

// summarise passes over the rows once. It totals them, marks those that differ, and chooses the witness and the
// bottleneck. It runs on each move of a slider, so it does little for each row.
func (c *Comparison) summarise(ctx context.Context) {
	var cuts [2]countedCut
	var best rank
	var blockSize, bottleneckSize core.Bytes
	both := c.Sides[0].Works() && c.Sides[1].Works()
	for i := 0; i < len(c.Rows) && !Interrupted(ctx, i); i++ {
		row, a, b := &c.Rows[i], &cuts[0], &cuts[1]
		inLeft, inRight := c.Sides[0].read(row.Index[0], a), c.Sides[1].read(row.Index[1], b)
		if !inLeft {
			a = b
		} else if !inRight {
			b = a
		}
		size := a.File.Size()
		if !a.File.Dir {
			c.MixedBlocks = c.MixedBlocks || c.Files > 0 && a.BlockSize != blockSize
			blockSize = a.BlockSize
			c.Files++
			c.blocks = c.blocks.Plus(blocksIn(size, blockSize))
			c.Bytes = c.Bytes.Plus(int64(size))
		}
		isOnOneSide := both && inLeft != inRight
		if isOnOneSide || !cutAlike(a, b) {
			row.Differs = true
			c.Differing++
		}
		if r := rankAsWitness(a, b, size, row.Differs); i == 0 || r.above(&best) {
			c.Witness, best = i, r
		}
		isOversized := size > bottleneckSize && size-a.BlockSize > a.BlockSize/10
		if isOversized && !isOnOneSide && a.Kind == core.Unsplittable && b.Kind == core.Unsplittable {
			c.bottleneck, bottleneckSize = i, size
		}
	}
}

// read fills in the cut with that index, and adds it to what is known of the side. It reports false for no index.
func (s *Side) read(index int32, cut *countedCut) bool {
	if index < 0 {
		return false
	}
	cut.Cut = s.Plan.Cut(int(index))
	cut.pieces = cut.Pieces()
	s.pieces += min(cut.pieces, math.MaxInt64-s.pieces)
	switch first := &s.firstSplittable; {
	case cut.Kind != core.Splittable:
	case first.File == nil:
		*first = cut.Cut
	case cut.SplitSize != first.SplitSize || cut.DecidedBy != first.DecidedBy:
		s.sizeVaries = true
	}
	return true
}

// BlocksOf returns how many blocks the cut's file occupies.
func BlocksOf(cut core.Cut) int64 { return blocksIn(cut.File.Size(), cut.BlockSize) }

func blocksIn(size, blockSize core.Bytes) int64 {
	if size <= blockSize || blockSize <= 0 {
		return int64(min(size, 1))
	}
	return int64((size-1)/blockSize) + 1
}

func cutAlike(a, b *countedCut) bool {
	run := min(a.Run, b.Run)
	if a.pieces != b.pieces || run > 0 && a.SplitSize != b.SplitSize {
		return false
	}
	for k := run; k < a.pieces-1; k++ {
		_, lengthA := a.Piece(k)
		if _, lengthB := b.Piece(k); lengthA != lengthB {
			return false
		}
	}
	return true
}

// A rank says how good an example a file is. A file that the sides cut differently is best. Next comes one that is
// cut, then one that could be cut. A file that is never cut shows nothing of the formula, so it comes last.
type rank struct {
	class int
	gap   int64 // between the sides' numbers of pieces
	size  core.Bytes
}

func rankAsWitness(a, b *countedCut, size core.Bytes, differs bool) rank {
	r := rank{gap: max(a.pieces-b.pieces, b.pieces-a.pieces), size: size}
	switch {
	case a.pieces > 1 || b.pieces > 1:
		r.class = 2
	case a.Kind == core.Splittable || b.Kind == core.Splittable:
		r.class = 1
	}
	if differs {
		r.class += 3
	}
	return r
}

func (r rank) above(other *rank) bool {
	if r.class != other.class {
		return r.class > other.class
	}
	return r.gap > other.gap || r.gap == other.gap && r.size > other.size
}

// comparePacking finds out whether sides that cut alike also make the same tasks.
func (c *Comparison) comparePacking(ctx context.Context) {
	left, right := &c.Sides[0], &c.Sides[1]
	if c.Differing == 0 && left.Works() && right.Works() {
		seed := maphash.MakeSeed()
		c.packedApart = left.Count() != right.Count() ||
			left.sharesTasks() && fingerprint(ctx, seed, left.Plan) != fingerprint(ctx, seed, right.Plan)
	}
}

// fingerprint is a hash of which pieces share a task. It is made of sums, since no order matters.
func fingerprint(ctx context.Context, seed maphash.Seed, plan *core.Plan) (sum uint64) {
	parts := 0
	for task := range plan.Tasks(nil) {
		var ofTask uint64
		for _, part := range task.Parts {
			parts++
			if Interrupted(ctx, parts) {
				return 0
			}
			ofTask += maphash.Comparable(seed, part)
		}
		sum += maphash.Comparable(seed, ofTask)
	}
	return sum
}
