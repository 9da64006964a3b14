package e2e

import (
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
	p.wantNumber("#undo", 0)
}

func TestEscUndoAndRedo(t *testing.T) {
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
	p := open(t, "")
	p.click("#remove-0")
	p.check(p.tab().Mouse.Click(proto.InputMouseButtonLeft, 2))
	p.settle()
	p.wantText("[data-do=name]", "b.txt | c.txt")
}

func TestEachKeyIsInTheAddressAtOnce(t *testing.T) {
	p := open(t, "")
	p.until("1 12 123", `async (selector) => {
		const field = probe.one(selector), seen = [];
		for (const text of ["1", "12", "123"]) {
			field.value = text;
			field.dispatchEvent(new Event("input", { bubbles: true }));
			await new Promise((then) => setTimeout(then, 100));
			seen.push(new URLSearchParams(location.hash).get("maps"));
		}
		return seen.join(" ");
	}`, hintField)
}

func TestTheAddressCatchesUpWhenTheBrowserRefuses(t *testing.T) {
	p := open(t, "")
	p.js(`() => { history.pushState = history.replaceState = () => { throw new DOMException("too many", "SecurityError") } }`)
	p.enter(hintField, "10")
	p.wantCounts(12, 3)
	p.wantNumber("#notice", 0)
	p.js(`() => { delete history.pushState; delete history.replaceState }`)
	p.wantLink("maps=10")
}

func TestTheAddressChangesLessOftenThanSafariAllows(t *testing.T) {
	p := open(t, "")
	// Should the machine be slow, fewer changes fall into ten seconds, and the test still holds.
	p.until("true", `async () => {
		const times = [];
		for (const name of ["pushState", "replaceState"]) history[name] = (...all) => { times.push(Date.now()); History.prototype[name].apply(history, all) };
		for (let i = 0; i < 120; i++) {
			probe.one("#language").click();
			await new Promise((then) => setTimeout(then));
		}
		return times.length > 0 && times.every((time, i) => i < 100 || time - times[i - 100] > 10_000);
	}`)
}

func TestLeavingAsksOnlyIfWorkWouldBeLost(t *testing.T) {
	const asks = `() => !dispatchEvent(new Event("beforeunload", { cancelable: true }))`
	p := open(t, "maps=10")
	p.until("false", asks)
	p.loadRows(3000)
	p.until("true", asks)
}
