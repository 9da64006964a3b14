package e2e

import (
	"fmt"
	"testing"
)

// present starts a presentation on a projector, by keyboard.
func present(t *testing.T, link string) *page {
	p := chromiumTab(t)
	p.resize(1280, 720, 1)
	p.open(link)
	p.tabTo(button("present", "1"))
	p.press("Enter")
	p.wantShown("#app.present")
	return p
}

func (p *page) tabTo(selector string) {
	p.Helper()
	for tabs := 0; p.js(`(s) => document.activeElement.matches(s)`, selector) != "true"; tabs++ {
		if tabs > 100 {
			p.Fatalf("Tab never reaches %s", selector)
		}
		p.press("Tab")
	}
}

func (p *page) wantWholeSlide(name string) {
	p.Helper()
	p.wantSoundLayout(name)
	if over := p.js(`() => document.documentElement.scrollHeight - innerHeight`); over != "0" {
		p.Errorf("%s: %s px too tall for the screen", name, over)
	}
}

func TestPresentAQuiz(t *testing.T) {
	t.Parallel()
	inBothLanguages(t, func(t *testing.T, lang string) {
		p := present(t, quiz+"&lang="+lang)
		for _, level := range []int{1, 3} {
			p.follow(fmt.Sprintf("%s&edition=2&level=%d&present=1&lang=%s", quiz, level, lang))
			for n := 1; n <= 10; n++ {
				name := fmt.Sprintf("level %d, question %d", level, n)
				p.want(fmt.Sprint(n), `() => probe.text("#question-title").match(/\d+/)`)
				p.wantNone("#solution, .pane")
				p.wantWholeSlide(name)
				p.press("PageDown")
				p.wantShown("#solution")
				p.wantWholeSlide(name + " revealed")
				p.press("ArrowRight")
			}
		}
	})
}

func TestPresentOwnScenario(t *testing.T) {
	t.Parallel()
	inBothLanguages(t, func(t *testing.T, lang string) {
		p := present(t, "lang="+lang)
		p.until("true", `() => document.fullscreenElement !== null`)
		p.wantCounts(hidden, hidden)
		p.wantWholeSlide("hidden")
		p.press("?")
		p.wantShown("#dialog[open] kbd")
		p.press("Escape")
		p.wantNumber("#dialog[open]", 0)
		p.tabTo(hintField)
		p.press("PageDown") // a remote works wherever the focus is
		p.wantCounts(4, 3)
		p.wantWholeSlide("revealed")
		p.press("Escape")
		p.wantNumber("#app.present", 0)
		p.until("null", `() => document.fullscreenElement`)
	})
}
