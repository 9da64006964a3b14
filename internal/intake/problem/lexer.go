package problem

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// tokenise cuts the text into atoms, and then joins them into ever larger tokens. Each step goes over the whole text.
func (r *reader) tokenise() {
	start := atomsOf(r.Text)
	steps := []func(*token){
		r.joinFileName, joinDigits, r.dropNoise, joinCue, r.dropWrap, joinNumberWords, joinUnit, joinProduct,
		joinWords, joinSizeAndCount, joinBound, joinPair, joinEmpty,
	}
	for _, step := range steps {
		for t := start.next; t != t.next; t = t.next {
			step(t)
		}
	}
	for t := start.next; t != t.next; t = t.next {
		t.cue, t.isQuantity, t.sentence = t, t.is(number), t.prev.sentence
		if t.prev.is(stop) {
			t.sentence++
		}
		r.tokens = append(r.tokens, t)
	}
}

// fold gives the spelling that the tables of cue words use.
func fold(r rune) rune {
	switch r {
	case '’':
		return '\''
	case '\r':
		return '\n'
	}
	return unicode.ToLower(cmp.Or(width.LookupRune(r).Folded(), r))
}

// classOf is the same for characters that make one atom where they stand together. It is 0 for those that never do.
func classOf(r rune) rune {
	r = fold(r)
	switch {
	case r >= 'a' && r <= 'z':
		return 'a'
	case r >= '0' && r <= '9':
		return '0'
	case r == '_' || r == '*':
		return r
	}
	return 0
}

// atomsOf returns the start of a chain of runs of Latin letters, runs of digits and single characters, without spaces.
func atomsOf(text string) *token {
	start, end := &token{text: "\n"}, new(token)
	start.kind, start.prev, start.next = stop, start, end
	end.kind, end.prev, end.next, end.Span = stop, start, end, Span{len(text), len(text)}
	for rest := text; rest != ""; {
		r, length := utf8.DecodeRuneInString(rest)
		if class := classOf(r); class != 0 {
			length = len(rest) - len(strings.TrimLeftFunc(rest, func(r rune) bool { return classOf(r) == class }))
		}
		isSpace := fold(r) != '\n' && unicode.In(r, unicode.White_Space, unicode.Cf) || strings.HasPrefix(rest, "\r\n")
		if at := len(text) - len(rest); !isSpace {
			t := &token{text: strings.Map(fold, rest[:length]), prev: end.prev, next: end}
			t.Span, t.prev.next, end.prev = Span{at, at + length}, t, t
		}
		rest = rest[length:]
	}
	return start
}

// joinFileName reads a path, or a name such as "a.txt" or "_SUCCESS".
func (r *reader) joinFileName(t *token) {
	isPart := func(a *token) bool {
		isScheme := a.isIn(":") && (a.joined().isIn(`/\`) || a.joined().joined().isIn("/"))
		return a.isLetters() || a.isDigits() || a.isIn(`._-/*\`) || isScheme
	}
	if !isPart(t) || t.isIn("*-:") || t.isJoined() && isPart(t.prev) && !t.prev.isIn("*") {
		return
	}
	last := t
	for a := t; isPart(a); a = a.joined() {
		if !a.isIn(".*") {
			last = a
		}
	}
	name := width.Fold.String(r.Text[t.Start:last.End])
	folded := strings.ToLower(name)
	hasSuffix := extensionOf(name, codec|format) != "" || strings.HasSuffix(name, ".log")
	isPath := t.isIn("/") && t.joined().isLetters() || strings.Contains(name, ":")
	isHidden := t.isIn("_") && t.joined().isLetters() && !last.isIn("_")
	switch {
	case strings.HasPrefix(folded, "spark.") || last.joined().isIn("(") && strings.Contains(folded, "read."):
		return
	case strings.Contains(name, "*") && (hasSuffix || isPath):
		t.kind = unmodelled
	case hasSuffix || isHidden:
		t.kind, t.name = file, name[strings.LastIndexAny(name, `/\`)+1:]
	case isPath:
		t.kind = adjective
		t.detail, _, _ = strings.Cut(folded, ":")
	default:
		return
	}
	t.text = folded
	t.absorb(last)
}

// dropNoise takes out the marks that would come between the words of a phrase.
func (r *reader) dropNoise(t *token) {
	isInWord := t.isJoined() && !t.prev.isChinese() && t.joined().isLetters()
	isInKey := t.isIn("._") && isInWord && t.prev.isLetters() && len(t.prev.text) > 1
	isExtension := t.isIn(".") && !t.isJoined() && t.joined().isLetters() // ".gz files"
	isBullet := t.isIn("-*+•·>") && t.startsLine() && !t.joined().isDigits()
	isEmphasis := t.isIn("*") && (t.prev.isIn(":") || !t.next.isDigits())
	if isInKey && t.isIn(".") {
		t.prev.isCode, t.next.isCode = true, true
	}
	if isInKey || isExtension || isBullet || isEmphasis || t.isIn("-~") && isInWord {
		t.drop()
	}
}

// joinCue gives an atom its kind: that of the longest cue that starts with it, if any does.
func joinCue(t *token) {
	const mostAtoms = 12
	switch {
	case t.kind != 0:
		return
	case t.prev.is(aCount) && t.isIn("个個份台条张"):
		t.hasCounter = true
		t.prev.absorb(t)
		return
	}
	key, last, m := "", t, meaningOfAtom(t)
	for n, a := 0, t; n < mostAtoms && a != a.next; n, a = n+1, a.next {
		key += a.text
		cue := cueOf(key)
		// "5 M in" does not spell "min", nor does "is split" take the first word of "split size".
		splitsLabel := n > 0 && strings.HasPrefix(a.next.text, "size")
		if cue != nil && (m.unit.bytes > 0 && !a.isJoined() || splitsLabel && cue.kind&plain != 0) {
			continue
		}
		if cue == nil && (n == 0 || n < 3 && len(a.text) > 1) { // the B of "1 M B" is no part of the unit
			cue = unitOf(key)
		}
		if cue != nil {
			m, last = cue, a
		}
	}
	t.meaning = *m
	t.absorb(last)
	t.isCode = t.isCode || t.joined().isIn("(") && t.next.joined() != nil
	isCall := t.is(howMany) && t.isIn("([") && t.isJoined() && t.prev.isLetters() // and no blank to fill in
	switch {
	case t.kind == 0, isCall:
		t.drop()
	case t.is(word) && t.isChinese() && t.isJoined() && t.prev.is(word) && t.prev.isChinese():
		t.prev.absorb(t) // Chinese characters that are no cue count as one word
	}
}

// dropWrap takes out a line break that only wraps a sentence.
func (r *reader) dropWrap(t *token) {
	const shortestWrapped = 50
	if !t.isIn("\n") || t.Start-1-strings.LastIndexAny(r.Text[:t.Start], "\r\n") <= shortestWrapped {
		return
	}
	next, _ := utf8.DecodeRuneInString(strings.TrimLeft(r.Text[t.End:], " \t\u00a0\u3000"))
	last, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(r.Text[:t.Start]))
	isLabel := t.next.name != "" || t.next.next.isIn(":") || t.next.next.isIn(".)、") && !t.next.is(nouns)
	goesOn := unicode.In(last, unicode.Letter, unicode.Digit) && unicode.IsLetter(next) && !unicode.IsUpper(next)
	// The lines "blocks are 64 MB" and "minsize is 32 MB" each give a size of their own, unlike "a 1 GB" and "file".
	value := t.later(comma | and | plain).first(aCount)
	hasOwnSize := value != nil && value.next.unit.bytes > 0 && !value.prev.is(of|article|the)
	endsInSize := t.prev.unit.bytes > 0 && !t.prev.before(aCount).is(article)
	if goesOn && !isLabel && (!endsInSize || !hasOwnSize) {
		t.drop()
	}
}

// meaningOfAtom is that of an atom that starts no cue. A symbol has no kind.
func meaningOfAtom(t *token) *meaning {
	m := new(meaning)
	switch first, _ := utf8.DecodeRuneInString(t.text); {
	case first == '\n':
		m.kind = stop
	case first == '_' && t.End-t.Start > len("__"): // a blank to fill in
		m.kind = howMany
	case strings.HasSuffix(t.text, "inputformat"):
		m.kind = unmodelled
	case unicode.In(first, unicode.Letter, unicode.Number):
		m.kind = word
	}
	return m
}
