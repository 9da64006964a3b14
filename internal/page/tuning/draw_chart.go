package tuning

import (
	"splitlens/internal/explain/advice"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
	"splitlens/internal/ui/picture"
	"splitlens/internal/ui/workbench"
)

func (c *Chart) draw(p *ui.Page) m.Node {
	sides := &p.Result.Sides
	var knobs []ui.Option
	for _, k := range model.KnobsOf(sides[0].Planner, sides[1].Planner) {
		knobs = append(knobs, ui.NewOption(k.ID, p.Lang.Say(k.Label())))
	}
	var legend m.Group
	for i, symbol := range []string{"●━ ", "□┅ "} {
		legend = append(legend, m.El("span"+workbench.SideClass(i), m.Text(symbol), p.Say(sides[i].Planner.Title)))
	}
	counts := m.El("div.stack",
		m.El("label.line", p.T("chart.moving"), ui.Menu(ChooseKnob, c.Knob(p.App).ID, knobs)),
		m.El("p.legend", legend), drawCounts(p, c.Counts),
		m.If(c.Counts.Coarse, m.El("p#coarse", p.T("advice.chart.coarse"))),
		m.El("p.hint.on-screen", p.T("chart.hint")))
	return m.El("div.pair", counts, m.If(!workbench.IsLarge(p.Result.Comparison), m.El("div", c.drawHistogram(p))))
}

// drawCounts draws the count against the knob. A click on it sets the knob.
func drawCounts(p *ui.Page, counts advice.Chart) m.Node {
	if len(counts.Points) == 0 {
		return nil
	}
	pick := func(value int64) m.Node { return ui.Does(workbench.ShownKnobs.Pick(counts.Knob.ID).With(value)) }
	d, description := picture.Chart(counts, p.Lang, p.Width(), pick)
	return m.El("div", m.Attrs("role", "img", "aria-label", description),
		ui.SVG("chart", p.Width(), d.Height, d.Shapes))
}

// drawHistogram is a table whose cells hold bars, so that it can be read either way.
func (c *Chart) drawHistogram(p *ui.Page) m.Node {
	most := 1.0
	for _, bin := range c.Histogram {
		for _, count := range bin.Counts {
			most = max(most, magnitude(count))
		}
	}
	var rows m.Group
	for _, bin := range c.Histogram {
		cells := m.Group{m.El("th", m.Attrs("scope", "row"), p.Say(bin.Label()))}
		for i, count := range bin.Counts {
			text := "–"
			if count != nil {
				text = units.Group(count.String())
			}
			bar := m.El("div.measured", ui.Bar(magnitude(count)/most), m.El("span", m.Text(text)))
			cells = append(cells, m.El("td"+workbench.SideClass(i), bar))
		}
		rows = append(rows, m.El("tr", cells))
	}
	headings := m.Group{p.Column(lang.M("chart.sizes"))}
	for _, side := range p.Result.Sides {
		headings = append(headings, p.Column(side.Planner.Title))
	}
	return m.El("table#histogram", p.Labelled("chart.sizes"), m.El("thead", m.El("tr", headings)), m.El("tbody", rows))
}

func magnitude(count *units.Tally) float64 {
	if count == nil {
		return 0
	}
	return count.Float64()
}

// sizesOfManyFiles draws the histogram where there are too many files to page through.
func sizesOfManyFiles(p *ui.Page) m.Node {
	if !workbench.IsLarge(p.Result.Comparison) {
		return nil
	}
	return ChartOf(p.App).drawHistogram(p)
}
