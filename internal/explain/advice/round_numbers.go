package advice

import (
	"math"

	"splitlens/internal/model"
)

// largestSize is the largest size that is tried: the largest power of two in a Java long.
const largestSize = 1 << 62

// baseOf is the base in which the values of k look round.
func baseOf(k model.Knob) int64 {
	if k.IsSize {
		return 2
	}
	return 10
}

// limitOf is the largest value of k that is tried. Counts are Java ints.
func limitOf(k model.Knob) int64 {
	if k.IsSize {
		return largestSize
	}
	return math.MaxInt32
}

// between returns a round value strictly between low and high. It halves a wide range by its exponent. Of a narrow one
// it returns the value with the most trailing zeros, or the middle one of several.
func between(low, high, base int64) int64 {
	if high/low > base*base {
		middle := powerBelow(low, base) * base
		for top := high; top/middle > base*base; top /= base {
			middle *= base
		}
		return middle
	}
	step := int64(1)
	for step <= high/base && (high-1)/(step*base) > low/(step*base) {
		step *= base
	}
	first, last := low/step+1, (high-1)/step
	return (first + (last-first)/2) * step
}

// powerBelow returns the largest power of base that is at most v, and 1 at the least.
func powerBelow(v, base int64) int64 {
	power := int64(1)
	for power <= v/base {
		power *= base
	}
	return power
}

// A pattern is a series of round steps that repeats at every power of its base. Its first step stands for 1.
type pattern struct {
	base  int64
	steps []int64
}

// The patterns for counts and for sizes, from coarse to fine.
var (
	countPatterns = []pattern{
		{10, []int64{1}}, {10, []int64{1, 3}}, {10, []int64{1, 2, 5}}, {10, []int64{10, 15, 20, 30, 50, 70}},
		{10, []int64{10, 12, 15, 20, 25, 30, 40, 50, 60, 80}},
		{10, []int64{10, 11, 12, 14, 16, 18, 20, 22, 25, 28, 30, 35, 40, 45, 50, 55, 60, 70, 80, 90}},
	}
	sizePatterns = []pattern{
		{64, []int64{1}}, {16, []int64{1}}, {4, []int64{1}}, {2, []int64{1}}, {2, []int64{2, 3}},
		{2, []int64{4, 5, 6}}, {2, []int64{4, 5, 6, 7}}, {2, []int64{8, 9, 10, 11, 12, 14}},
		{2, []int64{8, 9, 10, 11, 12, 13, 14, 15}},
	}
)

// roundValues returns about want round values of k that cover low to high, in rising order.
func roundValues(k model.Knob, low, high int64, want int) (best []int64) {
	patterns := countPatterns
	if k.IsSize {
		patterns = sizePatterns
	}
	miss := func(values []int64) int { return max(len(values)-want, want-len(values)) }
	for _, p := range patterns {
		if values := p.cover(low, min(high, limitOf(k)), limitOf(k)); best == nil || miss(values) <= miss(best) {
			best = values
		}
	}
	return best
}

// cover lists the pattern's values from the last at or below low to the first at or above high. None is past limit.
func (p pattern) cover(low, high, limit int64) (values []int64) {
	for power := powerBelow(min(low, high), p.base); ; power *= p.base {
		for _, step := range p.steps {
			v := int64(min(float64(power)*float64(step)/float64(p.steps[0]), float64(limit)))
			if v <= low {
				values = values[:0]
			}
			if len(values) == 0 || v > values[len(values)-1] {
				values = append(values, v)
			}
			if v >= high {
				return values
			}
		}
		if power > limit/p.base {
			return append(values, limit)
		}
	}
}
