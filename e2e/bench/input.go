package main

import (
	"fmt"
)

const (
	pebibyteInBytes = `{"files":[{"path":"/in/a","length":1125899906842624}],"blockSize":1}`
	ordinaryFile    = `{"files":[{"path":"/in/a","length":272629760}]}`
)

// A reading is how long a large input took to be drawn, and the longest wait for a frame meanwhile, in milliseconds.
type reading struct{ Drawn, Stall float64 }

func million() int { return full(1_000_000, 20_000) }

func (b bench) paste() {
	stalls, memory := map[page][]float64{}, map[page][]float64{}
	drawn := inTurn(full(3, 1), func(p page) float64 {
		t := b.open(p)
		defer t.close()
		times := ask[reading](t, "paste", million())
		stalls[p] = append(stalls[p], times.Stall)
		memory[p] = append(memory[p], t.holdings().Memory/1e6)
		return times.Drawn / 1000
	}, b.now, b.baseline)
	const what = "1,000,000 pasted rows: "
	noWorse(what+"time until drawn", "%.1f s", drawn[0], drawn[1])
	noWorse(what+"longest stall", "%.0f ms", median(stalls[b.now]), median(stalls[b.baseline]))
	noWorse(what+"peak memory", "%.0f MB", median(memory[b.now]), median(memory[b.baseline]))
}

func (b bench) hugeFile() {
	measure := func(p page) (ratio float64, measured string) {
		t := b.open(p)
		defer t.close()
		timeLoad := func(input string) float64 { return ask[float64](t, "timeLoad", input) }
		times := inTurn(full(41, 3), timeLoad, pebibyteInBytes, ordinaryFile)
		ratio = times[0] / times[1]
		return ratio, fmt.Sprintf("%.2f ×: %.1f ms against %.1f ms", ratio, times[0], times[1])
	}
	ratio, now := measure(b.now)
	_, before := measure(b.baseline)
	row{
		"one 1 PiB file in 1-byte splits", "counted and drawn at most 2 × as slowly as one 260 MiB file", now, before,
	}.judge(ratio <= 2)
}
