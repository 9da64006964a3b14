package e2e

import (
	_ "embed"
	"fmt"
	"path/filepath"
	"testing"
)

//go:embed slide.js
var slideFaults string

// walkClass presses Page Down until nothing changes, and checks each slide. It stays in the page, which is far quicker.
const walkClass = `async () => {
	const faults = [], places = new Map();
	for (let before, now; (now = probe.one("#app").innerHTML) !== before; before = now) {
		const title = probe.one("#question-title")?.textContent ?? "";
		const place = probe.one("#slide .card").getBoundingClientRect();
		if (!places.has(title)) places.set(title, place);
		const jumps = title && ["top", "bottom"]
			.some((edge) => Math.abs(place[edge] - places.get(title)[edge]) > 2);
		const found = [(%s)(), (%s)(), jumps ? "the picture jumps" : ""].join("\n").trim();
		if (found) faults.push(title + ", " + probe.one("#dots")?.getAttribute("aria-label") + ": " + found);
		const key = { key: "PageDown", bubbles: true, cancelable: true };
		document.body.dispatchEvent(new KeyboardEvent("keydown", key));
		await probe.settled();
	}
	return [places.size - 1 + " lessons", ...faults.slice(0, 12)].join("\n");
}`

func TestEveryStepFitsTheProjector(t *testing.T) {
	t.Parallel()
	want := fmt.Sprint(len(must(filepath.Glob("../internal/teach/lesson/lessons/*.json"))), " lessons")
	for _, screen := range [][2]int{{1024, 768}, {1280, 720}} {
		t.Run(fmt.Sprint(screen[0]), func(t *testing.T) {
			t.Parallel()
			inBothLanguages(t, func(t *testing.T, lang string) {
				p := chromiumTab(t)
				p.resize(screen[0], screen[1], 1)
				p.open("view=lessons&present=1&lang=" + lang)
				if got := p.js(fmt.Sprintf(walkClass, layoutFaults, slideFaults)); got != want {
					t.Errorf("want %s, got %s", want, got)
				}
				p.press("PageUp")
				p.wantShown(".summary")
			})
		})
	}
}

func TestSlideCheckFindsFaults(t *testing.T) {
	t.Parallel()
	p := present(t, "view=lessons&lesson=blocks")
	p.want("", slideFaults)
	for selector, style := range map[string]object{
		"#sentence": {"fontSize": "15px"}, "#desk": {"height": "100vh"},
		".drawing": {"width": "10em"}, ".figure": {"width": "30vw"},
	} {
		p.js(`(s, style) => { Object.assign(probe.one(s).style, style) }`, selector, style)
		if p.js(slideFaults) == "" {
			t.Errorf("nothing was found with %v on %s", style, selector)
		}
		p.js(`(s) => { probe.one(s).style.cssText = "" }`, selector)
	}
}

func TestGuessRevealAndTry(t *testing.T) {
	t.Parallel()
	everywhere(t, func(p *page) {
		p.click(button("go", "lessons"))
		p.click(button("lesson", "two-formulas"))
		p.fill("#guess-0", "4")
		p.enter("#guess-1", "3 or 4")
		p.wantShown("#guess-1-problem")
		p.enter("#guess-1", "4")
		p.wantFocus("#step-next")
		p.wantCounts(hidden, hidden)
		for tries := 0; tries < 20 && p.text(counts) != "4 | 2"; tries++ {
			p.press("Enter")
		}
		p.wantCounts(4, 2)
		p.reload()
		p.wantText(".sign", "✓ | ✗")
		p.click("#step-back")
		p.wantCounts(4, hidden)
		for range 2 {
			p.click("#step-next")
		}
		p.fill("#knob-maps", "1")
		p.wantCounts(2, 2)
		p.wantNone(".sign.right, .sign.wrong")
		p.click("#reset")
		p.wantCounts(4, 2)
		p.click("#try-again")
		p.wantCounts(hidden, hidden)
	})
}

func (p *page) dragRight(handle string, pixels float64) {
	p.Helper()
	p.mouse(handle, 0.5, "move", "down")
	x, y := p.aim(handle, 0.5)
	for _, action := range []string{"move", "up"} {
		p.check(p.driver.mouse(action, x+pixels, y))
		p.settle()
	}
}

func TestTheStoryByRemoteMouseAndKeys(t *testing.T) {
	t.Parallel()
	p := chromiumTab(t)
	p.resize(1024, 768, 1)
	p.open("view=lessons&lesson=story")
	p.click(button("present", "1"))
	p.press(" ")
	p.wantIn("#story-blocks", "block 3")
	p.click(button("advance", "-1"))
	p.press(" ", " ")
	p.wantIn("#sentence", "replicas")
	p.press("End")
	p.wantNumber("#story-tasks .code", 3)
	p.dragRight("#story-end", -75)
	p.wantNumber("#story-tasks .code", 2)
	p.tabTo("#story-end")
	for tries := 0; tries < 20 && p.has("#story-blocks .tone2"); tries++ {
		p.press("ArrowLeft")
	}
	p.wantIn("#story-file", "256 MiB")
	p.press("PageDown")
	p.wantIn("#question-title", "Blocks and splits")
	p.press("3")
	p.wantIn("#chapters [aria-current]", "At the cut")
}

func TestAFilesEndIsDraggedInALesson(t *testing.T) {
	t.Parallel()
	p := chromiumTab(t)
	p.resize(1280, 720, 1)
	p.open("view=lessons&lesson=blocks&step=end&present=1")
	p.wantNumber("#story-splits .piece", 2)
	p.dragRight("#story-end", 120)
	p.wantNumber("#story-splits .piece", 3)
	p.wantIn("#asks", "3 splits")
}

func TestTheArticleFollowsItsReaderOnAPhone(t *testing.T) {
	t.Parallel()
	p := chromiumTab(t)
	p.resize(390, 800, 1)
	p.open("view=lessons&lesson=slop")
	p.wantIn("section[aria-current] h3", "10% of what?")
	p.want(p.js(`() => parseInt(getComputedStyle(document.documentElement).scrollPaddingTop) || 0`),
		`() => Math.round(probe.one("section[aria-current]").getBoundingClientRect().top)`)
	p.wantNone("#figure1story-file")
	p.js(`() => probe.one("#section1").scrollIntoView()`)
	p.until("true", `() => location.hash.includes("lesson=blocks")`)
	p.enter("#guess-2", "3")
	p.wantShown("#section1 .sign.wrong")
	p.touch("#figure1story-end", 0.5, 20, 40)
	p.wantNumber("#figure1story-splits .piece", 3)
	p.wantSoundLayout("the article")
	p.want("true", `() => document.querySelectorAll("*").length < 5000`)
	p.open("view=lessons")
	p.wantShown("#section1 .sign.wrong")
}
