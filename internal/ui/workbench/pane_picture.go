package workbench

import (
	"strconv"

	"splitlens/internal/app"
	"splitlens/internal/explain"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
	"splitlens/internal/ui/picture"
)

// PictureOf returns the picture of a comparison's first files, with no handles. The caller sets its width.
func PictureOf(c *explain.Comparison, l lang.Lang) *picture.Picture {
	return new(FirstRows(c, l, RowsPerPage))
}

// FirstRows is [PictureOf] for that many files or tasks.
func FirstRows(c *explain.Comparison, l lang.Lang, rows int) picture.Picture {
	pic := picture.Picture{Comparison: c, Lang: l, Home: app.Home(c.Job.Scenario()), Tasks: rows}
	for row := range min(rows, len(c.Rows)) {
		pic.Shown = append(pic.Shown, row)
	}
	return pic
}

// Picture returns the picture of the files on show. In a view that explores, their ends can be dragged, and so can
// the pins of the ruler if that is chosen. Another view may set Resizable and Ruler itself.
func Picture(p *ui.Page) *picture.Picture {
	pic := &picture.Picture{
		Comparison: p.Result.Comparison, Lang: p.Lang, Width: p.Width(), Home: app.Home(p.Result.Job.Scenario()),
		Shown: RowsOnShow(p.App), Tasks: int(tasksPerPage(p)), Live: true, Hidden: p.Hidden(), Short: p.Present,
	}
	pic.Resizable = IsExploring(p.App) || openView(p.App).Explores && p.ShowsOwn() && p.Present && !pic.Hidden
	if BrowserOf(p.App).Ruler && offersRuler(p.App) {
		pic.Ruler = new(picture.Ruler)
	}
	for i, side := range pic.Sides {
		pic.FirstTask[i], pic.TaskOrder[i] = taskPaging(p, i).First(), BrowserOf(p.App).order.tasks[i]
		for _, k := range side.Planner.Knobs {
			if pic.Ruler != nil && pic.Resizable {
				pic.Ruler.Movable = append(pic.Ruler.Movable, k.ID)
			}
		}
	}
	ShownHandles.Attach(p.App, pic, "")
	pic.Probe = pic.Find(p.Probe)
	pic.Sketch = pic.Dragging || p.IsDragging() && isCrowded(pic.Sides[0]) && isCrowded(pic.Sides[1])
	return pic
}

// offersRuler reports whether the ruler may take the formula's place. Under a question it could give the answer away.
func offersRuler(a *app.App) bool { return openView(a).Explores && a.ShowsOwn() && a.Question() == nil }

// taskCount is 0 for a side that throws or refuses.
func taskCount(side explain.Side) int64 {
	if !side.Works() {
		return 0
	}
	return side.Plan.TaskCount()
}

// isCrowded reports whether a side has more cuts than the eye can follow. Gliding those would only slow every frame.
func isCrowded(side explain.Side) bool { return taskCount(side) > 60 }

// tasksPerPage is fewer on a slide, unless all tasks then fit on one page.
func tasksPerPage(p *ui.Page) int64 {
	for _, side := range p.Result.Sides {
		if side.Planner.Packs && taskCount(side) > RowsPerPage {
			return PageSize(p.App)
		}
	}
	return RowsPerPage
}

// taskPaging pages the tasks of a side that packs.
func taskPaging(p *ui.Page, side int) ui.Paging {
	count := taskCount(p.Result.Sides[side])
	if order := BrowserOf(p.App).order.tasks[side]; order != nil {
		count = int64(len(order))
	}
	return p.Paged(TaskList(side), count, tasksPerPage(p))
}

// Drawings is one side of a picture, with an SVG element for each file or task.
func Drawings(p *ui.Page, pic *picture.Picture, side int) m.Node {
	return pane{Page: p, pic: pic, side: side}.drawings()
}

func (p pane) drawings() m.Node {
	pic, side := p.pic, p.pic.Sides[p.side]
	var rows m.Group
	for i, d := range pic.Side(p.side) {
		id := "strip" + strconv.Itoa(p.side) + "-" + d.Key
		row := ui.SVG(id, pic.Width, d.Height, d.Shapes)
		switch {
		case d.Key == picture.MoreUnreadKey && pic.OpenTask != nil:
			_, unread := side.Unread(0, 0)
			more := p.T("picture.moreSkipped", unread-picture.MostUnread)
			row = m.El("button.link", ui.Does(app.OpenPanel.With(ui.TablePanel)), more)
		case d.Button != nil:
			row = m.El("button.strip", d.Button, row)
		}
		if p.paired { // on a phone the picture then has no box of its own, so its first row is measured
			row = m.El("div#"+id+"-row.row"+m.When(i < len(pic.Shown), ".of-file"),
				m.Attrs("data-planner", p.Lang.Say(side.Planner.Short)), m.If(i == 0, ui.Measured()), row)
		}
		rows = append(rows, row)
	}
	// Nothing glides in a drag anyway, and each change of this class has the browser restyle every shape.
	crowded := m.When(!pic.Dragging && isCrowded(side), ".crowded")
	return m.El("div.picture"+m.When(pic.Dragging, ".dragging")+crowded,
		m.If(!p.paired, ui.Measured()), rows,
		m.If(rows == nil, m.El("p.hint", p.T("picture.nothing"))),
		m.If(side.Planner.Packs && !pic.Hidden, p.Pager(taskPaging(p.Page, p.side))))
}

// readout is the line under the picture: what is probed, or else the legend.
func (p pane) readout() m.Node {
	switch probe := p.pic.Probe; {
	case probe.ID != "" && probe.Side == p.side && probe.Unnamed > 0:
		more := p.T("table.moreParts", probe.Unnamed)
		if p.pic.OpenTask != nil {
			more = m.El("button.link", p.pic.OpenTask(p.side, probe.Task), more)
		}
		// The whole pane names the probe, so that the pointer can travel to the button.
		return m.Group{m.Attrs("data-probe", probe.ID), m.El("p.readout.probing", p.Say(probe.Says), m.Text(" "), more)}
	case probe.ID != "" && probe.Side == p.side:
		return m.El("p.readout.probing", p.Say(probe.Says))
	case probe.Opposite.Key != "":
		return m.El("p.readout.probing.opposite", p.Say(probe.Opposite))
	}
	return m.El("p.readout", p.Say(legend(p.pic, p.side)))
}

func legend(pic *picture.Picture, i int) lang.Msg {
	side := pic.Sides[i]
	if !side.Planner.Packs || pic.Hidden {
		return lang.M("picture.legend")
	}
	switch bin := side.Planner.Packing.Bin(side.Plan); {
	case bin.Overhead > 0:
		return lang.M("picture.legendOverhead", pic.Size(bin.Capacity))
	case bin.Capacity > 0:
		return lang.M("picture.legendBins", pic.Size(bin.Capacity))
	}
	return lang.Msg{}
}
