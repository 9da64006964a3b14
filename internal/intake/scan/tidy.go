package scan

import (
	"strings"
	"unicode/utf8"

	"splitlens/internal/text/units"
)

// Tidy removes colour codes, and the odd spaces and escapes that a line gains on a web page.
func Tidy(line string) string {
	if trimmed := strings.TrimSpace(line); IsPlainASCII(trimmed) && !strings.Contains(line, `\`) {
		return trimmed
	}
	if strings.IndexByte(line, '\x1b') >= 0 {
		pieces := strings.Split(line, "\x1b[")
		for i := 1; i < len(pieces); i++ {
			rest := strings.TrimLeft(pieces[i], "0123456789;?")
			pieces[i] = rest[min(1, len(rest)):]
		}
		line = strings.Join(pieces, "")
	}
	for _, damage := range damages {
		line = strings.ReplaceAll(line, damage[0], damage[1])
	}
	return withPlainMode(strings.TrimSpace(line))
}

// withPlainMode mends a row of ls in which a blog has set the hyphens of -rw-r--r-- as dashes.
func withPlainMode(line string) string {
	if !ContainsAny(line, enDash, emDash) {
		return line
	}
	mode, rest := Cut(line)
	mode = strings.ReplaceAll(strings.ReplaceAll(mode, enDash, "--"), emDash, "---")
	if after, ok := strings.CutPrefix(rest, enDash); ok {
		rest = "-" + after
	}
	if mended := mode + " " + rest; StartsLsRow(mended) {
		return mended
	}
	return line
}

const enDash, emDash = "–", "—"

// damages are what a web page puts into a line, each with what it stands for.
var damages = [...][2]string{{"\u00a0", " "}, {"\u200b", ""}, {"\ufeff", ""}, {`/\_`, "/_"}}

// IsDecoration reports whether a line says nothing: a rule, an empty row, a code fence or a comment.
func IsDecoration(line string) bool {
	return strings.Trim(line, "-+=|:,;\"\t ") == "" || HasAnyPrefix(line, "```", "#", "-- ", "//") ||
		strings.HasPrefix(line, "--") && line[2] >= utf8.RuneSelf
}

// PlainPunctuation undoes what a word processor, a blog or a Chinese keyboard does to a command.
func PlainPunctuation(text string) string {
	if !strings.ContainsFunc(text, func(c rune) bool { return c > '~' }) {
		return text
	}
	text = units.Fold(text)
	pairs := [...][2]string{{"“", `"`}, {"”", `"`}, {"‘", "'"}, {"’", "'"}, {"–conf", "--conf"}, {"—", "--"},
		{"–", "-"}}
	for _, pair := range pairs {
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	return text
}
