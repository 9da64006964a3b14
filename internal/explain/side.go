package explain

import (
	"context"
	"errors"

	"splitlens/core"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

// A Side is one planner's outcome. It has a Plan, or else the reason why the planner refused.
type Side struct {
	Planner model.Planner
	Plan    *core.Plan
	Refusal error

	pieces          int64    // of all files
	firstSplittable core.Cut // its File is nil if the side can cut no file
	sizeVaries      bool     // the files that it can cut do not all get the same split size from the same term
}

func (s *Side) canCut() bool { return s.firstSplittable.File != nil }

// Count returns the number of tasks of a side that has a plan.
func (s Side) Count() units.Tally { return units.BigTally(s.Plan.Count()) }

// Works reports whether the side has tasks to show.
func (s Side) Works() bool { return s.Plan != nil && s.Plan.Exception == nil }

// NeedsContent reports whether the planner refused because it reads files that have only a size.
func (s Side) NeedsContent() bool {
	refusal, ok := errors.AsType[*core.ScenarioError](s.Refusal)
	return ok && refusal.Problem == core.NoContent
}

// Tasks words the side's count: "4 splits".
func (s Side) Tasks() lang.Msg { return s.Planner.Tasks(s.Plan.Count()) }

// sharesTasks reports whether some task holds more than one piece.
func (s *Side) sharesTasks() bool { return s.Works() && s.pieces > s.Plan.TaskCount() }

func (s *Side) files() int {
	if !s.Works() {
		return 0
	}
	return s.Plan.Len()
}

// anyCut returns the cut that shows most of the side's formula: that of the first file that it can cut, if any.
func (s *Side) anyCut() core.Cut {
	if s.canCut() {
		return s.firstSplittable
	}
	return s.Plan.Cut(0)
}

// Working returns one side's working for the file of a row.
func (c *Comparison) Working(side, row int) []model.WorkingLine {
	s := &c.Sides[side]
	if s.files() == 0 {
		return nil
	}
	cut, listed := c.Cut(row, side)
	if !listed || cut.File.Dir {
		cut = s.anyCut()
	}
	own := model.Case{Scenario: c.Job.Scenario(), Plan: s.Plan, Cut: cut}
	if opposite, listed := c.Cut(row, 1-side); listed {
		own.Beside = []core.Bytes{opposite.SplitSize}
	}
	lines := s.Planner.Working(own)
	if s.Planner.Cutting.HasAllowance && c.MixedBlocks {
		lines = append(lines, model.WorkingLine{Note: lang.M("working.forFile", PartitionFileName(cut.File.Path))})
	}
	return lines
}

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

// An Unread is a file or directory that no task reads.
type Unread struct {
	File *core.File
	Why  lang.Msg
}

// Unread returns one page of the files that no task reads, and how many there are in all. They are those that the
// listing leaves out, then the empty files that are dropped before packing.
func (s Side) Unread(first, count int) (some []Unread, total int) {
	skipped := s.Plan.Skipped()
	for i := first; i < min(first+count, len(skipped)); i++ {
		some = append(some, Unread{skipped[i].File, lang.M("skipped." + string(skipped[i].Reason))})
	}
	total = len(skipped)
	for i := 0; s.Planner.Packs && i < s.Plan.Len(); i++ {
		if f := s.Plan.File(i); f.Size() == 0 && s.Plan.Cut(i).Pieces() == 0 {
			if total >= first && len(some) < count {
				some = append(some, Unread{f, lang.M("picture.emptyDropped")})
			}
			total++
		}
	}
	return some, total
}
