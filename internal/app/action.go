package app

import (
	"encoding/json"
	"reflect"
	"strconv"

	"splitlens/internal/text/lang"
)

// A Control names something on the page that can be used: its action, and which of several it is.
// Markup carries the two as data-do and data-arg.
type Control struct{ Action, Arg string }

// A Phase is how far a gesture has come.
type Phase int

// The phases.
const (
	Done      Phase = iota // a click, Enter, a field left, a slider let go
	Ongoing                // a keystroke, a move of a drag
	Abandoned              // Esc
)

// An Event is one use of a control, as it comes from the browser.
type Event struct {
	Control
	Value string
	Phase Phase

	Typed     bool   // Value is the text of a field
	Multiline bool   // the field has several lines, so its text is never discarded
	Was       string // what the field showed before
}

// IsDrag reports whether e is a move of a slider or handle that is still held.
func (e Event) IsDrag() bool { return e.Phase == Ongoing && !e.Typed }

// An Action is a control whose events carry a V: text from a field or a menu, a bool from a checkbox,
// an int from a slider, a [Drag] from a handle, or anything from a button.
type Action[V any] struct{ Control }

// With returns the event of a button that carries v.
func (action Action[V]) With(v V) Event { return Event{Control: action.Control, Value: encode(v)} }

// NewAction declares an action, for a package-level variable.
// An error from do is shown beside the field, or else as a notice.
func NewAction[V any](name string, do func(*App, V) error) Action[V] {
	return NewActions(name, func(a *App, _ string, v V) error { return do(a, v) })("")
}

// NewActions declares an action that several controls share. A key of type K tells them apart.
func NewActions[K, V any](name string, do func(*App, K, V) error) func(K) Action[V] {
	register(name, func(a *App, e Event) error {
		var key K
		var value V
		if !decode(e.Arg, &key) || !decode(e.Value, &value) {
			return unknownAction(e.Action)
		}
		return do(a, key, value)
	})
	return func(key K) Action[V] { return Action[V]{Control{name, encode(key)}} }
}

// NewCommand declares an action that carries no value, and returns its one event.
func NewCommand(name string, do func(*App) error) Event {
	return NewAction(name, func(a *App, _ string) error { return do(a) }).With("")
}

// A Drag is the position of a handle, as fractions of its track: the enclosing element that has data-track.
// An arrow key on a handle whose role is "slider" gives a Step of 1 or -1 instead.
type Drag struct {
	X, Y float64
	Step int
}

// Point reports what is under the pointer or the focus. It changes only [App.Probe], so it interrupts no work.
var Point = Action[string]{Control{Action: "probe"}}

type handler func(*App, Event) error

var handlers = map[string]handler{}

func register(name string, h handler) {
	if _, taken := handlers[name]; taken {
		panic("two actions are named " + name)
	}
	handlers[name] = h
}

func unknownAction(name string) lang.Msg { return lang.M("notice.unknownAction", name) }

// encode writes text, numbers and booleans as form controls hold them, and anything else as JSON.
func encode(value any) string {
	switch v := reflect.ValueOf(value); {
	case v.Kind() == reflect.String:
		return v.String()
	case v.CanInt():
		return strconv.FormatInt(v.Int(), 10)
	case v.Kind() == reflect.Bool && v.Bool():
		return "1"
	case v.Kind() == reflect.Bool:
		return ""
	}
	data, _ := json.Marshal(value) // actions carry plain data
	return string(data)
}

func decode(text string, into any) bool {
	switch v := reflect.ValueOf(into).Elem(); {
	case v.Kind() == reflect.String:
		v.SetString(text)
	case v.CanInt():
		n, err := strconv.ParseInt(text, 10, 64)
		v.SetInt(n)
		return err == nil
	case v.Kind() == reflect.Bool:
		v.SetBool(text != "")
	default:
		return json.Unmarshal([]byte(text), into) == nil
	}
	return true
}
