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

// A sheet is one step of a lesson while it is being drawn: as a slide, a section of the article, or a thumbnail.
type sheet struct {
	*ui.Page
	place    Place
	position int          // the lesson's, in the class
	original *lesson.Show // the lesson before any control moved

	// What [sheet.turnTo] sets.
	show      *lesson.Show
	at        int // the step's position in the show
	step      *lesson.Step
	scene     *lesson.Scene // nil on a slide without files
	texts     *lesson.Texts
	writtenIn lang.Lang

	// How its figure is drawn.
	id      string  // starts the ids of its elements; empty on a slide
	room    app.Box // of one pane's drawing, in a drawing's units. With no height, the drawing takes what it needs.
	stacked bool    // two panes stand one above the other
	live    bool    // it has handles
	small   bool    // it is a thumbnail
	blank   bool    // it is out of sight, so it only keeps its room
}

// sheetOf returns nil if the lesson is nil or has not been worked out.
func sheetOf(p *ui.Page, l *classroom.Lesson, place Place) *sheet {
	if l == nil || l.Show == nil {
		return nil
	}
	s := &sheet{Page: p, place: place, position: l.Position, original: l.Show}
	s.turnTo(place.showOf(l), place.Step)
	s.live = !l.Plain && (s.step == s.show.Last() || s.show.Changed)
	return s
}

// openSheet returns the open lesson's sheet, or nil.
func openSheet(p *ui.Page) *sheet {
	s := Of(p.App)
	return sheetOf(p, s.open(p.App), s.Place)
}

func (s *sheet) turnTo(show *lesson.Show, key string) {
	s.show, s.at = show, show.StepNamed(key)
	s.step, s.scene = show.Steps[s.at], show.Steps[s.at].Scene
	s.texts, s.writtenIn = show.Written(s.Lang)
}

// asks reports whether the lesson takes a guess.
func (s *sheet) asks() bool { return s.show.Parts() > 0 }

// answered reports whether the step has shown the whole answer.
func (s *sheet) answered() bool { return s.show.Answered(s.step) }

// written sets one of the sheet's texts in an element that names its language.
func (s *sheet) written(selector, text string) m.Node {
	return m.If(text != "", classroom.Authored(selector, text, s.writtenIn))
}

// sentence sets a long text smaller, so that it keeps to the room of two lines.
func (s *sheet) sentence() m.Node {
	const usual, long = 1040, 1200 // in a picture's units
	text, writtenIn := s.show.Sentence(s.step, s.Lang)
	width := picture.TextWidth(text)
	return m.El("p#sentence"+m.When(width > usual, ".long")+m.When(width > long, ".longer"),
		m.Attrs("lang", writtenIn.Tag()), s.coloured(text))
}

// coloured sets a sentence, with each ruler's ceiling in the colour of its pane.
func (s *sheet) coloured(text string) m.Node {
	for pane := range s.scene.Panes {
		planner := &s.scene.Sides[pane].Planner
		ceiling := string(planner.Cutting.Ceiling)
		before, after, found := strings.Cut(text, ceiling)
		if found && s.scene.Panel == lesson.PanelRuler && strings.Count(before, lang.CodeMark)%2 == 0 {
			term := m.El("b.ceiling."+planner.ColourClass(), m.Text(ceiling))
			return m.Group{s.coloured(before), term, s.coloured(after)}
		}
	}
	return ui.Prose(text)
}

func (s *sheet) belief() m.Node {
	switch {
	case s.texts.Belief == "":
		return nil
	case s.show.Refutes && s.answered():
		return s.written("p.belief.refuted", s.writtenIn.T("lesson.refuted", s.texts.Belief))
	}
	return s.written("p.belief", s.writtenIn.T("lesson.belief", s.texts.Belief))
}

// numberedTitle names a lesson as a list or a heading does.
func numberedTitle(p *ui.Page, l *classroom.Lesson) m.Node {
	number := m.If(l.Number > 0, ordinal(strconv.Itoa(l.Number)))
	if l.ID == lesson.RuleID(l.Chapter) {
		number = m.Group{m.El("span.kicker", p.T("slide.rule")), m.Text(" ")}
	}
	return m.Group{number, title(p, l)}
}

func title(p *ui.Page, l *classroom.Lesson) m.Node { return classroom.Title(p, "bdi", l.Lesson) }
