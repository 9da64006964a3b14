package quiz

import (
	"context"

	"splitlens/core"
	"splitlens/internal/app"
	"splitlens/internal/app/link"
	"splitlens/internal/teach/question"
	"splitlens/internal/text/lang"
)

// An attempt is someone's work on one question.
type attempt struct {
	subject
	solution

	revealed bool
	typed    [2]string
	chosen   int64 // from 1

	latest     question.Answer // the answer that was last checked,
	answeredOn core.Scenario   // on this scenario
	skipped    [2]bool         // the sides that were left empty when the student gave up
	refusal    error           // why the student's settings are no answer
}

// A subject is what an attempt is about. Undo restores it.
type subject struct {
	question *question.Question // nil asks for the counts of the user's own scenario
	changed  *core.Scenario     // the question's scenario, once a control has moved
}

// A solution is what long work derives from a subject.
type solution struct {
	asSet    *question.Solved // the question as it was set
	solved   *question.Solved // as the controls have left it; nil until the work is done
	solvedOn core.Scenario
	mistakes map[question.Answer][]question.Mistake // behind each answer that was given to solved
}

// restart clears all that the student has typed, checked and been shown.
func (t *attempt) restart() { *t = attempt{subject: t.subject, solution: t.solution} }

// scenario returns the question's scenario as the controls have left it.
func (t *attempt) scenario(a *app.App) core.Scenario {
	switch {
	case t.question == nil:
		return a.Scenario
	case t.changed != nil:
		return *t.changed
	}
	return t.question.Scenario
}

// stage puts that scenario on screen. A setting that is asked for is no part of it until the solution shows.
func (t *attempt) stage(a *app.App) app.Stage {
	stage := app.Stage{Scenario: t.scenario(a)}
	if t.revealed && t.changed == nil {
		stage.Scenario = t.question.SolvedScenario()
	}
	if len(t.question.Controls) > 0 {
		stage.Edit = func(changed core.Scenario) { t.changed = &changed }
	}
	return stage
}

// checked returns the answer that was last checked, unless a control has moved since.
func (t *attempt) checked(a *app.App) question.Answer {
	if t.solved == nil || !app.SameScenario(t.answeredOn, t.scenario(a)) {
		return question.Answer{}
	}
	return t.latest
}

func (t *attempt) setChecked(a *app.App, answer question.Answer) {
	t.latest, t.answeredOn = answer, t.scenario(a)
}

// extras solves the question, and then looks for the misconceptions behind an answer to it.
func (t *attempt) extras(a *app.App, answer question.Answer) []app.Extra {
	solved := t.solved
	_, isExplained := t.mistakes[answer]
	switch {
	case !t.isSolvedOn(t.scenario(a)):
		return []app.Extra{{Work: t.solving(a)}}
	case !answer.Given || isExplained || t.question == nil:
		return nil
	}
	return []app.Extra{{Slow: true, Work: func(ctx context.Context) (app.Finish, error) {
		mistakes, err := solved.Mistakes(ctx, answer)
		return func(*app.App) error {
			t.mistakes[answer] = mistakes
			return nil
		}, err
	}}}
}

func (s *solution) isSolvedOn(scenario core.Scenario) bool {
	return s.solved != nil && app.SameScenario(s.solvedOn, scenario)
}

// solving returns the long work that brings the solution up to date.
// It works from what a link can hold of the scenario, which is all that a student has.
func (t *attempt) solving(a *app.App) app.Work {
	now, last, q, indexes := t.scenario(a), t.solution, t.question, a.Indexes
	return func(ctx context.Context) (_ app.Finish, err error) {
		next := solution{last.asSet, nil, now, map[question.Answer][]question.Mistake{}}
		switch {
		case last.isSolvedOn(now):
			next = last
		case q == nil:
			next.solved, err = poseCounts(ctx, indexes, link.Shareable(now))
		default:
			err = next.solve(ctx, *q)
		}
		return app.Set(&t.solution, next), err
	}
}

func (s *solution) solve(ctx context.Context, q question.Question) (err error) {
	hasMoved := !app.SameScenario(s.solvedOn, q.Scenario)
	if s.asSet == nil {
		q.Scenario = link.Shareable(q.Scenario)
		s.asSet, err = question.SolveOrLeaveOpen(ctx, q)
	}
	s.solved = s.asSet
	if err == nil && hasMoved {
		s.solved, err = s.asSet.With(ctx, link.Shareable(s.solvedOn))
	}
	return err
}

// poseCounts asks for both sides' counts. It writes no working, since the panes have their own.
func poseCounts(ctx context.Context, indexes app.Indexes, s core.Scenario) (*question.Solved, error) {
	job, err := indexes.JobFor(ctx, s)
	if err != nil {
		return nil, err
	}
	q := question.Question{Scenario: s, Asked: question.Asked{Kind: question.Count}}
	posed, err := question.PoseOn(ctx, job, q)
	if err != nil { // a side has no count, and saying why would give that away
		q.Kind = question.Unmarked
		posed = &question.Posed{Question: q, Prompt: lang.M("question.ask.counts")}
	}
	return &question.Solved{Posed: posed, Givens: q.Givens()}, nil
}
