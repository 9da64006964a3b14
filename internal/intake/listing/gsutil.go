package listing

import (
	"strings"

	"splitlens/internal/intake/scan"
)

// gsutil reads `gsutil ls -l`.
func (r *Reader) gsutil(line string) bool {
	switch {
	case strings.HasPrefix(line, "gs://") && strings.HasSuffix(line, "/"):
		r.addDir(line)
		r.section.announced++ // the total leaves prefixes out
		return true
	case strings.HasPrefix(line, "gs://") && strings.HasSuffix(line, "/:"):
		r.enter().list(strings.TrimSuffix(line, ":"))
		return true
	case r.isExpected() && strings.HasPrefix(line, "TOTAL:"):
		n, _ := scan.NumberAfter(line, "TOTAL:")
		r.enter().announced += n
		return true
	}
	s, url, ok := cutGsutilRow(line)
	if !ok {
		return false
	}
	url = r.UpTo(url, startsGsutilRow)
	url, _, hasGeneration := strings.Cut(url, " metageneration=")
	url, _, _ = strings.Cut(url, " etag=")
	url = strings.TrimSpace(url)
	mark := strings.LastIndexByte(url, '#')
	if mark > 0 && scan.IsDigits(url[mark+1:]) && (hasGeneration || len(url)-mark > len("#0000000000000")) {
		url = url[:mark] // -a adds the generation, a time in microseconds
	}
	r.add(url, s)
	return true
}

func cutGsutilRow(text string) (s size, url string, ok bool) {
	s, rest, ok := cutSize(text, toHundredths)
	stamp, url := scan.Cut(rest)
	return s, url, ok && scan.StartsLike(stamp, "0000-00-00T00:00") && strings.Contains(url[:min(len(url), 10)], "://")
}

func startsGsutilRow(text string) bool {
	_, _, ok := cutGsutilRow(text)
	return ok || strings.HasPrefix(text, "TOTAL: ")
}
