package listing

import (
	"strings"

	"splitlens/internal/intake/scan"
)

// awsS3 reads `aws s3 ls`.
func (r *Reader) awsS3(line string) bool {
	if name, ok := strings.CutPrefix(line, "PRE "); ok && strings.HasSuffix(name, "/") {
		r.addDir(strings.TrimSpace(name))
		r.section.hasBare = true
		r.section.announced++ // the total leaves prefixes out
		return true
	}
	if r.isExpected() && scan.HasAnyPrefix(line, "Total Objects:", "Total Size:") {
		n, _ := scan.NumberAfter(line, "Total Objects:")
		r.enter().announced += n
		return true
	}
	rest, ok := afterS3Date(line)
	if !ok {
		return false
	}
	if rest == "0" || rest == "0 Bytes" { // the listed folder's own marker
		r.enter().announced--
		return true
	}
	s, key, ok := cutSize(rest, toNearest)
	if !ok {
		if rest != "" && scan.IsDigit(rest[0]) {
			r.expectRows()
		}
		return false
	}
	r.add(r.UpTo(key, startsS3Row), s)
	return true
}

// afterS3Date refuses a log line, whose time goes on with a comma.
func afterS3Date(text string) (rest string, ok bool) {
	if !scan.StartsLike(text, "0000-00-00") {
		return "", false
	}
	_, rest = scan.Cut(text)
	clock, rest := scan.Cut(rest)
	if len(clock) == len("00:00") { // s3cmd
		_, key := scan.Cut(rest)
		return rest, scan.StartsLike(clock, "00:00") && strings.HasPrefix(key, "s3://")
	}
	return rest, len(clock) == len("00:00:00") && scan.StartsLike(clock, "00:00:00")
}

func startsS3Row(text string) bool {
	rest, ok := afterS3Date(text)
	if ok {
		_, _, ok = cutSize(rest, toNearest)
	}
	return ok || strings.HasPrefix(text, "Total Objects:")
}
