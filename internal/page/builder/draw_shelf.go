package builder

import (
	"splitlens/internal/teach/lesson"
	"splitlens/internal/ui"
	"splitlens/internal/ui/classroom"
	m "splitlens/internal/ui/markup"
)

// shelf lists our lessons by chapter. A click puts one into the class, or takes it or the teacher's copy out.
func shelf(p *ui.Page) m.Node {
	var chapters m.Group
	c, lacksAny := current(p.App), false
	for _, lessons := range classroom.Chapters(classroom.Of(p.App).Ours()) {
		var items m.Group
		for _, l := range lessons {
			at, e, sign := c.IndexOfOurs(l.ID), Pick.With(l.ID), "+"
			if at >= 0 {
				e, sign = DropLesson.With(c.Lessons[at].ID()), "✓"
			}
			lacksAny = lacksAny || at < 0
			kind := m.If(l.Plain, m.El("small", m.Text(" "), p.T("build.tag.slide")))
			items = append(items, m.El("li", toggle("pick-"+l.ID, at >= 0, e, ui.Once(),
				m.El("b", m.Attrs("aria-hidden", "true"), m.Text(sign)), m.El("span", titleOf(p, l.Lesson), kind))))
		}
		chapters = append(chapters, m.El("h4", p.Say(lesson.ChapterTitle(lessons[0].Chapter))), m.El("ul.picks", items))
	}
	return m.El("section#shelf.card.stack", m.Attrs("aria-labelledby", "shelf-title"),
		m.El("div#shelf-head.line", m.El("h3#shelf-title", p.T("build.ours")),
			p.ButtonIf(lacksAny, "#pick-all", "build.pickAll", PickWholeClass)),
		m.El("div#our-lessons", chapters))
}
