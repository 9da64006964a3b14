package builder

import (
	"slices"

	"splitlens/core"
	"splitlens/internal/app"
	"splitlens/internal/teach/lesson"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui/classroom"
)

// A move is one press of a lesson's up or down button.
type move struct {
	id string
	by int
}

// The actions of the outline. A lesson is named by its ID.
var (
	TypeTitle = app.NewActions("classTitle", func(a *app.App, in lang.Lang, text string) error {
		return classroom.Change(a, func(c *lesson.Class) { *c.Title.Field(in) = text })
	})

	Pick           = app.NewAction("pickLesson", func(a *app.App, id string) error { return pick(a, id) })
	PickShortClass = app.NewCommand("pickShortClass", func(a *app.App) error { return pick(a, lesson.ShortClass...) })
	PickWholeClass = app.NewCommand("pickWholeClass", func(a *app.App) error { return pick(a) })

	// AddLesson makes a lesson of the scenario under Explore, and opens its editor.
	AddLesson = app.NewCommand("addLesson", func(a *app.App) error { return addOwn(a, explored(a), false) })
	// AddSlide makes a plain slide, and opens its editor.
	AddSlide = app.NewCommand("addSlide", func(a *app.App) error {
		err := addOwn(a, core.Scenario{}, true)
		stateOf(a).added = Title
		return err
	})

	MoveLesson = app.NewActions("moveLesson", func(a *app.App, id string, by int) error {
		stateOf(a).moved = move{id, by}
		return moveLesson(a, id, current(a).Index(id)+by)
	})
	// DragLesson's track is the list, whose rows are equally high.
	DragLesson = app.NewActions("dragLesson", func(a *app.App, id string, to app.Drag) error {
		rows := len(current(a).Lessons)
		return moveLesson(a, id, min(max(int(to.Y*float64(rows)), 0), rows-1))
	})

	DropLesson = app.NewAction("dropLesson", dropLesson)
	// RestoreLesson takes a position among the lessons that were taken out.
	RestoreLesson = app.NewAction("restoreLesson", restoreLesson)
)

// pick adds those of our lessons that have these IDs, or all of ours, unless the class has them or copies of them.
func pick(a *app.App, ids ...string) error {
	return classroom.Change(a, func(c *lesson.Class) {
		for _, l := range lesson.All() {
			if (ids == nil || slices.Contains(ids, l.ID)) && c.IndexOfOurs(l.ID) < 0 {
				c.Add(lesson.ClassLesson{BuiltIn: l.ID})
			}
		}
	})
}

func addOwn(a *app.App, s core.Scenario, plain bool) error {
	l := lesson.New(current(a).FreeID(), s)
	l.Plain = plain
	at, err := classroom.AddLesson(a, &l)
	a.Dialog = "" // it would hide the error
	if err == nil {
		openEditor(a, at)
	}
	return err
}

func moveLesson(a *app.App, id string, to int) error {
	from := current(a).Index(id)
	if from < 0 || from == to || !app.InRange(to, len(current(a).Lessons)) {
		return nil
	}
	return classroom.Change(a, func(c *lesson.Class) {
		entry := c.Lessons[from]
		c.Lessons = lesson.Without(c.Lessons, from)
		c.Insert(to, entry)
	})
}

func dropLesson(a *app.App, id string) error {
	s, at := stateOf(a), current(a).Index(id)
	if at < 0 {
		return nil
	}
	if entry := current(a).Lessons[at]; entry.Own != nil {
		s.dropped = new(append([]lesson.ClassLesson{entry}, lesson.Without(*s.dropped, lesson.MaxLessons-1)...))
	}
	return classroom.Change(a, func(c *lesson.Class) { c.Lessons = lesson.Without(c.Lessons, at) })
}

func restoreLesson(a *app.App, at int) error {
	s := stateOf(a)
	if !app.InRange(at, len(*s.dropped)) {
		return nil
	}
	err := classroom.Change(a, func(c *lesson.Class) { c.Add((*s.dropped)[at]) })
	if err == nil {
		s.dropped = new(lesson.Without(*s.dropped, at))
	}
	return err
}
