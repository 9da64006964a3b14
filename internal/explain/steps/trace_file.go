package steps

import (
	"math"
	"slices"
	"strconv"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

// inFile is the side at a row of the loop over files.
func (w *walk) inFile() {
	w.cut = w.plan.Cut(w.Index)
	isWhole, run := w.cut.Kind != core.Splittable, w.cut.Run
	if w.round == run && w.row == rowCut {
		w.row = rowLast
	}
	w.Row = w.row
	switch {
	case isWhole && w.row > rowWhole:
		w.Row, w.row, w.round = NoRow, rowWhole, 0
	case w.round > run:
		w.Row, w.row, w.round = NoRow, rowLast, run
	}
	w.Pieces = w.round
	if w.row > rowTest || isWhole && w.row == rowWhole {
		w.Pieces++
	}
	w.Count = units.BigTally(w.plan.FirstTask(w.Index)).Plus(w.Pieces)

	// Adding the last split moves neither start nor bytesRemaining.
	start := core.Bytes(min(w.Pieces, run)) * w.cut.SplitSize
	capped := min(core.Bytes(w.plan.Terms[w.ceiling()]), w.cut.BlockSize)
	w.sayRow(capped, w.cut.File.Size()-start)
	w.showVariables(capped, start)
}

func (w *walk) sayRow(capped, remaining core.Bytes) {
	length, size := w.cut.File.Size(), w.cut.SplitSize
	switch row, kind := w.Row, w.cut.Kind; {
	case row == NoRow:
		w.say("steps.waits", w.Pieces)
	case row == rowFile:
		w.say("steps.file", explain.FileName(w.cut.File.Path), length)
	case kind == core.Empty:
		w.say("steps.whole.empty", w.Count)
	case kind == core.Directory:
		w.say("steps.whole.directory", w.Count)
	case kind == core.Unsplittable:
		w.say("steps.whole.codec", w.Count, length)
	case row == rowWhole:
		w.say("steps.whole.no")
	case row == rowCap:
		w.say("steps.cap", string(w.ceiling()), w.term(w.ceiling()), w.cut.BlockSize, capped)
	case row == rowFloor && capped != size:
		w.say("steps.floor.raises", size)
	case row == rowFloor:
		w.say("steps.floor.keeps", w.term(core.MinSize), size)
	case row == rowRemaining:
		w.say("steps.remaining", length)
	case row == rowTest:
		w.sayTest(remaining)
	case row == rowCut:
		w.say("steps.cut", w.Count, w.amount(length-remaining-size), size, w.amount(remaining))
	default:
		w.say("steps.last", w.Count, w.amount(length-remaining), remaining)
	}
}

func (w *walk) sayTest(remaining core.Bytes) {
	size, key := w.cut.SplitSize, "steps.test.stop"
	if w.round < w.cut.Run {
		key = "steps.test.over"
	}
	ratio := float64(remaining) / float64(size)
	w.say(key, w.amount(remaining), size, writeRatio(ratio))
	// Close to the slop, rounded sizes could suggest the other verdict.
	if ratio > 1 && ratio < 1.2 && (units.IsRounded(remaining) || units.IsRounded(size)) {
		w.say(key, inBytes(remaining), inBytes(size), writeRatio(ratio))
	}
}

func (w *walk) showVariables(capped, start core.Bytes) {
	ceiling, least := core.Bytes(w.plan.Terms[w.ceiling()]), core.Bytes(w.plan.Terms[core.MinSize])
	length := w.cut.File.Size()
	// The split size is one of these, and the first bytesRemaining is the length.
	givens := []core.Bytes{ceiling, least, length, w.cut.BlockSize}
	texts := units.Distinct(givens...)
	show := func(name core.Term, size core.Bytes, setAt ...int) {
		value := w.amount(size)
		if i := slices.Index(givens, size); i >= 0 {
			value = texts[i]
		}
		w.show(name, value, setAt...)
	}
	show(w.ceiling(), ceiling, rowGoal)
	if ceiling == math.MaxInt64 {
		w.Vars[0].Value = w.term(w.ceiling())
	}
	show(core.MinSize, least, rowMinSize)
	show("length", length, rowFile)
	if w.cut.Kind != core.Directory {
		show("blockSize", w.cut.BlockSize, rowFile)
	}
	if w.row == rowCap {
		show("size", capped, rowCap)
	}
	show("splitSize", w.cut.SplitSize, rowFloor)
	show("start", start, rowRemaining, rowCut)
	show("bytesRemaining", length-start, rowRemaining, rowCut)
	if w.Row >= rowCut {
		w.show("hosts", w.hosts(), rowCut, rowLast)
	}
}

// hosts says from which blocks the newest split takes its hosts.
func (w *walk) hosts() lang.Msg {
	var first, last int64
	if model.LocatesBlocks(w.storage, w.cut.File) && w.cut.BlockSize > 0 {
		start, length := w.cut.Piece(w.round)
		first, last = int64(start/w.cut.BlockSize), int64((start+length-1)/w.cut.BlockSize)
	}
	if first < last && model.PlannerNamed(w.plan.Planner.Name).HostRule == model.HostsOfMostBytes {
		return lang.M("steps.hosts.byBytes", first, last)
	}
	return lang.M("steps.hosts.ofBlock", first)
}

// amount writes b in bytes where rounding would hide a change of one split.
func (w *walk) amount(b core.Bytes) any {
	if units.IsRounded(b) && b/1000 > w.cut.SplitSize/10 {
		return inBytes(b)
	}
	return b
}

func inBytes(b core.Bytes) string { return units.Count(int64(b)) + " B" }

// writeRatio gives two decimals, or as many as it takes to show that the ratio is over the slop or above zero.
func writeRatio(ratio float64) string {
	if ratio >= 1000 {
		return units.Group(strconv.FormatFloat(ratio, 'f', 0, 64))
	}
	for decimals := 2; ; decimals++ {
		text := strconv.FormatFloat(ratio*(1+0x1p-52), 'f', decimals, 64) // 1.625 rounds up, as by hand
		shown, _ := strconv.ParseFloat(text, 64)
		if (shown > explain.SplitSlop) == (ratio > explain.SplitSlop) && (shown > 0) == (ratio > 0) {
			return text
		}
	}
}
