package lesson

import (
	"maps"
	"slices"
	"strings"

	"splitlens/internal/text/lang"
)

// Texts is what a lesson says in one language. Only the title is needed. A pair of backticks sets code apart.
type Texts struct {
	Title       string            `json:"title,omitempty"`
	Belief      string            `json:"belief,omitempty"` // as a believer would say it
	Question    string            `json:"question,omitempty"`
	Choices     []string          `json:"choices,omitempty"`     // none if the guess is a count for each pane
	Say         map[string]string `json:"say,omitempty"`         // by Step.Key, in place of the derived sentence
	Explanation []string          `json:"explanation,omitempty"` // a step each, after the counts
	Try         string            `json:"try,omitempty"`         // what to do with the controls
	Note        string            `json:"note,omitempty"`        // more for those who read the article
}

// Bullet starts a line of a plain slide that is an item of a list.
const Bullet = "- "

// OtherLanguage returns the other of a lesson's two languages.
func OtherLanguage(in lang.Lang) lang.Lang {
	if in == lang.Chinese {
		return lang.English
	}
	return lang.Chinese
}

// In returns the lesson's texts in that language, which may be empty.
func (l *Lesson) In(in lang.Lang) *Texts {
	if in == lang.Chinese {
		return &l.Chinese
	}
	return &l.English
}

// Written returns the texts that a reader gets: those of the other language if they have no title in the reader's.
func (l *Lesson) Written(in lang.Lang) (*Texts, lang.Lang) {
	if l.In(in).Title == "" {
		in = OtherLanguage(in)
	}
	return l.In(in), in
}

// Title returns the title alone, which needs no planning.
func (l *Lesson) Title(in lang.Lang) string {
	texts, _ := l.Written(in)
	return texts.Title
}

// SentenceCount returns how many sentences the explanation has, in the language that has more.
func (l *Lesson) SentenceCount() int {
	return max(len(l.English.Explanation), len(l.Chinese.Explanation))
}

// says reports whether the author has a sentence for the step with that key.
func (l *Lesson) says(key string) bool { return l.English.Say[key]+l.Chinese.Say[key] != "" }

// HasWords reports whether anything has been written.
func (t *Texts) HasWords() bool {
	all := t.Title + t.Belief + t.Question + t.Try + t.Note + strings.Join(slices.Concat(t.Choices, t.Explanation), "")
	return len(t.Say) > 0 || strings.TrimSpace(all) != ""
}

// rewritten returns a copy in which each text has gone through rewrite.
func (t Texts) rewritten(rewrite func(field, text string) string) Texts {
	t.Title, t.Belief = rewrite("title", t.Title), rewrite("belief", t.Belief)
	t.Question, t.Try = rewrite("question", t.Question), rewrite("try", t.Try)
	t.Note = rewrite("note", t.Note)
	t.Choices, t.Explanation, t.Say = slices.Clone(t.Choices), slices.Clone(t.Explanation), maps.Clone(t.Say)
	for i, text := range t.Choices {
		t.Choices[i] = rewrite("choices", text)
	}
	for i, text := range t.Explanation {
		t.Explanation[i] = rewrite("explanation", text)
	}
	for _, key := range slices.Sorted(maps.Keys(t.Say)) {
		t.Say[key] = rewrite("say."+key, t.Say[key])
	}
	return t
}

// Marked returns an author's text with a [lang.CodeMark] for each backtick of a pair,
// and without characters that could hide or reorder the page around it.
func Marked(text string) string {
	text = lang.English.Fill("{1}", text)
	return strings.Replace(text, "`", lang.CodeMark, strings.Count(text, "`")&^1)
}

// TextAt returns the text at a position, or "" if the list is shorter.
func TextAt(texts []string, i int) string {
	if i < len(texts) {
		return texts[i]
	}
	return ""
}

// Without returns a list without the item at a position, if it has one. It leaves the given list as it is.
func Without[T any](list []T, at int) []T {
	if at < 0 || at >= len(list) {
		return list
	}
	return append(slices.Clone(list[:at]), list[at+1:]...)
}

// Letter names the choice at a position.
func Letter(i int) string { return string(rune('A' + i)) }
