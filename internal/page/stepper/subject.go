package stepper

import (
	"context"
	"slices"

	"splitlens/core"
	"splitlens/internal/app"
	"splitlens/internal/app/link"
	"splitlens/internal/explain"
	"splitlens/internal/explain/steps"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

// BothAPIs is the subject that steps through the two traced getSplits together.
// Any other subject is the name of a planner that packs.
const BothAPIs = "apis"

// The actions that change what is stepped through.
var (
	// Choose takes a subject. The user's files and settings stay.
	Choose = app.NewAction("stepped", func(a *app.App, subject string) error {
		if !slices.Contains(Subjects(a), subject) {
			return lang.M("notice.unknownAction", subject)
		}
		Of(a).choose(a, subject)
		return nil
	})
	// UseExample replaces the user's scenario by the subject's exercise, and says so.
	UseExample = app.NewCommand("useExample", func(a *app.App) error {
		if subject := Subject(a); OffersExample(a) {
			a.Replace(model.PlannerNamed(subject).Example(), nil)
			Of(a).choose(a, subject)
			Of(a).Step = units.Tally{}
			a.Notice = lang.M("steps.usedExample")
		}
		return nil
	})
)

// OffersExample reports whether the subject has an exercise, and that is not the user's scenario already.
func OffersExample(a *app.App) bool {
	if Subject(a) == BothAPIs || model.PlannerNamed(Subject(a)).Example == nil {
		return false
	}
	s, example := a.Scenario, model.PlannerNamed(Subject(a)).Example()
	sameFiles := slices.EqualFunc(s.Files, example.Files, func(f, other core.File) bool {
		return f.Path == other.Path && f.Size() == other.Size() && f.BlockSize == nil
	})
	s.Files, s.Planners = example.Files, example.Planners
	return !sameFiles || !app.SameScenario(s, example)
}

// Subjects returns what can be stepped through: the APIs, planners that pack and have an exercise, and the user's own.
func Subjects(a *app.App) []string {
	subjects := []string{BothAPIs}
	for _, d := range model.Planners() {
		if d.Packs && d.Example != nil {
			subjects = append(subjects, d.Name)
		}
	}
	for _, d := range explain.Planners(a.Scenario) {
		if d.Packs && !slices.Contains(subjects, d.Name) {
			subjects = append(subjects, d.Name)
		}
	}
	return subjects
}

// Subject returns what is stepped through.
func Subject(a *app.App) string {
	if subject := Of(a).subject; slices.Contains(Subjects(a), subject) {
		return subject
	}
	return BothAPIs
}

// likeliest is the user's first planner that packs, or else the APIs.
func likeliest(a *app.App) string {
	for _, d := range explain.Planners(a.Scenario) {
		if d.Packs {
			return d.Name
		}
	}
	return BothAPIs
}

// implied is the subject of a link that names none. The steps of release 1's links are all the APIs'.
func (s *State) implied(a *app.App) string {
	if s.Step.Int64() > 0 {
		return BothAPIs
	}
	return likeliest(a)
}

func (s *State) choose(a *app.App, subject string) {
	if subject != Subject(a) {
		s.stopAt(units.Tally{})
	}
	s.subject, s.chosenFor = subject, model.PairOf(a.Scenario)
}

func (s *State) params(a *app.App) []link.Param {
	subject := link.Text("stepped", &s.subject)
	subject.Write = func() []link.Pair {
		if Subject(a) == s.implied(a) {
			return nil
		}
		return []link.Pair{{Name: "stepped", Value: Subject(a)}}
	}
	onShow := a.View == View
	return []link.Param{
		subject.When(onShow), link.BigNumber("step", &s.Step).When(onShow),
		link.Flag("details", &s.Details).When(onShow),
	}
}

func (s *State) opened(a *app.App) error {
	if s.subject == "" {
		s.subject = s.implied(a)
	}
	s.chosenFor = model.PairOf(a.Scenario)
	if Subject(a) != s.subject {
		return link.Damaged("stepped")
	}
	return nil
}

// viewShown makes the subject follow the planners, if the user has changed them meanwhile.
func (s *State) viewShown(a *app.App) {
	if a.View == View && s.chosenFor != model.PairOf(a.Scenario) {
		s.choose(a, likeliest(a))
	}
}

// stage shows the user's scenario under the subject's planners.
func stage(a *app.App) app.Stage {
	s, subject := a.Scenario, Subject(a)
	s.Planners = nil
	if subject != BothAPIs {
		s.Planners = []string{subject, subject}
	}
	return app.Stage{Scenario: s, Own: true, Edit: func(changed core.Scenario) {
		changed.Planners = a.Scenario.Planners
		a.Scenario = changed
	}}
}

// A Timeline is the steps of the plans on show. It has neither kind where a planner refuses, or one that packs throws.
type Timeline struct {
	Trace   *steps.Trace
	Packing *steps.Packing
	Last    units.Tally // the number of its last step, from 0
}

// withPlans replaces the timeline, which points into the plans that it was made from.
func (s *State) withPlans(a *app.App) app.PlanWork {
	onScreen := a.View == View
	return func(ctx context.Context, c *explain.Comparison) (_ app.Finish, err error) {
		var t Timeline
		switch left, right := &c.Sides[0], &c.Sides[1]; {
		case !onScreen:
		case left.Planner.Packs && left.Works():
			t.Packing, err = steps.NewPacking(ctx, c.Job, left.Plan)
		case slices.Equal(c.Names(), model.DefaultPair[:]) && left.Plan != nil && right.Plan != nil:
			t.Trace, err = steps.New(ctx, c.Job.Scenario().Storage, left.Plan, right.Plan)
		}
		if t.Trace != nil {
			t.Last = t.Trace.Last()
		} else if t.Packing != nil {
			t.Last = units.TallyOf(int64(t.Packing.Len() - 1))
		}
		return app.Set(&s.Timeline, t), err
	}
}

// extras makes the timeline of plans that were made under another view.
func (s *State) extras(a *app.App) []app.Extra {
	if s.Timeline != (Timeline{}) {
		return nil
	}
	work, plans := s.withPlans(a), a.Result.Comparison
	ofPlans := func(ctx context.Context) (app.Finish, error) { return work(ctx, plans) }
	return []app.Extra{{Name: "timeline", Work: ofPlans}}
}
