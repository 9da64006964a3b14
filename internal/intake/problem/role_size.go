package problem

func roleOfSize(cue *token) Role {
	switch {
	case cue.is(file):
		return FileSize
	case cue.is(block):
		return BlockSize
	case cue.is(split) && cue.planner == "": // a partition's size is no setting
		return SplitSize
	case cue.is(bound) && cue.planner != "":
		return PartitionSize
	case cue.is(bound):
		return Role(cue.detail)
	case cue.is(other|machine|line|cpu) && cue.detail != "counted":
		return NotNeeded
	}
	return Unclear
}

// readSize gives a size the role of the noun after it, of the noun before it, or of the item before it in a list.
func readSize(t *token) {
	label, noun, per := labelOf(t, links), nounAfter(t), perNoun(t)
	isFree := label.is(nouns) && label.owner == nil && !label.ofCount
	isFirm := label.ofSize || label.is(bound) || label.name != ""
	switch {
	case per != nil && (noun.is(file) && (!isFree || label == per) || noun == nil && label.is(reads)):
		t.take(roleOfShare(per), per)
		return
	case isFree && (noun == nil || isFirm && !noun.is(other) || noun.after(links).is(aSize) && !t.next.is(of)):
		t.take(roleOfSize(label), label)
	case noun != nil:
		t.take(roleOfSize(noun), noun)
	case t.before(adjective|each|of).detail == "by", t.prev.is(each) && t.next.is(cut): // "按128M切分"
		t.take(Unclear, t.prev)
		if t.clause().has(cut | split) {
			t.Role = SplitSize
		}
	case t.before(of | adjective).is(remainder):
		t.Role = NotNeeded
	default:
		readFromEarlier(t)
	}
	if t.Role != "" && t.Role != NotNeeded && isQualified(t) {
		t.Role = Unclear
	}
}

// readFromEarlier looks further back, over words that say nothing, to a noun or to an earlier item of a list.
func readFromEarlier(t *token) {
	isLoose, hasLeftClause := false, false
	for p, n := t.prev, 0; n < reach && p != p.prev; p, n = p.prev, n+1 {
		isFree := p.owner == nil || p.is(file) && !p.owner.is(aSize)
		switch {
		case p.is(word) && len(p.text) > 1 && !hasLeftClause, p.is(unmodelled):
			isLoose = isLoose || !isNameOf(p, t)
		case p.is(line) && t.prev.is(total): // "3 lines, in all 7 bytes"
		case p.detail == "counted":
			isLoose = isLoose || !hasLeftClause
		case p.is(stop | separators):
			if isLoose {
				return
			}
			hasLeftClause = true
		case p.is(reads) && t.before(links) == p:
			t.take(FileSize, p)
			t.isLoose = true
			return
		case p.is(aSize) && p.cue != p && p.Role != NotNeeded && (hasLeftClause || p.next == t) && isListed(p, t):
			t.Role, t.cue, t.isLoose = p.Role, p.cue, p.isLoose
			return
		case p.is(aSize) && (!p.leadsCue() || hasLeftClause):
			return
		case p.is(nouns) && isFree:
			if p.is(file) || p.ofSize || !hasLeftClause && (!isLoose || p.is(bound)) {
				t.take(roleOfSize(p), p)
				t.isLoose = isLoose
			}
			return
		}
	}
}

// isNameOf reports whether an unknown word names a size, as in "orders (1 GB)".
func isNameOf(name, t *token) bool { return name.next == t.prev && t.prev.is(open) }

// isListed reports whether t continues a list after the size p. Only files come in lists.
func isListed(p, t *token) bool {
	for n := p.next; n != t && n != n.next; n = n.next {
		isStranger := n.is(word) && len(n.text) > len("一") && (!isNameOf(n, t) || !p.prev.is(open))
		if isStranger || n.is(reads|sets|change) || n.detail == "default" {
			return false
		}
	}
	label := t.before(links)
	isNewItem := label.is(article|ordinal|file|number|separators|stop) || t.prev.is(open) ||
		label.is(word) && !label.prev.is(plain|the)
	return isNewItem && (p.Role == FileSize || t.before(separators) == p && !t.prev.is(comma))
}

// perNoun returns the block, split, task or node that a size is the share of: "each map reads 64 MB of data".
func perNoun(t *token) *token {
	later := t.later(comma | and | number)
	for _, n := range append(t.earlier(comma|and|number), later[:min(len(later), 3)]...) {
		noun := n.after(modifiers)
		hasOwnSize := noun.Start > t.Start && noun.after(links).is(aSize)
		if n.is(each) && noun.is(block|split|task|machine) && noun.owner == nil && !hasOwnSize {
			return noun
		}
	}
	return nil
}

func roleOfShare(noun *token) Role {
	switch {
	case noun.is(machine) || noun.later(comma|number).has(vague|limit|other):
		return Unclear
	case noun.is(task):
		return SplitSize
	}
	return roleOfSize(noun)
}

// isQualified reports whether words near a size make it other than the plain value of its role.
func isQualified(t *token) bool {
	isInexact := t.before(links|article).is(vague|limit|not) || t.after(of).is(vague) || t.next.text == "多" ||
		t.followsCue() && t.cue.before(adjective|the|of|each).is(vague|limit)
	isNegative := t.prev.isIn("-") && t.isJoined() && !t.prev.isJoined()
	isRange := t.prev.detail == "range" && t.prev.prev.is(number) && t.prev.prev.Role == ""
	// A file keeps the block size that it was written with.
	isChanged := t.Role == BlockSize && t.earlier(comma|number).has(change)
	partner := t.cue.before(the | and) // "the file size and the block size are 1 GB and 64 MB"
	isShared := t.cue.before(the).is(and) && partner.is(block|split|file) && partner.ofSize && partner.owner == nil
	isOfNoFile := t.Role == FileSize && (perNoun(t) != nil || t.prev.is(or))
	return isInexact || isNegative || isRange || isChanged || isShared || isOfNoFile
}

// inheritFromNext reads the first size of "a 200 MB and a 300 MB file".
func inheritFromNext(t *token) {
	next := t
	for n := 0; n < reach && next.is(aSize) && next.Role == "" && next.after(of).is(separators); n++ {
		next = next.after(of | separators | article | aCount)
	}
	isOfAnother := t.earlier(comma).has(block|split|bound) && next.Role == FileSize ||
		t.prev.is(link) && t.before(links).is(word)
	if next.is(aSize) && next.leadsCue() && !isOfAnother {
		t.Role, t.cue = next.Role, next.cue
	}
}

// readLoneSize takes sizes that have no noun for the files if nothing else is: "How many maps for 1 TB?"
func (r *reader) readLoneSize(t *token) {
	earlier := t.before(links | separators | article | times)
	isListed := earlier.Role == FileSize && earlier.cue == earlier
	isCounted := earlier.is(aCount) && (earlier.hasCounter || t.prev.is(times))
	hasUnknownNoun := t.after(modifiers).is(word) && (t.prev.is(article) || t.next.is(of))
	standsAlone := hasUnknownNoun || earlier.is(plain|stop|planner)
	isOnly := standsAlone && !t.clause().has(folder) && r.withRole(FileSize) == nil
	if isListed || isCounted || isOnly || t.next.is(codec|format) {
		t.Role = FileSize
	}
}
