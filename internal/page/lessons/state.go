package lessons

import (
	"splitlens/core"
	"splitlens/internal/app"
	"splitlens/internal/teach/lesson"
	"splitlens/internal/ui/classroom"
)

// A Place is how far the user has come in one lesson.
type Place struct {
	Step    string         // a step's key; on the list, lesson.LastStep says that the class is over
	Guess   lesson.Guess   // about the scenario on show
	Changed *core.Scenario // the lesson's scenario, once a control has moved
}

// scenarioOf returns a lesson's scenario at the place.
func (p Place) scenarioOf(l *classroom.Lesson) core.Scenario {
	if p.Changed != nil {
		return *p.Changed
	}
	return l.Original()
}

// showOf returns a lesson's steps at the place, or nil. While a change is being worked out, those are from before it.
func (p Place) showOf(l *classroom.Lesson) *lesson.Show {
	if p.Changed != nil && l.ChangedShow != nil {
		return l.ChangedShow
	}
	return l.Show
}

// State is where the user is in the class.
type State struct {
	ID      string // the open lesson or, in the article, the one in sight; "" for the list
	Place          // in that lesson
	Reading bool   // the class is shown as an article, and not as slides

	guesses map[string]Place     // of the slides that a key press has left, by lesson
	read    map[app.Record]Place // in the article's sections

	ahead int  // steps asked for while the lesson is being worked out
	away  bool // another view is on show
}

// Of returns the page's lessons.
func Of(a *app.App) *State { return app.StateOf[State](a) }

// List returns the lessons of the open class, or ours if it is empty.
func List(a *app.App) []*classroom.Lesson {
	if isOurClass(a) {
		return classroom.Of(a).Ours()
	}
	return classroom.Of(a).Lessons()
}

func isOurClass(a *app.App) bool { return classroom.Of(a).Current().IsEmpty() }

// open returns the open lesson, or nil.
func (s *State) open(a *app.App) *classroom.Lesson { return classroom.Find(List(a), s.ID) }

// position returns the open lesson's position in the class, or -1.
func (s *State) position(a *app.App) int {
	if l := s.open(a); l != nil {
		return l.Position
	}
	return -1
}

// ruleOf returns our slide that closes a chapter.
func ruleOf(a *app.App, chapter int) *classroom.Lesson {
	return classroom.Find(classroom.Of(a).Ours(), lesson.RuleID(chapter))
}

// The actions on a whole lesson.
var (
	// Open takes a lesson's ID, or "" for the list.
	Open = app.NewAction("lesson", func(a *app.App, id string) error {
		Begin(a, id)
		return nil
	})
	Reset = app.NewCommand("reset", func(a *app.App) error {
		Of(a).change(a, nil)
		clear(a.Drafts)
		return nil
	})
)

// Begin opens the lesson with that ID at its question, or the list for "". The article scrolls to the lesson instead.
func Begin(a *app.App, id string) {
	s := Of(a)
	if s.Reading {
		s.turnTo(a, id)
		s.scrollToSection(a)
		return
	}
	s.ID, s.Place, s.ahead = id, Place{}, 0
	a.NewScene()
	a.Ask(app.ShowPanel{ID: "header"})
}

func (s *State) showList(a *app.App) {
	s.Reading = false
	Begin(a, "")
}

// viewShown brings a lecturer who has looked at another view back to the same step.
func (s *State) viewShown(a *app.App) {
	switch {
	case a.View != View:
	case !s.away || s.open(a) == nil:
		s.Reading = s.Reading && s.away || readsByDefault(a)
		Begin(a, "")
	case s.Reading:
		s.scrollToSection(a)
	}
	s.away = a.View != View
	s.change(a, nil)
}

// presentToggled leaves the article, since a presentation is slides.
func (s *State) presentToggled(a *app.App) {
	if a.Present && s.Reading {
		s.Reading, s.Place = false, Place{}
	}
}

// moveTo is the one way to change the place within a lesson, so that the article remembers it.
func (s *State) moveTo(a *app.App, to Place) {
	s.Place = to
	if s.Reading && s.open(a) != nil {
		s.remember(a, s.open(a))
	}
}

// change drops the guess, which was about other numbers. The article keeps it, beside the question that it answered.
func (s *State) change(a *app.App, to *core.Scenario) {
	switch {
	case to == s.Changed:
	case s.Reading:
		s.moveTo(a, Place{Step: lesson.LastStep, Guess: s.Guess, Changed: to})
	default:
		s.moveTo(a, Place{Step: s.Step, Changed: to})
	}
}

func (s *State) snapshot() any { return s.Changed }

func (s *State) restore(snapshot any) {
	if to := snapshot.(*core.Scenario); to != s.Changed {
		s.Changed = to
		if !s.Reading {
			s.Guess = lesson.Guess{}
		}
	}
}

func (s *State) stage(a *app.App) app.Stage {
	shown := classroom.IdleScenario()
	if l := s.open(a); l != nil && (s.Changed != nil || !l.Plain) {
		shown = s.scenarioOf(l)
	}
	return app.Stage{Scenario: shown, Edit: func(changed core.Scenario) {
		if !app.SameScenario(changed, shown) {
			s.change(a, &changed)
		}
	}}
}

func (s *State) hidden(a *app.App) bool {
	show, at := s.Show(a)
	return show == nil || show.Plain || !show.Answered(show.Steps[at])
}
