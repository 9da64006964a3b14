package lesson

import (
	"embed"
	"io/fs"
	"slices"
	"strconv"
	"sync"

	"splitlens/internal/text/lang"
)

// The files' names give the teaching order.
//
//go:embed lessons
var files embed.FS

// All returns our own lessons in teaching order: the 90-minute class. They are read when they are first asked for.
var All = sync.OnceValue(func() (lessons []*Lesson) {
	names, _ := fs.Glob(files, "lessons/*") // embedded, and a test reads each file with all checks
	for _, name := range names {
		data, _ := files.ReadFile(name)
		l, _ := decode(data)
		lessons = append(lessons, l)
	}
	return lessons
})

// ShortClass has the IDs of the 45-minute class.
var ShortClass = []string{
	"story", "blocks", "rule-1",
	"two-apis", "two-formulas", "default-hint", "min-and-max", "rule-2",
	"lines", "codecs", "rule-3",
	"one-gzip", "many-files", "rule-4",
	"summary",
}

// order returns the position in [All] of the lesson with that ID, or -1.
func order(id string) int {
	return slices.IndexFunc(All(), func(l *Lesson) bool { return l.ID == id })
}

// Named returns the one of our lessons that has this ID.
func Named(id string) (*Lesson, bool) {
	if !IsOurs(id) {
		return nil, false
	}
	return All()[order(id)], true
}

// IsOurs reports whether one of our lessons has that ID.
func IsOurs(id string) bool { return order(id) >= 0 }

// Chapters is how many chapters our class has. They are numbered from 1.
const Chapters = 5

// ChapterTitle names a chapter.
func ChapterTitle(chapter int) lang.Msg { return lang.M("lesson.chapter." + strconv.Itoa(chapter)) }

// RuleID is the ID of the slide that closes a chapter with its picture. The slide's title is the chapter's rule.
func RuleID(chapter int) string { return "rule-" + strconv.Itoa(chapter) }
