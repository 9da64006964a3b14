package run

import (
	"strconv"

	"splitlens/internal/app"
	"splitlens/internal/schedule"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
	"splitlens/internal/ui/picture"
	"splitlens/internal/ui/workbench"
)

// curve draws one side's time against its split size.
func curve(p *ui.Page, s *State) m.Node {
	side, run := s.CurveSide()
	body := m.El("p.plotted.hint", p.T("page.working"))
	switch c := s.Curve; {
	case c.Drawable():
		body = m.El("div"+m.When(!p.Present, ".pair"), plot(p, s, run), m.If(!p.Present, lowestPoint(p, s, run)))
	case c != nil && c.Done():
		body = m.El("p.plotted.hint", p.T("run.curve.none"))
	}
	menu := sideMenu(p, s, side, ChooseCurve, "runView.curveSide")
	return m.El("section#run-curve"+workbench.SideClass(side), p.Labelled("runView.curveTitle"),
		m.El("div.line.wraps", m.El("h2", p.T("runView.curveTitle")), menu),
		body, m.If(s.Stopped && (s.Curve == nil || !s.Curve.Done()), stopped(p)))
}

func plot(p *ui.Page, s *State, run *schedule.Run) m.Node {
	const usualHeight, onSlide = 190, 118
	size := picture.SizeWords(run, s.Curve.SizeOf(run))
	plot := picture.CurvePlot{
		Curve: s.Curve, Run: run, Lang: p.Lang, Width: p.Width(), Height: usualHeight,
		ValueText: p.Lang.T("runView.point", size, run.Plan.Count(), s.time(run.Seconds)),
		Grip:      func(span picture.Span) m.Node { return ui.Handle(DragPoint(span)) },
	}
	if p.Present {
		plot.Height = onSlide
	}
	return m.El("div.plotted.picture", ui.SVG("curve", plot.Width, plot.Height, plot.Draw().Shapes))
}

func lowestPoint(p *ui.Page, s *State, run *schedule.Run) m.Node {
	c := s.Curve
	lowest := c.Lowest()
	time, size := s.time(lowest.Seconds), picture.SizeWords(run, lowest.Size)
	said := []lang.Msg{lang.M("runView.lowest", time, size, lowest.Count)}
	if c.Coarse {
		said = append(said, lang.M("runView.coarse"))
	}
	return m.El("p"+m.When(!c.Done(), ".waiting"), p.Say(said...))
}

// sideMenu chooses one of the sides that run.
func sideMenu(p *ui.Page, s *State, chosen int, choose app.Action[int], labelKey string) m.Node {
	var options []ui.Option
	for i, side := range s.Race.Sides {
		if side.Run != nil {
			options = append(options, ui.NewOption(strconv.Itoa(i), p.Lang.Say(side.Planner.Title)))
		}
	}
	return ui.Menu(choose, chosen, options, p.Labelled(labelKey))
}
