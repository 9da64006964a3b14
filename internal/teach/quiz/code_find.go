package quiz

import (
	"context"
	"strings"
	"unicode"
	"unicode/utf8"

	"splitlens/core"
	"splitlens/internal/text/lang"
)

// A found is a code among other text, or something that was meant to be one.
type found struct {
	Paper
	line    int    // from 1
	start   string // its first characters, to know it by
	damaged bool
	newer   bool // its format is of a later release
}

const (
	longestBody = 2500 // more digits than any paper has
	startGroups = 3    // reach into the name, so they differ within a class
	headLength  = len(prefix) + 1
	textPerTurn = 32 << 10 // how much text is read between two yields
)

// find returns the codes in a chat's text, in order. The error is a lang.Msg that names a limit, or ctx.Err().
func find(ctx context.Context, chat string) (all []found, err error) {
	if core.Bytes(len(chat)) > MaxText {
		return nil, lang.M("handin.tooLong", MaxText)
	}
	text, err := normalised(ctx, strings.ReplaceAll(chat, "\r\n", "\n"))
	for at, line, turn := 0, 1, 0; at < len(text) && err == nil; {
		f, length := codeAt(text, at)
		if length > 0 {
			f.line = line
			all = append(all, f)
		}
		length = max(length, 1)
		line += strings.Count(text[at:at+length], "\n")
		at += length
		if len(all) > MaxCodes {
			return nil, lang.M("handin.tooMany", MaxCodes)
		}
		if at/textPerTurn > turn {
			turn, err = at/textPerTurn, core.YieldAt(ctx, at, len(text))
		}
	}
	return all, err
}

// normalised undoes what chats do to a code: other letter cases and widths, and other signs in place of its hyphens.
func normalised(ctx context.Context, chat string) (string, error) {
	text, turn := make([]byte, 0, len(chat)), 0
	for at, r := range chat {
		if r >= '！' && r <= '～' {
			r += '!' - '！'
		}
		switch r {
		case '\\': // Markdown escapes a hyphen
		case '\r':
			text = append(text, '\n')
		case '_', 'ー', 'ｰ', '─', '━', '‐', '‑', '‒', '–', '—', '−', '﹣':
			text = append(text, '-')
		default:
			text = utf8.AppendRune(text, unicode.ToUpper(r))
		}
		if at/textPerTurn > turn {
			turn++
			if err := core.Yield(ctx); err != nil {
				return "", err
			}
		}
	}
	return string(text), nil
}

// codeAt reads the code that starts at an offset, and returns the bytes that it takes, or 0.
func codeAt(text string, at int) (f found, length int) {
	rest, startsWord := text[at:], at == 0 || !isDigit(rune(text[at-1]))
	if !hasPrefix(rest) {
		if !startsWord || groupedLength(rest) < 4*(group+1) {
			return found{}, 0
		}
		// Groups with nothing before them are a code that has lost its start.
		return found{start: rest[:startGroups*(group+1)-1], damaged: true}, groupedLength(rest)
	}
	digits, ends := digitsOf(rest, longestBody)
	version, body := lookalikes.Replace(digits[len(prefix):headLength])[0], digits[headLength:]
	f.start = grouped(digits[:headLength], body[:min(startGroups*group, len(body))])
	paper, used := readBody(version, lookalikes.Replace(body))
	f.Paper = paper
	if used > 0 {
		return f, ends[headLength+used-1]
	}
	// A damaged code has no known end. It takes its groups, and those on the lines that they wrap to.
	afterHead := rest[ends[headLength-1]:]
	length = ends[headLength-1] + wrappedLength(afterHead)
	isWord := !startsCode(digits) && groupedLength(strings.TrimPrefix(afterHead, "-")) < 2*group+1 // "SLIDE-SHOWS"
	if !startsWord || isWord || length < headLength+group {
		return found{}, 0 // a word such as OpenSSL1 or SL2
	}
	f.damaged, f.newer = true, version > latestVersion
	return f, length
}

// lookalikes mends a code that was typed from a screen.
var lookalikes = strings.NewReplacer("O", "0", "I", "1", "L", "1", "U", "V")

// startsCode is a quick test for a prefix that is neither wrapped nor mistyped.
func startsCode(text string) bool {
	const at = len(prefix)
	return len(text) > at && strings.HasPrefix(text, prefix) && text[at] > '0' && text[at] <= '9'
}

// hasPrefix also takes a prefix whose 1 was typed as a letter. Unlike a word such as "SLIDES", a digit soon follows it.
func hasPrefix(text string) bool {
	if text[0] != prefix[0] {
		return false
	}
	head, _ := digitsOf(text, headLength)
	isMistyped := head == prefix+"I" || head == prefix+"L"
	return startsCode(head) || isMistyped && strings.ContainsAny(text[:min(len(text), 4*group)], "0123456789")
}

// digitsOf returns the first letters and digits of text, and where each ends.
// It stops at the next code, and at anything that is no filler.
func digitsOf(text string, most int) (digits string, ends []int) {
	var out []byte
	for i, r := range text {
		if len(out) == most || !isDigit(r) && !isFiller(r) || i > 0 && startsCode(text[i:]) {
			break
		}
		if isDigit(r) {
			out, ends = append(out, byte(r)), append(ends, i+1)
		}
	}
	return string(out), ends
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' || r >= 'A' && r <= 'Z' }

// isFiller reports whether r is what apps put inside a code: line ends, the marks that quote them, dashes of any kind.
func isFiller(r rune) bool {
	if r < utf8.RuneSelf {
		return r <= ' ' || r == '-' || r == '>' || r == '|'
	}
	return unicode.In(r, unicode.White_Space, unicode.Dash, unicode.Cf)
}

// groupedLength measures the groups of five that text starts with, their hyphens, and the digits after them.
func groupedLength(text string) (length int) {
	for {
		end := length
		for end < len(text) && end-length <= group && isDigit(rune(text[end])) && !startsCode(text[end:]) {
			end++
		}
		if end-length != group || end == len(text) || text[end] != '-' {
			return end
		}
		length = end + 1
	}
}

// wrappedLength measures the word that text starts with and the next words that hold a hyphen, up to the next code.
func wrappedLength(text string) (length int) {
	for {
		word := strings.TrimLeftFunc(text[length:], func(r rune) bool { return r != '-' && isFiller(r) })
		size := 0
		for size < len(word) && (isDigit(rune(word[size])) || word[size] == '-') && !startsCode(word[size:]) {
			size++
		}
		if size == 0 || len(word) < len(text) && !strings.Contains(word[:size], "-") {
			return length
		}
		length = len(text) - len(word) + size
	}
}
