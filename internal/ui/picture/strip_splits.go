package picture

import (
	"strings"

	"splitlens/internal/text/units"
	m "splitlens/internal/ui/markup"
)

// collapses reports whether that many pieces are drawn as one box and a last split.
func (s *strip) collapses(pieces int64) bool {
	return pieces > mostDrawn || s.width/float64(pieces) < narrowest
}

// pieceEnd returns where piece k ends. A sliver of a last split stays visible.
func (s *strip) pieceEnd(k int64) float64 {
	if k == s.cut.Pieces()-1 {
		return 1 + s.width
	}
	start, length := s.cut.Piece(k)
	return min(s.x(start+length), s.width-2)
}

// drawSplits draws the first count of the file's pieces.
func (s *strip) drawSplits(count int64) {
	if !s.collapses(s.cut.Pieces()) {
		left := 1.0
		for k := range count {
			s.drawRange(k, k, left, s.pieceEnd(k))
			left = s.pieceEnd(k)
		}
		return
	}
	if last := s.cut.Pieces() - 1; count > last {
		boundary := min(s.pieceEnd(last-1), 1+s.width-min(s.width/4, 14))
		s.drawRange(0, last-1, 1, boundary)
		s.drawRange(last, last, boundary, s.pieceEnd(last))
	} else if count > 0 {
		s.drawRange(0, count-1, 1, max(s.pieceEnd(count-1), 4))
	}
}

// drawRange draws one split, or a run of them as one box.
func (s *strip) drawRange(from, to int64, left, right float64) {
	_, length := s.cut.Piece(from)
	width := right - left - min(splitGap, (right-left)/3)
	var shapes m.Group
	if s.Sketch && length > 0 {
		s.outlines[from%2] += outline(left, s.top, width, s.bar)
	} else {
		class := "piece" + m.When(from%2 == 1, ".odd") + m.When(length == 0, ".hollow")
		shapes = append(shapes, Rect(class, left, s.top, width, s.bar))
	}
	labelEnd := left + width
	if to == s.cut.Pieces()-1 && s.tail() > 0 {
		labelEnd = s.tailStart()
	}
	shapes = append(shapes, s.label(from, to, left, labelEnd))
	if from != to {
		shapes = append(shapes, ticks("ticks", left, s.top, width, s.bar, min(s.bar/5, 6)))
	}
	if s.isStepwise() && to < s.cut.Pieces()-1 {
		shapes = append(shapes, Line("blade", right-splitGap/2, s.top-2, right-splitGap/2, s.bottom()+2))
	}
	if s.Sketch {
		s.splits = append(s.splits, shapes...)
		return
	}
	// This name for screen readers is no sentence. The readout has that.
	part := stretch(s.cut, from, to)
	name := ordinals(s.first, from, to) + " " + Range(part, 40) + " · " + s.Size(part.Length)
	id := probeID(int64(s.side), int64(s.row), from, to)
	s.splits = append(s.splits, s.target(m.When(s.isStepwise(), ".appears"), id, name, shapes...))
}

func (s *strip) sketched() m.Node {
	if !s.Sketch {
		return nil
	}
	return m.Group{Path("piece", s.outlines[0]), Path("piece.odd", s.outlines[1])}
}

// clearStretch returns the widest stretch between left and right that no mark crosses.
func (s *strip) clearStretch(left, right float64) (from, to float64) {
	for _, x := range append(s.otherCuts, right) {
		x = min(x, right)
		if x > left {
			if x-left > to-from {
				from, to = left, x
			}
			left = x
		}
	}
	return from, to
}

// label says as much about a box as fits in it.
func (s *strip) label(from, to int64, left, right float64) m.Node {
	_, length := s.cut.Piece(from)
	number, size := ordinals(s.first, from, to), s.Size(length)
	labels := []string{number + " · " + size, number}
	if from != to {
		times := "× " + units.Count(to-from+1)
		labels = []string{number + " · " + size + " " + times, size + " " + times, times}
		if s.cut.Run <= to {
			labels = []string{number + " · " + times, times}
		}
	}
	label := Fitting(right-left, labels...)
	stacked := label == number && s.cut.Pieces() > 1 && s.bar >= usualBar && TextWidth(size)+3 <= right-left
	width, middle := TextWidth(label), (left+right)/2
	if stacked {
		width = max(width, TextWidth(size))
	}
	if s.crossed(around(middle, width)) {
		if from, to := s.clearStretch(left, right); width+8 <= to-from {
			middle = (from + to) / 2
		}
	}
	if !stacked && !strings.Contains(label, size) {
		s.lacksSizes = true
	}
	if label == "" && s.cut.Pieces() == 1 && !s.hasNeighbours() {
		label, width = number, TextWidth(number)
		middle = s.afterEnd() + width/2
	}
	if label == "" {
		return nil
	}
	s.labels = append(s.labels, around(middle, width))
	if stacked {
		s.hasTallLabel = true
		y := s.baseline()
		return m.Group{glidingLabel("ink", middle, y-7.5, number), glidingLabel("ink", middle, y+6.5, size)}
	}
	return glidingLabel("ink", middle, s.baseline(), label)
}

// afterEnd returns where text beside the file may start.
func (s *strip) afterEnd() float64 {
	if s.Resizable || s.IsRuled() {
		return s.width + 4 + handleRoom
	}
	return s.width + 9
}

func (s *strip) crossed(label span) bool {
	for _, x := range s.otherCuts {
		if around(x, 0).crowds(label) {
			return true
		}
	}
	return false
}

// drawLight lights the bytes of a split that is probed on the other side.
func (s *strip) drawLight() {
	if s.Probe.Side == s.side {
		return
	}
	lit := 0
	for _, part := range s.Probe.Parts {
		if part.File == s.cut.File && lit < mostDrawn {
			left, right := s.x(part.Start), s.x(part.Start+part.Length)
			if s.cut.File.Size() == 0 {
				right += s.width
			}
			left = max(min(left, right-4), 1)
			s.marks = append(s.marks, Rect("light", left, s.blocksTop-2, max(right-left, 4), s.bottom()-s.blocksTop+5))
			lit++
		}
	}
}
