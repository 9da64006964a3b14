package listing

import (
	"strings"

	"splitlens/internal/intake/scan"
	"splitlens/internal/text/lang"
)

// ossutil reads `ossutil ls`, whose rows are a time, a size, a storage class, an ETag and a URI.
func (r *Reader) ossutil(line string) bool {
	switch {
	case isToolHeader(line, "LastModifiedTime", "ObjectName"):
		_, r.Pending, _ = strings.Cut(line, "ObjectName")
		return r.startRows()
	case r.isExpected() && strings.HasPrefix(line, "Object Number is:"):
		n, _ := scan.NumberAfter(line, ":")
		r.enter().announced += n
		return true
	case r.isExpected() && strings.HasSuffix(line, "(s) elapsed"):
		return true
	case r.isExpected() && strings.HasPrefix(line, "oss://"),
		strings.HasPrefix(line, "Object and Directory"):
		r.FailIfUnknown(r.Parsing, lang.M("intake.cause.namesOnly"))
	}
	s, columns, uri, ok := cutOssutilRow(line)
	if !ok {
		return false
	}
	section := r.enter()
	uri = r.UpTo(uri, startsOssutilRow)
	// --all-versions adds the columns IS-LATEST and DELETE-MARKER.
	words := strings.Fields(columns)
	isLatest, isDeleted := cellAt(words, len(words)-1), cellAt(words, len(words))
	if isDeleted == "true" || isDeleted == "false" && isLatest != "true" {
		section.announced--
		r.Count("intake.note.oldVersions", 1)
		return true
	}
	r.add(uri, s)
	return true
}

func cutOssutilRow(text string) (s size, columns, uri string, ok bool) {
	const longestColumns = 300
	if !scan.StartsLike(text, "0000-00-00") {
		return s, "", "", false
	}
	start := strings.Index(text[:min(len(text), longestColumns)], "oss://")
	if start < 0 {
		return s, "", "", false
	}
	const mostWordsOfTime = 4 // 2024-03-01 10:00:00 +0800 CST
	rest := text[:start]
	for range mostWordsOfTime {
		_, rest = scan.Cut(rest)
		number, columns := scan.Cut(rest)
		unit, after := scan.Cut(columns)
		if toolUnit(unit) > 0 { // --human-readable
			number, columns = number+unit, after
		}
		s, ok = shownSize(number, "", toNearest)
		if ok {
			hasClass := scan.HasAnyPrefix(columns, "Standard", "IA", "Archive", "ColdArchive", "DeepColdArchive")
			return s, columns, text[start:], hasClass || s.max == 0
		}
	}
	return s, "", "", false
}

func startsOssutilRow(text string) bool {
	_, _, _, ok := cutOssutilRow(text)
	return ok || strings.HasPrefix(text, "Object Number is:")
}
