package listing

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"unicode"

	"splitlens/internal/intake/scan"
	"splitlens/internal/text/units"
)

// evidence counts what tells typed files, such as "a.txt 10M", from prose with a size in it, such as "iPhone 128GB".
type evidence struct {
	fileNames  int  // rows whose name looks like a file's
	otherNames int  // rows with any other name
	sizes      int  // sizes without a name
	hasUnits   bool // some of those have a unit

	strayLines   int // lines that are no row
	hasStraySize bool
	hasJSON      bool
}

func (e *evidence) countName(name string) {
	if looksLikeFile(name) {
		e.fileNames++
	} else {
		e.otherNames++
	}
}

// ReadLoose reads typed sizes and rows from the lines that no other parser knew, unless the text has a real listing.
// Prose can resemble them, so it leaves a text unrecognised if the text as a whole reads as prose.
func (r *Reader) ReadLoose() {
	r.endDescription()
	if rows := len(r.set.rows); rows > 0 {
		r.mayBeProse = r.evidence.otherNames == rows && r.Forced == "" && r.Echo.Format == ""
		return
	}
	if r.evidence.hasJSON && len(r.Formats) == 0 {
		return
	}
	r.ReadLeftOver([]scan.Parser{
		{Format: scan.FormatSizes, Read: r.sizeList},
		{Format: scan.FormatCSV, Read: r.bareTableRow},
		{Format: scan.FormatRows, Read: r.typedRows},
		{Format: scan.FormatRows, Read: r.badTypedRow},
		{Read: r.countStray},
	})
	rows := len(r.set.rows)
	if r.Forced != "" || !r.OnlyLoose || rows == 0 {
		return
	}
	e := r.evidence
	hasClearRow := e.fileNames > 0 || e.hasUnits || e.sizes > 1 && e.strayLines == 0
	// A size outside the rows may be a block size or a file. To drop it would give a wrong count.
	isProse := e.hasStraySize || !hasClearRow && (e.otherNames == 1 || e.strayLines >= rows)
	if isProse {
		r.Formats, r.ErrIfUnknown = nil, nil
		return
	}
	r.mayBeProse = !hasClearRow || e.strayLines > rows || e.fileNames == 0 && e.strayLines == rows
}

// countStray counts a line that is no row, and looks in it for a size other than a total. It takes no line.
func (r *Reader) countStray(line string) bool {
	number := max(strings.IndexAny(line, "0123456789"), 0)
	if words := wordsOf(line[:number]); len(words) > 0 && isTotal(words[len(words)-1]) {
		line = strings.TrimLeft(line[number:], "0123456789.,")
	}
	r.evidence.strayLines++
	r.evidence.hasStraySize = r.evidence.hasStraySize || mentionsSize(line)
	return false
}

// isPlausibleName keeps a remark, a label such as "块大小" or the letter of an option from becoming a file's name.
func (r *Reader) isPlausibleName(name string) bool {
	switch {
	case isTotal(name) || namesQuantity(name) || strings.Contains(name, `":`):
		return false
	case r.Forced != "" || looksLikeFile(name):
		return true
	case len(name) == 1 && name < "a": // under a question, A and B are its options
		return r.OnlyLoose && r.evidence.strayLines == 0
	}
	return r.OnlyLoose && !strings.ContainsAny(name, " .,，。、?？()（）")
}

// looksLikeFile is true of "a.txt", "in/logs", "web_log", "part-00000" and "file1".
func looksLikeFile(name string) bool {
	_, suffix := CutSuffix(name)
	isCapitalised := suffix != strings.ToLower(suffix) && suffix != strings.ToUpper(suffix)
	endsSentence := isCapitalised && strings.Contains(name, " ")
	if suffix != "" && !endsSentence || strings.HasSuffix(name, ".7z") ||
		strings.HasPrefix(name, "/") || startOfWindowsPath(name) == 0 {
		return true
	}
	name = strings.ToLower(name)
	isNumbered := scan.HasAnyPrefix(name, "part-", "file", "文件") && strings.ContainsAny(name, "0123456789")
	return (isNumbered || strings.ContainsAny(name, `_/\`) && name != "i/o") && !strings.Contains(name, " ")
}

// namesQuantity is true of the "block_size", "min.size" or "文件大小" that an exercise gives beside its files.
func namesQuantity(name string) bool {
	word := strings.ToLower(cmp.Or(path.Ext(name), name))
	return !strings.Contains(name, "/") &&
		scan.ContainsAny(word, "size", "block", "split", "memory", "大小", "块", "切片", "分片", "内存")
}

// mentionsSize reports whether some number in text has a unit of size after it.
func mentionsSize(text string) bool {
	text = units.Fold(text)
	for i := range len(text) - 1 {
		if !scan.IsDigit(text[i]) || scan.IsDigit(text[i+1]) {
			continue
		}
		rest := strings.TrimLeft(text[i+1:], " ")
		word := rest[:len(rest)-len(strings.TrimLeftFunc(rest, isLetter))]
		isInWord := scan.StartsLike(rest[len(word):], "0") // as the T of 2025-03-04T09:15
		if isPlainUnit(word) && !isInWord || strings.HasPrefix(rest, "兆") {
			return true
		}
	}
	return false
}

// hasWords tells a sentence that starts with a size from a list with a slip in it, such as "10M 20X".
func hasWords(line string) bool {
	words := strings.FieldsFunc(listWords.Replace(units.Fold(line)), func(c rune) bool { return !unicode.IsLetter(c) })
	return slices.ContainsFunc(words, func(word string) bool {
		return len(word) > len("MiB") && unitNamed(word) == 0 && !isUsualSuffix(word)
	})
}

// isNumberedItem is true of "1. 128M" and "2、64M", which are options or steps.
func isNumberedItem(line string) bool {
	rest := strings.TrimLeft(line, "0123456789")
	return len(line)-len(rest) == 1 && (scan.HasAnyPrefix(rest, ". ", ")", "）") ||
		strings.HasPrefix(rest, "、") && strings.Count(rest, "、") == 1)
}
