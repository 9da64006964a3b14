package run

import (
	"math"

	"splitlens/internal/model"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
	"splitlens/internal/ui/workbench"
)

// draw draws the view: a sentence, the two runs, and the folds that hold the rest.
func draw(p *ui.Page) m.Node {
	s := Of(p.App)
	stage := m.Group{m.El("section#run-none.card", whyNoRace(p, s))}
	if s.Race != nil && (!s.Stopped || !s.Outdated(p.App)) {
		stage = m.Group{
			verdict(p, s), m.El("div#run-panes.pair", pane(p, s, 0), pane(p, s, 1)), notes(p, s), details(p, s),
			m.El("p#run-model", p.T("run.model")),
		}
	}
	busy := m.Attrs("aria-busy", m.When(s.Outdated(p.App) && !s.Stopped, "true"))
	view := m.El("div#run"+m.When(p.Present && !s.Playing, ".stepped"), busy, stage)
	if p.Present {
		return view
	}
	cluster := workbench.ClusterControls(p, s.Problem.Key != "")
	return m.El("div#run-bench", workbench.Draw(p, view, cluster, tally(p, s)))
}

// tally keeps both times in sight on a narrow screen, where the controls are below the picture.
func tally(p *ui.Page, s *State) m.Node {
	if s.Race == nil {
		return nil
	}
	var times m.Group
	for i, side := range s.Race.Sides {
		if side.Run != nil {
			time := m.El("b", p.Say(s.time(side.Run.Seconds)))
			times = append(times, m.El("span"+workbench.SideClass(i), p.Say(side.Planner.Title), time))
		}
	}
	return m.El("p#run-tally", m.Attrs("aria-hidden", "true"), times)
}

// details is the row of folds and the one that is open. A slide has no row: it shows the curve at its last step,
// and what a task reads while that is pointed at.
func details(p *ui.Page, s *State) m.Node {
	switch pointed := s.Pointed(p.App); {
	case len(s.Race.Runs()) == 0:
		return nil
	case p.Present && s.Open == CurveFold && s.Ended():
		return m.El("div#run-closer.pair", m.El("div.card", taskReads(p, s)), m.El("div.card", curve(p, s)))
	case p.Present && pointed.Number > 0:
		return m.El("div#run-closer.pair.floats", m.If(pointed.Side == 0, m.El("div")),
			m.El("div.card", taskReads(p, s)))
	case p.Present:
		return nil
	}
	var folds m.Group
	var open m.Node
	for _, fold := range []struct {
		name Fold
		draw func(*ui.Page, *State) m.Node
	}{{ReadsFold, taskReads}, {CurveFold, curve}, {TotalsFold, totals}} {
		title := p.T("runView.fold." + string(fold.name))
		folds = append(folds, ui.Disclosure(title, s.Open == fold.name, ToggleFold.With(fold.name)))
		if s.Open == fold.name {
			open = m.El("div#run-closer.panel", fold.draw(p, s))
		}
	}
	return m.El("section#tools.card", p.Labelled("tools.title"), m.El("div#folds", folds), open)
}

// totals is each run's counters, and what the model assumes and leaves out.
func totals(p *ui.Page, s *State) m.Node {
	halves := workbench.Halves(p, p.Result.Comparison, func(i int) m.Node {
		if s.run(i) == nil {
			return nil
		}
		return workbench.RunTotals(p, s.run(i))
	})
	return m.Group{halves, m.El("p.hint", p.Say(s.Race.Assumptions(), lang.M("runView.leftOut")))}
}

// announce says who ends first or, where the run is paused, how far it has come.
func announce(p *ui.Page) string {
	switch s := Of(p.App); {
	case s.Race == nil:
		return p.Lang.Plain(s.Problem)
	case s.Playing || s.Outdated(p.App):
		return ""
	case s.Ended():
		headline, reason := s.Race.Sentence()
		return p.Lang.Plain(lang.M("runView.inModel"), headline, reason)
	default:
		return p.Lang.Plain(progress(s)...)
	}
}

func whyNoRace(p *ui.Page, s *State) m.Node {
	switch {
	case s.Stopped:
		return stopped(p)
	case s.Problem.Key != "":
		return m.El("p.lead", p.Say(s.Problem))
	}
	return m.El("p.lead.soft", p.T("page.working"))
}

func stopped(p *ui.Page) m.Node {
	return m.El("p.actions", p.T("runView.stopped"), p.Button("runView.resume", Resume))
}

// verdict keeps the room of the result while it tells of a moment, so that nothing jumps as the run plays.
func verdict(p *ui.Page, s *State) m.Node {
	lead := func(shown bool, first lang.Msg, rest ...lang.Msg) m.Node {
		return m.El("p.lead"+m.When(!shown, ".waiting"), ui.Whole(),
			m.El("strong", p.Say(first)), m.Text(p.Lang.Join("", "")), p.Say(rest...))
	}
	headline, reason := s.Race.Sentence()
	sentences := m.Group{lead(s.Ended(), headline, reason)}
	position, playKey := ScrubStops, "runView.play"
	if !s.Ended() {
		said := progress(s)
		sentences = append(sentences, lead(true, said[0], said[1:]...))
		position = int(math.Round(ScrubStops * s.Now() / s.Race.Seconds()))
	}
	if s.Playing {
		playKey = "runView.pause"
	}
	now := s.time(s.Now())
	return m.El("section#run-verdict.card", p.Labelled("verdict.title"), m.El("div.layered", sentences),
		m.El("div#run-transport.line",
			m.El("button#run-play.primary", ui.DoesIf(s.Race.Seconds() > 0, Play), p.T(playKey)),
			ui.Slider(Scrub, position, ScrubStops, p.Labelled("runView.time"),
				m.Attrs("aria-valuetext", p.Lang.Say(now))),
			m.El("span#run-clock", m.Attrs("aria-hidden", "true"), p.Say(now)),
			m.If(p.Present, workbench.ClusterFields(p, model.NodesField, model.SlotsField))))
}

// progress says what has happened by the moment on show.
func progress(s *State) []lang.Msg {
	if s.Now() == 0 {
		return []lang.Msg{lang.M("runView.question"), lang.M("runView.ready", s.Race.Cluster.AllSlots())}
	}
	said := []lang.Msg{lang.M("runView.after", s.time(s.Now()))}
	for _, run := range s.Race.Runs() {
		switch running, ended := run.Progress(s.Now()); {
		case s.Now() >= run.Seconds:
			said = append(said, lang.M("runView.hasEnded", run.Name()))
		case run.Estimated:
			said = append(said, lang.M("runView.goesOn", run.Name()))
		default:
			said = append(said, lang.M("runView.progress", run.Name(), ended, running))
		}
	}
	return said
}

// notes say, once each, where a run departs from Explore or from the model's rules.
func notes(p *ui.Page, s *State) m.Node {
	var items m.Group
	isSaid := map[string]bool{}
	for _, run := range s.Race.Runs() {
		for _, note := range run.Notes() {
			if text := p.Lang.Say(note); !isSaid[text] {
				isSaid[text] = true
				items = append(items, m.El("p", p.Say(note)))
			}
		}
	}
	return m.If(items != nil, m.El("div#run-notes.card", items))
}
