package settings

import (
	"strings"

	"splitlens/internal/intake/scan"
)

// tableRow reads a row of the table of settings that Hadoop's and Spark's web pages show:
// key, value, and where it came from. A browser copies the cells with tabs between them.
func (r *Reader) tableRow(line string) bool {
	key, rest, hasTabs := strings.Cut(line, "\t")
	value, source, _ := strings.Cut(rest, "\t")
	if !hasTabs { // they have become spaces, as they do in a mail
		key, rest = scan.Cut(line)
		value, source = scan.Cut(rest)
	}
	key, value = strings.TrimSpace(key), strings.TrimSpace(value)
	startsSource := isSourceChain(firstWord(source)) || scan.HasAnyPrefix(source, "from command line", "because ")
	if scan.OneOf(strings.ToLower(key), "key", "name", "property", "property name") {
		namesSource := scan.OneOf(strings.ToLower(source), "", "source", "source chain")
		return strings.EqualFold(value, "value") && (hasTabs || namesSource || startsSource)
	}
	isRead := source != "" && value != "" && Matters(key)
	if !scan.IsKey(key) || !hasTabs && !startsSource || !isSourceChain(source) && !isRead {
		return false
	}
	r.enter(SiteFile)
	r.setInFile(key, value, byProperty, isSetBySubmitter(source))
	return true
}

func isSourceChain(text string) bool {
	return isSetBySubmitter(text) ||
		scan.ContainsAny(text, "-site.xml", "-default.xml", "_conf.xml", "from command line", " is deprecated")
}
