package model

import (
	"math"
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

// A WorkingLine is one line of a planner's working, the calculation shown under its count: a formula or a note.
type WorkingLine struct {
	Formula string         // Tokens as plain text, with the deciding term in square brackets
	Tokens  []WorkingToken // nil for a note
	Note    lang.Msg

	isQuotient bool
}

// A WorkingToken is a term's name, its value, or the text between two such.
type WorkingToken struct {
	Text    string
	Term    core.Term // empty for the text between terms
	IsValue bool
	Decides bool // the split size is this term

	size *core.Bytes // to be written once all the working's sizes are known
}

// Parts cuts a formula around its deciding term, which is empty if it has none.
func (l WorkingLine) Parts() (before, decider, after string) {
	at := slices.IndexFunc(l.Tokens, func(t WorkingToken) bool { return t.Decides })
	if at < 0 {
		return joined(l.Tokens), "", ""
	}
	return joined(l.Tokens[:at]), l.Tokens[at].Text, joined(l.Tokens[at+1:])
}

func joined(tokens []WorkingToken) string {
	var text strings.Builder
	for _, t := range tokens {
		text.WriteString(t.Text)
	}
	return text.String()
}

// term returns the value of one of the plan's terms, or the block size of the case's file.
func (c *Case) term(t core.Term) int64 {
	if t == core.BlockSize {
		return int64(c.Cut.BlockSize)
	}
	return c.Plan.Terms[t]
}

// nameOf returns the token that shows a term's name. Spark's are shortened, so that its formula fits a pane.
func nameOf(t core.Term) WorkingToken {
	token := WorkingToken{Text: string(t), Term: t}
	switch t {
	case core.OpenCost:
		token.Text = "openCost"
	case core.MaxPartitionBytes:
		token.Text = "maxBytes"
	case core.BytesPerCore:
		token.Text = "perCore"
	}
	return token
}

// value returns the token that shows a term's value.
func (c *Case) value(t core.Term) WorkingToken { return c.showing(t, c.term(t)) }

// showing is value with another number, for a plan whose 0 stands for 1 or for no limit.
func (c *Case) showing(t core.Term, v int64) WorkingToken {
	token := WorkingToken{Text: units.Count(v), Term: t, IsValue: true}
	token.Decides = t == c.Cut.DecidedBy && c.Cut.Kind != core.Unsplittable
	if v == math.MaxInt64 {
		token.Text = "∞"
	} else if t.IsSize() {
		token.size = new(core.Bytes(v))
	}
	return token
}

// formula puts the tokens in place of the underscores in pattern.
func formula(pattern string, tokens ...WorkingToken) (line WorkingLine) {
	for i, between := range strings.Split(pattern, "_") {
		if between != "" {
			line.Tokens = append(line.Tokens, WorkingToken{Text: between})
		}
		if i < len(tokens) {
			line.Tokens = append(line.Tokens, tokens[i])
		}
	}
	return line
}

// equation is the line "name = value".
func equation(value WorkingToken) WorkingLine { return formula("_ = _", nameOf(value.Term), value) }

// quotient is the line "name = dividend / divisor = value".
func (c *Case) quotient(result, dividend core.Term, divisor WorkingToken) WorkingLine {
	value := c.value(result)
	value.Decides = false // that is marked where the split size is chosen
	line := formula("_  = _ / _ = _", nameOf(result), c.value(dividend), divisor, value)
	line.isQuotient = true
	return line
}

// minAndMax is the two lines in which the split size, called result, is chosen among terms: by name, and by value.
func (c *Case) minAndMax(result, pattern string, terms ...core.Term) []WorkingLine {
	var names, values []WorkingToken
	for _, t := range terms {
		name, value := nameOf(t), c.value(t)
		name.Decides = value.Decides
		names, values = append(names, name), append(values, value)
	}
	indent := strings.Repeat(" ", len(result))
	return []WorkingLine{formula(result+" = "+pattern, names...), formula(indent+" = "+pattern, values...)}
}

func note(key string, args ...any) WorkingLine { return WorkingLine{Note: lang.M(key, args...)} }

// Working returns the planner's formula with the case's numbers filled in: first the cutting, then the packing.
func (d Planner) Working(c Case) (lines []WorkingLine) {
	if d.working != nil {
		lines = d.working(&c)
	}
	if why := d.Cutting.whole; why.Kind != "" {
		lines = append(lines, note("working.neverCut", why.Name))
	}
	writeSizes(lines, c.Beside)
	for i, line := range lines {
		if line.isQuotient {
			sharpenDividend(&line.Tokens[2], line.Tokens[len(line.Tokens)-1])
		}
		before, decider, after := line.Parts()
		if decider != "" {
			decider = "[" + decider + "]"
		}
		lines[i].Formula = before + decider + after
	}
	return lines
}

// writeSizes gives the sizes of a working their text, so that different ones never read the same.
func writeSizes(lines []WorkingLine, sizes []core.Bytes) {
	var tokens []*WorkingToken
	beside := len(sizes)
	for _, line := range lines {
		for i, t := range line.Tokens {
			if t.size != nil {
				tokens, sizes = append(tokens, &line.Tokens[i]), append(slices.Clip(sizes), *t.size)
			}
		}
	}
	for i, text := range units.Distinct(sizes...)[beside:] {
		tokens[i].Text = text
	}
}

// sharpenDividend writes the dividend exactly where its rounded form would not give the quotient that is shown.
// That happens when the quotient has extra digits, or a smaller unit.
func sharpenDividend(dividend *WorkingToken, quotient WorkingToken) {
	if dividend.size == nil || quotient.size == nil {
		return
	}
	unitOf := func(text string) string { return strings.TrimLeft(text, "0123456789.,") }
	shown, _ := units.ParseSize(dividend.Text)
	roundedBy := max(shown-*dividend.size, *dividend.size-shown)
	isCoarse := roundedBy > *dividend.size/200 && unitOf(dividend.Text) != unitOf(quotient.Text)
	if isCoarse || quotient.Text != units.Size(*quotient.size) {
		dividend.Text = units.Exact(*dividend.size)
	}
}
