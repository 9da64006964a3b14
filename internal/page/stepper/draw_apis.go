package stepper

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"splitlens/internal/explain"
	"splitlens/internal/explain/steps"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
	"splitlens/internal/ui/picture"
	"splitlens/internal/ui/workbench"
)

const (
	fileHeight = 88 // unless a slide has more room
	mostFiles  = 4
)

// apis draws a pane for each API and, if the details are unfolded, the one listing of both beside them.
func apis(p *ui.Page, step *steps.Step) m.Node {
	var lines m.Group
	var running [2]m.Group // for a screen too narrow to have the listing beside the panes
	for _, line := range steps.Listing() {
		class, cursors, tag := "", m.Group(nil), m.Node(nil)
		if line.Only >= 0 {
			class, tag = workbench.SideClass(line.Only), m.El("small", p.Say(p.Result.Sides[line.Only].Planner.Short))
		}
		for i := range step.Sides {
			if step.Runs(i, line) {
				class += ".runs" + strconv.Itoa(i) + m.When(step.Sides[i].HasThrown, ".thrown")
				label := p.Labelled("steps.runs", p.Result.Sides[i].Planner.Title)
				cursors = append(cursors, m.El("i"+workbench.SideClass(i), m.Attrs("role", "img"), label))
				running[i] = append(running[i], m.El("div", m.Text(strings.TrimSpace(line.Code))))
			}
		}
		current := m.Attrs("aria-current", m.When(cursors != nil, "step"))
		lines = append(lines, m.El("li"+class, current, cursors, m.El("span", m.Text(line.Code)), tag))
	}
	return m.El("div#apis",
		m.El("div#api-panes", apiPane(p, 0, &step.Sides[0], running[0]), apiPane(p, 1, &step.Sides[1], running[1])),
		m.If(Of(p.App).Details, m.El("ol#listing.card", p.Labelled("steps.listing"), lines)))
}

func apiPane(p *ui.Page, i int, side *steps.Side, running m.Node) m.Node {
	var variables m.Group
	for _, v := range side.Vars {
		value := m.El("dd", p.T("steps.value", v.Value))
		variables = append(variables, m.El("div"+m.When(v.Changed, ".changed"), m.El("dt", m.Text(v.Name)), value))
	}
	isDetailed := Of(p.App).Details
	return pane(p, i, side.Count,
		m.If(isDetailed, m.El("div.running", running)),
		m.El("p.saying"+m.When(side.Row == steps.NoRow, ".soft"), p.Say(side.Say)),
		files(p, i, side),
		m.If(isDetailed, m.El("dl.values", variables)))
}

// files draws the file that the side is at, cut as far as the step has come. While the details are folded, there is
// room for the files around it too.
func files(p *ui.Page, i int, side *steps.Side) m.Node {
	outcome := p.Result.Sides[i]
	if !outcome.Works() || outcome.Plan.Len() == 0 {
		return nil
	}
	index := min(side.Index, outcome.Plan.Len()-1)
	row := index
	if p.Result.Rows[row].Index[i] != int32(index) {
		row = slices.IndexFunc(p.Result.Rows, func(r explain.Row) bool { return r.Index[i] == int32(index) })
	}
	count := min(len(p.Result.Rows), mostFiles)
	if Of(p.App).Details {
		count = 1
	}
	pic := workbench.PictureOf(p.Result.Comparison, p.Lang)
	pic.Width, pic.Height = p.Width(), max(p.Room.Height*picture.FontSize-2, float64(fileHeight*count))
	pic.Shown, pic.Alone, pic.Short = nil, true, p.Present
	for first := min(row/count*count, len(p.Result.Rows)-count); len(pic.Shown) < count; {
		pic.Shown = append(pic.Shown, first+len(pic.Shown))
	}
	pic.Grown = func(_, row int) int64 {
		switch listed := int(p.Result.Rows[row].Index[i]); {
		case listed < side.Index:
			return math.MaxInt64
		case listed > side.Index:
			return 0
		}
		return side.Pieces
	}
	// The scale has room for both sides' 1.1 lines from the start, so that it stays when they appear.
	withLines := *pic
	withLines.Limits = [2]bool{true, true}
	pic.HeldScale = withLines.Scale()
	if side.HasSplitSize() {
		pic.Probe.File = outcome.Plan.File(index)
	}
	return workbench.Drawings(p, pic, i)
}
