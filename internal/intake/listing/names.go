package listing

import (
	"cmp"
	"path"
	"strconv"
	"strings"

	"splitlens/internal/intake/scan"
)

// NameAt makes up a name for the file at index i of a list of sizes: a.txt … z.txt, aa.txt ….
func NameAt(i int, suffix string) string {
	var letters [14]byte // enough for any int
	start := len(letters)
	for ; i >= 0; i = i/26 - 1 {
		start--
		letters[start] = byte('a' + i%26)
	}
	return string(letters[start:]) + cmp.Or(suffix, ".txt")
}

// IndexOfName returns the index that [NameAt] turns into these letters, or -1.
func IndexOfName(letters string) int {
	const longest = 5 // enough for the most files
	if len(letters) > longest {
		return -1
	}
	place := -1
	for i := range len(letters) {
		if letters[i] < 'a' || letters[i] > 'z' {
			return -1
		}
		place = (place+1)*26 + int(letters[i]-'a')
	}
	return place
}

// numbered returns "a (2).tar.gz" for the second "a.tar.gz". The start and the suffix of a name decide whether
// Hadoop takes the file for hidden or compressed, so both stay.
func numbered(p string, n int) string {
	if n == 1 || p == "" {
		return p
	}
	end := len(p)
	name := strings.TrimPrefix(path.Base(p), ".")
	if dot := strings.IndexByte(name, '.'); dot >= 0 {
		end -= len(name) - dot
	}
	return p[:end] + " (" + strconv.Itoa(n) + ")" + p[end:]
}

// CutSuffix cuts ".gz" or "*.tar.gz" from the end of a name or a size.
func CutSuffix(text string) (before, suffix string) {
	const longest = 30
	isOther := func(c rune) bool { return c != '.' && !isLetter(c) && (c < '0' || c > '9') }
	for i := max(len(text)-longest, 1); i < len(text); i++ {
		if startsSuffix(text[i:]) && !strings.ContainsFunc(text[i:], isOther) {
			return strings.TrimSuffix(text[:i], "*"), text[i:]
		}
	}
	return text, ""
}

func startsSuffix(text string) bool {
	return len(text) > 1 && text[0] == '.' && isLetter(rune(text[1]))
}

func isLetter(c rune) bool { return 'a' <= c|' ' && c|' ' <= 'z' }

// isUsualSuffix reports whether word is the suffix of a data file, without its dot.
func isUsualSuffix(word string) bool {
	return scan.OneOf(word,
		"gz", "bz2", "snappy", "lzo", "lz4", "zst", "deflate", "parquet", "orc", "avro", "csv", "txt", "json", "log")
}

func hasUsualSuffix(name string) bool { return isUsualSuffix(strings.TrimPrefix(path.Ext(name), ".")) }

// cutLastWord cuts the last word from text, if it has several.
func cutLastWord(text string) (before, last string) {
	gap := strings.LastIndexAny(text, " \t")
	if gap < 0 {
		return text, ""
	}
	return strings.TrimSpace(text[:gap]), text[gap+1:]
}
