package problem

// The steps in this file make one token of words that name one thing: "size of each block", "最小切片大小".

func joinWords(t *token) {
	next, isDenied := t.next, t.is(codec) && t.before(link|adjective|sets|plain).is(not)
	switch {
	case t.detail == "over" && !next.is(aSize) && !t.prev.is(link|stop|adjective): // "a job over 3 files" is no bound
		t.kind = plain
	case t.detail == splittable && (isDenied || t.clause().withDetail("false") != nil):
		t.detail = whole
	case isDenied:
		t.detail = uncompressed
	case t.detail == "apart" && next.is(file) && next.name == "": // "output file"
		t.absorb(next)
	case t.is(file) && t.name == "" && next.is(file): // "input file", "file a.txt"
		t.name, t.meaning = next.name, next.meaning
		t.absorb(next)
		joinWords(t)
	case t.is(task) && next.is(task), t.is(split|task) && next.is(split), t.is(block) && next.is(block):
		t.kind = next.kind
		t.absorb(next)
	}
}

func joinSizeAndCount(t *token) {
	if !t.is(sizeOf | countOf) {
		return
	}
	noun, later := t.before(of|adjective), t.after(of|the|adjective|storage)
	leadsNoun := t.next.is(of) || t.detail == "leading" || t.is(countOf) && !noun.is(nouns)
	if !t.isChinese() && later.is(nouns) && leadsNoun {
		noun = later
	}
	if noun.is(nouns) {
		noun.ofSize, noun.ofCount = t.is(sizeOf), t.is(countOf)
		noun.absorb(t)
	}
}

// joinBound turns "minimum" and "split size", in either order, into minSize.
func joinBound(t *token) {
	if !t.is(limit | bound) {
		return
	}
	earlier, later := t.before(of|link), t.after(of|the|article|adjective|each|sizeOf)
	switch {
	case later.is(split|task) && later.ofCount && t.detail == string(MinSize):
		t.kind = hint
		t.absorb(later)
	case later.is(split) && !later.ofCount:
		t.kind = bound
		t.absorb(later)
	case earlier.is(split) && !earlier.ofCount:
		t.kind = bound
		t.absorb(earlier)
	case t.earlier(stop).first(nouns|planner).is(split|bound|planner) && !later.is(nouns):
		t.kind = bound
	}
}

// joinPair turns "minimum and maximum split size" into the split size,
// and "block size and split size are both" into the block size.
func joinPair(t *token) {
	if !t.next.is(and | equals) {
		return
	}
	switch second := t.next.after(the); {
	case t.is(limit|bound) && second.is(bound) && t.detail != second.detail:
		t.kind, t.ofSize = split, true
		t.absorb(second)
	case t.kind|second.kind == block|split && second.ofSize && (second.after(link).is(each) || t.before(the).is(each)):
		t.kind, t.ofSize = block, true
		t.absorb(second)
	}
}

// joinEmpty turns the "empty" of "an empty file" into a size, unless the size is given too.
func joinEmpty(t *token) {
	isZero := func(n *token) bool { return n.is(aSize) && n.value == 0 }
	switch {
	case t.detail != "empty" || t.around(stop).where(isZero) != nil:
	case t.next.isArticle(): // "an empty one"
		t.kind = aSize
		t.absorb(t.next)
	case t.after(adjective).is(file) || t.prev.is(link):
		t.kind = aSize
	default:
		t.kind = word
	}
}
