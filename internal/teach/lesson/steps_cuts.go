package lesson

import (
	"math"
	"strconv"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

// A fileCut is how the pane's planner cuts one of the files that are drawn.
type fileCut struct {
	core.Cut
	index int // in the plan
}

// cuts returns those of the featured files that the pane's planner reads.
func (s *script) cuts() (cuts []fileCut) {
	for _, row := range s.Scene.Featured {
		if cut, listed := s.Scene.Cut(row, s.Pane); listed && cut.Pieces() > 0 {
			cuts = append(cuts, fileCut{cut, int(s.Scene.Rows[row].Index[s.Pane])})
		}
	}
	return cuts
}

// cutFiles lets the cuts fall file by file. Files that are cut alike fall together, and the last fall with the count.
// In the picture of packing, they all fall with the count.
func (s *script) cutFiles() {
	var say []lang.Msg
	cuts, first, isNarrated := s.cuts(), 0, s.Scene.Panel != PanelPacking
	for i, cut := range cuts {
		isLast := i == len(cuts)-1
		if !isLast && areAlike(cut.Cut, cuts[i+1].Cut) {
			continue
		}
		group := cuts[first : i+1]
		first, s.drawn.Tested = i+1, group[0].File
		through := int(units.BigTally(s.side.Plan.FirstTask(cut.index)).Plus(cut.Pieces()).Int64())
		fall := func(pieces int) { s.drawn.Pieces = pieces }
		if isNarrated {
			say = []lang.Msg{s.cutSentence(group)}
		}
		if isLast || !isNarrated {
			s.addNumbered("cut", through, fall)
			continue
		}
		s.addNumbered("cut", through-1, fall)
		fall(through)
		s.add("cut"+strconv.Itoa(through), say...)
	}
	s.drawn.Pieces = math.MaxInt
	s.count(say...)
}

func fitsOneSplit(cut core.Cut) bool {
	return cut.Kind == core.Splittable && cut.File.Size() <= cut.SplitSize
}

func areAlike(a, b core.Cut) bool {
	return fitsOneSplit(a) && fitsOneSplit(b) ||
		a.Kind == b.Kind && a.SplitSize == b.SplitSize && a.File.Size() == b.File.Size()
}

// cutSentence says what becomes of files that are cut alike.
func (s *script) cutSentence(group []fileCut) lang.Msg {
	var names []string
	for _, cut := range group {
		names = append(names, explain.FileName(cut.File.Path))
	}
	var subject any = names[0]
	if len(group) > 1 {
		subject = lang.M("lesson.eachFile", len(group))
	}
	cut := group[0].Cut
	_, last := cut.Piece(cut.Pieces() - 1)
	switch {
	case !s.side.Planner.Cutting.HasAllowance || cut.Kind != core.Splittable:
		return s.plannersClaim(cut)
	case fitsOneSplit(cut):
		return lang.M("lesson.fits", names, len(names))
	case cut.Pieces() == 1:
		return lang.M("lesson.staysWhole", subject, ratio(last, cut.SplitSize))
	case last == cut.SplitSize:
		return lang.M("lesson.cutsEvenly", subject, cut.Pieces(), cut.SplitSize)
	case last > cut.SplitSize:
		return lang.M("lesson.cutsAndAbsorbs", subject, cut.SplitSize, last, ratio(last, cut.SplitSize))
	}
	return lang.M("lesson.cutsTail", subject, cut.SplitSize, last)
}

// plannersClaim says what the planner does with a file, in the words of its descriptor.
func (s *script) plannersClaim(cut core.Cut) lang.Msg {
	claims := s.side.Planner.CutClaims(model.Case{Scenario: s.Scene.Job.Scenario(), Plan: s.side.Plan, Cut: cut})
	return lang.M("lesson.does", s.side.Planner.InSentence, explain.Clause(claims[len(claims)-1]))
}
