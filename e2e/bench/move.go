package main

import (
	"fmt"

	"github.com/go-rod/rod/lib/proto"
)

const oneFrame = 1000.0 / 60 // milliseconds

// A drag is a control of one page, and the milliseconds that its moves took.
type drag struct {
	page    page
	control string // "slider", "handle" or "ruler", as probe.js knows them
	times   []float64
}

func (d *drag) String() string {
	return fmt.Sprintf("median %.1f ms, 95 of 100 within %.1f ms", median(d.times), percentile(d.times, 95))
}

// A comparison is a drag, and the baseline's drag that it is held to.
type comparison struct{ now, before *drag }

func (c comparison) ratio() float64 { return median(c.now.times) / median(c.before.times) }

func (c comparison) row(files, target string) row {
	return row{
		fmt.Sprintf("%s move to painted frame, %s files, all of the page in sight", c.now.control, files), target,
		fmt.Sprintf("%.2f ×: %v", c.ratio(), c.now), fmt.Sprintf("%s: %v", c.before.control, c.before),
	}
}

func (b bench) movesWithFewFiles() {
	for _, c := range b.compareDrags(10, full(3, 1), full(40, 4)) {
		c.row("10", "95 of 100 within one frame at 60 Hz; at most two thirds of the baseline's median").
			judge(percentile(c.now.times, 95) <= oneFrame && c.ratio() <= 2.0/3)
	}
}

func (b bench) movesWithManyFiles() {
	for _, c := range b.compareDrags(100_000, full(2, 1), full(12, 2)) {
		c.row("100,000", "no worse than the baseline").judge(c.ratio() <= 1)
	}
}

// compareDrags makes each drag once a round, in a fresh tab, so that no code is warm.
// Release 2 has no ruler. Its slider sets the same block size, so the ruler is held to that.
func (b bench) compareDrags(files, rounds, moves int) []comparison {
	slid, slidBefore := &drag{page: b.now, control: "slider"}, &drag{page: b.baseline, control: "slider"}
	pulled, pulledBefore := &drag{page: b.now, control: "handle"}, &drag{page: b.baseline, control: "handle"}
	ruled := &drag{page: b.now, control: "ruler"}
	for range rounds {
		for _, d := range []*drag{slid, slidBefore, pulled, pulledBefore, ruled} {
			t := b.open(d.page)
			t.do("loadListing", files)
			if d.control == "ruler" {
				t.do("showRuler")
			}
			t.showWholePage()
			d.times = append(d.times, t.drag(d.control, moves)...)
			t.close()
		}
	}
	return []comparison{{slid, slidBefore}, {pulled, pulledBefore}, {ruled, slidBefore}}
}

// showWholePage makes the window taller than the page, with room for the notes that a move may add.
func (t tab) showWholePage() {
	const spare = 400
	t.MustSetViewport(windowWidth, ask[int](t, "height")+spare, 1, false)
	t.do("rest")
}

// drag moves a control with the mouse, to each of its stops in turn.
func (t tab) drag(control string, moves int) (milliseconds []float64) {
	path := ask[[]proto.Point](t, control+"Path")
	grip, stops := path[0], path[1:]
	t.Mouse.MustMoveTo(grip.X, grip.Y).MustDown(proto.InputMouseButtonLeft)
	defer t.Mouse.MustUp(proto.InputMouseButtonLeft)
	for move := range moves {
		t.do("expectMove")
		t.Mouse.MustMoveTo(stops[move%len(stops)].X, stops[move%len(stops)].Y)
		milliseconds = append(milliseconds, ask[float64](t, "timeOfMove"))
	}
	return milliseconds
}
