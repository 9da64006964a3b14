package share

import (
	"strings"

	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
)

func drawExport(p *ui.Page) m.Node {
	holds, copyKey := "export.", "export.copy"
	if p.Hidden() {
		holds = "export.question."
	}
	if p.Copied == copyButton {
		copyKey = "page.copied"
	}
	copier := m.El("button#copy-picture", ui.Does(CopyPicture), m.Attrs("aria-live", "polite"), p.T(copyKey))
	rows := m.Group{m.El("li", copier, m.El("span", p.T("export.copied")))}
	for _, format := range Formats {
		button := m.El("button", ui.Does(Export.With(format)), m.Text(strings.ToUpper(string(format))))
		rows = append(rows, m.El("li", button, m.El("span", p.T(holds+string(format)))))
	}
	prove := m.El("button#export-java", ui.Does(Export.With(Java)), m.Text("Java"))
	rows = append(rows, m.If(!p.Hidden(), m.El("li", prove, m.El("span", p.T("export.java")))))
	return m.Group{m.If(p.Hidden(), m.El("p", p.T("export.hidden"))), m.El("ul.exports", rows)}
}

// offerScenarioFile says that a link cannot hold the files, and offers to save them.
func offerScenarioFile(p *ui.Page) m.Node {
	if p.FitsLink() {
		return nil
	}
	save := p.ButtonAs(".link", "share.saveFile", Export.With(JSON))
	return m.El("p#unlinked.hint.on-screen", p.T("verdict.tooLarge"), m.Text(" "), save)
}
