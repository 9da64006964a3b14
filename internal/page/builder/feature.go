// Package builder is the view in which a teacher makes a class: its outline, and the editor of one lesson or slide.
//
// Start at [State]. The class itself belongs to package classroom, which keeps every change in the browser.
// outline.go and editor.go hold the main actions of the two screens.
package builder

import (
	"splitlens/internal/app"
	"splitlens/internal/teach/lesson"
	"splitlens/internal/ui"
)

// View is the feature's name.
const View = ui.BuildView

// Feature returns the view.
func Feature() ui.Feature {
	s := &State{undoable: undoable{dropped: new([]lesson.ClassLesson)}}
	return ui.Feature{
		Behaviour: app.Behaviour{
			Kind: app.View, Name: View, State: s,
			Params: s.params, Opened: s.opened, Visited: visited,
			On: app.Reactions{
				app.ViewShown: s.viewShown, app.PresentToggled: playIfPresenting, app.SceneChanged: s.sceneChanged,
				app.WorkCancelled: workCancelled, app.Acted: s.keepQuestion,
			},
			Snapshot: s.snapshot, Restore: s.restore,
			Stage: s.stage, Extras: extras, Fallback: showOutline,
		},
		Draw: draw, DrawsHistory: true, Offered: offered, Announce: announce,
		Slots: ui.Slots{ui.UnderLessons: underLessons, ui.ShareActions: makeLesson},
	}
}
