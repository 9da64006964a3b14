package builder

import (
	"splitlens/internal/app"
	"splitlens/internal/app/link"
	"splitlens/internal/teach/lesson"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui/classroom"
)

// State is where the teacher is in the builder. Which lesson is in the editor is part of [classroom.State].
type State struct {
	undoable
	language string // of the editor's texts; empty is the page's
	moved    move   // the last move in the outline, whose button keeps the focus
	added    Field  // the text that was last added, which gets the focus
	copies   copiedFiles

	open         *classroom.State // nil while another view is on screen
	formOpenings int              // [classroom.State.Openings] when the question form was last brought up to date
}

// undoable is what Undo restores together with the class.
type undoable struct {
	dropped *[]lesson.ClassLesson // the teacher's lessons that were taken out, the latest first
	recheck bool                  // the lesson's scenario has changed since its words were written
}

func stateOf(a *app.App) *State { return app.StateOf[State](a) }

// The actions on the class as a whole.
var (
	// Start opens the outline of the page's class.
	Start = app.NewCommand("build", func(a *app.App) error { return visited(a, nil) })
	// Close leaves the class in the browser's storage, and starts a new one.
	Close = app.NewCommand("closeClass", func(a *app.App) error {
		classroom.Close(a)
		return nil
	})
)

func visited(a *app.App, _ []link.Pair) error {
	showOutline(a)
	return nil
}

func showOutline(a *app.App) { showEditor(a, 0) }

// showEditor shows the builder with the lesson of that number in the editor, or the outline for 0.
func showEditor(a *app.App, number int) {
	classroom.Of(a).Editing = int64(number)
	a.Dialog, a.Present = "", false
	a.Show(View)
	a.Ask(app.ShowPanel{ID: "header"})
}

func current(a *app.App) *lesson.Class { return classroom.Of(a).Current() }

func (s *State) params(*app.App) []link.Param {
	return []link.Param{link.Text("writing", &s.language, string(lang.English), string(lang.Chinese)).NotShared()}
}

func (s *State) opened(a *app.App) error {
	s.viewShown(a)
	return nil
}

// viewShown leaves the editor open during a visit to another view, for as long as its lesson is there.
func (s *State) viewShown(a *app.App) {
	s.open = nil
	if a.View == View {
		s.open = classroom.Of(a)
	}
	if edited(a) == nil {
		classroom.Of(a).Editing, s.language = 0, ""
	}
}

// playIfPresenting presents the class, since the builder itself is not a slide.
func playIfPresenting(a *app.App) {
	if a.View == View && a.Present {
		_ = play(a) // the page always has Lessons
	}
}

func (s *State) sceneChanged(*app.App) { s.moved, s.added = move{}, "" }

// extras works out the editor's preview, or the steps that the outline counts.
func extras(a *app.App) []app.Extra {
	if l := edited(a); l != nil {
		return classroom.Prepare(l)
	}
	for _, l := range classroom.Of(a).Lessons() {
		if l.IsPending() && !l.Uncounted {
			return classroom.Prepare(l)
		}
	}
	return nil
}

// workCancelled gives up the preview and the counts of presses, which would otherwise start again.
func workCancelled(a *app.App) {
	if a.View != View {
		return
	}
	if l := edited(a); l != nil && l.IsPending() && a.IsPlanned() {
		showOutline(a)
	}
	for _, l := range classroom.Of(a).Lessons() {
		l.Uncounted = true
	}
}

type snapshot struct {
	class    *lesson.Class
	openings int
	undoable
}

// snapshot is nil in other views, whose Undo must leave the class alone.
func (s *State) snapshot() any {
	if s.open == nil {
		return nil
	}
	return snapshot{s.open.Class, s.open.Openings, s.undoable}
}

// restore never puts one class in the place of another, whose record it would overwrite.
func (s *State) restore(earlier any) {
	if to, ok := earlier.(snapshot); ok && s.open != nil && to.openings == s.open.Openings {
		s.open.Class, s.undoable = to.class, to.undoable
	}
}
