package e2e

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/go-rod/rod/lib/proto"
)

// watchRequests starts to record what the tab asks for.
// The function that it returns checks that nothing but the page's own address was among it.
func (p *page) watchRequests() (wantNoOtherHost func()) {
	var requests sync.Map
	listening, stop := p.tab().WithCancel()
	go listening.EachEvent(func(e *proto.NetworkRequestWillBeSent) { requests.Store(e.Request.URL, nil) })()
	return func() {
		p.Helper()
		stop()
		if _, seen := requests.Load(p.address); !seen {
			p.Errorf("the request for %s went unseen", p.address)
		}
		for request := range requests.Range {
			url := request.(string)
			inPage := strings.HasPrefix(url, "data:") || strings.HasPrefix(url, "blob:")
			if !inPage && !strings.HasPrefix(url, p.address) {
				p.Errorf("%s asked for %s", p.address, url)
			}
		}
	}
}

func TestPolicyAllowsNoOtherHost(t *testing.T) {
	t.Parallel()
	var reached atomic.Int32
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { reached.Add(1) }))
	t.Cleanup(func() { // the flows run in parallel, after this function has returned
		other.Close()
		if n := reached.Load(); n > 0 {
			t.Errorf("%d requests reached the other server", n)
		}
	})
	atEveryAddress(t, func(p *page) {
		p.js(`(url) => {
			fetch(url, { mode: "no-cors" }).catch(() => {});
			for (const tag of ["img", "script", "iframe"])
				document.body.append(Object.assign(document.createElement(tag), { src: url }));
			document.body.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: url }));
		}`, other.URL)
		p.until("connect,frame,img,script,style", `() => [...new Set(
			probe.faults.map((fault) => fault.match(/^blocked by (\w+)/)?.[1]))].sort()`)
		p.js(`() => { probe.faults = { push() {}, splice: () => [] } }`)
	})
}
