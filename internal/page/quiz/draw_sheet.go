package quiz

import (
	"splitlens/internal/app"
	"splitlens/internal/ui"
	"splitlens/internal/ui/asking"
	m "splitlens/internal/ui/markup"
)

// printedWidth is that of a picture on a sheet. It is fixed, since a browser measures the screen and not the paper.
const printedWidth = 480

// sheet is a worksheet or its answer key, laid out for paper.
func sheet(p *ui.Page, s *State) m.Node {
	const perPage = 30 // keeps the page small for the longest homework
	isKey := s.sheet == AnswerSheet
	pages := p.Paged("sheet", int64(len(s.attempts)), perPage)
	var items m.Group
	for i, t := range ui.OnPage(pages, s.attempts) {
		if at := int(pages.First()) + i; isKey {
			items = append(items, m.El("li.stack", inBrief(p, s, at), solutionOf(p, t.asSet, printedWidth)))
		} else {
			number := m.El("h3", p.T("sheet.number", s.numberOf(at)))
			items = append(items, m.El("li.stack", number, asking.OnPaper(p, t.asSet, printedWidth)))
		}
	}
	var student m.Node
	switch {
	case s.Homework.NeedsName() && s.Student.Name != "":
		student = m.El("p", m.El("bdi", m.Text(s.Student.String())))
	case s.Homework.NeedsName():
		student = m.El("p.hint", p.T("sheet.commonNumbers"))
	case !isKey:
		blank := m.El("span.blank")
		student = m.El("p.blanks.actions", p.T("paper.name"), blank, p.T("paper.number"), blank)
	}
	title := m.Group{m.Text("SplitLens · "), m.If(isKey, p.T("sheet.key")), m.If(!isKey, p.T("sheet.worksheet"))}
	printing := p.ButtonAs(".primary", "sheet.print", app.PrintPage)
	return slide(m.El("div#sheet-actions.actions", printing, backButton(p, s), p.Pager(pages)),
		card("sheet.card.stack", title, nil, m.El("p.soft", p.Say(s.Homework.Name())), student, m.El("ol", items)))
}

// backButton leaves a teacher's sheet, for the homework's form or its questions.
func backButton(p *ui.Page, s *State) m.Node {
	if s.role == teacher {
		return p.Button("compose.back", ShowSheet.With(ComposeSheet))
	}
	return p.Button("paper.back", ShowSheet.With(""))
}
