package problem

// readLabelledCount reads a number without a unit that follows its label: "replication: 3", "maxsize=4194304".
func readLabelledCount(t *token) {
	const fewestBytes = 10000 // a size below this has likelier lost its unit
	cue, noun := labelOf(t, links|plain), t.after(modifiers)
	hasOwnNoun := noun.is(nouns) && !noun.after(links).is(number)
	switch {
	case cue.owner != nil:
	case cue.is(hadoop) && !t.hasCounter && t.before(plain|open|link) == cue && (!hasOwnNoun || !t.next.isPlural):
		t.take(Version, cue)
		if cue.prev.is(before) || t.after(plain).is(before) {
			t.Role = Unclear
		}
	case cue.is(hint), cue.detail == "call" && t.prev.is(comma):
		t.take(RequestedMaps, cue)
	case cue.is(perMap), cue.text == "n" && !hasOwnNoun:
		t.take(LinesPerMap, cue)
	case cue.is(planner) && t.prev == cue && !t.hasCounter && !hasOwnNoun:
		t.Role = NotNeeded // its version
	case hasOwnNoun && !cue.ofCount || t.next.is(times|aSize):
	case cue.is(other | unmodelled | cpu), cue.ofCount, cue.is(machine|line) && !t.hasCounter:
		t.take(roleOfCount(t, cue), cue)
	case cue.is(bound|block) || cue.ofSize && !t.next.is(separators):
		t.take(Unclear, cue)
		if role := roleOfSize(cue); t.value >= fewestBytes || role == MinSize && t.value <= 1 {
			t.kind, t.Role = aSize, role
		}
	}
}

// readCount gives a number without a unit the role of the noun after it, or of the size that it multiplies.
func readCount(t *token) {
	noun, label := t.after(modifiers|each|ordinal), t.before(links)
	switch next, last := t.after(modifiers|each), t.after(comma|and|number); {
	case t.next.is(comma|and) && last.is(line) && last.prev.is(number): // "10 and 4 lines"
		noun = last
	case next.is(aSize) && next.leadsCue(): // "two 64 MB blocks"
		noun = next.cue
	case !noun.is(nouns) && !t.next.is(each):
		noun = nounAfter(t)
	}
	switch {
	case t.isChinese() && !t.hasCounter && t.next.is(word): // part of a word, as in 一周
	case noun.is(nouns) && (!noun.is(file) || !t.next.is(other)):
		t.take(roleOfCount(t, noun), noun)
	case t.after(links|times|codec|format).Role == FileSize, t.prev.is(times) && t.prev.prev.Role == FileSize:
		t.Role = FileCount
	case label.is(file) && (t.hasCounter || label.isPlural), label.is(task|split|block) && label.owner == nil:
		t.take(roleOfCount(t, label), label)
	}
}

func roleOfCount(t, noun *token) Role {
	clause := t.clause()
	switch {
	case noun.is(bound), noun.is(file) && t.before(adjective).is(vague|limit):
		return Unclear
	case noun.is(file):
		return FileCount
	case noun.is(cpu):
		return Cores
	case noun.is(machine):
		return Executors
	case noun.is(perMap), noun.is(line) && clause.has(each) && clause.has(split|task):
		return LinesPerMap
	case noun.is(line):
		return Lines
	case !noun.is(task | split | block | hint), t.earlier(stop).first(sets | seen).is(seen):
		return NotNeeded
	case clause.has(each) && (t.isOne() || clause.has(machine)): // "one map for each split", "2 maps on each node"
		return NotNeeded
	case noun.is(hint), !noun.is(block) && t.earlier(comma).has(sets):
		return RequestedMaps
	case t.isArticle(), isGuess(t):
		return NotNeeded
	}
	return Unclear
}

// isGuess reports whether t is an answer that the asker offers: "Will there be one mapper or two?"
func isGuess(t *token) bool {
	isOffered := t.prev.is(or) || t.after(task|split|block).is(or)
	mayCountFiles := t.clause().has(file) && !t.before(or).is(task|split)
	return isOffered && isQuestion(t) && !t.clause().has(sets) && !mayCountFiles
}
