package picture

import (
	"splitlens/core"
	"splitlens/internal/explain"
)

// Size writes a size so that it agrees with all others in the picture.
func (p *Picture) Size(b core.Bytes) string {
	if p.sizes == nil {
		p.sizes = p.writeSizes()
	}
	return p.sizes.Of(b)
}

// writeSizes collects every size that the picture shows, and which of them must add up.
func (p *Picture) writeSizes() explain.SumTexts {
	var sums []explain.Sum
	var others []core.Bytes
	for i, side := range p.Sides {
		if side.Works() && side.Planner.Packs {
			others = append(others, side.Planner.Packing.Bin(side.Plan).Capacity)
			for _, r := range p.runs(i) {
				sums = append(sums, explain.SumOfParts(r.tasks[0].Parts))
				others = append(others, r.tasks[0].Length())
			}
		}
		for _, row := range p.Shown {
			cut, listed := p.Cut(row, i)
			if !listed {
				continue
			}
			others = append(others, cut.File.Size())
			if side.Planner.Packs && cut.Pieces() != 2 { // only halves are near enough to be added up
				continue
			}
			sums = append(sums, explain.SumOfCut(cut))
			if cut.Pieces() > mostDrawn { // they are drawn as one box and a last split
				_, last := cut.Piece(cut.Pieces() - 1)
				others = append(others, cut.SplitSize, last)
			}
			if p.Limits[i] || p.Probe.File == cut.File {
				others = append(others, p.linesAround(i, cut)...)
			}
		}
	}
	return explain.SumTextsOf(sums, others...)
}

func (p *Picture) linesAround(side int, cut core.Cut) (lines []core.Bytes) {
	if rule, ok := explain.TailRuleOf(p.Sides[side], cut); ok && cut.Pieces() <= mostDrawn {
		after, _ := rule.Limit(cut.File.Size())
		before, _ := rule.LimitBefore(cut.File.Size())
		lines = []core.Bytes{after, before}
	}
	return lines
}
