//go:build js && wasm

package main

import (
	"time"

	"splitlens/internal/app"
	"splitlens/wasm/dom"
)

// restAfter is how long a drag stands still before the whole page is drawn.
const restAfter = 120 * time.Millisecond

// noteDrag is told of each event before it is carried out.
func (p *page) noteDrag(e app.Event) {
	if !e.IsDrag() {
		p.backlog.CatchUp()
	} else if !p.backlog.Dragging() {
		p.backlog.Look(dom.InSight())
	}
}

// beforePaint draws again if the last drawing has changed the picture's room, or has moved what it left into sight.
func (p *page) beforePaint() {
	if p.measure() {
		p.backlog.CatchUp()
		p.draw()
	}
	for p.backlog.Dragging() && p.backlog.Look(dom.InSight()) {
		p.draw()
	}
}

func (p *page) catchUpAtRest() {
	switch wait := restAfter - time.Since(p.drawnAt); {
	case !p.backlog.Dragging():
	case wait > 0:
		p.rest.After(int(wait.Milliseconds()) + 1)
	default:
		p.backlog.CatchUp()
		p.draw()
	}
}
