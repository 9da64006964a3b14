package problem

import "slices"

// findParts sets apart the options, a pasted answer and further questions, and marks what is asked for.
func (r *reader) findParts() {
	asked := r.askedNouns()
	start := slices.IndexFunc(r.tokens, func(t *token) bool {
		return t.is(howMany|howCut|what|query) || slices.Contains(asked, t)
	})
	if start >= 0 {
		isSize := func(noun *token) bool { return subjectOf(noun) == AsksSplitSize }
		r.findOptions(r.withoutAnswer(r.tokens[start:]), asked.where(isSize) != nil || r.has(howCut))
	}
	asked = r.askedNouns()
	for _, noun := range asked {
		noun.owner, noun.Role = noun, subjectOf(noun)
	}
	if asked == nil {
		asked = r.where(isOtherSubject)
	}
	if asked != nil && asked.withRole(subjects...) == nil {
		asked[0].owner, asked[0].kind = asked[0], unmodelled
	}
	r.findFollowUp(asked)
}

// askedNouns returns what is asked about, whether or not we can answer it.
func (r *reader) askedNouns() (asked tokens) {
	for _, t := range r.tokens {
		if noun := askedBy(t); noun != nil && noun.part != aside {
			asked = append(asked, noun)
		}
	}
	return asked
}

// askedBy returns the noun that t asks about, or nil.
func askedBy(t *token) *token {
	switch noun := t.after(adjective | total | of | storage | word | hadoop | planner | plain); {
	case t.is(howMany) && noun.is(block) && !noun.isPlural && noun.next.is(other): // "block replicas"
		return noun.next
	case t.is(howMany) && noun.is(nouns):
		return noun
	case t.is(howMany):
		return t.earlier(comma).first(nouns)
	case t.is(howCut):
		return append(t.later(comma), t.earlier(comma)...).first(split)
	case t.is(nouns) && lacksValue(t):
		return t
	}
	return nil
}

// lacksValue reports whether a noun is asked for by name: "Find the number of maps", "Split size: ?", "Total maps?"
func lacksValue(t *token) bool {
	end, earlier := t.after(links), t.earlier(comma)
	hasValueBelow := end.isIn("\n") && (!t.ofCount || end.next.is(number) && !end.next.next.isIn("."))
	isBlank := end.is(stop) && t.next.is(link|equals) && !hasValueBelow
	switch {
	case t.is(split|task) && t.after(link|equals).is(query) && t.before(total|adjective).is(stop|comma):
		return true
	case end.is(number) && end.part == body:
		return false
	case t.ofCount:
		return isBlank || t.is(split|task|block) && isQuestion(t)
	}
	return t.is(split) && t.ofSize && (isBlank || end.is(what|howCut|query) || earlier.has(what) && !earlier.has(nouns))
}

// isOtherSubject reports whether a noun is asked for by name although no plan answers that:
// "What is the block size?", "How large is the last block?", "块有多大？", "What is the replication factor?"
func isOtherSubject(t *token) bool {
	end := t.after(links)
	if !t.is(block|file|other) || t.part == aside || end.is(number) {
		return false
	}
	asking := t.before(link | plain | of | the | each | adjective | total | remainder | storage | hadoop)
	if t.next.is(link) && end.isChinese() { // there the question word comes last
		asking = end
	}
	if t.is(other) { // but "What is the result?" may well mean the splits
		return asking.is(what) && end.is(query) && t.detail != "apart"
	}
	isSizeOf := asking.is(sizeOf) && asking.before(link|the|total).is(what) // "What is the size of …"
	return isSizeOf || asking.detail == "large" || t.ofSize && asking.is(what)
}

// isQuestion reports whether t's sentence asks for something.
func isQuestion(t *token) bool {
	return t.after(^(stop | query)).is(query) || t.around(stop).has(what|howMany|howCut)
}

func subjectOf(noun *token) Subject {
	isHowLarge := !noun.ofCount && !noun.clause().has(howMany) && noun.clause().withDetail("large") != nil
	isPerMachine := func(t *token) bool { return t.is(each) && t.next.is(machine) }
	switch {
	case noun.around(comma|number).where(isPerMachine) != nil:
	case noun.is(split) && (noun.ofSize || isHowLarge):
		return AsksSplitSize
	case noun.is(split | task):
		return AsksSplits
	case noun.is(block) && !noun.ofSize:
		return AsksBlocks
	}
	return ""
}

// withoutAnswer sets aside all from "Answer:" on, and returns the tokens before it.
func (r *reader) withoutAnswer(list tokens) tokens {
	for at, t := range list {
		if t.is(answer) && t.before(open).is(stop|shut) && (t.next.isIn(":") || t.next.is(shut|number)) {
			r.AnswerAt = t.before(open).next.Start
			list[at:].setAside()
			return list[:at]
		}
	}
	return list
}

func (list tokens) setAside() {
	for _, t := range list {
		t.part = aside
		if t.is(number) {
			t.Role = NotNeeded
		}
	}
}

// findFollowUp marks what lies between the first question about the splits and the end of the last question.
func (r *reader) findFollowUp(asked tokens) {
	given := r.first(aSize)
	main := asked.where(func(t *token) bool { return given != nil && t.sentence >= given.sentence }).first(split | task)
	if main == nil {
		return
	}
	questions := r.where(func(t *token) bool { return t.part == body && (t.is(query) || t.isAsked()) })
	for _, t := range r.tokens {
		if t.part == body && t.sentence > main.sentence && t.sentence <= questions[len(questions)-1].sentence {
			t.part = followUp
		}
	}
}
