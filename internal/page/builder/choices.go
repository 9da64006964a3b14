package builder

import (
	"splitlens/internal/app"
	"splitlens/internal/teach/lesson"
)

// The number of choices that the editor gives a lesson.
const fewestChoices, mostChoices = 2, 6

// The actions on the choices of the lesson in the editor, which are named by their positions.
var (
	// AskChoice has the class pick a choice, or else guess the counts.
	AskChoice = rewriting("askChoice", func(l *lesson.Lesson, on bool) {
		if !on {
			l.Right = 0 // the choices stay, for a change of mind
		} else if l.Right == 0 {
			l.Right, l.English.Choices = 1, padded(l.English.Choices, fewestChoices)
		}
	})
	AddChoice = app.NewCommand("addChoice", func(a *app.App) error {
		return rewrite(a, func(l *lesson.Lesson) {
			stateOf(a).added = Choice(choiceCount(l))
			l.English.Choices = padded(l.English.Choices, min(choiceCount(l)+1, mostChoices))
		})
	})
	DropChoice = app.NewAction("dropChoice", func(a *app.App, at int) error {
		forgetFields(a)
		return rewrite(a, func(l *lesson.Lesson) {
			if choiceCount(l) <= fewestChoices {
				return
			}
			l.English.Choices = lesson.Without(l.English.Choices, at)
			l.Chinese.Choices = lesson.Without(l.Chinese.Choices, at)
			if l.Right > at {
				l.Right = max(l.Right-1, 1)
			}
		})
	})
	MarkRight = rewriting("markRight", func(l *lesson.Lesson, at int) { l.Right = min(at+1, choiceCount(l)) })
)

// choiceCount returns how many choices the lesson has in either language.
func choiceCount(l *lesson.Lesson) int { return max(len(l.English.Choices), len(l.Chinese.Choices)) }
