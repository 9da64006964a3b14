package paste

import (
	"strconv"

	"splitlens/internal/app"
	"splitlens/internal/explain"
	"splitlens/internal/intake"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
	"splitlens/internal/ui/workbench"
)

// drawBox takes listings, settings, logs and scenario files, and reports what it made of them.
// While it is closed, only the job's sources show.
func drawBox(p *ui.Page) m.Node {
	box, sources := Of(p.App), Sources(p.App)
	asks := intake.LacksListing(p.Scenario)
	if !box.Open && !asks {
		if len(sources) == 0 {
			return nil
		}
		return m.El("section#paste.card.folded", p.Labelled("job.title"),
			drawJob(p, sources, p.Button("job.addMore", Unfold.With(true))))
	}
	text := ui.NewField(Type, box.Text)
	focus := m.When(box.Openings > 0, strconv.Itoa(box.Openings))
	return m.El("section#paste.card.stack", p.Labelled("files.paste"),
		m.El("div#paste-title.line", p.Label(text, "pasteBox.title"), m.If(!asks, p.Closer(Unfold.With(false)))),
		p.Textarea(text, 3, m.Attrs("data-autofocus", focus, "wrap", "off", "placeholder",
			p.Lang.T("pasteBox.placeholder"))),
		m.El("div#paste-actions.actions",
			p.ButtonAs(".primary", "pasteBox.read", Read),
			p.FilePicker("files", "pasteBox.files", m.Attrs("multiple", "multiple")),
			p.FilePicker("folder", "pasteBox.folder", m.Attrs("webkitdirectory", "webkitdirectory"))),
		m.If(len(sources) > 0, drawJob(p, sources, nil)),
		m.El("div#report", m.Attrs("aria-live", "polite"), report(p, len(sources) > 0)))
}

func report(p *ui.Page, hasSources bool) m.Node {
	box, shown := Of(p.App), &outcome{}
	if box.outcome != nil && box.Problem.Key == "" && (hasSources || isExample(p.Scenario)) {
		shown = box.outcome
	}
	changes, read := shown.changes, &shown.report
	var said m.Group
	if box.Problem.Key != "" {
		said = append(said, m.El("p.problem", p.Say(box.Problem)))
	}
	if changes != nil {
		said = append(said, m.El("p#changes", p.Say(changes...),
			m.If(!hasSources, m.Group{m.Text(" "), p.T("job.example")})))
	}
	for _, format := range read.Recognised {
		said = append(said, m.El("p.recognised", p.T("pasteBox.recognised", format)))
	}
	said = append(said, hints(p, read.Notes), unread(p, read), hints(p, intake.Assumptions(p.Scenario)))
	return m.Group{said, m.El("div#overrule.actions", otherReadings(p, box),
		m.If((changes != nil || read.Recognised != nil) && p.CanUndo(),
			p.ButtonAs("#undo-paste", "pasteBox.undo", app.Undo)))}
}

func hints(p *ui.Page, messages []lang.Msg) (all m.Group) {
	for _, message := range messages {
		all = append(all, m.El("p.hint", p.Say(message)))
	}
	return all
}

// otherReadings draws the ways in which the last paste can be read again.
func otherReadings(p *ui.Page, box *State) m.Node {
	last := box.last
	switch {
	case last == nil:
		return nil
	case last.notUTF8() >= 0:
		return p.ButtonAs("#read-gbk.primary", "pasteBox.gbk", ReadAsGBK)
	}
	formats := append([]ui.Option{ui.NewOption("", p.Lang.T("pasteBox.automatic"))},
		p.Options("format.", intake.Formats()...)...)
	hasReplaced := last.failure == nil && box.outcome != nil && box.outcome.changes != nil && !last.base.IsEmpty()
	return m.Group{
		m.If(last.inputs != nil,
			m.El("label#read-as.line", p.T("pasteBox.readAs"), ui.Menu(ReadAs, last.format, formats))),
		m.If(hasReplaced, p.ButtonAs("#add-instead", "pasteBox.addInstead", AddInstead)),
	}
}

func unread(p *ui.Page, report *intake.Report) m.Node {
	if report.UnreadCount == 0 {
		return nil
	}
	g := p.Paged("unread", int64(len(report.Unread)), 5)
	var items m.Group
	for _, line := range ui.OnPage(g, report.Unread) {
		items = append(items, m.El("li", m.Text(m.When(line.Source != "", explain.Legible(line.Source, 30)+" ")),
			p.T("pasteBox.line", line.Number), m.Text(" "), m.El("code", m.Text(explain.Legible(line.Text, 120)))))
	}
	return m.El("div#unread", m.El("p.problem", p.T("pasteBox.unread", report.UnreadCount)), m.El("ul.hint", items),
		p.Pager(g))
}

func openButton(p *ui.Page) m.Node {
	return m.If(workbench.EditsOwnFiles(p.App), p.Button("files.paste", Unfold.With(true)))
}
