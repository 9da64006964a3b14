package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/proto"
)

const (
	runTimes = ".run-pane .time"
	runLead  = "#run-verdict .lead:not(.waiting)"
	runPlot  = "#run-curve .plot"
	runPoint = "#curve-point"
)

func TestPlayPointAndDragARun(t *testing.T) {
	t.Parallel()
	everywhere(t, func(p *page) {
		p.follow("view=run&reads=1")
		p.wantText(runTimes, "8.0 s | 11.1 s")
		p.mouse("[data-probe=run-0-1]", 0.5, "move")
		p.wantIn("#run-says", "Task 1 runs on h4 (rack-local)")
		p.wantText("#run-task mark", "h3")
		p.wantNumber("#pane0 .wire", 1)

		p.mouse("#run-verdict input[type=range]", 0.1, "move", "down", "up")
		p.wantIn(runLead, "0 tasks done and 4 running")
		p.click("#run-play")
		p.wantIn(runLead, "The old API ends first")
		p.wantLink("view=run&reads=1")

		p.click(button("runFold", "curve"))
		p.mouse(runPlot, 0.5, "move", "down")
		p.mouse(runPlot, 0.001, "move", "up")
		p.wantLink("max=1M&view=run&curve=1")
		p.wantIn(runLead, "Start-up decides it")
	})
}

// wantPointAt waits for the curve's point to be at that position among its points.
func (p *page) wantPointAt(position string) {
	p.Helper()
	p.until(position, `(s) => probe.one(s).getAttribute("aria-valuenow")`, runPoint)
}

func TestTheCurveTakesAClickAndItsPointIsWholeAtTheEdge(t *testing.T) {
	t.Parallel()
	p := open(t, "view=run&curve=1")
	p.wantShown(runPoint)
	p.mouse(runPlot, 0.995, "move", "down", "up")
	p.wantPointAt(p.js(`(s) => probe.one(s).getAttribute("aria-valuemax")`, runPoint))
	p.mouse(runPoint, 0.8, "move", "down")
	p.mouse(runPlot, 0.001, "move", "up")
	p.wantPointAt("0")
}

// touch puts a finger on an element, slides it sideways by each of the distances in turn, and lifts it.
func (p *page) touch(selector string, across float64, distances ...float64) {
	p.Helper()
	x, y := p.aim(selector, across)
	p.check(p.tab().Touch.Start(&proto.InputTouchPoint{X: x, Y: y}))
	for _, distance := range distances {
		p.check(p.tab().Touch.Move(&proto.InputTouchPoint{X: x + distance, Y: y}))
		p.settle()
	}
	p.check(p.tab().Touch.End())
	p.settle()
}

func TestAFingerWorksTheRunAndTheChart(t *testing.T) {
	t.Parallel()
	p := onAPhone(t, "view=run&curve=1")
	p.touch(runPoint, 0.5, -30, -120, -290)
	p.wantPointAt("0")
	p.touch(runPlot, 0.99)
	p.wantPointAt(p.js(`(s) => probe.one(s).getAttribute("aria-valuemax")`, runPoint))

	p.follow("view=run")
	p.touch("[data-probe=run-0-3]", 0.5)
	p.until("true", `() => !!document.querySelector("#run-says")`)
	p.wantIn("#run-says", "Task 3 runs on h1")
	p.touch("#run-verdict input[type=range]", 0.95, -30, -80)
	p.wantIn(runLead, "running")

	p.follow("panel=chart")
	p.touch("#chart .target:nth-last-of-type(9)", 0.5)
	p.until("true", `() => location.hash.includes("max=")`)
}

func TestPresentARunByRemote(t *testing.T) {
	t.Parallel()
	p := present(t, "view=run")
	p.wantText(runTimes, "0.0 s | 0.0 s")
	p.press("PageDown")
	p.wantText(runTimes, "3.0 s | 3.0 s")
	p.wantWholeSlide("a run, midway")
	p.press("End", "PageDown")
	p.wantShown("#run-curve .current")
	p.wantWholeSlide("a run, with its curve")
	p.press("PageUp")
	p.wantNone("#run-curve")
}
