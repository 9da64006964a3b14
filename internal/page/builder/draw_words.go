package builder

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"splitlens/internal/teach/lesson"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
)

// wordsCard has the texts that the class sees before the answer.
func (e *editor) wordsCard() m.Node {
	asks := e.show == nil || e.show.Parts() > 0
	return card("lesson-words", e.T("build.words"), e.languageSwitch(),
		e.field(Title, "build.lessonTitle"), e.field(Belief, "build.belief"), e.field(Question, "build.question"),
		m.If(asks, e.guess()))
}

func (e *editor) slideCard() m.Node {
	picture := ui.Checkbox(e.T("build.slidePicture"), ShowPicture, len(e.lesson.Scenario.Files) > 0)
	return card("lesson-words", e.T("build.words"), e.languageSwitch(),
		e.field(Title, "build.slideTitle"), e.field(Lines, "build.lines"),
		m.If(slices.Contains(lesson.Panels, e.lesson.Panel), picture))
}

// languageSwitch ticks a language only if every text of the other has been translated.
func (e *editor) languageSwitch() m.Node {
	var buttons m.Group
	var written []lang.Lang
	status := lang.M("build.bothLanguages")
	for _, in := range []lang.Lang{e.Lang, lesson.OtherLanguage(e.Lang)} {
		isComplete := false
		if e.lesson.In(in).HasWords() && e.show != nil {
			written = append(written, in)
			missing := untranslatedInLesson(in, e.edited)
			isComplete = missing == 0
			if !isComplete {
				status = lang.M("build.untranslated", missing, languageName(in))
			}
		}
		buttons = append(buttons, toggle("write-"+string(in), in == e.in, WriteIn.With(in),
			e.Say(languageName(in)), m.If(isComplete, m.Text(" ✓"))))
	}
	var drop m.Node
	switch other := lesson.OtherLanguage(e.in); len(written) {
	case 0:
		status = lang.M("build.noLanguage")
	case 1:
		status = lang.M("build.oneLanguage", languageName(written[0]), languageName(lesson.OtherLanguage(written[0])))
	default:
		drop = m.El("button#drop-language.link",
			ui.Does(DropLanguage.With(other)), e.T("build.dropLanguage", languageName(other)))
	}
	return m.El("div#words-head", m.El("div.toggles", m.Attrs("role", "group"), e.Labelled("build.language"), buttons),
		m.El("p.hint", e.Say(status), m.Text(" "), drop))
}

// field is a text with its label. The example for an empty one is the message with "Example" after the label's key.
func (e *editor) field(name Field, key string) m.Node {
	label := e.Label(ui.NewField(TypeWords(name), ""), key)
	return m.El("div#field-"+string(name), label, e.text(name, e.in.T(key+"Example")))
}

// text is a box that grows with its words. While it is empty it shows the other language's, or else the example.
func (e *editor) text(name Field, example string, more ...m.Node) m.Node {
	const longestMirrored = lesson.MaxItems * lesson.MaxText
	own, other := name.textOf(*e.lesson.In(e.in)), name.textOf(*e.lesson.In(lesson.OtherLanguage(e.in)))
	f, placeholder := ui.NewField(TypeWords(name), own), cmp.Or(other, example)
	mirrored := fmt.Sprintf("%.*s ", longestMirrored, cmp.Or(e.Text(f), placeholder))
	attrs := m.Attrs("placeholder", placeholder, "data-autofocus", m.When(stateOf(e.App).added == name, "1"))
	return m.El("div.grows",
		m.El("div.growing"+m.When(isMissing(own, other), ".untranslated"),
			m.Attrs("data-text", mirrored, "lang", e.in.Tag()), e.Textarea(f, 1, attrs, m.Group(more))),
		e.Problem(f))
}

// guess says what the class answers with, and what is right.
func (e *editor) guess() m.Node {
	hasChoices := e.lesson.Right > 0
	head := m.El("div#guess-kind.boxes", m.El("span#guess-label", e.T("build.guess")),
		m.El("div.toggles", m.Attrs("role", "group", "aria-labelledby", "guess-label"),
			toggle("ask-count", !hasChoices, AskChoice.With(false), e.T("build.guess.count")),
			toggle("ask-choice", hasChoices, AskChoice.With(true), e.T("build.guess.choice"))),
		m.El("span#lesson-answer.hint", e.Say(answerOf(e.show)...)))
	if !hasChoices {
		return head
	}
	var rows m.Group
	count := choiceCount(e.lesson)
	for i := range count {
		letter := lesson.Letter(i)
		right := toggle("right-"+strconv.Itoa(i), e.lesson.Right == i+1, MarkRight.With(i),
			e.Labelled("build.rightChoice", letter), e.T("build.right"))
		drop := glyph("", "×", e.Lang.T("build.dropChoice", letter),
			ui.DoesIf(count > fewestChoices, DropChoice.With(i)), ui.Once())
		rows = append(rows, m.El("li.line",
			m.El("span.letter", m.Text(letter)),
			e.text(Choice(i), "", e.Labelled("build.choice", letter)), right, drop))
	}
	add := e.ButtonIf(count < mostChoices, ".link", "build.addChoice", AddChoice)
	return m.Group{head, m.El("ol#lesson-choices.texts", rows), m.El("p#add-choice", add)}
}
