package app

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"splitlens/core"
	"splitlens/internal/explain"
)

// A Result is the plans of the scenario on screen. During long work it is the last one that was finished.
type Result struct {
	*explain.Comparison
	derived map[string]any // for each extra's name, the input that it was last derived from
}

// PlanWork is [Work] on plans that are not yet on screen.
type PlanWork func(ctx context.Context, plans *explain.Comparison) (Finish, error)

// An Extra is something that a feature derives once the plans are in. Any event cancels it, and it starts again.
type Extra struct {
	// Name and Input say when the work is due: once for each set of plans and each Input, which must be comparable.
	// An extra without a name is due whenever it is listed, so its Finish must take it off the list.
	Name  string
	Input any
	Slow  bool // it waits for all the others
	Work  Work
}

// Indexes holds jobs whose files have been checked and indexed already. It is a value that long work can copy.
type Indexes struct {
	own  *core.Job // the user's, which is kept while a lesson is open
	read *core.Job // of files that were just read, until they are planned
}

// JobFor checks and indexes s. It reuses an index of the same paths if it has one.
func (x Indexes) JobFor(ctx context.Context, s core.Scenario) (*core.Job, error) {
	if x.read != nil && SameFiles(x.read.Scenario(), s) {
		return x.read.With(ctx, s)
	}
	return x.own.With(ctx, s)
}

// IsPlanned reports whether [App.Result] is that of the scenario on screen.
func (a *App) IsPlanned() bool {
	return a.Result.Comparison != nil && SameScenario(a.Shown(), a.Result.Job.Scenario())
}

// plan brings the result up to date, and reports whether it is a new one.
func (a *App) plan(ctx context.Context) (fresh bool, err error) {
	own, before := a.ShowsOwn(), a.history
	if a.IsPlanned() {
		a.lastPlanned = before
		return false, nil
	}
	// Events can run from the first yield on, so all that is needed of the app is read before it.
	var attached []PlanWork
	for _, f := range a.features {
		if f.WithPlans != nil {
			attached = append(attached, f.WithPlans(a))
		}
	}
	job, err := a.Indexes.JobFor(ctx, a.Shown())
	if err != nil {
		return false, err
	}
	plans, err := explain.Compare(ctx, job)
	finishes := make([]Finish, len(attached))
	for i := 0; i < len(attached) && err == nil; i++ {
		finishes[i], err = attached[i](ctx, plans)
	}
	if err != nil {
		return false, err
	}
	if own {
		a.Indexes = Indexes{own: plans.Job}
	}
	a.Result, a.lastPlanned, a.Probe = Result{plans, map[string]any{}}, before, ""
	for _, finish := range finishes {
		err = cmp.Or(err, finish(a))
	}
	return true, err
}

// revertUnplanned returns to the last scenario that could be planned, and says why this one could not.
func (a *App) revertUnplanned(err error) {
	switch last := a.gesture.last; {
	case errors.Is(err, context.Canceled):
	case last.Typed && a.gesture.edited:
		a.Drafts[last.Control] = Draft{last.Value, explain.Problem(err), !a.gesture.open && !last.Multiline}
	default:
		a.Notice = explain.Problem(err)
	}
	failed := a.Shown()
	withList := a.firstOnScreen(func(f *Behaviour) bool { return f.Fallback != nil })
	switch {
	case a.gesture.open && a.gesture.edited && !a.gesture.start.now.same(a.history.now):
		a.rewind(a.gesture.start)
	case !a.lastPlanned.now.same(a.history.now):
		a.rewind(a.lastPlanned)
	case withList != nil:
	case !a.ShowsOwn():
		a.Show(StartView)
	default:
		a.Replace(StartScenario(), nil)
	}
	if withList != nil && SameScenario(a.Shown(), failed) {
		withList.Fallback(a)
	}
	a.commit(a.history)
	a.Indexes.read, a.dirty = nil, true
}

// deriveExtras runs the extras that are due. It lists them again after each, since one may need another's result.
func (a *App) deriveExtras(ctx context.Context) {
	for extra := a.nextExtra(); extra != nil; extra = a.nextExtra() {
		succeeded := a.run(ctx, extra.Work)
		if ctx.Err() != nil || !succeeded && extra.Name == "" {
			return
		}
		a.Result.derived[extra.Name] = extra.Input
	}
}

// nextExtra starts with the pieces, because views and panels draw what those derive.
func (a *App) nextExtra() (slow *Extra) {
	for _, f := range slices.Backward(a.features) {
		if f.Extras == nil || !a.isOnScreen(f) {
			continue
		}
		extras := f.Extras(a)
		for i, e := range extras {
			switch input, derived := a.Result.derived[e.Name]; {
			case e.Name != "" && derived && input == e.Input:
			case !e.Slow:
				return &extras[i]
			case slow == nil:
				slow = &extras[i]
			}
		}
	}
	return slow
}
