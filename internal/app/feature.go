package app

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"splitlens/internal/app/link"
	"splitlens/internal/teach/question"
)

// A Kind says when a feature is on screen.
type Kind int

// The kinds. Where only one feature can answer, as for a key press, an earlier kind is asked first.
const (
	Dialog Kind = iota // while [Layout.Dialog] names it
	Panel              // under the start view, while [Layout.Panel] names it
	View               // while [Layout.View] names it
	Piece              // always: it has no tab or fold, and other features draw it or read its state
)

// A Behaviour is everything that the app may ask of one feature, apart from drawing it.
// It is the first field of ui.Feature, which adds the drawing. Every field after Name may be left out.
type Behaviour struct {
	Kind Kind
	Name string // unique. Links hold the names of views and panels, so those never change.

	// State points to the feature's state, which [StateOf] finds by its type.
	State any

	// The app calls these whether or not the feature is on screen.

	// Params returns the feature's values in the link. While a link is read, a.Layout is already known.
	Params func(a *App) []link.Param
	// Opened checks those values after every feature has read its own from a link.
	Opened func(a *App) error
	// Share may replace the pairs of a link that is made for other people.
	Share func(a *App, pairs []link.Pair) []link.Pair
	// Visited shows the feature when another one opens it with [App.Visit].
	Visited func(a *App, values []link.Pair) error
	// Accept returns the action that reads a paste or dropped files, or nil if they are not for this feature.
	// No two features may accept the same input.
	Accept func(a *App, in Input) func(*App)
	// On holds what the feature does after each kind of change.
	On Reactions
	// Snapshot returns the part of the state that Undo restores: a comparable value that is never changed in place.
	Snapshot func() any
	// Restore puts back a value that Snapshot returned.
	Restore func(snapshot any)
	// WithPlans returns work whose result points into the plans, and so is applied together with them.
	WithPlans func(a *App) PlanWork
	// Question returns the question that has been set on the user's scenario, or nil.
	Question func() *question.Question

	// The app calls these only while the feature is on screen.

	// Stage says which scenario is drawn and edited. Without it, that is the user's own.
	Stage func(a *App) Stage
	// Extras lists what the feature works out from the plans.
	Extras func(a *App) []Extra
	// Fallback returns to the feature's list, when the item chosen from it cannot be planned.
	Fallback func(a *App)
	// Hidden reports whether the answer is kept back.
	Hidden func(a *App) bool
	// Advance moves one step of a presentation: by is 1 or -1. A panel that has it is presented in place of its view.
	Advance func(a *App, by int) error
	// Key returns the event that a key press stands for, if the feature uses that key.
	Key func(a *App, k Key) (Event, bool)
	// Animation returns the next tick and how long to wait for it. The tick is nil while nothing is playing.
	Animation func() (tick func(), wait time.Duration)
}

// A Change is something that happens to the page, and that features may react to.
type Change int

// The changes. A reaction runs after the app's own state has changed.
const (
	ViewShown        Change = iota // the user went to a view, possibly the same one
	DialogToggled                  // the user opened or closed a dialog
	PresentToggled                 // a presentation began or ended
	SceneChanged                   // another scenario is on screen; see [App.NewScene]
	ScenarioReplaced               // the user's own scenario was replaced; see [App.Replace]
	WorkCancelled                  // the user pressed Cancel
	Acted                          // any action has run, or any Finish of enqueued work
	StoredElsewhere                // another tab has changed the browser's storage
	AllForgotten                   // the user has cleared the storage, so a feature drops what it had read from there
)

// Reactions says what a feature does after each change that matters to it.
type Reactions map[Change]func(*App)

// StateOf returns the [Behaviour.State] that is a *T.
func StateOf[T any](a *App) *T {
	for _, f := range a.features {
		if state, ok := f.State.(*T); ok {
			return state
		}
	}
	panic("a feature is missing from the page's list")
}

// createFeatures gives the app its features, with fresh state.
// It sorts them, so that nothing in the app depends on the order of the page's list.
func (a *App) createFeatures() {
	a.features = a.newFeatures()
	slices.SortFunc(a.features, func(f, g *Behaviour) int {
		return cmp.Or(int(f.Kind-g.Kind), strings.Compare(f.Name, g.Name))
	})
}

// Visit opens the feature with that name, at the place that the link values describe.
// It lets one feature lead to another without importing it.
func (a *App) Visit(name string, values ...link.Pair) error {
	for _, f := range a.features {
		if f.Name == name && f.Visited != nil {
			return f.Visited(a, values)
		}
	}
	return unknownAction(name)
}

func (a *App) notify(change Change) {
	for _, f := range a.features {
		if react := f.On[change]; react != nil {
			react(a)
		}
	}
}

func (a *App) isOnScreen(f *Behaviour) bool {
	switch f.Kind {
	case Dialog:
		return f.Name == a.Dialog
	case Panel:
		return f.Name == a.Panel && a.View == StartView && (f.Advance != nil || !a.Present)
	case View:
		return f.Name == a.View
	}
	return true
}

// firstOnScreen returns the first feature on screen that passes the test, or nil.
func (a *App) firstOnScreen(test func(*Behaviour) bool) *Behaviour {
	for _, f := range a.features {
		if a.isOnScreen(f) && test(f) {
			return f
		}
	}
	return nil
}

// PresentsPanel reports whether the open panel is the slide, in place of its view.
func (a *App) PresentsPanel() bool {
	return a.Present && a.firstOnScreen(func(f *Behaviour) bool { return f.Kind == Panel }) != nil
}

// Hidden reports whether the answer is being kept back.
func (a *App) Hidden() bool {
	f := a.firstOnScreen(func(f *Behaviour) bool { return f.Hidden != nil })
	return f != nil && !a.PresentsPanel() && f.Hidden(a)
}

// Question returns the question that has been set on the user's scenario, or nil.
func (a *App) Question() *question.Question {
	for _, f := range a.features {
		if f.Question != nil {
			return f.Question()
		}
	}
	return nil
}

func (a *App) animation() (tick func(), wait time.Duration) {
	if f := a.firstOnScreen(func(f *Behaviour) bool { return f.Animation != nil }); f != nil {
		return f.Animation()
	}
	return nil, 0
}

// NextTick returns how long it is until [App.Tick] is due, and whether anything is playing.
func (a *App) NextTick() (wait time.Duration, playing bool) {
	tick, wait := a.animation()
	return wait, tick != nil
}

// Tick moves on whatever is playing.
func (a *App) Tick() {
	if tick, _ := a.animation(); tick != nil {
		tick()
		a.invalidate()
	}
}
