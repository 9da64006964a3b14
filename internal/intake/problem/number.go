package problem

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"splitlens/core"
	"splitlens/internal/text/units"
)

// A sizeUnit is a unit of size as the question writes it.
type sizeUnit struct {
	bytes    core.Bytes // with 1024 to a KB
	isBinary bool       // it is written like MiB
}

// unitOf returns the meaning of a unit such as "MB" or "兆", or nil. A single letter is a unit only after a number.
func unitOf(text string) *meaning {
	bytes, isUnit := units.Unit(text)
	if !isUnit || slices.Contains([]string{"l", "e", "p", "pi", "太"}, text) { // likelier a suffix, a label or a word
		return nil
	}
	m := &meaning{kind: unit, unit: sizeUnit{bytes, strings.Contains(text, "ib")}}
	if len(text) == 1 {
		m.kind = word
	}
	return m
}

// joinDigits reads "128", "1,000", "2.5", "2^20", "1024L", or a version such as "2.7.x".
func joinDigits(t *token) {
	if t.kind != 0 || !t.isDigits() {
		return
	}
	for group := thousandsAfter(t); group != nil; group = thousandsAfter(t) {
		t.text += group.text
		t.absorb(group)
	}
	for t.joined().isIn(".") && (t.next.joined().isDigits() || t.next.joined().isIn("x")) && !isNumbering(t) {
		if t.next.next.isDigits() && !strings.Contains(t.text, ".") {
			t.text += "." + t.next.next.text
		}
		t.absorb(t.next.next)
	}
	t.kind, t.isSuffix = aCount, t.isJoined() && t.prev.isLetters()
	t.value, _ = strconv.ParseFloat(t.text, 64) // too many digits give infinity, which is refused later
	if t.joined().isIn("^") && t.next.joined().isDigits() {
		exponent, _ := strconv.ParseFloat(t.next.next.text, 64)
		t.value = math.Pow(t.value, exponent)
		t.absorb(t.next.next)
	}
	if t.joined().isIn("l") {
		t.absorb(t.next)
	}
}

// isNumbering reports whether t is the 2 of a line such as "2.100" that stands next to another such line.
func isNumbering(t *token) bool {
	isItem := func(n *token) bool { return n.startsLine() && n.isDigits() && n.next.isIn(".") }
	end := t.next.next.next
	return isItem(t) && (end.isIn("\n") || end.is(stop)) && (isItem(t.prev.prev.prev.prev) || isItem(end.next))
}

// thousandsAfter returns the group of three digits that continues a number, or nil. "100,200,300 MB" is a list.
func thousandsAfter(t *token) *token {
	const mostDigits = 30
	group := t.next
	if t.joined().isIn(",_") {
		group = t.next.joined()
	}
	if !group.isDigits() || len(group.text) != 3 || len(t.text) > mostDigits {
		return nil
	}
	last := group
	for n := 0; n < reach && last.joined().isIn(",") && last.next.joined().isDigits(); n++ {
		last = last.next.next
	}
	bytes, _ := units.Unit(last.next.text)
	isChineseComma := t.next.End-t.next.Start > 1 && group.End-group.Start == 3
	isList := !t.next.isIn(",_") || isChineseComma || bytes > 1 && (len(t.text) > 2 || last != group)
	if isList && group.text[0] != '0' {
		return nil
	}
	return group
}

func (t *token) isScale() bool { return t.isSpelled && (t.value >= 100 || t.text == "十") }

// joinNumberWords reads "two hundred and fifty", "1.5万", "一百二十八" or "两千五".
func joinNumberWords(t *token) {
	value := t.value
	for last := t; t.is(aCount) && t.next.isSpelled && !t.hasCounter; t.absorb(last) {
		switch n := t.next; {
		case n.isScale(): // it multiplies the part of the number that is below it
			below := math.Mod(value, n.value)
			value += cmp.Or(below, 1)*n.value - below
		case last.isScale() && n.isChinese() && !n.next.isScale():
			value += n.value * last.value / 10
		case last.isScale(), last.isSpelled && (last.value == 0 || n.value < 1 || last.value >= 20 && n.value < 10):
			value += n.value
		default: // "two ten-megabyte files"
			t.value = value
			return
		}
		last = t.next
	}
	t.value = value
}

// joinUnit makes a size of a number and its unit.
func joinUnit(t *token) {
	u := t.next
	if t.text == "a" && u.unit.bytes > 1 && len(u.text) > len("gigs") && u.isLetters() { // "a terabyte"
		t.kind, t.value = aCount, 1
	}
	startsOption := !u.isJoined() && (u.next.isDigits() || u.next.isIn(".)、:") && u.next.next.isDigits())
	if t.is(aCount) && u.unit.bytes > 0 && (u.text != "b" || !startsOption && !t.hasCounter) {
		t.kind, t.unit = aSize, u.unit
		t.absorb(u)
	}
}

// joinProduct reads "4 * 1024 * 1024 bytes". "3 x 100 MB" is three files.
func joinProduct(t *token) {
	for t.is(aCount) && !t.hasCounter && t.next.is(times) {
		factor := t.next.next
		if !factor.is(number) || factor.isSpelled || factor.unit.bytes > 1 {
			return
		}
		t.kind, t.unit, t.value = factor.kind, factor.unit, t.value*factor.value
		t.absorb(factor)
	}
}

// amount returns a count, or a size in whole bytes. It is 0 for one that is too large.
func (t *token) amount(isDecimal bool) int64 {
	const largestExact = 1 << 53
	const slack = 1e-6 // so that 4.35 × 1000 is not rounded down to 4349
	base, scale := 1024.0, 1.0
	if isDecimal && !t.unit.isBinary {
		base = 1000
	}
	for rest := t.unit.bytes; rest > 1; rest >>= 10 {
		scale *= base
	}
	if exact := t.value * scale; exact <= largestExact {
		return int64(exact + slack)
	}
	return 0
}
