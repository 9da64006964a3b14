package core

import "sort"

// A Kind is how a planner treats a listed input.
type Kind string

// The kinds.
const (
	Splittable   Kind = "splittable"
	Unsplittable Kind = "unsplittable"
	Empty        Kind = "empty"
	Directory    Kind = "directory"
)

// A Cut is how one listed file is cut into pieces. For a planner that does not pack, each piece is a task.
type Cut struct {
	File      *File // in [Scenario.Files], or a directory that the paths there imply
	Kind      Kind
	BlockSize Bytes
	SplitSize Bytes // what the formula gives, whatever the Kind; 0 where no size applies
	DecidedBy Term  // where SplitSize came from; on a tie BlockSize, then GoalSize or MaxSize, then MinSize
	Run       int64 // how many pieces at the start were cut off at exactly SplitSize

	size   Bytes
	pieces int64
	uneven []span // every piece, where they are not a run and a rest
}

type span struct{ start, length Bytes }

// A spanRange is a range of a list of spans. Unlike a slice, it holds no pointer.
type spanRange struct{ from, to int32 }

// Pieces returns the number of pieces: 1 for an empty split, 0 where the planner drops the file.
func (c Cut) Pieces() int64 { return c.pieces }

// Piece returns the range of piece k, counted from 0.
func (c Cut) Piece(k int64) (start, length Bytes) {
	if len(c.uneven) > 0 {
		return c.uneven[k].start, c.uneven[k].length
	}
	start = Bytes(k) * c.SplitSize
	if k < c.Run {
		return start, c.SplitSize
	}
	return start, c.size - start
}

// PieceAt returns the piece that holds the byte at offset, or the nearest one.
func (c Cut) PieceAt(offset Bytes) int64 {
	switch {
	case c.pieces <= 1 || offset < 0:
		return 0
	case c.uneven != nil:
		return int64(sort.Search(len(c.uneven)-1, func(k int) bool { return c.uneven[k+1].start > offset }))
	}
	return min(int64(offset/c.SplitSize), c.pieces-1)
}

// describe makes c a cut of e that has no pieces yet. It fills c in place, and looks e up once, because it runs
// several times for every file on each slider move.
func (c *Cut) describe(p *Plan, e entry) {
	c.File = p.file(e)
	c.BlockSize = p.job.blockSizeOf(c.File)
	if e.isDir() {
		c.Kind = Directory
		return
	}
	c.size = c.File.Size()
	switch whole := p.Planner.Whole; {
	case c.size == 0:
		c.Kind = Empty
	case whole == WholeAlways, p.codecs[e].is(wholeOnly, p.missing) && whole == WholeIfCompressed:
		c.Kind = Unsplittable
	default:
		c.Kind = Splittable
	}
}

func (c *Cut) setPieces(all []span, own spanRange) {
	c.uneven = all[own.from:own.to]
	c.pieces = int64(len(c.uneven))
}

// ceilDiv returns how many pieces of size cover length. Both are positive.
func ceilDiv(length, size Bytes) int64 { return int64((length-1)/size) + 1 }
