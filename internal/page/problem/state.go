package problem

import (
	"context"
	"strings"

	"splitlens/core"
	"splitlens/internal/app"
	"splitlens/internal/app/link"
	"splitlens/internal/explain"
	"splitlens/internal/intake/problem"
	"splitlens/internal/output"
	"splitlens/internal/teach/question"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui"
)

// A posed question is what Undo restores and the link holds.
type posed struct {
	text        string // exactly as it was read, since corrections point into it
	corrections string
	book        string // another answer, as typed
}

// State is the question, and what has been derived from it.
type State struct {
	posed
	isEditing bool
	edited    string // the text in the editor
	isProving bool

	cache *reading // see [State.reading]
}

// A reading is how the pasted question was read, with what has been worked out from it so far.
type reading struct {
	*problem.Reading

	solved  *question.Pasted
	failure lang.Msg // why it is not solved, although it has no doubt

	compared string // the other answer that the mistakes lead to
	mistakes []question.Mistake

	proof   string // the Java program
	noProof lang.Msg
}

func stateOf(a *app.App) *State { return app.StateOf[State](a) }

// Unanswered returns why the question on screen has no answer, or the zero Msg.
func Unanswered(a *app.App) lang.Msg {
	r := stateOf(a).reading()
	if r.Doubts == nil {
		return r.failure
	}
	return explain.Problem(r.Err())
}

// reading returns the same value until the text or its corrections change, so that the plans are not made again.
func (s *State) reading() *reading {
	if s.cache == nil || s.cache.Text != s.text || s.cache.Corrections.String() != s.corrections {
		corrections, _ := problem.ParseCorrections(s.corrections) // they were checked on the way in
		s.cache = &reading{Reading: problem.Read(s.text, corrections)}
	}
	return s.cache
}

func (s *State) snapshot() any { return s.posed }

func (s *State) restore(snapshot any) { s.posed, _ = snapshot.(posed) }

func (s *State) sceneChanged(*app.App) { s.isEditing, s.isProving = false, false }

func (s *State) params(a *app.App) []link.Param {
	readCorrections := func(text string) bool { return s.correct(text) == nil }
	isShown := a.View == ui.ProblemView
	return []link.Param{
		link.Text(ui.ProblemText, &s.text).When(isShown),
		link.Custom("problem.read", func() string { return s.corrections }, readCorrections).When(isShown),
		link.Text("problem.book", &s.book).When(isShown),
	}
}

// stage has no files while there is a doubt, so that nothing on the page or in an export can show a count.
func (s *State) stage(*app.App) app.Stage {
	if scenario := s.reading().Scenario; scenario != nil {
		return app.Stage{Scenario: *scenario}
	}
	return app.Stage{}
}

func (s *State) extras(*app.App) []app.Extra {
	r, book, isProving := s.reading(), s.book, s.isProving
	work := func(ctx context.Context) (app.Finish, error) {
		worked := *r
		err := worked.workOut(ctx, book, isProving)
		return app.Set(r, worked), err
	}
	return []app.Extra{{Name: "problem", Input: [...]any{r, book, isProving}, Work: work}}
}

// workOut adds what is to be shown and is still missing.
func (r *reading) workOut(ctx context.Context, book string, isProving bool) (err error) {
	if r.solved == nil && r.Scenario != nil {
		r.solved, err = question.SolvePasted(ctx, r.Reading, *r.Scenario)
		r.failure = explain.Problem(err)
	}
	if r.solved == nil {
		return nil
	}
	if isProving && r.proof == "" {
		var source strings.Builder
		job, err := core.NewJob(ctx, r.solved.Main.Scenario)
		if err == nil {
			err = output.WriteJava(ctx, &source, job)
		}
		r.proof, r.noProof = source.String(), explain.Problem(err)
	}
	answer, unread := r.otherAnswer(book)
	if unread != nil || book == r.compared {
		return nil
	}
	r.compared = book
	r.mistakes, err = r.solved.Main.Mistakes(ctx, answer)
	return err
}

// otherAnswer reads what was typed as the book's answer. The question must be solved.
func (r *reading) otherAnswer(book string) (question.Answer, error) {
	return r.solved.Main.Read(question.Answer{}, 0, book)
}
