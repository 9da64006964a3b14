package quiz

import (
	"context"

	"splitlens/internal/app"
	"splitlens/internal/teach/question"
	"splitlens/internal/text/units"
)

// The actions of the attempt on screen.
var (
	TypeAnswer = app.NewActions("answer", func(a *app.App, field int, text string) error {
		t := attemptOnScreen(a)
		if s := Of(a); a.View == View { // a paper goes on showing the answer that counts
			s.number = max(s.number, 1) // a link with a question in it is the student's own; see [State.paperOfLink]
		} else if t.typed[field&1] != text {
			t.latest = question.Answer{}
		}
		t.typed[field&1] = text
		return nil
	})
	Choose = action("answerChoice", func(_ *State, a *app.App, choice int64) {
		attemptOnScreen(a).chosen = choice
		check(a, false)
	})
	// Check marks the answer. A wrong one leaves the solution hidden, for another try.
	Check = command("check", func(_ *State, a *app.App) { check(a, false) })
	// Reveal marks what has been typed, if anything, and shows the solution.
	Reveal = command("reveal", func(_ *State, a *app.App) { check(a, true) })
	Reset  = command("resetControls", func(_ *State, a *app.App) {
		attemptOnScreen(a).changed = nil
		clear(a.Drafts)
	})
)

func attemptOnScreen(a *app.App) *attempt {
	if a.View == View {
		return Of(a).attempt
	}
	return &exerciseOf(a).attempt
}

// check takes the answer on screen once the question is solved, unless the student has moved on by then.
func check(a *app.App, givingUp bool) {
	if !givingUp && keepBadControls(a) {
		return
	}
	t := attemptOnScreen(a)
	asked := t.question
	a.EnqueueEdit(func(a *app.App) app.Work {
		solve, now := t.solving(a), t.scenario(a)
		return func(ctx context.Context) (app.Finish, error) {
			setSolution, err := solve(ctx)
			return func(a *app.App) (err error) {
				if t == attemptOnScreen(a) && t.question == asked && app.SameScenario(now, t.scenario(a)) {
					err = setSolution(a)
					t.take(a, givingUp)
				}
				return err
			}, err
		}
	})
}

// keepBadControls reports whether a control's text could not be read. Such a field has gone back to its last value,
// which is not what the student meant to answer. It gets its text back, so that they can mend it.
func keepBadControls(a *app.App) (found bool) {
	for control, draft := range a.Drafts {
		if draft.Problem.Key != "" && control.Action != TypeAnswer(0).Action && control.Action != Seed.Action {
			a.Complain(control, draft.Text, draft.Problem)
			found = true
		}
	}
	return found
}

// take checks the student's answer, and hands it to the paper. For a goal, it is what their settings have reached.
func (t *attempt) take(a *app.App, givingUp bool) {
	answer, isReadable := t.readTyped(a, givingUp)
	switch {
	case !isReadable:
		return
	case t.solved.Kind == question.Choice && t.chosen > 0:
		answer = question.Answer{Given: true, Value: t.chosen}
	case t.solved.Kind == question.Goal && (t.changed != nil || !givingUp):
		answer = t.solved.Standing
	}
	if t.solved.Kind == question.Goal {
		t.refusal = t.solved.Refusal
	}
	if answer.Given {
		t.setChecked(a, answer)
	}
	answer.Given = answer.Given && t.skipped == [2]bool{} // half an answer counts as none
	shows := givingUp || t.solved.IsRight(answer)
	if a.View == View {
		Of(a).answered(a, answer, shows)
	} else {
		t.revealed = shows
	}
}

// readTyped reads every field, and complains beside those that it cannot. Whoever gives up may leave one empty.
func (t *attempt) readTyped(a *app.App, givingUp bool) (answer question.Answer, isReadable bool) {
	var skipped [2]bool
	isReadable = true
	for field, text := range t.typed[:t.solved.Fields()] {
		delete(a.Drafts, TypeAnswer(field).Control)
		switch read, err := t.solved.Read(answer, field, text); {
		case err == nil:
			answer = read
		case givingUp && units.Fold(text) == "":
			skipped[field] = true
		default:
			a.Complain(TypeAnswer(field).Control, text, err)
			isReadable = false
		}
	}
	if isReadable && answer.Given {
		t.skipped = skipped
	}
	return answer, isReadable
}
