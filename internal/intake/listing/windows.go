package listing

import (
	"strings"
	"unicode"

	"splitlens/internal/intake/scan"
)

// afterWindowsTime returns what follows a date and a time, as the regional settings of Windows write them:
// "3/1/2024 10:00 AM", "2024/03/01 周五 10:00", "01. 03. 2024 10:00", "2024/3/1 上午 10:00".
func afterWindowsTime(text string) (rest string, ok bool) {
	const mostWords = 6
	rest, date := text, ""
	for i := range mostWords {
		var word string
		word, rest = scan.Cut(rest)
		switch {
		case word == "" || i > 1 && date == "":
			return "", false
		case isShortDate(date) && isShortTime(word):
			for half, after := scan.Cut(rest); isHalfOfDay(half) && after != ""; half, after = scan.Cut(rest) {
				rest = after
			}
			return rest, rest != ""
		case scan.IsDigit(word[0]) && (date == "" || strings.HasSuffix(date, ".")):
			date += word
		case len(word) > len("星期五") || strings.ContainsFunc(word, unicode.IsDigit): // no weekday or half of the day
			return "", false
		}
	}
	return "", false
}

func isShortDate(word string) bool {
	if strings.HasSuffix(word, "日") {
		return strings.Contains(word, "月")
	}
	word = strings.TrimSuffix(word, ".")
	return len(word) >= len("1/1/24") && len(word) <= len("01-Mar-2024") &&
		scan.IsDigit(word[0]) && scan.IsDigit(word[len(word)-1]) &&
		(strings.Count(word, "/") == 2 || strings.Count(word, "-") == 2 || strings.Count(word, ".") == 2)
}

func isShortTime(word string) bool {
	word = strings.TrimRight(strings.TrimLeft(word, "上下午"), "apAPM")
	if len(word) == len("0:00") {
		word = "0" + word
	}
	return scan.IsLike(word, "00:00") || scan.IsLike(word, "00.00")
}

func isHalfOfDay(word string) bool {
	return scan.OneOf(word, "AM", "PM", "am", "pm", "a.m.", "p.m.", "a.", "p.", "m.", "上午", "下午")
}

// startOfWindowsPath returns the index of a path such as C:\data or \\server\share in text, or -1.
func startOfWindowsPath(text string) int {
	if colon := strings.Index(text, `:\`); colon == 1 || colon > 1 && scan.IsBlank(text[colon-2]) {
		return colon - 1
	}
	return strings.Index(text, `\\`)
}

// startHeading records that the names which follow are in dir.
func (r *Reader) startHeading(dir string) {
	s := r.enter()
	r.heading = strings.TrimSuffix(strings.ReplaceAll(dir, `\`, "/"), "/") + "/"
	s.list(r.heading)
}
