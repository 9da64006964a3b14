package picture

import (
	"path"
	"slices"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/text/units"
	m "splitlens/internal/ui/markup"
)

const noteGap = 14

// A note is a remark under a file, centred on x where there is room. With x 0 it is about the whole file.
type note struct {
	text string
	x    float64
}

// A span is the room that a text takes on one of the lines below a strip.
type span struct {
	line        int
	left, right float64
}

func around(middle, width float64) span { return span{0, middle - width/2, middle + width/2} }

func (a span) touches(b span) bool { return a.within(3, b) }

// crowds reports whether two notes would read as one.
func (a span) crowds(b span) bool { return a.within(noteGap, b) }

func (a span) within(gap float64, b span) bool {
	return a.line == b.line && a.left < b.right+gap && b.left < a.right+gap
}

// drawNotes sets notes beside a short file or under it, on further lines where they would collide.
func (s *strip) drawNotes(notes ...note) {
	beside := s.afterEnd()
	if len(s.labels) > 0 {
		beside = max(beside, s.labels[len(s.labels)-1].right+6)
	}
	var taken []span
	for _, n := range notes {
		width := TextWidth(n.text)
		if n.x == 0 && beside+width <= s.room() {
			s.marks = append(s.marks, textFrom("soft", beside, s.baseline(), n.text))
			s.labels, beside = append(s.labels, span{0, beside, beside + width}), s.room()
			continue
		}
		at := span{left: max(min(n.x-width/2, s.width-width), 0)}
		at.right = at.left + width
		// A note may slide left, as long as it still stands under its point.
		i := slices.IndexFunc(taken, at.crowds)
		if i >= 0 && taken[i].left-n.x > 12 && taken[i].left > width+noteGap+1 {
			at.right = taken[i].left - noteGap - 1
			at.left = at.right - width
		}
		for slices.ContainsFunc(taken, at.crowds) {
			at.line++
		}
		if at.line >= s.noteLines {
			continue
		}
		taken = append(taken, at)
		// The width is an estimate, so the text hangs from the point that matters.
		anchor, x := "middle", n.x
		if at.left == 0 {
			anchor, x = "", 1
		} else if at.left < n.x-width/2 {
			anchor, x = "end", at.right
		}
		below := float64(at.line+1) * lineHeight
		if s.titles == titleBelow {
			below += lineHeight
		}
		s.marks = append(s.marks, Label("soft", anchor, x, s.bottom()+below, m.Text(n.text)))
		s.height = max(s.height, s.bottom()+below+10)
	}
}

// markFeatures draws the absorbed tail and the other side's cuts, and returns the notes, most important first.
func (s *strip) markFeatures() (notes []note) {
	switch s.cut.Kind {
	case core.Empty:
		return []note{{s.Lang.T("picture.empty"), 0}}
	case core.Directory:
		return []note{{s.Lang.T("picture.directory"), 0}}
	case core.Unsplittable:
		suffix := explain.Legible(path.Ext(s.cut.File.Path), 12)
		words := s.Lang.T("picture.unsplittable", suffix)
		if s.cut.File.Whole {
			words = s.Lang.T("picture.whole")
		}
		notes = append(notes, note{words, 0})
	}
	if tail := s.tail(); tail > 0 {
		hatched := hatch("tail", s.tailStart(), s.top+1, s.width-s.tailStart()-1, s.bar-2)
		s.marks = append(s.marks, m.El("g"+m.When(s.isStepwise(), ".absorbed"), hatched))
		notes = append(notes, note{s.Lang.T("picture.tail", s.Size(tail)), 1 + s.width})
	}
	if s.lacksSizes && s.cut.Pieces() > 1 && s.cut.Run >= s.cut.Pieces()-1 {
		notes = append(notes, note{s.sum(), 0})
	}
	if s.enlarged && s.titles == titleBeside {
		notes = append(notes, note{s.Lang.T("picture.enlarged"), 0})
	}
	if !s.differs || s.IsRuled() {
		return notes
	}
	// That a split spans blocks matters least, so it is said only if nothing else is.
	notes = append(notes, s.markOtherCuts()...)
	if len(notes) == 0 {
		return s.noteSpanningSplit()
	}
	return notes
}

// tail returns how much longer than the split size the last split is.
func (s *strip) tail() core.Bytes { return s.Sides[s.side].Planner.Cutting.Absorbed(s.cut) }

func (s *strip) tailStart() float64 { return min(s.x(s.cut.File.Size()-s.tail()), s.width-6) }

// sum writes the file as its splits: "128 MiB × 8,191 + 100 MiB".
func (s *strip) sum() string {
	pieces := s.cut.Pieces()
	_, last := s.cut.Piece(pieces - 1)
	if s.Size(last) == s.Size(s.cut.SplitSize) && !s.collapses(pieces) {
		return s.Size(last) + " × " + units.Count(pieces)
	}
	return s.Size(s.cut.SplitSize) + m.When(pieces > 2, " × "+units.Count(pieces-1)) + " + " + s.Size(last)
}

// findOtherCuts returns where only the other side cuts the file, unless those cuts are too many to draw.
func (s *strip) findOtherCuts() (xs []float64) {
	other, listed := s.Cut(s.row, 1-s.side)
	if !s.differs || s.IsRuled() || !listed || s.collapses(other.Pieces()) {
		return nil
	}
	for k := int64(1); k < other.Pieces(); k++ {
		at, _ := other.Piece(k)
		if own, _ := s.cut.Piece(s.cut.PieceAt(at)); own != at {
			xs = append(xs, s.x(at))
		}
	}
	return xs
}

func (s *strip) markOtherCuts() []note {
	who := s.Sides[1-s.side].Planner.Title
	if other, listed := s.Cut(s.row, 1-s.side); listed && other.Pieces() > 1 && s.collapses(other.Pieces()) {
		return []note{{s.Lang.T("picture.otherCutsOften", who, other.Pieces()), s.width}}
	}
	if s.otherCuts == nil {
		return nil
	}
	for _, x := range s.otherCuts {
		s.marks = append(s.marks, s.crossing("other", x, s.top))
	}
	return []note{{s.Lang.T("picture.otherCuts", who), s.otherCuts[0]}}
}

// crossing draws a mark down across the splits. Where a label is in its way, it shows only above and below them.
func (s *strip) crossing(class string, x, top float64) m.Node {
	path := vertical(top, s.bottom()+4)
	if slices.ContainsFunc(s.labels, around(x, 0).touches) {
		reach := max(s.bar/2-8, 1)
		if s.hasTallLabel {
			reach = max(reach-7, 1)
		}
		path = vertical(min(top, s.top-2), s.top+reach) + vertical(s.bottom()+5, s.bottom()-reach)
	}
	return m.El("path.glides."+class, m.Attrs("d", path, "transform", translation(x, 0)))
}

func (s *strip) noteSpanningSplit() []note {
	if s.collapses(s.cut.Pieces()) || s.cut.BlockSize <= 0 || s.cut.Kind != core.Splittable {
		return nil
	}
	for k := range s.cut.Pieces() {
		start, length := s.cut.Piece(k)
		if blocks := (start+length-1)/s.cut.BlockSize - start/s.cut.BlockSize + 1; blocks > 1 {
			return []note{{s.Lang.T("picture.spans", Ordinal(s.first, k), int64(blocks)), s.x(start + length/2)}}
		}
	}
	return nil
}
