// Package output writes a job's plans: as text for a person at a command line ([WriteText]), and as JSON
// ([WriteJSON]) or CSV ([WriteCSV]) for other programs. Start at [AnswerJSON], which takes one scenario from
// intake through [PlanAll] to a line of output.
package output

import (
	"cmp"
	"context"
	"slices"

	"splitlens/core"
	"splitlens/internal/model"
	"splitlens/internal/schedule"
)

// MaxListed is the most splits or groups that are listed for one planner.
const MaxListed = 1_000_000

// PlannersOf returns the planners that s asks for, each once; by default [model.DefaultPair].
func PlannersOf(s core.Scenario) []string {
	if len(s.Planners) == 0 {
		return slices.Clone(model.DefaultPair[:])
	}
	var names []string
	for _, name := range s.Planners {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// An Outcome is one planner's plan, or else why it refused.
type Outcome struct {
	Planner string
	Plan    *core.Plan
	Refusal error
	Run     *schedule.Run // if the plan was run
}

// Outcomes are those of all the planners that a scenario asks for.
type Outcomes []Outcome

// PlanAll runs the job's [PlannersOf]. Only the end of ctx is an error.
func PlanAll(ctx context.Context, job *core.Job) (all Outcomes, err error) {
	for _, name := range PlannersOf(job.Scenario()) {
		plan, refusal := job.Plan(ctx, name)
		all = append(all, Outcome{Planner: name, Plan: plan, Refusal: refusal})
	}
	return all, ctx.Err()
}

// plans returns those of the planners that did not refuse.
func (all Outcomes) plans() (plans []*core.Plan) {
	for _, o := range all {
		if o.Refusal == nil {
			plans = append(plans, o.Plan)
		}
	}
	return plans
}

// Refusal returns the first refusal, or nil.
func (all Outcomes) Refusal() (first error) {
	for _, o := range all {
		first = cmp.Or(first, o.Refusal)
	}
	return first
}
