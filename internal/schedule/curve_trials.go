package schedule

import (
	"context"
	"math"
	"math/bits"
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/model"
)

// budget is the work that a curve may take, counted in tasks, files and blocks. It is a few seconds in a browser.
const budget = 400_000

// trials run one job at other split sizes.
type trials struct {
	job     *core.Job
	cluster *model.Cluster
	planner model.Planner
	input   model.InputSizes

	largestAt     int   // the file whose split size the curve shows: the largest that can be cut, if any can
	total         int64 // of all files, in the unit of the split size
	longest       int64 // of the files that the split size acts on
	files, blocks int64
	copies        int64 // of a block, judged by each file's first
	spent         int64
}

func (t *trials) prepare(job *core.Job, run *Run) {
	*t = trials{job: job, cluster: run.Cluster, planner: run.Planner, files: int64(run.Plan.Len())}
	t.input.SmallestBlock = math.MaxInt64
	var largestCuttable int64
	for i := range run.Plan.Len() {
		f := run.Plan.File(i)
		if f.Dir || f.Size() == 0 {
			continue
		}
		amount, block := int64(f.Size()), run.BlockSizeOf(f)
		if t.planner.CountsLines() && f.Content != nil {
			amount = int64(strings.Count(*f.Content, "\n")) + 1
		}
		t.longest = max(t.longest, amount)
		if amount > largestCuttable && run.Plan.Cut(i).Kind == core.Splittable {
			t.largestAt, largestCuttable = i, amount
		}
		t.total += min(amount, math.MaxInt64-t.total)
		t.blocks += int64(len(f.Blocks))
		if len(f.Blocks) > 0 {
			t.copies = max(t.copies, int64(len(f.Blocks[0].Hosts)))
		}
		t.input.SmallestBlock = min(t.input.SmallestBlock, block)
		t.input.LargestBlock = max(t.input.LargestBlock, block)
	}
	t.input.Bytes = core.Bytes(t.total)
	if !t.planner.Packs {
		t.longest = largestCuttable
	}
}

// ladder returns the sizes to try: from many waves of small tasks up to where a larger size changes nothing.
// It reaches further only to hold the current size, so the axis keeps still as that moves along it.
func (t *trials) ladder(current int64) (sizes []int64) {
	const manyWaves, leastDoublings, mostDoublings = 12, 5, 24
	whole := t.longest
	if t.planner.Packs {
		whole = t.total
	}
	power := func(size int64) int { return min(bits.Len64(uint64(max(size, 1)-1)), 62) } // rounds up
	high := max(power(whole), 1)
	finest := min(t.total/t.cluster.AllSlots()/manyWaves, int64(t.input.SmallestBlock)/4)
	low := min(power(finest)-1, high-leastDoublings)
	if current != model.Unbounded {
		low = min(low, bits.Len64(uint64(current))-1)
		high = max(high, min(power(current), high+mostDoublings/2))
	}
	for p := max(low, high-mostDoublings, 0); p < high; p++ {
		for step := range int64(stepsPerDoubling) {
			sizes = append(sizes, 1<<p+1<<p/stepsPerDoubling*step)
		}
	}
	return slices.Compact(append(sizes, 1<<high))
}

// pieces returns about how many pieces a run at that size visits.
func (t *trials) pieces(size int64) int64 {
	if t.total/size > MaxTasks && !t.planner.Packs {
		return 0 // an estimate
	}
	return min(t.total/size, budget)
}

// cost counts a block with more than the usual three replicas as several.
func (t *trials) cost(size int64) int64 {
	return t.files + (t.blocks/4+t.pieces(size))*max(t.copies/3, 1)
}

// afford reports whether the budget has room for a run. A needed run may exceed the budget because the job has many
// files, but not because this size makes many pieces.
func (t *trials) afford(size int64, needed bool) bool {
	return t.spent+t.cost(size) <= budget || needed && t.pieces(size)*max(t.copies/3, 1) <= budget/4
}

func (t *trials) runWith(ctx context.Context, changes []model.Change) (*Run, error) {
	job, err := t.job.With(ctx, model.ApplyChanges(t.job.Scenario(), changes))
	if err != nil {
		return nil, err
	}
	return RunOf(ctx, t.cluster, job, t.planner.Name)
}
