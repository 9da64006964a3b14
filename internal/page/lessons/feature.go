// Package lessons is the Lessons view. It lists a class by chapter, plays it as slides, or sets it as an article.
//
// Start at [State], which says where in the class the user is. A sheet (draw_sheet.go) draws one step of a lesson,
// and slides, the article, the chapters' cards and the builder's preview all use it.
package lessons

import (
	"splitlens/internal/app"
	"splitlens/internal/app/link"
	"splitlens/internal/explain"
	"splitlens/internal/schedule"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
)

// View is the feature's name.
const View = ui.LessonsView

// Feature returns the view.
func Feature() ui.Feature {
	s := &State{guesses: map[string]Place{}, read: map[app.Record]Place{}}
	return ui.Feature{
		Behaviour: app.Behaviour{
			Kind: app.View, Name: View, State: s,
			Params: s.params, Opened: s.opened, Visited: visited,
			On: app.Reactions{
				app.ViewShown: s.viewShown, app.PresentToggled: s.presentToggled, app.WorkCancelled: s.leaveIfUnready,
				app.AllForgotten: s.forgetProgress, app.StoredElsewhere: func(*app.App) { clear(s.read) },
			},
			Snapshot: s.snapshot, Restore: s.restore,
			Stage: s.stage, Extras: s.extras, Fallback: s.showList, Hidden: s.hidden,
			Advance: s.advance, Key: s.keyEvent,
		},
		Draw: draw, Announce: announce, Shows: shows,
		Slots: ui.Slots{ui.LessonPreview: drawPreview},
	}
}

func visited(a *app.App, values []link.Pair) error {
	a.Show(View)
	Begin(a, link.Value(values, "lesson"))
	return nil
}

func draw(p *ui.Page) m.Node {
	switch s := Of(p.App); {
	case s.Reading:
		return article(p)
	case s.open(p.App) == nil:
		return contents(p)
	}
	return drawSlide(p)
}

// shows gives an export the plans of the open step, which may be a variation's, and their runs.
func shows(p *ui.Page) (*explain.Comparison, *schedule.Race) {
	if s := openSheet(p); s != nil && s.scene != nil {
		return s.scene.Comparison, s.scene.Race
	}
	return p.Result.Comparison, nil
}
