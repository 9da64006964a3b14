package stepper

import (
	"strconv"

	"splitlens/internal/explain"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
	"splitlens/internal/ui/workbench"
)

func draw(p *ui.Page) m.Node {
	s := Of(p.App)
	var stage m.Node
	var skipTo units.Tally
	foldKey, skipKey := "steps.showRules", "steps.skipAhead"
	switch {
	case s.Trace != nil:
		step := s.Trace.At(s.CurrentStep())
		stage, skipTo = apis(p, step), step.SkipTo
		foldKey, skipKey = "steps.showCode", "stepping.skip"
	case s.Packing != nil:
		stage = packing(p, s)
		skipTo = units.TallyOf(int64(s.Packing.SkipTo(s.packingStep())))
	default:
		stage = failures(p)
	}
	const mostWalked = 40 // a timeline with more steps has loops that are worth skipping
	skip := m.El("button#skip", ui.DoesIf(skipTo.Int64() > 0, GoTo.With(skipTo)), p.T(skipKey))
	foot := m.El("div#step-foot.actions",
		m.If(s.Timeline != Timeline{}, ui.Disclosure(p.T(foldKey), s.Details, ShowDetails.With(!s.Details))),
		m.If(OffersExample(p.App), p.ButtonAs("#example", "steps.example", UseExample)))
	stepper := m.El("div#stepper"+m.When(s.Details, ".detailed"),
		transport(p, s, m.If(s.Last.Int64() > mostWalked, skip)), stage, foot)
	if p.Present {
		return m.El("div#slide", stepper)
	}
	bench := workbench.Draw(p, m.Group{notStepped(p), stepper})
	return m.El("div"+m.When(Subject(p.App) != BothAPIs, ".one-planner"), bench)
}

// announce says what the step does.
func announce(p *ui.Page) string {
	var say lang.Msg
	switch s := Of(p.App); {
	case s.Playing:
	case s.Trace != nil:
		sides := s.Trace.At(s.CurrentStep()).Sides
		say = lang.M("stepping.announce", sides[0].Say, sides[1].Say)
	case s.Packing != nil:
		say, _ = s.Packing.Say(s.packingStep(), packingPicture(p, s).Sizes())
	}
	return p.Lang.Plain(say)
}

// failures says why there are no steps.
func failures(p *ui.Page) m.Node {
	for i, side := range p.Result.Sides {
		if !side.Works() {
			return workbench.Pane(p, i, false, workbench.Picture(p))
		}
	}
	return nil
}

// notStepped names the user's planners that have no steps of their own.
func notStepped(p *ui.Page) m.Node {
	var notes []lang.Msg
	pair := explain.Planners(p.Scenario)
	for i, d := range pair {
		switch {
		case d.Packs || d.Traced || i > 0 && d.Name == pair[0].Name:
		case d.Cutting.HasAllowance && !d.SizeKnob.IsSize:
			notes = append(notes, lang.M("steps.calls", d.Title))
		default:
			notes = append(notes, lang.M("steps.notStepped", d.Title))
		}
	}
	return m.If(notes != nil, m.El("p#only.hint", p.Say(notes...)))
}

// pane frames a side with its count, whose unit says "so far" until the last step.
func pane(p *ui.Page, side int, count units.Tally, body ...m.Node) m.Node {
	unit := p.Result.Sides[side].Planner.Unit.Word(count)
	if s := Of(p.App); s.CurrentStep() != s.Last {
		unit = lang.M("stepping.soFar", unit)
	}
	title := workbench.PaneTitle(p, side, false)
	return workbench.PaneFrame(p, side, title, units.Group(count.String()), p.Say(unit), m.Group(body))
}

func transport(p *ui.Page, s *State, skip m.Node) m.Node {
	move := func(sign, key string, by int64) m.Node {
		does := ui.DoesIf(s.stepAhead(by) != s.CurrentStep(), GoTo.With(s.CurrentStep().Plus(by)))
		return m.El("button.move", does, p.Labelled(key), m.Attrs("title", p.Lang.T(key)), m.Text(sign))
	}
	playKey := "stepping.play"
	if s.Playing {
		playKey = "stepping.pause"
	}
	position, positions := s.Scrubber()
	number := ui.NewField(TypeStep, units.Group(s.CurrentStep().Plus(1).String()))
	spoken := m.Attrs("aria-valuetext", p.Text(number))
	count := units.Group(s.Last.Plus(1).String())
	field := p.Input(number, p.Labelled("stepping.step"), m.Attrs("size", strconv.Itoa(len(count))))
	return m.El("section#stepbar.card", p.Labelled("tab.steps"),
		m.El("div.actions", subjects(p),
			move("‹", "stepping.back", -1), m.El("button#play.primary", ui.Does(Play), p.T(playKey)),
			move("›", "stepping.forward", 1),
			ui.Slider(Scrub, position, positions, p.Labelled("stepping.timeline"), spoken),
			m.El("span.line", field, m.Text("/ "+count)), skip),
		p.Problem(number))
}

func subjects(p *ui.Page) m.Node {
	var buttons m.Group
	for _, subject := range Subjects(p.App) {
		name := lang.M("steps.bothAPIs")
		if subject != BothAPIs {
			name = model.PlannerIn(p.Scenario, subject).Title
		}
		buttons = append(buttons, m.El("button", ui.Does(Choose.With(subject)),
			m.Attrs("aria-pressed", strconv.FormatBool(subject == Subject(p.App))), p.Say(name)))
	}
	return m.El("div#subjects", m.Attrs("role", "group"), p.Labelled("steps.subject"), buttons)
}
