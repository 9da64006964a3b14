package quiz

import (
	"splitlens/core"
	"splitlens/internal/app"
	"splitlens/internal/teach/quiz"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui"
	"splitlens/internal/ui/asking"
	m "splitlens/internal/ui/markup"
)

// A page of each list keeps the DOM small for any class.
const cellsPerPage, problemsPerPage, tablesInMenu = 500, 20, 100

// drawMarking is the teacher's page: the pasted codes, and what they come to.
func drawMarking(p *ui.Page, k *marking) m.Node {
	if r := k.review; r != nil {
		return slide(r.draw(p))
	}
	var results m.Node
	if k.table != nil {
		results = m.Group{students(p, k), misconceptions(p, k)}
	}
	codes := m.Attrs("data-autofocus", "1", "placeholder", p.Lang.T("marks.example"))
	roster := m.Attrs("placeholder", p.Lang.T("marks.rosterExample"))
	problems := k.book.Problems
	pages := p.Paged("codeProblems", int64(len(problems)), problemsPerPage)
	listed := m.El("div#code-problems", m.El("ul", asking.Items(p, ui.OnPage(pages, problems))), p.Pager(pages))
	return slide(
		card("marking.card.stack", p.T("marks.title"), backButton(p, Of(p.App)),
			m.El("div#pastes", pasteField(p, TypeCodes, "marks.paste", k.codes, codes),
				pasteField(p, TypeRoster, "marks.roster", k.roster, roster)),
			m.El("p#marked", m.Attrs("role", "status"), status(p, k)), m.If(problems != nil, listed),
			m.El("p#practice.hint", p.T("marks.cheating")),
			m.If(k.book.Codes != nil || k.students != nil, p.StorageNote(recordOf(codesField)))),
		results)
}

func pasteField(p *ui.Page, action app.Action[string], key string, text pastedText, attrs m.Node) m.Node {
	field := ui.NewField(action, text.typed)
	long := m.El("p.hint", p.T("marks.longText", core.Bytes(len(text.long))), m.Text(" "),
		linkButton(p, "marks.dropLong", DropLongText.With(action.Action)))
	return m.El("div", p.Label(field, key), p.Textarea(field, 5, attrs), m.If(text.long != "", long))
}

func status(p *ui.Page, k *marking) m.Node {
	var said []lang.Msg
	switch {
	case k.problem.Key != "" && k.isMarked, k.rosterProblem.Key != "":
		return m.El("span.problem", p.Say(k.problem, k.rosterProblem))
	case k.codes == pastedText{}:
	case !k.isMarked:
		said = append(said, lang.M("marks.working"))
	case k.table == nil && k.book.Problems == nil:
		said = append(said, lang.M("marks.none"))
	default:
		said = append(said, lang.M("marks.count", k.book.PaperCount()))
	}
	if k.students != nil {
		said = append(said, lang.M("marks.onRoster", len(k.students)))
	}
	if tables := len(k.book.Tables); tables > 1 {
		said = append(said, lang.M("marks.severalSets", tables))
	}
	if k.book.Problems != nil {
		said = append(said, lang.M("marks.problems"))
	}
	return m.If(said != nil, m.El("strong", p.Say(said...)))
}

func (r *review) draw(p *ui.Page) m.Node {
	title := p.T("marks.questionOf", r.number, r.student.String())
	if r.student == (quiz.Student{}) {
		title = p.T("sheet.number", r.number)
	}
	head := m.El("div#place.line.wraps", m.El("h2#question-title", focused(title)), p.Button("marks.back", BackToMarks))
	s := screen{attempt: &r.attempt, head: head}
	if answer := r.checked(p.App); answer.Given {
		s.remark = m.El("p.hint", p.T("marks.answered", r.solved.Show(answer)))
	}
	return s.draw(p)
}
