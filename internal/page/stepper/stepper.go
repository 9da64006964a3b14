// Package stepper is the view that walks through getSplits a line at a time, or through packing a piece at a time.
//
// Start at [Feature] and [State]. The steps come from package explain/steps; this package moves through and draws them.
package stepper

import (
	"sort"
	"time"

	"splitlens/internal/app"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

// View is its name.
const View = "steps"

const (
	scrubStops = 1000 // positions of the timeline's slider, when the steps are more
	beat       = 1100 * time.Millisecond
)

// State is the moment on show.
type State struct {
	Step    units.Tally
	Playing bool
	Details bool // the code and its variables, or the rules of packing, are unfolded
	Timeline

	subject   string
	chosenFor [2]string // the user's planners when the subject was chosen
}

// Of returns the view's state.
func Of(a *app.App) *State { return app.StateOf[State](a) }

// The actions.
var (
	// GoTo takes a step's number, from 0.
	GoTo = app.NewAction("step", func(a *app.App, step units.Tally) error {
		Of(a).stopAt(step)
		return nil
	})
	// TypeStep takes a step as people count them, from 1.
	TypeStep = app.NewAction("goStep", func(a *app.App, text string) error {
		s := Of(a)
		n, err := units.ParseCount(text)
		if err != nil {
			return err
		}
		if n == 0 || units.TallyOf(n-1).Cmp(s.Last) > 0 {
			return lang.M("stepping.outOfRange", s.Last.Plus(1))
		}
		s.stopAt(units.TallyOf(n - 1))
		return nil
	})
	// Scrub takes a position of the slider.
	Scrub = app.NewAction("scrub", func(a *app.App, position int) error {
		s := Of(a)
		if _, last := s.Scrubber(); position >= 0 && position <= last && last > 0 {
			s.stopAt(s.Last.Share(int64(position), int64(last)))
		}
		return nil
	})
	Play = app.NewCommand("play", func(a *app.App) error {
		s := Of(a)
		s.Playing = !s.Playing
		if s.Playing && s.CurrentStep() == s.Last {
			s.Step = units.Tally{}
		}
		return nil
	})
	ShowDetails = app.NewAction("stepDetails", func(a *app.App, shown bool) error {
		Of(a).Details = shown
		return nil
	})
)

func (s *State) sceneChanged(*app.App) { s.Playing = false }

func (s *State) stopAt(step units.Tally) { s.Step, s.Playing = step, false }

func (s *State) advance(_ *app.App, by int) error {
	s.stopAt(s.stepAhead(int64(by)))
	return nil
}

func (s *State) keyEvent(_ *app.App, k app.Key) (app.Event, bool) {
	e, known := map[string]app.Event{
		"ArrowRight": app.Advance.With(1), "ArrowLeft": app.Advance.With(-1), " ": Play,
		"Home": GoTo.With(units.Tally{}), "End": GoTo.With(s.Last),
	}[k.Name]
	return e, known && !k.InField && (k.Name != " " || !k.OnButton)
}

func (s *State) animation() (tick func(), wait time.Duration) {
	if !s.Playing {
		return nil, 0
	}
	return func() {
		s.Step = s.stepAhead(1)
		s.Playing = s.Step != s.Last
	}, beat
}

// CurrentStep returns the step on show, from 0.
func (s *State) CurrentStep() units.Tally { return s.within(s.Step) }

func (s *State) stepAhead(by int64) units.Tally { return s.within(s.CurrentStep().Plus(by)) }

func (s *State) within(step units.Tally) units.Tally {
	if step.Cmp(s.Last) > 0 {
		return s.Last
	}
	return step
}

// Scrubber returns the slider's position and its highest position.
func (s *State) Scrubber() (position, last int) {
	last = int(min(s.Last.Int64(), scrubStops))
	isAhead := func(at int) bool { return s.Last.Share(int64(at)+1, int64(last)).Cmp(s.Step) > 0 }
	return sort.Search(last, isAhead), last
}
