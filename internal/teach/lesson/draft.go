package lesson

import (
	"cmp"
	"strconv"
	"strings"

	"splitlens/internal/text/lang"
)

// completed returns a copy of a half-written or half-translated lesson that is fit to show.
// A language without words stays so, and its readers get the other.
func (l *Lesson) completed() *Lesson {
	draft := *l
	for at := l.SentenceCount() - 1; at >= 0; at-- {
		if l.isBlankSentence(at) {
			draft.DropSentence(at)
		}
	}
	if !l.HasChoices() {
		draft.English.Choices, draft.Chinese.Choices = nil, nil
	}
	whole := draft
	whole.English, whole.Chinese = draft.completedIn(lang.English), draft.completedIn(lang.Chinese)
	return &whole
}

// completedIn fills in a missing title, question, choice or sentence from the other language.
func (l *Lesson) completedIn(in lang.Lang) Texts {
	own, other := *l.In(in), l.In(OtherLanguage(in))
	if !own.HasWords() && other.HasWords() {
		return Texts{}
	}
	own.Title = cmp.Or(either(own.Title, other.Title), in.T("class.untitledLesson"))
	own.Question = either(own.Question, other.Question)
	own.Belief, own.Try = strings.TrimSpace(own.Belief), strings.TrimSpace(own.Try)
	own.Note = strings.TrimSpace(own.Note)
	own.Explanation = eachEither(own.Explanation, other.Explanation)
	own.Choices = eachEither(own.Choices, other.Choices)
	for i, choice := range own.Choices {
		own.Choices[i] = cmp.Or(choice, Letter(i))
	}
	return own
}

func either(own, other string) string {
	return cmp.Or(strings.TrimSpace(own), strings.TrimSpace(other))
}

func eachEither(own, other []string) (texts []string) {
	for i := range max(len(own), len(other)) {
		texts = append(texts, either(TextAt(own, i), TextAt(other, i)))
	}
	return texts
}

func (l *Lesson) isBlankSentence(at int) bool {
	return either(TextAt(l.English.Explanation, at), TextAt(l.Chinese.Explanation, at)) == ""
}

// SentenceStep returns the key of the step for the explanation's sentence at a position.
func SentenceStep(at int) string { return "then" + strconv.Itoa(at+1) }

// ShownSentenceStep is [SentenceStep] in the lesson as a class gets it, where blank sentences are not counted.
func (l *Lesson) ShownSentenceStep(at int) string {
	shown := at
	for i := range at {
		if l.isBlankSentence(i) {
			shown--
		}
	}
	return SentenceStep(shown)
}

// DropSentence removes the explanation's sentence at a position, in both languages.
// The later sentences keep their what-ifs, and stay left out if they were.
func (l *Lesson) DropSentence(at int) {
	l.English.Explanation = Without(l.English.Explanation, at)
	l.Chinese.Explanation = Without(l.Chinese.Explanation, at)
	l.Shows = Without(l.Shows, at)
	var skips []string
	for _, key := range l.Skips {
		switch skipped, isSentence := numbered(key, "then", MaxItems); {
		case !isSentence || skipped < at:
			skips = append(skips, key)
		case skipped > at:
			skips = append(skips, SentenceStep(skipped-1))
		}
	}
	l.Skips = skips
}
