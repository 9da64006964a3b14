package builder

import (
	"splitlens/internal/app"
	"splitlens/internal/teach/lesson"
	"splitlens/internal/ui/classroom"
)

// The actions on the steps of the lesson in the editor. A step is named by its key, and a sentence by its position.
var (
	PreviewStep = app.NewAction("previewStep", func(a *app.App, key string) error {
		classroom.Of(a).PreviewStep = key
		return nil
	})
	KeepStep = app.NewActions("keepStep", func(a *app.App, key string, kept bool) error {
		return rewrite(a, func(l *lesson.Lesson) {
			l.Skips = except(l.Skips, key)
			if !kept {
				l.Skips = append(l.Skips, key)
			}
		})
	})
	AddSentence = app.NewCommand("addSentence", func(a *app.App) error {
		return rewrite(a, func(l *lesson.Lesson) {
			stateOf(a).added = Sentence(sentenceCount(l))
			l.English.Explanation = padded(l.English.Explanation, min(sentenceCount(l)+1, lesson.MaxItems))
		})
	})
	DropSentence = app.NewAction("dropSentence", func(a *app.App, at int) error {
		forgetFields(a)
		return rewrite(a, func(l *lesson.Lesson) { l.DropSentence(at) })
	})
)

// sentenceCount returns how many fields the explanation has.
func sentenceCount(l *lesson.Lesson) int { return max(l.SentenceCount(), 1) }
