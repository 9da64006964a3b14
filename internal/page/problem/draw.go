package problem

import (
	"strings"

	"splitlens/internal/app"
	"splitlens/internal/explain"
	"splitlens/internal/intake/problem"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
)

func draw(p *ui.Page) m.Node {
	s := stateOf(p.App)
	if s.isEditing || s.text == "" {
		return m.El("div#problem.stack", drawEditor(p, s))
	}
	var below m.Node
	r := s.reading()
	switch {
	case r.Doubts != nil:
		below = drawDoubts(p, r.Doubts)
	case r.solved != nil:
		below = drawSolution(p, s, r.solved)
	case r.failure.Key != "":
		below = m.El("section#unsolved.card", m.El("p.problem", p.Say(r.failure)))
	}
	return m.El("div#problem.stack", drawReading(p, r), below)
}

// card is a section that its title names. The tools stand beside the title.
func card(id string, title, tools m.Node, body ...m.Node) m.Node {
	heading := m.El("h2#"+id+"-title", title)
	if tools != nil {
		heading = m.El("div.line", heading, tools)
	}
	return m.El("section#"+id+".card.stack", m.Attrs("aria-labelledby", id+"-title"), heading, m.Group(body))
}

func drawEditor(p *ui.Page, s *State) m.Node {
	text := ui.NewField(Type, s.edited)
	leave := Edit.With(false)
	if s.text == "" {
		leave = Close
	}
	return m.El("section#problem-editor.card.stack",
		m.El("h2", p.Label(text, "problem.yours")),
		p.Textarea(text, 7, m.Attrs("data-autofocus", "1")), p.Problem(text),
		m.El("div.actions", p.ButtonAs(".primary", "problem.read", Read), p.Button("page.cancel", leave)))
}

// drawWayBack leads from Explore to the question that was last shown.
func drawWayBack(p *ui.Page) m.Node {
	text := stateOf(p.App).text
	if text == "" || len(text) > problem.MaxText {
		return nil
	}
	start := explain.Legible(strings.Join(strings.Fields(text), " "), 120)
	return m.El("div#way-back.card.line",
		p.ButtonAs(".link", "problem.back", app.GoTo.With(ui.ProblemView)),
		m.El("bdi.soft.grows", m.Text(start)), p.Closer(Close))
}

func announce(p *ui.Page) string {
	if solved := stateOf(p.App).reading().solved; solved != nil {
		return p.Lang.Plain(solved.Answers())
	}
	return p.Lang.Plain(Unanswered(p.App))
}
