package explain

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"splitlens/core"
	"splitlens/internal/text/units"
)

// mostParts is how many unlike parts a reader can be expected to add.
const mostParts = 20

// roundedMark starts the text of a size whose rounding keeps a sum from adding up.
const roundedMark = "≈"

// A Sum is parts that are shown with their total.
type Sum []Addend

// An Addend is a size that occurs some number of times in a sum.
type Addend struct {
	Size  core.Bytes
	Times int64

	mayBeHalf bool // of an odd size
	isShare   bool // a split size that is no round number, such as a third of the input
}

// SumOfCut returns a file as the sum of its pieces, or nil if those are too many and unlike.
func SumOfCut(cut core.Cut) (sum Sum) {
	if cut.Pieces()-cut.Run > mostParts {
		return nil
	}
	if cut.Run > 0 {
		sum = Sum{{Size: cut.SplitSize, Times: cut.Run, isShare: units.IsRounded(cut.SplitSize)}}
	}
	for k := cut.Run; k < cut.Pieces(); k++ {
		_, length := cut.Piece(k)
		sum = append(sum, Addend{Size: length, Times: 1, mayBeHalf: cut.Pieces()-cut.Run > 1})
	}
	return sum
}

// SumOfParts returns a task as the sum of its parts, or nil if those are too many.
func SumOfParts(parts []core.Part) (sum Sum) {
	for i := 0; i < len(parts) && len(parts) <= mostParts; i++ {
		sum = append(sum, Addend{Size: parts[i].Length, Times: 1, mayBeHalf: parts[i].Length < parts[i].File.Size()})
	}
	return sum
}

func (s Sum) total() (total core.Bytes) {
	for _, part := range s {
		total += part.Size * core.Bytes(part.Times)
	}
	return total
}

// isLongRun reports whether the sum starts with more equal parts than anybody would multiply out.
func (s Sum) isLongRun() bool { return len(s) > 0 && s[0].Times >= mostParts }

// sizes returns those of the parts, and then the total.
func (s Sum) sizes() []core.Bytes {
	sizes := make([]core.Bytes, 0, len(s)+1)
	for _, part := range s {
		sizes = append(sizes, part.Size)
	}
	return append(sizes, s.total())
}

// SumTexts holds the text to show for each size in one picture or table.
type SumTexts map[core.Bytes]string

// Of returns the text of a size. A size that was not given to [SumTextsOf] is rounded in the usual way.
func (t SumTexts) Of(size core.Bytes) string {
	if text, ok := t[size]; ok {
		return text
	}
	return units.Size(size)
}

// Write returns a sum as "4 MiB × 2 + 2.5 MiB".
func (t SumTexts) Write(sum Sum) string {
	terms := make([]string, len(sum))
	for i, part := range sum {
		terms[i] = t.Of(part.Size)
		if part.Times > 1 {
			terms[i] += " × " + units.Count(part.Times)
		}
	}
	return strings.Join(terms, " + ")
}

// halves maps the larger half of an odd size to the smaller, so that both get one text. Telling them apart would
// need every size near them to be written in bytes, for one byte that does not matter. It does the same for the last
// of several equal shares, which is longer by what the division left over.
type halves map[core.Bytes]core.Bytes

func halvesIn(sums []Sum) halves {
	const smallest = 100 << 10 // below this, the byte shows in three decimals
	isHalf, h := map[core.Bytes]bool{}, halves{}
	for _, sum := range sums {
		if len(sum) == 2 && sum[0].isShare && sum[0].Size > smallest {
			if over := int64(sum[1].Size - sum[0].Size); over > 0 && over <= sum[0].Times {
				h[sum[1].Size] = sum[0].Size
			}
		}
		for _, part := range sum {
			if part.mayBeHalf && part.Size > smallest {
				isHalf[part.Size] = true
			}
		}
	}
	for size := range isHalf {
		if isHalf[size-1] && !isHalf[size-2] && units.IsRounded(size) && units.IsRounded(size-1) {
			h[size] = size - 1
		}
	}
	return h
}

// even returns the size that stands for b.
func (h halves) even(b core.Bytes) core.Bytes { return cmp.Or(h[b], b) }

// SumTextsOf writes all the sizes of one picture or table together. Each size gets one text, different sizes get
// different texts, and the rounded parts of each sum add up to its rounded total. Where that would take a share of
// the input or a long run to be written in bytes, a rounded size is marked instead: "≈93.3 MiB".
func SumTextsOf(sums []Sum, others ...core.Bytes) SumTexts {
	all, h := slices.Clone(others), halvesIn(sums)
	for _, sum := range sums {
		all = append(all, sum.sizes()...)
	}
	evened := make([]core.Bytes, len(all))
	for i, size := range all {
		evened[i] = h.even(size)
	}
	texts := make(SumTexts, len(all))
	for i, text := range units.Distinct(evened...) {
		texts[all[i]] = text
		if all[i] != evened[i] && strings.HasSuffix(text, " B") {
			texts[all[i]] = inBytes(all[i])
		}
	}
	// Sums can share a size, so mending one can spoil another.
	for decimals := 1; decimals <= 3; decimals++ {
		for _, sum := range sums {
			if !sum.isLongRun() && !texts.addUp(sum) {
				texts.refine(sum, h, decimals)
			}
		}
	}
	// Exact figures always add up. Shares stay rounded, since a reader expects no more of a third than 33.3.
	for spoiled := true; spoiled; {
		spoiled = false
		for _, sum := range sums {
			if !texts.addUp(sum) && !sum[0].isShare && !sum.isLongRun() && texts.makeExact(sum) {
				spoiled = true
			}
		}
	}
	for _, sum := range sums {
		if !texts.addUp(sum) {
			texts.markRounded(sum)
		}
	}
	return texts
}

// markRounded marks the first of a sum's sizes whose text is not exact, and any other size that shares that text.
func (t SumTexts) markRounded(sum Sum) {
	sizes := sum.sizes()
	first := slices.IndexFunc(sizes, func(size core.Bytes) bool { return amount(t[size]) != float64(size) })
	rounded := t[sizes[max(first, 0)]]
	for size, text := range t {
		if text == rounded {
			t[size] = roundedMark + strings.TrimPrefix(text, roundedMark)
		}
	}
}

// refine gives a sum's sizes more decimals, unless that would make one read as another size does.
func (t SumTexts) refine(sum Sum, h halves, leastDecimals int) {
	evened := make([]units.Part, len(sum))
	for i, part := range sum {
		evened[i] = units.Part{Size: h.even(part.Size), Times: part.Times}
	}
	sizes := sum.sizes()
	for i, text := range units.Sum(leastDecimals, evened...) {
		if strings.HasSuffix(text, " B") {
			continue // left to makeExact, where each half has its own bytes
		}
		own, taken := h.even(sizes[i]), false
		for size, other := range t {
			taken = taken || other == text && h.even(size) != own
		}
		if before := t[sizes[i]]; taken || len(text) < len(before) || amount(text) == amount(before) {
			continue
		}
		for size := range t {
			if h.even(size) == own {
				t[size] = text
			}
		}
	}
}

func inBytes(size core.Bytes) string { return units.Count(int64(size)) + " B" }

func (t SumTexts) makeExact(sum Sum) (changed bool) {
	for _, size := range sum.sizes() {
		if exact := inBytes(size); amount(t[size]) != float64(size) && t[size] != exact {
			t[size], changed = exact, true
		}
	}
	return changed
}

func (t SumTexts) addUp(sum Sum) bool {
	if len(sum) == 0 || len(sum) == 1 && sum[0].Times == 1 {
		return true
	}
	total, parts := amount(t[sum.total()]), 0.0
	for _, part := range sum {
		parts += amount(t[part.Size]) * float64(part.Times)
	}
	return math.Abs(total-parts) <= total*1e-14
}

// amount returns the bytes that a text stands for, with their fraction.
func amount(text string) float64 {
	digits, word, _ := strings.Cut(strings.TrimPrefix(text, roundedMark), " ")
	number, _ := strconv.ParseFloat(strings.ReplaceAll(digits, ",", ""), 64) // units wrote it
	power := strings.IndexByte("BKMGTPE", word[0])
	return math.Ldexp(number, 10*power)
}
