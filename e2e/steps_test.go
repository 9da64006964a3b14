package e2e

import (
	"fmt"
	"strings"
	"testing"
)

const stepNumber = "#goStep-"

func TestStepThrough(t *testing.T) {
	t.Parallel()
	everywhere(t, func(p *page) {
		p.enter(sizesField, "260M")
		p.click(button("go", "steps"))
		p.wantCounts(0, 0)
		p.click("#step-foot .fold")
		first := p.text("#apis")
		p.press("ArrowRight")
		p.click("#stepbar " + button("step", "2"))
		p.wantText(stepNumber, "3")
		p.wantIn("#listing [aria-current=step]", "listStatus")
		p.wantLink("files=a.txt:260M&view=steps&step=2&details=1")
		third := p.text("#apis")
		p.press("End")
		p.wantCounts(2, 2)
		p.press("Home")
		p.wantText("#apis", first)
		p.open("files=a.txt:260M&view=steps&step=2&details=1")
		p.wantText("#apis", third)
	})
}

func TestStepsExplainTheSlop(t *testing.T) {
	t.Parallel()
	p := open(t, "files=a.txt:260M&view=steps&details=1")
	p.resize(1280, 720, 1)
	for step := 0; !strings.Contains(p.text("#pane1"), "1.03"); step++ {
		if step > 30 {
			t.Fatal("no step compares 132 / 128 = 1.03 with 1.1")
		}
		p.press("ArrowRight")
	}
	p.wantIn("#pane1 .saying", "1.03")
	p.wantText("#pane1 .count b", "1")
	p.wantIn("#listing .runs1", "SPLIT_SLOP")
	p.press("ArrowRight")
	p.wantCounts(2, 2)
	p.wantIn("#pane1 .values", "bytesRemaining132 MiB") // adding the last split leaves it as it is
	p.until("true", `() => probe.one("#apis").getBoundingClientRect().bottom <= innerHeight`)
}

func TestPlayPauseAndScrub(t *testing.T) {
	t.Parallel()
	p := open(t, "view=steps")
	idle := p.text("#play")
	p.click("#play")
	p.until("true", `(s) => probe.text(s) > 2`, stepNumber)
	if p.text("#play") == idle {
		t.Errorf("the button says %q while it plays", idle)
	}
	p.click("#play")
	p.wantText("#play", idle)
	p.mouse("#scrub-", 0.5, "move", "down")
	p.mouse("#scrub-", 0.99, "move", "up")
	p.wantCounts(4, 3)
}

func TestCombineMovesPiecesIntoSplits(t *testing.T) {
	t.Parallel()
	p := open(t, "view=steps")
	p.click(button("stepped", "combine"))
	p.click("#example")
	p.press("ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight")
	p.wantNumber("#packing .moves", 6)
	before := p.js(`() => (probe.piece = probe.one("#piece0")).getAttribute("transform")`)
	p.press("End")
	p.wantText(counts, "3")
	// A piece is seen to move only if it stays the same element.
	p.want("true", `(before) => probe.piece.isConnected &&
		probe.piece.getAttribute("transform") !== before`, before)
}

// onProjectors presents each link at both sizes of projector, in both languages, and runs a test there.
func onProjectors(t *testing.T, links []string, test func(p *page, screen string)) {
	inBothLanguages(t, func(t *testing.T, lang string) {
		p := open(t, "")
		for _, screen := range [][2]int{{1024, 768}, {1280, 720}} {
			p.resize(screen[0], screen[1], 1)
			for _, link := range links {
				p.follow(link + "&present=1&lang=" + lang)
				test(p, fmt.Sprint(screen))
			}
		}
	})
}

func (p *page) wantProjectable(where string) {
	p.Helper()
	bothChecks := fmt.Sprintf(`() => [(%s)(), (%s)()].join("\n").trim()`, layoutFaults, slideFaults)
	if faults := p.js(bothChecks); faults != "" {
		p.Errorf("%s:\n%s", where, faults)
	}
}

func TestStepThroughFitsAProjector(t *testing.T) {
	t.Parallel()
	links := []string{
		"view=steps&files=a.txt:260M,b.txt:9M", "view=steps&files=a.txt:260M&details=1",
		"view=steps&files=a.txt:1.7M,b.txt:5.1M,c.txt:3.4M,d.txt:6.8M&max=4M&planners=new,combine&details=1",
	}
	onProjectors(t, links, func(p *page, screen string) {
		for shown := ""; shown != p.text(stepNumber); p.press("PageDown") {
			shown = p.text(stepNumber)
			p.wantProjectable(screen + ", step " + shown)
		}
		p.wantText("#scrub-", p.js(`() => probe.one("#scrub-").max`))
	})
}
