package tuning

import (
	"strconv"

	"splitlens/internal/explain/advice"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
	"splitlens/internal/ui/workbench"
)

func (s *Solver) draw(p *ui.Page) m.Node {
	text := s.Want
	if text == Earliest {
		text = p.Lang.T("solver.earliest.typed")
	}
	want := ui.NewField(TypeWant, text)
	var solutions m.Node
	if s.Solved != nil {
		solutions = workbench.Halves(p, p.Result.Comparison, func(side int) m.Node { return s.drawSide(p, side) })
	}
	return m.Group{
		m.El("div#goal",
			m.El("div.actions", p.Label(want, "solver.goal"), p.Input(want, m.Attrs("placeholder", "10")),
				m.If(!meansEarliest(s.Want), p.Button("solver.earliest", WantEarliest))),
			p.Problem(want), m.El("p.hint", p.Say(readAs(s.Want)))),
		solutions,
	}
}

// readAs says how the goal was understood, since "64k" could be a count or a size.
func readAs(want string) lang.Msg {
	switch goal, err := readGoal(want); {
	case err != nil || meansEarliest(want):
		return lang.M("solver.help")
	case goal.Size > 0:
		return lang.M("solver.readAsSize", goal.Size)
	default:
		return lang.M("solver.readAsCount", goal.Tasks)
	}
}

func (s *Solver) drawSide(p *ui.Page, side int) m.Node {
	solved := s.Solved[side]
	nodes := m.Group{m.If(solved.Remarks != nil, m.El("p", p.Say(solved.Remarks...)))}
	for i, suggestion := range solved.Offers {
		nodes = append(nodes, offer(p, side, i, suggestion))
	}
	return nodes
}

func offer(p *ui.Page, side, i int, g advice.Suggestion) m.Node {
	id := strconv.Itoa(side) + "-" + strconv.Itoa(i)
	var shown m.Node
	var copiers m.Group
	for _, snippet := range g.Snippets() {
		if shown == nil {
			shown = m.El("p.flags", m.El("code", ui.Breakable(snippet.Text)))
		}
		copiers = append(copiers, p.Copier(string(snippet.Form)+id, "solver.copy."+string(snippet.Form), snippet.Text))
	}
	apply := m.El("button.primary", ui.DoesIf(len(g.Changes) > 0, ApplyOffer(side).With(i)), p.T("solver.apply"))
	return m.El("div.offer", m.Attrs("id", "offer-"+id),
		m.El("p", m.El("b", p.Say(p.Result.Sides[side].Planner.Tasks(g.Count))), m.Text(" · "), p.Say(g.Summary())),
		m.If(g.Failure.Key != "", m.El("p.problem", p.Say(g.Failure))), shown,
		m.If(g.Cautions != nil, m.El("p.hint", p.Say(g.Cautions...))),
		m.El("div.actions", apply, copiers))
}
