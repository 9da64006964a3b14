package listing

import (
	"strings"

	"golang.org/x/text/width"
)

// A placedWord is a word that takes the screen columns from start up to end.
type placedWord struct {
	text       string
	start, end int
}

// placedWords returns the words of a line, or none if they are too many for a row.
func placedWords(line string) (words []placedWord) {
	const mostWords = 200
	column := 0
	for text := range strings.SplitSeq(strings.TrimRight(strings.ReplaceAll(line, "\u00a0", " "), " \r"), " ") {
		start := column
		for _, c := range text {
			column++
			if kind := width.LookupRune(c).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
				column++
			}
		}
		if text != "" {
			words = append(words, placedWord{text, start, column})
		}
		if len(words) == mostWords {
			return nil
		}
		column++
	}
	return words
}

// ruledCells cuts a row of a table whose headings have a rule such as "----  ------" under them, as those of PowerShell
// and az do. It cuts at the wide gaps if that gives each column a cell. Else a word belongs to the part of the rule
// that it stands under, or to the cell before it.
func ruledCells(line string, rule []placedWord) []string {
	var byGaps, byWords []string
	byPlace, column := make([]string, len(rule)), 0
	words := placedWords(line)
	for i, word := range words {
		byWords = append(byWords, word.text)
		if i == 0 || word.start > words[i-1].end+1 {
			byGaps = append(byGaps, word.text)
		} else {
			byGaps[len(byGaps)-1] += " " + word.text
		}
		for column+1 < len(rule) && word.end > rule[column+1].start &&
			(byPlace[column] != "" || word.start >= rule[column].end) {
			column++
		}
		byPlace[column] = strings.TrimSpace(byPlace[column] + " " + word.text)
	}
	switch {
	case len(byGaps) == len(rule):
		return byGaps
	case len(byGaps) == 1 && len(byWords) == len(rule): // a web page has collapsed the spaces
		return byWords
	}
	return byPlace
}
