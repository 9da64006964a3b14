package question

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

// longestAnswer, in bytes, keeps a pasted page from being searched for a number.
const longestAnswer = 400

// findNumber finds the one number of an answer, and the word that follows it.
func findNumber(text string) (number, next string, err error) {
	text = strings.ToLower(units.Fold(text))
	switch {
	case text == "":
		return "", "", units.Blank
	case len(text) > longestAnswer:
		return "", "", units.NotANumber
	}
	text = conclusion(text)
	if hedges(text) {
		return "", "", lang.M("typed.oneNumber")
	}
	start, end := findDigits(text)
	if start < 0 {
		text = wordsToDigits(text)
		start, end = findDigits(text)
	}
	if start < 0 {
		return "", "", units.NotANumber
	}
	rest := strings.TrimPrefix(text[end:], "x") // "2x3" is a product, not a name
	if another, _ := findDigits(rest); another >= 0 {
		return "", "", lang.M("typed.oneNumber")
	}
	if before := text[:start]; strings.HasSuffix(before, "-") || strings.HasSuffix(before, "−") {
		return "", "", units.Negative
	}
	return strings.ReplaceAll(text[start:end], "。", "."), firstWord(text[end:]), nil
}

// conclusion drops the working: an aside in brackets after a number, and all before the last equals sign.
func conclusion(text string) string {
	if open := strings.LastIndexByte(text, '('); strings.HasSuffix(strings.TrimRight(text, ".。 "), ")") && open > 0 {
		if start, end := findDigits(text[:open]); start >= 0 {
			if aside := strings.Trim(text[open:], "(). 。"); unitOf(aside) > 0 && end+1 >= open {
				return text[:end] + aside
			}
			text = text[:open]
		}
	}
	if i := strings.LastIndexByte(text, '='); i > 0 && strings.IndexByte("<>!", text[i-1]) < 0 || i == 0 {
		return text[i+1:]
	}
	return text
}

// hedges reports whether the words deny the number or only bound it.
func hedges(text string) bool {
	const english = " not or more less fewer least most over under above below hundred thousand million half "
	words := strings.FieldsFunc(text, func(r rune) bool { return r < 'a' || r > 'z' })
	isHedge := func(word string) bool { return strings.Contains(english, " "+word+" ") }
	occurs := func(hedge string) bool { return strings.Contains(text, hedge) }
	return slices.ContainsFunc(words, isHedge) || slices.ContainsFunc(strings.Fields("大于 小于 多于 少于 以上 以下"), occurs) ||
		strings.ContainsAny(text, "<>≤≥≠%不非或超至百千万半") && !occurs("千字节")
}

// findDigits returns the bounds of the first number, or -1. Digits inside a name, as in a1.txt, are none.
func findDigits(text string) (start, end int) {
	for start = range len(text) {
		if !isDigit(text[start]) || start > 0 && (isLetter(text[start-1]) || isDigit(text[start-1])) {
			continue
		}
		for end = start; end < len(text); {
			rest := strings.TrimLeft(text[end:], ",.。_' *×")
			if rest == "" || !isDigit(rest[0]) {
				break
			}
			end = len(text) - len(rest) + 1
		}
		if start > 0 && text[start-1] == '.' && (start == 1 || text[start-2] == ' ') {
			start-- // as in ".5"
		}
		return start, end
	}
	return -1, -1
}

func isDigit(c byte) bool  { return c >= '0' && c <= '9' }
func isLetter(c byte) bool { return c >= 'a' && c <= 'z' }

// firstWord returns the Latin word, or else the run of other letters, that text starts with.
func firstWord(text string) string {
	text = strings.TrimSpace(text)
	first, _ := utf8.DecodeRuneInString(text)
	end := strings.IndexFunc(text, func(r rune) bool {
		return !unicode.IsLetter(r) || (r < utf8.RuneSelf) != (first < utf8.RuneSelf)
	})
	if end < 0 {
		return text
	}
	return text[:end]
}
