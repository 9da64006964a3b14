package e2e

import (
	"testing"
)

// listing makes rows of 1 MiB files, except that number 777 has 300 MiB.
const listing = `(rows) => Array.from({ length: rows }, (_, i) =>
	"-rw-r--r--   3 etl lab " + (i == 777 ? 300 : 1) * 2 ** 20 +
	" 2025-03-04 09:15 /in/part-" + String(i).padStart(6, 0)).join("\n")`

func (p *page) loadRows(rows int) {
	p.Helper()
	if problem := p.js(`(rows) => splitlens.load((`+listing+`)(rows))`, rows); problem != "null" {
		p.Fatal(problem)
	}
	p.settle()
}

func TestLargeInputOpensOnASummary(t *testing.T) {
	t.Parallel()
	const drawn, firstDrawn = "#pane0 .picture svg", "#pane0 .picture svg:first-of-type"
	p := open(t, "max=64M")
	p.paste(p.js(listing, 20_000))
	p.wantCounts("20,002", "20,004")
	p.wantIn("#summary strong", "20,000")
	p.wantShown("#summary #histogram")
	p.click("#pager-page button:last-child")
	p.wantIn(drawn, "part-019999")
	p.fill("#search-", "PART-012345")
	p.wantNumber(drawn, 1)
	p.wantIn(drawn, "part-012345")
	p.fill("#search-", "")
	p.wantIn(firstDrawn, "part-000000")
	p.choose("#sort-", "size")
	p.wantIn(firstDrawn, "part-000777")
	p.choose("#sort-", "")
	p.click("#differing-")
	p.wantNumber(drawn, 1)
	p.wantIn(drawn, "part-000777")
}

func TestTooLargeForALink(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.loadRows(20_000)
	p.enter(maxField, "64M")
	p.wantCounts("20,002", "20,004")
	p.travel(-1)
	p.wantCounts("20,002", "20,002")
	p.wantShown("#unlinked " + button("export", "json"))
	p.click(button("dialog", "share"))
	p.wantNone("#shared-link")
	saved := tempFile(t, "scenario.json", p.download("dialog "+button("export", "json")))
	p.reload()
	p.wantShown("#notice")
	p.drop(pasteBox, saved)
	p.wantCounts("20,002", "20,002")
}

func TestCancelKeepsTheLastPicture(t *testing.T) {
	t.Parallel()
	p := open(t, "files=a.txt:260M&maps=10")
	// The work waits for the click, so that a fast machine cannot finish first.
	p.js(`() => {
		const clicked = new Promise((then) => addEventListener("click", then));
		probe.holdWork = () => probe.one("#progress") && clicked;
		splitlens.load((` + listing + `)(1_000_000));
	}`)
	p.wantShown("#progress progress")
	p.click(button("cancel", ""))
	p.wantNumber("#progress", 0)
	p.wantShown("#notice")
	p.wantCounts(10, 2)
	p.fill(hintField, "2")
	p.wantCounts(2, 2)
}
