package lessons

import (
	"slices"
	"strconv"

	"splitlens/internal/app"
	"splitlens/internal/teach/lesson"
	"splitlens/internal/ui/classroom"
)

// The actions on the guess and the steps.
var (
	// TypeGuess takes any text: what cannot be read holds back the next step, and stays in its field.
	TypeGuess = app.NewActions("guess", func(a *app.App, field int, text string) error {
		s := Of(a)
		if position := field / 2; s.Reading && app.InRange(position, len(List(a))) {
			s.turnTo(a, List(a)[position].ID)
		}
		place := s.Place
		place.Guess[field&1] = text
		s.moveTo(a, place)
		return nil
	})
	// Choose takes the number of a choice, from 0.
	Choose = app.NewAction("choose", func(a *app.App, choice string) error {
		Of(a).Guess = lesson.Guess{choice}
		return nil
	})
	TryAgain = app.NewCommand("tryAgain", func(a *app.App) error {
		Of(a).Place = Place{Changed: Of(a).Changed}
		return nil
	})
	// GoToStep takes a step's key.
	GoToStep = app.NewAction("lessonStep", func(a *app.App, key string) error {
		Of(a).goTo(a, key)
		return nil
	})
)

// guessField numbers the field for a part of the guess: 0 and 1 on a slide, and two for each section of the article.
func (s *State) guessField(position, part int) app.Action[string] {
	if s.Reading {
		return TypeGuess(2*position + part)
	}
	return TypeGuess(part)
}

// advance moves one step, and runs on from one lesson into the next. Before the first lies the list.
func (s *State) advance(a *app.App, by int) error {
	list, next := List(a), s.position(a)+by
	switch show, at := s.Show(a); {
	case show != nil && app.InRange(at+by, len(show.Steps)):
		s.goTo(a, show.Steps[at+by].Key)
		return nil
	case s.open(a) != nil && s.open(a).IsPending():
		s.ahead += by
		return nil
	case s.open(a) == nil && s.Step == lesson.LastStep:
		next = len(list) + by
	}
	s.guesses[s.ID] = s.Place
	switch {
	case app.InRange(next, len(list)):
		s.enter(a, list[next], by)
	case next == -1:
		Begin(a, "")
	case next == len(list):
		Begin(a, "")
		s.Step = lesson.LastStep
		if classroom.Of(a).Current().Homework.Len() > 0 {
			return classroom.ShowHomework(a, 0)
		}
	}
	return nil
}

// enter opens the next lesson at its question, or the one before at its end. A guess that was made there stays.
func (s *State) enter(a *app.App, l *classroom.Lesson, by int) {
	Begin(a, l.ID)
	if left := s.guesses[l.ID]; left.Changed == nil {
		s.Guess = left.Guess
	}
	if by < 0 && !l.Plain {
		s.Step = lesson.LastStep
	}
}

// goTo shows the step with that key, unless the question's guess cannot be read.
func (s *State) goTo(a *app.App, key string) {
	show, at := s.Show(a)
	if show == nil {
		if s.open(a) != nil { // it is still being worked out, and will open there
			s.Step, s.ahead = key, 0
		}
		return
	}
	readable := true
	for part := range show.Parts() {
		if _, err := show.Grade(s.Guess, part); err != nil && at == 0 {
			a.Complain(s.guessField(s.position(a), part).Control, s.Guess[part], err)
			readable = false
		}
	}
	if !readable {
		return
	}
	s.moveTo(a, Place{key, s.Guess, s.Changed})
	if pane := show.Steps[show.StepNamed(key)].Pane; pane >= 0 && !s.Reading { // a small screen may show one pane only
		a.Ask(app.ShowPanel{ID: "pane" + strconv.Itoa(pane)})
	}
}

// stops returns what a presenter can jump to: the class's chapters or, if it has only one, its lessons.
func stops(a *app.App) [][]*classroom.Lesson {
	if chapters := classroom.Chapters(List(a)); len(chapters) > 1 {
		return chapters
	}
	return slices.Collect(slices.Chunk(List(a), 1))
}

func (s *State) keyEvent(a *app.App, k app.Key) (app.Event, bool) {
	number, err := strconv.Atoi(k.Name)
	switch {
	case s.Reading || k.InText:
	case err == nil && number == 0:
		return Open.With(""), true
	case err == nil && number <= len(stops(a)):
		return Open.With(stops(a)[number-1][0].ID), true
	case k.InField || s.open(a) == nil && !a.Present:
	case k.Name == "ArrowRight":
		return app.Advance.With(1), true
	case k.Name == "ArrowLeft":
		return app.Advance.With(-1), true
	case k.Name == "Home" && a.Present:
		return GoToStep.With(lesson.FirstStep), true
	case k.Name == "End" && a.Present:
		return GoToStep.With(lesson.LastStep), true
	}
	return app.Event{}, false
}
