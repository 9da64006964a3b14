package e2e

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"
)

//go:embed probe.js
var probeScript string

// patience bounds a wait that has gone wrong. It is no claim about speed.
const patience = 60 * time.Second

// A driver is a browser's tab.
type driver interface {
	navigate(url string) error
	// evaluate awaits an expression whose value is a string.
	evaluate(expression string) (string, error)
	// mouse takes "move", "down" or "up".
	mouse(action string, x, y float64) error
	// press takes a KeyboardEvent.key, "Paste" or "Undo".
	press(key string) error
	insert(text string) error
}

// A page is a user at a tab. Each action returns once the page has finished with it; a failure ends the test.
type page struct {
	*testing.T
	driver      driver
	address     string
	preferences map[string]string // media features, in Chromium
}

func newPage(t *testing.T, d driver) *page {
	p := &page{t, d, served, map[string]string{"prefers-color-scheme": "light"}}
	t.Cleanup(p.wantNoFaults)
	return p
}

func (p *page) check(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

// wantNoFaults fails on any exception, panic or breach of the content security policy so far.
func (p *page) wantNoFaults() {
	p.Helper()
	faults, err := p.driver.evaluate(`window.probe?.faults.splice(0).join("\n") ?? ""`)
	if faults != "" || err != nil {
		p.Errorf("the page reported:\n%s\n(error: %v)", faults, err)
	}
}

// call runs a JavaScript function in the page, and returns its result as text.
func (p *page) call(function string, args ...any) (string, error) {
	list := must(json.Marshal(append([]any{}, args...)))
	return p.driver.evaluate(fmt.Sprintf("(async () => String(await (%s)(...%s)))()", function, list))
}

func (p *page) js(function string, args ...any) string {
	p.Helper()
	result, err := p.call(function, args...)
	p.check(err)
	return result
}

// want runs a function in the page once, and checks its result.
func (p *page) want(want, function string, args ...any) {
	p.Helper()
	if got := p.js(function, args...); got != want {
		p.Fatalf("%s with %.200v\n got: %.1000s\nwant: %.1000s", function, args, got, want)
	}
}

// until waits for a function in the page to return what is wanted. The function runs again and again, so it must
// only look. One that acts would be retried until it is lucky: give that to [page.want].
func (p *page) until(want, function string, args ...any) {
	p.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		got, err := p.call(function, args...)
		if err == nil && got == want {
			return
		}
		if time.Now().After(deadline) {
			p.Fatalf("%s with %.200v\n got: %.1000s (error: %v)\nwant: %.1000s", function, args, got, err, want)
		}
	}
}

func (p *page) settle() {
	p.Helper()
	p.js(`probe.settled`)
}

func (p *page) awaitReady() {
	p.Helper()
	p.until("1", `() => performance.getEntriesByName("splitlens:ready").length`)
	p.settle()
}

func fragment(link string) string { return strings.TrimSuffix("#v=1&"+link, "&") }

// visit loads a URL afresh.
func (p *page) visit(url string) {
	p.Helper()
	p.wantNoFaults()
	document, _, _ := strings.Cut(url, "#")
	if p.js(`() => location.href.split("#")[0]`) == document { // a change of the fragment alone would load nothing
		p.check(p.driver.navigate("about:blank"))
	}
	p.check(p.driver.navigate(url))
	p.awaitReady()
}

// open loads a link, given without its "#v=1&".
func (p *page) open(link string) {
	p.Helper()
	if link != "" {
		link = fragment(link)
	}
	p.visit(p.address + link)
}

// follow goes to a link as the address bar does, without loading the page again.
func (p *page) follow(link string) {
	p.Helper()
	p.js(`async (hash) => {
		if (new URL(hash, location).hash == location.hash) history.replaceState(null, "", "#elsewhere");
		await probe.navigate(() => { location.hash = hash });
	}`, fragment(link))
}

// travel goes back or forward in the tab's history, once the address is up to date.
func (p *page) travel(entries int) {
	p.Helper()
	p.js(`(entries) => probe.rested().then(() => probe.navigate(() => history.go(entries)))`, entries)
}

func (p *page) reload() {
	p.Helper()
	p.wantNoFaults()
	p.js(`probe.rested`)
	p.js(`() => { performance.clearMarks(); setTimeout(() => location.reload()) }`)
	p.awaitReady()
}

// aim returns the point that far across an element.
func (p *page) aim(selector string, across float64) (x, y float64) {
	p.Helper()
	point, err := p.call(`probe.aim`, selector, across)
	if err != nil { // it may still be on its way, as after a dropped folder
		p.until("true", `(s, across) => Boolean(probe.aim(s, across))`, selector, across)
		point = p.js(`probe.aim`, selector, across)
	}
	_, err = fmt.Sscanf(point, "%f,%f", &x, &y)
	p.check(err)
	return x, y
}

func (p *page) mouse(selector string, across float64, actions ...string) {
	p.Helper()
	x, y := p.aim(selector, across)
	for _, action := range actions {
		p.check(p.driver.mouse(action, x, y))
	}
	p.settle()
}

func (p *page) click(selector string) {
	p.Helper()
	p.mouse(selector, 0.5, "move", "down", "up")
}

func (p *page) press(keys ...string) {
	p.Helper()
	for _, key := range keys {
		p.check(p.driver.press(key))
		p.settle()
	}
}

// fill types over what a field holds, and stays in it.
func (p *page) fill(selector, text string) {
	p.Helper()
	p.click(selector)
	p.js(`() => document.activeElement.select()`)
	if text == "" {
		p.press("Backspace")
		return
	}
	p.check(p.driver.insert(text))
	p.settle()
}

// enter fills a field and presses Enter.
func (p *page) enter(selector, text string) {
	p.Helper()
	p.fill(selector, text)
	p.press("Enter")
}

// choose picks from a menu. Its popup belongs to the system, so the events are made here.
func (p *page) choose(selector, value string) {
	p.Helper()
	p.until("true", `(s, value) => [...probe.one(s).options].some((o) => o.value === value)`, selector, value)
	p.js(`(s, value) => {
		const menu = probe.one(s);
		menu.focus();
		menu.value = value;
		for (const kind of ["input", "change"]) menu.dispatchEvent(new Event(kind, { bubbles: true }));
	}`, selector, value)
	p.settle()
}

// button selects a button by its action and its value.
func button(action, value string) string {
	if value == "" {
		return fmt.Sprintf("button[data-do=%q]:not([data-value])", action)
	}
	return fmt.Sprintf("button[data-do=%q][data-value=%q]", action, value)
}

// text returns the text or value of every match, joined by " | ". It fails the test if nothing matches.
func (p *page) text(selector string) string {
	p.Helper()
	return p.js(`probe.text`, selector)
}

func (p *page) wantText(selector, want string) {
	p.Helper()
	p.until(want, `probe.text`, selector)
}

func (p *page) wantIn(selector, part string) {
	p.Helper()
	if part == "" {
		p.Fatalf("every text holds the empty one, so %s would not be checked", selector)
	}
	p.until(part, `(s, part) => probe.text(s).includes(part) ? part : probe.text(s)`, selector, part)
}

// has reports whether anything matches now.
func (p *page) has(selector string) bool {
	p.Helper()
	return p.js(`(s) => probe.all(s).length`, selector) != "0"
}

func (p *page) wantNumber(selector string, want int) {
	p.Helper()
	p.until(fmt.Sprint(want), `(s) => probe.all(s).length`, selector)
}

// wantNone checks at once that nothing matches. Waiting for that would overlook what was there for a while.
func (p *page) wantNone(selector string) {
	p.Helper()
	p.want("", `(s) => probe.all(s).map((e) => e.outerHTML)`, selector)
}

func (p *page) wantShown(selector string) {
	p.Helper()
	p.until("true", `(s) => probe.all(s).some((e) =>
		e.getClientRects().length && getComputedStyle(e).visibility == "visible")`, selector)
}

func (p *page) wantFocus(selector string) {
	p.Helper()
	p.until(selector, `(s) => document.activeElement.matches(s) ? s :
		document.activeElement.cloneNode().outerHTML`, selector)
}

// wantLink waits for the address to hold just that link.
func (p *page) wantLink(link string) {
	p.Helper()
	p.until(fragment(link), `() => location.hash`)
}

const (
	counts = ".pane .count b"
	throws = "✕"
	hidden = "?"
)

func (p *page) wantCounts(left, right any) {
	p.Helper()
	p.wantText(counts, fmt.Sprintf("%v | %v", left, right))
}

// load gives a text to window.splitlens.load, which must take it.
func (p *page) load(text string) {
	p.Helper()
	if problem := p.js(`splitlens.load`, text); problem != "null" {
		p.Fatalf("load: %s", problem)
	}
	p.settle()
}
