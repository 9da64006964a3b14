package app

import (
	"reflect"
	"slices"

	"splitlens/core"
)

// The history always keeps its latest step, however large. It keeps older ones within these limits.
const (
	mostSteps     = 100
	mostKeptFiles = 1_000_000 // files and blocks, not counting those of the current scenario
)

// Undo and Redo move through the changes of the scenario on screen.
var (
	Undo = NewCommand("undo", (*App).undo)
	Redo = NewCommand("redo", (*App).redo)
)

// A snapshot is all that Undo restores.
type snapshot struct {
	scenario core.Scenario
	states   []any // from each feature that has a [Behaviour.Snapshot], in order
	ticket   int64 // stands for the files in a link that is too short to hold them
}

// An undoStep holds the state to restore when one edit is undone or redone.
type undoStep struct {
	snapshot
	staged bool // the change was to a view's own scenario, such as a lesson's
}

// A history is a value: no slice of it is changed in place, so keeping a copy is enough to return to it.
type history struct {
	undo, redo []undoStep
	now        snapshot
}

// A pendingStep describes the change that an action has made, until [App.commit] records it.
type pendingStep struct {
	newScene   bool // another scenario is on screen, which alone is not an undo step
	replaced   bool // the user's scenario was replaced, which is an undo step
	undoOrRedo bool
}

func (a *App) snapshot() snapshot {
	s := snapshot{scenario: a.Scenario, ticket: a.history.now.ticket}
	if !SameFiles(a.Scenario, a.history.now.scenario) {
		a.tickets++
		s.ticket = a.Entropy + a.tickets
	}
	for _, f := range a.features {
		if f.Snapshot != nil {
			s.states = append(s.states, f.Snapshot())
		}
	}
	return s
}

func (s snapshot) same(other snapshot) bool {
	return SameScenario(s.scenario, other.scenario) && slices.Equal(s.states, other.states)
}

// SameFiles reports whether two scenarios share one slice of files. Files are replaced, never changed in place.
func SameFiles(a, b core.Scenario) bool {
	return len(a.Files) == len(b.Files) && (len(a.Files) == 0 || &a.Files[0] == &b.Files[0])
}

// SameScenario reports whether b is a, with the very same files.
func SameScenario(a, b core.Scenario) bool {
	if !SameFiles(a, b) {
		return false
	}
	a.Files, b.Files = nil, nil
	return reflect.DeepEqual(a, b)
}

// commit records everything that differs from that history as one undo step, and reports whether anything did.
func (a *App) commit(from history) bool {
	pending := a.pending
	a.pending = pendingStep{}
	if pending.undoOrRedo {
		return false
	}
	now := a.snapshot()
	changed := !now.same(from.now)
	if pending.newScene {
		staged := func(s undoStep) bool { return s.staged }
		from.undo = slices.DeleteFunc(slices.Clone(from.undo), staged)
		from.redo = slices.DeleteFunc(slices.Clone(from.redo), staged)
		changed = changed && (pending.replaced || !SameScenario(now.scenario, from.now.scenario))
	}
	if changed {
		staged := !a.ShowsOwn() && !pending.newScene
		from.undo, from.redo = withinBudget(append(slices.Clip(from.undo), undoStep{from.now, staged}), now), nil
	}
	from.now = now
	a.history = from
	return changed
}

// MakeRoom drops the undo steps that reading many files would drop afterwards, so that their memory is reused.
// Without it, three jobs of a million files would be in memory at once, in place of two.
func (a *App) MakeRoom() {
	h := a.history
	kept := withinBudget(append(slices.Clip(h.undo), undoStep{snapshot: h.now}), snapshot{})
	h.undo, h.redo = kept[:len(kept)-1], nil
	if a.lastPlanned.now.same(h.now) {
		a.lastPlanned = h
	}
	a.history, a.gesture.start = h, h
}

func withinBudget(steps []undoStep, now snapshot) []undoStep {
	files, newer := 0, now.scenario
	for i, s := range slices.Backward(steps) {
		if !SameFiles(s.scenario, newer) {
			files += weight(s.scenario.Files)
		}
		newer = s.scenario
		if i < len(steps)-1 && (files > mostKeptFiles || len(steps)-i > mostSteps) {
			return slices.Clone(steps[i+1:])
		}
	}
	return steps
}

// weight estimates the number of files and blocks from a sample, since it is asked at every move of a slider.
func weight(files []core.File) int {
	const samples = 64
	stride, blocks := len(files)/samples+1, 0
	for i := 0; i < len(files); i += stride {
		blocks += len(files[i].Blocks) * stride
	}
	return len(files) + blocks
}

// rewind returns to an earlier history, and to the state that it had.
func (a *App) rewind(to history) {
	a.history, a.Scenario = to, to.now.scenario
	states := to.now.states
	for _, f := range a.features {
		if f.Snapshot != nil {
			f.Restore(states[0])
			states = states[1:]
		}
	}
}

// CanUndo reports whether the scenario on screen has a change to take back.
func (a *App) CanUndo() bool { return a.undoCancelsEdit() || a.lastIsOnScreen(a.history.undo) }

// CanRedo reports whether the scenario on screen has an undone change to make again.
func (a *App) CanRedo() bool { return a.lastIsOnScreen(a.history.redo) }

// lastIsOnScreen reports whether the last of the steps changed the scenario that is on screen.
func (a *App) lastIsOnScreen(steps []undoStep) bool {
	return len(steps) > 0 && steps[len(steps)-1].staged != a.ShowsOwn()
}

func (a *App) undo() error {
	if a.undoCancelsEdit() {
		a.cancelLastEdit()
	} else {
		a.takeStep(&a.history.undo, &a.history.redo)
	}
	return nil
}

func (a *App) redo() error {
	a.takeStep(&a.history.redo, &a.history.undo)
	return nil
}

// takeStep restores the last step of one of the history's lists, and adds the way back to the other list.
func (a *App) takeStep(from, back *[]undoStep) {
	if !a.lastIsOnScreen(*from) {
		return
	}
	last := len(*from) - 1
	step := (*from)[last]
	*from = (*from)[:last]
	*back = append(slices.Clip(*back), undoStep{a.history.now, step.staged})
	a.history.now = step.snapshot
	a.rewind(a.history)
	clear(a.Drafts)
	a.pending.undoOrRedo = true
}
