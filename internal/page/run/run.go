// Package run is the view that runs both plans on one cluster, and shows each slot's tasks against time.
//
// Start at [Feature] and [State]. The runs come from package schedule; this package plays, draws and examines them.
package run

import (
	"context"
	"strconv"

	"splitlens/internal/app"
	"splitlens/internal/app/link"
	"splitlens/internal/explain"
	"splitlens/internal/schedule"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
	"splitlens/internal/ui/workbench"
)

// View is its name.
const View = "run"

// State is the runs, the moment on show, and the curve.
type State struct {
	Race    *schedule.Race // of the plans on show or, while theirs is being made, of the last ones
	Problem lang.Msg       // why there is no race
	Stopped bool           // the user cancelled the work
	Open    Fold           // the fold that is open, if any
	playback
	curveState

	picked Task
	raceOf *explain.Comparison
}

// A Fold is a part of the view that is shown only on request.
type Fold string

// The folds.
const (
	ReadsFold  Fold = "reads"
	CurveFold  Fold = "curve"
	TotalsFold Fold = "totals"
)

// ToggleFold opens a fold in place of the open one, or closes it.
var ToggleFold = app.NewAction("runFold", func(a *app.App, fold Fold) error {
	s := Of(a)
	if s.Open == fold {
		fold = ""
	}
	s.Open = fold
	return nil
})

// Of returns the view's state.
func Of(a *app.App) *State { return app.StateOf[State](a) }

// run returns a side's run, or nil if it has none.
func (s *State) run(side int) *schedule.Run {
	if s.Race == nil || !app.InRange(side, len(s.Race.Sides)) {
		return nil
	}
	return s.Race.Sides[side].Run
}

// time writes a time of the race.
func (s *State) time(seconds float64) lang.Msg { return s.Race.Clock().Say(seconds) }

// Resume takes up work that was cancelled.
var Resume = app.NewCommand("runResume", func(a *app.App) error {
	Of(a).Stopped = false
	return nil
})

func (s *State) params(a *app.App) []link.Param {
	at := link.Custom("at", func() string {
		if !s.midway || s.Playing {
			return ""
		}
		return strconv.FormatFloat(s.at, 'f', -1, 64)
	}, func(text string) bool {
		at, err := strconv.ParseFloat(text, 64)
		s.playback = playback{at: at, midway: err == nil && at >= 0}
		return s.midway || text == ""
	})
	onShow := a.View == View
	params := []link.Param{at.When(onShow), link.Flag("leftCurve", &s.leftCurve).When(onShow)}
	for _, fold := range []Fold{ReadsFold, CurveFold, TotalsFold} {
		write := func() string { return m.When(s.Open == fold, "1") }
		read := func(text string) bool {
			if text != "" && text != "0" {
				s.Open = fold
			} else if s.Open == fold {
				s.Open = ""
			}
			return true
		}
		params = append(params, link.Custom(string(fold), write, read).When(onShow))
	}
	return params
}

// sceneChanged forgets the runs. A fold that is open stays so.
func (s *State) sceneChanged(*app.App) { *s = State{Open: s.Open} }

// shows gives an export the runs on the screen.
func shows(p *ui.Page) (*explain.Comparison, *schedule.Race) {
	s := Of(p.App)
	if s.Outdated(p.App) {
		return p.Result.Comparison, nil
	}
	return s.raceOf, s.Race
}

// stop keeps cancelled work from starting again by itself.
func (s *State) stop(*app.App) { s.Stopped = true }

// Outdated reports whether the race is that of earlier plans.
func (s *State) Outdated(a *app.App) bool { return s.raceOf != a.Result.Comparison }

func (s *State) extras(a *app.App) []app.Extra {
	switch _, run := s.CurveSide(); {
	case s.Stopped:
	case s.Outdated(a):
		return []app.Extra{{Work: s.raceWork(a)}}
	case s.Playing: // each tick would cancel the curve
	case s.Open == CurveFold && run != nil && (s.Curve == nil || !s.Curve.Done()):
		return []app.Extra{{Work: s.curveWork(a, run)}}
	}
	return nil
}

func (s *State) raceWork(a *app.App) app.Work {
	plans, lastCluster := a.Result.Comparison, workbench.LastCluster(a)
	return func(ctx context.Context) (app.Finish, error) {
		cluster, err := lastCluster.With(ctx, plans.Job.Scenario())
		var race *schedule.Race
		if err == nil {
			race, err = schedule.RaceOf(ctx, cluster, plans.Job, plans.Names()...)
		}
		return func(a *app.App) error {
			workbench.KeepCluster(a, cluster)
			if s.raceOf != nil { // another job is shown whole, but a link opens on its moment
				s.playback, s.picked = playback{}, Task{}
			}
			s.Race, s.Problem, s.raceOf = race, explain.Problem(err), plans
			if !app.SameScenario(plans.Job.Scenario(), s.onCurve) {
				s.Curve = nil
			}
			return nil
		}, nil
	}
}
