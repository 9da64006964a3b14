package quiz

import (
	"cmp"

	"splitlens/internal/app"
	"splitlens/internal/teach/question"
	"splitlens/internal/teach/quiz"
	"splitlens/internal/ui/asking"
)

// The actions that move through a paper.
var (
	GoTo      = action("question", (*State).ask)
	ShowSheet = action("sheet", (*State).show)
	Finish    = command("finish", (*State).finish)
)

// The actions that choose a set for practice.
var (
	// Drill picks one chapter, or 0 for all.
	Drill = action("chapter", func(s *State, a *app.App, chapter int) {
		set := quiz.NewSet(0, quiz.AllChapters)
		set.Seed = s.Homework.Set.Seed
		if app.InRange(chapter-1, quiz.ChapterCount) {
			set.Chapters = quiz.Chapter(chapter)
		}
		s.practise(a, set)
	})
	Seed = app.NewAction("seed", func(a *app.App, text string) error {
		s := Of(a)
		seed, err := asking.ReadSeed(text)
		if set := s.Homework.Set; err == nil && s.role == practice && seed != set.Seed {
			set.Seed, set.Round = seed, 0
			s.practise(a, set)
		}
		return err
	})
	// AnotherSet starts a set of the same chapters, or of all.
	AnotherSet = command("anotherSet", func(s *State, a *app.App) {
		last := s.Homework.Set
		entropy := last.Seed%9000 + uint64(a.Entropy)%1000 + 1 // never that of the last set
		s.practise(a, quiz.NewSet(int64(entropy), cmp.Or(last.Chapters, quiz.AllChapters)))
	})
)

func (s *State) practise(a *app.App, set quiz.Set) { s.begin(a, quiz.Homework{Set: set}, practice) }

// ask shows the question at a position, and its solution if the student has no more to gain from another try.
func (s *State) ask(a *app.App, index int) {
	if !app.InRange(index, s.Homework.Len()) {
		return
	}
	s.leaveQuestion(a)
	s.number = s.numberOf(index)
	s.show(a, "")
	if s.isScored(index) && s.isFinished() || s.Answers.At(index).Passed || s.isRight(index) {
		s.reveal(a)
	}
}

// show shows a sheet, or the question for "".
func (s *State) show(a *app.App, sheet string) {
	s.leaveQuestion(a)
	s.startAttempt(a)
	s.setSheet(a, sheet)
	a.NewScene()
}

// setSheet turns to a sheet if the user may see it, and else to what stands in its place.
func (s *State) setSheet(a *app.App, sheet string) {
	s.sheet = sheet
	switch {
	case sheet == MarkingSheet:
		s.marking.open(a)
	case s.Homework.Len() == 0:
		s.sheet = ComposeSheet
	case sheet == ComposeSheet && s.role != teacher, sheet == AnswerSheet && s.withholds() && !s.isTeacher(a):
		s.sheet = ""
	}
}

func (s *State) reveal(a *app.App) {
	if !s.withholds() {
		s.attempt.revealed = true
		s.record(a, s.Index(), question.Answer{Passed: true})
	}
}

// answered takes the attempt's answer, which may be none if the student gives up.
func (s *State) answered(a *app.App, answer question.Answer, showsSolution bool) {
	index, wasWithheld := s.Index(), s.withholds()
	s.number = s.numberOf(index)
	if answer.Given && s.isScored(index) {
		s.record(a, index, answer)
	}
	switch {
	case wasWithheld && answer.Given:
		s.moveOn(a, index)
	case showsSolution:
		s.reveal(a)
	}
}

// moveOn goes from a question to the next that is open or, if none is, to the summary.
func (s *State) moveOn(a *app.App, from int) {
	next := s.nextOpen(from)
	if from+1 < s.Homework.Len() && !s.isScored(from+1) {
		next = from + 1 // it takes no answer, but is there to be read
	}
	if next < 0 {
		s.show(a, Summary)
		return
	}
	s.ask(a, next)
	s.justRecorded = s.numberOf(from)
}

// finish passes the questions that are left. Where answers can be changed, it hands the paper in.
func (s *State) finish(a *app.App) {
	if s.neverMarks() {
		s.handedIn = s.takeStudent(a)
		s.keepPaper(a)
		return
	}
	for i := range s.attempts {
		s.record(a, i, question.Answer{Passed: true})
	}
}

// advance moves through a presentation. It shows a question's solution before it moves on.
func (s *State) advance(a *app.App, by int) error {
	switch next := s.Index() + by; {
	case s.sheet == Summary && by < 0:
		s.ask(a, s.Homework.Len()-1)
	case s.sheet != "":
	case by > 0 && !s.attempt.revealed && !s.withholds():
		check(a, true)
	case by < 0 && s.attempt.revealed:
		s.leaveQuestion(a)
	case next == s.Homework.Len():
		s.show(a, Summary)
	default:
		s.ask(a, next)
		s.attempt.revealed = s.attempt.revealed && by < 0
	}
	return nil
}
