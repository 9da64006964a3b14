// Package share is the two dialogs that take something out of the page. Share makes a link for other people, to the
// view on screen or to an exercise on its files. Export saves what is on screen as a file. Start at [Link] or [Export].
package share

import (
	"splitlens/internal/app"
	"splitlens/internal/app/link"
	"splitlens/internal/teach/question"
	"splitlens/internal/ui"
	"splitlens/internal/ui/asking"
)

// State is what is being shared. It starts afresh whenever the dialog opens.
type State struct {
	Writing bool // an exercise, in place of the plain link
	LargeQR bool

	last *question.Asked // the exercise that was last written, which comes back only when asked for
}

// Of returns the page's share dialog.
func Of(a *app.App) *State { return app.StateOf[State](a) }

// EnlargeQR shows the QR code alone, as large as the screen, or stops.
var EnlargeQR = app.NewAction("largeQR", func(a *app.App, large bool) error {
	Of(a).LargeQR = large
	return nil
})

func (s *State) dialogToggled(a *app.App) {
	switch {
	case s.LargeQR && a.Dialog == "":
		a.Dialog = ui.ShareDialog // Esc closes only the code
	case a.Dialog == ui.ShareDialog:
		s.Writing = false
		if form.IsOpen(a) {
			s.last = new(form.Written(a).Asked)
		} else if asked := a.Question(); asked != nil {
			s.last = &asked.Asked
		}
		form.Close(a)
	}
	s.LargeQR = false
}

// Link returns the link that others should open. It is empty if the scenario does not fit.
func Link(a *app.App, embedded bool) string {
	pairs := a.SharedPairs()
	if exercise := form.Solved(a); Of(a).Writing && a.Dialog == ui.ShareDialog && exercise != nil {
		pairs = a.WithLanguage(asking.QuestionPairs(exercise.Question))
	}
	return a.URL(append(pairs, link.Flag("embed", &embedded).Write()...))
}
