package advice

import (
	"context"
	"math"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/model"
)

// Work is measured in files planned by arithmetic, not in time, so that every machine gives the same answer.
const (
	baseAllowance = 6_000_000 // for any job
	costOfPlan    = 600       // for each plan, besides its files
	costOfPiece   = 4         // for each piece that a planner handles one by one

	// Further plans for each file, so that a large listing still gets an answer.
	plansForChart   = 16
	plansForSolver  = 40
	plansForGuesses = 16
)

// A budget plans variants of one job until its allowance of work is spent.
type budget struct {
	ctx              context.Context
	job              *core.Job
	scenario         core.Scenario // the job as it was given
	cuttable         core.Bytes    // the bytes of the files that can be split
	allowance, spent int64
	ranOut           bool // some variant was left unplanned
}

func newBudget(ctx context.Context, job *core.Job, sides []explain.Side, plans int64) *budget {
	b := &budget{ctx: ctx, job: job, scenario: job.Scenario(), cuttable: -1}
	b.allowance = baseAllowance + plans*int64(len(b.scenario.Files))
	for _, side := range sides {
		if side.Works() {
			b.cuttable = max(b.cuttable, surveyOf(ctx, side.Plan).splittable.bytes)
		}
	}
	if b.cuttable < 0 { // no plan tells, so any file may be cut
		b.cuttable = 0
		for i := range b.scenario.Files {
			b.cuttable = plus(b.cuttable, b.scenario.Files[i].Size())
		}
	}
	return b
}

func (b *budget) costOf(d model.Planner, s core.Scenario) int64 {
	files := int64(len(b.scenario.Files))
	visits := min(d.Visits(s, b.cuttable), math.MaxInt32)
	if d.Packs {
		visits += files
	}
	return costOfPlan + files + costOfPiece*visits
}

// planVariant is [whatIf], and also returns nil for a variant that costs more than is left.
func (b *budget) planVariant(d model.Planner, s core.Scenario) *core.Plan {
	cost := b.costOf(d, s)
	if cost > b.allowance-b.spent {
		b.ranOut = true
		return nil
	}
	if core.YieldAt(b.ctx, int(b.spent/costOfPlan), int(b.allowance/costOfPlan)) != nil {
		return nil
	}
	b.spent += cost
	return whatIf(b.ctx, b.job, s, d.Name)
}

// whatIf plans a variant of the job. It returns nil if the variant throws or is refused.
func whatIf(ctx context.Context, job *core.Job, s core.Scenario, planner string) *core.Plan {
	variant, err := job.With(ctx, s)
	if err != nil {
		return nil
	}
	plan, err := variant.Plan(ctx, planner)
	if err != nil || plan.Exception != nil {
		return nil
	}
	return plan
}
