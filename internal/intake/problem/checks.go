package problem

import (
	"math"
	"slices"

	"splitlens/core"
	"splitlens/internal/model"
)

// checkFollowUp asks about the figures and codecs of a further question, which has another answer than the first.
func (r *reader) checkFollowUp() {
	for _, t := range r.where(func(t *token) bool { return t.part == followUp && !t.isCorrected }) {
		isRepeat := func(k *token) bool { return k.part == body && k.Role == t.Role && k.Value == t.Value }
		switch {
		case t.is(number) && (slices.ContainsFunc(r.tokens, isRepeat) || t.Role == FileCount && t.isOne()):
			t.Role = NotNeeded
		case t.is(number) && t.Role != NotNeeded:
			t.Role = Unclear
		case t.is(codec) && r.Corrections.value(Compression) == "":
			r.doubtEach(UnclearCompression, t)
		}
	}
}

// checkBlocks sets aside a number of blocks that only repeats what the sizes give. It also asks for the API
// if the text names neither, and requests enough maps to change the old API's count.
func (r *reader) checkBlocks(blockSize float64) {
	blocks := r.sum(func(length float64) float64 { return math.Ceil(length / blockSize) })
	for _, t := range r.withRole(Unclear) {
		if t.is(aCount) && t.cue.is(block) && t.value == blocks {
			t.Role = NotNeeded
		}
	}
	isOpen := slices.Contains(r.Defaults, Default{Topic: API, Value: model.UsualPlanner})
	if hints := r.withRole(RequestedMaps); isOpen && hints != nil && r.totalLength() < hints[0].value*blockSize {
		r.doubt(HintNeedsAPI, hints)
	}
}

// check raises a doubt for all that could change the answer and has found no place in the scenario.
func (r *reader) check() {
	const mostLines = int64(core.MaxContent / 2) // a line takes two bytes
	switch {
	case r.totalFiles() > core.MaxFiles:
		r.doubt(TooMany, r.withRole(FileCount), core.MaxFiles)
	case r.reads(core.KeyLinesPerMap) && r.totalLength() > float64(mostLines):
		r.doubt(TooManyLines, r.withRole(Lines), mostLines)
	}
	for _, t := range r.tokens {
		// "What split size gives 4 maps?" asks for a setting, which is not what a plan answers.
		isTarget := t.is(aCount) && t.cue.is(task|split) && !t.isOne() && !slices.Contains(r.Subjects(), AsksSplits)
		switch {
		case t.is(number) && t.Role == Unclear, isTarget && !t.isCorrected:
			t.Role = Unclear
			r.doubtEach(NoRole, t)
		case isUnusable(t):
			r.doubtEach(BadValue, t)
		}
	}
	r.doubtEach(OtherQuestion, r.said(unmodelled).where((*token).isAsked)...)
	r.doubtEach(NotModelled, r.said(unmodelled).where(r.mayMatter)...)
	r.checkOneInput()
	r.doubtEach(MissingValue, r.said(bound|hint|perMap|split|block).where(r.lacksNewValue)...)
}

// isUnusable reports whether a quantity with a role is too large, a count with a fraction, or a zero that cannot be.
func isUnusable(t *token) bool {
	switch {
	case t.Role == Version, !slices.Contains(sizeRoles, t.Role) && !slices.Contains(countRoles, t.Role):
		return false
	case t.value == 0:
		return t.Role != FileSize && t.Role != MinSize && t.Role != Lines
	}
	return t.Value == 0 || t.is(aCount) && float64(t.Value) != t.value
}

// mayMatter reports whether a word about something that we do not model can change this question's answer.
func (r *reader) mayMatter(t *token) bool {
	clause := t.clause()
	isLater := t.earlier(comma).has(before) || t.later(comma).withDetail("trailing") != nil
	isDenied := t.before(article|the|link|plain|sets|adjective).is(not) || t.after(word|link).detail == "off"
	if isLater || isDenied {
		return false
	}
	switch t.detail {
	case "moves": // "to lower the number of maps" only gives an aim
		return !t.after(the).is(task|split) || t.after(the).after(links).is(number)
	case "together": // "each node runs 4 maps at once" only gives a capacity
		return !clause.has(machine) || !clause.has(number) || clause.has(howMany|what)
	case "cutting": // one gzip file is one split, whatever its size
		return r.totalFiles() != 1 || r.groups[0].suffix != "gz"
	case "packing":
		return !model.PlannerNamed(r.Planner).Packs
	case "spark":
		return r.reads(core.FieldCores)
	}
	return true
}

// lacksNewValue reports whether a setting is said to be changed, but is given no value.
func (r *reader) lacksNewValue(t *token) bool {
	clause, value := t.clause(), t.after(links)
	isChanged := clause.has(sets|change|vague) && !clause.has(number|not) && clause.withDetail("default") == nil
	isSymbol := value.is(word|times) && len(value.text) == 1 // "a split size of S"
	isOther := value.is(vague) || t.before(of|the).is(vague|ordinal)
	endsWithChange := t.after(link).is(change) && !t.later(comma).has(number) // "once the block size is reduced"
	isUnset := (t.ofSize || !t.is(split|block)) && t.owner == nil
	return isUnset && (isChanged || endsWithChange || isSymbol || isOther) && r.withRole(roleOfSize(t)) == nil
}
