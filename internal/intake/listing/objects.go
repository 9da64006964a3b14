package listing

import (
	"strings"

	"splitlens/internal/intake/scan"
	"splitlens/internal/text/lang"
)

// The tools of object stores print a row for each object, and then their number after one of these labels.
const s3Total, gsutilTotal, ossutilTotal = "Total Objects:", "TOTAL:", "Object Number is:"

// objectTotal reads the line that has the label.
func (r *Reader) objectTotal(line, label string) bool {
	if !r.isExpected() || !strings.HasPrefix(line, label) {
		return false
	}
	n, _ := scan.NumberAfter(line, label)
	r.enter().announced += n
	return true
}

// addPrefix records a directory, which the total leaves out.
func (r *Reader) addPrefix(dir string) {
	r.addDir(dir)
	r.section.announced++
}

// objectKey returns the rest of a row as far as any further row or total that was joined to it.
func (r *Reader) objectKey(rest, total string, cutRow func(string) (size, string, bool)) string {
	return r.UpTo(rest, func(text string) bool {
		_, _, isRow := cutRow(text)
		return isRow || strings.HasPrefix(text, total)
	})
}

// awsS3 reads `aws s3 ls` and `s3cmd ls`.
func (r *Reader) awsS3(line string) bool {
	s, key, isRow := cutS3Row(line)
	switch rest := afterS3Date(line); {
	case rest == "0" || rest == "0 Bytes": // the listed folder's own marker
		r.enter().announced--
	case isRow:
		r.add(r.objectKey(key, s3Total, cutS3Row), s)
	case scan.StartsLike(rest, "0"):
		r.expectRows()
		return false
	case strings.HasPrefix(line, "PRE ") && strings.HasSuffix(line, "/"):
		r.addPrefix(strings.TrimSpace(line[len("PRE "):]))
		r.section.hasBare = true
	default:
		return r.objectTotal(line, s3Total) || r.isExpected() && strings.HasPrefix(line, "Total Size:")
	}
	return true
}

func cutS3Row(text string) (s size, key string, ok bool) {
	return cutSize(afterS3Date(text), toNearest)
}

// afterS3Date returns nothing for other text, such as a log line, whose time goes on with a comma.
func afterS3Date(text string) string {
	if !scan.StartsLike(text, "0000-00-00") {
		return ""
	}
	_, rest := scan.Cut(text)
	clock, rest := scan.Cut(rest)
	_, key := scan.Cut(rest)
	if scan.IsLike(clock, "00:00:00") || scan.IsLike(clock, "00:00") && strings.HasPrefix(key, "s3://") {
		return rest
	}
	return ""
}

// gsutil reads `gsutil ls -l`.
func (r *Reader) gsutil(line string) bool {
	switch s, url, isRow := cutGsutilRow(line); {
	case isRow:
		r.add(withoutVersion(r.objectKey(url, gsutilTotal+" ", cutGsutilRow)), s)
	case strings.HasPrefix(line, "gs://") && strings.HasSuffix(line, "/"):
		r.addPrefix(line)
	case strings.HasPrefix(line, "gs://") && strings.HasSuffix(line, "/:"):
		r.enter().list(strings.TrimSuffix(line, ":"))
	default:
		return r.objectTotal(line, gsutilTotal)
	}
	return true
}

func cutGsutilRow(text string) (s size, url string, ok bool) {
	s, rest, ok := cutSize(text, toHundredths)
	stamp, url := scan.Cut(rest)
	return s, url, ok && scan.StartsLike(stamp, "0000-00-00T00:00") && strings.Contains(url[:min(len(url), 10)], "://")
}

// withoutVersion drops what -a and -e add to a URL. The generation after its # is a time in microseconds.
func withoutVersion(url string) string {
	url, _, hasGeneration := strings.Cut(url, " metageneration=")
	url, _, _ = strings.Cut(url, " etag=")
	url = strings.TrimSpace(url)
	mark := strings.LastIndexByte(url, '#')
	if mark > 0 && scan.IsDigits(url[mark+1:]) && (hasGeneration || len(url)-mark > len("#0000000000000")) {
		return url[:mark]
	}
	return url
}

// ossutil reads `ossutil ls`, whose rows are a time, a size, a storage class, an ETag and a URI.
func (r *Reader) ossutil(line string) bool {
	s, uri, isRow := cutOssutilRow(line)
	switch {
	case isToolHeader(line, "LastModifiedTime", "ObjectName"):
		_, r.Pending, _ = strings.Cut(line, "ObjectName")
		return r.startRows()
	case r.isExpected() && strings.HasPrefix(line, "oss://"), strings.HasPrefix(line, "Object and Directory"):
		r.FailIfUnknown(r.Parsing, lang.M("intake.cause.namesOnly"))
		return false
	case !isRow:
		return r.objectTotal(line, ossutilTotal) || r.isExpected() && strings.HasSuffix(line, "(s) elapsed")
	}
	// --all-versions adds the columns IS-LATEST and DELETE-MARKER.
	columns, isDeleted := cutLastWord(strings.TrimSpace(strings.TrimSuffix(line, uri)))
	uri = r.objectKey(uri, ossutilTotal, cutOssutilRow)
	if isDeleted == "true" || isDeleted == "false" && !strings.HasSuffix(columns, "true") {
		r.enter().announced--
		r.Count("intake.note.oldVersions", 1)
	} else {
		r.add(uri, s)
	}
	return true
}

func cutOssutilRow(text string) (s size, uri string, ok bool) {
	const longestColumns, mostWordsOfTime = 300, 4 // 2024-03-01 10:00:00 +0800 CST
	if !scan.StartsLike(text, "0000-00-00") {
		return s, "", false
	}
	start := max(strings.Index(text[:min(len(text), longestColumns)], "oss://"), 0)
	rest := text[:start]
	for range mostWordsOfTime {
		_, rest = scan.Cut(rest)
		number, columns := scan.Cut(rest)
		if unit, after := scan.Cut(columns); toolUnit(unit) > 0 { // --human-readable
			number, columns = number+unit, after
		}
		if s, ok := shownSize(number, "", toNearest); ok {
			hasClass := scan.HasAnyPrefix(columns, "Standard", "IA", "Archive", "ColdArchive", "DeepColdArchive")
			return s, text[start:], hasClass || s.max == 0
		}
	}
	return s, "", false
}
