package e2e

import (
	"strings"
	"testing"
)

func TestLinkSurvivesReloadBackAndForward(t *testing.T) {
	t.Parallel()
	atEveryAddress(t, func(p *page) {
		p.enter(sizesField, "260M")
		p.wantLink("files=a.txt:260M")
		p.fill(hintField, "1")
		p.press("0", "Enter")
		p.wantLink("files=a.txt:260M&maps=10")
		p.reload()
		p.wantCounts(10, 2)
		p.travel(-1)
		p.wantCounts(2, 2)
		p.wantText(hintField, "2")
		p.travel(-1)
		p.wantCounts(4, 3)
		p.travel(2)
		p.wantCounts(10, 2)
	})
}

func TestADragIsOneStepBack(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.mouse("#slide-maps", 0.3, "move", "down")
	p.mouse("#slide-maps", 0.6, "move")
	p.mouse("#slide-maps", 0.9, "move", "up")
	p.wantLink("maps=" + strings.ReplaceAll(p.text(hintField), ",", ""))
	p.travel(-1)
	p.wantCounts(4, 3)
	p.wantText(hintField, "2")
}

func TestLinkHoldsEverySetting(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.click(more)
	p.enter("#name-0", "日志 & a#b%.txt")
	p.enter("#input-", "/in/*.txt")
	p.click("#recursive-")
	p.choose("#hadoop-", "2.7")
	p.choose("#planner-1", "combine")
	p.enter(maxField, "64M")
	p.openPanel("table")
	p.wantIn("#panel-table .side1", "日志 & a#b%.txt")
	p.wantText("#input-, #hadoop-", "/in/*.txt | 2.7")
	p.wantNumber("#recursive-:checked", 1)
	p.until("true", `() => location.hash.includes("panel=table")`)
	const everything = "#panes, #tools, #controls input, #controls select, #controls textarea"
	before := p.text(everything)
	p.reload()
	p.click(more)
	p.mouse("h1", 0.5, "move")
	p.wantText(everything, before)
	p.wantNumber("#recursive-:checked", 1)
}

func TestDamagedLinkSaysSo(t *testing.T) {
	t.Parallel()
	p := open(t, "files=a.txt:260M&maps=10&blo")
	p.wantIn("#notice[role=alert]", "blo")
	p.wantCounts(10, 2)
	p.click("#notice [data-do=dismiss]")
	p.wantNone("#notice")
	p.follow("maps=%zz")
	p.wantShown("#notice")
	p.visit(served + "#v=2&maps=10")
	p.wantShown("#notice")
	p.fill(hintField, "1")
	p.wantCounts(3, 3)
}
