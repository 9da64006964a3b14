package asking

import (
	"strings"

	"splitlens/internal/app/link"
	"splitlens/internal/model"
	"splitlens/internal/teach/question"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
)

// InColour gives its content a planner's colour, as the variables --side, --wash and --tint.
func InColour(d model.Planner, selector string, content ...m.Node) m.Node {
	return m.El("div", m.Attrs("class", model.PairClass([2]string{d.Name, d.Name})),
		m.El(selector+".side0", content...))
}

// Working draws one side's solution: its count, the lines as a student writes them, and the picture.
// The width is the picture's; 0 has the browser measure it.
func Working(p *ui.Page, q *question.Posed, w question.Working, width float64) m.Node {
	title := m.El("h3", m.El("b", p.Say(w.Total)), m.Text(" "), m.If(q.Kind != question.Blocks, p.Say(w.Planner.Title)))
	var cuts m.Node
	if w.Cuts != nil {
		cuts = Picture(p, q.Units, w.Cuts, 0, width)
	}
	return InColour(w.Planner, "div.solution.stack", title, workingLines(p, w), cuts)
}

func workingLines(p *ui.Page, w question.Working) m.Node {
	const perPage, perSlide = 60, 16
	pages := paged(p, "working-"+w.Planner.Name, len(w.Lines), perPage, perSlide)
	var lines m.Group
	for _, line := range ui.OnPage(pages, w.Lines) {
		result := m.If(line.Result != "", m.El("b", m.Text("→ "+line.Result)))
		text := m.Text(p.Lang.Plain(line.Text))
		switch {
		case line.OfRow:
			label := m.El("i", m.Text(p.Lang.Plain(line.Label)))
			space := m.Text(" ") // for an exported picture, which has no grid
			lines = append(lines, m.El("li", label, space, m.El("span", text), space, result))
		case line.IsNote:
			lines = append(lines, m.El("li", m.El("p", p.Say(line.Text))))
		default:
			lines = append(lines, m.El("li", m.El("span.equation", text), result))
		}
	}
	return m.Group{m.El("ol.steps", lines), p.Pager(pages)}
}

// CopyWorking is the button that copies the whole solution.
func CopyWorking(p *ui.Page, q *question.Solved) m.Node {
	var parts []string
	for _, w := range q.Workings {
		parts = append(parts, m.When(len(q.Workings) > 1, p.Lang.Plain(w.Planner.Title)+"\n")+w.Text(p.Lang))
	}
	text := strings.Join(append(parts, plain(p.Lang, q.KeyIn(p.Lang)...)...), "\n") + "\n"
	return m.If(q.Workings != nil, p.Copier("working", "question.copyWorking", text))
}

// Mistake draws a misconception's cuts above Hadoop's, on one scale. The width is that of [Working].
func Mistake(p *ui.Page, q *question.Posed, mistake question.Mistake, width float64) m.Node {
	scale := max(largestRow(mistake.Cuts), largestRow(mistake.Truly))
	believed := p.T("question.believed", mistake.Name(), q.Amount(mistake.Side, mistake.Value))
	truly := p.T("question.inFact", q.Amount(mistake.Side, mistake.TrueValue))
	return InColour(q.Sides[mistake.Side], "div.mistake.stack",
		m.El("figure.believed", m.El("figcaption", believed), Picture(p, q.Units, mistake.Cuts, scale, width)),
		m.El("figure", m.El("figcaption", truly), Picture(p, q.Units, mistake.Truly, scale, width)))
}

// LessonLink leads to the lesson that corrects a mistake. It opens a new tab, so that the question stays as it is.
func LessonLink(p *ui.Page, mistake question.Mistake) m.Node {
	pairs := []link.Pair{{Name: "view", Value: ui.LessonsView}, {Name: "lesson", Value: mistake.Lesson}}
	if p.Class != "" { // a saved page opens on its own class, which may lack the lesson
		pairs = append(pairs, link.Pair{Name: "class", Value: "none"})
	}
	address := m.Attrs("href", p.URL(p.WithLanguage(pairs)), "target", "_blank", "rel", "noopener")
	return m.El("a.lesson-link", address, p.T("question.seeLesson"))
}
