package picture

import (
	"strconv"

	"splitlens/core"
	"splitlens/internal/text/units"
	m "splitlens/internal/ui/markup"
)

const (
	splitGap      = 1.5
	mostDrawn     = 20 // splits or blocks of one file; more collapse into one box
	narrowest     = 7  // of a split that is drawn alone
	smallestPiece = 26 // of a file that would be invisible at the true scale
)

// A strip is one side's drawing of one file: its blocks, its splits below them, and notes.
type strip struct {
	*Picture
	*layout
	side, row int
	cut       core.Cut
	listed    bool        // the side lists the file; otherwise cut is the other side's
	first     units.Tally // the number of the file's first task
	left      float64     // where the file starts in the picture
	width     float64
	height    float64
	enlarged  bool // it is drawn larger than the scale says
	differs   bool // it is marked as cut differently

	// Each kind of shape has its own group, so that the page keeps those elements while others come and go.
	blocks, splits, marks m.Group

	outlines [2]string // in a sketch, the paths of the even and of the odd splits

	otherCuts    []float64 // where the other side's cuts cross the splits; labels keep clear of them
	labels       []span    // of the splits
	hasTallLabel bool      // a label has two lines
	lacksSizes   bool      // some split's label does not show its size
}

// strip returns a file's strip, which it draws only once.
func (p *Picture) strip(side, row int) *strip {
	key := [2]int{side, row}
	if p.strips == nil {
		p.strips = map[[2]int]*strip{}
	}
	if p.strips[key] == nil {
		p.strips[key] = p.blankStrip(side, row)
		p.strips[key].draw()
	}
	return p.strips[key]
}

func (p *Picture) blankStrip(side, row int) *strip {
	s := &strip{Picture: p, layout: p.laidOut(), side: side, row: row}
	s.cut, s.listed = p.Cut(row, side)
	if !s.listed {
		s.cut = p.AnyCut(row)
	}
	s.height = s.bottom() + 9
	if s.titles == titleBeside {
		s.height -= 4
	}
	s.differs = p.Rows[row].Differs && !p.Hidden && !p.Alone && !p.isStepwise()
	if p.showsSplits(side, row) {
		s.first = p.firstTask(side, row)
	}
	s.place()
	return s
}

// place sets the strip's left and width. It enlarges a tiny file, unless that would move its neighbours.
func (s *strip) place() {
	natural := s.perByte * float64(s.cut.File.Size())
	s.left = s.gutter
	if s.hasNeighbours() {
		for i := 0; s.Shown[i] != s.row; i++ {
			s.left += s.perByte * float64(s.AnyCut(s.Shown[i]).File.Size())
		}
		s.width = max(natural, 3)
		return
	}
	pieces := int64(1)
	for side := range s.Sides {
		if cut, listed := s.Cut(s.row, side); listed && !s.Hidden {
			pieces = max(pieces, cut.Pieces())
		}
	}
	least := smallestPiece * float64(min(pieces, 3))
	if s.IsRuled() && natural >= narrowest { // its cuts must line up with the ruler
		least = 0
	}
	s.width = max(natural, least)
	s.enlarged = natural > 0 && natural < s.width*0.75
}

// hasNeighbours reports whether other files lie in the same row, so that nothing may stand beside this one.
func (s *strip) hasNeighbours() bool { return s.titles == titleBelow && len(s.Shown) > 1 }

func (p *Picture) firstTask(side, row int) units.Tally {
	return units.BigTally(p.Sides[side].Plan.FirstTask(int(p.Rows[row].Index[side])))
}

func (p *Picture) showsSplits(side, row int) bool {
	_, listed := p.Cut(row, side)
	return listed && !p.Hidden && !p.Sides[side].Planner.Packs
}

// room returns the width that the strip may use.
func (s *strip) room() float64 {
	if s.hasNeighbours() {
		return s.width
	}
	return s.Width - s.left
}

// x returns where a byte of the file lies, from the strip's left.
func (s *strip) x(offset core.Bytes) float64 {
	return 1 + s.width*float64(offset)/float64(max(s.cut.File.Size(), 1))
}

// file draws a strip with its title, handle and 1.1 line.
func (p *Picture) file(side, row int) Drawing {
	s := p.strip(side, row)
	d := Drawing{Key: strconv.Itoa(row), Height: s.height}
	switch {
	case s.rowHeight > 0:
		d.Height = s.rowHeight
	case !p.Alone && p.showsSplits(1-side, row): // both sides give a file the same height, so that their rows are level
		d.Height = max(d.Height, p.strip(1-side, row).height)
	}
	line, hasLine := s.limit()
	title, titleEnd := s.drawTitle(hasLine)
	marks := m.El("g"+m.When(hasLine, ".limited"), s.marks)
	shapes := m.Group{group(s.blocks), group(s.sketched(), s.splits), marks, s.handle()}
	if hasLine {
		shapes = append(shapes, s.drawLimit(line, titleEnd))
	}
	if s.left > 0 {
		shapes = m.Group{Moved(s.left, 0, shapes)}
	}
	d.add(m.El("g.title", title), shapes)
	return d
}

// grown returns how many of the file's pieces have been cut so far.
func (s *strip) grown() int64 {
	switch {
	case s.Ruler != nil && s.Ruler.Stage != Finished:
		return 0
	case s.Grown != nil:
		return min(s.Grown(s.side, s.row), s.cut.Pieces())
	}
	return s.cut.Pieces()
}

func (s *strip) draw() {
	s.drawBlocks()
	switch {
	case s.Hidden:
		s.drawUncut(1)
		s.marks = append(s.marks, textAround("soft.unknown", 1+s.width/2, s.baseline(), "?"))
	case !s.listed || s.cut.Pieces() == 0:
		s.drawUncut(1)
		s.drawNotes(note{s.Lang.T("picture.noTask"), 0})
	case s.grown() == 0:
		s.drawUncut(1)
	case s.grown() < s.cut.Pieces():
		s.drawUncut(s.pieceEnd(s.grown() - 1))
		s.drawSplits(s.grown())
	default:
		s.otherCuts = s.findOtherCuts()
		s.drawSplits(s.cut.Pieces())
		s.drawNotes(s.markFeatures()...)
		s.drawLight()
	}
}

// drawUncut outlines the part of the file, from left on, that is in no split.
func (s *strip) drawUncut(left float64) {
	s.blocks = append(s.blocks, Rect("ghost", left, s.top, 1+s.width-splitGap-left, s.bar))
}
