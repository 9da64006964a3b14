package quiz

import (
	"splitlens/internal/explain"
	"splitlens/internal/teach/question"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui"
	"splitlens/internal/ui/asking"
	m "splitlens/internal/ui/markup"
	"splitlens/internal/ui/workbench"
)

// A screen is one question, and what the paper, the exercise or the marks put around it.
type screen struct {
	*attempt
	head, remark, foot m.Node // above the question, under its marks, and at its end

	submit      string // the key of the button that sends the answer; empty if none is taken
	focus       string // changes whenever the field is to get the focus; empty if it never is
	hidesMarks  bool
	hasControls bool
}

// draw draws the question and, beside it, the student's misconception or the solution.
func (s screen) draw(p *ui.Page) m.Node {
	if s.solved == nil {
		return m.El("div#asked")
	}
	var mistakes []question.Mistake
	if !s.hidesMarks && s.skipped == [2]bool{} {
		mistakes = s.mistakes[s.checked(p.App)]
	}
	layout, answers := ".beside", s.answerCard(p, mistakes)
	if answers == nil {
		layout = ".narrow"
	}
	refusal := m.If(s.refusal != nil, m.El("p", p.Feedback(false, []lang.Msg{explain.Problem(s.refusal)})))
	marks := s.marks(p)
	feedback := m.El("div#feedback.stack", m.Attrs("aria-live", "polite"),
		refusal, m.If(marks != nil && !s.hidesMarks, m.El("p", marks)), hint(p, mistakes), s.remark)
	return m.El("div#asked.asking"+layout,
		m.El("section#question.card.stack.posed", p.Labelled("question.title"),
			s.head, m.El("div#statement.stack.posed", asking.Statement(p, s.solved, 0)), s.form(p), feedback, s.foot),
		answers)
}

// form holds the controls and the fields, so that Enter in any of them sends the answer.
func (s screen) form(p *ui.Page) m.Node {
	var controls, fields m.Node
	if ids := asking.Controls(*s.question); s.hasControls && len(ids) > 0 {
		// Enter presses a form's first button, which would otherwise be one of the controls'.
		first := m.El("button.unseen", m.Attrs("tabindex", "-1", "aria-hidden", "true"), p.T("question.check"))
		controls = m.Group{first, workbench.ChosenControls(p, ids)}
	}
	if s.submit != "" && !s.solved.Kind.NeedsWords() {
		fields = s.fields(p, s.focus, s.submit)
	}
	choices := asking.Choices(p, s.solved.Posed, "button", func(choice int64) m.Node {
		pressed := m.Attrs("aria-pressed", m.When(choice == s.chosen, "true"))
		return m.Group{ui.DoesIf(s.submit != "", Choose.With(choice)), pressed}
	})
	return m.Group{choices, m.El("form#guess.stack", ui.Does(Check), controls, fields)}
}

// fields draws the inputs of the answer, and the button with that key.
func (t *attempt) fields(p *ui.Page, focus, submit string) m.Node {
	var problems m.Group
	fields := asking.AnswerFields(p, t.solved.Posed, func(i int) m.Node {
		f := ui.NewField(TypeAnswer(i), t.typed[i])
		problems = append(problems, p.Problem(f))
		return p.Input(f, m.Attrs("inputmode", "decimal", "enterkeyhint", "done", "placeholder", "?",
			"data-autofocus", m.When(i == 0, focus)))
	})
	return m.El("div#fields.answering", m.El("div.actions", fields, m.El("button.primary", p.T(submit))), problems)
}

// marks says whether the answer that was last checked, or each side of it, is right.
func (t *attempt) marks(p *ui.Page) (nodes m.Group) {
	for side, mark := range t.solved.Mark(t.checked(p.App)) {
		if !t.skipped[side] {
			nodes = append(nodes, p.Feedback(mark.Right, []lang.Msg{mark.Say}))
		}
	}
	return nodes
}

// nextSteps is the buttons under a question: the solution if it may be shown, the controls' reset, and a way onward.
func (t *attempt) nextSteps(p *ui.Page, mayReveal bool, onward m.Node) m.Node {
	return m.El("div#turns.actions.answering",
		m.If(mayReveal && !t.revealed, p.Button("question.showSolution", Reveal)),
		m.If(t.changed != nil, linkButton(p, "question.reset", Reset)), onward)
}

// hint says what a student may have done, what holds, and where to learn it.
func hint(p *ui.Page, mistakes []question.Mistake) m.Node {
	if mistakes == nil {
		return nil
	}
	likeliest := mistakes[0]
	return m.El("p", p.Say(likeliest.Guess(), likeliest.Truth()), m.Text(" "),
		m.If(!p.Present, asking.LessonLink(p, likeliest)))
}

// answerCard draws the likeliest misconception, and the solution once that is revealed. A slide has room for one.
func (s screen) answerCard(p *ui.Page, mistakes []question.Mistake) m.Node {
	var parts m.Group
	if mistakes != nil && (!p.Present || !s.revealed) {
		parts = append(parts, m.El("div#mistake", asking.Mistake(p, s.solved.Posed, mistakes[0], 0)))
	}
	if s.revealed {
		explore := m.If(!p.Embed, p.Button("paper.explore", Explore))
		tools := m.El("div.actions", asking.CopyWorking(p, s.solved), explore)
		parts = append(parts, m.El("div#solution.stack", solutionOf(p, s.solved, 0), m.If(!p.Present, tools)))
	}
	return m.If(parts != nil, m.El("section#answers.card.stack", p.Labelled("question.solution"), parts))
}

func solutionOf(p *ui.Page, q *question.Solved, width float64) m.Node {
	parts := m.Group{asking.RightAnswer(p, q)}
	for _, w := range q.Workings {
		parts = append(parts, asking.Working(p, q.Posed, w, width))
	}
	return parts
}
