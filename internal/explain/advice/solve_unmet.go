package advice

import (
	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

// whyNot explains a count that the search missed. Where that is no proof, the words say so.
func (v *solver) whyNot() []lang.Msg {
	s, d := v.survey, &v.Planner
	want := d.Tasks(v.goal.Tasks)
	oneForEachByte := plus(s.splittable.bytes, core.Bytes(v.reference.Len()-s.splittable.count))
	isPastBytes := !d.CountsLines() && core.Bytes(v.goal.Tasks) > oneForEachByte
	tooFewBytes := saying("advice.why.bytes", int64(s.files.bytes))
	switch {
	case s.files.bytes == 0 && v.above == nil:
		return saying("advice.why.nothingToCut")
	case isPastBytes && s.unsplittable.count > 0:
		return v.whyWhole()
	case isPastBytes:
		return tooFewBytes
	case !d.Packs && v.below == nil && v.above != nil && v.above.measure.Int64() <= int64(v.reference.Len()):
		return append(saying("advice.why.onePerFile", d.InSentence, d.Tasks(v.above.measure)), d.HowToPack)
	case v.ranOut, !d.Packs && (v.unsure || v.below == nil):
		return saying("advice.why.notFound", want)
	case d.Packs && v.above == nil && v.unsure:
		return saying("advice.why.refused")
	case d.Packs:
		return saying("advice.why.packing", want, d.InSentence)
	case v.above != nil:
		return append(saying("advice.why.jump", v.below.measure, v.above.measure), v.whyItJumps())
	case d.CountsLines():
		return saying("advice.why.lines", v.below.measure)
	case !d.SizeKnob.IsSize && v.total() > limitOf(d.SizeKnob):
		return saying("advice.why.hintIsInt", d.SizeKnob.Label())
	}
	return tooFewBytes
}

func (v *solver) whyWhole() []lang.Msg {
	whole := &v.survey.unsplittable
	if why := v.Planner.WhyWhole(whole.largest.File); why.Kind != model.WholeByCodec {
		return saying("why.side", v.Planner.InSentence, explain.Clause(why))
	}
	return saying("advice.why.unsplittable", whole.count)
}

// whyItJumps says why no count lies between the nearest two.
func (v *solver) whyItJumps() lang.Msg {
	if moved, _ := filesCutDifferently(v.below.plan, v.above.plan); moved > 1 {
		return lang.M("advice.why.together", moved)
	}
	if v.Planner.CountsLines() {
		return lang.M("advice.why.wholeLines")
	}
	return lang.M("advice.why.wholeBytes")
}
