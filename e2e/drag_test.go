package e2e

import (
	"math"
	"strconv"
	"testing"

	"github.com/go-rod/rod/lib/proto"
)

const (
	fileEnd  = "#end1-0"
	fileSize = "#size-0"
)

func TestDragAFilesEnd(t *testing.T) {
	t.Parallel()
	everywhere(t, func(p *page) {
		p.follow("files=a.txt:250M&maps=1")
		p.wantNone(".limit")
		x, y := p.aim(fileEnd, 0.5)
		perMiB := p.width("#pane1 path.blocks") / 250
		moveTo := func(mib float64) {
			p.check(p.driver.mouse("move", x+(mib-250)*perMiB, y))
			p.settle()
		}
		moveTo(250)
		p.check(p.driver.mouse("down", x, y))
		moveTo(129)
		p.wantText(fileSize, "128 MiB") // a block's edge
		moveTo(139.5)
		p.wantLink("files=a.txt:147639500&maps=1") // the longest single split
		p.wantCounts(1, 1)
		p.wantNumber("#pane1 .limit", 1)
		moveTo(142.3)
		p.check(p.driver.mouse("up", x+(142.3-250)*perMiB, y))
		p.wantLink("files=a.txt:147639501&maps=1")
		p.wantCounts(2, 2)

		p.click(button("undo", ""))
		p.wantText(fileSize, "250 MiB")
	})
}

func TestSplitsCanBeProbedAfterASliderIsLetGoWhereItWasTaken(t *testing.T) {
	t.Parallel()
	p := open(t, "files=a:1G,b:1G,c:1G,d:1G,e:1G,f:1G,g:1G,h:1G")
	p.mouse("#slide-min", 0.01, "move", "down")
	p.mouse("#slide-min", 0.1, "move")
	p.wantNone("#pane0 .split")
	p.mouse("#slide-min", 0.01, "move", "up")
	p.wantNumber("#pane0 .split", 64)
}

// width leaves out a shape's stroke, which Firefox counts in its box.
func (p *page) width(selector string) float64 {
	p.Helper()
	width := p.js(`(s) => probe.one(s).getBBox().width * probe.one(s).getScreenCTM().a`, selector)
	return must(strconv.ParseFloat(width, 64))
}

func TestArrowKeysCrossTheLineByOneByte(t *testing.T) {
	t.Parallel()
	p := open(t, "files=a.txt:140M&maps=1")
	p.js(`(s) => probe.one(s).focus()`, fileEnd)
	p.press("ArrowRight")
	p.wantCounts(1, 1)
	p.press("ArrowRight")
	p.wantLink("files=a.txt:147639501&maps=1")
	p.wantCounts(2, 2)
	p.wantFocus(fileEnd)
}

// onAPhone opens a link in a narrow tab that takes touches.
func onAPhone(t *testing.T, link string) *page {
	t.Helper()
	p := chromiumTab(t)
	p.resize(360, 740, 1)
	p.check(proto.EmulationSetTouchEmulationEnabled{Enabled: true}.Call(p.tab()))
	p.open(link)
	return p
}

// swipe drags a handle sideways with a finger that, like a real one, lands off centre and first slips downward.
func (p *page) swipe(handle string, by float64) {
	p.Helper()
	x, y := p.aim(handle, 0.5)
	x, y = x+5, y+10
	p.check(p.tab().Touch.Start(&proto.InputTouchPoint{X: x, Y: y}))
	for _, share := range []float64{0, 0.3, 0.7, 1} {
		p.check(p.tab().Touch.Move(&proto.InputTouchPoint{X: x + share*by, Y: y + 24}))
		p.settle()
	}
	p.check(p.tab().Touch.End())
	p.settle()
}

func TestAFingerDragsEveryHandle(t *testing.T) {
	t.Parallel()
	const file = "files=a.txt:240M"
	p := onAPhone(t, "")
	for _, drag := range []struct {
		link, handle string
		byMiB        float64
		field, want  string
	}{
		{file, "#end0-0", -112, fileSize, "128 MiB"},
		{file, fileEnd, -112, fileSize, "128 MiB"},
		{file + "&ruler=1", fileEnd, -112, fileSize, "128 MiB"},
		{file + "&ruler=1", "#pin0-maps", -60, hintField, "4"},
		{file + "&ruler=1", "#pin0-min", 200, "#knob-min", "200 MiB"},
		{file + "&ruler=1", "#pin0-block", -64, "#knob-block", "64 MiB"},
		{file + "&ruler=1", "#pin1-block", 64, "#knob-block", "192 MiB"},
		{file + "&ruler=1&max=128M&min=128M", "#pin1-min", -64, "#knob-min", "64 MiB"}, // all three pins meet
		{file + "&ruler=1&max=128M&min=128M", "#pin1-max", -32, maxField, "96 MiB"},
		{file + "&ruler=1&max=200M", "#pin1-max", 90, maxField, ""},
	} {
		p.follow("files=other:1") // which ends the scale that the last drag held
		p.follow(drag.link)
		p.swipe(drag.handle, drag.byMiB*p.width("#pane0 path.blocks")/240)
		if got := p.text(drag.field); got != drag.want {
			t.Errorf("%s in %s: got %q, want %q", drag.handle, drag.link, got, drag.want)
		}
	}
}

func TestTheRulersPinsFollowTheMouseAndTheKeys(t *testing.T) {
	t.Parallel()
	everywhere(t, func(p *page) {
		p.follow("files=a.txt:260M")
		p.click("#pane0 .swap")
		p.wantFocus("#pane0 .swap")
		x, y := p.aim("#pin1-max", 0.5)
		block, _ := p.aim("#pin1-block", 0.5)
		to := block - p.width("#pane1 path.blocks")*64/260
		p.check(p.driver.mouse("move", x, y))
		p.check(p.driver.mouse("down", x, y))
		p.check(p.driver.mouse("move", to, y))
		p.wantCounts(2, 4)
		if _, now := p.aim("#pin1-max", 0.5); math.Abs(now-y) > 1 {
			p.Errorf("the new verdict moved the pin %v px from under the pointer", now-y)
		}
		p.check(p.driver.mouse("up", to, y))
		p.wantText(maxField, "64 MiB")

		p.js(`(s) => probe.one(s).focus()`, "#pin0-maps")
		p.press("ArrowLeft", "ArrowLeft")
		p.wantCounts(4, 4)
		p.wantFocus("#pin0-maps")
	})
}

func TestCutsGlideWhenASettingMoves(t *testing.T) {
	t.Parallel()
	p := open(t, "files=a.txt:260M")
	p.prefer("prefers-reduced-motion", "no-preference")
	if p.js(movingElements) == "" {
		t.Error("the check for reduced motion finds nothing where there is motion")
	}
	p.js(`() => probe.one("#pane1").addEventListener("transitionrun",
		(e) => (probe.glided ||= e.target.matches(".piece")))`)
	p.enter("#knob-max", "100M")
	p.until("true", `() => probe.glided`)
}

func TestThePointerCanReachAndMore(t *testing.T) {
	t.Parallel()
	p := open(t, "files=a:1M,b:1M,c:1M,d:1M,last:1M&planners=new,combine")
	p.mouse("#pane1 .part", 0.5, "move")
	x, y := p.aim("#pane1 .readout", 0.5)
	p.check(p.driver.mouse("move", x, y-60)) // between the task and its readout
	p.settle()
	p.click("#pane1 .readout button")
	p.wantIn("#panel-table .side1", "/in/last")
}
