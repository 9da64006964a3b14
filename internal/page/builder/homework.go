package builder

import (
	"splitlens/internal/app"
	"splitlens/internal/teach/lesson"
	"splitlens/internal/teach/quiz"
	"splitlens/internal/ui"
	"splitlens/internal/ui/asking"
	"splitlens/internal/ui/classroom"
	m "splitlens/internal/ui/markup"
)

// Homework is the form of the class's questions.
var Homework = asking.NewHomeworkForm("classHomework",
	func(a *app.App) quiz.Homework { return current(a).Homework },
	func(a *app.App, h quiz.Homework) error {
		return classroom.Change(a, func(c *lesson.Class) { c.Homework = h })
	})

func homework(p *ui.Page) m.Node {
	tools := m.El("div#homework-tools.actions",
		p.Button("compose.try", classroom.StartHomework.With(0)), p.Button("class.mark", classroom.MarkCodes))
	hasQuestions := current(p.App).Homework.Len() > 0
	return card("class-homework", p.T("build.homework"), Homework.Draw(p), m.If(hasQuestions, tools))
}

// keepQuestion has a half-written question kept with its class, and brings it back when that class is opened.
// The app tells views of an action before pieces, so the class is stored after this.
func (s *State) keepQuestion(a *app.App) {
	open := classroom.Of(a)
	if s.formOpenings != open.Openings {
		s.formOpenings = open.Openings
		Homework.Question.Resume(a, open.Unfinished)
		return
	}
	open.Unfinished = Homework.Question.Unfinished(a)
	if open.Unfinished != nil && open.Class == nil {
		_ = classroom.Change(a, func(*lesson.Class) {}) // an empty class is past no limit
	}
}
