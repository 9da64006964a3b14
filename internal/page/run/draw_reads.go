package run

import (
	"slices"
	"strconv"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/schedule"
	"splitlens/internal/text/units"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
	"splitlens/internal/ui/picture"
	"splitlens/internal/ui/workbench"
)

const readsPerPage = 3

// taskReads draws what one task reads.
func taskReads(p *ui.Page, s *State) m.Node {
	task, chosen := s.Examined(p.App)
	if task.Number == 0 {
		return m.El("section#run-task", m.El("p.soft", p.T("runView.noTasks")))
	}
	run := s.run(task.Side)
	number := ui.NewField(TypeTask, strconv.Itoa(task.Number))
	picker := m.El("div.line", sideMenu(p, s, task.Side, PickSide, "runView.taskSide"),
		p.Input(number, p.Labelled("runView.taskNumber"), m.Attrs("inputmode", "numeric")))
	head := m.El("div.line.wraps", m.El("h2", p.T("runView.fold.reads")), picker)
	list, pager := blocksRead(p, run, task)
	hint := m.El("p.hint.on-screen", m.If(!chosen, p.T("runView.pointHint")))
	foot := m.El("div#run-task-foot.line.wraps", hint, pager)
	return m.El("section#run-task"+workbench.SideClass(task.Side), p.Labelled("runView.fold.reads"),
		m.If(!p.Present, m.Group{head, p.Problem(number)}),
		m.El("p#run-says", p.Say(run.Describe(task.Number))), list, m.If(!p.Present, foot))
}

// blocksRead draws a task's bytes in their files, and lists a page of its blocks with their replicas.
func blocksRead(p *ui.Page, run *schedule.Run, task Task) (list, pager m.Node) {
	input := run.Input(task.Number)
	paging := p.Paged("reads"+task.id(), int64(len(input.Reads)), readsPerPage)
	var files []*core.File
	var rows m.Group
	for _, read := range ui.OnPage(paging, input.Reads) {
		if !slices.Contains(files, read.File) {
			files = append(files, read.File)
		}
		rows = append(rows, m.El("li",
			m.El("span", placeOf(p, read, input.Files > 1), m.El("span.soft", m.Text(" · "+units.Size(read.Length)))),
			m.If(!run.InObjectStore(), replicas(p, read.Hosts(), sourceOf(run, read, input.Node))),
			routeOf(p, run.IsRemote(read, input.Node))))
	}
	d := picture.TaskBytes{Run: run, Input: input, Files: files, Width: p.Width()}.Draw()
	bytes := m.El("div", m.Attrs("aria-hidden", "true"), ui.SVG("", p.Width(), d.Height, d.Shapes)) // the list tells it
	return m.El("div.reads", ui.Whole(), bytes, m.El("ul", rows)), p.Pager(paging)
}

func placeOf(p *ui.Page, read schedule.Read, amongFiles bool) m.Node {
	name := m.Text(explain.Legible(explain.FileName(read.File.Path), 14))
	switch {
	case read.Block < 0 || amongFiles && len(read.File.Blocks) == 1:
		return name
	case amongFiles:
		return m.Group{name, m.Text(" "), p.T("runView.block", read.Block+1)}
	}
	return p.T("runView.block", read.Block+1)
}

// sourceOf names the node whose replica a task on that node reads.
func sourceOf(run *schedule.Run, read schedule.Read, node int) string {
	if source, ok := run.Source(read, node); ok {
		return run.Cluster.Members[source].Name
	}
	return ""
}

func routeOf(p *ui.Page, remote bool) m.Node {
	if remote {
		return m.El("span.route.remote", p.T("run.phase.fetching"))
	}
	return m.El("span.route", p.T("runView.local"))
}

// replicas names a block's hosts, and marks the one that is read from. Where not all may fit, that one comes first.
func replicas(p *ui.Page, hosts []string, source string) m.Node {
	const surelyFit, mostNamed, shortName = 3, 5, 4
	isLong := func(host string) bool { return len(host) > shortName }
	isCrowded := len(hosts) > surelyFit || slices.ContainsFunc(hosts, isLong)
	var names m.Group
	for _, host := range hosts {
		switch name := m.Text(explain.Legible(host, 24)); {
		case host != source:
			names = append(names, m.El("span", name))
		case isCrowded:
			names = slices.Insert(names, 0, m.El("mark", name))
		default:
			names = append(names, m.El("mark", name))
		}
	}
	return m.El("span.replicas", m.El("span.unseen", p.T("runView.replicas")),
		names[:min(len(names), mostNamed)], m.If(len(names) > mostNamed, m.Text("…")))
}
