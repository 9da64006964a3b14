package builder

import (
	"cmp"
	"maps"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"splitlens/internal/teach/lesson"
	"splitlens/internal/text/lang"
)

// A Field names one text of a lesson: "title", "choice.2", "say.old.count".
type Field string

// The texts that a lesson has one of.
const (
	Title    Field = "title"
	Belief   Field = "belief"
	Question Field = "question"
	Try      Field = "try"
	Note     Field = "note"
	Lines    Field = "lines" // all lines of a plain slide
)

// The kinds of text that a lesson has several of.
const choiceKind, sentenceKind, sayKind = "choice", "sentence", "say"

// Choice names the text of the choice at a position.
func Choice(at int) Field { return Field(choiceKind + "." + strconv.Itoa(at)) }

// Sentence names the explanation's sentence at a position.
func Sentence(at int) Field { return Field(sentenceKind + "." + strconv.Itoa(at)) }

// Say names what the step with that key says.
func Say(step string) Field { return Field(sayKind + "." + step) }

// parts splits "say.old.count" into a kind and a key, and "choice.2" into a kind and a position.
func (f Field) parts() (kind Field, key string, at int) {
	name, key, _ := strings.Cut(string(f), ".")
	at, _ = strconv.Atoi(key)
	return Field(name), key, min(max(at, 0), lesson.MaxItems-1)
}

// placeIn returns the string that holds the text, for any field but Lines and Say. If the text is in a list, it first
// replaces that by a copy that is long enough, since earlier versions of the lesson share the list.
func (f Field) placeIn(t *lesson.Texts) *string {
	kind, _, at := f.parts()
	if list := map[Field]*[]string{choiceKind: &t.Choices, sentenceKind: &t.Explanation}[kind]; list != nil {
		*list = padded(*list, at+1)
		return &(*list)[at]
	}
	single := map[Field]*string{Title: &t.Title, Belief: &t.Belief, Question: &t.Question, Try: &t.Try, Note: &t.Note}
	return cmp.Or(single[f], new(string))
}

func (f Field) textOf(t lesson.Texts) string {
	switch kind, key, _ := f.parts(); kind {
	case Lines:
		return strings.Join(t.Explanation, "\n")
	case sayKind:
		return t.Say[key]
	}
	return *f.placeIn(&t)
}

func (f Field) set(t *lesson.Texts, text string) {
	switch kind, key, _ := f.parts(); kind {
	case Lines:
		t.Explanation = slideLines(text)
	case sayKind:
		say := map[string]string{}
		maps.Copy(say, t.Say)
		say[key], t.Say = text, say
		if isBlank(text) {
			delete(say, key)
		}
	default:
		*f.placeIn(t) = text
	}
}

// check returns the limit that a text is past, if any.
func (f Field) check(text string) error {
	texts := []string{text}
	if f == Lines {
		texts = slideLines(text)
	}
	if len(texts) > lesson.MaxItems {
		return lang.M("build.tooManyLines", len(texts), lesson.MaxItems)
	}
	for _, text := range texts {
		if length := utf8.RuneCountInString(text); length > lesson.MaxText {
			return lang.M("build.tooLong", length, lesson.MaxText)
		}
	}
	return nil
}

// preview turns the preview's step to the one that shows the text. Every step shows the other texts.
func (f Field) preview(l *lesson.Lesson, step *string) {
	switch kind, key, at := f.parts(); kind {
	case Belief:
		*step = lesson.FirstStep
	case Try:
		*step = lesson.LastStep
	case sayKind:
		*step = key
	case sentenceKind:
		*step = l.ShownSentenceStep(at)
	}
}

// slideLines returns the lines of a plain slide that have text, with every kind of bullet as [lesson.Bullet].
func slideLines(text string) (lines []string) {
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		sign, size := utf8.DecodeRuneInString(line)
		item := strings.TrimSpace(line[size:])
		next, _ := utf8.DecodeRuneInString(line[size:])
		// A hyphen or a star before a Latin letter or a digit is text, as in "-Dkey=1" and "*.gz".
		standsAlone := unicode.IsSpace(next) || next >= utf8.RuneSelf
		isBullet := strings.ContainsRune("•·●▪", sign) || strings.ContainsRune("-*–－＊", sign) && standsAlone
		switch {
		case isBullet && item != "":
			lines = append(lines, lesson.Bullet+item)
		case !isBullet && line != "":
			lines = append(lines, line)
		}
	}
	return lines
}
