package lang

import (
	"strings"
	"unicode"
)

// A Msg is something to say, not yet in any language. The zero Msg says nothing.
//
// Its arguments are written by type:
//   - core.Bytes as a size, with enough digits to tell it from the other sizes in the message
//   - an integer with separators
//   - a Msg in the same language, and a []Msg or []string as a list
//   - a string as it is, but for control characters
type Msg struct {
	Key  string
	Args []any
}

// M makes a message. It copies args so that its many callers keep them on the stack, which takes far less WebAssembly.
func M(key string, args ...any) Msg { return Msg{key, append([]any(nil), args...)} }

// Error makes a message usable as an error, in English.
func (m Msg) Error() string { return English.Say(m) }

// IsControl reports whether r is a control character or a direction mark.
// Such a character could hide or reorder the text around it, command a terminal, or break XML.
func IsControl(r rune) bool {
	return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || r == '\ufffe' || r == '\uffff'
}

// withoutControl replaces a control character with �, but for white space and the isolates of a right-to-left name.
func withoutControl(r rune) rune {
	if (r < ' ' || r > '~') && IsControl(r) && !strings.ContainsRune("\t\n\u2068\u2069", r) {
		return unicode.ReplacementChar
	}
	return r
}
