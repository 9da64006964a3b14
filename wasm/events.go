//go:build js && wasm

package main

import (
	"splitlens/internal/app"
	"splitlens/wasm/dom"
)

const (
	textFields = "input[type=text], textarea"
	sliders    = "input[type=range]"
)

func (p *tab) listen() {
	for kind, handle := range map[string]func(dom.Event){
		"click":         p.clicked,
		"submit":        p.submitted,
		"input":         p.edited,
		"change":        p.committed,
		"focusout":      p.left,
		"pointerdown":   p.grabbed,
		"pointermove":   func(e dom.Event) { p.dragged(e, app.Ongoing) },
		"pointerup":     func(e dom.Event) { p.released(e, app.Done) },
		"pointercancel": func(e dom.Event) { p.released(e, app.Abandoned) },
		"keydown":       p.pressed,
		"pointerover":   p.pointed,
		"focusin":       p.pointed,
		"paste":         p.pasted,
		"dragover":      acceptFiles,
		"drop":          p.dropped,
		"close":         p.dialogClosed,
		"popstate":      p.navigated,
		"storage":       p.storageChanged,
		"resize":        func(dom.Event) { p.remeasure.BeforePaint() },
		"scroll":        p.scrolled,
		"beforeprint":   func(dom.Event) { p.printing(true) },
		"afterprint":    func(dom.Event) { p.printing(false) },

		"fullscreenchange": p.fullscreenChanged,
	} {
		dom.Listen(kind, func(e dom.Event) {
			if !p.patching {
				p.guarded(func() { handle(e) })
			}
		})
	}
}

func controlOf(element dom.Element) app.Control {
	return app.Control{Action: element.Attr("data-do"), Arg: element.Attr("data-arg")}
}

// eventOf returns the use of a form control, with what it holds now.
func eventOf(element dom.Element, phase app.Phase) app.Event {
	e := app.Event{Control: controlOf(element), Value: element.Value(), Phase: phase}
	e.Typed = element.Is(textFields)
	if e.Typed {
		e.Multiline, e.Was = element.Is("textarea"), element.MarkupValue()
	}
	return e
}

// do carries out an event. See [history.record] for repeats.
func (p *tab) do(e app.Event, repeats bool) {
	if e.Action != "" {
		p.change(e, repeats, func() { p.app.Do(e) })
	}
}

func (p *tab) clicked(e dom.Event) {
	if e.Target().Is("dialog") { // its backdrop
		p.do(app.OpenDialog.With(""), false)
	} else if button := e.Target().Closest("button[data-do], g[data-do]:not([data-drag])"); button.Exists() {
		e.Consume()
		// A presenter who has clicked a button expects Space to go on, and not to press it again.
		if p.app.Present && p.app.Dialog == "" && e.ByPointer() && button.Is("button") {
			dom.Query("#main").Focus(false)
		}
		if !e.Repeated() || !button.Is("[data-once]") {
			p.do(app.Event{Control: controlOf(button), Value: button.Attr("data-value")}, e.Repeated())
		}
	}
}

func (p *tab) submitted(e dom.Event) {
	e.Consume()
	p.do(app.Event{Control: controlOf(e.Target()), Value: e.Target().Attr("data-value")}, false)
}

func (p *tab) edited(e dom.Event) {
	if control := e.Target(); control.Is(textFields + ", " + sliders) {
		p.do(eventOf(control, app.Ongoing), control.Is(sliders))
	}
}

func (p *tab) committed(e dom.Event) {
	switch control := e.Target(); {
	case control.Is("[type=file]"):
		p.takeFiles(control.Attr("data-drop"), control.TakeFiles())
	case control.Is(textFields + ", " + sliders):
		p.left(e)
	case control.Attached():
		p.do(eventOf(control, app.Done), false)
	}
}

// left ends the edit of a field or the drag of a slider.
func (p *tab) left(e dom.Event) {
	control := e.Target()
	if !control.Attached() || !control.Is(textFields+", "+sliders) {
		return
	}
	// A script or an autofill may change a field without an input event.
	if p.app.InGesture(controlOf(control)) || control.Value() != control.MarkupValue() {
		p.do(eventOf(control, app.Done), control.Is(sliders))
	}
}

func (p *tab) pressed(e dom.Event) {
	target := e.Target()
	key := app.Key{
		InField:  target.Is("input, textarea, select, [data-drag]"),
		InText:   target.Is(textFields),
		OnButton: target.Is("button, a"),
	}
	key.Name, key.Command, key.Shift = e.Key()
	event, ok := nudge(target, key)
	if !ok {
		event, ok = p.app.EventOf(key)
	}
	if ok {
		e.Consume()
		p.held = nil
		p.do(event, true)
	}
}

func (p *tab) pointed(e dom.Event) {
	target := e.Target().Closest("[data-probe]").Attr("data-probe")
	if target == "" {
		target = dom.Focused().Attr("data-probe")
	}
	if target != p.app.Probe {
		p.app.Do(app.Point.With(target))
		p.draw()
	}
}

func (p *tab) dialogClosed(dom.Event) {
	if p.app.Dialog != "" && !dom.Query("#dialog[open]").Exists() {
		p.do(app.OpenDialog.With(""), false)
	}
}

func (p *tab) fullscreenChanged(dom.Event) {
	if p.app.Present && !dom.Fullscreen() {
		p.do(app.SetPresent.With(false), false)
	}
}

func (p *tab) navigated(dom.Event) {
	_, fragment := dom.Address()
	p.history.forget()
	p.app.Open(fragment)
	p.refresh()
}

func (p *tab) storageChanged(dom.Event) {
	p.app.StorageChanged()
	p.refresh()
}
