package lessons

import (
	"strconv"
	"strings"

	"splitlens/internal/teach/lesson"
	m "splitlens/internal/ui/markup"
	"splitlens/internal/ui/workbench"
)

// plain draws a slide that asks nothing: its lines, and its picture if it has one.
func (s *sheet) plain() m.Node {
	switch {
	case s.scene == nil:
		return m.El("div.points.card.alone", s.lines())
	case s.show.Panel == lesson.PanelSummary:
		return s.summary()
	case s.show.Panel == lesson.PanelImports: // the lines lead up to this picture
		return m.Group{m.El("div.points.card", s.lines()), s.figure()}
	}
	return m.Group{s.figure(), m.El("div.points", s.lines())}
}

// lines sets each line as a paragraph, and each run of bullets as a list.
func (s *sheet) lines() m.Node {
	const roomy = 420 // characters that fit a slide in large type
	var nodes, items m.Group
	endList := func() {
		nodes, items = append(nodes, m.If(items != nil, m.El("ul", items))), nil
	}
	for _, line := range s.texts.Explanation {
		if item, isBullet := strings.CutPrefix(line, lesson.Bullet); isBullet {
			items = append(items, s.written("li", item))
			continue
		}
		endList()
		nodes = append(nodes, s.written("p", line))
	}
	endList()
	crowded := len(s.texts.Explanation) > 7 || len(strings.Join(s.texts.Explanation, "")) > roomy
	return m.El("div"+m.When(crowded, ".crowded"), nodes)
}

// summary is the whole class on one page: both formulas, each chapter's picture and rule, and the words.
func (s *sheet) summary() m.Node {
	var formulas, rules, words m.Group
	for _, p := range s.panes() {
		api, _, _ := strings.Cut(p.Planner.Class, ".")
		formulas = append(formulas, m.El("div"+workbench.SideClass(p.number),
			m.El("h3", s.Say(p.Planner.Title), m.Text(" "), m.El("code", m.Text(api))), p.rule(lesson.Sized)))
	}
	for chapter := 1; chapter <= lesson.Chapters; chapter++ {
		name := m.El("span.soft", m.Text(strconv.Itoa(chapter)+" "), s.Say(lesson.ChapterTitle(chapter)))
		rules = append(rules, m.El("li",
			thumbnail(s.Page, "summary", chapter, !s.blank),
			m.El("p", name, m.El("b", title(s.Page, ruleOf(s.App, chapter))))))
	}
	for _, line := range s.texts.Explanation {
		word, meaning, _ := strings.Cut(strings.Replace(line, "：", ": ", 1), ": ")
		words = append(words, m.El("div", s.written("dt", word), s.written("dd", meaning)))
	}
	return m.El("div", m.Attrs("class", "summary "+s.colours()),
		m.El("div.formulas.card", formulas), m.El("ol.recap.card", rules), m.El("dl.words.card", words))
}
