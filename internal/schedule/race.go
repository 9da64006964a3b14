package schedule

import (
	"context"
	"slices"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

// A Race is the runs of a job's planners on one cluster.
type Race struct {
	Cluster *model.Cluster
	Sides   []Side
	Verdict *Verdict // on the first two sides that run; nil if fewer do
}

// A Side is one planner's run, or why it has none.
type Side struct {
	Planner   model.Planner
	Run       *Run
	Exception *core.Exception // Hadoop's answer in place of a plan
	Refusal   error           // why SplitLens could not plan or run it
}

// RaceOf runs job on its cluster c with each of the named planners. The error is ctx.Err().
func RaceOf(ctx context.Context, c *model.Cluster, job *core.Job, names ...string) (*Race, error) {
	race := &Race{Cluster: c, Sides: make([]Side, len(names))}
	for i, name := range names {
		side := &race.Sides[i]
		side.Planner = model.PlannerIn(job.Scenario(), name)
		if len(names) == 2 {
			side.Planner = model.PairIn(job.Scenario(), [2]string(names))[i]
		}
		switch run, err := RunOf(ctx, c, job, name); {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case err != nil:
			side.Refusal = err
		case run.Plan.Exception != nil:
			side.Exception = run.Plan.Exception
		default:
			side.Run, run.Planner = run, side.Planner
		}
	}
	if runs := race.Runs(); len(runs) > 1 {
		race.Verdict = new(VerdictOf(runs[0], runs[1]))
	}
	return race, nil
}

// Runs returns the runs of the sides that have one.
func (r *Race) Runs() (runs []*Run) {
	for _, side := range r.Sides {
		if side.Run != nil {
			runs = append(runs, side.Run)
		}
	}
	return runs
}

func (r *Race) ends() (ends []float64) {
	for _, run := range r.Runs() {
		ends = append(ends, run.Seconds)
	}
	if ends == nil {
		return []float64{0}
	}
	return ends
}

// Seconds returns when the last run ends.
func (r *Race) Seconds() float64 { return slices.Max(r.ends()) }

// Clock returns the clock that tells the runs' times apart.
func (r *Race) Clock() Clock { return ClockFor(r.ends()...) }

// Sentence says which side ends first, and why.
func (r *Race) Sentence() (headline, reason lang.Msg) {
	if r.Verdict != nil {
		return r.Verdict.Headline(), r.Verdict.Reason()
	}
	if runs := r.Runs(); runs != nil {
		return runs[0].Headline(), lang.Msg{}
	}
	return lang.M("run.nothingRuns"), lang.Msg{}
}

// Failure says why a side has no run.
func (s Side) Failure() lang.Msg {
	if s.Exception != nil {
		return lang.M("run.throws", s.Exception.Name, explain.Problem(s.Exception))
	}
	return explain.Problem(s.Refusal)
}

// Assumptions gives the cluster in a line.
func (r *Race) Assumptions() lang.Msg {
	c := r.Cluster
	return lang.M("run.cluster", len(c.Members), len(c.ByRack), c.Slots, c.Startup, size(c.Speed), size(c.Network))
}

// Moments returns the times, after 0, at which a presenter would stop: when the first tasks have started,
// when a task ends, and at last when all have. Of many, it keeps some that are evenly spread.
func (r *Race) Moments() []float64 {
	const most = 8
	end := r.Seconds()
	moments := r.ends()
	add := func(at float64) {
		isNear := func(m float64) bool { return max(m-at, at-m) < end/(most+2) }
		if at > end/100 && at < end && !slices.ContainsFunc(moments, isNear) {
			moments = append(moments, at)
		}
	}
	add(r.Cluster.Startup)
	for _, run := range r.Runs() {
		for _, task := range run.Tasks[:min(len(run.Tasks), 10*most)] {
			add(task.End)
		}
	}
	for quarter := 1.0; quarter < 4 && len(moments) < most/2; quarter++ {
		add(end * quarter / 4)
	}
	slices.Sort(moments)
	return slices.Compact(moments)
}

// Progress counts the tasks that are running at that time, and those that have ended.
func (r *Run) Progress(at float64) (running, ended int) {
	for i := range r.Tasks {
		if r.Tasks[i].End <= at {
			ended++
		} else if r.Tasks[i].Start <= at {
			running++
		}
	}
	return running, ended
}
