package picture

import (
	"strconv"

	"splitlens/core"
	"splitlens/internal/explain"
	m "splitlens/internal/ui/markup"
)

// drawBlocks draws the row of blocks. Too many to tell apart become one bar with ticks.
func (s *strip) drawBlocks() {
	blocks := explain.BlocksOf(s.cut)
	if blocks > mostDrawn+4 || blocks > 0 && s.width/float64(blocks) < 4 {
		gaps := ticks("gaps", 1, s.blocksTop, s.width, s.blocksHeight, s.blocksHeight/2)
		s.blocks = m.Group{m.El("g.blocks", Rect("block", 1, s.blocksTop, s.width, s.blocksHeight), gaps)}
		return
	}
	// Thin blocks are one path, which is quicker to redraw than a box for each.
	path, y := "", " "+m.Number(s.blocksTop+thinBlocks/2.0)+"h"
	var boxes m.Group
	for i := range core.Bytes(blocks) {
		left, right := s.x(i*s.cut.BlockSize), 1+s.width
		if i < core.Bytes(blocks)-1 {
			right = min(s.x((i+1)*s.cut.BlockSize), right-3) - 2
		}
		left = min(left, right-3)
		if s.blocksHeight == thinBlocks {
			path += "M" + m.Number(left) + y + m.Number(right-left)
		} else {
			boxes = append(boxes, s.labelledBlock(i, left, right, i == core.Bytes(blocks)-1))
		}
	}
	s.blocks = m.Group{Path("blocks", path)}
	if boxes != nil {
		s.blocks = m.Group{m.El("g.blocks", boxes)}
	}
}

// labelledBlock names a block within it or, for a short last one, beside it.
func (s *strip) labelledBlock(i core.Bytes, left, right float64, isLast bool) m.Node {
	name, baseline := s.Lang.T("picture.block", int64(i+1)), s.blocksTop+labelledBlocks/2+4.5
	size := min(s.cut.BlockSize, s.cut.File.Size()-i*s.cut.BlockSize)
	labels := []string{name + " · " + s.Size(size), name, strconv.Itoa(int(i + 1))}
	within, beside := Fitting(right-left, labels...), Fitting(s.roomAfterEnd()-right, labels...)
	label := textAround("ink", (left+right)/2, baseline, within)
	if isLast && len(beside) > len(within) && right-left < 60 {
		label = textFrom("ink", right+4, baseline, beside)
	}
	return m.Group{Rect("block.labelled", left, s.blocksTop, right-left, labelledBlocks), label}
}

// roomAfterEnd returns how far text beside the blocks may reach: up to the 1.1 line, if that lies there.
func (s *strip) roomAfterEnd() float64 {
	if line, drawn := s.limit(); drawn && line.at >= s.cut.File.Size() {
		return min(s.x(line.at), s.room())
	}
	return s.room()
}
