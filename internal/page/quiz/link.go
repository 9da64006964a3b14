package quiz

import (
	"strconv"

	"splitlens/internal/app"
	"splitlens/internal/app/link"
	"splitlens/internal/teach/quiz"
	"splitlens/internal/ui/asking"
)

func (s *State) params(a *app.App) []link.Param {
	s.linked = s.linkOf(s.role)
	answers := link.Custom("answers", func() string { return s.Answers.String() }, func(text string) (ok bool) {
		s.Answers, ok = quiz.ParseAnswers(text)
		return ok
	})
	return notShared(append(s.linked.params(&s.number),
		link.Text("name", &s.Student.Name), link.Text("number", &s.Student.Number), answers,
		link.Flag("handedIn", &s.handedIn),
		link.Text("sheet", &s.sheet, QuestionSheet, AnswerSheet, Summary, ComposeSheet, MarkingSheet),
		link.Flag("revealed", &s.attempt.revealed).When(a.View == View), link.Scenario("moved.", &s.attempt.changed)))
}

func notShared(params []link.Param) []link.Param {
	for i := range params {
		params[i].Personal = true
	}
	return params
}

// opened makes a homework of the link that was read, and checks the other values against it.
func (s *State) opened(a *app.App) (problem error) {
	if s.linked == (homeworkLink{}) && a.View != View {
		s.startOn(a, quiz.Homework{}, practice, paper{})
		return nil
	}
	s.Homework, s.role, problem = s.linked.homework(s.number)
	switch class := classHomework(a); {
	case s.role == ofClass && class.Len() > 0:
		s.Homework, problem = class, nil
	case problem != nil:
		s.startOn(a, quiz.Homework{Set: quiz.NewSet(a.Entropy, quiz.AllChapters)}, practice, paper{})
	case s.linked.questions == s.packed.text && s.packed.text != "":
		s.Homework.Own = s.packed.of.Own // the same slice, so that its attempts stay
	}
	if s.number >= s.numberOf(s.Homework.Len()) {
		s.number, problem = 0, link.Damaged("q")
	}
	s.Student, _ = readStudent(s.Student) // a name that cannot be one is asked for again
	s.Answers = s.Answers[:min(len(s.Answers), s.Homework.Len())]

	changed, revealed := s.attempt.changed, s.attempt.revealed
	s.setPaper(a, s.paperOfLink(a, s.paper))
	s.attempt.changed, s.attempt.revealed = changed, revealed && !s.withholds() && !s.needsName(a)
	s.attempt.answeredOn = s.attempt.scenario(a)
	s.setSheet(a, s.sheet)
	if s.role == teacher {
		s.composer.opened(a, s.Homework)
	}
	return problem
}

// givenOut returns the link to the homework from its first question, with nothing of the paper.
// It holds a class's questions itself, so that it needs no class.
func (s *State) givenOut() []link.Pair {
	as := assigned
	if s.role == practice {
		as = practice
	}
	l, first := s.linkOf(as), unless(1, int(s.numberOf(0)))
	return append([]link.Pair{{Name: "view", Value: View}}, link.Pairs(l.params(&first)...)...)
}

func (s *State) share(a *app.App, pairs []link.Pair) []link.Pair {
	switch {
	case a.View != View:
		return pairs
	case s.Homework.Len() == 0:
		return a.WithLanguage([]link.Pair{{Name: "view", Value: View}, {Name: roleName, Value: teacher}})
	}
	return a.WithLanguage(s.givenOut())
}

// visited shows a question of the class's homework, or its marking sheet. Or it adds a question to the teacher's own.
func (s *State) visited(a *app.App, values []link.Pair) error {
	if packed := link.Value(values, asking.AddQuestionParam); packed != "" {
		return s.addPacked(a, packed)
	}
	if class := classHomework(a); class.Len() > 0 && (s.role != ofClass || !s.Homework.Is(class)) {
		s.begin(a, class, ofClass)
	}
	a.Show(View)
	if number, err := strconv.Atoi(link.Value(values, "q")); err == nil {
		s.ask(a, number-1)
	} else {
		s.show(a, link.Value(values, "sheet"))
	}
	return nil
}
