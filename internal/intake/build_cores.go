package intake

import (
	"math"
	"strconv"

	"splitlens/core"
	"splitlens/internal/intake/settings"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

// applyCores marks the cores of a Spark job as unknown, unless its settings give them or its log implies them.
func (b *builder) applyCores() {
	if logged := b.run.Packing; logged != nil && logged.MaxSize > 0 && len(b.scenario.Files) > 0 {
		b.fitPacking(logged)
	}
	b.assumeIf(b.scenario.Cores == nil && b.plannerReads(core.FieldCores), model.AssumedCores)
}

// fitPacking makes the scenario give the size that Spark logged: min(maxPartitionBytes, max(openCost, total / cores)).
func (b *builder) fitPacking(logged *settings.Packing) {
	s := &b.scenario
	if cost := logged.OpenCost; cost != nil && *cost != model.OpenCostKnob.Default && !model.OpenCostKnob.IsSet(*s) {
		s.Conf = s.Conf.With(core.KeyOpenCost, strconv.FormatInt(*cost, 10))
	}
	plan := b.tryPlan(s, model.OfPackingLog().Planner)
	if plan == nil { // the pane will say why
		return
	}
	total, most, size := plan.Terms[core.TotalBytes], plan.Terms[core.MaxPartitionBytes], logged.MaxSize
	_, hasMost := s.Conf.Get(core.KeyMaxPartitionBytes)
	cores := min(max(total/size, 1), math.MaxInt32)
	fits := total/cores == size
	if exact := float64(total) / float64(size); s.Source.Rounded != nil {
		cores = int64(min(max(math.Round(exact), 1), math.MaxInt32))
		fits = math.Abs(exact/float64(cores)-1) < 0.05 && !isRound(size)
	}
	code := model.AssumedCoresMoot
	switch isSame := plan.Terms[core.MaxSplitBytes] == size; {
	case isSame && s.Cores != nil:
		return
	case size == most:
		cores = min(cores, core.DefaultCores)
	case size == plan.Terms[core.OpenCost] && size < most:
		cores = min(max(total/(size+1)+1, core.DefaultCores), math.MaxInt32)
	case fits && size < most:
		code = model.AssumedCoresFromLog
	case !hasMost && (isRound(size) || size > most):
		s.Conf = s.Conf.With(core.KeyMaxPartitionBytes, strconv.FormatInt(size, 10))
		code = model.AssumedMaxFromLog
		if s.Cores != nil && *s.Cores <= cores {
			cores = *s.Cores
		} else {
			cores = min(cores, core.DefaultCores)
		}
	default:
		b.Note(lang.M("intake.note.otherMaxSize", size))
		return
	}
	s.Cores = &cores
	b.Assume(code)
}

// isRound reports whether a size looks like one that a person has set.
func isRound(size int64) bool { return size%(1<<20) == 0 || size%100_000 == 0 || size&(size-1) == 0 }
