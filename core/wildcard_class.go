package core

import (
	"strings"
	"unicode"
)

type class struct {
	ranges  []rune // pairs, both ends included
	negated bool
}

func (c *class) has(r rune) bool {
	for i := 0; i < len(c.ranges); i += 2 {
		if c.ranges[i] <= r && r <= c.ranges[i+1] {
			return !c.negated
		}
	}
	return c.negated
}

// A globText is what is still to be read of a pattern's element.
type globText struct {
	rest    []rune
	pattern string
}

func (in *globText) take() rune {
	r := in.rest[0]
	in.rest = in.rest[1:]
	return r
}

func (in *globText) failIf(isIllegal bool, problem string) {
	if isIllegal {
		throw(badGlob(in.pattern, problem))
	}
}

// escape reads what follows a backslash.
func (in *globText) escape() *class {
	in.failIf(len(in.rest) == 0, missingEscaped)
	r := in.take()
	ranges := string([]rune{r, r})
	switch control := strings.IndexRune("afnrtv", r); {
	case r == 'd' || r == 'D':
		ranges = "09"
	case r == 's' || r == 'S':
		ranges = "\t\n\f\r  "
	case r == 'w' || r == 'W':
		ranges = "09AZ__az"
	case control >= 0:
		ranges = strings.Repeat("\a\f\n\r\t\v"[control:control+1], 2)
	default:
		in.failIf(r <= unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r)), invalidEscape)
	}
	return &class{[]rune(ranges), strings.ContainsRune("DSW", r)}
}

// class reads what follows a [.
func (in *globText) class() *class {
	c := &class{negated: len(in.rest) > 0 && (in.rest[0] == '!' || in.rest[0] == '^')}
	if c.negated {
		in.take()
	}
	closed := false // a leading ] is a member, yet GlobPattern takes it for the end and then allows a [
	for {
		in.failIf(len(in.rest) == 0 || in.rest[0] == '[' && !closed, unclosedClass)
		r := in.take()
		if r == ']' && c.ranges != nil {
			return c
		}
		closed = r == ']' || closed && r != '['
		c.ranges = append(c.ranges, in.member(r)...)
		last := len(c.ranges) - 1
		if len(in.rest) < 2 || in.rest[0] != '-' || in.rest[1] == ']' || c.ranges[last-1] != c.ranges[last] {
			continue
		}
		in.take()
		in.failIf(in.rest[0] == '[' && !closed, unclosedClass)
		high := in.member(in.take())
		in.failIf(high[0] != high[1] || high[0] < c.ranges[last], invalidRange)
		c.ranges = append(c.ranges[:last], high[1:]...)
	}
}

// member returns the ranges that a character of a class stands for.
func (in *globText) member(r rune) []rune {
	in.failIf(r == '{', unclosedGroup)
	switch r {
	case '*':
		return []rune("..**")
	case '?':
		return []rune("..")
	case '\\':
		c := in.escape()
		if !c.negated {
			return c.ranges
		}
		gaps := []rune{0}
		for i := 0; i < len(c.ranges); i += 2 {
			gaps = append(gaps, c.ranges[i]-1, c.ranges[i+1]+1)
		}
		return append(gaps, unicode.MaxRune)
	}
	return []rune{r, r}
}
