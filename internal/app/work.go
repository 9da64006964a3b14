package app

import (
	"context"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/text/lang"
)

// Work is a computation that may take long. It lets the browser run by calling core.Yield, and any event may
// change the app during that call. So it uses only values that were copied before it began, and never the app.
// Its error becomes a notice. If it was cancelled, both of its results are dropped.
type Work func(ctx context.Context) (Finish, error)

// A Finish applies the result of some [Work] to the app. It is an action, so it must not yield. It may be nil.
type Finish func(a *App) error

// A worker runs long work, one piece at a time. Events arrive only while that work yields, so it needs no lock.
type worker struct {
	dirty      bool // the state has changed since it was last settled
	working    bool
	queue      []*queuedWork // the first may be running
	undoDepth  int           // how many undo steps are older than the queued edits
	stopPlans  context.CancelFunc
	stopExtras context.CancelFunc
}

type queuedWork struct {
	start   func(*App) Work
	ctx     context.Context
	cancel  context.CancelFunc
	isEdit  bool // see [App.EnqueueEdit]
	movedOn bool // see [App.MovedOn]
}

// Cancel stops all long work.
var Cancel = NewCommand("cancel", func(a *App) error {
	if !a.working {
		return nil
	}
	for _, q := range a.queue {
		q.cancel()
	}
	a.stopPlans()
	a.Panel, a.Notice = "", lang.M("notice.cancelled")
	a.notify(WorkCancelled)
	return nil
})

// Working reports whether [App.Settle] is running. If so, it also settles any event that arrives meanwhile.
func (w *worker) Working() bool { return w.working }

// Enqueue has [App.Settle] run some work, after all that was enqueued earlier.
// When its turn comes, start copies what the work needs from the app. Start returns nil if there is nothing to do.
func (a *App) Enqueue(start func(*App) Work) {
	q := &queuedWork{start: start}
	q.ctx, q.cancel = context.WithCancel(context.Background())
	a.queue = append(a.queue, q)
	a.invalidate()
}

// EnqueueEdit is [App.Enqueue] for work that ends by changing the user's document, as one undo step.
// To the user that edit has already been made, so Undo cancels it, and so does going to another link.
func (a *App) EnqueueEdit(start func(*App) Work) {
	a.Enqueue(start)
	a.queue[len(a.queue)-1].isEdit = true
	a.undoDepth = len(a.history.undo)
}

// MovedOn tells the [Finish] of enqueued work that the user has changed view, dialog or presentation since
// asking for it. The result should then be applied without taking the user anywhere.
func (a *App) MovedOn() bool { return len(a.queue) > 0 && a.queue[0].movedOn }

// cancelLastEdit cancels the latest edit that has not finished, and reports whether there was one.
func (a *App) cancelLastEdit() bool {
	q := a.lastEdit()
	if q != nil {
		q.cancel()
		a.Notice = lang.M("notice.cancelled")
	}
	return q != nil
}

func (a *App) lastEdit() (last *queuedWork) {
	for _, q := range a.queue {
		if q.isEdit && q.ctx.Err() == nil {
			last = q
		}
	}
	return last
}

// undoCancelsEdit reports whether the user's latest change is an edit that has not finished.
func (a *App) undoCancelsEdit() bool {
	return a.lastEdit() != nil && len(a.history.undo) <= a.undoDepth
}

// invalidate notes that the state has changed, so the extras in progress may be out of date.
func (w *worker) invalidate() {
	w.dirty = true
	if w.stopExtras != nil {
		w.stopExtras()
	}
}

// Settle runs the queued work, plans the scenario on screen and derives the extras, until nothing is left to do.
// It calls yield whenever that work can pause, and planned when new plans are in and slower extras may follow.
func (a *App) Settle(yield func(core.Progress), planned func()) {
	a.working = true
	for a.dirty {
		a.settleOnce(yield, planned)
	}
	a.worker, a.Progress = worker{}, nil
}

// Settled settles without pausing, as a test or a build does, and returns a.
func (a *App) Settled() *App {
	a.Settle(func(core.Progress) {}, func() {})
	return a
}

func (a *App) settleOnce(yield func(core.Progress), planned func()) {
	plans, stopPlans := context.WithCancel(core.WithYield(context.Background(), yield))
	defer stopPlans()
	a.stopPlans = stopPlans
	for len(a.queue) > 0 {
		a.runQueued(a.queue[0], yield)
		a.queue[0] = nil // it may hold a large text
		a.queue = a.queue[1:]
	}
	a.notify(Acted)
	// Planning runs to its end even if a slider has moved on, so that a long drag still shows pictures.
	a.dirty = false
	fresh, err := a.plan(plans)
	switch {
	case err != nil && a.dirty && plans.Err() == nil: // the user has changed the scenario since
	case err != nil:
		a.revertUnplanned(err)
	case fresh:
		planned()
	}
	if !a.dirty {
		extras, stopExtras := context.WithCancel(plans)
		defer stopExtras()
		a.stopExtras = stopExtras
		a.deriveExtras(extras)
	}
}

func (a *App) runQueued(q *queuedWork, yield func(core.Progress)) {
	if q.ctx.Err() != nil {
		return
	}
	if work := q.start(a); work != nil {
		a.run(core.WithYield(q.ctx, yield), work)
	}
	if a.commit(a.history) {
		a.gesture.start, a.undoDepth = a.history, len(a.history.undo)
	}
}

// run does the work and applies its result, unless it was cancelled. It reports whether all went well.
func (a *App) run(ctx context.Context, work Work) bool {
	finish, err := work(ctx)
	if ctx.Err() != nil {
		return false
	}
	if err == nil && finish != nil {
		err = finish(a)
	}
	if err != nil {
		a.Notice = explain.Problem(err)
	}
	return err == nil
}

// Now is the [Work] of an action that is quick, but must wait for the work that was enqueued before it.
func Now(finish Finish) Work {
	return func(context.Context) (Finish, error) { return finish, nil }
}

// Set is the [Finish] that only stores a result in a feature's state.
func Set[T any](field *T, result T) Finish {
	return func(*App) error {
		*field = result
		return nil
	}
}
