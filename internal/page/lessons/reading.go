package lessons

import (
	"strconv"

	"splitlens/internal/app"
	"splitlens/internal/teach/lesson"
	"splitlens/internal/ui/classroom"
)

// The actions of the article. Those on one section take its lesson's ID as their key.
var (
	// SetReading shows the class as an article or as slides.
	SetReading = app.NewAction("article", func(a *app.App, on bool) error {
		s := Of(a)
		s.Reading, s.Place = on, Place{}
		if on {
			s.Place = s.recall(a, s.open(a))
		}
		Begin(a, s.ID)
		return nil
	})
	// See reports the section that the reader has scrolled to.
	See = app.NewAction("see", func(a *app.App, id string) error {
		Of(a).turnTo(a, id)
		return nil
	})
	// ShowStep draws a step in a section's figure. It takes the step's key.
	ShowStep = app.NewActions("showStep", func(a *app.App, id, key string) error {
		s := Of(a)
		s.turnTo(a, id)
		s.change(a, nil)
		s.goTo(a, key)
		a.Ask(app.ShowPanel{ID: figureID(s.position(a))})
		return nil
	})
	// Answer takes the number of a choice, from 0, and shows the section's answer.
	Answer = app.NewActions("sectionChoice", func(a *app.App, id, choice string) error {
		Of(a).turnTo(a, id)
		Of(a).moveTo(a, Place{Step: lesson.LastStep, Guess: lesson.Guess{choice}})
		return nil
	})
	// AskAgain hides a section's answer, and forgets the guess.
	AskAgain = app.NewAction("askAgain", func(a *app.App, id string) error {
		Of(a).turnTo(a, id)
		Of(a).moveTo(a, Place{})
		return nil
	})
)

// turnTo makes a section of the article the open lesson: the one whose scenario the controls change.
func (s *State) turnTo(a *app.App, id string) {
	if l := classroom.Find(List(a), id); s.Reading && id != s.ID && (id == "" || l != nil) {
		s.ID, s.Place, s.ahead = id, s.recall(a, l), 0
		a.NewScene()
	}
}

// placeIn returns how far the reader has come in a section.
func (s *State) placeIn(a *app.App, l *classroom.Lesson) Place {
	if l.ID == s.ID {
		return s.Place
	}
	return s.recall(a, l)
}

func (s *State) scrollToSection(a *app.App) {
	if at := s.position(a); at >= 0 {
		a.Ask(app.ShowPanel{ID: sectionID(at)})
	} else {
		a.Ask(app.ShowPanel{ID: "header"})
	}
}

// Elements are named by a lesson's position, since a teacher's lesson may have any text as its ID.
func sectionID(position int) string { return "section" + strconv.Itoa(position) }
func figureID(position int) string  { return "figure" + strconv.Itoa(position) }
