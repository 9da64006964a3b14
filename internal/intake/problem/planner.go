package problem

import (
	"slices"

	"splitlens/core"
	"splitlens/internal/model"
)

// choosePlanner follows the words that point most firmly to one.
func (r *reader) choosePlanner() {
	var firmest tokens
	for _, t := range r.said(nouns | planner | unmodelled) {
		isDenied := t.before(article|the|link|plain).is(not) || t.next.is(link) && t.next.next.is(not)
		switch {
		case t.planner == "" || isDenied:
		case t.is(split) && !t.isAsked(): // "partition" points to Spark only where it is what is asked for
		case firmest == nil || t.pointer.Firmness > firmest[0].pointer.Firmness:
			firmest = tokens{t}
		case t.pointer.Firmness == firmest[0].pointer.Firmness && t.planner != firmest[0].planner:
			firmest = append(firmest, t)
		}
	}
	r.Planner = model.UsualPlanner
	if firmest != nil {
		r.Planner = firmest[0].planner
	}
	isGuess := firmest == nil || firmest[0].pointer.Firmness == model.Suggests
	readsTable := len(r.said(format)) > len(r.said(format).withDetail(string(core.Text)))
	saysRDD := r.where(func(t *token) bool { return t.text == "rdd" }) != nil
	switch {
	case isGuess && r.withRole(LinesPerMap) != nil:
		r.Planner = plannerThatReads(core.KeyLinesPerMap)
	case isGuess && r.Planner != model.UsualPlanner && readsTable && !saysRDD:
		r.Planner = plannerThatReads(core.FieldFormat)
	}
	isChosen := r.Corrections.value(API) != ""
	if len(firmest) > 1 && !isChosen {
		r.doubt(UnclearAPI, firmest)
	}
	if isGuess || isChosen {
		r.Planner = r.assume(API, r.Planner)
	}
}

func plannerThatReads(key string) string {
	planners := core.Planners()
	return planners[slices.IndexFunc(planners, func(p core.Planner) bool { return slices.Contains(p.Reads, key) })].Name
}

// reads reports whether the planner has a use for a setting.
func (r *reader) reads(key string) bool {
	p, _ := core.PlannerNamed(r.Planner)
	return slices.Contains(p.Reads, key)
}
