package problem

import (
	"slices"
	"strconv"
)

// An Option is one answer of a multiple-choice question. Its span leaves out the label.
type Option struct {
	Span
	Label  string // as written, without brackets: "B", "3"; empty if the options are only listed
	ItemAt int    // where its label starts, with the bracket

	Values    map[Subject]int64 // the answers that it gives; none for "None of the above"
	IsUnclear bool              // it has figures that cannot be matched with what is asked
}

// isLabel reports whether t is the nth label, from 0, of the series that starts with one.
func isLabel(t *token, one rune, n int) bool {
	label := string(one + rune(n))
	if one == '1' {
		label = strconv.Itoa(n + 1)
	}
	hasMark := t.next.is(shut) || t.next.isIn(".、:")
	if t.is(number) {
		return t.text == label && t.is(aCount) && hasMark && !t.prev.is(and|comma)
	}
	return t.text == label && (hasMark || one == '①' || t.next.is(aCount))
}

// findOptions looks for a series of labelled answers, or else for lines that hold only a number.
func (r *reader) findOptions(list tokens, asksForSize bool) {
	for _, one := range "a1①" {
		var labels tokens
		for _, t := range list {
			switch n := len(labels); {
			case n > 0 && t.is(number) && labels[n-1].next == t.prev: // the 2 of "1. 2."
			case isLabel(t, one, n):
				labels = append(labels, t)
			case isLabel(t, one, 0) && !t.is(number):
				labels = tokens{t}
			}
		}
		if len(labels) > 1 && r.takeOptions(append(labels, list[len(list)-1].next), asksForSize) {
			return
		}
	}
	for _, t := range list {
		if t.is(aCount) && t.startsLine() && t.after(task|split|block).is(stop) && !t.next.isIn(".") {
			t.Role, t.part = AnOption, aside
			r.Options = append(r.Options, Option{Span: t.Span, ItemAt: t.Start})
		}
	}
}

// takeOptions reports whether what follows the labels is answers, and not further questions or the given figures.
// The last label only marks where the last option ends.
func (r *reader) takeOptions(labels tokens, asksForSize bool) bool {
	var texts []tokens
	for n, end := range labels[1:] {
		text := optionText(r.between(labels[n], end))
		value := text.first(number)
		isGiven := value.is(aSize) && !asksForSize || value != nil && text.has(hint|perMap|cpu)
		isAsk := func(t *token) bool {
			isCountWanted := t.ofCount && t.is(split|task|block) && n == 0 && value == nil
			return t.is(howMany|what) || t.next.is(query) || isCountWanted
		}
		if len(text) == 0 || isGiven || text.where(isAsk) != nil {
			return false
		}
		texts = append(texts, text)
	}
	for n, text := range texts {
		label, span := labels[n], Span{text[0].Start, text[len(text)-1].End}
		label.kind = plain
		text.setAside()
		if value := text.first(number); value != nil {
			value.Role = AnOption
		}
		itemAt := label.before(open).next.Start
		r.Options = append(r.Options, Option{Span: span, Label: r.Words(label.Span), ItemAt: itemAt})
	}
	return true
}

// optionText returns the words of an option, without the punctuation around them.
func optionText(text tokens) tokens {
	for len(text) > 0 && (text[0].is(shut|stop) || text[0].isIn("、:")) {
		text = text[1:]
	}
	if end := slices.Index(text, text.first(stop)); end >= 0 {
		text = text[:end]
	}
	for len(text) > 0 && text[len(text)-1].is(open|comma|or) {
		text = text[:len(text)-1]
	}
	return text
}

// readOption finds what each figure of an option answers: "3 blocks, 2 splits", "3, 2" or "128 MB".
func (r *reader) readOption(o *Option) {
	figures := r.where(func(t *token) bool {
		return t.is(number) && t.overlaps(o.Span) && (!t.isCorrected || t.Role == AnOption)
	})
	counts := slices.DeleteFunc(slices.Clone(r.Subjects()), func(s Subject) bool { return s == AsksSplitSize })
	o.Values = map[Subject]int64{}
	for i, t := range figures {
		noun := t.after(adjective)
		hasNoun := noun.Start < o.End && noun.is(nouns)
		var subject Subject
		switch {
		case t.is(aSize) && len(figures) == 1 && len(counts) == 0:
			subject = AsksSplitSize
		case t.is(aSize) || hasNoun && !noun.is(split|task|block):
			continue
		case hasNoun && noun.is(block):
			subject = AsksBlocks
		case hasNoun:
			subject = AsksSplits
		case t.next.Start < o.End && !t.next.is(comma|and|open|shut|number|stop): // "one for each block"
		case len(figures) == len(counts):
			subject = counts[i]
		case len(figures) == 1 && len(counts) > 0:
			subject = AsksSplits
		}
		if _, isRepeat := o.Values[subject]; isRepeat || subject == "" {
			o.Values = nil
			break
		}
		o.Values[subject], t.Role = t.Value, AnOption
	}
	o.IsUnclear = figures != nil && len(o.Values) == 0
}
