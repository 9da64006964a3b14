package e2e

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

// wantRecords holds the offsets of the lines that each split of a side returns.
func (p *page) wantRecords(side, want string) {
	p.Helper()
	p.until(want, `(side) => probe.all("#panel-lines ." + side + " .reader")
		.map((reader) => [...reader.querySelectorAll(".record")].map((r) => r.textContent.match(/\d+/)))
		.map((offsets) => "[" + offsets + "]").join("")`, side)
}

func TestLinesPerSplit(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.openPanel("lines")
	p.fill("#text-", "ab\ncdefghijkl\n你\n")
	p.wantRecords("side0", "[0,3][][14]")
	p.wantRecords("side1", "[0,3][14][]")
	p.wantIn("#panel-lines .side0 .byte.returned", "E4 | BD | A0")
	p.wantShown("#panel-lines .reader .byte.skipped")
	p.wantShown("#panel-lines .reader .byte.beyond")
	p.wantCounts(4, 3) // the picture keeps its own files

	p.choose("#lineEnds-", "crlf")
	p.wantRecords("side1", "[0,4][16][]")
	p.click("#panel-lines [data-do=useAsInput]")
	p.wantCounts(3, 3)
	p.reload()
	p.wantRecords("side0", "[0,4][][16]")
}

func TestDroppedTextKeepsItsBytes(t *testing.T) {
	t.Parallel()
	p := open(t, "panel=lines")
	p.drop("#text-", tempFile(t, "windows.txt", "ab\r\ncdefghijkl\r\n你\r\n"))
	p.wantRecords("side1", "[0,4][16][]")
	p.wantText("#lineEnds-", "crlf")
	p.pick("#open-text", tempFile(t, "long.txt", strings.Repeat("x", 1<<20+1)))
	p.wantIn("#text--problem", "1 MiB")
	p.wantRecords("side1", "[0,4][16][]")
}

func TestTheRemoteReachesEveryLine(t *testing.T) {
	t.Parallel()
	const lines = 14
	text := ""
	for n := range lines {
		text += fmt.Sprintf("line %02d\n", n)
	}
	onProjectors(t, []string{"panel=lines"}, func(p *page, screen string) {
		p.fill("#text-", text)
		seen := map[string]bool{}
		for shown := ""; shown != p.text("#lines"); p.press("PageDown") {
			shown = p.text("#lines")
			p.wantProjectable(screen)
			for _, side := range []string{".side0", ".side1"} {
				records := p.js(`(s) => probe.all(s).map((e) => e.textContent)`, "#lines "+side+" .record")
				for _, line := range regexp.MustCompile(`line \d+`).FindAllString(records, -1) {
					seen[side+line] = true
				}
			}
		}
		if len(seen) != 2*lines {
			p.Errorf("%s: the pages show only %v", screen, seen)
		}
	})
}
