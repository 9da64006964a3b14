package picture

import (
	"splitlens/core"
	"splitlens/internal/explain"
	m "splitlens/internal/ui/markup"
)

// A limit is the 1.1 line of a strip: a file that ends beyond it gets one more split.
type limit struct {
	at      core.Bytes
	words   []string   // ways to label it, the longest first
	crossed core.Bytes // the previous line, if the file's end has only just passed it; the words then label that one
}

// farthestLimit returns the scale that holds the 1.1 lines. One that lies far beyond the files would squeeze them,
// and is only pointed to. So are all under a ruler, whose scale must not depend on the stage.
func (p *Picture) farthestLimit(files float64) (farthest float64) {
	for side, drawn := range p.Limits {
		if !drawn || p.IsRuled() {
			continue
		}
		for _, row := range p.Shown {
			if line := p.lastLine(side, row) * 1.02; line < 1.6*files {
				farthest = max(farthest, line)
			}
		}
	}
	return farthest
}

// lastLine returns the farthest that a file's line is drawn, whichever of its cuts have fallen.
func (p *Picture) lastLine(side, row int) float64 {
	cut, _ := p.Cut(row, side)
	rule, ok := explain.TailRuleOf(p.Sides[side], cut)
	if !ok {
		return 0
	}
	if at, found := rule.Limit(cut.File.Size()); found && (!p.isStepwise() || p.Resizable) {
		return float64(at)
	}
	return float64(lineOfTest(cut, cut.Run))
}

// lineOfTest returns how far the file may reach for getSplits's loop to stop after that many cuts.
func lineOfTest(cut core.Cut, cuts int64) core.Bytes {
	return core.Bytes(cuts)*cut.SplitSize + explain.LongestLast(cut.SplitSize)
}

// limit returns the strip's line, if it has one to draw. During a build-up, that is the line of the loop's next test.
func (s *strip) limit() (limit, bool) {
	isProbed := s.Probe.File == s.cut.File
	isWanted := (s.Limits[s.side] || isProbed) && !s.Hidden && (s.Ruler == nil || s.Ruler.Stage == Finished)
	if !isWanted || !s.listed || s.hasNeighbours() || s.collapses(s.cut.Pieces()) {
		return limit{}, false
	}
	rule, ok := explain.TailRuleOf(s.Sides[s.side], s.cut)
	if !ok {
		return limit{}, false
	}
	if s.isStepwise() && (s.grown() < s.cut.Pieces() || !s.Resizable) {
		words := []string{"1.1 × " + s.Size(s.cut.SplitSize), "1.1 ×"}
		return limit{at: lineOfTest(s.cut, min(s.grown(), s.cut.Run)), words: words}, true
	}
	length, splits := s.cut.File.Size(), s.cut.Pieces()+1
	at, ok := rule.Limit(length)
	line, named := limit{at: at}, at
	if before, found := rule.LimitBefore(length); found && s.x(length)-s.x(before) < 30 && isProbed {
		line.crossed, named, splits = before, before, s.cut.Pieces()
	}
	size := s.Size(named)
	line.words = []string{
		s.Lang.T("picture.limit", size, splits), s.Lang.T("picture.limitShort", size, splits), "1.1 ×",
	}
	return line, ok
}

// drawLimit draws the line with its words above it, or, where it lies beyond the picture, the words with an arrow.
func (s *strip) drawLimit(line limit, titleEnd float64) m.Node {
	x, arrow := s.x(line.at), ""
	if s.enlarged && line.at > s.cut.File.Size() { // beyond its end, an enlarged file keeps the picture's scale
		x = max(1+s.perByte*float64(line.at), s.width+4)
	}
	var shapes m.Group
	if x <= s.room() {
		shapes = append(shapes, s.crossing("limit", x, s.limitTop(x)))
	} else {
		x, arrow = s.room(), " →"
	}
	if line.crossed > 0 {
		x, arrow = s.x(line.crossed), ""
		shapes = append(shapes, s.crossing("limit", x, s.limitTop(x)))
	}
	return m.El("g.limits", s.limitWords(line.words, arrow, x, titleEnd), shapes)
}

// limitTop keeps a line within the file out of the labels of its blocks.
func (s *strip) limitTop(x float64) float64 {
	if s.blocksHeight > thinBlocks && x < s.width {
		return s.top - 6
	}
	return s.blocksTop - 2
}

func (s *strip) limitWords(words []string, arrow string, x, titleEnd float64) m.Node {
	y, free := s.titleBaseline(), titleEnd+10
	if s.titles == titleBeside { // there is no title line, so only the space after the file is sure to be free
		y, free = s.baseline(), max(s.afterEnd(), x+4)
		for _, label := range s.labels {
			free = max(free, label.right+6)
		}
	}
	for _, text := range words {
		switch width := TextWidth(text + arrow); {
		case free+width > s.room():
		case s.titles == titleBeside:
			return textFrom("side", free+2, y, text+arrow)
		default:
			return textUpTo("side", min(max(x+width/2, free+width), s.room()), y, text+arrow)
		}
	}
	return nil
}
