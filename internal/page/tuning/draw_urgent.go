package tuning

import (
	"slices"

	"splitlens/internal/app"
	"splitlens/internal/explain/advice"
	"splitlens/internal/intake"
	"splitlens/internal/model"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
	"splitlens/internal/ui/workbench"
)

// urgent puts under the verdict what changes how it should be read and, for a real job, what matters most.
// The questions come last and in a place of their own, so that a field stays put while it is typed in.
func urgent(p *ui.Page) m.Node {
	if intake.LacksListing(p.Scenario) {
		return grouping(p)
	}
	findings := FindingsOf(p.App).List
	showAll := m.El("button.link", ui.Does(app.OpenPanel.With(FindingsPanel)), p.T("findingsView.all", len(findings)))
	var lines, questions m.Group
	for i, f := range findings {
		if f.Kind.QualifiesCount() || isPasted(p) && i == 0 && f.Level != advice.Note {
			heading := m.El("span", title(p, f))
			lines = append(lines, m.El("p.urgent", level(p, f.Level), heading, m.If(lines == nil, showAll)))
		}
	}
	for _, k := range askedKnobs {
		if slices.ContainsFunc(findings, func(f advice.Finding) bool { return f.Asks == k }) {
			questions = append(questions, knobQuestion(p, k))
		}
	}
	return m.Group{
		grouping(p),
		m.If(lines != nil, m.El("div#urgent", lines)),
		m.If(questions != nil, m.El("div#questions", questions)),
	}
}

func knobQuestion(p *ui.Page, k model.Knob) m.Node {
	s, text := p.Shown(), ""
	if k.IsSet(s) {
		text = workbench.KnobText(k, s)
	}
	field := ui.NewField(Answer(k.ID), text)
	input := p.Input(field, m.Attrs("placeholder", p.Lang.Fill("{1}", k.Amount(k.Default))))
	return m.El("div#question-"+k.ID+".question",
		m.El("div.actions", p.Label(field, "advice.question."+k.ID), input), p.Problem(field))
}
