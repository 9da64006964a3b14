package steps

import (
	"math"
	"slices"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

// A walk works out one side of a step.
type walk struct {
	*Side
	plan    *core.Plan
	storage core.Storage
	cut     core.Cut // of the file in hand
	row     int      // how far it has come, even if it waits
	round   int64
}

func (w *walk) say(key string, args ...any) { w.Say = lang.M(key, args...) }

// show lists a variable, once the walk has reached the first of the rows that set it.
func (w *walk) show(name core.Term, value any, setAt ...int) {
	if w.row >= setAt[0] {
		w.Vars = append(w.Vars, Var{string(name), value, !w.HasThrown && slices.Contains(setAt, w.Row)})
	}
}

// ceiling returns the term that competes with the block size: goalSize in the old API, maxSize in the new.
func (w *walk) ceiling() core.Term { return model.PlannerNamed(w.plan.Planner.Name).Cutting.Ceiling }

func (w *walk) term(term core.Term) any {
	switch value := w.plan.Terms[term]; {
	case term == core.NumSplits:
		return value
	case term == core.MaxSize && value == math.MaxInt64:
		return "Long.MAX_VALUE"
	default:
		return core.Bytes(value)
	}
}

// outsideFiles is the side at a row outside the loop over files, at a file that it lacks, or once it has thrown.
func (w *walk) outsideFiles() {
	w.Row = w.row
	isOld := w.ceiling() == core.GoalSize
	switch e := w.plan.Exception; {
	case e != nil && w.row >= throwingRow(e):
		w.HasThrown, w.Row, w.row = true, throwingRow(e), throwingRow(e)-1
		w.say("steps.throws", e.Name, explain.Legible(e.Message, 100))
	case w.row == rowSetting && isOld:
		w.saySetting("steps.numSplits", core.NumSplits)
	case w.row == rowSetting && w.plan.Terms[core.MaxSize] == math.MaxInt64:
		w.say("steps.noMaxSize")
	case w.row == rowSetting:
		w.saySetting("steps.maxSize", core.MaxSize)
	case w.row == rowMinSize:
		w.saySetting("steps.minSize", core.MinSize)
	case w.row == rowList && e != nil:
		w.say("steps.list.uncounted")
	case w.row == rowList && w.plan.Len() == 0:
		w.say("steps.list.none")
	case w.row == rowList:
		w.say("steps.list", w.plan.Len())
	case w.row == rowGoal && !isOld:
		w.Row = NoRow
		w.say("steps.noGoal")
	case w.row == rowGoal && w.plan.Terms[core.NumSplits] == 0:
		w.say("steps.goal.zeroHint", w.term(core.TotalSize), w.term(core.GoalSize))
	case w.row == rowGoal:
		w.say("steps.goal", w.term(core.TotalSize), w.term(core.NumSplits), w.term(core.GoalSize))
	case w.row == rowReturn:
		w.Index, w.Count = w.plan.Len(), units.BigTally(w.plan.Count())
		w.say("steps.return", w.Count)
	default:
		w.Row, w.Count = NoRow, units.BigTally(w.plan.FirstTask(w.Index))
		w.say("steps.unlisted")
	}
	w.showTerms(rowSetting, core.NumSplits, core.MaxSize)
	w.showTerms(rowMinSize, core.MinSize)
	w.showTerms(rowGoal, core.TotalSize, core.GoalSize)
}

func (w *walk) saySetting(key string, term core.Term) {
	w.say(key, w.term(term))
	// The rows are aligned, so their order is not quite Hadoop's: it may throw before it reads this.
	if _, known := w.plan.Terms[term]; !known {
		w.say("steps.neverUsed", string(term))
	}
}

func (w *walk) showTerms(setAt int, terms ...core.Term) {
	for _, term := range terms {
		if _, known := w.plan.Terms[term]; known {
			w.show(term, w.term(term), setAt)
		}
	}
}

func throwingRow(e *core.Exception) int {
	switch {
	case e.Cause == core.NegativeHint:
		return rowGoal
	case e.Subject == core.KeyMinSize:
		return rowMinSize
	case e.Subject == core.KeyMaps, e.Subject == core.KeyMaxSize:
		return rowSetting
	}
	return rowList
}
