package tuning

import (
	"context"
	"slices"

	"splitlens/core"
	"splitlens/internal/app"
	"splitlens/internal/app/link"
	"splitlens/internal/explain/advice"
	"splitlens/internal/model"
)

// Chart is the count as one setting moves, and the sizes of the splits.
type Chart struct {
	ChosenKnob string
	Counts     advice.Chart
	Histogram  []advice.Bin
}

// ChartOf returns the page's chart.
func ChartOf(a *app.App) *Chart { return app.StateOf[Chart](a) }

// ChooseKnob says which setting the chart moves.
var ChooseKnob = app.NewAction("sweep", func(a *app.App, id string) error {
	ChartOf(a).ChosenKnob = id
	return nil
})

func (c *Chart) params(*app.App) []link.Param { return []link.Param{link.Text("sweep", &c.ChosenKnob)} }

// Knob returns the knob that the chart moves: the chosen one, if a planner on show reads it.
func (c *Chart) Knob(a *app.App) model.Knob {
	left, right := a.Result.Sides[0].Planner, a.Result.Sides[1].Planner
	knobs := model.KnobsOf(left, right)
	wishes := []string{c.ChosenKnob, model.MaxKnob.ID, right.SizeKnob.ID, left.SizeKnob.ID}
	if source := a.Result.Job.Scenario().Source; source != nil && source.Planner == left.Name {
		wishes[1] = left.SizeKnob.ID
	}
	for _, id := range wishes {
		if k, _ := model.KnobNamed(id); slices.Contains(knobs, k) {
			return k
		}
	}
	return model.BlockKnob
}

func (c *Chart) extras(a *app.App) []app.Extra {
	plans, knob := a.Result.Comparison, c.Knob(a)
	sweep := func(ctx context.Context) (app.Finish, error) {
		counts, err := advice.Sweep(ctx, plans.Job, plans.Sides[:], knob)
		return app.Set(&c.Counts, counts), err
	}
	return []app.Extra{c.histogramExtra(a), {Name: ChartPanel, Input: c.ChosenKnob, Work: sweep}}
}

// histogramExtra works out the sizes alone, which also head a large input.
func (c *Chart) histogramExtra(a *app.App) app.Extra {
	plans := a.Result.Comparison
	return app.Extra{Name: "histogram", Work: func(ctx context.Context) (app.Finish, error) {
		bins, err := advice.Histogram(ctx, []*core.Plan{plans.Sides[0].Plan, plans.Sides[1].Plan})
		return app.Set(&c.Histogram, bins), err
	}}
}
