package output

import (
	"cmp"
	"context"
	"io"
	"strings"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/intake"
	"splitlens/internal/intake/scan"
	"splitlens/internal/text/lang"
)

// A Writer writes a job's plans in one format.
type Writer func(ctx context.Context, w io.Writer, job *core.Job) error

// WriteAnswers checks the scenario that intake has read, and calls write with its job.
// If either fails, it returns the problem in words.
func WriteAnswers(ctx context.Context, q intake.Question, w io.Writer, write Writer) (problem lang.Msg) {
	if q.Err != nil {
		return explain.Problem(q.Err)
	}
	job, err := core.NewJob(ctx, q.Scenario)
	if err == nil {
		err = write(ctx, w, job)
	}
	return problemOf(q, err)
}

// problemOf words an error, with the line of its question if there are several.
func problemOf(q intake.Question, err error) lang.Msg {
	if err != nil && q.Line > 0 {
		return lang.M("intake.atLine", scan.NameOf(q.Source), q.Line, explain.Problem(err))
	}
	return explain.Problem(err)
}

// AnswerJSON writes one line whether or not there is an answer, so that answers stay aligned with questions.
// If only some of the planners refuse, the line has both the problem and the others' plans.
func AnswerJSON(ctx context.Context, q intake.Question, w io.Writer) (problem lang.Msg) {
	written := false
	problem = WriteAnswers(ctx, q, w, func(ctx context.Context, w io.Writer, job *core.Job) error {
		all, err := PlanAll(ctx, job)
		refusal, message := all.Refusal(), ""
		if refusal != nil {
			message = problemOf(q, refusal).Error()
		}
		if err == nil && all.plans() != nil {
			err = WriteJSON(ctx, w, job.Scenario(), all, message)
			written = err == nil
		}
		return cmp.Or(err, refusal)
	})
	if !written {
		WriteProblemJSON(w, q.Scenario.ID, problem)
	}
	return problem
}

// WriteProblemJSON writes the line for a scenario that has no answer.
func WriteProblemJSON(w io.Writer, id string, problem lang.Msg) {
	// The caller has a problem to report already, so a failure to write is not another.
	_, _ = io.WriteString(w, "{"+field("id", id)+`"error":`+encoded(problem.Error())+"}\n")
}

// PlanJSON returns what `splitlens plan --format json` prints for text.
func PlanJSON(ctx context.Context, text string) string {
	var out strings.Builder
	for q := range intake.Each(ctx, []intake.Text{{Data: []byte(text)}}, nil) {
		_ = AnswerJSON(ctx, q, &out) // the line holds the problem too
	}
	return out.String()
}
