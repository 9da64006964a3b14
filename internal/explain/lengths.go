package explain

import (
	"context"

	"splitlens/core"
)

// TaskLengths calls add with the length of the plan's tasks. A run of equal splits takes one call, with their number
// as times, so the work follows the files and not the splits. The error is ctx.Err().
func TaskLengths(ctx context.Context, plan *core.Plan, add func(length core.Bytes, times int64)) error {
	if plan.Planner.Packs {
		tasks := 0
		for task := range plan.Tasks(nil) {
			add(task.Length(), 1)
			tasks++
			if Interrupted(ctx, tasks) {
				break
			}
		}
		return ctx.Err()
	}
	for i := 0; i < plan.Len() && !Interrupted(ctx, i); i++ {
		cut := plan.Cut(i)
		if cut.Run > 0 {
			add(cut.SplitSize, cut.Run)
		}
		for k := cut.Run; k < cut.Pieces(); k++ {
			_, length := cut.Piece(k)
			add(length, 1)
		}
	}
	return ctx.Err()
}
