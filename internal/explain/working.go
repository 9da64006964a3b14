package explain

import (
	"splitlens/core"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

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
