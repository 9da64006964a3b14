//go:build js && wasm

package main

import (
	"time"

	"splitlens/core"
	"splitlens/internal/app"
	"splitlens/internal/text/lang"
	m "splitlens/internal/ui/markup"
	"splitlens/wasm/dom"
)

const (
	yieldAfter    = 40 * time.Millisecond  // of work, before the browser gets a turn
	extrasYield   = 10 * time.Millisecond  // the same once a slow plan is drawn, so that the next move need not wait
	progressAfter = 250 * time.Millisecond // of work, before the page mentions it
	longestFrame  = 40 * time.Millisecond  // a tab that is out of sight has no frames
	progressEvery = 200 * time.Millisecond
	slowPlan      = 10 * time.Millisecond // a plan that takes longer is drawn before its extras
)

// A tab is the browser tab that the page runs in. It keeps the DOM and the address in step with the app.
type tab struct {
	app     *app.App
	root    dom.Element
	shown   *m.Element // what root holds; nil if that is not known
	history *history
	stale   chan struct{} // holds a request to settle and draw

	remeasure, tick *dom.Callback

	waiting      []func() // called after the next settled drawing
	language     lang.Lang
	rootClass    string
	held         *heldHandle
	autofocused  string
	drawn, ready bool
	patching     bool // the events that a patch itself sets off are not the user's
}

func newTab(a *app.App) *tab {
	p := &tab{app: a, root: dom.Query("#app"), history: newHistory(a), stale: make(chan struct{}, 1)}
	p.remeasure = dom.NewCallback(func() { p.guarded(p.beforePaint) })
	p.tick = dom.NewCallback(func() { p.change(app.Advance.With(1), true, a.Tick) })
	return p
}

// change makes a change on behalf of an event, and shows what follows. See [history.record] for repeats.
func (p *tab) change(e app.Event, repeats bool, change func()) {
	p.guarded(func() {
		p.history.record(e, repeats)
		change()
		p.performEffects()
		p.refresh()
	})
}

// markReady says, once, that the controls work. Long work does not hold that up.
func (p *tab) markReady() {
	if !p.ready {
		p.ready = true
		dom.Mark("splitlens:ready")
	}
}

// refresh has [tab.run] settle the app, which happens before the browser's turn unless the work is long.
func (p *tab) refresh() {
	if p.app.Working() {
		p.draw()
		return
	}
	select {
	case p.stale <- struct{}{}:
	default:
	}
}

// run answers every refresh. A goroutine for each would grow its stack again at every move of a slider.
func (p *tab) run() {
	for range p.stale {
		p.guarded(p.update)
	}
}

func (p *tab) update() {
	p.settle()
	p.performEffects()
	p.draw()
	p.history.write()
	p.app.MarkDrawn()
	p.markReady()
	if len(p.waiting) > 0 {
		p.beforePaint() // a scroll needs the pictures at their final size
	}
	waiting := p.waiting
	p.waiting = nil
	for _, then := range waiting {
		then()
	}
}

func (p *tab) settle() {
	started := time.Now()
	yielded, shown, planned := started, started, false
	turn := yieldAfter
	yield := func(progress core.Progress) {
		if time.Since(yielded) < turn {
			return
		}
		if time.Since(started) > progressAfter && time.Since(shown) > progressEvery {
			p.app.Progress, shown = &progress, time.Now()
			p.draw()
			p.markReady()
			if planned {
				planned = false
				p.history.flush()
			}
		}
		dom.Yield()
		yielded = time.Now()
	}
	p.app.Settle(yield, func() {
		planned = true
		if p.drawn && time.Since(started) > slowPlan {
			p.draw()
			p.awaitFrame()
			yielded, turn = time.Now(), extrasYield
		}
	})
}

// awaitFrame holds work back until the last drawing is painted, which a browser puts off while it is busy.
func (p *tab) awaitFrame() {
	for since := time.Now(); p.remeasure.Pending() && time.Since(since) < longestFrame; {
		dom.Yield()
	}
}

// guarded turns a panic into a notice and a working page.
// A third in a row ends the program, and the boot script takes over.
func (p *tab) guarded(work func()) {
	defer func() {
		cause := recover()
		if cause == nil {
			return
		}
		if !p.app.Recover() {
			panic(cause)
		}
		println("splitlens: recovered from a panic:", lang.English.Fill("{1}", cause))
		p.refresh()
	}()
	work()
}
