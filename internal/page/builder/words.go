package builder

import (
	"slices"

	"splitlens/internal/app"
	"splitlens/internal/teach/lesson"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui/classroom"
)

// The actions on the words of the lesson in the editor.
var (
	WriteIn = app.NewAction("writeIn", func(a *app.App, in lang.Lang) error {
		stateOf(a).language = string(lang.Match(string(in)))
		forgetFields(a)
		return nil
	})
	TypeWords = app.NewActions("words", func(a *app.App, f Field, text string) error {
		if err := f.check(text); err != nil {
			return err
		}
		in := writingIn(a)
		stateOf(a).language = string(in) // so that the words stay on screen when the page changes its language
		return rewrite(a, func(l *lesson.Lesson) {
			f.set(l.In(in), text)
			f.preview(l, &classroom.Of(a).PreviewStep)
		})
	})
	// DropLanguage removes all words in a language, whose readers then get the other.
	DropLanguage = rewriting("dropLanguage", func(l *lesson.Lesson, in lang.Lang) {
		choices := choiceCount(l)
		*l.In(in) = lesson.Texts{}
		l.English.Choices = padded(l.English.Choices, choices)
	})
)

// writingIn returns the language of the editor's texts.
func writingIn(a *app.App) lang.Lang { return lang.Match(stateOf(a).language, string(a.Language())) }

// forgetFields drops the drafts and the focus of the editor's fields, when those are about to hold other texts.
func forgetFields(a *app.App) {
	clear(a.Drafts)
	stateOf(a).added = ""
}

// padded returns a copy of texts that has at least that length.
func padded(texts []string, length int) []string {
	return append(slices.Clone(texts), make([]string, max(length-len(texts), 0))...)
}
