package question

import (
	"slices"
	"strconv"
	"strings"
)

// wordsToDigits writes the numbers below 100 that are spelt out, in English or Chinese, as digits.
func wordsToDigits(text string) string {
	// These words hold a numeral without being one.
	text = strings.NewReplacer("一共", " ", "一定", " ", "一样", " ", "最后一", " ").Replace(text)
	text = strings.NewReplacer("两", "二", "俩", "二", "〇", "零", "-", " ").Replace(text)
	return englishToDigits(chineseToDigits(text))
}

// inDigits writes a number after a mark that keeps it apart from the one before.
func inDigits(n int) string { return ";" + strconv.Itoa(n) }

func englishToDigits(text string) string {
	small := strings.Fields(`zero one two three four five six seven eight nine ten
		eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen`)
	tens := strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")
	var out []string
	before := -1 // the place in tens of the word before
	for _, word := range strings.Fields(text) {
		bare := strings.Trim(word, ".,!?。")
		n, ten := slices.Index(small, bare), slices.Index(tens, bare)
		switch {
		case before >= 0 && n > 0 && n < 10:
			out, word = out[:len(out)-1], inDigits(20+10*before+n)
		case ten >= 0:
			word = inDigits(20 + 10*ten)
		case n >= 0:
			word = inDigits(n)
		}
		out, before = append(out, word), ten
	}
	return strings.Join(out, " ")
}

func chineseToDigits(text string) string {
	numerals := strings.Split("零一二三四五六七八九", "")
	var pairs []string
	for n := 99; n >= 10; n-- { // a replacer takes the first that matches, so the longer names come first
		name := strings.TrimSuffix(numerals[n/10]+"十"+numerals[n%10], "零")
		pairs = append(pairs, name, inDigits(n), strings.TrimPrefix(name, "一"), inDigits(n))
	}
	for n, name := range numerals {
		pairs = append(pairs, name, inDigits(n))
	}
	return strings.NewReplacer(pairs...).Replace(text)
}
