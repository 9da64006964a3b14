package schedule

import (
	"context"
	"slices"

	"splitlens/core"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

// Best is the split size that ends a job first, of those tried.
type Best struct {
	Changes []model.Change // nil if none ends it sooner than it ends now
	Say     []lang.Msg
}

// Earliest looks for the settings with which the named planner ends job first, on the scenario's cluster.
// The error is a [lang.Msg], one of [core.Job.Plan]'s, or ctx.Err().
func Earliest(ctx context.Context, job *core.Job, planner string) (Best, error) {
	machines, err := model.ClusterOf(ctx, job.Scenario())
	if err != nil {
		return Best{}, err
	}
	run, err := RunOf(ctx, machines, job, planner)
	if err != nil {
		return Best{}, err
	}
	if e := run.Plan.Exception; e != nil {
		return Best{}, Side{Exception: e}.Failure()
	}
	c := CurveThrough(job, run)
	if err := c.refine(ctx); err != nil {
		return Best{}, err
	}
	if !c.Drawable() {
		return Best{}, lang.M("run.curve.none")
	}
	best := Best{Say: []lang.Msg{lang.M("run.earliest.already", ClockFor(run.Seconds).Say(run.Seconds))}}
	if lowest := c.Lowest(); Later(run.Seconds, lowest.Seconds) {
		clock := ClockFor(lowest.Seconds, run.Seconds)
		found := lang.M("run.earliest.found", clock.Say(lowest.Seconds), clock.Say(run.Seconds))
		best = Best{lowest.Changes, []lang.Msg{found}}
	}
	best.Say = append(best.Say, lang.M("run.earliest.model", machines.AllSlots()))
	return best, nil
}

// refine completes the curve, and adds points where the earliest finish is likely to be:
// where the tasks fill whole waves, and between the neighbours of the lowest point.
func (c *Curve) refine(ctx context.Context) error {
	const waves, between = 3, 8
	if err := c.Complete(ctx); err != nil || !c.Drawable() {
		return err
	}
	lowest := slices.Index(c.Points, c.Lowest())
	low, high := c.Points[max(lowest-1, 0)].Size, c.Points[min(lowest+1, len(c.Points)-1)].Size
	for wave := range int64(waves) {
		share := max(c.total/((wave+1)*c.cluster.AllSlots()), 1)
		c.pending = append(c.pending, share, share+1)
	}
	for step := range int64(between) {
		c.pending = append(c.pending, low+(high-low)/between*step)
	}
	c.spent = 0
	return c.Complete(ctx)
}
