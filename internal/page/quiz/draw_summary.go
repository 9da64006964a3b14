package quiz

import (
	"splitlens/internal/explain"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui"
	"splitlens/internal/ui/asking"
	m "splitlens/internal/ui/markup"
)

// summary is the end of the paper: the score or the answers, the code to hand in, and each mistake.
func summary(p *ui.Page, s *State) m.Node {
	head := func(selector string, title m.Node, content ...m.Node) m.Node {
		return card(selector, focused(title), tracker(p, s), content...)
	}
	left := p.T("paper.left", s.count(s.isOpen))
	afterwards := buttonRow(
		m.If(s.role == practice, p.Button("paper.anotherSet", AnotherSet)), p.Button("paper.nextStudent", StartAfresh))
	var top, rest m.Node // a slide has no room for the rest, and its marks lead to the solutions
	switch first := s.nextOpen(0); {
	case s.neverMarks():
		title := p.T("paper.lookOver")
		if s.handedIn {
			title = p.T("paper.handedIn")
		} else if first >= 0 {
			title = left
		}
		top = head("look-over.card.stack", title, m.If(!p.Present, givenAnswers(p, s)))
		rest = m.If(s.handedIn, afterwards)
	case first >= 0:
		goOn := m.El("button.primary", ui.Does(GoTo.With(first)), ui.Once(), p.T("paper.goTo", s.numberOf(first)))
		return head("unfinished.card.stack.narrow", left, m.El("p", p.T("paper.leftCount")),
			buttonRow(goOn, onceButton(p, "", "paper.finish", Finish)))
	default:
		score := m.El("b", p.T("paper.score", s.Score(), s.count(s.isScored)))
		top = head("score.card.stack", m.Group{score, m.Text(" "), p.T("paper.firstTry")})
		rest = m.Group{mistakes(p, s), afterwards}
	}
	return m.El("div#quiz-summary.stack.narrow", top, m.If(!p.Present, m.Group{handIn(p, s), rest}))
}

// givenAnswers lists the answers without marks. They can be changed until they are handed in.
func givenAnswers(p *ui.Page, s *State) m.Node {
	var items m.Group
	for i := range s.attempts {
		number := m.El("b", m.Text(ui.Decimal(s.numberOf(i))))
		change := m.If(!s.handedIn, linkButton(p, "paper.change", GoTo.With(i)))
		items = append(items, m.If(s.isScored(i), m.El("li", number, p.Say(s.answerInWords(i)), change)))
	}
	return m.El("ol#given-answers", items)
}

func handIn(p *ui.Page, s *State) m.Node {
	code, err := s.Code()
	who := studentFields(p, s, !s.Homework.NeedsName())
	var body m.Group
	switch {
	case s.neverMarks() && !s.handedIn:
		finish := onceButton(p, "#finish.primary", "paper.handInNow", Finish)
		body = m.Group{who, buttonRow(finish, m.El("span.hint", p.T("paper.handInLocks")))}
	case err != nil:
		class := ".problem"
		if s.typedStudent.Name == "" {
			class = ".hint"
		}
		body = m.Group{who, m.El("p"+class, p.Say(explain.Problem(err)))}
	default:
		body = m.Group{
			m.If(!s.neverMarks(), who),
			m.If(s.neverMarks() || s.Homework.NeedsName(), m.El("p", p.T("paper.codeOf", s.Student.String()))),
			m.El("output#code", m.Text(code)),
			buttonRow(p.Copier("code", "paper.copyCode", code), m.El("span.hint", p.T("paper.sendCode"))),
		}
	}
	return card("hand-in.card.stack", p.T("paper.handIn"), nil, body, m.El("p#practice.hint", p.T("paper.cheating")))
}

// inBrief is a question's title and givens, for a list that stands without the questions.
func inBrief(p *ui.Page, s *State, index int) m.Node {
	q := s.attempts[index].asSet
	title := q.Prompt
	if q.In(p.Lang).Ask != "" {
		title = q.Title(p.Lang)
	}
	return m.Group{m.El("h3", p.T("paper.numbered", s.numberOf(index), title)), asking.GivensInBrief(p, q.Givens)}
}

func mistakes(p *ui.Page, s *State) m.Node {
	var items m.Group
	for i, t := range s.attempts {
		if s.isScored(i) && !s.isRight(i) {
			items = append(items, m.El("li.stack", inBrief(p, s, i),
				m.El("p", p.Feedback(false, []lang.Msg{s.answerInWords(i)}), p.Say(t.asSet.KeyIn(p.Lang)...)),
				hint(p, t.mistakes[s.Answers.At(i)]), m.El("p", linkButton(p, "paper.review", GoTo.With(i)))))
		}
	}
	return m.If(items != nil, card("mistakes.card", p.T("paper.mistakes"), nil, m.El("ol", items)))
}
