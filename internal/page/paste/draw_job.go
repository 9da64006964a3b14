package paste

import (
	"strconv"

	"splitlens/internal/explain"
	"splitlens/internal/intake"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
)

// drawJob draws the sources, each of which can be taken out.
func drawJob(p *ui.Page, sources []*intake.Source, more m.Node) m.Node {
	g := p.Paged("sources", int64(len(sources)), 12)
	var items m.Group
	for i, source := range ui.OnPage(g, sources) {
		at := int(g.First()) + i
		items = append(items, m.El("li#source-"+strconv.Itoa(at), m.Attrs("title", p.Lang.Plain(source.Contents())),
			m.El("span", p.Say(source.Label()),
				m.If(source.Name() != "", m.El("span.soft", m.Text(" · "+explain.Legible(source.Name(), 24))))),
			m.El("button.close", ui.Does(Remove.With(at)), ui.Once(), p.Labelled("job.remove", source.Label()),
				m.Text("×"))))
	}
	return m.El("div#job", m.El("h2", p.T("job.title")), m.El("ul#sources", items), p.Pager(g),
		m.El("div#job-actions.actions", more, p.ButtonAs("#new-job", "job.start", NewJob)))
}
