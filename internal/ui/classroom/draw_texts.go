package classroom

import (
	"splitlens/internal/explain"
	"splitlens/internal/teach/lesson"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
)

// Authored sets one of a lesson's texts in an element that names its language.
func Authored(selector, text string, writtenIn lang.Lang) m.Node {
	return m.El(selector, m.Attrs("lang", writtenIn.Tag()), ui.Prose(lesson.Marked(text)))
}

// Title sets a lesson's title in an element.
func Title(p *ui.Page, selector string, l *lesson.Lesson) m.Node {
	texts, writtenIn := l.Written(p.Lang)
	return Authored(selector, texts.Title, writtenIn)
}

// Problem says why a lesson cannot be shown, if it cannot.
func Problem(p *ui.Page, l *Lesson) m.Node {
	return m.If(l.Problem != nil, m.El("p.problem", p.Say(explain.Problem(l.Problem))))
}
