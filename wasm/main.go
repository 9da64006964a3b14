//go:build js && wasm

// Command wasm is the page's program. It turns the browser's events into the app's, and patches each drawing
// into the DOM. It knows no feature. Start at [tab].
package main

import (
	"runtime"
	"time"

	"splitlens/internal/app"
	"splitlens/internal/page"
	"splitlens/internal/text/lang"
	"splitlens/wasm/dom"
)

func main() {
	address, fragment := dom.Address()
	p := newTab(page.NewApp(app.Environment{
		BrowserLang: lang.Match(dom.Languages()...),
		Narrow:      dom.Matches("(max-width: 44rem)"),
		Address:     address,
		Entropy:     time.Now().UnixMilli(),
		Class:       dom.Query("#class").Text(),
		Storage:     dom.LocalStorage{},
	}))
	p.app.Open(fragment)
	if dom.Restarted() {
		p.app.Notice = lang.M("notice.crashed")
	}
	p.listen()
	dom.Listen("beforeunload", p.leaving)
	p.adoptFirstPicture()
	p.takeEarlyInput()
	p.publishAPI()
	p.measure()
	p.guarded(p.update)
	dom.Yield() // the tuning sets off a collection, which the first screen should not wait for
	defer runtime.KeepAlive(app.TuneCollector())
	p.run()
}
