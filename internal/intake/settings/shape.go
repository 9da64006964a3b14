package settings

import (
	"strings"
	"unicode"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/model"
	"splitlens/internal/text/units"
)

// Withheld stands in for a pasted value that may not leave the page. Hadoop rejects it wherever it would the value.
const Withheld = "…"

// hasShape reports whether a value, with its ${…} filled in, is of the kind that its setting takes,
// or a common mistake for one. Anything else could be a secret.
func hasShape(key, value string) bool {
	const longest = 120
	text := strings.Trim(units.Fold(value), " \t\r\n\"';")
	key = Canonical(key)
	switch {
	case len(value) > longest:
		return false
	case key == core.KeyDelimiter:
		return isDelimiter(value)
	case key == keyWorkingDir:
		return isPlainPaths(value)
	case key == model.KeyHiveEngine:
		return model.IsRuntime(strings.ToLower(text))
	case strings.HasSuffix(key, ".format"):
		return strings.HasSuffix(text, "InputFormat") && scan.IsKey("a."+text)
	case strings.HasSuffix(key, ".impl"):
		return strings.HasSuffix(text, "FileSystem") && scan.HasAnyPrefix(text, "org.apache.", "com.amazon.")
	}
	text = strings.ToLower(text)
	return isAmount(text) || scan.OneOf(text, "", "true", "false", "yes", "no", "on", "off", "null")
}

// isAmount is true of 67108864, 0x4000000, 64m, 64 MB, 1.5G, 1e9, 64L, 64,000 and 64*1024*1024.
func isAmount(text string) bool {
	const longestHex = 16
	if hex, ok := strings.CutPrefix(strings.TrimPrefix(text, "-"), "0x"); ok {
		return len(hex) <= longestHex && strings.Trim(hex, "0123456789abcdef") == ""
	}
	unit := strings.TrimLeft(text, "0123456789+-.,_*×()el ")
	_, err := units.ParseSize("1" + unit)
	hasDigits := strings.ContainsAny(text[:len(text)-len(unit)], digits)
	return hasDigits && err == nil && !strings.ContainsAny(unit, digits)
}

// isDelimiter is true of a few characters, or a tag such as </page>.
func isDelimiter(value string) bool {
	const mostLetters, longestTag = 4, 24
	text := strings.TrimSpace(value)
	name := strings.Trim(text, "</>")
	if strings.HasPrefix(text, "<") && strings.HasSuffix(text, ">") && len(name) <= longestTag {
		return !strings.ContainsFunc(name, func(c rune) bool { return !unicode.IsLetter(c) })
	}
	letters := 0
	for _, c := range strings.NewReplacer(`\r`, "", `\n`, "", `\t`, "", `\u00`, "", `\00`, "").Replace(text) {
		if unicode.IsLetter(c) || unicode.IsDigit(c) {
			letters++
		}
	}
	return letters <= mostLetters && len(text) <= longestTag
}

// isPlainPaths is true of absolute paths with no URI's credentials or query in them.
func isPlainPaths(value string) bool {
	hasQuery := strings.Contains(value, "?") && strings.Contains(value, "=")
	return strings.HasPrefix(value, "/") && !strings.ContainsAny(value, ":@;&") && !hasQuery
}
