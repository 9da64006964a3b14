package picture

import m "splitlens/internal/ui/markup"

// drawTitle draws the file's name and size. It also returns where they end, if they have a line of their own.
func (s *strip) drawTitle(hasLimit bool) (m.Node, float64) {
	switch {
	case s.titles == titleBeside:
		return s.titleInGutter(), 0
	case s.hasNeighbours():
		return s.titleAmongNeighbours(), 0
	}
	tag := m.When(s.differs, " "+s.Lang.T("picture.differs"))
	remark := m.When(s.enlarged, " · "+s.Lang.T("picture.enlarged"))
	if TextWidth(tag+remark) > s.Width*0.55 {
		tag = ""
	}
	var swatch m.Node
	left, y := s.left, s.titleBaseline()
	if other := s.Sides[1-s.side]; other.Works() && other.Planner.Packs && !s.Alone && !s.Hidden {
		swatch = Rect("swatch"+paint(other.Plan, s.cut.File), left+1, y-10, 10, 10)
		left += 15
	}
	room := s.Width - left - TextWidth(tag)*Boldness - signWidth - 8
	heading, width := s.heading("name", s.cut.File, remark, left, y, room)
	// The words of a 1.1 line take the place of the tag.
	mark := m.If(s.differs && !hasLimit, Label("tag", "end", s.Width, y, differsSign(), m.Text(tag)))
	return m.Group{heading, swatch, mark}, left + width - s.left
}

func (s *strip) titleBaseline() float64 {
	if s.titles == titleBelow {
		return s.bottom() + lineHeight
	}
	return FontSize
}

func (s *strip) titleInGutter() m.Node {
	name, size := s.title(s.cut.File)
	name = shortenName(name, (s.gutter-signWidth)/Boldness)
	middle := max((s.blocksTop+s.bottom())/2, 14)
	return m.Group{
		Label("name", "", 0, middle-2, m.Text(name+" "), m.If(s.differs, differsSign())),
		textFrom("soft", 0, middle+13, size),
	}
}

// titleAmongNeighbours says as much as fits under the file, after a line that marks where the file starts.
func (s *strip) titleAmongNeighbours() m.Node {
	name, size := s.title(s.cut.File)
	room, y := s.width-3, s.titleBaseline()
	detail := m.When(TextWidth(name)*Boldness+TextWidth(" "+size) <= room, " "+size)
	name = shortenName(name, room/Boldness)
	if TextWidth(name)*Boldness > room {
		name = ""
	}
	return m.Group{
		Line("fileStart", s.left+0.25, s.blocksTop, s.left+0.25, y+3),
		Label("soft", "", s.left+4, y, m.El("tspan.name", m.Text(name)), m.Text(detail)),
	}
}

// differsSign has its own font because many fonts lack it, and then it collides with its neighbour.
func differsSign() m.Node { return m.El("tspan.tag.mono", m.Text("≠")) }
