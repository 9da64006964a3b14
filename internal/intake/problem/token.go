package problem

import (
	"cmp"
	"slices"
	"strings"
)

// A part is a region of the question.
type part int

const (
	body     part = iota
	aside         // an option, or the answer that was pasted with the question
	followUp      // a further question, such as "And with 64 MB blocks?"
)

// A token is a cue word, a quantity, a word that is not known, or punctuation.
type token struct {
	Mark
	meaning
	text       string // in lower case and of normal width; of a phrase, its first word
	prev, next *token // past either end there is a stop, whose neighbour on that side is itself
	sentence   int
	part       part

	// Of a noun.
	isCode bool   // it is part of a key or a call
	name   string // of a file
	owner  *token // the first quantity that it gave a role to, or itself if it is asked about

	// Of a quantity.
	isQuantity  bool   // even if it was since taken for a name
	isSuffix    bool   // it is joined to a Latin letter before it, as the 1 of "file1" is
	hasCounter  bool   // a measure word such as 个 follows
	cue         *token // the word that gave it its role, or else itself
	isLoose     bool   // unknown words stand between it and its cue
	isCorrected bool
}

// is reports whether t is of any of those kinds. A nil token is of none.
func (t *token) is(kinds kind) bool { return t != nil && t.kind&kinds != 0 }

func (t *token) isIn(characters string) bool {
	return t != nil && t.text != "" && strings.Contains(characters, t.text)
}

func (t *token) isLetters() bool  { return t != nil && t.text >= "a" && t.text < "{" }
func (t *token) isDigits() bool   { return t != nil && t.text >= "0" && t.text < ":" }
func (t *token) isChinese() bool  { return t.text > "~" }
func (t *token) isJoined() bool   { return t.prev.End == t.Start }
func (t *token) startsLine() bool { return t.prev.text == "\n" }
func (t *token) isOne() bool      { return t.is(aCount) && t.value == 1 }
func (t *token) isArticle() bool  { return t.isOne() && t.isSpelled } // the "one" of "one dataset"
func (t *token) isAsked() bool    { return t.owner == t }
func (t *token) followsCue() bool { return t.cue.Start < t.Start }
func (t *token) leadsCue() bool   { return t.cue.Start > t.Start }

// joined returns the next token if no space comes between, or else nil.
func (t *token) joined() *token {
	if t == nil || !t.next.isJoined() {
		return nil
	}
	return t.next
}

// drop takes t out of the chain of tokens.
func (t *token) drop() { t.prev.next, t.next.prev, t.kind = t.next, t.prev, 0 }

// absorb extends t over all tokens up to another, on either side.
func (t *token) absorb(far *token) {
	for t.End < far.End || t.Start > far.Start {
		n := t.next
		if far.Start < t.Start {
			n = t.prev
		}
		t.Span = Span{min(t.Start, n.Start), max(t.End, n.End)}
		t.planner, t.pointer = cmp.Or(t.planner, n.planner), cmp.Or(t.pointer, n.pointer)
		t.isCode, t.hasCounter = t.isCode || n.isCode, t.hasCounter || n.hasCounter
		n.drop()
	}
}

// reach is how many tokens a search for a cue may pass, which keeps the reading linear.
const reach = 80

// after returns the first later token that is of none of those kinds.
func (t *token) after(skipped kind) *token {
	t = t.next
	for n := 0; n < reach && t.is(skipped); n++ {
		t = t.next
	}
	return t
}

// before returns the first earlier token that is of none of those kinds.
func (t *token) before(skipped kind) *token {
	t = t.prev
	for n := 0; n < reach && t.is(skipped); n++ {
		t = t.prev
	}
	return t
}

// earlier returns the tokens of t's sentence before it, the nearest first, as far as one of those kinds.
func (t *token) earlier(ends kind) (found tokens) {
	for p := t.prev; len(found) < reach && !p.is(ends|stop); p = p.prev {
		found = append(found, p)
	}
	return found
}

// later is like earlier, in the other direction.
func (t *token) later(ends kind) (found tokens) {
	for n := t.next; len(found) < reach && !n.is(ends|stop); n = n.next {
		found = append(found, n)
	}
	return found
}

// around returns the earlier tokens, and then the later ones.
func (t *token) around(ends kind) tokens { return append(t.earlier(ends), t.later(ends)...) }

func (t *token) clause() tokens { return t.around(comma) }

// tokens is a list. The methods that choose from it return nil if they find nothing.
type tokens []*token

func (list tokens) where(test func(*token) bool) (found tokens) {
	for _, t := range list {
		if test(t) {
			found = append(found, t)
		}
	}
	return found
}

func (list tokens) first(kinds kind) *token {
	for _, t := range list {
		if t.is(kinds) {
			return t
		}
	}
	return nil
}

func (list tokens) has(kinds kind) bool { return list.first(kinds) != nil }

func (list tokens) withRole(roles ...Role) tokens {
	return list.where(func(t *token) bool { return slices.Contains(roles, t.Role) })
}

func (list tokens) withDetail(details ...string) tokens {
	return list.where(func(t *token) bool { return slices.Contains(details, t.detail) })
}

// between returns the tokens that stand after one and before another.
func (list tokens) between(from, to *token) tokens {
	return list.where(func(t *token) bool { return t.Start > from.Start && t.Start < to.Start })
}
