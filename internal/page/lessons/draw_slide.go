package lessons

import (
	"strconv"
	"strings"

	"splitlens/internal/app"
	"splitlens/internal/teach/lesson"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui"
	"splitlens/internal/ui/classroom"
	m "splitlens/internal/ui/markup"
	"splitlens/internal/ui/picture"
)

func drawSlide(p *ui.Page) m.Node {
	l, s := Of(p.App).open(p.App), openSheet(p)
	bar, title := chapterBar(p, l.Position), m.El("h2#question-title", numberedTitle(p, l))
	if s == nil {
		return m.El("div#slide.lesson", bar, m.El("div#lesson-head", title), classroom.Problem(p, l))
	}
	s.room = app.Box{Width: p.Width(), Height: p.Room.Height * picture.FontSize}
	if p.Printing {
		s.fit(printedWidth)
	}
	head := m.El("div#lesson-head", title, s.headButtons(), s.dots())
	if l.Plain {
		return m.El("div#slide.lesson.plain", bar, head, s.plain(), m.El("div#foot", s.stepButtons()))
	}
	return m.El("div#slide.lesson"+m.When(s.live, ".hands-on"), bar, head, s.question(), s.figure(),
		m.El("div#foot", s.sentence(), s.desk(), s.stepButtons()))
}

// drawPreview draws one step of the lesson that the builder is editing, as a slide without its controls.
func drawPreview(p *ui.Page) m.Node {
	class := classroom.Of(p.App)
	show := class.Edited().Latest
	s := &sheet{Page: p, original: show, room: app.Box{Width: p.Width()}}
	s.turnTo(show, class.PreviewStep)
	head := m.El("div#lesson-head", m.El("h4", s.written("bdi", s.texts.Title)))
	if show.Plain {
		return m.El("div#slide.lesson.plain", head, s.plain())
	}
	var choices m.Group
	for i, text := range s.texts.Choices {
		isRight := i == show.RightChoice && s.answered()
		choices = append(choices, m.El("li"+m.When(isRight, ".right"),
			s.written("span", text), m.If(isRight, m.Text(" ✓"))))
	}
	asks := m.El("div#asks", s.asked(), m.If(choices != nil, m.El("ol", choices)))
	return m.El("div#slide.lesson", head, m.If(s.asked() != nil, asks), s.figure(), s.sentence())
}

// announce returns the step's sentence, or a plain slide's title.
func announce(p *ui.Page) string {
	s := openSheet(p)
	if s == nil || Of(p.App).Reading && !s.show.Changed {
		return ""
	}
	sentence, _ := s.show.Sentence(s.step, p.Lang)
	if s.show.Plain {
		sentence = lesson.Marked(s.texts.Title)
	}
	return strings.ReplaceAll(sentence, lang.CodeMark, "")
}

// chapterBar shows where the open lesson lies in the class. Each chapter's number is the key that jumps to it.
func chapterBar(p *ui.Page, open int) m.Node {
	var buttons m.Group
	hasChapters := len(classroom.Chapters(List(p.App))) > 1
	for i, lessons := range stops(p.App) {
		first := lessons[0]
		name := title(p, first)
		if hasChapters && first.Chapter > 0 {
			name = p.Say(lesson.ChapterTitle(first.Chapter))
		}
		buttons = append(buttons, m.El("button", ui.Does(Open.With(first.ID)),
			m.Attrs("aria-current", m.When(app.InRange(open-first.Position, len(lessons)), "step")),
			m.El("span.lessons-done", ticks(len(lessons), open-first.Position)),
			m.El("span.label", m.Text(strconv.Itoa(i+1)+" "), m.El("span", name))))
	}
	return m.El("nav#chapters.on-screen", p.Labelled("slide.chapters"), buttons)
}

// ticks draws a number of marks, which are filled up to a position.
func ticks(count, at int) (marks m.Group) {
	for i := range count {
		marks = append(marks, m.El("i"+m.When(i <= at, ".done")))
	}
	return marks
}

func (s *sheet) dots() m.Node {
	count := len(s.show.Steps)
	return m.If(count > 1,
		m.El("div#dots", m.Attrs("role", "img"), s.Labelled("slide.step", s.at+1, count), ticks(count, s.at)))
}

// hasGuessed reports whether the step follows a guess.
func (s *sheet) hasGuessed() bool { return s.at > 0 && s.place.Guess != lesson.Guess{} }

func (s *sheet) headButtons() m.Node {
	isOver := s.step == s.show.Last() || s.hasGuessed() && s.answered()
	return m.El("div#lesson-actions.actions.on-screen",
		m.If(s.show.Changed, s.ButtonAs("#reset", "slide.reset", Reset)),
		m.If(s.asks() && isOver, s.ButtonAs("#try-again", "slide.tryAgain", TryAgain)),
		m.If(s.show.Panel == lesson.PanelSummary, s.Button("slide.print", app.PrintPage)),
		m.If(!s.Present, m.Group{s.Button("slide.all", Open.With("")), s.Button("slide.read", SetReading.With(true))}))
}

// desk has the belief that is being tested, and from the last step on the controls.
func (s *sheet) desk() m.Node {
	if s.live && s.show.Controls != nil {
		return m.El("div#desk", s.controls())
	}
	original, _ := s.original.Written(s.Lang)
	return m.If(original.Belief != "" || s.show.Controls != nil, m.El("div#desk", m.If(s.at > 0, s.belief())))
}

// stepButtons are left out of a presentation, whose header has them.
func (s *sheet) stepButtons() m.Node {
	next := "slide.next"
	if s.at == 0 && s.asks() {
		next = "slide.reveal"
	}
	// After a guess its field has gone, so Enter carries on from Next.
	focus := m.Attrs("data-autofocus", m.When(s.hasGuessed(), "1"))
	return m.If(!s.Present, m.El("div#lesson-buttons.on-screen",
		s.ButtonAs("#step-back", "slide.back", app.Advance.With(-1)),
		m.El("button#step-next.primary", ui.Does(app.Advance.With(1)), focus, s.T(next))))
}
