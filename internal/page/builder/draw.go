package builder

import (
	"strconv"

	"splitlens/internal/app"
	"splitlens/internal/teach/lesson"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui"
	"splitlens/internal/ui/classroom"
	m "splitlens/internal/ui/markup"
)

func draw(p *ui.Page) m.Node {
	if l := edited(p.App); l != nil {
		e := editor{p, l, l.Entry.Own, l.Latest, writingIn(p.App)}
		return e.draw()
	}
	return outline(p)
}

// offered reports whether the builder has a tab: only for someone who is building the open class.
func offered(p *ui.Page) bool {
	s := classroom.Of(p.App)
	return !p.Present && s.Mine && s.Class != nil
}

// announce tells a screen reader the edited lesson's answer, where a lesson has moved to, or what the class holds.
func announce(p *ui.Page) string {
	if l := edited(p.App); l != nil {
		return p.Lang.Say(answerOf(l.Latest)...)
	}
	c := current(p.App)
	if at := c.Index(stateOf(p.App).moved.id); at >= 0 {
		return p.Lang.T("build.position", at+1, len(c.Lessons))
	}
	return p.Lang.T("build.lessons", len(c.Lessons))
}

// answerOf says what each of a lesson's planners makes. The show may be nil.
func answerOf(show *lesson.Show) (says []lang.Msg) {
	if show != nil && show.Scene() != nil {
		for _, side := range show.Scene().Sides[:show.Scene().Panes] {
			says = append(says, lesson.Outcome(side))
		}
	}
	return says
}

func titleOf(p *ui.Page, l *lesson.Lesson) m.Node { return classroom.Title(p, "span.name", l) }

// card is a section with a heading, which also names it for a screen reader.
func card(id string, heading m.Node, body ...m.Node) m.Node {
	return m.El("section#"+id+".card.stack", m.Attrs("aria-labelledby", id+"-title"),
		m.El("h3#"+id+"-title", heading), m.Group(body))
}

// glyph is a small button whose name only a screen reader and a tooltip give.
func glyph(id, sign, label string, more ...m.Node) m.Node {
	return m.El("button.glyph", m.Attrs("id", id, "aria-label", label, "title", label), m.Group(more), m.Text(sign))
}

// toggle is a button that shows whether it is pressed.
func toggle(id string, pressed bool, e app.Event, label ...m.Node) m.Node {
	return m.El("button", m.Attrs("id", id, "aria-pressed", strconv.FormatBool(pressed)), ui.Does(e), m.Group(label))
}
