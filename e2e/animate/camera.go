package main

import (
	"bytes"
	"image/png"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/proto"
)

// How long an animation shows a frame, in hundredths of a second.
const pause, moving = 200, 45

// A camera drives one tab, and adds its screenshots to a film. Its methods panic on an error, as rod's do.
type camera struct {
	film
	tab     *rod.Page
	address string // of the page, up to the values of a link
}

// start opens a tab with empty storage, in the light theme and without motion.
func (c *camera) start(chromium *rod.Browser, width, height int) {
	c.tab = chromium.MustIncognito().MustPage().Timeout(2 * time.Minute)
	c.tab.MustSetViewport(width, height, 1, false)
	media := proto.EmulationSetEmulatedMedia{Features: []*proto.EmulationMediaFeature{
		{Name: "prefers-reduced-motion", Value: "reduce"}, {Name: "prefers-color-scheme", Value: "light"},
	}}
	must(0, media.Call(c.tab))
}

func (c *camera) open(link string) {
	c.tab.MustNavigate(c.address + link)
	c.tab.MustWait(`() => performance.getEntriesByName("splitlens:ready").length > 0`)
	c.settle()
}

// settle waits until long work has ended, which is when the page stops changing.
func (c *camera) settle() {
	c.tab.MustEval(`async () => {
		for (let before; before !== document.body.innerHTML; ) {
			before = document.body.innerHTML;
			await new Promise((done) => setTimeout(done, 400));
		}
	}`)
}

func (c *camera) shoot(delay int) {
	c.tab.MustEval(`async () => { for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame) }`)
	c.frames = append(c.frames, must(png.Decode(bytes.NewReader(c.tab.MustScreenshot()))))
	c.delays = append(c.delays, delay)
}

// still takes a screenshot of the settled page, with no field in focus.
func (c *camera) still() {
	c.tab.MustEval(`() => document.activeElement.blur()`)
	c.tab.Mouse.MustMoveTo(0, 0)
	c.settle()
	c.shoot(pause)
}

// drag moves a handle to each of the places in turn, and takes a frame at each.
func (c *camera) drag(handle string, places ...float64) {
	from := c.tab.MustElement(handle).MustShape().OnePointInside()
	c.tab.Mouse.MustMoveTo(from.X, from.Y).MustDown(proto.InputMouseButtonLeft)
	for _, x := range places {
		c.tab.Mouse.MustMoveTo(x, from.Y)
		c.settle()
		c.shoot(moving)
	}
	c.tab.Mouse.MustUp(proto.InputMouseButtonLeft)
	c.delays[len(c.delays)-1] = pause
}
