package lessons

import (
	"cmp"
	"strconv"

	"splitlens/internal/app"
	"splitlens/internal/teach/lesson"
	"splitlens/internal/ui"
	"splitlens/internal/ui/classroom"
	m "splitlens/internal/ui/markup"
)

// contents lists the class by chapter, before its first lesson and again after its last.
func contents(p *ui.Page) m.Node {
	intro := "slide.intro"
	if Of(p.App).Step == lesson.LastStep {
		intro = "slide.over"
	}
	var revise m.Group
	for _, l := range List(p.App) {
		if l.Panel == lesson.PanelSummary {
			revise = append(revise, item(Open.With(l.ID), title(p, l)))
		}
	}
	if len(List(p.App)) > 0 && !p.Present {
		revise = append(revise, item(SetReading.With(true), p.T("slide.readAll")))
	}
	afterwards := m.El("li.card.afterwards",
		m.If(revise != nil, m.Group{m.El("h3", p.T("slide.revise")), m.El("ul.lessons", revise)}), afterLessons(p))
	return m.El("div#slide", m.El("section#contents", m.Attrs("aria-labelledby", "contents-title"),
		m.El("div.heading", classHeading(p), m.If(isOurClass(p.App), m.El("p.soft", p.T(intro)))),
		classroom.OfferKept(p), m.El("ol.chapters", chapterCards(p), afterwards)))
}

// item is a button in a list.
func item(e app.Event, label ...m.Node) m.Node {
	return m.El("li", m.El("button", ui.Does(e), m.Group(label)))
}

// chapterCards draws a card for each chapter, with its picture and its lessons.
func chapterCards(p *ui.Page) (cards m.Group) {
	s := Of(p.App)
	inSight := !p.Printing && s.position(p.App) <= sectionsBefore || !s.Reading
	tick := m.El("span.sign.soft.on-screen", m.Attrs("role", "img"), p.Labelled("read.answered"), m.Text("\u00a0✓"))
	for i, lessons := range classroom.Chapters(List(p.App)) {
		chapter, number := lessons[0].Chapter, strconv.Itoa(i+1)
		var items m.Group
		var cover m.Node
		for _, l := range lessons {
			// The card stands for our slides that open or close its chapter.
			if l.Number > 0 || chapter == 0 && l.Panel != lesson.PanelSummary {
				isAnswered := s.Reading && s.placeIn(p.App, l).isAnswered()
				items = append(items, item(Open.With(l.ID), numberedTitle(p, l), m.If(isAnswered, tick)))
			}
		}
		if chapter > 0 {
			cover = m.El("h3", m.El("button.cover", ui.Does(Open.With(lessons[0].ID)),
				thumbnail(p, "card"+number+"-", chapter, inSight),
				m.El("span", ordinal(number), p.Say(lesson.ChapterTitle(chapter)))))
		}
		cards = append(cards, m.El("li.card", cover, m.El("ol.lessons", items)))
	}
	return cards
}

func ordinal(number string) m.Node { return m.El("span.ordinal", m.Text(number+" ")) }

// classHeading names a teacher's class, or ours.
func classHeading(p *ui.Page) m.Node {
	name := cmp.Or(classroom.Of(p.App).Current().Title.In(p.Lang), p.Lang.T("tab.lessons"))
	if isOurClass(p.App) {
		name = p.Lang.T("slide.ourClass")
	}
	return m.El("h2#contents-title", m.Text(p.Lang.Fill("{1}", name)))
}

// afterLessons lists the class's own questions and its generated ones, and then what other features add.
func afterLessons(p *ui.Page) m.Node {
	homework := &classroom.Of(p.App).Current().Homework
	var items m.Group
	for i := range homework.Own {
		items = append(items, item(classroom.StartHomework.With(i),
			ordinal(lesson.Letter(i)), m.El("span", p.Say(homework.Own[i].Title(p.Lang)))))
	}
	if count := homework.Set.Len(); count > 0 {
		start := classroom.StartHomework.With(len(homework.Own))
		items = append(items, m.El("li", m.El("button#class-quiz", ui.Does(start), p.T("class.takeQuiz", count))))
	}
	practice := m.Group{m.El("h3#practice-title", p.T("class.practice")), m.El("ul#practice.lessons", items)}
	return m.Group{m.If(items != nil, practice), p.Slot(ui.UnderLessons)}
}
