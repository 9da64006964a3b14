package picture

import (
	"strconv"

	"splitlens/internal/explain"
	m "splitlens/internal/ui/markup"
)

// A side names the first MostUnread of the files that no task reads. The drawing with MoreUnreadKey counts the others.
const (
	MostUnread    = 4
	MoreUnreadKey = "skippedMore"
)

const unreadHeight = 22

// unread draws a line for each file that no task of the side reads.
func (p *Picture) unread(side int) (drawings []Drawing) {
	files, total := p.Sides[side].Unread(0, MostUnread)
	for i, file := range files {
		d := p.unreadFile(file)
		d.Key = "skipped" + strconv.Itoa(i)
		drawings = append(drawings, d)
	}
	if more := total - len(files); more > 0 && !p.Hidden {
		count := textFrom("soft", 0, FontSize, p.Lang.T("picture.moreSkipped", more))
		drawings = append(drawings, Drawing{Key: MoreUnreadKey, Height: unreadHeight, Shapes: m.Group{count}})
	}
	return drawings
}

func (p *Picture) unreadFile(u explain.Unread) Drawing {
	d, reason := Drawing{Height: unreadHeight}, p.Lang.Say(u.Why)
	class, width := "struck", p.Width
	switch {
	case p.Hidden: // whether it is read is part of the question
		class = "name"
	case TextWidth(reason) < p.Width*0.55:
		width -= TextWidth(reason) + 12
		d.add(textUpTo("soft", p.Width, FontSize, reason))
	default:
		d.Height += lineHeight
		d.add(textFrom("soft", 0, FontSize+lineHeight, reason))
	}
	heading, _ := p.heading(class, u.File, "", 0, FontSize, width)
	d.Shapes = m.Group{heading, d.Shapes}
	return d
}

// heightForUnread is kept free for those lines, also while they are not yet shown.
func (p *Picture) heightForUnread() float64 {
	lines := 0
	for _, side := range p.Sides {
		if side.Works() {
			lines = max(lines, min(len(side.Plan.Skipped()), MostUnread+1))
		}
	}
	return float64(lines) * unreadHeight
}
