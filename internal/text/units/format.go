// Package units reads and writes sizes and counts as people type and read them.
// Every unit is a power of 1024, as in Hadoop. Start at [ParseSize] and [Size].
// [Distinct] and [Sum] write several sizes that are shown together.
package units

import (
	"cmp"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"splitlens/core"
)

const (
	unitLetters = "KMGTPE"
	// mostDecimals is as many as can be read at a glance. Past that, bytes are clearer.
	mostDecimals = 3
)

// Group puts thousands separators into a decimal integer.
func Group(decimal string) string {
	digits := len(strings.TrimPrefix(decimal, "-"))
	if digits <= 3 {
		return decimal
	}
	return Group(decimal[:len(decimal)-3]) + "," + decimal[len(decimal)-3:]
}

// Count writes n with thousands separators.
func Count(n int64) string { return Group(strconv.FormatInt(n, 10)) }

// Size writes b for reading: "700 B", "128 MiB", "1.25 GiB", "140.8 MiB".
// As in `hdfs dfs -ls -h`, "130 MiB" is exact and "130.0 MiB" is rounded.
func Size(b core.Bytes) string { return rounded(b, 1).String() }

// IsRounded reports whether [Size] loses any of b.
func IsRounded(b core.Bytes) bool { return !rounded(b, 1).equals(b) }

// Exact writes b for a field, so that [ParseSize] gives b again: "128 MiB", "1.25 GiB", "1,300 MiB", "147,639,501 B".
func Exact(b core.Bytes) string { return parsable(b).String() }

// Compact writes b for a link, with no loss: "128M", "1.25G", "147639501".
func Compact(b core.Bytes) string { return compactor.Replace(exact(b).String()) }

var compactor = strings.NewReplacer("iB", "", " B", "", " ", "", ",", "")

// Percent writes part as a share of whole, to the nearest tenth: "3.1%" for 3.125%. It adds decimals where rounding
// would falsely give 0%, 100% or one of the marks: Percent(10_004, 100_000, 10) is "10.004%".
// It gives "0%" unless both numbers are above 0.
func Percent(part, whole int64, marks ...int64) string {
	if part <= 0 || whole <= 0 {
		return "0%"
	}
	// Long division, since part × 100 may not fit 64 bits. The first digit stays 0 unless rounding carries into it.
	digits, rest := strconv.AppendInt([]byte("0"), part/whole, 10), uint64(part%whole)
	for decimals := -1; ; decimals++ {
		high, low := bits.Mul64(rest, 10)
		var digit uint64
		digit, rest = bits.Div64(high, low, uint64(whole))
		digits = append(digits, '0'+byte(digit))
		if decimals < 1 {
			continue
		}
		text := withPoint(digits, decimals, 2*rest >= uint64(whole))
		n, err := strconv.ParseInt(text, 10, 64)
		isMark := err == nil && (n == 0 || n == 100 || slices.Contains(marks, n))
		if !isMark || rest == 0 {
			return text + "%"
		}
	}
}

// withPoint writes digits as a decimal number without needless zeros, after adding 1 to the last if roundsUp.
func withPoint(digits []byte, decimals int, roundsUp bool) string {
	digits = slices.Clone(digits)
	for i := len(digits) - 1; roundsUp; i-- {
		roundsUp = digits[i] == '9'
		digits[i] = '0' + (digits[i]-'0'+1)%10
	}
	point := len(digits) - decimals
	whole := cmp.Or(strings.TrimLeft(string(digits[:point]), "0"), "0")
	return strings.TrimSuffix(whole+"."+strings.TrimRight(string(digits[point:]), "0"), ".")
}
