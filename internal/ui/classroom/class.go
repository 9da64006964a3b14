// Package classroom holds the open class, which the teaching features share: its file, its link, its record in the
// browser's storage, and the actions that lead from one of those features to another.
//
// Start at [State]. A [Lesson] is one of the class's lessons with its steps, which Lessons and the builder both draw.
package classroom

import (
	"cmp"
	"encoding/json"

	"splitlens/internal/app"
	"splitlens/internal/teach/lesson"
	"splitlens/internal/ui"
)

// State is the open class.
type State struct {
	Class *lesson.Class // nil if there is none. Every change makes a new value.
	Mine  bool          // the user has been building, and so gets the builder's tab
	// Openings counts the classes that have been opened or closed. It tells another class from a changed one.
	Openings int
	// Unfinished is the question that is being written for the class, as JSON, or nil. It is kept with the class.
	Unfinished json.RawMessage
	// The builder's editor shows a step of a lesson, which Lessons draws in the slot [ui.LessonPreview].
	Editing     int64 // the lesson's position, from 1; 0 while the editor is closed
	PreviewStep string
	keeper

	saved  *lesson.Class // the class as it was opened, or last saved to a file
	ofPage *lesson.Class // the class that a saved page holds

	// Caches, and the classes that they are for.
	packedText    string
	packedClass   *lesson.Class
	lessons, ours []*Lesson
	lessonsClass  *lesson.Class
}

// Feature returns the piece that holds the class.
func Feature() ui.Feature {
	s := &State{PreviewStep: lesson.LastStep}
	return ui.Feature{Behaviour: app.Behaviour{
		Kind: app.Piece, Name: "class", State: s,
		Params: s.params, Share: s.share, Accept: accept,
		On: app.Reactions{app.Acted: s.keepIfChanged, app.AllForgotten: s.allForgotten},
	}}
}

// Of returns the page's open class.
func Of(a *app.App) *State { return app.StateOf[State](a) }

var emptyClass lesson.Class

// Current returns the class, which is empty if there is none. Only [Change] may change it.
func (s *State) Current() *lesson.Class { return cmp.Or(s.Class, &emptyClass) }

// Unsaved reports whether the class has changed since it was opened or saved to a file.
func (s *State) Unsaved() bool { return s.Class != s.saved }

// open puts another class, or none, in this one's place. Any changes to this one are in the storage already.
func (s *State) open(c *lesson.Class) {
	s.Class, s.saved, s.written, s.Record = c, c, c, app.Record{}
	s.Unfinished, s.stored = nil, classRecord{}
	s.lessons, s.lessonsClass, s.Editing = nil, nil, 0
	s.Openings++
}

// Close leaves the class in the browser's storage, so that Lessons shows ours and the builder starts a new one.
func Close(a *app.App) {
	Of(a).open(nil)
	a.Show(a.View)
}
