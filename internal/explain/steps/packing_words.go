package steps

import (
	"cmp"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

// The rules that a step can follow. Those before RuleFill cut, and the others pack.
const (
	RuleKeep = iota
	RuleHalve
	RuleCutOff
	RuleFill
	RuleClose
	RuleRest
)

// Rules returns the planner's rules by their numbers. One that it lacks is the zero Msg.
func (p *Packing) Rules() []lang.Msg {
	if p.longestFirst() {
		return []lang.Msg{
			lang.M("packing.rule.keep"), {}, lang.M("packing.rule.cutOff"),
			lang.M("packing.rule.fill"), lang.M("packing.rule.close"), lang.M("packing.rule.rest"),
		}
	}
	return []lang.Msg{
		lang.M("combining.rule.keep"), lang.M("combining.rule.halve"), lang.M("combining.rule.cutOff"),
		lang.M("combining.rule.fill"), lang.M("combining.rule.close"), lang.M("combining.rule.rest"),
	}
}

// longestFirst is true of a planner that packs as Spark does, and false of one that packs as Combine does.
func (p *Packing) longestFirst() bool { return p.Plan.Planner.Packing == core.PackLongestFirst }

// limits returns the size that files are cut at, and the size that tasks are filled to, or 0 for no limit.
// They differ only if the planner packed a second time.
func (p *Packing) limits() (cutAt, fillTo core.Bytes) {
	terms := p.Plan.Terms
	cutAt = core.Bytes(cmp.Or(terms[core.MaxSplitBytes], terms[core.MaxSize]))
	if desired, again := terms[core.DesiredSplitBytes]; again {
		return cutAt, core.Bytes(desired)
	}
	return cutAt, cutAt
}

// Say returns what the planner does at a step, and by which rule, or NoRow. The sizes are written as in the picture.
func (p *Packing) Say(step int, sizes explain.SumTexts) (lang.Msg, int) {
	cutAt, fillTo := p.limits()
	start, done := "combining.start", "combining.done"
	if p.longestFirst() {
		start, done = "packing.start", "packing.done"
	} else if cutAt == 0 {
		start = "combining.start.unlimited"
	}
	switch at, files := p.At(step), p.Plan.Len(); {
	case step >= p.Len()-1:
		return lang.M(done, files, len(p.moves), p.Tasks()), NoRow
	case at.Moves > 0:
		return p.sayMove(at, fillTo, sizes)
	case at.Files > 0:
		return p.sayCut(p.Plan.Cut(at.Files-1), cutAt, sizes)
	case fillTo != cutAt:
		return lang.M("packing.startAgain", files, sizes.Of(cutAt), sizes.Of(fillTo)), NoRow
	default:
		return lang.M(start, files, sizes.Of(cutAt)), NoRow
	}
}

func (p *Packing) sayCut(cut core.Cut, limit core.Bytes, sizes explain.SumTexts) (lang.Msg, int) {
	name, length, blocks := explain.FileName(cut.File.Path), cut.File.Size(), explain.BlocksOf(cut)
	size, pieces := sizes.Of(length), listPieces(cut, sizes)
	byBlock := blocks > 1 && model.LocatesBlocks(p.storage, cut.File)
	switch {
	case cut.Pieces() == 0:
		return lang.M("combining.cut.dropped", name), NoRow
	case length == 0:
		return lang.M("combining.cut.empty", name), RuleKeep
	case cut.Kind == core.Unsplittable:
		return lang.M("combining.cut.whole", name, size), NoRow
	case p.longestFirst() && cut.Pieces() > 1:
		return lang.M("packing.cut", name, size, sizes.Of(limit), pieces), RuleCutOff
	case p.longestFirst():
	case byBlock && cut.File.DataUnits > 1:
		group := cut.File.LocationSize(cut.BlockSize)
		return lang.M("combining.cut.groups", name, size, group, pieces), ruleFor(min(group, length), limit)
	case byBlock:
		return lang.M("combining.cut.blocks", name, size, blocks, pieces), ruleFor(cut.BlockSize, limit)
	case limit == 0:
		return lang.M("combining.cut.unlimited", name, size), RuleKeep
	}
	rule := ruleFor(length, limit)
	keys := [...]string{"combining.cut.keep", "combining.cut.halve", "combining.cut.cutOff"}
	return lang.M(keys[rule], name, size, sizes.Of(limit), pieces), rule
}

func ruleFor(length, limit core.Bytes) int {
	switch {
	case limit == 0 || length <= limit:
		return RuleKeep
	case length-limit < limit:
		return RuleHalve
	}
	return RuleCutOff
}

// listPieces writes "4 MiB × 2 + 2.5 MiB + 2.5 MiB", or only the count where that would be long.
func listPieces(cut core.Cut, sizes explain.SumTexts) any {
	const mostListed = 5
	sum := explain.SumOfCut(cut)
	if sum == nil || len(sum) > mostListed {
		return lang.M("combining.pieces", cut.Pieces())
	}
	return sizes.Write(sum)
}

// sayMove words the latest move.
func (p *Packing) sayMove(at Progress, limit core.Bytes, sizes explain.SumTexts) (lang.Msg, int) {
	piece := p.Moved(at.Moves - 1)
	size, name, number := sizes.Of(piece.Length), explain.FileName(piece.File.Path), piece.Task+1
	held := p.Task(piece.Task)
	held.Parts = held.Parts[:at.Moves-p.FirstMove(piece.Task)]
	isLast, closes := at.Moves == len(p.moves), at.Moves == p.FirstMove(number)
	// Spark's test for a full task is its load, with an open cost for each piece that is in, plus the next piece.
	load := held.Length() + core.Bytes(p.Plan.Terms[core.OpenCost])*core.Bytes(len(held.Parts))
	key, rule := "open", RuleFill
	switch {
	case p.longestFirst() && isLast:
		return lang.M("packing.last", size, name, number), RuleRest
	case p.longestFirst() && closes:
		return lang.M("packing.full", size, name, number, load, p.Moved(at.Moves).Length, limit), RuleClose
	case p.longestFirst():
		return lang.M("packing.fits", size, name, number, load, p.Moved(at.Moves).Length, limit), RuleFill
	case limit == 0 && !closes:
		key = "unlimited"
	case limit > 0 && load >= limit:
		key, rule = "full", RuleClose
	case isLast:
		key, rule = "last", RuleRest
	case closes && held.Pass == core.NodePass:
		key, rule = "node", RuleRest
	case closes:
		key, rule = "rack", RuleRest
	}
	return lang.M("combining.move."+key, size, name, number, sizes.Of(load), sizes.Of(limit)), rule
}
