package tuning

import (
	"strconv"
	"strings"

	"splitlens/internal/explain"
	"splitlens/internal/text/units"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
)

// mostCells is as many as a strip can show apart. A larger count is drawn as that many.
const mostCells = 120

// grouping draws the same input once for each stage of an engine's grouping, divided as that stage would have it.
func grouping(p *ui.Page) m.Node {
	engine, _ := explain.EngineOf(p.Result.Job.Scenario())
	stages := engine.Stages()
	if stages == nil {
		return nil
	}
	var rows m.Group
	for _, stage := range stages {
		count := m.El("b", m.Text(units.Count(stage.Count)))
		rows = append(rows, m.El("li"+m.When(stage.Overruled, ".overruled"),
			m.El("p", count, m.Text(" "), p.Say(stage.Label), m.If(stage.Overruled, p.T("grouping.overruled"))),
			cells(min(stage.Count, mostCells)), m.El("p.hint", p.Say(stage.Detail))))
	}
	return m.El("ol#grouping", p.Labelled("grouping.title"), rows)
}

// cells draws a strip that is divided into that many equal parts.
func cells(count int64) m.Node {
	var cuts strings.Builder
	for i := int64(1); i < count; i++ {
		cuts.WriteString("M" + strconv.FormatInt(i, 10) + " 0v1")
	}
	box := m.Attrs("viewBox", "0 0 "+ui.Decimal(count)+" 1", "preserveAspectRatio", "none")
	return m.El("svg", box, m.Attrs("aria-hidden", "true"), m.El("path", m.Attrs("d", cuts.String())))
}
