package advice

import (
	"context"
	"math"
	"path"
	"slices"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/model"
	"splitlens/internal/text/units"
)

// plus adds two sizes, stopping at the largest.
func plus(a, b core.Bytes) core.Bytes { return a + min(b, math.MaxInt64-a) }

// A group is the files that share a trait. The largest is their example in messages.
type group struct {
	count   int
	bytes   core.Bytes
	largest core.Cut
	size    core.Bytes // of the largest
}

func (g *group) add(c *core.Cut, size core.Bytes) {
	if g.count == 0 || size > g.size {
		g.largest, g.size = *c, size
	}
	g.count++
	g.bytes += min(size, math.MaxInt64-g.bytes)
}

// example returns the path of the largest file.
func (g *group) example() string { return g.largest.File.Path }

// A survey is what one pass over a plan's cuts shows.
type survey struct {
	files, splittable, unsplittable   group
	small, empty, binary, directories group

	cutCompressed      group       // files that are cut, although their reader cannot start in the middle
	straddled          group       // files with a split that crosses a block's edge
	straddling         units.Tally // how many such splits there are
	minBlock, maxBlock core.Bytes  // of the files that are not empty
}

// splitsADirectory reports whether a directory gets a split, whose task fails when it opens it.
func (s *survey) splitsADirectory() bool { return s.directories.largest.Pieces() > 0 }

// smallShare is how many small files fit in a block, at the least.
const smallShare = 4

// surveyOf runs on each move of a slider, so it does little for each file.
func surveyOf(ctx context.Context, p *core.Plan) *survey {
	s := &survey{minBlock: math.MaxInt64}
	decompressed := model.PlannerNamed(p.Planner.Name).Decompresses
	extension, isText := "", true // of the file before, since most listings have only one extension
	for i := range p.Len() {
		if explain.Interrupted(ctx, i) {
			break
		}
		c := p.Cut(i)
		if c.File.Dir {
			s.directories.add(&c, 0)
			continue
		}
		size := c.File.Size()
		s.files.add(&c, size)
		if size == 0 {
			if c.Pieces() > 0 {
				s.empty.add(&c, 0)
			}
			continue
		}
		s.minBlock = min(s.minBlock, c.BlockSize)
		s.maxBlock = max(s.maxBlock, c.BlockSize)
		if size < c.BlockSize/smallShare {
			s.small.add(&c, size)
		}
		if c.Kind == core.Unsplittable {
			s.unsplittable.add(&c, size)
			continue
		}
		s.splittable.add(&c, size)
		if next := path.Ext(c.File.Path); next != extension {
			extension, isText = next, LooksLikeText(next)
		}
		switch {
		case isText:
		case p.Planner.Whole != core.WholeIfCompressed || !slices.Contains(decompressed, suffixOf(extension)):
			s.binary.add(&c, size)
		case c.Pieces() > 1:
			s.cutCompressed.add(&c, size)
		}
		if size > c.BlockSize && c.BlockSize > 0 && !p.Planner.Packs {
			if n := straddlers(&c); n > 0 {
				s.straddling = s.straddling.Plus(n)
				s.straddled.add(&c, size)
			}
		}
	}
	return s
}

// straddlers counts the pieces of c that have a block boundary inside them.
func straddlers(c *core.Cut) (n int64) {
	size, block := c.SplitSize, c.BlockSize
	switch {
	case c.Run == 0 || size == block:
	case size > block:
		n = c.Run
	default: // each boundary in the run is inside a piece of its own, unless a cut falls on it
		boundaries := (core.Bytes(c.Run)*size - 1) / block
		n = int64(boundaries - boundaries/(size/gcd(size, block)))
	}
	for k := c.Pieces() - 1; k >= c.Run; k-- {
		if start, length := c.Piece(k); length > block-start%block {
			n++
		}
	}
	return n
}

func gcd(a, b core.Bytes) core.Bytes {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// span returns the split size from which a larger one changes nothing in the plan that was surveyed.
func (s *survey) span(p *core.Plan) core.Bytes {
	if p.Planner.Packs {
		return s.total(p)
	}
	return s.files.size
}

// total returns the bytes that the surveyed plan shares out. Spark adds a cost for opening each file.
func (s *survey) total(p *core.Plan) core.Bytes {
	return max(s.files.bytes, core.Bytes(p.Terms[core.TotalBytes]))
}

// filesCutDifferently counts the files of which two plans make a different number of pieces, and names the first.
func filesCutDifferently(a, b *core.Plan) (count int, first string) {
	for i := min(a.Len(), b.Len()) - 1; i >= 0; i-- {
		if a.Cut(i).Pieces() != b.Cut(i).Pieces() {
			count++
			first = a.File(i).Path
		}
	}
	return count, first
}
