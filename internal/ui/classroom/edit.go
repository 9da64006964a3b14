package classroom

import (
	"context"
	"slices"

	"splitlens/internal/app"
	"splitlens/internal/teach/lesson"
	"splitlens/internal/teach/question"
	"splitlens/internal/ui"
)

// Change makes one change to the class, which edit gets a copy of. The error names the limit that it would be past.
func Change(a *app.App, edit func(c *lesson.Class)) error {
	s := Of(a)
	c := *s.Current()
	edit(&c)
	err := c.CheckCounts()
	if err == nil {
		s.Class, s.Mine = &c, true
	}
	return err
}

// changeChecked is [Change] for an edit that brings a scenario. The class must still be one that can be saved and read.
func changeChecked(a *app.App, edit func(c *lesson.Class)) error {
	c := *Of(a).Current()
	edit(&c)
	if err := c.Check(context.Background()); err != nil {
		return err
	}
	if _, err := c.File(); err != nil {
		return err
	}
	return Change(a, edit)
}

// AddLesson adds a teacher's lesson to the class, and returns its position.
func AddLesson(a *app.App, l *lesson.Lesson) (at int, err error) {
	err = changeChecked(a, func(c *lesson.Class) { at = c.Add(lesson.ClassLesson{Own: l}) })
	return at, err
}

// AddQuestion adds a question to the class's homework, and shows the outline.
func AddQuestion(a *app.App, q question.Question) error {
	err := changeChecked(a, func(c *lesson.Class) { c.Homework.Own = append(slices.Clip(c.Homework.Own), q) })
	if err != nil {
		return err
	}
	return a.Visit(ui.BuildView)
}
