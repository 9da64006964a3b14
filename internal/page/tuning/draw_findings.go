package tuning

import (
	"slices"
	"strconv"

	"splitlens/internal/explain/advice"
	"splitlens/internal/model"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
	"splitlens/internal/ui/workbench"
)

// isOffered keeps a classroom scenario's screen plain: notes alone are offered only for a real job.
func (state *Findings) isOffered(p *ui.Page) bool {
	return slices.ContainsFunc(state.List, func(f advice.Finding) bool {
		return isPasted(p) || f.Level != advice.Note || f.Kind.QualifiesCount()
	})
}

func isPasted(p *ui.Page) bool { return p.Result.Job.Scenario().Source != nil }

// title marks a finding that is about one pane only.
func title(p *ui.Page, f advice.Finding) m.Node {
	pair := [2]model.Planner{p.Result.Sides[0].Planner, p.Result.Sides[1].Planner}
	isAbout := func(d model.Planner) bool { return slices.Contains(f.Planners, d.Name) }
	marks := workbench.Marks(p, pair, isAbout, "findingsView.about")
	return m.Group{p.Say(f.Title), m.If(len(marks) == 1, m.Group{m.Text(" "), marks})}
}

func level(p *ui.Page, l advice.Level) m.Node {
	return m.El("span.level.level"+strconv.Itoa(int(l)), p.Say(l.Label()))
}

func (state *Findings) draw(p *ui.Page) m.Node {
	if len(state.List) == 0 {
		return m.El("p.hint", p.T("findingsView.none"))
	}
	var items m.Group
	for i, f := range state.List {
		var fix m.Node
		if f.Fix != nil {
			fix = m.El("button", ui.Does(ApplyFix.With(i)), ui.Once(), p.Say(f.Fix.Label))
		}
		items = append(items, m.El("li.finding", level(p, f.Level),
			m.El("div", m.El("h3", title(p, f)), m.El("p", p.Say(f.Evidence, f.Remedy)), fix)))
	}
	return m.El("ol.findings", items)
}
