package quiz

import (
	"splitlens/internal/app"
	"splitlens/internal/teach/quiz"
	"splitlens/internal/text/lang"
)

// The actions that say who is answering.
var (
	TypeName = action("student", func(s *State, a *app.App, text string) {
		s.typedStudent.Name = text
		s.followTyping(a)
	})
	TypeNumber = action("studentNumber", func(s *State, a *app.App, text string) {
		s.typedStudent.Number = text
		s.followTyping(a)
	})
	// Start draws a student's own numbers from the name that they have typed.
	Start = command("useName", func(s *State, a *app.App) {
		if s.needsName(a) && s.takeStudent(a) {
			s.Answers = nil // any so far were a presenter's, to other numbers than this student's
			s.ask(a, s.Index())
		}
	})
	// StartAfresh gives someone else at the same computer an empty paper. The last one stays in storage.
	StartAfresh = command("startAfresh", func(s *State, a *app.App) {
		s.leaveQuestion(a)
		s.stored.own[s.Homework.ID()] = app.Record{}
		s.setPaper(a, paper{})
		s.ask(a, 0)
	})
)

// followTyping puts the typed name and number on the paper at once, so that the code follows each keystroke.
// It leaves a name that the questions depend on.
func (s *State) followTyping(a *app.App) {
	student, _ := readStudent(s.typedStudent) // the summary says why there is no code
	if s.Homework.NeedsName() {
		student.Name = s.Student.Name
	}
	if !s.needsName(a) && !s.handedIn {
		s.Student = student
		s.keepPaper(a)
	}
}

// takeStudent puts the typed name and number on the paper, or complains and reports false.
func (s *State) takeStudent(a *app.App) bool {
	student, err := readStudent(s.typedStudent)
	if err != nil {
		a.Complain(TypeName.Control, s.typedStudent.Name, err)
		return false
	}
	delete(a.Drafts, TypeName.Control)
	s.Student = student
	return true
}

// readStudent tidies a name and a number. With an error it returns no student.
func readStudent(typed quiz.Student) (quiz.Student, error) {
	student := quiz.Student{Name: quiz.TidyName(typed.Name), Number: quiz.TidyName(typed.Number)}
	switch {
	case quiz.NameKey(student.Name) == "":
		return quiz.Student{}, lang.M("paper.needsName")
	case !quiz.IsName(student.Name) || !quiz.IsName(student.Number):
		return quiz.Student{}, lang.M("paper.nameTooLong", quiz.MaxName)
	}
	return student, nil
}

// Code returns what the student hands in, unless the error says what the name or the number lacks.
func (s *State) Code() (string, error) {
	student, err := readStudent(s.typedStudent)
	return quiz.Paper{Homework: s.Homework.ID(), Student: student, Answers: s.Answers}.Code(), err
}
