package share

import (
	"splitlens/internal/app"
	"splitlens/internal/app/link"
	"splitlens/internal/teach/question"
	"splitlens/internal/ui"
	"splitlens/internal/ui/asking"
	"splitlens/internal/ui/classroom"
	m "splitlens/internal/ui/markup"
)

// form is the one in which the dialog's exercise is written.
const form = asking.ShareForm

// The actions on an exercise.
var (
	// Write turns from the plain link to an exercise on the scenario on screen, or back.
	Write = app.NewAction("write", func(a *app.App, writing bool) error {
		Of(a).Writing = writing
		if writing && !form.IsOpen(a) {
			form.Open(a, question.Question{Scenario: a.Shown()})
		}
		return nil
	})
	// BringBack puts the last exercise's question on the files on screen.
	BringBack = app.NewCommand("lastExercise", func(a *app.App) error {
		if s := Of(a); s.last != nil {
			form.Open(a, question.Question{Scenario: a.Shown(), Asked: *s.last})
			s.last = nil
		}
		return nil
	})
	PutInClass    = submit("putInClass", classroom.AddQuestion)
	PutInHomework = submit("putInHomework", asking.AddToHomework)
)

// submit declares an action that takes the exercise elsewhere, and closes the dialog.
func submit(name string, put func(*app.App, question.Question) error) app.Event {
	return app.NewCommand(name, func(a *app.App) error {
		form.Submit(a, func(a *app.App, q, _ question.Question) error {
			a.Dialog, Of(a).Writing = "", false
			return put(a, q)
		})
		return nil
	})
}

// visited opens the dialog on the question that another feature has put in its form.
func (s *State) visited(a *app.App, _ []link.Pair) error {
	a.Dialog, *s = ui.ShareDialog, State{Writing: form.IsOpen(a)}
	return nil
}

// canSetExercise reports whether the view has a scenario that a teacher can ask about.
func canSetExercise(a *app.App) bool {
	return a.View == app.StartView && a.Question() == nil ||
		a.View == ui.LessonsView && link.Value(a.SharedPairs(), "lesson") != ""
}

// exerciseForm draws the form. The link waits until the question has an answer.
func exerciseForm(p *ui.Page, s *State, address string) m.Node {
	hasAnswer := form.Solved(p.App) != nil
	opensApart := m.Attrs("href", address, "target", "_blank", "rel", "noopener")
	actions := m.Group{
		p.ButtonAs("#put-in-homework", "share.putInHomework", PutInHomework),
		p.ButtonAs("#put-in-class", "share.putInClass", PutInClass),
		m.If(address != "", m.El("a", opensApart, p.T("share.preview"))),
	}
	bringBack := p.ButtonAs("#bring-back.link", "share.bringBack", BringBack)
	return m.Group{
		form.Draw(p, m.If(hasAnswer, actions), m.If(s.last != nil, bringBack)),
		m.If(hasAnswer, ways(p, address)),
	}
}
