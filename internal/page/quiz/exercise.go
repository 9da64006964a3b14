package quiz

import (
	"cmp"

	"splitlens/core"
	"splitlens/internal/app"
	"splitlens/internal/app/link"
	"splitlens/internal/teach/question"
	"splitlens/internal/ui/asking"
)

// Exercise is the question that a link has set on the user's scenario or, without one, that of a presentation.
type Exercise struct {
	attempt
	peeked bool // the student has chosen to see a view that shows the answer

	linked      asking.QuestionLink
	linkedStart *core.Scenario // the question's scenario, once another view has changed the user's
}

func exerciseOf(a *app.App) *Exercise { return app.StateOf[Exercise](a) }

// The actions that move between an exercise and the rest of the page.
var (
	// Explore makes the scenario on screen the user's own, and shows it with all controls.
	Explore = command("exploreQuestion", func(_ *State, a *app.App) {
		a.Replace(a.Shown(), nil)
		a.Show(app.StartView)
	})
	Peek = command("peek", func(_ *State, a *app.App) { exerciseOf(a).peeked = true })
)

// isOnScreen reports whether the start view asks, in place of showing its full controls.
func (e *Exercise) isOnScreen(a *app.App) bool {
	return a.View == app.StartView && (a.Present || e.question != nil)
}

// coversView reports whether the open view would give the answer away, and so asks first.
func (e *Exercise) coversView(a *app.App) bool {
	return e.question != nil && !e.revealed && !e.peeked && a.View != app.StartView && a.ShowsOwn()
}

func (e *Exercise) asked() *question.Question { return e.question }

func (e *Exercise) stage(a *app.App) app.Stage {
	if e.question == nil || a.View != app.StartView {
		return a.OwnStage()
	}
	return e.attempt.stage(a)
}

func (e *Exercise) extras(a *app.App) []app.Extra {
	if !e.isOnScreen(a) && !e.coversView(a) {
		return nil
	}
	return e.attempt.extras(a, e.checked(a))
}

func (e *Exercise) hidden(a *app.App) bool { return e.isOnScreen(a) && !e.revealed || e.coversView(a) }

func (e *Exercise) advance(a *app.App, by int) error {
	switch {
	case a.View != app.StartView:
	case by > 0:
		check(a, true)
	default:
		e.revealed, e.latest = false, question.Answer{}
	}
	return nil
}

func (e *Exercise) snapshot() any { return e.subject }

func (e *Exercise) restore(snapshot any) {
	earlier := snapshot.(subject)
	if earlier.question != e.question {
		*e = Exercise{}
	}
	e.subject = earlier
}

func (e *Exercise) end(*app.App) { *e = Exercise{} }

// viewShown ends a presentation's question. A teacher's exercise waits as it was left.
func (e *Exercise) viewShown(a *app.App) {
	if e.question == nil {
		e.end(a)
	}
}

func (e *Exercise) params(a *app.App) []link.Param {
	e.linked, e.linkedStart = asking.QuestionLink{}, nil
	if e.question != nil {
		e.linked = asking.LinkOf(e.question.Asked)
	}
	if e.question != nil && !app.SameScenario(e.question.Scenario, a.Scenario) {
		e.linkedStart = &e.question.Scenario
	}
	return notShared(append(e.linked.Params(),
		link.Scenario("given.", &e.linkedStart), link.Scenario("tried.", &e.changed),
		link.Flag("revealed", &e.revealed).When(a.View == app.StartView)))
}

func (e *Exercise) opened(a *app.App) error {
	q, problem := e.linked.On(*cmp.Or(e.linkedStart, &a.Scenario))
	if q == nil {
		e.changed = nil
	}
	*e = Exercise{attempt: attempt{subject: subject{q, e.changed}, revealed: e.revealed}}
	return problem
}

// isShared reports whether a link for other people is to the exercise, and not to the view.
func (e *Exercise) isShared(a *app.App) bool {
	return e.question != nil && (a.View == app.StartView || e.coversView(a))
}

func (e *Exercise) share(a *app.App, pairs []link.Pair) []link.Pair {
	if !e.isShared(a) {
		return pairs
	}
	return a.WithLanguage(asking.QuestionPairs(*e.question))
}
