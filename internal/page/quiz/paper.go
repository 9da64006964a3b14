package quiz

import (
	"splitlens/internal/app"
	"splitlens/internal/teach/question"
	"splitlens/internal/teach/quiz"
	"splitlens/internal/ui/classroom"
)

// What the view can show in place of a question.
const (
	QuestionSheet = "questions"
	AnswerSheet   = "answers"
	Summary       = "summary"
	ComposeSheet  = "compose"              // the teacher's, to make a homework
	MarkingSheet  = classroom.MarkingSheet // the teacher's, to mark a class's codes
)

// A role says whose homework is on screen. Links hold its value.
type role = string

const (
	practice role = ""
	assigned role = "homework" // a teacher has given it out
	ofClass  role = "class"
	teacher  role = "teacher" // the user is making it
)

// State is the homework on screen, and the student's paper on it.
type State struct {
	Homework quiz.Homework
	role     role
	paper
	typedStudent quiz.Student
	number       int64 // of the question on screen; 0 is the first
	sheet        string
	justRecorded int64 // the number of the question that was just answered, where no mark is shown

	attempt  *attempt      // at the question on screen
	attempts []*attempt    // at each question
	askedOf  quiz.Homework // the homework that those questions are from,
	askedFor string        // and the name that drew their numbers

	linked   homeworkLink
	packed   packedQuestions
	stored   storedPapers
	composer composer
	marking  marking
}

// A paper is one student's work on the homework.
type paper struct {
	Student  quiz.Student
	Answers  quiz.Answers
	handedIn bool // only where solutions never show, since answers can change until then
}

// Index returns the position, from 0, of the question on screen.
func (s *State) Index() int { return int(max(s.number-s.numberOf(0), 0)) }

func (s *State) numberOf(index int) int64 { return s.Homework.Set.Number(index) }

// isScored reports whether a question earns a mark. One that turns out to have no answer is shown as an open question.
func (s *State) isScored(index int) bool {
	t := s.attempts[index]
	return t.question.IsScored() && (t.asSet == nil || t.asSet.IsScored())
}

// isOpen reports whether a question still needs an answer.
func (s *State) isOpen(index int) bool { return s.isScored(index) && !s.Answers.At(index).IsDone() }

func (s *State) isRight(index int) bool {
	solved := s.attempts[index].asSet
	return solved != nil && solved.IsRight(s.Answers.At(index))
}

// count counts the questions whose position passes a test.
func (s *State) count(passes func(index int) bool) (count int) {
	for i := range s.attempts {
		if passes(i) {
			count++
		}
	}
	return count
}

// Score counts the right answers.
func (s *State) Score() int {
	return s.count(func(i int) bool { return s.isScored(i) && s.isRight(i) })
}

// nextOpen returns the first open position from index on, and then from the start, or -1.
func (s *State) nextOpen(index int) int {
	for step := range s.attempts {
		if at := (index + step) % len(s.attempts); s.isOpen(at) {
			return at
		}
	}
	return -1
}

// neverMarks reports whether solutions never show. Answers can then be changed until they are handed in.
func (s *State) neverMarks() bool { return s.Homework.Solutions == quiz.Never }

// isFinished reports whether the paper can no longer change.
func (s *State) isFinished() bool {
	if s.neverMarks() {
		return s.handedIn
	}
	return s.nextOpen(0) < 0
}

// withholds reports whether marks, solutions and the answer key are kept back.
func (s *State) withholds() bool {
	return s.neverMarks() || s.Homework.Solutions == quiz.AtTheEnd && !s.isFinished()
}

// canChange reports whether the question on screen still takes an answer, where marks are kept back.
func (s *State) canChange() bool {
	return !s.handedIn && (s.isOpen(s.Index()) || s.neverMarks() && s.isScored(s.Index()))
}

// isTeacher reports whether the homework on screen is the user's own.
func (s *State) isTeacher(a *app.App) bool {
	return s.role == teacher || s.role == ofClass && classroom.Of(a).Mine
}

// needsName reports whether the questions wait for the student's name. A presenter gets those of no name.
func (s *State) needsName(a *app.App) bool {
	return s.Homework.NeedsName() && s.Student.Name == "" && !a.Present
}

// begin shows the first question of a homework, with the paper that this tab has had on it.
func (s *State) begin(a *app.App, h quiz.Homework, as role) {
	s.leaveQuestion(a)
	s.startOn(a, h, as, recallPaper(a, s.stored.own[h.ID()]).paper)
	a.NewScene()
}

func (s *State) startOn(a *app.App, h quiz.Homework, as role, p paper) {
	s.Homework, s.role, s.number, s.sheet = h, as, 0, ""
	s.setPaper(a, p)
}

// setPaper starts on the homework with a paper, and with each question's controls as they were set.
func (s *State) setPaper(a *app.App, p paper) {
	s.paper, s.typedStudent = p, p.Student
	for _, t := range s.attempts {
		t.changed = nil
	}
	s.startAttempt(a)
}

// startAttempt starts on the question on screen, with the answer that it has.
func (s *State) startAttempt(a *app.App) {
	h := s.Homework
	if !h.Is(s.askedOf) || h.NeedsName() && s.Student.Name != s.askedFor {
		s.attempts, s.askedOf, s.askedFor = nil, h, s.Student.Name
		for _, q := range h.Questions(s.Student.Name) {
			s.attempts = append(s.attempts, &attempt{subject: subject{question: &q}})
		}
	}
	s.attempt, s.justRecorded = new(attempt), 0
	if s.attempts != nil {
		answer := s.Answers.At(s.Index())
		s.attempt = s.attempts[s.Index()]
		s.attempt.restart()
		s.attempt.setChecked(a, answer)
		s.attempt.chosen = answer.Value
	}
}

// leaveQuestion ends the attempt. A question whose solution a link has shown can no longer be scored.
func (s *State) leaveQuestion(a *app.App) {
	if s.attempt.revealed {
		s.record(a, s.Index(), question.Answer{Passed: true})
	}
	s.attempt.revealed = false
}

// record keeps an answer. The first counts, unless answers can be changed until they are handed in.
func (s *State) record(a *app.App, index int, answer question.Answer) {
	if !s.handedIn && (s.neverMarks() && answer.Given || !s.Answers.At(index).IsDone()) {
		s.Answers = s.Answers.With(index, answer)
		s.keepPaper(a)
	}
}

func classHomework(a *app.App) quiz.Homework { return classroom.Of(a).Current().Homework }

func (s *State) viewShown(a *app.App) {
	class := classHomework(a)
	isFirstVisit := s.Homework.IsZero() && s.role != teacher
	switch {
	case a.View != View:
		s.leaveQuestion(a)
	case class.Len() > 0 && (isFirstVisit || s.role == ofClass && !s.Homework.Is(class)):
		s.begin(a, class, ofClass)
	case isFirstVisit || s.role == ofClass && class.Len() == 0:
		s.practise(a, quiz.NewSet(a.Entropy, quiz.AllChapters))
	case s.sheet != Summary && s.sheet != ComposeSheet:
		s.show(a, "")
	}
}

// presentToggled leaves a sheet that cannot be presented.
func (s *State) presentToggled(a *app.App) {
	if a.View == View && (s.sheet == QuestionSheet || s.sheet == AnswerSheet || s.sheet == ComposeSheet) {
		s.show(a, "")
	}
}

func (s *State) snapshot() any { return s.attempt.subject }

func (s *State) restore(snapshot any) {
	if earlier := snapshot.(subject); earlier.question == s.attempt.question {
		s.attempt.subject = earlier
	}
}

func (s *State) isReviewing() bool { return s.sheet == MarkingSheet && s.marking.review != nil }

func (s *State) stage(a *app.App) app.Stage {
	switch {
	case s.isReviewing():
		return app.Stage{Scenario: s.marking.review.question.SolvedScenario()}
	case s.attempts == nil:
		return app.Stage{}
	}
	return s.attempt.stage(a)
}

func (s *State) hidden(*app.App) bool { return !s.attempt.revealed && !s.isReviewing() }

// extras solves the paper's questions, and then looks for the misconceptions behind the answers on screen.
func (s *State) extras(a *app.App) (due []app.Extra) {
	switch s.sheet {
	case MarkingSheet:
		return s.marking.extras(a)
	case ComposeSheet:
		return nil
	}
	for i, t := range s.attempts {
		var shown question.Answer
		if s.sheet == Summary {
			shown = s.Answers.At(i)
		} else if t == s.attempt {
			shown = t.checked(a)
		}
		due = append(due, t.extras(a, shown)...)
	}
	return due
}
