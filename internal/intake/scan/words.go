package scan

import (
	"slices"
	"strconv"
	"strings"
)

// IsBlank reports whether c is a space or a tab.
func IsBlank(c byte) bool { return c == ' ' || c == '\t' }

// IsDigit reports whether c is an ASCII digit.
func IsDigit(c byte) bool { return '0' <= c && c <= '9' }

// Cut cuts the first word from text, and the blanks after it.
func Cut(text string) (first, rest string) {
	end := 0
	for end < len(text) && !IsBlank(text[end]) {
		end++
	}
	next := end
	for next < len(text) && IsBlank(text[next]) {
		next++
	}
	return text[:end], text[next:]
}

// IsDigits reports whether text is one or more ASCII digits.
func IsDigits(text string) bool {
	for i := range len(text) {
		if !IsDigit(text[i]) {
			return false
		}
	}
	return text != ""
}

// IsPlainASCII reports whether text has only printable ASCII characters.
func IsPlainASCII(text string) bool {
	for i := range len(text) {
		if text[i] < ' ' || text[i] > '~' {
			return false
		}
	}
	return true
}

// Natural reads plain digits.
func Natural(text string) (int64, bool) {
	if !IsDigits(text) {
		return 0, false
	}
	n, err := strconv.ParseInt(text, 10, 64)
	return n, err == nil
}

// NumberAfter reads the digits that follow label in line.
func NumberAfter(line, label string) (int64, bool) {
	_, rest, _ := strings.Cut(line, label)
	rest = strings.TrimLeft(rest, " \t")
	return Natural(rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))])
}

// StartsLike reports whether text starts with shape, in which 0 stands for any digit.
func StartsLike(text, shape string) bool {
	if len(text) < len(shape) {
		return false
	}
	for i := range len(shape) {
		if text[i] != shape[i] && (shape[i] != '0' || !IsDigit(text[i])) {
			return false
		}
	}
	return true
}

// IsLike reports whether all of text has the shape, in which 0 stands for any digit.
func IsLike(text, shape string) bool { return len(text) == len(shape) && StartsLike(text, shape) }

// HasAnyPrefix reports whether text starts with one of the prefixes.
func HasAnyPrefix(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(p string) bool { return strings.HasPrefix(text, p) })
}

// ContainsAny reports whether one of the parts occurs in text.
func ContainsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(p string) bool { return strings.Contains(text, p) })
}

// OneOf reports whether text equals one of the choices.
func OneOf(text string, choices ...string) bool { return slices.Contains(choices, text) }

// Including returns list with item in it.
func Including(list []string, item string) []string {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// Without returns a copy of list that lacks item.
func Without(list []string, item string) []string {
	return slices.DeleteFunc(slices.Clone(list), func(other string) bool { return other == item })
}

// Shorten makes a user's text fit in a message. It returns a copy, so that the whole text can be freed.
func Shorten(text string) string {
	const longest = 120
	runes := 0
	for i := range text {
		runes++
		if runes > longest {
			return text[:i] + "…"
		}
	}
	return strings.Clone(text)
}

// IsKey reports whether text can be the name of a setting.
func IsKey(text string) bool {
	if !strings.Contains(text, ".") || IsDigit(text[0]) || text[0] == '.' || text[0] == '-' {
		return false
	}
	return strings.Trim(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-") == ""
}

// FirstLine returns text up to its first line feed.
func FirstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}
