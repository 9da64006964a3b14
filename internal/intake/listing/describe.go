package listing

import (
	"cmp"
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

// A description is what Hive has said of a table or a partition so far.
type description struct {
	line               int
	location, suffix   string
	files, total       int64 // -1 until they are told
	isPartitioned      bool
	isStorageDescribed bool // nothing that matters follows
}

// describe reads Hive's DESCRIBE FORMATTED or EXTENDED as its shell, Beeline, Hue or Spark shows it, whole or in part.
func (r *Reader) describe(line string) bool {
	if r.described == nil && !startsDescription(line) {
		return false
	}
	row := strings.TrimLeft(line, "|, \t")
	files, hasFiles := statistic(row, "numFiles")
	total, hasTotal := statistic(row, "totalSize")
	d := r.described
	if d != nil && (d.isStorageDescribed && strings.HasPrefix(row, "# col_name") || hasFiles && d.files >= 0) {
		r.endDescription() // that of another table starts
	}
	if r.described == nil {
		if !r.isAhead(16<<10, "numFiles", "totalSize", "# Detailed ") { // a mail or an HTTP answer has "Location:" too
			return false
		}
		r.described = &description{line: r.Line, files: -1, total: -1}
	}
	d = r.described
	if hasFiles {
		d.files = files
	}
	if hasTotal {
		d.total = total
	}
	switch _, location, isExtended := strings.Cut(row, ", location:"); {
	case isExtended:
		d.location, d.suffix = firstCell(location), suffixOf(row)
		d.isPartitioned = strings.Contains(row, "partitionKeys:[Field")
	case strings.HasPrefix(row, "Location") && strings.Contains(row, "/"):
		d.location = firstCell(row[len("Location"):])
	case strings.HasPrefix(row, "InputFormat"):
		d.suffix = suffixOf(row)
	case strings.HasPrefix(row, "# Partition Information"):
		d.isPartitioned = true
	case scan.HasAnyPrefix(row, "Partition Value", "# Detailed Partition"):
		d.isPartitioned = false
	case strings.HasPrefix(row, "# Storage Information"):
		d.isStorageDescribed = true
	case d.total < 0 && strings.Contains(row, scan.TextSerDe):
		return false // without statistics there are no files, but package settings can use the table's format
	default:
		return hasFiles || hasTotal || isDescriptionRow(line, scan.FirstLine(r.Tail), d)
	}
	return true
}

func startsDescription(line string) bool {
	return scan.HasAnyPrefix(strings.TrimLeft(line, "|, \t"), "# col_name", "col_name", "# Detailed ",
		"Detailed Table Information", "Detailed Partition Information", "Database:", "Location:",
		"Table Parameters:", "Partition Parameters:", "numFiles", "totalSize")
}

// statistic reads the number after key, in the next cell or after an equals sign.
// A job's log has "stats: [numFiles=…]" too, but of its output.
func statistic(row, key string) (int64, bool) {
	_, rest, _ := strings.Cut(row, key)
	n, ok := scan.NumberAfter(strings.TrimLeft(rest, "=|, \t"), "")
	return n, ok && !strings.Contains(row, " stats: ")
}

func firstCell(row string) string {
	row = strings.TrimLeft(row, ":|, \t")
	for _, end := range [...]string{"|", "\t", ", ", ",NULL", " NULL"} {
		row, _, _ = strings.Cut(row, end)
	}
	return strings.TrimSpace(row)
}

// isDescriptionRow reports whether a line that says nothing of files still belongs to the description.
// After the storage information the output may have ended, so from there only known shapes count.
func isDescriptionRow(line, untrimmed string, d *description) bool {
	switch prompt, _ := scan.CutPrompt(line); {
	case scan.StartsHDFSLs(strings.TrimLeft(line, "| ")) || scan.IsDigit(line[0]):
		return false
	case line[0] == '|' || line[0] == ',' || strings.HasSuffix(line, ",NULL") || strings.Contains(untrimmed, "\t"):
		return true
	case prompt != "" && prompt != "#" || strings.Contains(line, "="):
		return false
	}
	return d.total < 0 && !d.isStorageDescribed || strings.Contains(line, "  ") ||
		scan.HasAnyPrefix(line, "transient_", "SerDe ", "OutputFormat:", "Compressed:", "Num Buckets:",
			"Bucket Columns:", "Sort Columns:", "Storage Desc ", "serialization.", "field.delim", "line.delim")
}

// suffixOf returns the suffix of the files that an input format reads, so that made-up names show their format.
func suffixOf(inputFormat string) string {
	return strings.TrimSuffix("."+string(model.FormatOfHiveClass(inputFormat)), ".")
}

// endDescription adds the files of the table that was being described.
func (r *Reader) endDescription() {
	d := r.described
	r.described = nil
	if d == nil {
		return
	}
	if d.files < 0 || d.total < 0 || d.files == 0 {
		cause := lang.M("intake.cause.noStatistics")
		r.ErrIfUnknown = cmp.Or(r.ErrIfUnknown, scan.Broken(r.Name, scan.FormatDescribe, d.line, cause))
		r.Note(cause)
		return
	}
	r.Parsing = scan.FormatDescribe
	s := r.addEstimate(d.location, d.suffix, d.files, core.Bytes(d.total))
	s.isNested = d.isPartitioned
}
