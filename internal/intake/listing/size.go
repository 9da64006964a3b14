package listing

import (
	"errors"
	"math"
	"math/bits"
	"strings"
	"unicode"
	"unicode/utf8"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

// A size is a length as a listing shows it. If it is rounded, min and max are what it can stand for.
type size struct{ bytes, min, max core.Bytes }

func exactly[N ~int64](n N) size { return size{core.Bytes(n), core.Bytes(n), core.Bytes(n)} }

func (s size) rounded() bool { return s.min != s.max }

func (s size) agrees(other size) bool { return s.min <= other.max && other.min <= s.max }

// A rounding is how a tool shortens sizes.
type rounding int

const (
	hadoopRounding rounding = iota // to the nearest, with a decimal only if it had to round
	toNearest                      // to the last digit shown
	toHundredths                   // gsutil: two decimals, less trailing zeros
	upwards                        // ls -h of GNU
	busyBox                        // to the nearest tenth, of what is left once the smaller units are cut off
)

// toolUnit returns the bytes in a unit as tools print it, such as "M", "MiB" or "Bytes", or else 0.
// It is stricter than [unitNamed], since a file's name may stand where the unit would.
func toolUnit(name string) uint64 {
	if scan.OneOf(name, "", "B", "Byte", "Bytes") {
		return 1
	}
	power := strings.IndexByte("KMGTPE", name[0]&^('a'-'A')) + 1
	if power == 0 || !scan.OneOf(name[1:], "", "B", "iB") {
		return 0
	}
	return 1 << (10 * power)
}

// shownSize reads a number and its unit, which may be written as one word.
func shownSize(number, unitName string, how rounding) (size, bool) {
	if !scan.StartsLike(number, "0") {
		return size{}, false
	}
	if unitName == "" {
		if n, ok := scan.Natural(number); ok {
			return exactly(n), true
		}
		unitName = strings.TrimLeft(number, "0123456789.,")
		number = number[:len(number)-len(unitName)]
	}
	unit := toolUnit(unitName)
	whole, decimals, hasPoint := strings.Cut(strings.Replace(number, ",", ".", 1), ".")
	if unit == 0 || hasPoint && (unit == 1 || decimals == "" || len(decimals) > 2) {
		return size{}, false
	}
	if how == toHundredths && unit > 1 {
		decimals = (decimals + "00")[:2]
	}
	s, ok := scaled(whole+decimals, len(decimals), unit, how)
	if unit == 1 || how == hadoopRounding && !hasPoint {
		s = exactly(s.bytes)
	} else if s.bytes == 1<<10 {
		s.min = s.bytes // anything less is shown in bytes
	}
	if step := core.Bytes(unit >> 10); ok && how == busyBox && step > 1 && s.max < math.MaxInt64-step {
		s.min, s.max = (s.min+step-1)/step*step, (s.max+step-1)/step*step-1
	}
	return s, ok
}

// scaled returns digits / 10^decimals × unit, taking the last digit to be rounded.
func scaled(digits string, decimals int, unit uint64, how rounding) (size, bool) {
	const mostDecimals = 18
	for ; decimals < 0; decimals++ { // as in 1.36E+08
		if unit > math.MaxInt64/10 {
			return size{}, false
		}
		unit *= 10
	}
	n, ok := scan.Natural(digits)
	if !ok || decimals > mostDecimals {
		return size{}, false
	}
	divisor := uint64(2)
	for range decimals {
		divisor *= 10
	}
	// bytesAt takes halves of the last digit.
	bytesAt := func(halves uint64) (n core.Bytes, whole, fits bool) {
		high, low := bits.Mul64(halves, unit)
		if high >= divisor {
			return math.MaxInt64, true, false
		}
		quotient, remainder := bits.Div64(high, low, divisor)
		return core.Bytes(min(quotient, math.MaxInt64)), remainder == 0, quotient <= math.MaxInt64
	}
	halves := 2 * uint64(n)
	bytes, _, fits := bytesAt(halves)
	if how == upwards {
		below, _, _ := bytesAt(max(halves, 2) - 2)
		return size{bytes, min(below+1, bytes), bytes}, fits
	}
	low, whole, _ := bytesAt(max(halves, 1) - 1)
	if !whole {
		low++
	}
	high, _, _ := bytesAt(halves + 1)
	if low >= high { // the digits tell the very byte
		return exactly(high), fits
	}
	return size{max(bytes, low), low, high}, fits
}

// cutSize reads a size of one word or two from the start of text. Something must follow it.
func cutSize(text string, how rounding) (s size, rest string, ok bool) {
	number, rest := scan.Cut(text)
	unit, after := scan.Cut(rest)
	if after != "" && unit[0] < 'a' && (how != toNearest || len(unit) > len("KB")) { // aws writes KiB
		if s, ok := shownSize(number, unit, how); ok {
			return s, after, true
		}
	}
	s, ok = shownSize(number, "", how)
	return s, rest, ok && rest != ""
}

// typedSize reads a size as a person types it, which is exact. The error is a [units.Fault].
func typedSize(text string) (size, error) {
	if s, ok := shownSize(text, "", hadoopRounding); ok && !strings.ContainsAny(text, ".,") { // ten times as quick
		return s, nil
	}
	n, err := units.ParseSize(text)
	return exactly(n), err
}

// unitNamed returns the bytes in a unit as people write it, or else 0. The L of a Java long is no unit.
func unitNamed(word string) uint64 {
	if strings.EqualFold(word, "l") {
		return 0
	}
	n, _ := units.Unit(word)
	return uint64(n)
}

// isPlainUnit reports whether a word is a unit even where none is expected. A lone T or E may be any flag.
func isPlainUnit(word string) bool {
	if word == "" || scan.IsDigit(word[0]) || len(word) > len("megabytes") {
		return false
	}
	word = strings.ToLower(units.Fold(word))
	return unitNamed(word) > 0 && (scan.OneOf(word, "k", "m", "g", "兆") || scan.ContainsAny(word, "b", "字节"))
}

func unitAfter(number string) string { return strings.TrimLeft(number, "0123456789.,_'+ ") }

// hasUnit is false for a word that is part of a count, as in 13万.
func hasUnit(number string) bool { return unitNamed(unitAfter(number)) > 0 }

func endsInUnit(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(text)
	return unicode.IsLetter(last)
}

func badSize(text string, err error) lang.Msg {
	return lang.M("intake.badSize", scan.Shorten(text), causeOf(err))
}

// causeOf words an error that is a message, or a [units.Fault].
func causeOf(err error) lang.Msg {
	if fault, ok := errors.AsType[units.Fault](err); ok {
		return lang.M(string(fault))
	}
	cause, _ := errors.AsType[lang.Msg](err)
	return cause
}
