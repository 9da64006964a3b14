package lesson

import (
	"strconv"

	"splitlens/internal/teach/question"
	"splitlens/internal/text/units"
)

// A Guess is what the class expects, as it was typed: a count for each pane, or the number of a choice, from 0.
type Guess [2]string

// A Mark is what one part of a guess gets. The page uses it as a CSS class, and in a message's key.
type Mark = string

// The marks.
const (
	Unmarked Mark = "" // nothing was guessed
	Right    Mark = "right"
	Wrong    Mark = "wrong"
)

// Parts returns how many parts the lesson's guess has.
func (s *Show) Parts() int {
	switch {
	case s.Plain || s.Scene().Panel == PanelStory:
		return 0
	case s.HasChoices():
		return 1
	}
	return s.Scene().Panes
}

// Grade marks one part of a guess. The error is a lang.Msg that says why it cannot be read.
func (s *Show) Grade(guess Guess, part int) (Mark, error) {
	if units.Fold(guess[part]) == "" {
		return Unmarked, nil
	}
	right := guess[part] == strconv.Itoa(s.RightChoice)
	if !s.HasChoices() {
		count, err := question.ReadCount(guess[part])
		if err != nil {
			return Unmarked, err
		}
		side := s.Scene().Sides[part]
		right = side.Works() && side.Plan.TaskCount() == count
	}
	if right {
		return Right, nil
	}
	return Wrong, nil
}

// ShowsAnswer reports whether a step has shown the answer to that part of the guess.
func (s *Show) ShowsAnswer(step *Step, part int) bool {
	if !s.HasChoices() {
		return step.Drawn[part].Counted
	}
	pane := step.Scene.Panes - 1
	drawn, finished := step.Drawn[pane], s.Last().Drawn[pane]
	return step.WhatIf || step.Key != FirstStep && drawn.Counted && drawn.Seconds == finished.Seconds
}

// Answered reports whether a step has shown the whole answer.
func (s *Show) Answered(step *Step) bool { return s.Parts() == 0 || s.ShowsAnswer(step, s.Parts()-1) }
