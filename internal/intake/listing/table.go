package listing

import (
	"bufio"
	"encoding/csv"
	"hash/maphash"
	"slices"
	"strings"

	"splitlens/internal/intake/scan"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

const separators = "\t;,|，"

// A table is the shape of a CSV or TSV text, or of one whose columns are lined up under a rule.
type table struct {
	format    string
	separator rune
	rule      []placedWord // in place of a separator
	header    []string

	columns       [roles]int // the number of each role's column, from 1, or 0 if it has none
	sizes, blocks heading    // of the columns with those roles
	isNameGuessed bool       // no heading says that the names are those of files

	decimalMark byte // as the sizes so far imply it
	hasRows     bool
	buffer      *bufio.Reader // reused by encoding/csv, which would allocate one for each row
}

func (t *table) has(r role) bool { return t.columns[r] > 0 }

func (t *table) uses(number int) bool { return slices.Contains(t.columns[:], number) }

func (t *table) cell(cells []string, r role) string { return cellAt(cells, t.columns[r]) }

func cellAt(cells []string, number int) string {
	if number < 1 || number > len(cells) {
		return ""
	}
	return cells[number-1]
}

// split cuts a line into trimmed cells, and drops the empty ones at its end.
func (t *table) split(line string) []string {
	var cells []string
	if !strings.Contains(line, `"`) {
		cells = strings.Split(line, string(t.separator))
	} else {
		if t.buffer == nil {
			t.buffer = bufio.NewReader(nil)
		}
		t.buffer.Reset(strings.NewReader(line))
		records := csv.NewReader(t.buffer)
		records.Comma, records.LazyQuotes, records.TrimLeadingSpace = t.separator, true, t.separator != '\t'
		cells, _ = records.Read() // lazy quotes leave no error
	}
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// record returns the cells of the row that starts on the current line, and how many more lines it takes.
// It reads the untrimmed line, since a tab at its start is an empty cell.
func (r *Reader) record(t *table) (cells []string, moreLines int) {
	const mostLines = 50
	first := scan.FirstLine(r.Tail)
	if t.rule != nil {
		return ruledCells(first, t.rule), 0
	}
	end := len(first)
	quotes := strings.Count(first, `"`)
	if quotes > 0 && !strings.HasPrefix(first, `"`) && !strings.Contains(first, string(t.separator)+`"`) {
		quotes = 0 // one inside a cell, as in 5" disk, opens nothing
	}
	for ; quotes%2 == 1; moreLines++ {
		if moreLines == mostLines || end+1 >= len(r.Tail) {
			end, moreLines = len(first), 0
			break
		}
		next := scan.FirstLine(r.Tail[end+1:])
		end, quotes = end+1+len(next), quotes+strings.Count(next, `"`)
	}
	text := r.Tail[:end]
	indent := len(text) - len(strings.TrimLeft(text, "\t"))
	return t.split(text[:indent] + scan.Tidy(text[indent:])), moreLines
}

// tableRow reads a row under a header.
func (r *Reader) tableRow(line string) bool {
	t := r.table
	switch {
	case t == nil, line[0] == '#' && !strings.Contains(line, "."), t.rule != nil && scan.IsDecoration(line):
		return false
	case t.rule == nil && line[0] != '"' && !strings.ContainsRune(scan.FirstLine(r.Tail), t.separator):
		return false
	}
	cells, moreLines := r.record(t)
	if isRow, _ := r.addCells(t, cells); !isRow && !t.readUnitRow(cells) {
		return false
	}
	r.SkipLines(moreLines)
	return true
}

// badTableRow ends the reading at a row whose size cannot be read, since the plan would be wrong without that file.
// It is a late parser, because a log line or a setting may have the table's separator too.
func (r *Reader) badTableRow(line string) bool {
	t := r.table
	if t == nil || scan.IsDecoration(line) {
		return false
	}
	cells, _ := r.record(t)
	name, sizeText := t.pathIn(cells), t.cell(cells, sizeRole)
	if sizeText == "" && t.rule == nil && strings.ContainsRune(line, t.separator) && hasUsualSuffix(name) {
		r.Fail(t.format, lang.M("intake.cause.noSize", scan.Shorten(name))) // any other name may be a directory's
		return true
	}
	if sizeText == "" || len(cells) < 2 || t.rule != nil && !scan.IsDigit(sizeText[0]) { // any line fills ruled columns
		return false
	}
	isRow, err := r.addCells(t, cells)
	if err != nil {
		r.Fail(t.format, causeOf(err))
	}
	return isRow || err != nil
}

// addCells adds the files of a row. The error is why a row that names a file cannot be read.
func (r *Reader) addCells(t *table, cells []string) (isRow bool, err error) {
	r.Parsing = t.format
	name, count := t.pathIn(cells), t.countIn(cells)
	if name == "" && count == "" || isTotal(name) || name == "" && isTotal(cells[0]) {
		return false, nil
	}
	if strings.HasSuffix(name, "/") && count == "" || t.marksDirectory(cells) {
		r.addDir(name)
		return true, nil
	}
	s, blockSize, err := t.sizesIn(cells)
	if err != nil {
		return false, err
	}
	if !t.hasRows {
		r.noteColumns(t)
	}
	file := row{size: s, layout: r.layoutNumber(layout{blockSize: blockSize}), fingerprint: fingerprintOf(cells)}
	if count == "" {
		r.addRow(name, file)
	} else if err := r.addCopies(t, name, file, count); err != nil {
		return false, err
	}
	if t.isNameGuessed && !t.has(pathRole) && !t.has(folderRole) && count == "" {
		r.evidence.countName(name)
	}
	return true, nil
}

// pathIn joins the folder, the path, the name and the extension of a row, any of which may repeat part of another.
func (t *table) pathIn(cells []string) (p string) {
	for _, r := range [...]role{folderRole, pathRole, nameRole} {
		next := scan.ForwardSlashes(t.cell(cells, r))
		switch {
		case r == nameRole && t.columns[r] == t.columns[countRole] && t.countIn(cells) != "":
		case p == "" || strings.HasPrefix(next, p+"/") || strings.HasPrefix(next, "/") || strings.Contains(next, ":/"):
			p = next
		case next != "" && p != next && !strings.HasSuffix(p, "/"+next):
			p = strings.TrimSuffix(p, "/") + "/" + next
		}
	}
	extension := strings.TrimPrefix(t.cell(cells, extensionRole), ".")
	if extension != "" && t.cell(cells, nameRole) != "" &&
		!strings.HasSuffix(strings.ToLower(p), "."+strings.ToLower(extension)) {
		return p + "." + extension
	}
	return p
}

// countIn returns the row's number of files, if it has one. A column headed "files" may hold names instead.
func (t *table) countIn(cells []string) string {
	count := t.cell(cells, countRole)
	if count != "" && t.columns[countRole] == t.columns[filesRole] && !isNumber(count) {
		return ""
	}
	return count
}

func (t *table) marksDirectory(cells []string) bool {
	kind := strings.ToLower(t.cell(cells, kindRole))
	return strings.EqualFold(t.cell(cells, isDirRole), "true") || kind != "" &&
		(scan.OneOf(kind, "d", "dir", "directory", "folder", "file folder", "目录", "文件夹") ||
			scan.HasAnyPrefix(kind, "drw", "dr-", "d--", "da-", "d-r"))
}

func isTotal(name string) bool {
	name = strings.ToLower(strings.TrimRight(name, ":："))
	return scan.OneOf(name, "total", "totals", "sum", "subtotal", "grand total", "合计", "总计", "小计")
}

// addCopies adds a row that stands for several files. Its size is that of each, unless the heading says "total".
func (r *Reader) addCopies(t *table, name string, file row, count string) error {
	files, err := units.ParseCount(count)
	switch {
	case err != nil:
		return lang.M("intake.cause.countCell", scan.Shorten(count))
	case files > 1 && !t.sizes.isTotal && !t.sizes.isEach && t.mayHoldTotals() && !hasUsualSuffix(name):
		return lang.M("intake.cause.eachOrTotal", scan.Shorten(t.cell(t.header, sizeRole)))
	}
	r.checkRoom(files, name)
	name, total := strings.TrimSuffix(name, "/"), file.size.bytes
	for i := int64(0); i < files && r.Step(); i++ {
		if t.sizes.isTotal && files > 1 {
			file.size = equalShare(total, files, i)
			r.Assume(model.AssumedEqualFiles)
		}
		r.addRow(numbered(name, int(i)+1), file)
	}
	return nil
}

// mayHoldTotals is true of "partition,files,size", which usually gives the size of all the files together.
func (t *table) mayHoldTotals() bool {
	title := strings.ToLower(t.cell(t.header, countRole))
	return len(t.header) > 2 && scan.ContainsAny(title, "file", "文件")
}

// noteColumns names the columns that are not used. It waits for the first row, which may reveal a column of units.
func (r *Reader) noteColumns(t *table) {
	t.hasRows = true
	r.enter().hasFolders = t.has(folderRole)
	var unused []string
	for i, title := range t.header {
		if title != "" && !t.uses(i+1) && !slices.Contains(r.unusedColumns, title) {
			unused = append(unused, scan.Shorten(title))
			r.unusedColumns = append(r.unusedColumns, title)
		}
	}
	if len(unused) > 0 {
		r.Note(lang.M("intake.note.unusedColumns", len(unused), unused))
	}
	if t.columns[countRole] != t.columns[filesRole] && t.has(countRole) {
		r.Note(lang.M("intake.note.countColumn", scan.Shorten(t.cell(t.header, countRole))))
	}
}

// fingerprintOf hashes the cells. A name and a size alone need no fingerprint.
func fingerprintOf(cells []string) uint64 {
	if len(cells) <= 2 {
		return 0
	}
	return maphash.String(hashSeed, strings.Join(cells, "\x00"))
}
