package run

import (
	"strconv"

	"splitlens/internal/schedule"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
	"splitlens/internal/ui/picture"
	"splitlens/internal/ui/workbench"
)

// pane draws one side's run at the moment on show.
func pane(p *ui.Page, s *State, i int) m.Node {
	side, number := s.Race.Sides[i], strconv.Itoa(i)
	title := workbench.PaneTitle(p, i, !p.Present)
	body := m.Group{m.El("div.head", title), m.El("p", p.Say(side.Failure()))}
	if run := side.Run; run != nil {
		time := p.Lang.Say(s.time(min(s.Now(), run.Seconds)))
		timeClass := m.When(s.Now() < run.Seconds, ".soft") + m.When(len(time) > len("9,999.9 min"), ".long")
		head := m.El("div.head"+m.When(headsNeedTwoLines(p, s.Race), ".stacked"),
			m.El("div", title, m.El("span.tasks.soft", p.T("runView.tasks", run.Plan.Count()))),
			m.El("p.timed", m.El("span.hint", p.T("runView.modelled")), m.Text(" "),
				m.El("b.time"+timeClass, m.Text(time))))
		body = m.Group{head, lanes(p, s, i)}
	}
	return m.El("section#pane"+number+".run-pane.card"+workbench.SideClass(i),
		p.Labelled("pane.side"+number, side.Planner.Title), body)
}

// headsNeedTwoLines reports whether either side's head does. Then both take two, so that the lanes stay level.
func headsNeedTwoLines(p *ui.Page, race *schedule.Race) bool {
	titleScale, timeScale, gaps := 1.5, 2.3, 85.0 // as in the style sheet
	if p.Present {
		titleScale, timeScale, gaps = 1.4, 1.9, 30
	}
	for _, run := range race.Runs() {
		title := picture.TextWidth(p.Lang.Say(run.Planner.Title))
		time := picture.TextWidth(p.Lang.Say(race.Clock().Say(run.Seconds)))
		rest := picture.TextWidth(p.Lang.T("runView.tasks", run.Plan.Count()) + p.Lang.T("runView.modelled"))
		if titleScale*title+timeScale*time+rest+gaps > p.Width() {
			return true
		}
	}
	return false
}

func lanes(p *ui.Page, s *State, side int) m.Node {
	const (
		usualHeight, leastHeight = 500, 110
		// Where the page can scroll, a real cluster's nodes may take more room before they become bands.
		mostNodes, nodeHeight, aroundNodes = 48, 19, 110
	)
	run, id := s.run(side), "lanes"+strconv.Itoa(side)
	l := picture.Lanes{
		ID: id, Run: run, Lang: p.Lang, Width: p.Width(), Height: usualHeight,
		Axis: s.Race.Seconds(), Until: s.Now(),
	}
	if nodes := len(run.Cluster.Members); p.Present && p.Room.Height > 0 {
		l.Height, l.Fills = max(p.Room.Height*picture.FontSize-2, leastHeight), true
	} else if nodes <= mostNodes {
		l.Height = max(l.Height, float64(nodes*nodeHeight+aroundNodes))
	}
	if s.Ended() {
		l.Until = picture.ToTheEnd
	}
	if task, chosen := s.Examined(p.App); chosen && task.Side == side {
		l.Lit = task.Number
	}
	l.Target = func(number int) m.Node { return target(p, run, Task{side, number}, l.Until) }
	d := l.Draw()
	return m.El("div.lanes", ui.Measured(), ui.SVG(id, l.Width, d.Height, d.Shapes))
}

// target returns the attributes by which a task can be pointed at, picked and read out.
func target(p *ui.Page, run *schedule.Run, task Task, now float64) m.Node {
	const mostTabStops = 24 // the field for a task's number reaches them all
	voice := m.Attrs("aria-hidden", "true")
	if len(run.Tasks) <= mostTabStops && run.Tasks[task.Number-1].Start < now {
		voice = m.Attrs("role", "img", "aria-label", p.Lang.Plain(run.Describe(task.Number)), "tabindex", "0")
	}
	return m.Group{ui.Does(Pick.With(task)), m.Attrs("data-probe", task.Probe()), voice}
}
