package advice

import (
	"context"
	"math"
	"math/bits"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

// A Bin holds the tasks that read from Min to Max bytes, both included.
type Bin struct {
	Min, Max core.Bytes     // both 0 for the bin of empty tasks
	Counts   []*units.Tally // one for each plan; nil where it throws or was refused
}

// Label is the bin's range, such as "64 MiB to under 128 MiB".
func (b Bin) Label() lang.Msg {
	switch b.Max {
	case b.Min:
		return lang.M("advice.bin.exact", b.Min)
	case math.MaxInt64:
		return lang.M("advice.bin.from", b.Min)
	}
	return lang.M("advice.bin", b.Min, b.Max+1)
}

const mostBins = 11 // beside the one for empty tasks

// Histogram sorts the tasks of the plans into at most 12 bins by size, smallest first.
// The bins start at powers of two. Only those between two others can be empty.
func Histogram(ctx context.Context, plans []*core.Plan) (bins []Bin, err error) {
	// An octave is the bit length of a size. Each plan's tasks are first counted by octave.
	counted := make([][64]units.Tally, len(plans))
	first, last, hasEmpty := 64, 0, false
	for i, p := range plans {
		if countOf(p) == nil {
			continue
		}
		err = explain.TaskLengths(ctx, p, func(length core.Bytes, times int64) {
			octave := bits.Len64(uint64(max(length, 0)))
			counted[i][octave] = counted[i][octave].Plus(times)
			if octave == 0 {
				hasEmpty = true
			} else {
				first, last = min(first, octave), max(last, octave)
			}
		})
	}
	addBin := func(from, to int) {
		b := Bin{core.Bytes(uint64(1) << from >> 1), core.Bytes(uint64(1)<<to - 1), make([]*units.Tally, len(plans))}
		for i, p := range plans {
			if countOf(p) != nil {
				b.Counts[i] = new(units.Tally)
				for _, tasks := range counted[i][from : to+1] {
					*b.Counts[i] = b.Counts[i].Add(tasks)
				}
			}
		}
		bins = append(bins, b)
	}
	if hasEmpty {
		addBin(0, 0)
	}
	width := (last-first)/mostBins + 1
	for octave := first; octave <= last; octave += width {
		addBin(octave, min(octave+width-1, last))
	}
	return bins, err
}
