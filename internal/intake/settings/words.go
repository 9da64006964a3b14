package settings

import (
	"strings"

	"splitlens/internal/intake/scan"
)

const digits = "0123456789"

// before returns text up to the first separator, or all of it if it has none.
func before(text, separator string) string {
	start, _, _ := strings.Cut(text, separator)
	return start
}

// after returns what follows the first separator, or "" if text has none.
func after(text, separator string) string {
	_, end, _ := strings.Cut(text, separator)
	return end
}

// afterLast returns what follows the last of any of the characters, or all of text if it has none.
func afterLast(text, characters string) string {
	return text[strings.LastIndexAny(text, characters)+1:]
}

func firstWord(text string) string {
	word, _ := scan.Cut(text)
	return word
}

func isNameByte(c byte) bool { return c == '_' || scan.IsDigit(c) || 'a' <= c|' ' && c|' ' <= 'z' }

// leadingName returns the identifier that text starts with. It may also have the characters in extra.
func leadingName(text, extra string) string {
	end := 0
	for end < len(text) && (isNameByte(text[end]) || strings.IndexByte(extra, text[end]) >= 0) {
		end++
	}
	return text[:end]
}

// hasAny reports whether one of the wanted words is among the words.
func hasAny(words []string, wanted ...string) bool {
	for _, word := range words {
		if scan.OneOf(word, wanted...) {
			return true
		}
	}
	return false
}

// pathOf returns the path of a URI, without its scheme, authority and query.
func pathOf(uri string) string {
	_, p := scan.ReduceURI(uri)
	return p
}
