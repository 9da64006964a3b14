package explain

import (
	"errors"

	"splitlens/core"
	"splitlens/internal/text/lang"
)

// A Verdict is the answer in words: the counts, then a few sentences on why.
type Verdict struct {
	Headline lang.Msg
	Why      []lang.Msg
}

// Verdict says why the sides differ or agree.
// For a job of an engine that SplitLens does not model, it says who decides instead.
func (c *Comparison) Verdict() Verdict {
	if engine, decides := EngineOf(c.Job.Scenario()); decides {
		return engine.verdictBeside(c)
	}
	if !c.Sides[0].Works() && !c.Sides[1].Works() {
		return c.verdictWithoutPlans()
	}
	v := Verdict{Headline: c.headline()}
	for _, side := range c.Sides {
		if !side.Works() {
			v.Why = append(v.Why, side.whyItStops())
		}
	}
	for _, reason := range c.Reasons() {
		v.Why = append(v.Why, c.words(reason))
	}
	return v
}

// verdictWithoutPlans is for a job that neither side can plan. What the two have in common is said once.
func (c *Comparison) verdictWithoutPlans() Verdict {
	left, right := &c.Sides[0], &c.Sides[1]
	headline, why := lang.M("verdict.neither", left.outcome(), right.outcome()), lang.M("why.bothStop")
	switch {
	case len(c.Job.Scenario().Files) == 0 && (left.lacksInput() || right.lacksInput()):
		headline, why = lang.M("verdict.noFiles"), lang.M("why.noFiles")
	case left.lacksInput() && right.lacksInput():
		headline = lang.M("verdict.noInput", Legible(left.Plan.Exception.Subject, 60))
	case c.hasOnePlanner():
		headline, why = lang.M("verdict.alone", left.outcome()), left.whyItStops()
	case left.Plan != nil && right.Plan != nil && left.Plan.Exception.Name == right.Plan.Exception.Name:
		headline = lang.M("verdict.bothThrow", left.Plan.Exception.Name)
	}
	return Verdict{headline, []lang.Msg{why}}
}

// lacksInput reports whether a side that does not work throws because an input path names no file.
func (s *Side) lacksInput() bool {
	return s.Plan != nil && (s.Plan.Exception.Cause == core.MissingInput || s.Plan.Exception.Cause == core.NoGlobMatch)
}

func (c *Comparison) headline() lang.Msg {
	left, right := &c.Sides[0], &c.Sides[1]
	input := lang.M("verdict.input", c.Files, c.blocks)
	switch {
	case c.hasOnePlanner():
		return lang.M("verdict.one", input, left.outcome())
	case !left.Works() || !right.Works() || left.Planner.Unit != right.Planner.Unit:
		return lang.M("verdict.each", input, left.outcome(), right.outcome())
	case left.Count() != right.Count():
		return lang.M("verdict.differ", input, left.outcome(), right.Planner.InSentence, right.Count())
	case c.Differing > 0:
		return lang.M("verdict.sameCount", input, left.Tasks())
	case c.packedApart:
		return lang.M("verdict.sameCuts", input, left.Tasks())
	}
	return lang.M("verdict.same", input, left.Tasks())
}

func (s *Side) outcome() lang.Msg {
	switch {
	case s.Plan == nil:
		return lang.M("verdict.refuses", s.Planner.InSentence)
	case s.Plan.Exception != nil:
		return lang.M("verdict.throws", s.Planner.InSentence, s.Plan.Exception.Name)
	}
	return lang.M("verdict.makes", s.Planner.InSentence, s.Tasks())
}

func (s *Side) whyItStops() lang.Msg {
	_, isOverLimit := errors.AsType[*core.LimitError](s.Refusal)
	key, subject := "why.stops", ""
	switch {
	case s.NeedsContent():
		key = "why.needsText"
	case isOverLimit:
		key = "why.overLimit"
	case s.Plan == nil:
		key = "why.refuses"
	case s.Plan.Exception.Cause == core.NotAFile:
		key, subject = "why.subdirectory", FileName(s.Plan.Exception.Subject)
	case s.Plan.Exception.Value != "":
		key, subject = "why.badValue", Legible(s.Plan.Exception.Value, 30)
	}
	return lang.M(key, s.Planner.InSentence, subject)
}
