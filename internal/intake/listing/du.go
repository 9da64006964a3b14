package listing

import (
	"strings"

	"splitlens/internal/intake/scan"
)

// du reads `hdfs dfs -du` in two columns or three, and the old `-dus`.
func (r *Reader) du(line string) bool {
	if r.itemsHeader(line) {
		return true
	}
	if first, rest := scan.Cut(line); first == "SIZE" && strings.HasPrefix(rest, "DISK_SPACE_CONSUMED") {
		r.enter()
		_, r.Pending, _ = strings.Cut(rest, "FULL_PATH_NAME")
		return true
	}
	s, path, ok := cutDuRow(line)
	if !ok {
		return r.duSummary(line)
	}
	// Prose can start with a number too, so a row needs a path or the padding of columns.
	first, _ := scan.Cut(path)
	isPadded := strings.HasSuffix(line[:len(line)-len(path)], "  ") && !r.isSizeList(line) &&
		!scan.ContainsAny(path, "  ", " /") && // more columns follow, as in `-count` or curl's meter
		!scan.StartsHDFSLs(path) // the number is that of the line
	isRow := strings.Contains(first, "/") || isPadded || r.isAsked()
	if r.Forced == "" && (!isRow || r.Echo.IsOther || scan.StartsLike(path, "0000-00-00T")) {
		return false
	}
	if !strings.Contains(first, "/") && endsInUnit(strings.Fields(line)[0]) {
		r.evidence.countName(path) // Hadoop puts a space before a unit, so this may be "128GB  iPhone"
	}
	r.add(r.UpTo(path, startsDuRow), s)
	return true
}

// cutDuRow takes the first size. A second one counts the replicas too.
func cutDuRow(line string) (s size, path string, ok bool) {
	s, path, ok = cutSize(line, hadoopRounding)
	if _, rest, hasSecond := cutSize(path, hadoopRounding); hasSecond {
		path = rest
	}
	return s, path, ok
}

func startsDuRow(text string) bool {
	_, path, ok := cutDuRow(text)
	first, _ := scan.Cut(path)
	return ok && (first[0] == '/' || strings.Contains(first, "://"))
}

// duSummary reads a row of `-dus`, which has the path first.
func (r *Reader) duSummary(line string) bool {
	first, _ := scan.Cut(line)
	if !strings.Contains(first, "://") && (first[0] != '/' || !r.isExpected()) {
		return false
	}
	path, last := cutLastWord(line)
	s, ok := shownSize(last, "", hadoopRounding)
	if ok {
		r.add(path, s)
	}
	return ok
}
