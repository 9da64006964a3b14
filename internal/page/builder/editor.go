package builder

import (
	"bytes"
	"context"
	"encoding/json"
	"slices"

	"splitlens/internal/app"
	"splitlens/internal/teach/lesson"
	"splitlens/internal/ui/classroom"
)

// The actions that open and leave the editor.
var (
	// EditLesson takes a lesson's ID. One of ours is replaced by a copy.
	EditLesson = app.NewAction("editLesson", func(a *app.App, id string) error {
		a.EnqueueEdit(func(a *app.App) app.Work { return editLesson(a, id) })
		return nil
	})
	CloseEditor = app.NewCommand("closeEditor", closeEditor)
	// PlayLesson shows the lesson with that ID, as the class gets it.
	PlayLesson = app.NewAction("playLesson", classroom.PlayLesson)
	// Play shows the lesson in the editor, or else the list of lessons, as the class gets it.
	Play = app.NewCommand("playClass", play)
)

// edited returns the lesson in the editor, or nil. Its Entry.Own is what has been written so far.
func edited(a *app.App) *classroom.Lesson { return classroom.Of(a).Edited() }

func editLesson(a *app.App, id string) app.Work {
	before, l := current(a), classroom.Find(classroom.Of(a).Lessons(), id)
	if l == nil {
		return nil
	}
	if l.IsEditable() {
		openEditor(a, l.Position)
		return nil
	}
	return func(ctx context.Context) (app.Finish, error) {
		copied, err := editableCopy(ctx, l.Lesson)
		return func(a *app.App) error {
			if current(a) != before || a.MovedOn() {
				return nil
			}
			if l.Entry.Own == nil {
				copied.ID = before.FreeID()
			}
			err := replace(a, l.Position, lesson.ClassLesson{BuiltIn: l.Entry.BuiltIn, Own: &copied})
			if err == nil {
				openEditor(a, l.Position)
			}
			return err
		}, err
	}
}

// editableCopy has the facts written into its texts, and its right choice named.
func editableCopy(ctx context.Context, original *lesson.Lesson) (l lesson.Lesson, err error) {
	show, err := original.Open(ctx, nil)
	if err != nil {
		return l, err
	}
	l = show.Lesson
	if l.Choices != nil {
		l.Right = max(show.RightChoice, 0) + 1
	}
	l.Choices, l.Claims, l.Covers = nil, nil, nil
	copied, err := l.Open(ctx, nil)
	if err != nil {
		return l, err
	}
	for _, step := range copied.Optional { // without the facts, a copy can have steps that the original does not
		if !slices.ContainsFunc(show.Optional, func(other *lesson.Step) bool { return other.Key == step.Key }) {
			l.Skips = append(slices.Clip(l.Skips), step.Key)
		}
	}
	return l, nil
}

// originalOf returns our lesson with that ID as the editor first got it, or the zero Lesson.
func originalOf(id string) (l lesson.Lesson) {
	if ours, found := lesson.Named(id); found {
		l, _ = editableCopy(context.Background(), ours) // ours are quick, and a test opens each
	}
	return l
}

// openEditor starts in the language that the lesson at that position is written in.
func openEditor(a *app.App, at int) {
	s, class := stateOf(a), classroom.Of(a)
	s.language, s.recheck, class.PreviewStep = "", false, lesson.LastStep
	if _, writtenIn := class.Lessons()[at].Written(a.Language()); writtenIn != a.Language() {
		s.language = string(writtenIn)
	}
	showEditor(a, at+1)
}

// closeEditor shows the outline. A copy in which at most some steps were left out becomes our lesson again.
func closeEditor(a *app.App) (err error) {
	if l := edited(a); l != nil {
		if ours, isSame := asOurs(l.Entry); isSame && current(a).Index(ours.BuiltIn) < 0 {
			err = replace(a, l.Position, ours)
		}
	}
	showOutline(a)
	return err
}

// asOurs returns the entry for the lesson that a copy was made of, and whether that says all that the copy does.
func asOurs(copied lesson.ClassLesson) (ours lesson.ClassLesson, isSame bool) {
	original := originalOf(copied.BuiltIn)
	ours = lesson.ClassLesson{BuiltIn: copied.BuiltIn, Skips: except(copied.Own.Skips, original.Skips...)}
	keepsSkips := except(original.Skips, copied.Own.Skips...) == nil
	original.ID, original.Skips = copied.Own.ID, copied.Own.Skips
	// They are compared as JSON, because the copy may have been through a link or the storage.
	originalFile, _ := json.Marshal(original) // plain data
	copiedFile, _ := json.Marshal(copied.Own)
	return ours, keepsSkips && bytes.Equal(originalFile, copiedFile)
}

// except returns a new list of the names that are not among the unwanted.
func except(names []string, unwanted ...string) (rest []string) {
	for _, name := range names {
		if !slices.Contains(unwanted, name) {
			rest = append(rest, name)
		}
	}
	return rest
}

func play(a *app.App) error {
	if l := edited(a); l != nil {
		return classroom.PlayLesson(a, l.ID)
	}
	return classroom.PlayLesson(a, "")
}

// rewrite makes one change to the lesson in the editor, which edit gets a copy of.
func rewrite(a *app.App, edit func(l *lesson.Lesson)) error {
	l := edited(a)
	if l == nil {
		return nil
	}
	entry := l.Entry
	entry.Own = new(*entry.Own)
	edit(entry.Own)
	return replace(a, l.Position, entry)
}

// rewriting declares an action that does nothing but [rewrite].
func rewriting[V any](name string, edit func(l *lesson.Lesson, value V)) app.Action[V] {
	return app.NewAction(name, func(a *app.App, value V) error {
		return rewrite(a, func(l *lesson.Lesson) { edit(l, value) })
	})
}

func replace(a *app.App, at int, entry lesson.ClassLesson) error {
	return classroom.Change(a, func(c *lesson.Class) {
		c.Lessons = slices.Clone(c.Lessons)
		c.Lessons[at] = entry
	})
}
