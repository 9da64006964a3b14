package workbench

import (
	"cmp"
	"context"
	"io"
	"strconv"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/model"
	"splitlens/internal/output"
	"splitlens/internal/schedule"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
	"splitlens/internal/ui/picture"
)

// The command line has no page to export, so these functions draw what its SVG files hold.

const (
	posterPaneWidth   = 520
	posterLanesHeight = 440
	posterRows        = 24
)

// WriteSVG writes the picture of a job's first two planners as a file that stands alone.
// A planner's refusal is drawn, and is the error too.
func WriteSVG(ctx context.Context, w io.Writer, job *core.Job, l lang.Lang) error {
	s := job.Scenario()
	asked := output.PlannersOf(s)
	asked = asked[:min(len(asked), 2)]
	s.Planners = []string{asked[0], asked[len(asked)-1]}
	job, err := job.With(ctx, s)
	if err != nil {
		return err
	}
	c, err := explain.Compare(ctx, job)
	if err != nil {
		return err
	}
	pic, p := FirstRows(c, l, posterRows), &ui.Page{Lang: l}
	pic.Width = posterPaneWidth
	var panes m.Group
	for side := range asked {
		panes = append(panes, posterPane(p, &pic, side))
	}
	verdict := c.Verdict()
	view := m.Group{posterLead(p, verdict.Headline, verdict.Why...), m.El("div.pair", panes)}
	_, err = io.WriteString(w, picture.Poster(view, model.PairClass([2]string(c.Names())), l))
	return cmp.Or(err, c.Sides[0].Refusal, c.Sides[1].Refusal)
}

func posterLead(p *ui.Page, headline lang.Msg, why ...lang.Msg) m.Node {
	return m.El("p.lead.card", m.El("strong", p.Say(headline)), m.Text(p.Lang.Join("", "")), p.Say(why...))
}

func posterHead(p *ui.Page, planner model.Planner, figure lang.Msg) m.Node {
	return m.El("div.head", m.El("div", m.El("h2", p.Say(planner.Title)), m.El("code.class", m.Text(planner.Class))),
		m.El("h2", p.Say(figure)))
}

func posterPane(p *ui.Page, pic *picture.Picture, i int) m.Node {
	side := pic.Sides[i]
	if !side.Works() {
		why := p.Say(explain.Problem(side.Refusal))
		if side.Plan != nil {
			why = m.Text(side.Plan.Exception.Name + ": " + explain.Legible(side.Plan.Exception.Message, 300))
		}
		return m.El("section"+SideClass(i), posterHead(p, side.Planner, lang.Msg{}), m.El("p", why))
	}
	var lines, strips m.Group
	for _, line := range pic.Working(i, pic.Witness) {
		before, decider, after := line.Parts()
		lines = append(lines, m.El("div", m.Text(before), p.Say(line.Note), m.El("mark", m.Text(decider)),
			m.Text(after)))
	}
	for _, d := range pic.Side(i) {
		strips = append(strips, ui.SVG("", pic.Width, d.Height, d.Shapes))
	}
	var partial lang.Msg
	if tasks := side.Plan.TaskCount(); side.Planner.Packs && tasks > posterRows {
		partial = lang.M("export.someTasks", posterRows, tasks)
	} else if !side.Planner.Packs && len(pic.Rows) > posterRows {
		partial = lang.M("export.someFiles", posterRows, len(pic.Rows))
	}
	return m.El("section"+SideClass(i), posterHead(p, side.Planner, side.Tasks()), m.El("div.working", lines),
		m.El("div", strips), m.El("p.hint", p.Say(legend(pic, i))), m.El("p.hint", p.Say(partial)))
}

// WriteRaceSVG writes the first two runs of a race as a file that stands alone.
func WriteRaceSVG(w io.Writer, race *schedule.Race, l lang.Lang) error {
	p, sides := &ui.Page{Lang: l}, race.Sides[:min(len(race.Sides), 2)]
	var panes m.Group
	for i, side := range sides {
		body := m.Group{posterHead(p, side.Planner, lang.Msg{}), m.El("p", p.Say(side.Failure()))}
		if run := side.Run; run != nil {
			d := picture.Lanes{
				ID: "lanes" + strconv.Itoa(i), Run: run, Lang: l, Width: posterPaneWidth, Height: posterLanesHeight,
				Axis: race.Seconds(), Until: picture.ToTheEnd,
			}.Draw()
			body = m.Group{
				posterHead(p, side.Planner, race.Clock().Say(run.Seconds)),
				ui.SVG("", posterPaneWidth, d.Height, d.Shapes),
				RunTotals(p, run), m.El("p.hint", p.Say(run.Notes()...)),
			}
		}
		panes = append(panes, m.El("section"+SideClass(i), body))
	}
	headline, reason := race.Sentence()
	view := m.Group{
		posterLead(p, headline, reason), m.El("div.pair", panes),
		m.El("p.hint", p.Say(race.Assumptions(), lang.M("run.model"))),
	}
	classes := model.PairClass([2]string{sides[0].Planner.Name, sides[len(sides)-1].Planner.Name})
	_, err := io.WriteString(w, picture.Poster(view, classes, l))
	return err
}

// RunTotals sums up a run, in words and by the counters of a job's log.
func RunTotals(p *ui.Page, run *schedule.Run) m.Node {
	var counters m.Group
	for _, counter := range run.Counters() {
		counters = append(counters, m.El("li", m.Text(counter.String())))
	}
	return m.El("div.totals", m.El("p", p.Say(run.Summary())), m.El("ul.counters", m.Attrs("lang", "en"), counters))
}
