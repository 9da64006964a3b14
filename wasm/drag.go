//go:build js && wasm

package main

import (
	"math"
	"strconv"
	"strings"

	"splitlens/internal/app"
	"splitlens/wasm/dom"
)

// thumbs selects the handles that mark one point. On any other handle, the point is wherever the pointer is.
const thumbs = "[data-drag][role=slider]"

// clickTolerance is how many pixels a pointer may stray during a click or a tap.
const clickTolerance = 3

// A heldHandle is the handle that is being dragged. It keeps its track's box, because a render may move the track.
type heldHandle struct {
	action  app.Action[app.Drag]
	pointer dom.Pointer // where it went down
	track   dom.Box
	isThumb bool
}

// drawnBox returns the part of a track that is drawn on. An SVG drawing keeps its proportions, and so may leave room
// at the right or the bottom of its element.
func drawnBox(track dom.Element) dom.Box {
	box, viewBox := track.Box(), strings.Fields(track.Attr("viewBox"))
	if len(viewBox) == 4 {
		width, _ := strconv.ParseFloat(viewBox[2], 64) // we wrote both numbers
		height, _ := strconv.ParseFloat(viewBox[3], 64)
		scale := min(box.Width/width, box.Height/height)
		box.Width, box.Height = width*scale, height*scale
	}
	return box
}

// grabbed starts a drag, if the pointer went down on a handle.
func (p *tab) grabbed(e dom.Event) {
	handle := e.Target().Closest("[data-drag]")
	track, pointer := handle.Closest("[data-track]"), e.Pointer()
	if !track.Exists() || !e.IsMainPress() {
		return
	}
	held := &heldHandle{app.Action[app.Drag]{Control: controlOf(handle)}, pointer, drawnBox(track), handle.Is(thumbs)}
	if held.isThumb { // it must not jump to the pointer, which is seldom on its very centre
		thumb := handle.Box()
		held.track.Left += pointer.X - thumb.Left - thumb.Width/2
	}
	p.held = held
	e.Capture(track)
}

// dragged reports a move or the end of a drag. A thumb that is only clicked stays where it is.
func (p *tab) dragged(e dom.Event, phase app.Phase) {
	held := p.held
	if held == nil {
		return
	}
	at := e.Pointer()
	if at.ID != held.pointer.ID {
		return
	}
	if phase != app.Ongoing {
		p.held = nil
	}
	strayed := !held.isThumb || math.Abs(at.X-held.pointer.X) > clickTolerance
	isClickOnTrack := phase == app.Done && !held.isThumb
	if phase == app.Ongoing && strayed || isClickOnTrack || p.app.InGesture(held.action.Control) {
		event := held.action.With(app.Drag{
			X: (at.X - held.track.Left) / max(held.track.Width, 1),
			Y: (at.Y - held.track.Top) / max(held.track.Height, 1),
		})
		event.Phase = phase
		p.do(event, false)
	}
}

// released ends a drag. A slider that is let go where it was taken has no change event to end its own.
func (p *tab) released(e dom.Event, phase app.Phase) {
	if slider := e.Target(); slider.Is(sliders) && p.app.InGesture(controlOf(slider)) {
		p.do(eventOf(slider, app.Done), true)
	}
	p.dragged(e, phase)
}

// nudge returns what an arrow key does to the thumb that has the focus.
func nudge(target dom.Element, key app.Key) (app.Event, bool) {
	step := map[string]int{"ArrowRight": 1, "ArrowUp": 1, "ArrowLeft": -1, "ArrowDown": -1}[key.Name]
	if step == 0 || key.Command || !target.Is(thumbs) {
		return app.Event{}, false
	}
	return app.Action[app.Drag]{Control: controlOf(target)}.With(app.Drag{Step: step}), true
}
