package main

import (
	_ "embed"
	"encoding/json"

	"github.com/go-rod/rod"
)

//go:embed probe.js
var probeScript string

const windowWidth = 1280

// A tab is a page in a browser context of its own, so that nothing is cached or compiled yet.
type tab struct{ *rod.Page }

func (b bench) blankTab() tab {
	blank := b.browser.MustIncognito().MustPage().MustSetViewport(windowWidth, 800, 1, false)
	blank.MustEvalOnNewDocument("{" + probeScript + "}")
	return tab{blank}
}

// open returns a page, ready.
func (b bench) open(p page) tab {
	t := b.blankTab()
	t.visit(p.url())
	return t
}

func (t tab) close() { t.Browser().MustClose() }

// visit returns the time from the start of navigation until the page is ready.
func (t tab) visit(url string) (milliseconds float64) {
	t.MustNavigate(url)
	return ask[float64](t, "started")
}

// ask calls one of probe.js's instruments.
func ask[T any](t tab, instrument string, args ...any) (answer T) {
	value := t.MustEval("(...args) => probe."+instrument+"(...args)", args...)
	must(0, json.Unmarshal([]byte(value.JSON("", "")), &answer))
	return answer
}

func (t tab) do(instrument string, args ...any) { ask[any](t, instrument, args...) }
