package question

import (
	"math"
	"strconv"
	"strings"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/text/lang"
)

// calculation is one line that reads the same in every language.
func calculation(text string) []lang.Msg { return []lang.Msg{verbatim(text)} }

func (w *writer) blockLines(row *Row) []lang.Msg {
	return calculation("⌈" + w.Units.Size(row.cut.File.Size()) + " / " + w.Units.Size(row.cut.BlockSize) + "⌉")
}

// taskLines says which pieces a task of a planner that packs holds.
func (w *writer) taskLines(row *Row) []lang.Msg {
	size := w.Units.Size(row.Size())
	if row.Pieces() > 1 {
		terms, sign := w.sum(row, w.Units.powerFor(row.Size()))
		return calculation(terms + sign + size)
	}
	return calculation(size)
}

// fileLines says how the files of a row are cut.
func (w *writer) fileLines(row *Row) []lang.Msg {
	size := w.Units.Size(row.cut.File.Size())
	switch row.cut.Kind {
	case core.Directory:
		return []lang.Msg{lang.M("question.work.directory")}
	case core.Empty:
		return []lang.Msg{lang.M("question.work.empty")}
	case core.Unsplittable:
		return []lang.Msg{lang.M("question.work.whole", size)}
	}
	w.writeFormula(row.cut) // again only if the file has a block size of its own
	switch {
	case w.planner.Cutting.HasAllowance:
		return w.allowanceLines(row.cut)
	case w.planner.CountsLines():
		lines, perSplit := lineCount(row.cut.File), w.plan.Terms[core.LinesPerMap]
		if perSplit < 1 || (lines+perSplit-1)/perSplit != row.Pieces() { // a lone \r ends a line too
			terms, sign := w.sum(row, 0)
			return calculation(size + sign + terms)
		}
		return []lang.Msg{lang.M("question.work.linesPerSplit", lines, perSplit)}
	case row.Pieces() == 1:
		return calculation(size)
	}
	terms, sign := w.sum(row, w.Units.powerFor(row.Runs[0].Size))
	return calculation(size + sign + terms)
}

func lineCount(f *core.File) int64 {
	if f.Content == nil {
		return int64(f.Lines)
	}
	return int64(strings.Count(strings.TrimSuffix(*f.Content, "\n"), "\n") + 1)
}

// allowanceLines follows the loop of getSplits: cut off a split while what is left is over 1.1 times the split size.
func (w *writer) allowanceLines(cut core.Cut) (lines []lang.Msg) {
	const mostListed = 3
	u, rest, size, cuts := w.Units, cut.File.Size(), cut.SplitSize, cut.Pieces()-1
	last := rest - core.Bytes(cuts)*size
	power := min(u.powerFor(size), u.powerFor(rest))
	if cuts == 0 && power < min(u.powerFor(size), mega) {
		return calculation(u.Size(rest) + " ≤ 1.1 × " + u.Size(size))
	}
	if isNearLimit(last, size) || isNearLimit(last+size, size) || last*100 < u.unit(power) && last < size {
		power = 0 // rounded sizes would hide on which side of the limit the rest is
	}
	number := func(b core.Bytes) string { return u.number(b, power) }
	quotient := func(b core.Bytes) string { return number(b) + " / " + number(size) + " = " + ratio(b, size) }
	if cuts > mostListed {
		sign := equalsSign(u.rounded(rest, power), float64(cuts)*u.rounded(size, power)+u.rounded(last, power))
		taken := number(rest) + " − " + times(cuts, number(size)) + sign + number(last)
		lines = append(lines, lang.M("question.work.cutMany", cuts, taken))
		rest = last
	}
	for ; rest > last; rest -= size {
		lines = append(lines, lang.M("question.work.cut", quotient(rest), number(size)))
	}
	return append(lines, verbatim(quotient(last)+" ≤ 1.1"))
}

// isNearLimit reports whether rest is so near 1.1 times size that two decimals could not tell them apart.
func isNearLimit(rest, size core.Bytes) bool {
	distance := math.Abs(float64(rest)/float64(size) - explain.SplitSlop)
	return 0 < distance && distance < 0.0002
}

// ratio writes rest / size with two decimals, or as many as it takes to tell it from 1.1 and from 0.
func ratio(rest, size core.Bytes) string {
	value := float64(rest) / float64(size)
	for decimals := 2; ; decimals++ {
		text := strconv.FormatFloat(value, 'f', decimals, 64)
		shown, _ := strconv.ParseFloat(text, 64) // it was just written
		switch {
		case shown == value:
			return strconv.FormatFloat(value, 'f', -1, 64)
		case shown != explain.SplitSlop && shown != 0:
			return text
		}
	}
}

// sum writes a row's pieces as "2 × 4 + 2.55", in the unit of that power. A much smaller piece has its own unit.
// The sign is the one to stand between that text and the row's size.
func (w *writer) sum(row *Row, power int) (text, sign string) {
	var terms []string
	u, written := w.Units, 0.0
	for i, run := range row.Runs {
		if run.Uneven || i == mostRuns {
			return strings.Join(append(terms, "…"), " + "), " = "
		}
		size, rounded := u.number(run.Size, power), u.rounded(run.Size, power)
		if u.powerFor(run.Size) < min(power, mega) {
			size, rounded = u.Size(run.Size), u.roundedSize(run.Size)
		}
		terms = append(terms, times(run.Times, size))
		written += float64(run.Times) * rounded
	}
	return strings.Join(terms, " + "), equalsSign(u.roundedSize(row.Size()), written)
}
