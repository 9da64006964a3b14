package units

import (
	"cmp"
	"math"
	"math/big"
	"math/bits"
	"strconv"
)

// A Tally is a count that can pass 64 bits: a million files can each have 2^63 splits. It is never negative.
// Unlike a big.Int it is a plain value, which can be compared with == and added to without allocating.
type Tally struct{ high, low uint64 }

// TallyOf returns n as a tally, or 0 if n is negative.
func TallyOf(n int64) Tally { return Tally{low: uint64(max(n, 0))} }

// BigTally converts a count that core returns.
func BigTally(n *big.Int) Tally {
	high := new(big.Int).Rsh(n, 64)
	low := new(big.Int).And(n, new(big.Int).SetUint64(math.MaxUint64))
	return Tally{high.Uint64(), low.Uint64()}
}

// ParseTally reads decimal digits. A number past 127 bits gives the largest of 127 bits.
func ParseTally(digits string) (Tally, bool) {
	n, ok := new(big.Int).SetString("0"+digits, 10) // the 0 refuses a sign
	if !ok || digits == "" {
		return Tally{}, false
	}
	if n.BitLen() > 127 {
		return Tally{math.MaxInt64, math.MaxUint64}, true
	}
	return BigTally(n), true
}

// Big converts t to a number that core takes.
func (t Tally) Big() *big.Int {
	n := new(big.Int).SetUint64(t.high)
	n.Lsh(n, 64)
	return n.Or(n, new(big.Int).SetUint64(t.low))
}

// Add returns t + u.
func (t Tally) Add(u Tally) Tally {
	low, carry := bits.Add64(t.low, u.low, 0)
	return Tally{t.high + u.high + carry, low}
}

// Sub returns t − u, or 0 if u is larger.
func (t Tally) Sub(u Tally) Tally {
	if t.Cmp(u) < 0 {
		return Tally{}
	}
	low, borrow := bits.Sub64(t.low, u.low, 0)
	return Tally{t.high - u.high - borrow, low}
}

// Plus returns t + n, or 0 if that would be negative.
func (t Tally) Plus(n int64) Tally {
	if n < 0 {
		return t.Sub(Tally{low: uint64(-n)})
	}
	t.low += uint64(n)
	if t.low < uint64(n) {
		t.high++
	}
	return t
}

// Share returns t × parts / of, rounded down.
func (t Tally) Share(parts, of int64) Tally {
	n := t.Big()
	n.Mul(n, big.NewInt(parts))
	return BigTally(n.Quo(n, big.NewInt(of)))
}

// Cmp returns -1, 0 or 1 as t is less than, equal to or greater than u.
func (t Tally) Cmp(u Tally) int {
	return cmp.Or(cmp.Compare(t.high, u.high), cmp.Compare(t.low, u.low))
}

// Int64 returns t, or math.MaxInt64 if t is larger.
func (t Tally) Int64() int64 {
	if t.high > 0 {
		return math.MaxInt64
	}
	return int64(min(t.low, math.MaxInt64))
}

// Float64 returns t, rounded.
func (t Tally) Float64() float64 { return math.Ldexp(float64(t.high), 64) + float64(t.low) }

// MarshalJSON writes t as a number.
func (t Tally) MarshalJSON() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalJSON reads a number that is whole and not negative.
func (t *Tally) UnmarshalJSON(digits []byte) error {
	n, ok := ParseTally(string(digits))
	if !ok {
		return strconv.ErrSyntax
	}
	*t = n
	return nil
}

// String returns the decimal digits of t, with no separators.
func (t Tally) String() string {
	if t.high == 0 { // nearly always, and far quicker
		return strconv.FormatUint(t.low, 10)
	}
	return t.Big().String()
}
