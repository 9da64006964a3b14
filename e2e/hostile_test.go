package e2e

import (
	"encoding/csv"
	"encoding/json"
	"net/url"
	"slices"
	"strings"
	"testing"
)

// reverses is the mark that turns the text after it round.
const reverses = "\u202e"

var hostileTexts = map[string]string{
	"markup":        `<b id=injected><img src=x onerror=alert(1)>&amp;]]>`,
	"quotes":        "\" id=\"injected\" ' id='injected' `$(id)` {1} %s",
	"formula":       `=cmd|' C calc'!A0;=1+1`,
	"right-to-left": reverses + "txt.exe שלום مرحبا",
	"long":          strings.Repeat("W", 10_000),
}

func (p *page) wantInert(where string) {
	p.Helper()
	p.wantNone("#injected, #app :is(img, script, [onerror])")
	p.wantSoundLayout(where)
}

func TestHostileNamesStayText(t *testing.T) {
	t.Parallel()
	for kind, name := range hostileTexts {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			p := open(t, "")
			name = name[:min(len(name), 7900)] // a path's limit is 8,000 bytes
			blocks := []object{{"hosts": []string{name}, "racks": []string{"/" + name}}}
			file := object{"path": "/in/" + name, "length": 100 << 20, "blocks": blocks}
			p.load(string(must(json.Marshal(object{"files": []object{file}}))))
			p.reload()
			p.wantCounts(2, 1)
			p.wantText("#name-0", strings.ReplaceAll(name, reverses, "\ufffd"))
			p.mouse("#pane0 [data-probe]", 0.5, "move")
			p.wantInert("picture")
			for _, panel := range []string{"table", "hosts"} {
				p.openPanel(panel)
				p.wantInert(panel)
			}
			if strings.Contains(p.text("#stage"), reverses) {
				t.Error("a name can reverse the text around it")
			}
			if text := p.svgText(p.export("svg")); !strings.Contains(text, strings.TrimPrefix(name, reverses)[:7]) {
				t.Errorf("the SVG lacks the name: %s", text)
			}
			rows := must(csv.NewReader(strings.NewReader(p.export("csv"))).ReadAll())
			if len(rows) != 1+2+1 {
				t.Errorf("the CSV has %d rows", len(rows))
			}
			for _, cell := range strings.Split(strings.Join(slices.Concat(rows...), ";"), ";") {
				if strings.HasPrefix(cell, "=") {
					t.Errorf("a spreadsheet would run %q", cell)
				}
			}
			p.click(button("go", "steps"))
			p.enter(stepNumber, "6")
			p.wantInert("steps")
		})
	}
}

func TestHostileLinksAndFieldsStayText(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	for kind, text := range hostileTexts {
		escaped := url.QueryEscape(text)
		for _, name := range []string{
			"ask=", "input=", "hadoop=", "planners=", "set=mapreduce.job.maps=", "panel=solver&want=", "",
		} {
			p.follow(name + escaped)
			p.wantInert(kind + " in the link's " + name)
		}
		p.follow("ask=" + escaped)
		p.wantIn("#question .asked", text[:min(len(text), 100)])
		p.click(button("dialog", "share"))
		p.want("1", `() => new DOMParser().parseFromString(probe.text("#shared-iframe"), "text/html")
			.querySelectorAll("body *").length`)
		p.wantInert(kind + " shared")

		p.follow("panel=lines")
		p.fill("#name-0", text)
		p.wantText("#name-0", text)
		p.fill("#size-0", text)
		p.wantText("#size-0", text)
		p.fill("#text-", text)
		p.paste("-rw-r--r--   3 etl lab  104857600 2025-03-04 09:15 /in/a.txt\n" + text)
		p.wantInert(kind + " typed and pasted")
	}
}
