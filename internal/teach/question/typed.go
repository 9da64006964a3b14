package question

import (
	"strings"
	"unicode/utf8"

	"splitlens/core"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

// ReadCount reads one number with any words around it: "4 input splits", "four", "共4个", "十二片" or "2 + 2 = 4".
//
// What could mean two things is refused, since a refusal costs a student nothing and a wrong reading costs a mark.
// The error is a lang.Msg or a [units.Fault], and says what to change.
func ReadCount(text string) (int64, error) {
	number, next, err := findNumber(text)
	switch {
	case err != nil:
		return 0, err
	case unitOf(next) > 0:
		return 0, lang.M("typed.countNotSize")
	}
	return units.ParseCount(number)
}

// ReadSize reads "132", "132 megabytes", "132兆", "0.5 GB" or "138,412,032" as an answer. A number with no unit is in
// the given one, unless it is so large that it must be in bytes.
func (u Units) ReadSize(text string, unit core.Bytes) (Answer, error) {
	number, next, err := findNumber(text)
	if err != nil {
		return Answer{}, err
	}
	switch bare, err := units.ParseCount(number); {
	case unitOf(next) > 0:
		unit = MiB.reread(unitOf(next), u)
	case next != "" && isLetter(next[0]):
		return Answer{}, units.UnknownUnit
	case err == nil && core.Bytes(bare) >= u.unit(mega):
		unit = 1
	}
	if unit > 1 {
		number += "*" + units.Count(int64(unit))
	}
	size, err := units.ParseSize(number)
	return Answer{Given: true, Value: int64(size), Extra: lastPlace(number, int64(unit))}, err
}

// lastPlace returns what the last decimal place of a number is worth in bytes, or 0 if it has no decimals.
func lastPlace(number string, unit int64) int64 {
	number, _, _ = strings.Cut(number, "*")
	_, decimals, found := strings.Cut(number, ".")
	if !found {
		return 0
	}
	for range decimals {
		unit /= 10
	}
	return unit
}

// unitOf returns the unit that a word names, or 0. Chinese has no spaces, so there the word need only start with it.
func unitOf(word string) core.Bytes {
	for name := []rune(strings.TrimPrefix(word, "个")); len(name) > 0; name = name[:len(name)-1] {
		if unit, known := units.Unit(string(name)); known || word[0] < utf8.RuneSelf {
			return unit
		}
	}
	return 0
}
