package problem

import "math"

// findRoles gives each quantity a role. Each step sees only the quantities of its kind that the earlier ones left.
func (r *reader) findRoles() {
	r.tokenise()
	r.findParts()
	for _, step := range []struct {
		kinds kind
		read  func(*token)
	}{
		{aCount, dropLabel}, {aCount, takeStatedUnit}, {number, r.readRestatement},
		{aCount, readLabelledCount}, {aCount, takeListUnit},
		{aSize, readSize}, {aSize, inheritFromNext}, {aSize, r.readLoneSize},
		{aCount, readCount}, {number, giveUp},
	} {
		for _, t := range r.tokens {
			if t.is(step.kinds) && t.Role == "" {
				step.read(t)
			}
		}
	}
}

// take gives a quantity the role that a word points to.
func (t *token) take(role Role, cue *token) {
	t.Role, t.cue = role, cue
	if cue.owner == nil {
		cue.owner = t
	}
}

// labelOf returns the word before a value: the "minSize" of "minSize is set to 5" or of "setMinSize(job, 5)".
func labelOf(t *token, skipped kind) *token {
	if t.prev.is(comma) && t.next.is(shut) {
		if call := t.prev.before(file | adjective | word | plain | link | open | shut); !call.is(other) {
			return call
		}
	}
	return t.before(skipped)
}

// nounAfter returns the noun of "128 MB blocks", "128 MB per block" or "300M的用户日志", or nil.
func nounAfter(t *token) *token {
	noun := t.after(modifiers)
	label := noun.after(the | article)
	isSetting := label.ofSize && label.is(nouns&^file) || label.is(bound)
	switch {
	case noun.detail == "as" && isSetting && !label.after(links).is(number): // "64 MB as the block size"
		noun = label
	case noun.is(aCount) && noun.hasCounter && t.before(separators).is(aSize): // "2M、7M和8M三个文件"
		noun = noun.after(modifiers)
	case noun.is(link) && noun.next.isArticle(): // "300M为一块"
		noun = noun.next
	}
	switch next := noun.next; {
	case noun.is(each) && next.is(block|split|task|machine|line), noun.isOne() && next.is(block|split):
		return next
	case noun.is(other) && next.is(block|split) && !next.after(links).is(number): // "disk blocks"
		return next
	case noun.is(word|other) && noun.after(modifiers|word).is(file):
		noun = noun.after(modifiers | word)
	}
	if !noun.is(nouns) || noun.ofCount || noun.isAsked() {
		return nil
	}
	return noun
}

// dropLabel takes out numbers that only name something: "3.", "(2)", "file1", "File 2", "第3题", "the 1.1 rule".
func dropLabel(t *token) {
	const slop = 1.1
	isItem := t.next.is(separators) && t.after(separators).is(aSize) // of a list such as "1.1, 2.2 GB"
	startsItem := t.prev.is(stop) || t.prev.is(open) && t.prev.prev.is(stop|comma|link) && t.value < 10
	isNumbering := t.next.is(shut) || t.next.isIn(".:") || t.next.isIn("、") && !t.next.next.next.is(and) ||
		t.startsLine() && t.value != math.Floor(t.value) && !isItem
	isSuffix := t.isSuffix && !t.prev.is(hadoop|times|hint|perMap|bound|number)
	followsOne := t.prev.is(file|machine|split|block|task) && !t.prev.isPlural && !t.prev.ofCount && !t.prev.ofSize
	isName := !t.hasCounter && (isSuffix || followsOne && !t.next.is(line|split|block) && t.value < 100)
	switch {
	case t.value == slop && !t.prev.is(hadoop) && (!isItem || t.prev.is(equals)):
		t.Role = NotNeeded
		if t.next.is(unmodelled | other) { // "1.1 times"
			t.next.kind = plain
		}
	case startsItem && isNumbering && t.after(shut|stop).sentence <= t.sentence+1, isName, t.prev.text == "第":
		t.kind = adjective
		if t.next.isIn("、") {
			t.next.kind = link
		}
		if t.prev.is(file) {
			t.kind = ordinal
		}
	}
}

// takeStatedUnit reads "sizes in megabytes are 1, 2, 3" and "1, 2, 3 (in MB)".
func takeStatedUnit(t *token) {
	stated := t.before(number | comma | and | link | equals | shut | stop | file | ordinal | word)
	if !stated.is(unit) {
		stated = t.after(number | comma | and | link | open | plain | adjective | each)
	}
	if stated.is(unit) && !t.hasCounter && !t.next.is(nouns) {
		t.kind, t.unit = aSize, stated.unit
	}
}

// takeListUnit reads "10, 20 and 130 MB".
func takeListUnit(t *token) {
	last := t.after(separators | aCount)
	// "1,5 GB" may be one and a half.
	isTight := t.next.is(comma) && t.next.joined() == last && t.next.End-t.next.Start <= t.End-t.Start
	isList := t.next.is(separators) && last.prev.is(separators) && (!isTight || t.prev.is(comma))
	if isList && last.is(aSize) && !t.isSpelled && !t.hasCounter {
		t.kind, t.unit = aSize, last.unit
	}
}

// readRestatement reads "ten (10)", "1 GB (1024 MB)" and "take 1 GB = 1000 MB".
func (r *reader) readRestatement(t *token) {
	said := t.before(open | equals | link | adjective)
	if t.prev.detail == "comment" {
		said = t.before(and | stop | shut)
	}
	if !said.is(number) || t.prev == said || t.prev.isIn("|") || said.is(aSize) && said.unit == t.unit {
		return
	}
	isDecimal := said.amount(false) != t.amount(false)
	if said.amount(isDecimal) != t.amount(isDecimal) {
		return
	}
	t.Role = NotNeeded
	isDefinition := said.is(aSize) && said.value == 1 && !t.prev.is(open) && !said.before(links).is(nouns)
	if isDefinition {
		said.Role = NotNeeded
	}
	r.IsDecimal = r.IsDecimal || isDecimal
	r.saysUnits = r.saysUnits || isDecimal || isDefinition
	if t.prev.is(open) && t.next.is(shut) { // so that the first meets the noun after the bracket
		said.next, t.next.next.prev = t.next.next, said
	}
}

// giveUp settles the quantities that no cue reached. Only a number that plainly counts something else is harmless.
func giveUp(t *token) {
	isYear := t.value > 2000 && t.value < 2048 && t.prev.is(word|plain)
	countsOther := t.next.is(word) && t.around(stop).withRole(FileSize) == nil || t.next.text == "分"
	isRemark := t.before(link|adjective|plain).is(seen|answer) || t.prev.isIn("-") && t.prev.prev.Role == NotNeeded
	switch {
	case t.is(aSize):
		t.Role = Unclear
	case t.isArticle(), t.isChinese() && !t.hasCounter && !t.prev.is(link|sets):
		t.kind = plain
	case isYear, countsOther, isRemark, isGuess(t):
		t.Role = NotNeeded
	default:
		t.Role = Unclear
	}
}
