package stepper

import (
	"splitlens/internal/explain/steps"
	"splitlens/internal/text/units"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
	"splitlens/internal/ui/picture"
)

func (s *State) packingStep() int { return int(s.CurrentStep().Int64()) }

func packingPicture(p *ui.Page, s *State) *picture.Packing {
	return &picture.Packing{
		Plan: s.Packing.Plan, Trace: s.Packing, Planner: p.Result.Sides[0].Planner, At: s.Packing.At(s.packingStep()),
		Lang: p.Lang, Width: p.Width(), Height: max(p.Room.Height*picture.FontSize-2, 0),
	}
}

// packing draws files falling into tasks and, if the details are unfolded, the rules of both stages.
func packing(p *ui.Page, s *State) m.Node {
	pic := packingPicture(p, s)
	say, followed := s.Packing.Say(s.packingStep(), pic.Sizes())
	var stages [2]m.Group
	for number, rule := range s.Packing.Rules() {
		if stage := number / steps.RuleFill; rule.Key != "" {
			current := m.Attrs("aria-current", m.When(number == followed, "step"))
			stages[stage] = append(stages[stage], m.El("li", current, p.Say(rule)))
		}
	}
	drawing := pic.Draw()
	return m.El("div#packing", pane(p, 0, units.TallyOf(int64(s.Packing.Closed(pic.At))),
		m.El("p.saying", p.Say(say)),
		m.El("div.picture", ui.Measured(), ui.SVG("stages", pic.Width, drawing.Height, drawing.Shapes)),
		m.If(s.Details, m.El("div.rules", m.El("ul", stages[0]), m.El("ul", stages[1])))))
}
