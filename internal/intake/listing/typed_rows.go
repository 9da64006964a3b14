package listing

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"splitlens/internal/intake/scan"
	"splitlens/internal/text/units"
)

var rowSeparators = strings.NewReplacer("，", ", ", "；", ", ", "、", ", ", ";", ", ", ", and ", ", ", " and ", ", ")

// typedRows reads rows as a person types them: "a.txt 10M", "web log.txt: 130 MB" or "10M a.txt".
// A line may have several: "a.txt 10M, b.txt 20M" or "a.txt 10, b.txt 20 MB".
func (r *Reader) typedRows(line string) bool {
	if scan.ContainsAny(line, ",", "，", "；", "、", ";", " and ") {
		if rows := strings.Split(strings.TrimRight(rowSeparators.Replace(line), "。., "), ", "); r.addTypedRows(rows) {
			return true
		}
	}
	return r.addTypedRows([]string{line})
}

// addTypedRows adds all of the rows or none.
func (r *Reader) addTypedRows(rows []string) bool {
	names, sizes := make([]string, 0, 1), make([]string, 0, 1)
	for _, text := range rows {
		name, sizeText := r.typedRow(text)
		if name == "" || !r.Step() {
			return false
		}
		names, sizes = append(names, name), append(sizes, sizeText)
	}
	r.noteBytes(shareUnits(sizes, r.titleUnit))
	r.Parsing = r.tableFormat()
	for i, name := range names {
		s, err := typedSize(sizes[i])
		if err != nil {
			r.Fail(scan.FormatRows, badSize(sizes[i], err))
		}
		r.evidence.countName(name)
		r.add(name, s)
	}
	return true
}

// typedRow returns no name if text is no row.
func (r *Reader) typedRow(text string) (name, sizeText string) {
	name, sizeText = cutNameAndSize(text)
	if _, afterLabel, hasLabel := strings.Cut(name, ": "); hasLabel {
		name = afterLabel
	} else if scan.ContainsAny(text, ":", "：", "=") && !looksLikeFile(name) { // a label and its value
		return "", ""
	}
	gap := strings.LastIndexByte(name, ' ')
	holdsRow := gap > 0 && mentionsSize(name[:gap]) // as "a.txt 300M b.txt" does
	if holdsRow || !r.isPlausibleName(name) {
		return "", ""
	}
	return scan.ForwardSlashes(name), sizeText
}

// cutNameAndSize returns no name unless line is a few words with a size before or after them.
func cutNameAndSize(line string) (name, sizeText string) {
	const longest, mostWordsInName = 1 << 20, 4
	if len(line) > longest || scan.StartsLsRow(line) {
		return "", ""
	}
	words := strings.Fields(strings.Replace(line, "：", ": ", 1))
	n := len(words)
	for _, k := range [...]int{2, 1} { // words in the size
		switch {
		case k >= n || n-k > mostWordsInName:
		case isOneSize(words[n-k:]):
			name, sizeText = strings.Join(words[:n-k], " "), strings.Join(words[n-k:], " ")
		case isOneSize(words[:k]) && strings.ContainsAny(words[n-1], "./") && !scan.IsDigits(words[k]):
			name, sizeText = strings.Join(words[k:], " "), strings.Join(words[:k], " ")
		}
		name = strings.TrimRight(name, ":=, ")
		if strings.HasPrefix(name, ".") && isUsualSuffix(strings.Split(name, ".")[1]) {
			return "", "" // "5G .gz" names no hidden file
		}
		if name != "" {
			break
		}
	}
	return name, sizeText
}

// isOneSize takes two words for a number and its unit, never for two groups of digits.
func isOneSize(words []string) bool {
	first, _ := utf8.DecodeRuneInString(words[0])
	hasTwoNumbers := len(words) == 2 && strings.ContainsFunc(words[1], unicode.IsDigit)
	return unicode.IsDigit(first) && !hasTwoNumbers && isNumber(strings.Join(words, " "))
}

// badTypedRow names the fault of a row such as "a.txt 130X". Among good rows it ends the reading. It takes no line.
func (r *Reader) badTypedRow(line string) bool {
	gap := strings.IndexAny(line, " \t,;")
	if gap <= 0 || !looksLikeFile(line[:gap]) ||
		!strings.Contains(line[:gap], ".") || strings.Contains(line[:gap], "=") {
		return false
	}
	sizeText := strings.TrimLeft(line[gap:], " \t,;")
	_, err := typedSize(sizeText)
	isNearSize := scan.StartsLike(strings.TrimPrefix(sizeText, "-"), "0") && len(unitAfter(sizeText)) <= len("MiB")
	switch {
	case err == nil || errors.Is(err, units.NotANumber) || !isNearSize:
	case r.OnlyLoose && len(r.set.rows) > 0:
		r.Fail(r.Parsing, badSize(sizeText, err))
	default:
		r.FailIfUnknown(r.Parsing, badSize(sizeText, err))
	}
	return false
}
