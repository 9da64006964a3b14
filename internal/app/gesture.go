package app

import (
	"maps"

	"splitlens/internal/explain"
	"splitlens/internal/text/lang"
)

// A Draft is what was typed into a field, for as long as it is being typed or is wrong.
type Draft struct {
	Text    string
	Problem lang.Msg
	Refused bool // the field has gone back to its value, and only the problem quotes the text
}

// A gesture is one use of one control, however many events it takes: an edit of a field, or a drag.
type gesture struct {
	first, last Event
	start       history // before the first event
	edited      bool    // one of its events has changed the scenario
	open        bool
}

// Complain shows a problem beside a field, which keeps its text. The field's own action just returns the error.
func (a *App) Complain(field Control, text string, err error) {
	a.Drafts[field] = Draft{Text: text, Problem: explain.Problem(err)}
}

// InGesture reports whether the control is in the middle of being used.
func (a *App) InGesture(c Control) bool { return a.gesture.open && a.gesture.first.Control == c }

// IsDragging reports whether a slider or a handle is held.
func (a *App) IsDragging() bool { return a.gesture.open && a.gesture.last.IsDrag() }

// Do runs an event's action. Call [App.Settle] afterwards to update the plans.
func (a *App) Do(e Event) {
	h, known := handlers[e.Action]
	switch {
	case e.Control == Point.Control:
		a.Probe = e.Value
		return
	case !known:
		a.Notice = unknownAction(e.Action)
		return
	case !a.InGesture(e.Control):
		a.endGesture()
		a.gesture = gesture{first: e, start: a.history, open: true}
	}
	a.Copied = ""
	before, earlierWork := a.Layout, a.queue
	if e.Phase == Abandoned {
		a.revertGesture()
		delete(a.Drafts, e.Control)
	} else {
		a.perform(h, e)
	}
	if a.View != before.View || a.Dialog != before.Dialog || a.Present != before.Present {
		for _, q := range earlierWork {
			q.movedOn = true
		}
	}
	if e.Phase != Ongoing {
		a.endGesture()
	}
	a.notify(Acted)
	a.invalidate()
}

func (a *App) perform(h handler, e Event) {
	// Each keystroke starts afresh, so that the "1" on the way to "1,5G" leaves no trace.
	if e.Typed && a.gesture.edited {
		a.rewind(a.gesture.start)
	}
	a.gesture.last = e
	err := h(a, e)
	switch {
	case e.Typed:
		a.Drafts[e.Control] = Draft{Text: e.Value, Problem: explain.Problem(err)}
	case err != nil:
		a.Notice = explain.Problem(err)
	}
	if a.commit(a.gesture.start) {
		a.gesture.edited = true
		// Old refusals go, since they would now stand beside other values.
		maps.DeleteFunc(a.Drafts, func(_ Control, d Draft) bool { return d.Refused })
	}
}

// endGesture drops a field's draft. If the text could not be read, the field returns to its value before the edit.
func (a *App) endGesture() {
	if !a.gesture.open {
		return
	}
	a.gesture.open = false
	last := a.gesture.last
	switch draft := a.Drafts[last.Control]; {
	case !last.Typed:
	case draft.Problem.Key == "":
		delete(a.Drafts, last.Control)
	default:
		a.revertGesture()
		a.Drafts[last.Control] = Draft{draft.Text, draft.Problem, !last.Multiline}
	}
}

func (a *App) revertGesture() {
	g := a.gesture
	if g.first.Typed && !g.edited { // a field that is not the scenario's, such as a search
		original := Event{Control: g.first.Control, Value: g.first.Was}
		_ = handlers[original.Action](a, original) // if it fails, nothing changes
	}
	a.rewind(g.start)
}
