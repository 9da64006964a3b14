package main

import (
	"fmt"
	"time"

	"github.com/go-rod/rod/lib/proto"
)

func (b bench) firstPicture() {
	const drawn = "%d of 2 panes drawn with scripts off"
	panes := b.panesWithoutScripts(b.now)
	row{
		"first picture", "in the HTML itself, drawn at build time by the same view code, before any WebAssembly runs",
		fmt.Sprintf(drawn, panes), fmt.Sprintf("%d of 2", b.panesWithoutScripts(b.baseline)),
	}.judge(panes == 2)
}

func (b bench) panesWithoutScripts(p page) int {
	t := b.blankTab()
	defer t.close()
	must(0, proto.EmulationSetScriptExecutionDisabled{Value: true}.Call(t))
	loaded := t.WaitNavigation(proto.PageLifecycleEventNameLoad)
	t.MustNavigate(p.url())
	loaded()
	return len(t.MustElements("#panes > :has(svg rect)"))
}

func (b bench) size() {
	row{
		"`dist/splitlens.html`", "at most 3.4 MB",
		fmt.Sprintf("%.2f MB (empty program: %.2f MB)", b.now.megabytes(), b.empty.megabytes()),
		fmt.Sprintf("%.2f MB", b.baseline.megabytes()),
	}.judge(b.now.megabytes() <= 3.4)
}

func (b bench) timeToReady() {
	times := inTurn(full(11, 1), b.coldStart, b.now, b.baseline, b.empty)
	now, baseline, empty := times[0], times[1], times[2]
	row{
		"time to ready, each load in a fresh browser context",
		"at most 3.5 × that of an empty Go program as gzip in base 64",
		fmt.Sprintf("%.2f ×: %.0f ms against %.0f ms", now/empty, now, empty),
		fmt.Sprintf("%.2f ×: %.0f ms", baseline/empty, baseline),
	}.judge(now <= 3.5*empty)
}

func (b bench) coldStart(p page) (milliseconds float64) {
	t := b.blankTab()
	defer t.close()
	time.Sleep(500 * time.Millisecond) // for the browser to finish opening this tab and closing the last
	return t.visit(p.url())
}
