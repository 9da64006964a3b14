package run

import (
	"slices"
	"strconv"
	"strings"

	"splitlens/internal/app"
	"splitlens/internal/schedule"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

// A Task names one task of a side. Its Number counts from 1, and is 0 for none.
type Task struct{ Side, Number int }

func (t Task) id() string { return strconv.Itoa(t.Side) + "-" + strconv.Itoa(t.Number) }

// Probe returns the name by which the app knows that the task is pointed at.
func (t Task) Probe() string { return "run-" + t.id() }

// Pointed returns the task under the pointer or the focus, or none.
func (s *State) Pointed(a *app.App) Task {
	number, _ := strconv.Atoi(a.Probe[strings.LastIndexByte(a.Probe, '-')+1:])
	for side := range 2 {
		if t := (Task{side, number}); t.Probe() == a.Probe && s.has(t) {
			return t
		}
	}
	return Task{}
}

// The actions that choose a task without pointing, which reach those too small to point at.
var (
	// Pick also opens the fold that shows what the task reads.
	Pick = app.NewAction("runTask", func(a *app.App, t Task) error {
		s := Of(a)
		if s.picked == t { // a second tap lets go
			t = Task{}
		}
		s.picked = t
		if t.Number > 0 && !a.Present {
			s.Open = ReadsFold
		}
		return nil
	})
	// PickSide picks the task that ends last there.
	PickSide = app.NewAction("runTaskSide", func(a *app.App, side int) error {
		if s := Of(a); s.taskCount(side) > 0 {
			s.picked = s.lastTask(side)
		}
		return nil
	})
	TypeTask = app.NewAction("runTaskNumber", func(a *app.App, text string) error {
		s := Of(a)
		task, _ := s.Examined(a)
		n, err := units.ParseCount(text)
		if count := s.taskCount(task.Side); err == nil && (n < 1 || n > int64(count)) {
			err = lang.M("runView.noSuchTask", count)
		}
		if err == nil {
			s.picked = Task{task.Side, int(n)}
		}
		return err
	})
)

func (s *State) taskCount(side int) int {
	if s.run(side) == nil {
		return 0
	}
	return len(s.run(side).Tasks)
}

// lastTask returns the task that ends last on a side that has tasks.
func (s *State) lastTask(side int) Task {
	run := s.run(side)
	return Task{side, 1 + slices.IndexFunc(run.Tasks, func(t schedule.Task) bool { return t.End == run.Seconds })}
}

func (s *State) has(t Task) bool { return app.InRange(t.Number-1, s.taskCount(t.Side)) }

// Examined returns the task whose reads are on show, and whether the user chose it: the one pointed at,
// else the one picked, else the one that ends last.
func (s *State) Examined(a *app.App) (task Task, chosen bool) {
	switch pointed := s.Pointed(a); {
	case pointed.Number > 0:
		return pointed, true
	case s.has(s.picked):
		return s.picked, true
	case s.taskCount(1) > 0 && (s.taskCount(0) == 0 || s.run(1).Seconds > s.run(0).Seconds):
		return s.lastTask(1), false
	case s.taskCount(0) > 0:
		return s.lastTask(0), false
	}
	return Task{}, false
}
