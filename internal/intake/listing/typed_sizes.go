package listing

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

// A sizeList is a list such as "10M 20M 130M", "10, 20, 130 MiB" or "2000 x 5M .gz".
type sizeList struct {
	runs    []run
	files   int64  // in all runs, counted no further than just past the limit
	unclear string // the first small number that has no unit, where others have their own
}

// TypedFiles returns the files of a list of sizes, in [core.DefaultInput]. The error is a [lang.Msg].
func TypedFiles(text string) ([]core.File, error) {
	list, err := parseSizes(text, 0)
	switch {
	case err != nil:
		return nil, causeOf(err)
	case list.files > core.MaxFiles:
		return nil, scan.TooManyFiles()
	case list.unclear != "":
		return nil, lang.M("intake.needsUnit", list.unclear)
	}
	var files []core.File
	for _, run := range list.runs {
		for range run.count {
			name := NameAt(len(files), run.suffix)
			files = append(files, core.File{Path: core.DefaultInput + "/" + name, Length: run.size})
		}
	}
	return files, nil
}

func parseSizes(text string, titleUnit uint64) (list sizeList, err error) {
	items := sizeItems(text)
	if len(items) == 0 {
		return list, units.Blank
	}
	list.unclear = shareUnits(items, titleUnit)
	for _, item := range items {
		next, err := parseRun(item)
		if strings.Count(item, ",") > 1 && hasUnit(item) && next.size > 1<<40 { // 100,200,300MB
			err = lang.M("intake.cause.commas")
		}
		if err != nil {
			return list, badSize(item, err)
		}
		list.runs = append(list.runs, next)
		list.files += min(next.count, core.MaxFiles+1)
	}
	return list, nil
}

// shareUnits gives numbers the unit of a title above them, or one that is written once, as in "10, 20, 130 MiB".
// Where some sizes have their own, a number without one stays bytes; it returns the first that was hardly meant so.
func shareUnits(items []string, titleUnit uint64) (unclear string) {
	for i, item := range items {
		if titleUnit > 1 && unitAfter(item) == "" {
			items[i] += "*" + strconv.FormatUint(titleUnit, 10)
		}
	}
	if len(items) == 1 {
		return ""
	}
	isShared, hasUnits := hasUnit(items[len(items)-1]), false
	for i, item := range items {
		switch {
		case isBare(item):
			if item != "0" {
				unclear = cmp.Or(unclear, item)
			}
		case hasUnit(item):
			hasUnits, isShared = true, isShared && i > 0 && isBare(items[i-1])
		default:
			hasUnits, isShared = hasUnits || strings.ContainsFunc(item, unicode.IsLetter), false
		}
	}
	for i := len(items) - 2; isShared && i >= 0; i-- {
		if isBare(items[i]) {
			items[i] += unitAfter(items[i+1])
		}
	}
	if isShared || !hasUnits {
		return ""
	}
	return unclear
}

// isBare reports whether item is a number without a unit, and too small to be plainly a count of bytes.
func isBare(item string) bool {
	const mostDigits = 4
	whole, _, _ := strings.Cut(strings.ReplaceAll(item, ",", ""), ".")
	return unitAfter(item) == "" && len(whole) <= mostDigits
}

// listWords turns the words and marks that people put in a list into commas and signs.
var listWords = strings.NewReplacer(
	";", ", ", "、", ", ", "和", ", ", " and ", ", ", " & ", ", ", " + ", ", ", " / ", ", ",
	" files of ", " x ", " files ", " ", " each", "", "个文件,每个", "个", "个,每个", "个", "个文件", "个", "的文件", "",
	"gzip", "gz", "bzip2", "bz2")

// sizeItems splits a list, keeping a number with its unit, its factors, its suffix and its groups of thousands.
func sizeItems(text string) (items []string) {
	const longestItem = 200
	isOpen := false // no comma has ended the last item
	text = strings.TrimRight(units.Fold(text), ".。")
	if strings.HasSuffix(text, " each") {
		text = strings.Replace(text, " files, ", " x ", 1)
	}
	for field := range strings.FieldsSeq(listWords.Replace(text)) {
		for i, part := range splitAtCommas(field) {
			last := len(items) - 1
			if isUsualSuffix(part) {
				part = "." + part
			}
			if isOpen && i == 0 && field[0] != ',' && len(items[last]) < longestItem && continues(items[last], part) {
				items[last] += part
			} else {
				items = append(items, part)
			}
		}
		if len(items) > core.MaxFiles {
			return items
		}
		isOpen = len(items) > 0 && !strings.HasSuffix(field, ",")
	}
	return items
}

// continues reports whether part belongs to the item before it.
func continues(item, part string) bool {
	last, _ := utf8.DecodeLastRuneInString(item)
	first, _ := utf8.DecodeRuneInString(part)
	isUnit := unicode.IsLetter(first) && unicode.IsDigit(last)
	return isTimes(last) || isTimes(first) || isUnit || startsSuffix(part)
}

// splitAtCommas splits "10M,20M" and "10,20,30", but neither "134,217,728", "2,000x5M" nor the unclear "1,5G".
func splitAtCommas(field string) (parts []string) {
	if !strings.Contains(field, ",") {
		return []string{field}
	}
	var groups []string // of digits, and then the piece that ends them
	for piece := range strings.SplitSeq(field+",", ",") {
		if piece != "" {
			groups = append(groups, piece)
		}
		if scan.IsDigits(piece) || groups == nil {
			continue
		}
		number := strings.Join(groups, ",")
		if _, err := parseRun(number); err == nil || len(groups) <= 2 {
			groups = []string{number}
		}
		parts = append(parts, groups...)
		groups = nil
	}
	return parts
}

// isSizeList reports whether a line that could start a listing of this format is only sizes.
func (r *Reader) isSizeList(line string) bool {
	if r.isExpected() || !scan.IsDigit(line[0]) || strings.ContainsAny(line, "/_") {
		return false
	}
	_, err := parseSizes(line, 0)
	return err == nil
}

// sizeList reads a line of sizes.
func (r *Reader) sizeList(line string) bool {
	if first, _ := utf8.DecodeRuneInString(line); !unicode.IsDigit(first) && first != '-' || isNumberedItem(line) {
		return false
	}
	list, err := parseSizes(line, r.titleUnit)
	hasUnits := r.titleUnit > 0 || strings.ContainsFunc(line, unicode.IsLetter)
	switch {
	case err != nil:
		if !hasWords(line) && !strings.ContainsAny(line, "/:") && !scan.IsDecoration(line) && !isShortDate(line) {
			r.FailIfUnknown(r.Parsing, causeOf(err))
		}
		return false
	case !hasUnits && !r.OnlyLoose && r.Forced == "": // beside settings or a log, a bare number is no file
		return false
	case list.files > core.MaxFiles:
		r.Err = scan.TooManyFiles()
		return false
	}
	r.evidence.sizes += len(list.runs)
	r.evidence.hasUnits = r.evidence.hasUnits || hasUnits
	if !hasUnits && isBare(line) && line != "0" {
		r.bareSize = cmp.Or(r.bareSize, line)
	}
	if r.evidence.hasUnits { // a unit does not reach other lines
		list.unclear, r.bareSize = cmp.Or(list.unclear, r.bareSize), ""
	}
	r.noteBytes(list.unclear)
	for _, run := range list.runs {
		if r.enter().suffix != run.suffix {
			r.section = nil
			r.enter().suffix = strings.Clone(run.suffix)
		}
		for i := int64(0); i < run.count && r.Step(); i++ {
			r.add("", exactly(run.size))
		}
	}
	return true
}

// noteBytes says that a number without a unit, if there is one, is taken for bytes.
func (r *Reader) noteBytes(number string) {
	if number != "" {
		r.Note(lang.M("intake.note.bytes", scan.Shorten(number)))
	}
}
