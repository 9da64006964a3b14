package tuning

import (
	"context"
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/app"
	"splitlens/internal/app/link"
	"splitlens/internal/explain"
	"splitlens/internal/explain/advice"
	"splitlens/internal/model"
	"splitlens/internal/schedule"
	"splitlens/internal/teach/question"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
	"splitlens/internal/ui/workbench"
)

// Earliest is the goal of the earliest finish, as a link holds it.
const Earliest = "earliest"

// Solver finds the settings that give a wanted count or size, or the earliest finish.
type Solver struct {
	Want   string            // the goal, as typed
	Solved []advice.Solution // one for each side, once there is a goal
}

// SolverOf returns the page's solver.
func SolverOf(a *app.App) *Solver { return app.StateOf[Solver](a) }

// The solver's actions.
var (
	TypeWant = app.NewAction("want", func(a *app.App, text string) error {
		if _, err := readGoal(text); err != nil && units.Fold(text) != "" && !meansEarliest(text) {
			return err
		}
		SolverOf(a).Want = text
		return nil
	})
	WantEarliest = app.NewCommand("wantEarliest", func(a *app.App) error {
		SolverOf(a).Want = Earliest
		delete(a.Drafts, TypeWant.Control)
		return nil
	})
	// ApplyOffer applies one of a side's offers.
	ApplyOffer = app.NewActions("suggest", func(a *app.App, side, i int) error {
		if solved := SolverOf(a).Solved; app.InRange(side, len(solved)) && app.InRange(i, len(solved[side].Offers)) {
			workbench.Apply(a, solved[side].Offers[i].Apply)
		}
		return nil
	})
)

func (s *Solver) params(*app.App) []link.Param { return []link.Param{link.Text("want", &s.Want)} }

func meansEarliest(text string) bool {
	text = strings.ToLower(text)
	words := []string{Earliest, "fastest", "soonest", "最快", "最早"}
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) })
}

// readGoal takes "10", "2k" and "10 maps" for a number of tasks, and a number with any other unit for a split size.
func readGoal(text string) (goal advice.Goal, err error) {
	goal.Tasks, err = units.ParseCount(text)
	if err != nil {
		goal.Size, err = units.ParseSize(text)
	}
	if err != nil {
		goal.Tasks, err = units.ParseCount(withoutTheWordForTasks(text))
	}
	if err != nil {
		goal.Tasks, err = question.ReadCount(text)
	}
	if err != nil {
		return goal, lang.M("solver.unreadable")
	}
	return goal, goal.Check()
}

// withoutTheWordForTasks makes "2k maps" into "2k", which in a sentence would be taken for a size.
func withoutTheWordForTasks(text string) string {
	text = strings.ToLower(text)
	for _, word := range []string{"map", "split", "partition", "task", "个", "片"} {
		text, _, _ = strings.Cut(text, word)
	}
	return text
}

func (s *Solver) extras(a *app.App) []app.Extra {
	want, result := s.Want, a.Result
	return []app.Extra{{Name: SolverPanel, Input: want, Work: func(ctx context.Context) (app.Finish, error) {
		return app.Set(&s.Solved, solve(ctx, result, want)), ctx.Err()
	}}}
}

// solve returns one solution for each side, or none if want is no goal.
func solve(ctx context.Context, result app.Result, want string) (all []advice.Solution) {
	goal, unread := readGoal(want)
	for _, side := range result.Sides {
		var solution advice.Solution
		var err error
		switch {
		case meansEarliest(want):
			solution, err = solveForEarliest(ctx, result.Job, side.Planner)
		case unread == nil:
			solution, err = advice.Solve(ctx, result.Job, side, goal)
		default:
			return nil
		}
		if err != nil {
			solution.Remarks = []lang.Msg{explain.Problem(err)}
		}
		all = append(all, solution)
	}
	return all
}

func solveForEarliest(ctx context.Context, job *core.Job, d model.Planner) (advice.Solution, error) {
	best, err := schedule.Earliest(ctx, job, d.Name)
	if err != nil {
		return advice.Solution{}, err
	}
	return advice.Solution{Offers: advice.Suggest(ctx, job, d, best.Changes), Remarks: best.Say}, nil
}
