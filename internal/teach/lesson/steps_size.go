package lesson

import (
	"slices"

	"splitlens/core"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

// Sizing is how many terms of the formula have had their effect on the split size.
type Sizing int

// The terms, in the order in which they act.
const (
	Unsized   Sizing = iota
	AtBlock          // splitSize starts at blockSize
	AtCeiling        // goalSize or maxSize may push it back
	Sized            // minSize may push it out
)

// Formulas returns a pane's working, without its notes, for a file that can be cut if there is one.
func (scene *Scene) Formulas(pane int) []model.WorkingLine {
	witness := scene.Witness
	for _, row := range scene.Featured {
		if scene.AnyCut(witness).Kind != core.Splittable && scene.AnyCut(row).Kind == core.Splittable {
			witness = row
		}
	}
	isNote := func(line model.WorkingLine) bool { return line.Tokens == nil }
	return slices.DeleteFunc(scene.Working(pane, witness), isNote)
}

// BuildsFormula reports whether the lesson introduces the formula term by term, from the block size on.
func (l *Lesson) BuildsFormula() bool { return l.says(l.Planners()[0] + "." + string(core.BlockSize)) }

// size shows the pane's split size in one step. Each term of the formula is a detail before it.
func (s *script) size() {
	cutting, planner := s.side.Planner.Cutting, s.side.Planner.InSentence
	if cutting.HasAllowance {
		for i, term := range []core.Term{core.BlockSize, cutting.Ceiling, core.MinSize} {
			s.drawn.Sizing = AtBlock + Sizing(i)
			s.add(string(term))
		}
	}
	s.drawn.Sizing = Sized
	var winner model.WorkingToken
	for _, line := range s.Scene.Formulas(s.Pane) {
		for _, token := range line.Tokens {
			if token.IsValue && !cutting.HasAllowance && token.Term != "splitSize" {
				s.add(string(token.Term))
			}
			if token.IsValue && token.Decides {
				winner = token
			}
		}
	}
	if cuts := s.cuts(); len(cuts) > 0 {
		s.drawn.Tested = cuts[0].File
	}
	switch drawsSize := s.Scene.Panel == PanelSplits || s.Scene.Panel == PanelRuler; {
	case !drawsSize || !cutting.HasAllowance || !winner.Decides:
		s.add("splitSize")
	case winner.Term == core.BlockSize:
		s.add("splitSize", lang.M("lesson.sizeOfBlock", planner, string(cutting.Ceiling), winner.Text))
	case winner.Term == core.MinSize:
		s.add("splitSize", lang.M("lesson.sizeOfMinimum", planner, winner.Text))
	default:
		s.add("splitSize", lang.M("lesson.sizeOfCeiling", planner, string(cutting.Ceiling), winner.Text))
	}
}
