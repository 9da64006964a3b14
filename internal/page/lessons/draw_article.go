package lessons

import (
	"slices"
	"strconv"

	"splitlens/internal/app"
	"splitlens/internal/app/link"
	"splitlens/internal/teach/lesson"
	"splitlens/internal/ui"
	"splitlens/internal/ui/classroom"
	m "splitlens/internal/ui/markup"
)

// Figures are drawn for so many sections before and after the one in sight. The others only keep their room.
const sectionsBefore, sectionsAfter = 1, 2

// printedWidth is that of a drawing on paper, in its own units.
const printedWidth = 760

// article sets the whole class as one page that scrolls.
func article(p *ui.Page) m.Node {
	s := Of(p.App)
	var body m.Group
	var kept m.Node // the note on the answers that the browser keeps
	shared := slices.DeleteFunc(p.SharedPairs(), func(pair link.Pair) bool { return pair.Name == "lesson" })
	for i, lessons := range classroom.Chapters(List(p.App)) {
		if chapter := lessons[0].Chapter; chapter > 0 {
			body = append(body, m.El("h2#chapter"+strconv.Itoa(i)+".chapter",
				m.El("span.soft", p.T("read.chapter", i+1)), m.Text(" "), p.Say(lesson.ChapterTitle(chapter))))
		}
		for _, l := range lessons {
			body = append(body, drawSection(p, l, p.URL(append(shared, link.Pair{Name: "lesson", Value: l.ID}))))
			if kept == nil && s.placeIn(p.App, l).isAnswered() {
				kept = m.El("div.on-screen", p.StorageNote(recordOf(l)))
			}
		}
	}
	head := m.El("div#article-head", ui.Sighted(See.With(""), s.ID == ""),
		classHeading(p), m.El("p.soft.on-screen", p.T("read.intro")),
		m.El("div.actions.on-screen",
			p.Button("read.slides", SetReading.With(false)), p.Button("read.print", app.PrintPage)),
		classroom.OfferKept(p),
		m.El("nav", p.Labelled("read.contents"), m.El("ol.chapters", chapterCards(p))), kept,
		m.El("div.gauge", ui.Measured())) // as wide as a figure's drawing
	return m.El("article#article", head, body, m.El("div#article-end.stack", afterLessons(p)),
		m.If(s.ID != "", m.El("button#to-contents", ui.Does(Open.With("")),
			p.Labelled("read.contents"), m.Attrs("title", p.Lang.T("read.contents")), m.Text("↑"))))
}

// drawSection draws one lesson. The address is the section's, for other people.
func drawSection(p *ui.Page, l *classroom.Lesson, address string) m.Node {
	state, id := Of(p.App), sectionID(l.Position)
	place, width := state.placeIn(p.App, l), p.Width()
	if p.Printing {
		place, width = Place{Step: lesson.LastStep}, printedWidth
	}
	body := classroom.Problem(p, l)
	if s := sheetOf(p, l, place); s != nil {
		distance := l.Position - state.position(p.App)
		s.id = figureID(l.Position)
		s.blank = !p.Printing && (distance < -sectionsBefore || distance > sectionsAfter)
		s.live = s.live && !p.Printing
		s.fit(width)
		body = s.section()
	}
	classes := m.When(l.Plain, ".plain") + m.When(l.Panel == lesson.PanelSummary, ".own-page")
	return m.El("section#"+id+classes, ui.Sighted(See.With(l.ID), l.ID == state.ID),
		m.El("div.line", m.El("h3", numberedTitle(p, l)), m.If(address != "", p.Copier(id, "read.link", address))),
		body)
}

// section is a lesson's question, its figure, the reader's guess, and after that the answer in words.
func (s *sheet) section() m.Node {
	if s.show.Plain {
		return s.plain()
	}
	if !s.asks() && !s.place.isAnswered() { // a story asks nothing, so it opens whole
		s.turnTo(s.show, lesson.LastStep)
		s.live = true
	}
	// The words around the figure are about the lesson's own numbers, whatever the reader has dragged.
	told, faded := *s, m.When(s.show.Changed, ".soft")
	told.turnTo(s.original, m.When(s.at > 0, lesson.LastStep))
	if !s.asks() {
		paragraphs := told.prose()
		return m.Group{paragraphs[0], s.figure(), s.tryIt(), paragraphs[1:]}
	}
	asked := m.El("div.asked"+faded, told.belief(), told.asked())
	guess := told.guess(s.showStep(lesson.LastStep), Answer(s.show.ID))
	if s.at == 0 {
		return m.Group{asked, s.figure(), guess}
	}
	again := s.ButtonAs(".link.on-screen", "slide.tryAgain", AskAgain.With(s.show.ID))
	answer := m.El("div.answer"+faded, m.If(s.show.Changed, m.El("p.hint", s.T("read.asSet"))), told.prose())
	return m.Group{asked, s.figure(), m.El("div.answered", guess, again), s.tryIt(), answer}
}

// showStep returns the event that draws a step of the lesson, with its own numbers, in the section's figure.
func (s *sheet) showStep(key string) app.Event { return ShowStep(s.show.ID).With(key) }

// prose sets the steps' sentences as paragraphs. Each what-if has a button that draws it in the figure.
func (s *sheet) prose() (paragraphs m.Group) {
	const perParagraph = 3
	var sentences m.Group
	pane := 0
	endParagraph := func() {
		paragraphs, sentences = append(paragraphs, m.If(sentences != nil, m.El("p", sentences))), nil
	}
	for _, step := range s.show.Steps {
		if step.Key == lesson.LastStep || step.Key == lesson.FirstStep && s.asks() {
			continue
		}
		text, writtenIn := s.show.Sentence(step, s.Lang)
		sentence := m.El("span", m.Attrs("lang", writtenIn.Tag()), s.coloured(text), m.Text(writtenIn.Join("", "")))
		if step.WhatIf || len(sentences) == perParagraph || step.Pane > pane && len(sentences) > 1 {
			endParagraph()
		}
		pane = step.Pane
		if step.WhatIf {
			paragraphs = append(paragraphs, m.El("p.supposing", sentence, s.whatIfButton(step.Key)))
		} else {
			sentences = append(sentences, sentence)
		}
	}
	endParagraph()
	return append(paragraphs, s.written("p.note", s.texts.Note))
}

func (s *sheet) whatIfButton(key string) m.Node {
	if s.place.Step == key {
		return s.ButtonAs(".on-screen", "read.back", s.showStep(lesson.LastStep))
	}
	return s.ButtonAs(".on-screen", "read.draw", s.showStep(key))
}

// tryIt stands under the figure: what to try, or what the figure now shows, and the controls.
func (s *sheet) tryIt() m.Node {
	controls := s.ButtonAs(".link", "read.change", s.showStep(lesson.LastStep))
	if Of(s.App).ID == s.show.ID && s.live {
		controls = s.controls()
	}
	reset := m.If(s.show.Changed, s.ButtonAs(".link", "slide.reset", s.showStep(lesson.LastStep)))
	text, writtenIn := s.show.Sentence(s.step, s.Lang)
	return m.If(!s.Printing, m.El("div.try.on-screen",
		m.El("p", m.Attrs("lang", writtenIn.Tag()), s.coloured(text), m.Text(" "), reset),
		m.If(s.show.Controls != nil, m.El("div.desk", controls))))
}
