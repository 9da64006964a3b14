// Package quiz is where questions are answered: a homework or a practice set under the Quiz tab, a link's single
// exercise in place of the start view, and the plain question with which a presentation of that view begins.
//
// All of them are an attempt at one question (attempt.go), drawn by one screen (draw_attempt.go). A student's paper
// has an attempt for each question (paper.go). compose.go and marking.go are the teacher's two pages.
package quiz

import (
	"splitlens/internal/app"
	"splitlens/internal/teach/quiz"
	"splitlens/internal/ui"
)

// View is the name of the view.
const View = ui.QuizView

// Of returns the page's quiz.
func Of(a *app.App) *State { return app.StateOf[State](a) }

// action declares an action on the view's state that cannot fail.
func action[V any](name string, do func(*State, *app.App, V)) app.Action[V] {
	return app.NewAction(name, func(a *app.App, value V) error {
		do(Of(a), a, value)
		return nil
	})
}

// command is [action] for one that carries no value.
func command(name string, do func(*State, *app.App)) app.Event {
	return action(name, func(s *State, a *app.App, _ string) { do(s, a) }).With("")
}

// Feature returns the view.
func Feature() ui.Feature {
	s := &State{attempt: new(attempt), stored: storedPapers{own: map[quiz.ID]app.Record{}}}
	return ui.Feature{
		Behaviour: app.Behaviour{
			Kind: app.View, Name: View, State: s,
			Params: s.params, Opened: s.opened, Share: s.share, Visited: s.visited, Accept: s.accept,
			On: app.Reactions{
				app.ViewShown: s.viewShown, app.PresentToggled: s.presentToggled, app.DialogToggled: s.keepGivenOut,
				app.AllForgotten: s.forgotten, app.StoredElsewhere: s.storedElsewhere,
			},
			Snapshot: s.snapshot, Restore: s.restore,
			Stage: s.stage, Extras: s.extras, Hidden: s.hidden, Advance: s.advance,
		},
		Draw: draw, Announce: func(*ui.Page) string { return "" },
		Slots: ui.Slots{ui.ShareOptions: shareNote},
	}
}

// ExerciseFeature returns the piece that asks a question in place of the start view.
// It also covers any other view that would give the answer away.
func ExerciseFeature() ui.Feature {
	e := new(Exercise)
	return ui.Feature{
		Behaviour: app.Behaviour{
			Kind: app.Piece, Name: ui.ExercisePiece, State: e,
			Params: e.params, Opened: e.opened, Share: e.share,
			On: app.Reactions{
				app.ViewShown: e.viewShown, app.ScenarioReplaced: e.end,
				app.PresentToggled: func(*app.App) { e.restart() },
			},
			Snapshot: e.snapshot, Restore: e.restore, Question: e.asked,
			Stage: e.stage, Extras: e.extras, Hidden: e.hidden, Advance: e.advance,
		},
		Covers: func(p *ui.Page) bool { return e.isOnScreen(p.App) && !p.PresentsPanel() || e.coversView(p.App) },
		Draw:   drawExercise, Announce: announceExercise,
		Slots: ui.Slots{ui.ShareOptions: exerciseShareNote},
	}
}
