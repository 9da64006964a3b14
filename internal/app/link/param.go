package link

import (
	"cmp"
	"slices"
	"strconv"

	"splitlens/internal/text/units"
)

// MaxNumber is the largest value of a [Number].
const MaxNumber = 1 << 53

// A Param ties a value of the page to its names in a link. A default is left out.
type Param struct {
	Write func() []Pair
	// Read sets the value from its own pairs, or to the default if there are none, and returns the other pairs.
	Read func(pairs []Pair) (others []Pair, problem error)
	// Personal keeps the value out of a link that is made for other people.
	Personal bool
}

// Custom is one name whose value has a form of its own. The empty text is the default, and parse must take it.
func Custom(name string, text func() string, parse func(string) (ok bool)) Param {
	write := func() []Pair {
		if value := text(); value != "" {
			return []Pair{{name, value}}
		}
		return nil
	}
	read := func(pairs []Pair) (others []Pair, problem error) {
		parse("")
		for _, p := range pairs {
			if p.Name != name {
				others = append(others, p)
			} else if !parse(p.Value) {
				problem = Damaged(name)
			}
		}
		return others, problem
	}
	return Param{Write: write, Read: read}
}

// Text is any text or, given choices, one of those.
func Text(name string, value *string, choices ...string) Param {
	return Custom(name, func() string { return *value }, func(text string) bool {
		ok := text == "" || choices == nil || slices.Contains(choices, text)
		if ok {
			*value = text
		}
		return ok
	})
}

// Flag is "1" for on.
func Flag(name string, value *bool) Param {
	return Custom(name, func() string { return textIf(*value, "1") }, func(text string) bool {
		*value = text != "" && text != "0"
		return true
	})
}

// Number is a whole number from 0 to most.
func Number(name string, value *int64, most int64) Param {
	write := func() string { return textIf(*value != 0, strconv.FormatInt(*value, 10)) }
	return Custom(name, write, func(text string) bool {
		n, err := strconv.ParseInt("0"+text, 10, 64)
		ok := err == nil && n <= most
		if ok {
			*value = n
		}
		return ok
	})
}

// BigNumber is a whole number that may pass 64 bits.
func BigNumber(name string, value *units.Tally) Param {
	const mostDigits = 40
	write := func() string { return textIf(value.Int64() != 0, value.String()) }
	return Custom(name, write, func(text string) bool {
		return len(text) <= mostDigits && value.UnmarshalJSON([]byte("0"+text)) == nil
	})
}

func textIf(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// When puts the value in the link only on that condition, so that two views can use one name.
func (p Param) When(condition bool) Param {
	if condition {
		return p
	}
	return Param{Write: func() []Pair { return nil }, Read: func(pairs []Pair) ([]Pair, error) {
		_, err := p.Read(nil)
		return pairs, err
	}}
}

// NotShared marks the value as [Param.Personal].
func (p Param) NotShared() Param {
	p.Personal = true
	return p
}

// Pairs returns what the params write, in order.
func Pairs(params ...Param) (pairs []Pair) {
	for _, p := range params {
		pairs = append(pairs, p.Write()...)
	}
	return pairs
}

// ReadParams has each param read its value. It returns the pairs that none of them took, and the first problem.
func ReadParams(pairs []Pair, params ...Param) (others []Pair, problem error) {
	for _, p := range params {
		var err error
		pairs, err = p.Read(pairs)
		problem = cmp.Or(problem, err)
	}
	return pairs, problem
}
