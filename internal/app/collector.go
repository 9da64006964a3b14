package app

import (
	"runtime"
	"runtime/debug"
)

// All tuning of the garbage collector is here. WebAssembly's memory never shrinks, and a collection there holds the
// page until it has marked all that lives.

// usualGrowth is by how many per cent the heap may grow between two collections. With Go's own 100, loading a million
// files again and again takes a fifth more memory.
const usualGrowth = 50

// TuneCollector sets that growth. It returns unused memory for the caller to keep alive, which makes a small heap
// look larger: otherwise a slider's moves would often wait for a collection.
func TuneCollector() (ballast []byte) {
	debug.SetGCPercent(usualGrowth)
	return make([]byte, 24<<20)
}

// Collect frees what [App.MakeRoom] has dropped, so that a long reading reuses its memory.
func Collect() { runtime.GC() }

// ExpectGrowth frees the garbage now, and then lets the heap grow by at least that many bytes before the next
// collection. One that came while a job is built would mark all its files, and be the longest stall of a paste.
func ExpectGrowth(bytes int64) {
	runtime.GC()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	debug.SetGCPercent(int(max(usualGrowth, 100*bytes/int64(memory.HeapAlloc))))
	runtime.AddCleanup(new(*int), func(growth int) { debug.SetGCPercent(growth) }, usualGrowth)
}
