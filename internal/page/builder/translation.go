package builder

import (
	"slices"
	"strings"

	"splitlens/internal/teach/lesson"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui/classroom"
)

var languages = []lang.Lang{lang.English, lang.Chinese}

func languageName(of lang.Lang) lang.Msg { return lang.M("build.language." + string(of)) }

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }

// isMissing reports whether a text is still to be translated from the other language.
func isMissing(text, other string) bool { return isBlank(text) && !isBlank(other) }

// untranslated counts the texts that only the other language has. For each language, texts lists them in one order.
func untranslated(in lang.Lang, texts func(lang.Lang) []string) (count int) {
	own := texts(in)
	for i, other := range texts(lesson.OtherLanguage(in)) {
		if isMissing(lesson.TextAt(own, i), other) {
			count++
		}
	}
	return count
}

// untranslatedInLesson counts only the texts that the class gets to see, so it is 0 until the steps are known.
func untranslatedInLesson(in lang.Lang, l *classroom.Lesson) int {
	own := l.Entry.Own
	if own == nil || l.Latest == nil {
		return 0
	}
	return untranslated(in, func(in lang.Lang) []string {
		t := own.In(in)
		texts := []string{t.Title, t.Belief, t.Question, t.Try, t.Note}
		for i := range own.SentenceCount() {
			if !slices.Contains(own.Skips, lesson.SentenceStep(i)) {
				texts = append(texts, lesson.TextAt(t.Explanation, i))
			}
		}
		for _, step := range l.Latest.Steps {
			texts = append(texts, t.Say[step.Key])
		}
		if own.HasChoices() {
			texts = append(texts, t.Choices...)
		}
		return texts
	})
}

// untranslatedInClass counts the texts of the title, the lessons and the questions.
func untranslatedInClass(in lang.Lang, class *classroom.State) int {
	c := class.Current()
	count := untranslated(in, func(in lang.Lang) []string { return []string{*c.Title.Field(in)} })
	for _, l := range class.Lessons() {
		count += untranslatedInLesson(in, l)
	}
	for _, q := range c.Homework.Own {
		count += untranslated(in, func(in lang.Lang) []string {
			if in == lang.Chinese {
				return append([]string{q.Chinese.Ask}, q.Chinese.Choices...)
			}
			return append([]string{q.Ask}, q.Choices...)
		})
	}
	return count
}
