package quiz

import (
	"cmp"
	"slices"
	"strconv"

	"splitlens/internal/teach/question"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
)

// draw draws the view.
func draw(p *ui.Page) m.Node {
	s := Of(p.App)
	var body m.Node
	switch {
	case s.sheet == MarkingSheet:
		return drawMarking(p, &s.marking)
	case s.sheet == ComposeSheet:
		return drawComposer(p, s)
	case s.attempts == nil || slices.ContainsFunc(s.attempts, func(t *attempt) bool { return t.solved == nil }):
	case s.sheet == QuestionSheet || s.sheet == AnswerSheet:
		return sheet(p, s)
	case s.offered(p.App) != nil:
		body = offer(p, s)
	case s.needsName(p.App):
		body = welcome(p, s)
	case s.sheet == Summary:
		body = summary(p, s)
	default:
		body = paperScreen(p, s).draw(p)
	}
	return m.El("div#slide.quiz", body, m.If(!p.Present && body != nil, footer(p, s)))
}

func paperScreen(p *ui.Page, s *State) screen {
	number := s.numberOf(s.Index())
	title := m.El("h2#question-title", p.T("paper.numberOf", number, s.numberOf(s.Homework.Len()-1)))
	recorded := m.If(s.justRecorded > 0, p.T("paper.recorded", s.justRecorded))
	out := screen{attempt: s.attempt, hidesMarks: s.withholds(), hasControls: true, remark: remark(p, s)}
	out.head = m.Group{
		m.El("div#place.line.wraps", title, tracker(p, s)),
		m.El("p#recorded.hint", m.Attrs("aria-live", "polite"), recorded),
	}
	switch {
	case s.withholds() && s.canChange():
		out.submit = "paper.submit"
	case !s.withholds() && !s.attempt.revealed:
		out.submit = "question.check"
	}
	if !p.Present { // there the focus stays out of the field, which would take the arrow keys
		out.focus = m.When(s.Index() > 0 || s.Student.Name != "", ui.Decimal(number))
		out.foot = s.attempt.nextSteps(p, !s.withholds(), nextButton(p, s))
	}
	return out
}

// tracker is a button for each question, which says how it went if that may be known.
func tracker(p *ui.Page, s *State) m.Node {
	var items m.Group
	for i := range s.attempts {
		state, text := "open", strconv.Itoa(i+1)
		switch answer := s.Answers.At(i); {
		case !answer.IsDone():
		case s.withholds():
			state = "answered"
		case answer.Passed:
			state, text = "passed", "–"
		case s.isRight(i):
			state, text = "right", "✓"
		default:
			state, text = "wrong", "✗"
		}
		current := m.Attrs("aria-current", m.When(i == s.Index() && s.sheet == "", "step"))
		label := p.Labelled("paper.state."+state, s.numberOf(i))
		items = append(items, m.El("li", m.El("button."+state, ui.Does(GoTo.With(i)), label, current, m.Text(text))))
	}
	return m.El("ol#tracker", items)
}

// answerInWords says what the student answered. While marks are withheld it leaves out the count that they
// reached for a goal, since that would show whether they were right.
func (s *State) answerInWords(index int) lang.Msg {
	switch q, answer := s.attempts[index].asSet, s.Answers.At(index); {
	case !answer.Given:
		return lang.M("paper.unanswered")
	case q.Kind == question.Goal && s.withholds():
		return lang.M("paper.settingsKept")
	default:
		return lang.M("paper.youAnswered", q.Show(answer))
	}
}

// remark says which answer counts.
func remark(p *ui.Page, s *State) m.Node {
	say := func(said ...lang.Msg) m.Node { return m.El("p.hint", p.Say(said...)) }
	at, q := s.Index(), s.attempt.asSet
	switch first, latest := s.Answers.At(at), s.attempt.checked(p.App); {
	case !q.IsScored():
		return say(lang.M("paper.notScored"))
	case s.withholds() && !first.Given:
	case s.withholds() && s.canChange():
		return say(s.answerInWords(at), lang.M("paper.canChange"))
	case s.neverMarks():
		return say(s.answerInWords(at))
	case s.withholds():
		return say(s.answerInWords(at), lang.M("paper.marksLater"))
	case !latest.Given:
	case first.Passed:
		return say(lang.M("paper.passedCounts"))
	case first != latest:
		return say(lang.M("paper.firstCounts", q.Show(first)))
	case q.IsRight(first):
	case s.attempt.revealed:
		return say(s.answerInWords(at))
	default:
		return say(lang.M("paper.tryAgain", q.Show(first)))
	}
	return nil
}

// nextButton leads to the next question, and from the last or a finished paper to the summary.
func nextButton(p *ui.Page, s *State) m.Node {
	at, t := s.Index(), s.attempt
	key, next := "paper.next", GoTo.With(at+1)
	switch {
	case s.isFinished() && s.isScored(at) || at == s.Homework.Len()-1:
		key, next = "paper.toSummary", ShowSheet.With(Summary)
	case s.isOpen(at) && !t.revealed:
		key = "paper.skip"
	}
	leads := t.revealed || s.withholds() && !s.isOpen(at)
	focus := m.Attrs("data-autofocus", m.When(t.revealed && t.typed[0] != "", "1"))
	return onceButton(p, "#next"+m.When(leads, ".primary"), key, next, focus)
}

// welcome asks for the name that a student's own numbers are drawn from.
func welcome(p *ui.Page, s *State) m.Node {
	title := p.T("paper.welcome", s.Homework.Len())
	if s.Homework.Title != "" {
		title = p.Say(s.Homework.Name())
	}
	return card("welcome.card.stack.narrow", title, nil,
		m.El("p", p.T("paper.rules."+cmp.Or(string(s.Homework.Solutions), "default"))),
		m.El("form.stack.answering", ui.Does(Start),
			studentFields(p, s, true), m.El("div.actions", m.El("button.primary", p.T("paper.start")))),
		m.El("p.hint", p.T("paper.nameDraws")))
}

func studentFields(p *ui.Page, s *State, withName bool) m.Node {
	name, number := ui.NewField(TypeName, s.typedStudent.Name), ui.NewField(TypeNumber, s.typedStudent.Number)
	return m.El("div#who.answering",
		m.El("div.form-pair",
			m.If(withName, m.El("div#of-name", p.Label(name, "paper.name"), p.Input(name))),
			m.El("div#of-number", p.Label(number, "paper.number"), p.Input(number))),
		p.Problem(name))
}

// offer asks whose stored answers these are, before anyone gets them.
func offer(p *ui.Page, s *State) m.Node {
	var buttons m.Group
	for _, stored := range s.offered(p.App) {
		label := lang.M("paper.resume", stored.Answers.Done(), s.Homework.Len())
		if stored.Student.Name != "" {
			label = lang.M("paper.resumeAs", stored.Student.String(), stored.Answers.Done(), s.Homework.Len())
		}
		buttons = append(buttons, m.El("button", ui.Does(Resume.With(stored.record.ID)), ui.Once(), p.Say(label)))
	}
	return card("offer.card.stack.narrow", p.T("paper.offer"), nil, m.El("p", p.T("paper.offerWhy")),
		buttonRow(buttons, onceButton(p, "#afresh", "paper.afresh", StartAfresh)))
}

func shareNote(p *ui.Page) m.Node {
	s := Of(p.App)
	if p.View != View || s.Homework.Len() == 0 {
		return nil
	}
	return m.El("div#share-quiz.stack", m.El("p", p.T("paper.shared", s.Homework.Name())),
		m.If(s.isTeacher(p.App), m.El("p.hint", p.T("compose.cheating"))))
}
