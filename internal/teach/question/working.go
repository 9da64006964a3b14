package question

import (
	"context"
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

// A Working is one planner's solution as a student writes it in an exam: the formula, each file, and the total.
type Working struct {
	Planner model.Planner
	Total   lang.Msg // "4 splits", or the exception that the planner throws
	Lines   []Line
	Cuts    *Cuts // the picture; nil if the planner has no splits to show
}

// A Line is one line of a [Working].
type Line struct {
	Label  lang.Msg // the file or task that it is about; zero if it goes on from the last line, or is about all
	Text   lang.Msg
	Result string // how many splits the file makes, on its last line
	IsNote bool   // Text is a sentence, and no calculation
	OfRow  bool   // it is about one file or task, so Text is set beside the labels
}

// Text writes the working for the clipboard, with its labels in a column.
func (w *Working) Text(l lang.Lang) string {
	width := 0
	for _, line := range w.Lines {
		width = max(width, columns(l.Plain(line.Label)))
	}
	var lines []string
	for _, line := range w.Lines {
		label, text := l.Plain(line.Label), l.Plain(line.Text)
		if line.OfRow {
			text = label + strings.Repeat(" ", width+2-columns(label)) + text
		}
		if line.Result != "" {
			text += "  → " + line.Result
		}
		lines = append(lines, text+"\n")
	}
	return strings.Join(lines, "")
}

// columns returns the width of a text in a fixed-width font, where a Chinese character takes two columns.
func columns(text string) (width int) {
	const firstWide = 0x2e80
	for _, r := range text {
		width++
		if r >= firstWide {
			width++
		}
	}
	return width
}

// workings writes each side's working for a scenario: the question's own, or what a student has made of it.
// If ctx ends, the result is incomplete.
func (p *Posed) workings(ctx context.Context, s core.Scenario) (all []Working) {
	for side, planner := range p.Sides {
		t, err := p.try(ctx, side, s)
		w := writer{trial: t, Working: Working{Planner: planner}}
		switch {
		case err != nil:
			w.say(explain.Problem(err))
		case t.plan.Exception != nil:
			w.Total = verbatim(t.plan.Exception.Name)
			w.say(explain.Problem(t.plan.Exception))
		default:
			w.write()
		}
		all = append(all, w.Working)
	}
	return all
}

// A writer writes one working.
type writer struct {
	*trial
	Working
	formula []string // the lines of the split size's formula that were last written
}

func (w *writer) add(line Line) { w.Lines = append(w.Lines, line) }

func (w *writer) say(text lang.Msg) { w.add(Line{Text: text, IsNote: true}) }

func (w *writer) note(key string, args ...any) { w.say(lang.M(key, args...)) }

// addRow writes the lines about one row. The label goes on the first, and the result on the last.
func (w *writer) addRow(label lang.Msg, result string, texts ...lang.Msg) {
	for _, text := range texts {
		w.add(Line{Label: label, Text: text, OfRow: true})
		label = lang.Msg{}
	}
	w.Lines[len(w.Lines)-1].Result = result
}

// addRows writes the lines about each row of some cuts. A row's result is its pieces, where those are the answer.
func (w *writer) addRows(c *Cuts, texts func(*Row) []lang.Msg) {
	for _, row := range c.Rows {
		result := ""
		if w.Cuts.Shape == CutFiles {
			result = row.count()
		}
		w.addRow(c.Label(row), result, texts(row)...)
	}
	if c.Omitted > 0 {
		w.note("question.work.omitted", c.Omitted)
	}
}

func (w *writer) write() {
	w.Cuts = w.truth()
	switch w.Kind {
	case Lines:
		w.writeReading()
	case Blocks:
		w.addRows(w.Cuts, w.blockLines)
		w.writeTotal(w.Amount(0, w.Cuts.Count))
	default:
		w.writeSplits()
	}
}

func (w *writer) writeSplits() {
	files, packs := w.Cuts, w.planner.Packs
	if packs {
		files = w.cutFiles(runsOf)
	}
	w.writeSettings()
	if first := slices.IndexFunc(files.Rows, isCut); first >= 0 || packs && files.Rows != nil {
		w.writeFormula(files.Rows[max(first, 0)].cut)
	}
	w.writeSkipped(files)
	w.addRows(files, w.fileLines)
	if bin := w.planner.Packing.Bin(w.plan); w.plan.Planner.Packing == core.PackLongestFirst {
		w.note("question.work.longestFirst", w.Units.Size(bin.Capacity), w.Units.Size(bin.Overhead))
	}
	if packs {
		w.addRows(w.Cuts, w.taskLines)
	}
	w.writeTotal(w.planner.Tasks(w.plan.Count()))
	if at := slices.IndexFunc(files.Rows, w.isAsked); at >= 0 && w.Kind == Start {
		w.writeStart(files.Rows[at])
	}
}

func isCut(row *Row) bool { return row.cut.Kind == core.Splittable }

// writeSettings names the defaults that the formula uses, and the settings that the planner never reads.
func (w *writer) writeSettings() {
	d := w.planner
	for _, k := range model.Knobs {
		hasDefault := k.Default != 0 && k.Default != model.Unbounded
		switch value, isSet := k.Value(w.scenario), k.IsSet(w.scenario); {
		case isSet && value != k.Value(w.Scenario):
			w.note("question.work.with", w.Units.setting(k, value))
		case isSet && !d.ReadsKnob(k) && k.IsSetting():
			w.note("question.work.unread", k.Label(), d.InSentence)
		case !isSet && d.ReadsKnob(k) && hasDefault && d.Cutting.HasAllowance:
			w.note("question.work.default", k.Label(), w.Units.amount(k, k.Default))
		}
	}
}

// writeFormula writes the descriptor's working in the question's units. It leaves out the lines that it has written.
func (w *writer) writeFormula(cut core.Cut) {
	earlier := w.formula
	w.formula = nil
	for _, line := range w.planner.Working(model.Case{Scenario: w.scenario, Plan: w.plan, Cut: cut}) {
		text := w.formulaText(line, cut)
		w.formula = append(w.formula, text)
		switch {
		case slices.Contains(earlier, text):
		case line.Tokens != nil:
			w.add(Line{Text: verbatim(text)})
		case !w.planner.Cutting.HasAllowance: // writeSettings has said what those planners leave unread
			w.say(line.Note)
		}
	}
}

func (w *writer) formulaText(line model.WorkingLine, cut core.Cut) string {
	var text, result string
	for _, t := range line.Tokens {
		size := core.Bytes(w.plan.Terms[t.Term])
		if t.Term == core.BlockSize {
			size = cut.BlockSize
		}
		if t.IsValue && t.Term.IsSize() && t.Text != "∞" {
			t.Text = w.Units.Size(size)
		}
		if t.IsValue && t.Decides && strings.Contains(text, "(") { // one of the values that min and max choose from
			result = " = " + w.Units.Size(cut.SplitSize)
		}
		text += t.Text
	}
	return text + result
}

func (w *writer) writeSkipped(files *Cuts) {
	const mostNamed = 5
	for i, s := range w.plan.Skipped() {
		if i == mostNamed {
			w.note("question.work.moreSkipped", len(w.plan.Skipped())-i)
			return
		}
		w.addRow(files.Label(&Row{Name: w.nameOf(s.File)}), "0", lang.M("question.work.skipped."+string(s.Reason)))
	}
}

// times writes "3 × 128", or only the text if it occurs once.
func times(count int64, text string) string {
	if count == 1 {
		return text
	}
	return units.Count(count) + " × " + text
}

// count writes the pieces of a row: "3", or "100 × 3".
func (r *Row) count() string { return times(r.Times, units.Count(r.Pieces())) }

// writeTotal adds up the files' results, if there are several and few enough to read.
func (w *writer) writeTotal(total lang.Msg) {
	const mostTerms = 12
	w.Total = total
	rows := w.Cuts.Rows
	isSum := len(rows) > 1 || len(rows) == 1 && rows[0].Times > 1
	if w.Cuts.Shape == CutFiles && isSum && len(rows) <= mostTerms {
		var terms []string
		for _, row := range rows {
			terms = append(terms, row.count())
		}
		total = lang.M("question.work.sum", strings.Join(terms, " + "), total)
	}
	w.addRow(lang.M("question.work.inAll"), "", total)
}

// writeStart adds up the splits before the one whose start is asked for.
func (w *writer) writeStart(row *Row) {
	if k, size := w.splitIndex(row.Pieces()), row.cut.SplitSize; 0 < k && k <= row.cut.Run {
		u, start := w.Units, core.Bytes(k)*size
		sign := equalsSign(float64(k)*u.roundedSize(size), u.roundedSize(start))
		product := units.Count(k) + " × " + u.Size(size) + sign + u.Size(start)
		w.addRow(lang.M("question.work.start"), "", verbatim(product))
	}
}
