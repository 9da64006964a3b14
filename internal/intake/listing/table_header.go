package listing

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"splitlens/internal/intake/scan"
	"splitlens/internal/text/lang"
)

// tableHeader reads the row that names the columns, and a "sep=" line or a unit above it.
func (r *Reader) tableHeader(line string) bool {
	const longest = 4000
	if declared, ok := strings.CutPrefix(strings.Trim(line, `"`), "sep="); ok && utf8.RuneCountInString(declared) <= 1 {
		r.separator = cmp.Or(declared, "\t")
		return true
	}
	isJSON := scan.HasAnyPrefix(line, "{", "[{") || strings.Contains(line, `":`)
	r.evidence.hasJSON = r.evidence.hasJSON || isJSON
	if len(line) > longest || isJSON {
		return false
	}
	t := r.findHeader()
	if t == nil {
		unit := unitOfTitle(line)
		r.titleUnit = cmp.Or(unit, r.titleUnit)
		return unit > 0
	}
	if t.sizes.unknownUnit == "" {
		t.sizes.unit = cmp.Or(t.sizes.unit, r.titleUnit)
	}
	r.table = t
	r.Parsing = t.format
	r.expectRows()
	return true
}

func (r *Reader) findHeader() *table {
	line := scan.FirstLine(r.Tail)
	if next := scan.FirstLine(r.Rest); strings.Trim(next, "- \r") == "" {
		t := &table{format: r.tableFormat(), rule: placedWords(next)}
		if len(t.rule) > 1 && t.readHeader(ruledCells(line, t.rule), false) {
			return t
		}
	}
	for _, separator := range cmp.Or(r.separator, separators) {
		if !strings.ContainsRune(line, separator) {
			continue
		}
		t := &table{format: scan.FormatCSV, separator: separator}
		if cells, moreLines := r.record(t); t.readHeader(cells, r.table != nil) {
			r.SkipLines(moreLines)
			return t
		}
	}
	return nil
}

// unitOfTitle reads "单位：MB", "Input files (sizes in MB)" or the heading of a lone column, "Size (MB)". Else it is 0.
func unitOfTitle(line string) uint64 {
	if !scan.ContainsAny(line, "单位", "nit", " in ") {
		if !strings.ContainsAny(line, "0123456789") && parseHeading(line).role == sizeRole {
			return parseHeading(line).unit
		}
		return 0
	}
	words := wordsOf(line)
	if n := len(words); n >= 2 && scan.OneOf(words[n-2], "unit", "units", "in") {
		return unitNamed(words[n-1])
	}
	return 0
}

// readHeader reports whether cells are a header, and gives each role its first column.
// A lone unknown heading is that of the names, unless a table is being read: there "a.txt,,MB" is a row.
func (t *table) readHeader(cells []string, isInTable bool) bool {
	if slices.ContainsFunc(cells, isNumber) {
		return false
	}
	t.header = cells
	var others []int
	for i, cell := range cells {
		h := parseHeading(cell)
		switch {
		case h.role == otherRole && cell != "":
			others = append(others, i+1)
		case h.role == otherRole || h.role == detailRole:
		case h.role == sizeRole && (!t.has(sizeRole) || h.isMoreExact(t.sizes)):
			t.columns[sizeRole], t.sizes = i+1, h
		case h.role == blockRole && !t.has(blockRole):
			t.columns[blockRole], t.blocks = i+1, h
		case !t.has(h.role):
			t.columns[h.role] = i + 1
		}
	}
	t.columns[countRole] = cmp.Or(t.columns[countRole], t.columns[filesRole])
	t.columns[nameRole] = cmp.Or(t.columns[nameRole], t.columns[filesRole])
	isNamed := t.has(nameRole) || t.has(pathRole) || t.has(folderRole)
	if !isNamed && len(others) == 1 && !isInTable {
		t.columns[nameRole], t.isNameGuessed = others[0], true
	}
	return t.has(sizeRole) && (isNamed || t.isNameGuessed || t.has(countRole))
}

func isNumber(cell string) bool {
	_, err := typedSize(cell)
	return err == nil
}

// bareTableRow reads a row of a table that has no header: a name and one size, in either order.
func (r *Reader) bareTableRow(line string) bool {
	for _, separator := range cmp.Or(r.separator, separators) {
		if r.table != nil || !strings.ContainsRune(line, separator) {
			continue
		}
		t := &table{format: r.tableFormat(), separator: separator, isNameGuessed: true}
		cells := slices.DeleteFunc(t.split(line), func(cell string) bool { return cell == "" })
		sizes := 0
		for i, cell := range cells {
			t.header = append(t.header, "#"+strconv.Itoa(i+1))
			if _, _, err := cellSize(cell, 1, separator); err == nil {
				t.columns[sizeRole] = i + 1
				sizes++
			} else if !t.has(nameRole) && (sizes == 0 || !isPlainUnit(cell)) {
				t.columns[nameRole] = i + 1
			}
		}
		name := t.cell(cells, nameRole)
		switch {
		case sizes == 0 || name == "" || !r.isPlausibleName(name) || endsInNumber(name) && separator != '\t':
			continue
		case sizes > 1 && !looksLikeFile(name):
			return false
		case sizes > 1:
			r.Fail(scan.FormatCSV, lang.M("intake.cause.whichColumn"))
			return true
		}
		if !isPlainUnit(cellAt(cells, t.columns[sizeRole]+1)) {
			t.sizes.unit = r.titleUnit
		}
		isRow, _ := r.addCells(t, cells)
		return isRow
	}
	return false
}

// endsInNumber tells "a.txt 134" of "a.txt 134,217,728" from a name.
func endsInNumber(name string) bool {
	gap := strings.LastIndexByte(name, ' ')
	return gap >= 0 && len(name)-gap <= len(" 000") && scan.IsDigits(name[gap+1:])
}
