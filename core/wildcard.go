package core

import "strings"

// A wildcard matches one name. It follows every possibility at once, so no pattern makes it backtrack.
//
// GlobPattern rewrites a glob as a regular expression, and some of that shows through:
// \d, \s and \w are classes, other escaped letters are illegal, and a class holds the rewritten text.
type wildcard struct {
	states     []state // the last one accepts
	isWild     bool
	seen       []int
	generation int
	now, next  []int
}

// A state takes one character of its class, if it has one, and leads to then; and it leads to also at once.
type state struct {
	class *class
	then  int
	also  []int
}

// Why a pattern is illegal.
const (
	missingEscaped = "Missing escaped character"
	invalidEscape  = "Invalid escape sequence"
	unclosedClass  = "Unclosed character class"
	unclosedGroup  = "Unclosed group"
	invalidRange   = "Invalid character class range"
)

// compileWildcard compiles one element of a pattern. The whole pattern is named if it throws.
func compileWildcard(element, pattern string) *wildcard {
	type group struct {
		fork int
		ends []int
	}
	var (
		states []state
		open   []group
		isWild bool
	)
	for in := (globText{[]rune(element), pattern}); len(in.rest) > 0; {
		r, here := in.take(), len(states)
		s := state{then: here + 1}
		switch {
		case r == '*':
			s = state{&class{negated: true}, here, []int{here + 1}}
		case r == '?':
			s.class = &class{negated: true}
		case r == '[':
			s.class = in.class()
		case r == '\\':
			s.class = in.escape()
		case r == '{':
			s.also = []int{here + 1}
			open = append(open, group{fork: here})
		case r == ',' && len(open) > 0:
			g := &open[len(open)-1]
			g.ends = append(g.ends, here)
			states[g.fork].also = append(states[g.fork].also, here+1)
		case r == '}' && len(open) > 0:
			for _, end := range open[len(open)-1].ends {
				states[end].also = []int{here}
			}
			s.also = []int{here + 1}
			open = open[:len(open)-1]
		default:
			s.class = &class{ranges: []rune{r, r}}
		}
		states = append(states, s)
		isWild = isWild || strings.ContainsRune("*?[{", r)
	}
	if len(open) > 0 {
		throw(badGlob(pattern, unclosedGroup))
	}
	return &wildcard{states: append(states, state{}), isWild: isWild, seen: make([]int, len(states)+1)}
}

func (w *wildcard) matches(m *meter, name string) bool {
	w.generation++
	w.now = w.reach(w.now[:0], 0)
	for _, r := range name {
		w.generation++
		w.next = w.next[:0]
		steps := 0
		for _, i := range w.now {
			steps++
			if s := &w.states[i]; s.class != nil {
				steps += len(s.class.ranges) / 8
				if s.class.has(r) {
					w.next = w.reach(w.next, s.then)
				}
			}
		}
		w.now, w.next = w.next, w.now
		m.spend(steps)
		if len(w.now) == 0 {
			return false
		}
	}
	return w.seen[len(w.states)-1] == w.generation
}

// reach adds state i, and those that it leads to at once.
func (w *wildcard) reach(list []int, i int) []int {
	if w.seen[i] == w.generation {
		return list
	}
	w.seen[i] = w.generation
	list = append(list, i)
	for _, also := range w.states[i].also {
		list = w.reach(list, also)
	}
	return list
}
