package e2e

import (
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/go-rod/rod/lib/proto"
)

func TestFirstPictureStaysInAnOldBrowser(t *testing.T) {
	t.Parallel()
	addresses := map[string]string{"WebAssembly": served, "DecompressionStream": singleFile + fragment("maps=10")}
	for missing, address := range addresses {
		t.Run(missing, func(t *testing.T) {
			p := chromiumTab(t)
			p.beforeLoad("delete window." + missing)
			p.check(p.driver.navigate(address))
			p.wantShown("#no-program [lang=en]")
			p.wantShown("#no-program [lang^=zh]")
			p.wantCounts(4, 3)
			p.wantShown("#pane0 svg")
			p.want("console: Error: this browser lacks "+missing, `() => probe.faults.splice(0)`)
		})
	}
}

func TestFirstPictureStaysWithoutJavaScript(t *testing.T) {
	t.Parallel()
	p := chromiumTab(t)
	p.check(proto.EmulationSetScriptExecutionDisabled{Value: true}.Call(p.tab()))
	p.check(p.tab().Navigate(served)) // the driver's own navigate waits in a listener, which would never run
	p.until("true,true,4,3", `(counts) => [
		...["#no-program", "#pane0 svg"].map((s) => document.querySelector(s).checkVisibility()),
		...[...document.querySelectorAll(counts)].map((e) => e.textContent)]`, counts)
}

const programExtension = ".bin"

// siteWith serves the site, and leaves requests for the program to a function, which is given the program's bytes.
func siteWith(t *testing.T, send func(w http.ResponseWriter, program []byte)) (address string) {
	site := http.FileServer(http.Dir(dist + "/site"))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, programExtension) {
			send(w, must(os.ReadFile(dist+"/site"+r.URL.Path)))
		} else {
			site.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(server.Close)
	return server.URL + "/"
}

// slowSite serves the page and half of its program at once, and the rest only after release.
func slowSite(t *testing.T) (address string, release func()) {
	released := make(chan struct{})
	address = siteWith(t, func(w http.ResponseWriter, program []byte) {
		_, _ = w.Write(program[:len(program)/2])
		<-released
		_, _ = w.Write(program[len(program)/2:])
	})
	release = sync.OnceFunc(func() { close(released) })
	t.Cleanup(release)
	return address, release
}

func TestALinkNeverShowsTheExample(t *testing.T) {
	t.Parallel()
	address, release := slowSite(t)
	p := chromiumTab(t)
	p.check(p.tab().Navigate(address + fragment("files=a.txt:260M")))
	p.wantShown("#loading")
	p.want("Loading SplitLens…", `() => document.body.innerText.trim()`)
	release()
	p.awaitReady()
	p.wantCounts(2, 2)
	p.until("visible", `() => getComputedStyle(probe.one("#panes")).visibility`)
}

func TestTypingBeforeTheProgramArrivesIsKept(t *testing.T) {
	t.Parallel()
	address, release := slowSite(t)
	p := chromiumTab(t)
	p.check(p.tab().Navigate(address))
	p.wantCounts(4, 3)
	p.fill(hintField, "10")
	release()
	p.awaitReady()
	p.wantCounts(12, 3)
	p.wantFocus(hintField)
	p.until("2", `() => document.activeElement.selectionStart`)
	p.wantLink("maps=10")
	p.until("false", `() => probe.one("#no-program").checkVisibility()`)
}

func TestPressesAndChoicesBeforeTheProgramArrivesTakeEffect(t *testing.T) {
	t.Parallel()
	address, release := slowSite(t)
	p := chromiumTab(t)
	p.check(p.tab().Navigate(address))
	p.wantShown("#loading")
	p.until("0.5", `() => probe.one("#loading progress").value.toFixed(1)`)
	p.fill(hintField, "10")
	p.choose("#pane1 select", "combine")
	p.click(button("go", "run"))
	p.click("#language")
	p.click(button("go", "steps"))
	p.click("#language")
	release()
	p.awaitReady()
	p.want("steps,zh,10,old,combine", `() => ["view", "lang", "maps", "planners"].map((name) =>
		new URLSearchParams(location.hash).get(name))`)
	p.want("false", `() => probe.one("#loading").checkVisibility()`)
}

func TestFailedDownloadCanBeTriedAgain(t *testing.T) {
	t.Parallel()
	var requests atomic.Int32
	address := siteWith(t, func(w http.ResponseWriter, program []byte) {
		w.Header().Set("Cache-Control", "max-age=1000") // a bad answer must not come back from the cache
		switch requests.Add(1) {
		case 1:
			http.Error(w, "busy", http.StatusServiceUnavailable)
		case 2:
			_, _ = w.Write([]byte("<p>Log in to the campus network"))
		case 3:
			_, _ = w.Write(program[:len(program)/2])
		default:
			_, _ = w.Write(program)
		}
	})
	p := chromiumTab(t)
	p.check(p.tab().Navigate(address))
	p.wantShown("#download-failed")
	p.fill(hintField, "10")
	for range 3 {
		p.wantShown("#download-failed")
		p.want("false", `() => probe.one("#no-program").checkVisibility()`)
		p.click("#retry")
	}
	p.awaitReady()
	p.wantCounts(12, 3)
	p.want("false", `() => probe.one("#download-failed").checkVisibility()`)
}

func TestFirstPictureIsInTheReadersLanguageAndStaysInPlace(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		width               int
		browser, link, want string
	}{
		"phone":     {390, "fr,zh-TW,en", "", "zh"},
		"laptop":    {1366, "zh-CN", fragment("lang=en"), "en"},
		"projector": {1920, "en", fragment("lang=zh"), "zh"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			address, release := slowSite(t)
			p := chromiumTab(t)
			p.resize(c.width, 800, 1)
			p.speak(c.browser)
			p.check(p.tab().Navigate(address + c.link))
			p.wantShown("#verdict")
			p.wantLanguage(c.want)
			p.js(`() => { window.tops = probe.some("#app :is(button, input, svg)")
				.map((element) => ({ element, top: element.getBoundingClientRect().top })) }`)
			release()
			p.awaitReady()
			p.want("", `() => tops.filter(({ element, top }) =>
				!element.isConnected || Math.abs(element.getBoundingClientRect().top - top) > 2)
				.map(({ element }) => element.cloneNode().outerHTML)`)
			p.wantLanguage(c.want)
		})
	}
}

func TestLanguageFollowsTheBrowser(t *testing.T) {
	t.Parallel()
	p := chromiumTab(t)
	chosen := map[string]string{"zh-CN,en": "zh", "zh-TW": "zh", "en-GB,zh": "en", "fr": "en", "fr,zh": "zh"}
	for languages, want := range chosen {
		p.speak(languages)
		p.open("")
		p.wantLanguage(want)
	}
	p.speak("zh-CN")
	p.open("lang=en")
	p.wantLanguage("en")
}

func TestLanguageSwitch(t *testing.T) {
	t.Parallel()
	everywhere(t, func(p *page) {
		p.fill(hintField, "10")
		p.click("#language")
		p.wantLanguage("zh")
		p.wantLink("maps=10&lang=zh")
		p.wantCounts(12, 3)
		p.click("#language")
		p.wantLanguage("en")
	})
}

func (p *page) wantLanguage(lang string) {
	p.Helper()
	p.until(strings.Join([]string{lang, lang, lang}, ","), `() => [document.documentElement.lang.slice(0, 2),
		...[document.title, probe.text("#verdict")].map((text) => /\p{Script=Han}/u.test(text) ? "zh" : "en")]`)
}
