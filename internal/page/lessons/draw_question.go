package lessons

import (
	"cmp"
	"strconv"

	"splitlens/internal/app"
	"splitlens/internal/explain"
	"splitlens/internal/teach/lesson"
	"splitlens/internal/teach/question"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
	"splitlens/internal/ui/workbench"
)

// question draws what is asked and what the class has guessed. Both stay through every step.
func (s *sheet) question() m.Node {
	asked := s.asked()
	// The choices go once a control moves, but they keep their room, so that the picture stays under the pointer.
	classes := m.When(s.original.HasChoices(), ".with-choices") + m.When(s.step.WhatIf, ".set-aside")
	return m.If(s.original.Parts() > 0 || asked != nil,
		m.El("div#asks"+classes, asked, s.guess(app.Advance.With(1), Choose)))
}

// asked returns the question's words, and the givens that neither they nor the picture show.
func (s *sheet) asked() m.Node {
	const mostSettings = 6
	scene, isWorded := s.show.Scene(), s.texts.Question != ""
	switch {
	case !s.asks():
		return s.written("p", s.texts.Question)
	case s.show.Changed && s.answered():
		return m.El("p", m.El("b.changed", s.T("slide.changed")), m.Text(" "), s.Say(scene.Headline()))
	}
	var givens m.Group
	give := func(shown []lang.Msg, all int) {
		if all > len(shown) {
			shown = append(shown, lang.M("slide.moreGivens", all-len(shown)))
		}
		for _, given := range shown {
			givens = append(givens, m.Text(m.When(givens != nil, " ·")+" "), s.Say(given))
		}
	}
	if scene.Race != nil && (!isWorded || s.show.Covers == nil) { // lanes show tasks, and not files
		give(featuredFiles(scene), len(scene.Rows))
	}
	words := s.written("span", s.texts.Question)
	if !isWorded {
		words = s.Say(howMany(scene))
		settings := question.GivensOf(scene.Job.Scenario(), s.show.Planners()...).Settings
		give(settings[:min(len(settings), mostSettings)], len(settings))
	}
	return m.El("p", words, m.If(givens != nil, m.El("span.soft", givens)))
}

func featuredFiles(scene *lesson.Scene) (givens []lang.Msg) {
	for _, row := range scene.Featured {
		file := scene.AnyCut(row).File
		givens = append(givens, lang.M("givens.file", explain.FileName(file.Path), file.Size()))
	}
	return givens
}

func howMany(scene *lesson.Scene) lang.Msg {
	left, right := &scene.Sides[0].Planner, &scene.Sides[1].Planner
	unit := left.Unit.Word(2)
	if scene.Panes == 1 {
		return lang.M("slide.howMany", unit, left.InSentence)
	}
	if left.Unit != right.Unit {
		unit = lang.M("slide.tasks")
	}
	return lang.M("slide.howManyEach", unit, left.InSentence, right.InSentence)
}

// guess takes a choice or the counts at the first step, and later shows them with their marks.
func (s *sheet) guess(submit app.Event, choose app.Action[string]) m.Node {
	switch {
	case !s.asks():
		return nil
	case s.show.HasChoices():
		return s.choices(choose)
	}
	return s.counts(submit)
}

// mark returns what a part of the guess gets, once its answer is shown.
func (s *sheet) mark(part int) lesson.Mark {
	mark, _ := s.show.Grade(s.place.Guess, part) // a link can hold a guess that cannot be read, which gets no mark
	return m.When(s.show.ShowsAnswer(s.step, part), mark)
}

func (s *sheet) sign(mark lesson.Mark) m.Node {
	if mark == lesson.Unmarked {
		return m.El("b.sign")
	}
	sign := "✗"
	if mark == lesson.Right {
		sign = "✓"
	}
	return m.El("b.sign."+mark, m.Attrs("role", "img"), s.Labelled("slide."+mark), m.Text(sign))
}

func (s *sheet) counts(submit app.Event) m.Node {
	var rows, problems m.Group
	for part := range s.show.Parts() {
		planner, typed := s.scene.Sides[part].Planner.Title, s.place.Guess[part]
		field := ui.NewField(Of(s.App).guessField(s.position, part), typed)
		guess := s.Input(field, s.Labelled("slide.guessFor", planner),
			m.Attrs("inputmode", "numeric", "placeholder", "?"))
		if s.at > 0 {
			guess = m.El("span.guessed", m.Text(cmp.Or(explain.Legible(typed, 12), "–")))
		}
		label := s.Say(planner)
		if s.show.Parts() == 1 {
			label = s.T("slide.guess")
		}
		rows = append(rows, m.El("label"+workbench.SideClass(part), m.El("b", label), guess, s.sign(s.mark(part))))
		problems = append(problems, s.Problem(field))
	}
	// A slide has Next for this, but without a submit button Enter does nothing in a form of two fields.
	button := m.El("button.primary", m.Attrs("hidden", m.When(!Of(s.App).Reading, "hidden")), s.T("read.show"))
	return m.El("form", m.Attrs("class", "guesses "+s.colours()), ui.Does(submit),
		rows, m.If(s.at == 0, button), m.El("div.problems", problems))
}

func (s *sheet) choices(choose app.Action[string]) m.Node {
	var choices m.Group
	for i, text := range s.texts.Choices {
		isChosen := s.place.Guess[0] == strconv.Itoa(i)
		mark := m.When(isChosen, s.mark(0))
		if s.answered() && i == s.show.RightChoice {
			mark = lesson.Right
		}
		choices = append(choices, m.El("button."+mark, ui.DoesIf(s.at == 0, choose.With(strconv.Itoa(i))),
			m.Attrs("aria-pressed", strconv.FormatBool(isChosen)), s.written("span", text), s.sign(mark)))
	}
	return m.El("div.choices", m.Attrs("role", "group"), s.Labelled("slide.guess"), choices)
}
