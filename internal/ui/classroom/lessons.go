package classroom

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"splitlens/core"
	"splitlens/internal/app"
	"splitlens/internal/teach/lesson"
)

// A Lesson is one lesson of a class, with the cache of its steps. An edit of the lesson makes a new one.
type Lesson struct {
	*lesson.Lesson // as the class gets it
	Entry          lesson.ClassLesson
	Position       int // in the class, from 0
	Number         int // before its title; 0 for our slides that open or close a chapter
	// Original returns the scenario that it opens on, with the same slice of files each time.
	Original func() core.Scenario

	Show    *lesson.Show // nil until [Prepare] has worked out its steps
	Problem error        // why it could not be opened
	Latest  *lesson.Show // Show or, until that is ready, the show from before the last edit
	// Uncounted says that the user cancelled the work for the builder's outline, which should not start it again.
	Uncounted bool

	ChangedShow     *lesson.Show   // the steps after a student has moved a control, or nil
	ChangedScenario *core.Scenario // what ChangedShow was worked out from
}

// IdleScenario returns the scenario that the app plans while no lesson with files is on screen.
var IdleScenario = sync.OnceValue(app.StartScenario)

// Lessons returns the lessons of the open class.
func (s *State) Lessons() []*Lesson {
	if s.lessonsClass != s.Class {
		s.lessonsClass, s.lessons = s.Class, listed(s.Current().Lessons, s.lessons)
	}
	return s.lessons
}

// Ours returns SplitLens's own lessons.
func (s *State) Ours() []*Lesson {
	if s.ours == nil {
		var entries []lesson.ClassLesson
		for _, l := range lesson.All() {
			entries = append(entries, lesson.ClassLesson{BuiltIn: l.ID})
		}
		s.ours = listed(entries, nil)
	}
	return s.ours
}

// listed numbers a class's lessons. Those that are the same as before keep their steps.
func listed(entries []lesson.ClassLesson, before []*Lesson) (lessons []*Lesson) {
	count := 0
	for position, e := range entries {
		l := cmp.Or(Find(before, e.ID()), new(Lesson))
		if l.Lesson == nil || l.Entry.Own != e.Own || !slices.Equal(l.Entry.Skips, e.Skips) {
			l = &Lesson{Lesson: e.Lesson(), Entry: e, Latest: l.Latest}
			l.Original = sync.OnceValue(l.Start)
		}
		l.Position = position
		if !l.Plain || !lesson.IsOurs(l.ID) {
			count++
			l.Number = count
		}
		lessons = append(lessons, l)
	}
	return lessons
}

// Find returns the lesson with that ID, or nil.
func Find(lessons []*Lesson, id string) *Lesson {
	for _, l := range lessons {
		if l.ID == id {
			return l
		}
	}
	return nil
}

// Edited returns the lesson in the builder's editor, or nil.
func (s *State) Edited() *Lesson {
	if at := int(s.Editing) - 1; app.InRange(at, len(s.Lessons())) && s.Lessons()[at].IsEditable() {
		return s.Lessons()[at]
	}
	return nil
}

// IsEditable reports whether the lesson is the teacher's, and has no placeholders for computed
// values, which the editor cannot show.
func (l *Lesson) IsEditable() bool { return l.Entry.Own != nil && l.Literal && l.Choices == nil }

// IsPending reports whether the lesson's steps are still to be worked out.
func (l *Lesson) IsPending() bool { return l.Show == nil && l.Problem == nil }

// Prepare returns the long work that computes the steps of the first pending lesson, or nil if none is pending.
func Prepare(lessons ...*Lesson) []app.Extra {
	at := slices.IndexFunc(lessons, (*Lesson).IsPending)
	if at < 0 {
		return nil
	}
	l := lessons[at]
	return []app.Extra{{Work: func(ctx context.Context) (app.Finish, error) {
		show, problem := l.Open(ctx, nil)
		return func(*app.App) error {
			l.Show, l.Latest, l.Problem = show, show, problem
			return nil
		}, nil
	}}}
}

// Chapters divides lessons by chapter. A lesson without one stays in that of the lesson before.
func Chapters(lessons []*Lesson) (chapters [][]*Lesson) {
	for _, l := range lessons {
		if last := len(chapters) - 1; last >= 0 && (l.Chapter == 0 || l.Chapter == chapters[last][0].Chapter) {
			chapters[last] = append(chapters[last], l)
		} else {
			chapters = append(chapters, []*Lesson{l})
		}
	}
	return chapters
}
