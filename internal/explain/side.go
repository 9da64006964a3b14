package explain

import (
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
