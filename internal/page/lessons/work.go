package lessons

import (
	"context"

	"splitlens/core"
	"splitlens/internal/app"
	"splitlens/internal/teach/lesson"
	"splitlens/internal/ui/classroom"
)

// Show returns the open lesson and the position of its step, or nil while there is none or it is being worked out.
func (s *State) Show(a *app.App) (*lesson.Show, int) {
	if l := s.open(a); l != nil && l.Show != nil {
		return s.showOf(l), s.showOf(l).StepNamed(s.Step)
	}
	return nil, 0
}

// extras works out the open lesson, and then any others that the screen draws on.
func (s *State) extras(a *app.App) []app.Extra {
	open := s.open(a)
	switch {
	case open == nil || open.Problem != nil:
	case open.Show == nil:
		return classroom.Prepare(open)
	case s.ahead != 0:
		return []app.Extra{{Work: app.Now(s.catchUp)}}
	case s.Changed != nil && s.Changed != open.ChangedScenario:
		return []app.Extra{{Work: workOutChange(open, s.Changed)}}
	}
	var others []*classroom.Lesson
	if s.Reading { // those that follow come first
		others = append(append(others, List(a)[s.position(a)+1:]...), List(a)...)
	}
	if s.Reading || open == nil || open.Panel == lesson.PanelSummary {
		for chapter := range lesson.Chapters {
			others = append(others, ruleOf(a, chapter+1))
		}
	}
	return classroom.Prepare(others...)
}

func workOutChange(l *classroom.Lesson, change *core.Scenario) app.Work {
	return func(ctx context.Context) (app.Finish, error) {
		show, err := l.Open(ctx, change)
		return func(*app.App) error {
			l.ChangedShow, l.ChangedScenario = show, change
			return nil
		}, err
	}
}

// catchUp takes the steps that were asked for before the lesson was ready, as far as its ends.
func (s *State) catchUp(a *app.App) error {
	show, at := s.Show(a)
	s.goTo(a, show.Steps[show.Nearest(at+s.ahead)].Key)
	s.ahead = 0
	return nil
}

// leaveIfUnready returns to the list if the user cancelled the work on a lesson's steps, which would start again.
func (s *State) leaveIfUnready(a *app.App) {
	if a.View == View && a.IsPlanned() && s.extras(a) != nil {
		s.showList(a)
	}
}
