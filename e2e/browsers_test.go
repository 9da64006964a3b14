package e2e

import (
	"os"
	"path/filepath"
	"testing"
)

// The tours of this file are for Firefox and WebKit: see scripts/browsers.sh.

func TestTourDrawsEveryView(t *testing.T) {
	for lang, address := range map[string]string{"en": served, "zh": singleFile} {
		t.Run(lang, func(t *testing.T) {
			p := chosenTab(t)
			p.address = address
			p.open("")
			p.tour(lang, func(view string) {
				p.wantShown("#main > *")
				p.wantSoundLayout(view)
				p.wantNoFaults()
				p.saveScreenshot(lang + " " + view)
			})
		})
	}
}

func (p *page) saveScreenshot(name string) {
	p.Helper()
	if w, isWebKit := p.driver.(webkit); isWebKit && os.Getenv("SCREENSHOTS") != "" {
		png, err := w.screenshot()
		p.check(err)
		p.check(os.WriteFile(filepath.Join(os.Getenv("SCREENSHOTS"), name+".png"), png, 0o644))
	}
}

func pressing(key string) func(*page) { return func(p *page) { p.press(key) } }

// dragging takes an element by its middle, and drags it to the left.
func dragging(selector string) func(*page) {
	return func(p *page) {
		x, y := p.aim(selector, 0.5)
		p.mouse(selector, 0.5, "move", "down")
		for _, distance := range []float64{20, 60} {
			p.check(p.driver.mouse("move", x-distance, y))
			p.settle()
		}
		p.check(p.driver.mouse("up", x-60, y))
	}
}

// mainControls has a use of the main control of each kind of view. Each use changes the link.
var mainControls = []view{
	{"a setting", "", func(p *page) { p.fill(hintField, "10") }},
	{"the slider", "", dragging("#slide-block")},
	{"a file's end", "files=a.txt:260M", dragging("#pane0 [role=slider]")},
	{"a pin of the ruler", "ruler=1", dragging("#pin1-block")},
	{"a planner", "", func(p *page) { p.choose("#pane1 select", "combine") }},
	{"a fold", "", clicking("#folds .fold")},
	{"a listing", "", func(p *page) { p.loadRows(3) }},
	{"a question", "", func(p *page) { p.load("A 300 MB file, block size 64 MB. How many splits?") }},
	{"steps", "view=steps", pressing("ArrowRight")},
	{"run", "view=run", dragging("#main input[type=range]")},
	{"the list of lessons", "view=lessons", clicking("#main button[data-value=story]")},
	{"slides", "view=lessons&lesson=story", pressing("ArrowRight")},
	{"from slides to the article", "view=lessons&lesson=story", clicking(button("article", "1"))},
	{"quiz", quiz, func(p *page) { p.enter("#answer-0", "999") }},
	{"builder", storedClass + "&view=build", clicking("#drop-1")},
	{"presenting", "view=steps&present=1", clicking("#onward")},
}

func TestTourUsesEveryMainControl(t *testing.T) {
	p := chosenTab(t)
	p.open("")
	for _, control := range mainControls {
		t.Log(control.name)
		p.follow(control.link)
		p.js(`() => { window.before = { link: location.hash, page: probe.one("#main").innerHTML } }`)
		control.then(p)
		p.until("true", `() => location.hash != before.link && probe.one("#main").innerHTML != before.page`)
		p.wantNone("#notice")
		p.wantNoFaults()
	}
}
