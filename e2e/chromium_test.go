package e2e

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"splitlens/e2e/browser"
)

// leanFlags save processor time that no test needs.
var leanFlags = []string{
	// All tabs run in one process, so they share the compiled program: see startChromium.
	"renderer-process-limit=1",
	// Only the hottest functions are compiled a second time, by the slow compiler that optimises.
	"js-flags=--wasm-tiering-budget=200000000",
	// Chromium prepares these for each new window or page, and no test looks at them.
	"disable-extensions",
	"disable-features=WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup PreloadTopChromeWebUI " +
		"InitialWebUI WebUIReloadButton SpareRendererForSitePerProcess BackForwardCache",
}

// startChromium returns a browser with one tab, which holds the page until all tests have run.
// While it does, other tabs find the program already compiled.
func startChromium(t *testing.T) *rod.Browser {
	t.Helper()
	started, stop, err := browser.Start(leanFlags...)
	if errors.Is(err, browser.ErrMissing) {
		leaveOut(t, "the tests in Chromium: "+err.Error())
	}
	stoppers.Store(must(started, err), stop)
	b := must(started.Incognito()) // which writes nothing to the disk
	tab := must(b.Page(proto.TargetCreateTarget{}))
	holder := &page{T: t, driver: chromium{tab}}
	// A window that fills the screen has no toolbar, whose spinner would be drawn for as long as a page loads.
	holder.check(tab.SetWindow(&proto.BrowserBounds{WindowState: proto.BrowserWindowStateFullscreen}))
	holder.beforeLoad(probeScript)
	holder.visit(strings.Replace(served, "127.0.0.1", "localhost", 1)) // another origin never sees what a test stores
	return b
}

// idleChromiums holds the browsers that no test is using. Parallel tests cannot share one, since it has one clipboard.
var idleChromiums = make(chan *rod.Browser, 256)

// borrowChromium returns a browser that is the test's alone until the test ends.
func borrowChromium(t *testing.T) (b *rod.Browser) {
	t.Helper()
	if *engine != "chromium" {
		t.Skip("this test is for Chromium")
	}
	select {
	case b = <-idleChromiums:
	default:
		b = startChromium(t)
	}
	t.Cleanup(func() {
		if !t.Failed() { // a page that hangs would hold up the next test too
			idleChromiums <- b
		}
	})
	return b
}

type chromium struct{ tab *rod.Page }

func chromiumTab(t *testing.T) *page {
	t.Helper()
	return emptyTab(t, borrowChromium(t))
}

// emptyTab opens a tab with empty storage and cache, in an English browser with a laptop's screen.
// Motion is reduced, because a shape that is still gliding cannot be aimed at or measured.
func emptyTab(t *testing.T, b *rod.Browser) *page {
	t.Helper()
	tab := must(b.Page(proto.TargetCreateTarget{}))
	t.Cleanup(func() { _ = tab.Timeout(patience).Close() })
	p := newPage(t, chromium{tab})
	p.check(proto.StorageClearDataForOrigin{Origin: "*", StorageTypes: "local_storage"}.Call(tab))
	p.check(proto.NetworkClearBrowserCache{}.Call(tab))
	p.beforeLoad(probeScript)
	p.allowClipboard()
	p.speak("en-US")
	p.resize(1440, 900, 1)
	p.prefer("prefers-reduced-motion", "reduce")
	return p
}

func TestATabFindsNothingThatAnEarlierOneStored(t *testing.T) {
	t.Parallel()
	b := borrowChromium(t)
	for _, name := range []string{"earlier", "later"} {
		t.Run(name, func(t *testing.T) {
			p := emptyTab(t, b)
			for _, address := range []string{served, singleFile} {
				p.visit(address)
				p.want("", `() => Object.keys(localStorage)`)
				p.js(`() => localStorage.setItem("left", "behind")`)
			}
		})
	}
}

func (c chromium) navigate(url string) error {
	tab := c.tab.Timeout(patience)
	defer tab.CancelTimeout()
	return errors.Join(tab.Navigate(url), tab.WaitLoad())
}

func (c chromium) evaluate(expression string) (string, error) {
	tab := c.tab.Timeout(3 * patience)
	defer tab.CancelTimeout()
	reply, err := tab.Evaluate(rod.Eval("() => " + expression).ByPromise())
	if err != nil {
		return "", err
	}
	return reply.Value.Str(), nil
}

func (c chromium) mouse(action string, x, y float64) error {
	switch action {
	case "down":
		return c.tab.Mouse.Down(proto.InputMouseButtonLeft, 1)
	case "up":
		return c.tab.Mouse.Up(proto.InputMouseButtonLeft, 1)
	}
	return c.tab.Mouse.MoveTo(proto.Point{X: x, Y: y})
}

var chromiumKeys = map[string]input.Key{
	"Enter": input.Enter, "Tab": input.Tab, "Escape": input.Escape, "Backspace": input.Backspace,
	"ArrowLeft": input.ArrowLeft, "ArrowRight": input.ArrowRight,
	"ArrowUp": input.ArrowUp, "ArrowDown": input.ArrowDown,
	"Home": input.Home, "End": input.End, "PageUp": input.PageUp, "PageDown": input.PageDown,
}

func (c chromium) press(name string) error {
	if name == "Paste" { // by its command, since the shortcut differs from system to system
		return proto.InputDispatchKeyEvent{Type: "keyDown", Key: name, Commands: []string{"paste"}}.Call(c.tab)
	}
	if name == "Undo" {
		return c.tab.KeyActions().Press(input.ControlLeft).Type('z').Do()
	}
	key, named := chromiumKeys[name]
	if !named {
		key = input.Key(name[0])
	}
	return c.tab.Keyboard.Type(key)
}

func (c chromium) insert(text string) error { return c.tab.InsertText(text) }

// The rest works in Chromium only.

func (p *page) tab() *rod.Page { return p.driver.(chromium).tab }

// beforeLoad runs a script ahead of the page's own, from the next load on.
func (p *page) beforeLoad(script string) { must(p.tab().EvalOnNewDocument(script)) }

func (p *page) speak(languages string) {
	version := must(p.tab().Browser().Version())
	override := proto.EmulationSetUserAgentOverride{UserAgent: version.UserAgent, AcceptLanguage: languages}
	p.check(override.Call(p.tab()))
}

// resize sets the window's size. Zooming in leaves fewer CSS pixels in it.
func (p *page) resize(width, height, zoom int) {
	screen := proto.EmulationSetDeviceMetricsOverride{
		Width: width / zoom, Height: height / zoom, DeviceScaleFactor: float64(zoom),
	}
	p.check(screen.Call(p.tab()))
}

// prefer sets one of the user's preferences. The others stay as they are; the colour scheme starts light.
func (p *page) prefer(feature, value string) {
	p.preferences[feature] = value
	var media proto.EmulationSetEmulatedMedia
	for name, value := range p.preferences {
		media.Features = append(media.Features, &proto.EmulationMediaFeature{Name: name, Value: value})
	}
	p.check(media.Call(p.tab()))
}

// copyWith clicks a button, and returns what that puts on the emptied clipboard.
func (p *page) copyWith(selector string) string {
	p.Helper()
	p.js(`() => navigator.clipboard.writeText("")`)
	p.click(selector)
	copied := p.js(`() => navigator.clipboard.readText()`)
	if copied == "" {
		p.Fatalf("%s copied nothing", selector)
	}
	return copied
}

func (p *page) allowClipboard() {
	profile := p.tab().Browser()
	permissions := []proto.BrowserPermissionType{
		proto.BrowserPermissionTypeClipboardReadWrite, proto.BrowserPermissionTypeClipboardSanitizedWrite,
	}
	grant := proto.BrowserGrantPermissions{Permissions: permissions, BrowserContextID: profile.BrowserContextID}
	p.check(grant.Call(profile))
}

// drop drags files or folders from the disk onto an element.
func (p *page) drop(selector string, paths ...string) {
	p.Helper()
	x, y := p.aim(selector, 0.5)
	data := &proto.InputDragData{Items: []*proto.InputDragDataItem{}, Files: paths, DragOperationsMask: 1}
	for _, kind := range strings.Fields("dragEnter dragOver drop") {
		event := proto.InputDispatchDragEvent{Type: proto.InputDispatchDragEventType(kind), X: x, Y: y, Data: data}
		p.check(event.Call(p.tab()))
	}
	p.settle()
}

// pick chooses files, or a folder, in a file input.
func (p *page) pick(selector string, paths ...string) {
	p.Helper()
	p.wantNumber(selector, 1)
	p.check(must(p.tab().Element(selector)).SetFiles(paths))
	p.settle()
}

// download clicks a button, and returns what the browser then saves.
func (p *page) download(selector string) string {
	p.Helper()
	dir := p.TempDir()
	b := p.tab().Browser().Timeout(patience)
	defer b.CancelTimeout()
	wait := b.WaitDownload(dir)
	p.click(selector)
	saved := wait()
	if saved == nil {
		p.Fatalf("%s saved nothing", selector)
	}
	return readFile(filepath.Join(dir, saved.GUID))
}

func (p *page) onPaper() { p.check(proto.EmulationSetEmulatedMedia{Media: "print"}.Call(p.tab())) }
