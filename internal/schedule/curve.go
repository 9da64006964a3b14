package schedule

import (
	"cmp"
	"context"
	"math"
	"slices"
	"sort"

	"splitlens/core"
	"splitlens/internal/model"
	"splitlens/internal/text/units"
)

// A Curve is one planner's time to finish at some split sizes.
type Curve struct {
	Points []*CurvePoint // by rising size
	Coarse bool          // the budget ran out, so sizes were left out

	trials
	pending []int64 // the sizes still to try
}

// A CurvePoint is one run of the job.
type CurvePoint struct {
	Size    int64 // in bytes, or in lines for a planner that counts those
	Seconds float64
	Count   units.Tally
	Changes []model.Change // that give it
	Time    Time
}

// stepsPerDoubling gives the sizes 64, 80, 96, 112, 128…, which are round and about even in logarithm.
const stepsPerDoubling = 4

// CurveThrough begins the curve that passes through a run of job. It has no points until [Curve.Complete].
func CurveThrough(job *core.Job, run *Run) *Curve {
	c := &Curve{}
	c.prepare(job, run)
	if c.longest == 0 || c.planner.Resize(c.input, 1) == nil {
		return c
	}
	current := c.SizeOf(run)
	if current != model.Unbounded {
		c.pending = []int64{current} // so that the curve passes through its own point
	}
	sizes := c.ladder(current)
	// Each round halves the gaps, starting with the large sizes, which are cheap. If the budget runs out, the curve is
	// then coarser but still spans the whole range.
	for stride := 4 * stepsPerDoubling; stride >= 1; stride /= 2 {
		for i := len(sizes) - 1; i >= 0; i -= stride {
			if !slices.Contains(c.pending, sizes[i]) {
				c.pending = append(c.pending, sizes[i])
			}
		}
	}
	return c
}

// Complete works out the points that are missing. The error is ctx.Err(), after which it can go on where it stopped.
func (c *Curve) Complete(ctx context.Context) error {
	for ; len(c.pending) > 0; c.pending = c.pending[1:] {
		if err := c.try(ctx, c.pending[0]); err != nil {
			return err
		}
	}
	return nil
}

// WithNextPoint returns a copy of the curve that has tried one more size. The curve must not be [Curve.Done].
func (c *Curve) WithNextPoint(ctx context.Context) (*Curve, error) {
	next := *c
	next.Points = slices.Clone(c.Points)
	next.pending = c.pending[1:]
	return &next, next.try(ctx, c.pending[0])
}

// Done reports whether no point is still to come.
func (c *Curve) Done() bool { return len(c.pending) == 0 }

// Drawable reports whether there is a curve to show: some of its sizes end the job later than others.
// A flat curve has no lowest point, so it would name a size that makes no difference.
func (c *Curve) Drawable() bool {
	return c != nil && slices.ContainsFunc(c.Points, func(p *CurvePoint) bool {
		first := c.Points[0].Seconds
		return Later(p.Seconds, first) || Later(first, p.Seconds)
	})
}

// try adds the point for a size, unless the budget or the planner refuses it.
func (c *Curve) try(ctx context.Context, size int64) error {
	const alwaysTried = 3
	if !c.afford(size, len(c.Points) < alwaysTried) {
		c.Coarse = true
		return nil
	}
	if err := core.YieldAt(ctx, int(min(c.spent, budget)), budget); err != nil {
		return err
	}
	changes := c.planner.Resize(c.input, size)
	run, err := c.runWith(ctx, changes)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	c.spent += c.cost(size)
	if err != nil || run.Plan.Exception != nil {
		return nil // a size that is refused only has no point
	}
	point := &CurvePoint{c.SizeOf(run), run.Seconds, run.tally(), changes, run.Time()}
	at := sort.Search(len(c.Points), func(i int) bool { return c.Points[i].Size >= point.Size })
	if at == len(c.Points) || c.Points[at].Size != point.Size {
		c.Points = slices.Insert(c.Points, at, point)
	}
	return nil
}

// SizeOf returns the split size of a run of the curve's job, at the largest file that it can cut.
// With no limit it is [model.Unbounded].
func (c *Curve) SizeOf(run *Run) int64 {
	switch {
	case c.planner.CountsLines():
		return max(run.Plan.Terms[core.LinesPerMap], 1)
	case c.largestAt >= run.Plan.Len() || run.Plan.Cut(c.largestAt).SplitSize <= 0:
		return model.Unbounded
	}
	return int64(run.Plan.Cut(c.largestAt).SplitSize)
}

// Place returns where a size lies along the curve's logarithmic axis, from 0 to 1.
func (c *Curve) Place(size int64) float64 {
	low, high := float64(c.Points[0].Size), float64(c.Points[len(c.Points)-1].Size)
	return min(max(math.Log(float64(size)/low)/math.Log(high/low), 0), 1)
}

// Nearest returns the position in Points of the point nearest to a place on the axis.
func (c *Curve) Nearest(place float64) (nearest int) {
	for i, p := range c.Points {
		if math.Abs(c.Place(p.Size)-place) < math.Abs(c.Place(c.Points[nearest].Size)-place) {
			nearest = i
		}
	}
	return nearest
}

// Lowest returns the point that ends first. Of equals it takes the one with the fewest tasks.
func (c *Curve) Lowest() *CurvePoint {
	return slices.MinFunc(c.Points, func(a, b *CurvePoint) int {
		return cmp.Or(cmp.Compare(a.Seconds, b.Seconds), a.Count.Cmp(b.Count))
	})
}
