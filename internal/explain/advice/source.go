package advice

import (
	"context"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

// SourceFindings checks the plans against what the scenario's Source says: the counts in a log, and what the paste
// left open. It plans many variants, so it should not follow a slider.
func SourceFindings(ctx context.Context, job *core.Job, sides []explain.Side) ([]Finding, error) {
	if job.Scenario().Source == nil {
		return nil, ctx.Err()
	}
	r := newReview(newBudget(ctx, job, sides, plansForGuesses), sides)
	if engine, decides := explain.EngineOf(r.scenario); decides {
		r.splitsBeforeGrouping(engine)
	} else {
		roundingMatters := r.roundedSizes()
		r.unreadFlags()
		r.compareWithLog(roundingMatters)
		r.forJobSides(r.cores)
	}
	return r.result()
}

// unreadFlags names the flags that never reached the job, and offers to apply them.
func (r *review) unreadFlags() {
	var flags []lang.Msg
	for _, flag := range r.source.Unread {
		if value, isSet := r.scenario.Conf.Get(flag.Key); !isSet || value != flag.Value {
			flags = append(flags, lang.M("advice.unread.flag", flag.Key, flag.Value))
		}
	}
	if flags == nil {
		return
	}
	f := r.report(KindUnreadFlags, Warning, "advice.unread", len(flags), flags)
	f.Remedy = lang.M("advice.caution.lateFlags")
	if r.assumes(model.AssumedNoTool) {
		f.Evidence = lang.M("advice.unread.noTool", flags)
		f.Remedy = lang.M("advice.unread.noTool.remedy")
	}
	f.Fix = improvement(lang.M("advice.unread.fix", len(flags)), func(s core.Scenario) core.Scenario {
		for _, flag := range sourceOf(s).Unread {
			s.Conf = s.Conf.With(flag.Key, flag.Value)
		}
		return s
	})
}

// usualBlockSizes are the defaults of file systems, and what administrators commonly set.
var usualBlockSizes = []int64{128 << 20, 256 << 20, 64 << 20, 32 << 20, 512 << 20, 1 << 30}

// blockSizesThatGive returns those of the usual block sizes with which the planner makes that many tasks.
func (r *review) blockSizesThatGive(d model.Planner, count *int64) (sizes []int64) {
	for _, size := range usualBlockSizes {
		if d.ReadsKnob(model.BlockKnob) && hasCount(r.planVariant(d, model.BlockKnob.Set(r.scenario, size)), count) {
			sizes = append(sizes, size)
		}
	}
	return sizes
}

// splitsBeforeGrouping says which block size explains the number of splits that went into an engine's grouping.
// It is silent if the log counts other files than the listing, or if the listing gave the block size.
func (r *review) splitsBeforeGrouping(engine explain.Engine) {
	splits := engine.Grouping.Splits
	if engine.GroupsSplitsOf == "" || splits <= 0 {
		return
	}
	feeder := model.PlannerIn(r.scenario, engine.GroupsSplitsOf)
	plan, sizes := r.planVariant(feeder, r.scenario), r.blockSizesThatGive(feeder, &splits)
	if len(sizes) != 1 || r.ranOut || !r.hasLoggedFiles(plan) {
		return
	}
	fitting, used := core.Bytes(sizes[0]), core.Bytes(model.BlockKnob.Value(r.scenario))
	if hasCount(plan, &splits) {
		r.report(KindGrouping, Note, "advice.grouping.fits", splits, fitting)
	} else if r.assumes(model.AssumedBlockSize) {
		f := r.report(KindGrouping, Warning, "advice.grouping.other", splits, fitting, used, plan.Count())
		f.Fix = &Fix{lang.M("advice.grouping.fix", fitting), setting(model.BlockKnob, sizes[0])}
	}
}

// mostCores is where the search for a number of cores ends.
const mostCores = 1 << 16

// cores asks for the cores where the paste does not tell them, or says that they do not matter.
func (r *review) cores() {
	if !r.assumes(model.AssumedCores) || !r.Works() || !r.Planner.ReadsKnob(model.CoresKnob) {
		return
	}
	if r.scenario.Cores != nil {
		r.report(KindCores, Note, "advice.cores.given").Asks = model.CoresKnob
		return
	}
	other := r.fewestCoresThatMatter()
	if other == 0 {
		key := "advice.cores.moot"
		if r.countMovesAt(1) {
			key = "advice.cores.mootFromTwo"
		}
		r.report(KindCores, Note, key, mostCores)
		return
	}
	isConfirmedByLog := hasCount(r.Plan, r.source.Count)
	f := r.report(KindCores, warnIf(!isConfirmedByLog), "advice.cores.ask", core.DefaultCores)
	f.Asks = model.CoresKnob
	f.Remedy = lang.M("advice.cores.given.why")
	if count := r.countAt(other); count != nil {
		f.Evidence = sentences(f.Evidence, lang.M("advice.cores.changes", other, r.Planner.Tasks(count)))
	}
	if other-1 > core.DefaultCores && !r.countMovesAt(1) {
		f.Title = lang.M("advice.cores.above", other-1)
	}
}

// countAt returns the count with that many cores, or nil if it cannot be planned.
func (r *review) countAt(cores int64) *units.Tally {
	return countOf(r.planVariant(r.Planner, model.CoresKnob.Set(r.scenario, cores)))
}

func (r *review) countMovesAt(cores int64) bool {
	count := r.countAt(cores)
	return count == nil || *count != r.Count()
}

// fewestCoresThatMatter searches above the default for the fewest cores that change the count. It is 0 if none do.
func (r *review) fewestCoresThatMatter() int64 {
	same, other := int64(core.DefaultCores), int64(2*core.DefaultCores)
	for !r.countMovesAt(other) {
		if other == mostCores {
			return 0
		}
		same, other = other, min(4*other, mostCores)
	}
	for other-same > 1 {
		if middle := (same + other) / 2; r.countMovesAt(middle) {
			other = middle
		} else {
			same = middle
		}
	}
	return other
}
