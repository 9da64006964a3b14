package lesson

import (
	"context"
	"slices"
	"strconv"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/explain/steps"
	"splitlens/internal/text/lang"
)

// The keys of the steps that every lesson has.
const (
	FirstStep = ""
	LastStep  = "end"
)

// A Step is what one key press leads to: one more thing in the picture, and one sentence.
type Step struct {
	Key string // its name in links, in Texts.Say and in Lesson.Skips, such as "old.splitSize"
	// Say is derived from the plan; see [Show.Sentence]. A step without it is a detail, such as one term of a
	// formula, which is shown only if the lesson's author has a sentence for it.
	Say      []lang.Msg
	Sentence int // its number in the explanation, from 1; 0 for a derived step
	Scene    *Scene
	WhatIf   bool        // the scene is a variation's
	Pane     int         // the one that the step is about, or -1
	Drawn    [2]Progress // in each pane
	Layer    Layer       // the last that a story shows
}

// Progress is how much of a pane has been revealed.
type Progress struct {
	Sizing  Sizing
	Pieces  int            // cut so far, through the files in order
	Tested  *core.File     // the file whose cuts the step is about
	Packed  steps.Progress // of a planner that packs
	Readers int            // splits whose lines are shown
	Counted bool
	Seconds float64 // of the run
	Task    int     // of the run, from 1, whose blocks and hosts are shown
}

// A script collects a lesson's steps, pane by pane. It changes its own Step, and adds a copy for each key press.
type script struct {
	Step
	lesson *Lesson
	steps  []*Step
	added  map[string]bool // the steps' keys

	side    explain.Side
	drawn   *Progress // the pane's, in the Step
	repeats bool      // the pane is cut just as the first, so only its count is told
}

// derivedSteps plans a scenario and reveals it, from the question on. End has the finished picture and its summary.
func (l *Lesson) derivedSteps(ctx context.Context, scenario core.Scenario) (all []*Step, end Step, err error) {
	scene, err := newScene(ctx, scenario, l.Panel)
	if err != nil {
		return nil, end, err
	}
	s := &script{Step: Step{Scene: scene, Pane: -1}, lesson: l, added: map[string]bool{}}
	if scene.Panel == PanelStory {
		s.story()
	} else {
		s.ask()
		for pane := range scene.Panes {
			s.reveal(pane)
		}
	}
	s.Key, s.Say = FirstStep, scene.summary()
	return s.steps, s.Step, nil
}

// ask adds the step that has the question.
func (s *script) ask() {
	l, scene := s.lesson, s.Scene
	if !l.HidesBlocks {
		s.Layer = Replicas
	}
	for pane := range scene.Panes {
		if scene.Panel == PanelRuler && !l.HidesBlocks && !l.BuildsFormula() {
			s.Drawn[pane].Sizing = AtBlock
		}
		// A choice that facts decide is about the run, so the tasks can be shown waiting.
		s.Drawn[pane].Counted = scene.Panel == PanelRun && len(l.Choices) > 0 && scene.Sides[pane].Works()
	}
	s.addAs(FirstStep, lang.M("lesson.guessFirst"))
}

func (s *script) reveal(pane int) {
	scene := s.Scene
	s.Pane, s.side, s.drawn = pane, scene.Sides[pane], &s.Drawn[pane]
	s.repeats = pane > 0 && scene.Panel != PanelRun && scene.Differing == 0 && scene.cutsOnBothSides()
	switch {
	case !s.side.Works():
		s.count()
	case scene.Panel == PanelRun:
		s.run()
	case scene.Panel == PanelLines:
		s.readers()
	case scene.Panel == PanelBlocks:
		s.blocks()
	case s.side.Planner.Packs:
		s.size()
		s.packing()
	default:
		s.size()
		s.cutFiles()
	}
}

// addAs adds a step, unless there is one with that key.
func (s *script) addAs(key string, say ...lang.Msg) {
	if !s.added[key] {
		s.Key, s.Say, s.added[key] = key, say, true
		s.steps = append(s.steps, new(s.Step))
	}
}

// add adds a step of the pane. Without a sentence, it is a detail.
func (s *script) add(part string, say ...lang.Msg) {
	if s.repeats && !s.drawn.Counted {
		say = nil
	}
	s.addAs(s.side.Planner.Name+"."+part, say...)
}

// addNumbered adds the details such as "cut3" that the author has sentences for, up to a number.
// Before each, it calls draw with the detail's number.
func (s *script) addNumbered(name string, upTo int, draw func(number int)) {
	var numbers []int
	for _, say := range []map[string]string{s.lesson.English.Say, s.lesson.Chinese.Say} {
		for key := range say {
			if i, found := numbered(key, s.side.Planner.Name+"."+name, upTo); found {
				numbers = append(numbers, i+1)
			}
		}
	}
	slices.Sort(numbers)
	for _, number := range numbers {
		draw(number)
		s.add(name + strconv.Itoa(number))
	}
}

// count adds the step that finishes the pane. The sentences before its own tell what it adds to the picture.
func (s *script) count(before ...lang.Msg) {
	s.drawn.Counted = true
	if s.repeats {
		s.add("count", lang.M("lesson.cutsTheSame", s.side.Planner.InSentence, s.side.Tasks()))
	} else {
		s.add("count", append(before, Outcome(s.side))...)
	}
}
