package listing

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

// sizesIn returns the size of a row, and its block size if it gives one.
func (t *table) sizesIn(cells []string) (size, core.Bytes, error) {
	unit, err := t.unitIn(cells)
	if err != nil {
		return size{}, 0, err
	}
	cell, next := t.cell(cells, sizeRole), cellAt(cells, t.columns[sizeRole]+1)
	s, mark, err := cellSize(cell, unit, t.separator)
	t.decimalMark = cmp.Or(t.decimalMark, mark)
	switch {
	case t.separator == ',' && len(cells) > len(t.header) && scan.StartsLike(next, "0"): // 1,500 saved without quotes
		err = lang.M("intake.cause.splitNumber")
	case mark != 0 && mark != t.decimalMark: // beside 10,5 the comma of 1,024 may not group thousands
		err = lang.M("intake.cause.twoMarks")
	}
	if err != nil {
		return s, 0, badSize(cell, err)
	}
	cell = t.cell(cells, blockRole)
	if cell == "" {
		return s, 0, nil
	}
	if t.blocks.unknownUnit != "" && !endsInUnit(cell) {
		return s, 0, unknownUnit(t.blocks.unknownUnit)
	}
	blockSize, _, err := cellSize(cell, max(t.blocks.unit, 1), t.separator)
	if err != nil {
		return s, 0, badSize(cell, err)
	}
	return s, blockSize.bytes, nil
}

// unitIn returns the unit of a row's size: that in its column of units, else that of the heading, else bytes.
// A unit in the size's own cell overrules it.
func (t *table) unitIn(cells []string) (uint64, error) {
	sizes, cell, word := t.sizes, t.cell(cells, sizeRole), t.cell(cells, unitRole)
	if next := t.columns[sizeRole] + 1; !t.has(unitRole) && isPlainUnit(cellAt(cells, next)) && !t.uses(next) {
		word = cellAt(cells, next)
		if len(word) > 1 {
			t.columns[unitRole] = next // so that an unknown unit in a later row stops the reading
		}
	}
	switch {
	case endsInUnit(cell) || cell == "0":
	case word != "":
		unit := unitNamed(units.Fold(word))
		if unit == 0 {
			return 0, unknownUnit(word)
		}
		if sizes.unit != 0 && sizes.unit != unit {
			return 0, lang.M("intake.cause.twoUnits", scan.Shorten(word))
		}
		return unit, nil
	case sizes.unknownUnit != "":
		return 0, unknownUnit(sizes.unknownUnit)
	case t.has(unitRole) && sizes.unit == 0:
		return 0, lang.M("intake.cause.noUnit")
	}
	return cmp.Or(sizes.unit, 1), nil
}

func unknownUnit(word string) error { return lang.M("intake.cause.unknownUnit", scan.Shorten(word)) }

// readUnitRow reads a row under the header that has only the units.
func (t *table) readUnitRow(cells []string) bool {
	word := strings.Trim(units.Fold(t.cell(cells, sizeRole)), "()[]")
	isUnitRow := scan.OneOf(t.pathIn(cells), "", "-", "unit", "Unit", "单位") && isPlainUnit(word)
	if isUnitRow {
		t.sizes.unit = unitNamed(word)
	}
	return isUnitRow
}

// cellSize reads a size as a spreadsheet shows it, where a decimal is rounded.
// It also returns the decimal mark that this reading implies, or 0.
func cellSize(cell string, unit uint64, separator rune) (s size, mark byte, err error) {
	if n, ok := scan.Natural(cell); ok && unit == 1 {
		return exactly(n), 0, nil
	}
	cell = strings.Trim(units.Fold(cell), `='"`) // these keep a spreadsheet from reformatting a number
	number := strings.TrimRightFunc(cell, unicode.IsLetter)
	if number == "" || !strings.ContainsRune("0123456789+-.", rune(number[0])) || strings.ContainsAny(cell, "*x") {
		s, err = typedSize(cell)
		return s, 0, err
	}
	if word := cell[len(number):]; word != "" {
		ownUnit, isKnown := units.Unit(word)
		if !isKnown {
			return s, 0, units.UnknownUnit
		}
		unit = uint64(ownUnit)
		if unit == 1<<10 && strings.Contains(number, ".") {
			separator = ';' // Windows Explorer shows whole KB, as 133.120 KB in much of Europe
		}
	}
	number, exponent, isScientific := strings.Cut(strings.ToLower(strings.TrimSpace(number)), "e")
	isWhole := unit == 1 && !isScientific
	whole, decimals, mark, err := cutDecimals(number, isWhole, separator)
	if err != nil {
		return s, 0, err
	}
	n, err := units.ParseCount(cmp.Or(whole, "0"))
	power, badPower := strconv.Atoi(cmp.Or(exponent, "0"))
	switch {
	case err != nil:
		return s, 0, err
	case badPower != nil || decimals != "" && !scan.IsDigits(decimals):
		return s, 0, units.NotANumber
	case isWhole && strings.Trim(decimals, "0") != "":
		return s, 0, units.Fraction
	}
	s, fits := scaled(strconv.FormatInt(n, 10)+decimals, len(decimals)-power, unit, toNearest)
	if !fits {
		return s, 0, units.TooLarge
	}
	if isWhole || !isScientific && decimals == "" {
		s = exactly(s.bytes)
	}
	return s, mark, nil
}

// cutDecimals finds the decimal mark, which is a comma in much of the world. Thousands come back grouped by commas.
// A semicolon between cells is the sign of such a region, where a lone mark before three digits can be either.
func cutDecimals(number string, isWhole bool, separator rune) (whole, decimals string, mark byte, err error) {
	at := strings.LastIndexAny(number, ".,")
	if at < 0 {
		return number, "", 0, nil
	}
	mark, before, after := number[at], number[:at], number[at+1:]
	grouped := strings.ReplaceAll(number, ".", ",")
	switch {
	case strings.IndexByte(before, mark) >= 0:
		return grouped, "", 0, nil
	case strings.ContainsAny(before, ".,") || len(after) != 3 || len(before) > 3 || scan.OneOf(before, "", "0"):
		return grouped[:at], after, mark, nil
	case isWhole && (mark == ',' || separator == ';' && after != "000"):
		return grouped, "", 0, nil
	case isWhole || separator == ';':
		return "", "", 0, lang.M("intake.cause.twoReadings", before+after, number+"0")
	case mark == ',':
		return grouped, "", '.', nil
	}
	return before, after, mark, nil
}
