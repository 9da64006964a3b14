package lesson

import (
	"cmp"
	"slices"
	"strconv"

	"splitlens/internal/teach/quiz"
	"splitlens/internal/text/lang"
)

// A Class is a teacher's own: lessons in order, then a homework. Its JSON form is the class file.
// Copies of it share its slices and what they point to: replace those, do not change them.
type Class struct {
	Title    ClassTitle    `json:"title,omitzero"`
	Lessons  []ClassLesson `json:"lessons,omitempty"`
	Homework quiz.Homework `json:"homework,omitzero"`
}

// A ClassTitle names a class, in either language or both.
type ClassTitle struct {
	English string `json:"en,omitempty"`
	Chinese string `json:"zh,omitempty"`
}

// Field returns the field that holds the title in that language.
func (t *ClassTitle) Field(in lang.Lang) *string {
	if in == lang.Chinese {
		return &t.Chinese
	}
	return &t.English
}

// In returns the title in that language, or else in the other.
func (t ClassTitle) In(in lang.Lang) string { return either(*t.Field(in), *t.Field(OtherLanguage(in))) }

// A ClassLesson is one of our lessons, a teacher's own, or both: the teacher's copy of that one of ours.
type ClassLesson struct {
	BuiltIn string  `json:"builtIn,omitempty"`
	Own     *Lesson `json:"own,omitempty"`
	// Skips is the [Lesson.Skips] of one of ours, which thus needs no copy.
	Skips []string `json:"skips,omitempty"`
}

// ID is the lesson's name in links.
func (e ClassLesson) ID() string {
	if e.Own != nil {
		return e.Own.ID
	}
	return e.BuiltIn
}

// Lesson returns the lesson as the class gets it. Without Own, BuiltIn must name one of ours.
func (e ClassLesson) Lesson() *Lesson {
	if e.Own != nil {
		return e.Own.completed()
	}
	l := *All()[order(e.BuiltIn)]
	l.Skips = slices.Concat(l.Skips, e.Skips)
	return &l
}

// IsEmpty reports whether the class has nothing to show.
func (c *Class) IsEmpty() bool { return len(c.Lessons)+c.Homework.Len() == 0 }

// Index returns the position of the lesson with that ID, or -1.
func (c *Class) Index(id string) int {
	return slices.IndexFunc(c.Lessons, func(e ClassLesson) bool { return e.ID() == id })
}

// IndexOfOurs returns the position of that lesson of ours or of a copy of it, or -1.
func (c *Class) IndexOfOurs(builtIn string) int {
	return slices.IndexFunc(c.Lessons, func(e ClassLesson) bool { return e.BuiltIn == builtIn })
}

// FreeID returns an ID that no lesson of the class has, and none of ours.
func (c *Class) FreeID() string {
	for n := 1; ; n++ {
		if id := "own-" + strconv.Itoa(n); c.Index(id) < 0 {
			return id
		}
	}
}

// Add adds a lesson unless it is one of ours that the class has, and returns its position.
// An own lesson gets another ID if it needs one.
func (c *Class) Add(e ClassLesson) int {
	if e.Own != nil && (IsOurs(e.ID()) || c.Index(e.ID()) >= 0) {
		e.Own = new(*e.Own)
		e.Own.ID = c.FreeID()
	}
	if c.Index(e.ID()) < 0 {
		c.Insert(c.placeFor(e), e)
	}
	return c.Index(e.ID())
}

// Insert puts a lesson at a position.
func (c *Class) Insert(at int, e ClassLesson) {
	c.Lessons = append(append(c.Lessons[:at:at], e), c.Lessons[at:]...)
}

// placeFor returns the position for a new lesson, which is the end. But a class that ends with our summary was
// started from ours: the summary stays last, and one of our lessons goes before the first that we teach after it.
func (c *Class) placeFor(e ClassLesson) int {
	last := len(c.Lessons) - 1
	if last < 0 || c.Lessons[last].Lesson().Panel != PanelSummary {
		return last + 1
	}
	for at, other := range c.Lessons {
		if IsOurs(e.BuiltIn) && order(other.BuiltIn) > order(e.BuiltIn) {
			return at
		}
	}
	return last
}

// Files counts the files that planning the class's own scenarios takes, with their copies and variations.
func (c *Class) Files() int64 {
	files := 0
	for _, e := range c.Lessons {
		if e.Own == nil {
			continue
		}
		base := len(e.Own.Scenario.Files) * min(max(e.Own.Copies, 1), MaxFiles+1)
		files += base
		for _, v := range e.Own.Variations {
			files += cmp.Or(len(v.Files), base)
		}
	}
	return int64(files) + c.Homework.Files()
}
