package asking

import (
	"splitlens/internal/teach/question"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
	"splitlens/internal/ui/workbench"
)

// Statement draws a question as a student gets it: the teacher's words, the givens with the files to scale,
// and what is marked. The width is that of the files' picture; 0 has the browser measure it.
func Statement(p *ui.Page, q *question.Solved, width float64) m.Node {
	words, prompt, rows := q.In(p.Lang).Ask, q.Prompt, len(q.Files.Rows)
	if q.Kind == question.Count && len(q.Controls) > 0 {
		prompt = lang.M("question.asTheyStand", prompt)
	}
	hasBars := rows > 0 && !q.Givens.HasText
	// Where the bars say all of the files, only a screen reader gets their list.
	barsSayAll := hasBars && q.Givens.IsPlain && rows <= mostRows && rows == len(q.Givens.Files)
	return m.Group{
		m.If(words != "", m.El("p.prompt.asked", m.El("bdi", m.Text(words)))),
		Givens(p, q.Givens, m.When(barsSayAll, ".unseen")), m.If(hasBars, Picture(p, q.Units, q.Files, 0, width)),
		m.If(prompt.Key != "", m.El("p.prompt", p.Say(prompt))),
	}
}

// AnswerFields labels the inputs of the typed answers: by their planners if there are two, and with a size's unit.
func AnswerFields(p *ui.Page, q *question.Posed, input func(field int) m.Node) (nodes m.Group) {
	for i := range q.Fields() {
		class, name := "", p.T("question.yourAnswer")
		if q.Fields() == 2 {
			class, name = workbench.SideClass(i), m.El("b", p.Say(q.Sides[i].Title))
		}
		nodes = append(nodes, m.El("label.line"+class, name, input(i), m.If(q.IsSize(), p.Say(q.Unit()))))
	}
	return nodes
}

// Choices draws the options of a multiple-choice question. The tag and the attributes are those of each option.
func Choices(p *ui.Page, q *question.Posed, tag string, attrs func(choice int64) m.Node) m.Node {
	if q.Kind != question.Choice {
		return nil
	}
	var items m.Group
	for i, text := range q.In(p.Lang).Choices {
		choice := int64(i + 1)
		option := m.El(tag, attrs(choice), m.El("b", m.Text(question.Letter(choice))), m.El("bdi", m.Text(text)))
		items = append(items, m.El("li", option))
	}
	return m.El("ul.options", items)
}

// OnPaper draws a question with blanks in place of its controls, for a worksheet or a preview.
func OnPaper(p *ui.Page, q *question.Solved, width float64) m.Node {
	var offered []lang.Msg
	for _, id := range Controls(q.Question) {
		offered = append(offered, ControlName(id))
	}
	blank := m.El("span.blank")
	blanks := AnswerFields(p, q.Posed, func(int) m.Node { return blank })
	if blanks == nil {
		blanks = m.Group{m.El("span.line", p.T("question.yourAnswer"), blank)}
	}
	return m.Group{
		Statement(p, q, width),
		m.If(offered != nil, m.El("p", p.T("question.mayChange", offered))),
		Choices(p, q.Posed, "span", func(int64) m.Node { return nil }),
		m.El("div.actions.blanks", blanks),
	}
}

// RightAnswer draws the right answer to a question.
func RightAnswer(p *ui.Page, q *question.Solved) m.Node {
	lines := q.KeyIn(p.Lang)
	headsWorking := q.Kind == question.Count || q.Kind == question.Blocks || q.Kind == question.Lines
	return m.If(lines != nil, m.El("ul.right-answer"+m.When(headsWorking, ".heads-working"), Items(p, lines)))
}
