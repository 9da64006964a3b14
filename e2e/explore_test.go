package e2e

import (
	"strconv"
	"testing"

	"github.com/go-rod/rod/lib/proto"
)

const (
	sizesField = "#sizes-"
	hintField  = "#knob-maps"
	maxField   = "#knob-max"
	more       = "button[data-do=more]"
)

func (p *page) openPanel(name string) {
	p.Helper()
	p.click("#fold-" + name + " button")
	p.wantShown("#panel-" + name)
}

func TestBothAPIsCutTheSameFiles(t *testing.T) {
	t.Parallel()
	everywhere(t, func(p *page) {
		p.wantCounts(4, 3)
		p.wantNumber("#pane0 .split", 4)
		p.wantNumber("#pane1 .split", 3)
		p.enter(sizesField, "260M")
		p.wantCounts(2, 2)
		p.fill(hintField, "10")
		p.wantCounts(10, 2)
		p.wantIn("#pane0 mark", "26")
		p.wantIn("#verdict strong", "10")
		p.openPanel("table")
		p.wantText("#panel-table .side1 .ranges code", "/in/a.txt:0+134217728 | /in/a.txt:134217728+138412032")
	})
}

func TestTypingKeepsFocusAndCaret(t *testing.T) {
	t.Parallel()
	everywhere(t, func(p *page) {
		p.fill("#size-2", "10M")
		p.press("Home", "ArrowRight", "3", "x")
		p.wantShown("#size-2-problem")
		p.press("Backspace", "0")
		p.wantCounts(13, 13)
		p.wantFocus("#size-2")
		p.wantShown("#file-2 .exact")
		p.until("1300M 3", `() => document.activeElement.value + " " + document.activeElement.selectionStart`)
	})
}

func TestSliderStaysInHand(t *testing.T) {
	t.Parallel()
	everywhere(t, func(p *page) {
		const slider = "#slide-maps"
		p.mouse(slider, 0.1, "move", "down")
		seen := map[string]bool{}
		for _, across := range []float64{0.3, 0.5, 0.7, 0.9} {
			p.mouse(slider, across, "move")
			seen[p.text(counts)] = true
		}
		dragged := p.text(hintField)
		p.mouse(slider, 0.9, "up")
		p.wantFocus(slider)
		p.wantText(hintField, dragged)
		if len(seen) != 4 {
			p.Errorf("four places of one drag showed %v", seen)
		}
		p.press("Home")
		p.wantCounts(3, 3)
	})
}

func TestADragLeavesNoOldPictureBehind(t *testing.T) {
	t.Parallel()
	// Each frame of the drag must show, for every file in sight, splits of the size in the field.
	const watch = `() => {
		window.stale = [];
		window.sizes = new Set();
		const all = () => [...document.querySelectorAll("#pane1 svg.drawing")];
		const old = (svg) => !svg.textContent.includes(document.getElementById("knob-block").value);
		window.oldOnes = () => all().filter(old).map((svg) => svg.id);
		const inSight = (id) => document.getElementById(id).getBoundingClientRect().top < innerHeight;
		addEventListener("input", () => {
			const beforePaint = new ResizeObserver(() => {
				stale.push(...oldOnes().filter(inSight));
				if (all().length) sizes.add(probe.text("#knob-block"));
				beforePaint.disconnect();
			});
			beforePaint.observe(document.body);
		});
	}`
	everywhere(t, func(p *page) {
		p.follow("files=a:900M,b:800M,c:700M,d:900M,e:800M,f:700M,g:900M,h:800M,i:700M,j:900M")
		p.js(watch)
		p.mouse("#slide-block", 0.3, "move", "down")
		for _, across := range []float64{0.02, 0.2, 0.02, 0.3} {
			p.mouse("#slide-block", across, "move")
		}
		p.until("", `() => oldOnes().join()`)
		p.want("", `() => stale.join()`)
		p.want("true", `() => sizes.size >= 3`) // or the drag was not watched
		p.mouse("#slide-block", 0.3, "up")
	})
}

func TestPointingAtASplitLightsItsBytesOpposite(t *testing.T) {
	t.Parallel()
	const thirdFile = "#strip0-2 .split"
	p := open(t, "")
	p.wantNone("#pane1 .light")
	p.mouse(thirdFile, 0.5, "move")
	p.wantIn("#pane0 .readout", "c.txt:0+83886080")
	p.wantNumber("#pane1 .light", 1)
	p.click(thirdFile)
	p.mouse("h1", 0.5, "move")
	p.press("Tab")
	p.wantFocus("#pane0 [data-probe]")
	p.wantIn("#pane0 .readout", "c.txt:83886080+52428800")
}

func TestSliderStaysUnderTheFingerOnAPhone(t *testing.T) {
	t.Parallel()
	const slider, top = "#slide-maps", `(s) => Math.round(probe.one(s).getBoundingClientRect().top)`
	p := chromiumTab(t)
	p.resize(360, 740, 1)
	p.open("")
	p.mouse(slider, 0.1, "move", "down")
	held := must(strconv.Atoi(p.js(top, slider)))
	for _, across := range []float64{0.01, 0.3, 0.6, 0.9} {
		before := p.text(hintField)
		p.mouse(slider, across, "move")
		if p.text(hintField) == before {
			t.Errorf("the drag to %v left the value at %s", across, before)
		}
		if moved := must(strconv.Atoi(p.js(top, slider))) - held; max(moved, -moved) > 2 {
			t.Errorf("the picture above pushed the slider %d px", moved)
		}
	}
}

func TestInputMethodComposesUndisturbed(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.fill("#name-0", "")
	for _, spelling := range []string{"r", "ri", "ri'z", "ri'zhi"} {
		caret := len(spelling)
		p.check(proto.InputImeSetComposition{Text: spelling, SelectionStart: caret, SelectionEnd: caret}.Call(p.tab()))
		p.settle()
	}
	p.check(p.driver.insert("日志"))
	p.wantText("#name-0", "日志")
	p.wantIn("#pane0 .picture", "日志")
}

func TestAPhoneShowsBothSidesTogether(t *testing.T) {
	t.Parallel()
	p := onAPhone(t, "files=a:300M,b:200M,c:130M,d:1G,e:5M,f:70M,g:400M,h:9M&maps=30")
	p.want("strip0-0 strip1-0 strip0-1 strip1-1", `() => {
		const top = (svg) => svg.querySelector(".piece").getBoundingClientRect().top;
		return [...document.querySelectorAll("#panes svg.drawing")]
			.sort((a, b) => top(a) - top(b)).slice(0, 4).map((svg) => svg.id).join(" ");
	}`)
	p.aim("#end1-7", 0.5) // which scrolls to the last file
	p.want("true,true", `() => [...document.querySelectorAll("#panes .count b")].map((count) => {
		const { x, y, width, height } = count.getBoundingClientRect();
		// The planner's menu is transparent, and lies over the whole head.
		const above = document.elementsFromPoint(x + width / 2, y + height / 2);
		return above.find((e) => getComputedStyle(e).opacity !== "0") === count;
	}).join()`)
	p.want("", `() => probe.some(".tab")
		.filter((tab) => Math.min(tab.offsetWidth, tab.offsetHeight) < 44).map((tab) => tab.textContent).join()`)
	for _, link := range []string{"", "ruler=1&lang=zh", "planners=spark-sql,hive&panel=table", "panel=chart"} {
		p.follow(link)
		p.click(more)
		p.want("", textUnder12px)
	}
}

const textUnder12px = `() => probe.some("#app *").filter((e) => {
	const hasText = [...e.childNodes].some((node) => node.data?.trim());
	const size = parseFloat(getComputedStyle(e).fontSize) * (e.getScreenCTM?.()?.a ?? 1);
	return hasText && e.checkVisibility() && size < 11.95;
}).map((e) => e.textContent).join()`

func TestWhatASettingSaysOfItselfCoversNothing(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.load("hadoop jar job.jar Main -D mapreduce.job.maps=7 " +
		"-D mapreduce.input.fileinputformat.split.minsize=4096 /in /out")
	for _, knob := range []string{"maps", "min", "block"} {
		p.click("#knob-" + knob)
		p.wantSoundLayout(knob)
	}
	p.wantIn("#knobs-min .origin", "Command line")
	p.wantShown("#knobs-block .exact")
}
