package listing

import (
	"strings"
	"unicode/utf8"

	"splitlens/internal/intake/scan"
)

// An lsRow is a row of `hdfs dfs -ls` or of `ls -l`, which can have the very same shape.
type lsRow struct {
	size        size
	rest        string // the name, and any rows joined to it
	hdfs, local bool   // something in the row shows that it is one or the other
	dataUnits   uint8  // of the policy that -e shows
	shown       string // a size that ls -h has rounded
}

// parseLsRow anchors on the date, since the columns before it come and go.
func parseLsRow(line string) (row lsRow, ok bool) {
	const mostColumns = 8
	mode, rest := scan.Cut(line)
	links, rest := scan.Cut(rest)
	row.hdfs = links == "-"
	row.local = strings.ContainsAny(mode[len(mode)-1:], ".@") || mode[0] != '-' && !row.hdfs
	how := upwards
	if strings.HasSuffix(mode, "@") { // macOS, as the group "staff" shows too
		how = toNearest
	}
	var beforeLast, last string
	for range mostColumns {
		beforeLast = last
		last, rest = scan.Cut(rest)
		if last == "" || !scan.IsDigit(last[0]) && len(last) > 1 { // neither a size nor its unit
			if strings.HasSuffix(last, "k") && scan.HasAnyPrefix(last, "RS-", "XOR-") {
				row.dataUnits, row.hdfs = dataUnitsOf(last), true
			}
			if last == "staff" {
				how = toNearest
			}
			continue
		}
		var isHadoopDate bool
		row.rest, isHadoopDate = afterDate(rest)
		if row.rest == "" {
			continue
		}
		row.size, ok = lsSize(last, how)
		if ok {
			if !scan.IsDigit(last[len(last)-1]) {
				row.shown = last
			}
			row.local = row.local || !isHadoopDate || row.shown != ""
			return row, true
		}
		row.size, ok = shownSize(beforeLast, last, hadoopRounding)
		if ok {
			row.hdfs = true
			return row, true
		}
	}
	return row, false
}

// lsSize also reads the 10,485,760 of --block-size="'1".
func lsSize(word string, how rounding) (size, bool) {
	if mark := len(word) - len(",000"); mark > 0 && !scan.IsDigit(word[mark]) {
		if n, ok := groupedNumber(word); ok {
			return exactly(n), true
		}
	}
	return shownSize(word, "", how)
}

// afterDate returns what follows the date at the start of text, and whether the date is written as Hadoop writes it.
func afterDate(text string) (rest string, hadoop bool) {
	first, rest := scan.Cut(text)
	if rest, ok := afterAsianDate(text); ok {
		return rest, false
	}
	if scan.StartsLike(text, "0000-00-00  ") && !scan.StartsLike(rest, "00:") { // an old file under --time-style=iso
		return rest, false
	}
	if first == "de" || first == "Thg" { // before a month in Catalan and Vietnamese
		first, rest = scan.Cut(rest)
	}
	second, rest := scan.Cut(rest)
	if scan.StartsLike(second, "00:00") && (scan.StartsLike(first, "0000-00-00") || scan.StartsLike(first, "00-00")) {
		if len(second) == len("00:00") {
			return rest, len(first) == len("0000-00-00")
		}
		if zone, after := scan.Cut(rest); scan.StartsLike(zone, "+0000") || scan.StartsLike(zone, "-0000") {
			rest = after
		}
		return rest, false
	}
	third, rest := scan.Cut(rest)
	isClock := scan.StartsLike(third, "00:00")
	isAllDigits := isDay(first) && isDay(second) && (isClock || isYear(third))
	hasMonth := isMonth(first) && isDay(second) || isDay(first) && isMonth(second)
	if !isAllDigits && (!hasMonth || !isClock && !isYear(strings.TrimSuffix(third, "年"))) {
		return "", false
	}
	if year, after := scan.Cut(rest); len(third) == len("00:00:00") && isYear(year) && after != "" {
		rest = after // -T of macOS
	}
	return rest, false
}

func isYear(text string) bool { return scan.IsLike(text, "0000") }

// afterAsianDate reads "2024年 3月 1日", "12月 1日 10:00" and the same in Korean.
func afterAsianDate(text string) (rest string, ok bool) {
	const longest = len("2024年  3月  1日")
	head := text[:min(len(text), longest)]
	if !scan.ContainsAny(head, "日", "일") { // far quicker than IndexAny, and every row asks
		return "", false
	}
	end := strings.IndexAny(head, "日일")
	isDate := strings.ContainsAny(text[:end], "月월") && strings.Trim(text[:end], "0123456789 年月년월") == ""
	start, _ := scan.Cut(text)
	if !isDate || !scan.IsDigit(text[0]) || scan.IsDigits(start) { // digits alone are the size
		return "", false
	}
	rest = strings.TrimLeft(text[end+len("日"):], " \t")
	hasYear := strings.ContainsAny(text[:end], "年년")
	next, after := scan.Cut(rest)
	if after != "" && (scan.StartsLike(next, "00:00") || !hasYear && scan.StartsLike(next, "0000")) {
		return after, true
	}
	return rest, hasYear
}

func isDay(text string) bool {
	text = strings.TrimRight(text, ".日")
	return len(text) <= 2 && scan.IsDigits(text)
}

// isMonth reports whether text can be a month's short name in any language.
func isMonth(text string) bool {
	n := utf8.RuneCountInString(text)
	return strings.HasSuffix(text, "月") || strings.HasSuffix(text, "월") ||
		3 <= n && n <= 5 && !strings.ContainsAny(text, "0123456789")
}
