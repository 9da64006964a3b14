package problem

// checkCounts raises a doubt where the text speaks of more files, or other files, than the groups hold.
func (r *reader) checkCounts(headings tokens) {
	first := r.groups[0]
	for _, t := range headings {
		addsOne := t.before(link).is(and | ordinal)
		if float64(t.Value) != r.totalFiles() && (!t.isArticle() || addsOne) {
			r.doubt(UnevenFiles, tokens{t, first.size})
		}
	}
	for _, g := range r.groups {
		switch {
		case g.size.isCorrected || g.count != nil || headings != nil:
		case len(r.groups) == 1 && r.isOfMany(g.size):
			r.doubtEach(MissingCount, g.size)
		case len(r.groups) > 1 && (isTotal(g.size) || g.size.isLoose && first.size.cue != r.groups[1].size.cue):
			g.size.Role = Unclear
		}
	}
	r.doubtEach(MissingCount, r.said(several|ordinal|howMany).where(r.isUncounted)...)
}

// isOfMany reports whether the text's only size may be that of each of several files, or of them all.
func (r *reader) isOfMany(size *token) bool {
	// Beside "a 1 GB file", a bare plural speaks of files in general.
	isPlural := func(t *token) bool {
		return t.isPlural && !t.ofSize && !t.isCode && (t == size.cue || t.prev.is(the) || !isSingled(size))
	}
	saysEach := size.next.is(each) || size.cue.prev.is(each) || size.before(link|adjective|sizeOf|of).is(each)
	return saysEach || r.said(file).where(isPlural) != nil || size.cue.is(mass) && size.clause().has(folder)
}

// isUncounted reports whether a word speaks of files whose number or size is not given: "several", "and another".
func (r *reader) isUncounted(t *token) bool {
	noun := t.after(modifiers)
	isAdded := noun.is(file) || t.before(article|the).is(and) && !noun.is(nouns)
	isUnsized := !t.is(howMany) && isAdded && t.later(stop).withRole(FileSize) == nil
	isSeveral := t.is(several) || t.detail == "few" && noun.Role == FileSize
	isPart := t.is(several) && t.next.is(of|link) // "some of them are 200 MB"
	hasNoCount := isSeveral && r.groups[0].count == nil && (t.later(comma).has(file) || t.prev.is(file))
	return !t.isQuantity && (isUnsized || len(r.groups) == 1 && (isPart || hasNoCount))
}

// checkOneInput raises a doubt where several sizes may not add up to the input of one job.
func (r *reader) checkOneInput() {
	sizes := r.withRole(FileSize)
	if len(r.groups) < 2 || len(sizes) < 2 || sizes.where(func(t *token) bool { return t.isCorrected }) != nil {
		return
	}
	r.doubtEach(NotModelled, r.said(cases)...)
	head, tail := sizes[0], sizes[len(sizes)-1]
	isAskedTwice := len(r.withRole(AsksSplits, AsksSplitSize)) > 1
	separates := func(t *token) bool {
		isRecut := t.is(cut) && t.after(link|plain).Role == FileCount // "1 GB is cut into 8 files of 128 MB"
		return t.is(or) || isRecut || isAskedTwice && t.is(split|task) && t.isAsked()
	}
	// "A 1 GB table has 8 files of 128 MB."
	isWhole := head.cue.is(mass) && r.groups[0].files == 1 && r.groups[1].files > 1
	named := r.where(func(t *token) bool { return t.name != "" && t.sentence > tail.sentence && isQuestion(t) })
	switch {
	case isWhole, r.between(head, tail).where(separates) != nil:
		r.doubt(TwoValues, tokens{head, tail}, FileSize.Label())
	case len(named) == 1 && named[0].Role != NotNeeded: // "How many splits does b.txt get?"
		r.doubt(NotModelled, named)
	}
}
