package advice

import (
	"context"
	"slices"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

// A Goal is a number of tasks or a split size. Exactly one of them is positive.
type Goal struct {
	Tasks int64
	Size  core.Bytes
}

// Check returns a [lang.Msg] for a goal that is not positive.
func (g Goal) Check() error {
	if g.Tasks < 0 || g.Size < 0 || (g.Tasks > 0) == (g.Size > 0) {
		return lang.M("advice.goal.bad")
	}
	return nil
}

// A Solution is how a planner meets a goal, or comes nearest to it.
type Solution struct {
	Offers  []Suggestion // the simplest first; for a goal that is not met, the nearest below and above
	Remarks []lang.Msg   // from [Solve], why the goal is not met; nil if it is
}

// Solve finds the settings with which a side of the job's comparison meets the goal.
// A goal that is not positive is a [lang.Msg] error.
func Solve(ctx context.Context, job *core.Job, side explain.Side, want Goal) (Solution, error) {
	if err := want.Check(); err != nil {
		return Solution{}, err
	}
	v := &solver{
		budget: newBudget(ctx, job, []explain.Side{side}, plansForSolver), Side: side, goal: want,
		signs: map[string]int{},
	}
	solution := Solution{Remarks: v.solve()}
	offers := v.hits
	if offers == nil {
		offers = []*attempt{v.below, v.above}
	}
	for _, a := range offers {
		if a != nil {
			solution.Offers = append(solution.Offers, suggestionOf(ctx, v.scenario, v.Planner, a.changes, a.plan))
		}
	}
	return solution, ctx.Err()
}

// A solver is the state of one call of [Solve].
type solver struct {
	*budget
	explain.Side // the job as it is
	goal         Goal

	repairs   []model.Change // what every suggestion needs so that the job does not throw
	reference *core.Plan     // any plan that works, for its listing
	survey    *survey        // of reference

	signs        map[string]int // how each set of changes compared with the goal
	unsure       bool           // a plan was refused, or cost too much
	hits         []*attempt
	below, above *attempt
}

// An attempt is a set of changes, planned.
type attempt struct {
	changes []model.Change
	plan    *core.Plan
	measure units.Tally // its count or its split size, whichever the goal is
}

// solve records its attempts, and says why if none of them meets the goal.
func (v *solver) solve() []lang.Msg {
	if obstacle := v.findReference(); v.reference == nil {
		return obstacle
	}
	v.survey = surveyOf(v.ctx, v.reference)
	v.cuttable = v.survey.splittable.bytes
	if v.goal.Size > 0 {
		return v.forSize()
	}
	return v.forCount()
}

// findReference looks for a variant of the job that can be planned. It returns what keeps the job itself from that.
func (v *solver) findReference() []lang.Msg {
	switch levers := v.Planner.Levers; {
	case levers == nil:
		return saying("advice.why.noLevers", v.Planner.InSentence)
	case v.Plan == nil: // with large enough pieces a job is no longer refused
		last := levers[len(levers)-1]
		coarsest := model.Change{Knob: last.Turn, Value: limitOf(last.Turn)}
		v.reference = v.planWith(append(slices.Clip(last.With), coarsest))
		return []lang.Msg{explain.Problem(v.Refusal)}
	case v.Plan.Exception != nil:
		v.repair()
		return append(saying("advice.why.throws", v.Plan.Exception.Name), explain.Problem(v.Plan.Exception))
	}
	v.reference = v.Plan
	return nil
}

func saying(key string, args ...any) []lang.Msg { return []lang.Msg{lang.M(key, args...)} }

func (v *solver) planWith(changes []model.Change) *core.Plan {
	return v.planVariant(v.Planner, model.ApplyChanges(v.scenario, changes))
}

// repair unsets the one setting that makes the job throw, or else all of them.
func (v *solver) repair() {
	var all []model.Change
	for _, k := range v.Planner.Knobs {
		if k != model.BlockKnob && k != model.CoresKnob && k.IsSet(v.Planner.Sees(v.scenario)) {
			all = append(all, model.UnsetKnobs(k)...)
		}
	}
	for i := 0; i <= len(all) && v.reference == nil; i++ {
		v.repairs = all
		if i < len(all) {
			v.repairs = all[i : i+1]
		}
		v.reference = v.planWith(v.repairs)
	}
}

func (v *solver) forCount() []lang.Msg {
	if v.compare(nil) == 0 && v.repairs == nil {
		return nil
	}
	v.hits = nil
	v.signs = map[string]int{} // a setting with a value reads better than a bare repair
	hasAllowance, hasOneBlockSize := v.Planner.Cutting.HasAllowance, v.survey.minBlock >= v.survey.maxBlock
	for _, lever := range v.Planner.Levers {
		if v.hits != nil && (!lever.Alone() || v.spent > v.allowance/10) { // a second way is not worth a wait
			break
		}
		// With one block size, all files share one split size. If one byte more or less jumps over the goal,
		// no other lever can reach it.
		more, fewer := v.search(lever)
		if more > 0 && fewer > 0 && lever.Turn.IsSize && hasAllowance && hasOneBlockSize {
			break
		}
	}
	if v.Planner.Packs {
		v.searchAround()
	} else if hasAllowance && !hasOneBlockSize {
		v.searchPairs()
	}
	if v.hits != nil || v.compare(nil) == 0 {
		return nil
	}
	return v.whyNot()
}

func (v *solver) forSize() []lang.Msg {
	switch {
	case v.Planner.CountsLines():
		return saying("advice.why.byLines")
	case v.survey.splittable.count == 0 && !v.Planner.Packs || v.survey.files.bytes == 0:
		return saying("advice.why.nothingToCut")
	case v.repairs == nil && v.compare(nil) == 0:
		return nil
	}
	for _, lever := range v.Planner.Levers {
		value := int64(v.goal.Size)
		if !lever.Turn.IsSize {
			value = min(max(v.total()/value, 1), limitOf(lever.Turn))
		}
		if lever.Alone() || v.hits == nil {
			v.turn(lever, value)
		}
	}
	switch {
	case v.hits != nil:
		return nil
	case v.ranOut:
		return saying("advice.why.tooMuchWork")
	case v.unsure:
		return saying("advice.why.refused")
	case v.Planner.Cutting.HasAllowance:
		return saying("advice.why.hintIsInt", v.Planner.SizeKnob.Label())
	}
	return saying("advice.why.largerThanInput")
}
