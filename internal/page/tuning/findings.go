// Package tuning holds the engineer's panels: the findings, the chart and the solver.
//
// Start at feature.go, which has one feature for each. They draw what package explain/advice works out, and keep the
// last result on the screen until the next is ready, so that the page does not jump.
package tuning

import (
	"context"
	"slices"

	"splitlens/core"
	"splitlens/internal/app"
	"splitlens/internal/explain/advice"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
	"splitlens/internal/ui"
	"splitlens/internal/ui/workbench"
)

// The panels.
const (
	FindingsPanel = ui.FindingsPanel
	ChartPanel    = "chart"
	SolverPanel   = "solver"
)

// Findings is what is wrong with the job, or worth knowing.
type Findings struct {
	List              []advice.Finding
	ofPlans, ofSource []advice.Finding // those of the pasted source take longer, and join the list later
}

// FindingsOf returns the page's findings.
func FindingsOf(a *app.App) *Findings { return app.StateOf[Findings](a) }

func (state *Findings) sceneChanged(*app.App) { state.ofSource = nil }

// The actions on findings.
var (
	// ApplyFix makes the change that a finding offers.
	ApplyFix = app.NewAction("fix", func(a *app.App, i int) error {
		if list := FindingsOf(a).List; app.InRange(i, len(list)) && list[i].Fix != nil {
			workbench.Apply(a, list[i].Fix.Apply)
		}
		return nil
	})
	// Answer gives the value that a finding asks for, by the ID of its knob. No text takes it back.
	Answer = app.NewActions("assume", answer)
)

// askedKnobs lists the knobs that a finding can ask about, in the order of their fields.
var askedKnobs = []model.Knob{model.CoresKnob, model.RowGroupKnob, model.StripeKnob}

func answer(a *app.App, id, text string) error {
	i := slices.IndexFunc(askedKnobs, func(k model.Knob) bool { return k.ID == id })
	if i < 0 {
		return nil
	}
	k := askedKnobs[i]
	value, err := k.Parse(text)
	switch {
	case units.Fold(text) == "":
		workbench.Apply(a, k.Clear)
	case err != nil:
		return err
	case value == 0:
		return lang.M("advice.answer.zero")
	default:
		workbench.Apply(a, func(s core.Scenario) core.Scenario { return k.Set(s, value) })
	}
	return nil
}

func (state *Findings) extras(a *app.App) []app.Extra {
	plans := a.Result.Comparison
	into := func(list *[]advice.Finding, find advice.Finder) app.Work {
		return func(ctx context.Context) (app.Finish, error) {
			found, err := find(ctx, plans.Job, plans.Sides[:])
			return func(*app.App) error {
				*list = found
				state.List = advice.Merge(state.ofPlans, state.ofSource)
				return nil
			}, err
		}
	}
	return []app.Extra{
		{Name: "findings", Work: into(&state.ofPlans, advice.Findings)},
		{Name: "sourceFindings", Slow: true, Work: into(&state.ofSource, advice.SourceFindings)},
	}
}
