package run

import (
	"context"

	"splitlens/core"
	"splitlens/internal/app"
	"splitlens/internal/model"
	"splitlens/internal/schedule"
	"splitlens/internal/ui/picture"
)

// curveState is one side's time against its split size.
type curveState struct {
	Curve *schedule.Curve // nil until it is begun; it gains points as they are worked out

	leftCurve bool
	onCurve   core.Scenario // what the curve's own point last made of the scenario, for which the curve still holds
}

// The actions on the curve.
var (
	ChooseCurve = app.NewAction("curveSide", func(a *app.App, side int) error {
		s := Of(a)
		s.leftCurve, s.Curve = side == 0, nil
		return nil
	})
	// DragPoint moves the run's own point along a curve that is drawn across that span.
	DragPoint = app.NewActions("curveDrag", func(a *app.App, span picture.Span, to app.Drag) error {
		Of(a).movePoint(a, span, to)
		return nil
	})
)

// CurveSide returns the side that the curve is of, and its run, which is nil if neither side has one.
func (s *State) CurveSide() (side int, run *schedule.Run) {
	if s.run(1) != nil && (!s.leftCurve || s.run(0) == nil) {
		side = 1
	}
	return side, s.run(side)
}

// curveWork begins the curve, or adds one point to it, so that the page can show the curve as it grows.
func (s *State) curveWork(a *app.App, run *schedule.Run) app.Work {
	curve, job := s.Curve, a.Result.Job
	if curve == nil {
		return app.Now(func(*app.App) error {
			s.Curve, s.onCurve = schedule.CurveThrough(job, run), job.Scenario()
			return nil
		})
	}
	return func(ctx context.Context) (app.Finish, error) {
		longer, err := curve.WithNextPoint(ctx)
		return app.Set(&s.Curve, longer), err
	}
}

func (s *State) movePoint(a *app.App, span picture.Span, to app.Drag) {
	c := s.Curve
	isCurrent := !s.Outdated(a) || app.SameScenario(a.Shown(), s.onCurve)
	if !c.Drawable() || !isCurrent || span.Right <= span.Left {
		return
	}
	point := c.Nearest((to.X - span.Left) / (span.Right - span.Left))
	if _, run := s.CurveSide(); to.Step != 0 {
		point = c.Nearest(c.Place(c.SizeOf(run))) + to.Step
	}
	if app.InRange(point, len(c.Points)) {
		s.onCurve = model.ApplyChanges(a.Shown(), c.Points[point].Changes)
		a.Edit(s.onCurve)
	}
}
