package lessons

import (
	"cmp"

	"splitlens/internal/app"
	"splitlens/internal/app/link"
	"splitlens/internal/teach/lesson"
	m "splitlens/internal/ui/markup"
)

// readsByDefault reports whether the class opens as an article, as it does on a phone.
func readsByDefault(a *app.App) bool { return a.Narrow && !a.Present }

func (s *State) params(a *app.App) []link.Param {
	// Release 1 had only one step, which "revealed" stood for.
	revealed := link.Custom("revealed", func() string { return "" }, func(text string) bool {
		if text != "" && text != "0" {
			s.Step = lesson.LastStep
		}
		return true
	})
	params := []link.Param{
		link.Text("lesson", &s.ID), s.readingParam(a), link.Text("step", &s.Step).NotShared(), revealed,
		link.Text("guess", &s.Guess[0]).NotShared(), link.Text("guess2", &s.Guess[1]).NotShared(),
		link.Scenario("try.", &s.Changed).NotShared(),
	}
	for i, param := range params {
		params[i] = param.When(a.View == View)
	}
	return params
}

// readingParam is "1" for the article and "0" for slides. Without it, the screen's width decides.
func (s *State) readingParam(a *app.App) link.Param {
	write := func() string {
		if s.Reading {
			return "1"
		}
		return m.When(readsByDefault(a), "0")
	}
	return link.Custom("read", write, func(text string) bool {
		s.Reading = text == "1" && !a.Present || text == "" && readsByDefault(a)
		return text == "" || text == "0" || text == "1"
	})
}

func (s *State) opened(a *app.App) error {
	s.away, s.ahead = a.View != View, 0
	if s.ID != "" && s.open(a) == nil {
		Begin(a, "")
		return link.Damaged("lesson")
	}
	if s.Reading && s.ID != "" { // if the link holds no answer, the reader's own stands
		s.moveTo(a, cmp.Or(s.Place, s.recall(a, s.open(a))))
		s.scrollToSection(a)
	}
	return nil
}
