package explain

import (
	"context"

	"splitlens/core"
	"splitlens/internal/model"
	"splitlens/internal/text/units"
)

// A Row is one listed file: its index in each side's plan, or -1 where that plan lacks it.
type Row struct {
	Index   [2]int32
	Differs bool
}

// A Comparison is two planners' outcomes for one job, paired file by file.
type Comparison struct {
	Job         *core.Job
	Sides       [2]Side
	Rows        []Row
	Files       int // how many rows are not directories
	Differing   int // how many rows the sides cut differently
	Bytes       units.Tally
	MixedBlocks bool // the files do not all have one block size
	Witness     int  // the row that the reasons and the working use as their example; -1 if there are no rows

	blocks      units.Tally
	packedApart bool // the sides cut alike, but put the pieces into different tasks
	bottleneck  int  // the row of the largest file that is well over a block and that no side can cut, or -1
}

// Compare plans the job with the scenario's two planners. Only the end of ctx is an error.
func Compare(ctx context.Context, job *core.Job) (*Comparison, error) {
	c := &Comparison{Job: job, Witness: -1, bottleneck: -1}
	for i, d := range Planners(job.Scenario()) {
		c.Sides[i].Planner = d
		c.Sides[i].Plan, c.Sides[i].Refusal = job.Plan(ctx, d.Name)
	}
	for _, step := range []func(context.Context){c.pairRows, c.summarise, c.comparePacking} {
		step(ctx)
		if core.Yield(ctx) != nil {
			return nil, ctx.Err()
		}
	}
	return c, nil
}

// Interrupted is for a loop that has handled that many items. Every few thousand, it gives way to the browser and
// reports whether ctx has ended.
func Interrupted(ctx context.Context, handled int) bool {
	return handled%2048 == 0 && core.Yield(ctx) != nil
}

// Planners returns the descriptors of the two planners that a scenario puts side by side.
func Planners(s core.Scenario) [2]model.Planner { return model.PairIn(s, model.PairOf(s)) }

// Names returns the planners' names.
func (c *Comparison) Names() []string {
	return []string{c.Sides[0].Planner.Name, c.Sides[1].Planner.Name}
}

// Cut returns how one side cuts the file of a row, if that side lists it.
func (c *Comparison) Cut(row, side int) (core.Cut, bool) {
	if row < 0 || row >= len(c.Rows) || c.Rows[row].Index[side] < 0 {
		return core.Cut{}, false
	}
	return c.Sides[side].Plan.Cut(int(c.Rows[row].Index[side])), true
}

// AnyCut returns the row's cut on the first side that lists it.
func (c *Comparison) AnyCut(row int) core.Cut {
	cut, ok := c.Cut(row, 0)
	if !ok {
		cut, _ = c.Cut(row, 1)
	}
	return cut
}

func (c *Comparison) pairRows(ctx context.Context) {
	left, right := c.Sides[0].Plan, c.Sides[1].Plan
	inLeft, inRight := c.Sides[0].files(), c.Sides[1].files()
	c.Rows = make([]Row, inLeft, max(inLeft, inRight))
	// Most pairs list the same files in the same order, and so need no map.
	paired := 0
	unpaired := map[string][]int{}
	for i := 0; i < inLeft && !Interrupted(ctx, i); i++ {
		c.Rows[i].Index = [2]int32{int32(i), -1}
		switch file := left.File(i); {
		case paired == inRight:
		case paired == i && file == right.File(i):
			c.Rows[i].Index[1] = int32(i)
			paired++
		default:
			unpaired[file.Path] = append(unpaired[file.Path], i)
		}
	}
	for i := paired; i < inRight && !Interrupted(ctx, i); i++ {
		path := right.File(i).Path
		if rows := unpaired[path]; len(rows) > 0 {
			c.Rows[rows[0]].Index[1] = int32(i)
			unpaired[path] = rows[1:]
		} else {
			c.Rows = append(c.Rows, Row{Index: [2]int32{-1, int32(i)}})
		}
	}
}
