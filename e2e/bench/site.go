package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"sync/atomic"

	"github.com/go-rod/rod/lib/proto"
)

// A meter counts the bytes of a response's body.
type meter struct {
	http.ResponseWriter
	sent *atomic.Int64
}

func (m meter) Write(data []byte) (int, error) {
	m.sent.Add(int64(len(data)))
	return m.ResponseWriter.Write(data)
}

// visitSite opens the site that was built beside a page, from a server that compresses nothing.
func (t tab) visitSite(p page) (milliseconds, megabytes float64) {
	var sent atomic.Int64
	files := http.FileServer(http.Dir(filepath.Join(filepath.Dir(string(p)), "site")))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		files.ServeHTTP(meter{w, &sent}, r)
	}))
	defer server.Close()
	milliseconds = t.visit(server.URL)
	return milliseconds, float64(sent.Load()) / 1e6
}

func (b bench) firstVisit() {
	fetched := func(p page) float64 {
		t := b.blankTab()
		defer t.close()
		_, megabytes := t.visitSite(p)
		return megabytes
	}
	now := fetched(b.now)
	row{
		"bytes that a first visit fetches from a server that compresses nothing", "at most 3.0 MB",
		fmt.Sprintf("%.2f MB", now), fmt.Sprintf("%.2f MB", fetched(b.baseline)),
	}.judge(now <= 3)
}

func (b bench) phone() {
	times := inTurn(full(3, 1), b.startOnAPhone, b.now, b.baseline)
	now, before := times[0], times[1]
	row{
		"a phone: time to ready", "at most a third of the baseline's",
		fmt.Sprintf("%.2f ×: %.1f s", now/before, now/1000), fmt.Sprintf("%.1f s", before/1000),
	}.judge(now <= before/3)
}

// startOnAPhone has a phone's screen, 10 Mbit/s with 40 ms of latency, and a quarter of the processor.
func (b bench) startOnAPhone(p page) (milliseconds float64) {
	const bytesPerSecond = 10e6 / 8
	t := b.blankTab()
	defer t.close()
	t.MustSetViewport(390, 844, 1, true)
	must(0, proto.NetworkEnable{}.Call(t))
	must(0, proto.NetworkEmulateNetworkConditions{
		Latency: 40, DownloadThroughput: bytesPerSecond, UploadThroughput: bytesPerSecond,
	}.Call(t))
	must(0, proto.EmulationSetCPUThrottlingRate{Rate: 4}.Call(t))
	milliseconds, _ = t.visitSite(p)
	return milliseconds
}
