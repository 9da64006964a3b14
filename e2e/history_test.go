package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"
)

func (p *page) typeKeys(selector, text string) {
	p.Helper()
	p.fill(selector, "")
	p.press(strings.Split(text, "")...)
}

func TestUnreadableTextLeavesNoTrace(t *testing.T) {
	t.Parallel()
	p := open(t, "files=a.txt:260M&maps=10")
	picture := p.text("#panes")
	for field, bad := range map[string]string{"#size-0": "130X", hintField: "1.5x", "#knob-block": "1,5G"} {
		before := p.text(field)
		p.typeKeys(field, bad)
		p.wantText(field+"[aria-invalid=true]", bad)
		p.wantText("#panes", picture)
		p.click("h1")
		p.wantText(field, before)
		p.wantIn(field+"-problem[role=alert]", bad)
	}
	p.enter(sizesField, "10M what")
	p.wantText(sizesField+"[aria-invalid=true]", "10M what")
	p.wantText("#panes", picture)
	p.wantNone("#undo")
	p.enter(sizesField, "10M")
	p.wantNumber("#undo", 1)
}

func TestEscUndoAndRedo(t *testing.T) {
	t.Parallel()
	everywhere(t, func(p *page) {
		p.typeKeys(hintField, "10")
		p.wantCounts(12, 3)
		p.press("Escape")
		p.wantText(hintField, "2")
		p.wantCounts(4, 3)
		p.typeKeys(hintField, "10")
		p.click("#remove-0")
		p.press("Undo")
		p.wantCounts(12, 3)
		p.click("#undo")
		p.wantCounts(4, 3)
		p.wantText(hintField, "2")
		p.click("#redo")
		p.wantCounts(12, 3)
	})
}

func TestADoubleClickRemovesOneFile(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.js(`() => {
		probe.removals = [];
		addEventListener("click", (e) => e.target.closest("#remove-0") && probe.removals.push(e.detail), true);
	}`)
	p.click("#remove-0")
	p.wantText("[data-do=name]", "b.txt | c.txt")
	x, y := p.aim("#remove-0", 0.5) // the next file's button
	p.check(p.driver.mouse("move", x, y))
	p.check(p.tab().Mouse.Click(proto.InputMouseButtonLeft, 2))
	p.settle()
	p.want("1,2", `() => probe.removals`)
	p.wantText("[data-do=name]", "b.txt | c.txt")
	p.click("#remove-0")
	p.wantText("[data-do=name]", "c.txt")
}

func TestEachKeyIsInTheAddressAtOnce(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.js(`() => { window.setTimeout = () => 0 }`) // so a write that is put off never happens
	p.fill(hintField, "1")
	p.want(fragment("maps=1"), `() => location.hash`)
	for _, typed := range []string{"12", "123"} {
		p.press(typed[len(typed)-1:])
		p.want(fragment("maps="+typed), `() => location.hash`)
	}
}

func TestTheAddressCatchesUpWhenTheBrowserRefuses(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.js(`() => {
		history.pushState = history.replaceState = () => {
			probe.refused = true;
			throw new DOMException("too many", "SecurityError");
		};
	}`)
	p.enter(hintField, "10")
	p.wantCounts(12, 3)
	p.want("true,", `() => [probe.refused, location.hash]`)
	p.wantNone("#notice")
	p.js(`() => { delete history.pushState; delete history.replaceState }`)
	p.wantLink("maps=10")
}

// Safari allows 100 changes in ten seconds. The page's clock is stopped, so that all the changes here fall within
// those seconds however slow the machine is.
func TestTheAddressChangesLessOftenThanSafariAllows(t *testing.T) {
	t.Parallel()
	p := open(t, "files=a.txt:1M")
	result := p.js(`async () => {
		const stoppedAt = performance.now();
		performance.now = () => stoppedAt;
		let writes = 0, switches = 0;
		for (const name of ["pushState", "replaceState"]) {
			history[name] = (...args) => (writes++, History.prototype[name].apply(history, args));
		}
		for (let i = 0; i < 111; i++) {
			const before = document.documentElement.lang;
			probe.one("#language").click();
			if (document.documentElement.lang == before) await probe.settled();
			if (document.documentElement.lang != before) switches++;
		}
		performance.now = () => Performance.prototype.now.call(performance) + 10_000;
		return [switches, writes];
	}`)
	var switches, writes int
	must(fmt.Sscanf(result, "%d,%d", &switches, &writes))
	if switches != 111 || writes == 0 || writes > 100 {
		t.Errorf("%d switches of the language wrote the address %d times", switches, writes)
	}
	p.wantLink("files=a.txt:1M&lang=zh")
}

func (p *page) wantLeavingToAsk(asks bool) {
	p.Helper()
	p.want(fmt.Sprint(asks), `() => !dispatchEvent(new Event("beforeunload", { cancelable: true }))`)
}

func TestLeavingAsksOnlyIfWorkWouldBeLost(t *testing.T) {
	t.Parallel()
	p := open(t, "maps=10")
	p.wantLeavingToAsk(false)
	p.loadRows(3000)
	p.wantLeavingToAsk(true)
}
