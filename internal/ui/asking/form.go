package asking

import (
	"cmp"
	"context"
	"encoding/json"
	"strings"

	"splitlens/internal/app"
	"splitlens/internal/app/link"
	"splitlens/internal/teach/question"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui"
)

// A Form is a place where a teacher writes one question, with its files, in both languages. Its value is its name,
// one word. Each form has a draft of its own, and none touches the user's scenario.
type Form string

// ShareForm is the form of the Share dialog.
const ShareForm Form = "share"

// AddQuestionParam names the link value that hands the quiz a question to add to the user's homework.
const AddQuestionParam = "add"

// WriteQuestion opens the Share dialog on a question, so that a teacher can give it out as an exercise.
func WriteQuestion(a *app.App, q question.Question) error {
	ShareForm.Open(a, q)
	return a.Visit(ui.ShareDialog)
}

// AddToHomework adds a question to the homework that the user is making, and shows that.
func AddToHomework(a *app.App, q question.Question) error {
	packed := link.PackQuestions([]question.Question{q})
	if packed == "" {
		return lang.M("form.tooLarge")
	}
	return a.Visit(ui.QuizView, link.Pair{Name: AddQuestionParam, Value: packed})
}

// Open starts the form on a question. A question that has only a scenario is a count.
func (f Form) Open(a *app.App, q question.Question) {
	d := &draft{
		Question: q, original: q, form: f,
		split: strings.TrimPrefix(ui.Decimal(q.Split), "0"), goal: strings.TrimPrefix(ui.Decimal(q.Goal), "0"),
		ask:     [2]string{q.Ask, q.Chinese.Ask},
		choices: [2]string{strings.Join(q.Choices, "\n"), strings.Join(q.Chinese.Choices, "\n")},
	}
	d.Scenario, d.Kind = Storable(q.Scenario), cmp.Or(q.Kind, question.Count)
	stateOf(a).drafts[f] = d
}

// Close drops the form's draft.
func (f Form) Close(a *app.App) { delete(stateOf(a).drafts, f) }

// IsOpen reports whether the form has a draft.
func (f Form) IsOpen(a *app.App) bool { return f.draft(a) != nil }

func (f Form) draft(a *app.App) *draft { return stateOf(a).drafts[f] }

// Written returns the draft as it stands, even if it is no question yet. The form must be open.
func (f Form) Written(a *app.App) question.Question {
	q, _ := f.draft(a).question()
	return q
}

// Solved returns the question with its answer, or nil if the draft has none.
func (f Form) Solved(a *app.App) *question.Solved {
	if d := f.draft(a); d != nil {
		return d.solved
	}
	return nil
}

// Submit closes the form and passes its question to put, unless it has no answer or put refuses it.
func (f Form) Submit(a *app.App, put func(a *app.App, q, original question.Question) error) {
	a.Enqueue(func(a *app.App) app.Work {
		if !f.IsOpen(a) {
			return nil
		}
		d := *f.draft(a)
		return func(ctx context.Context) (app.Finish, error) {
			solved, err := d.solve(ctx)
			return func(a *app.App) error {
				err := put(a, solved.Question, d.original)
				if err == nil {
					f.Close(a)
				}
				return err
			}, err
		}
	})
}

// unfinished is an open form as the browser's storage holds it.
type unfinished struct {
	Written  question.Question `json:"written"`
	Original question.Question `json:"original"`
}

// Unfinished returns what stands in the form, as JSON for [Form.Resume], or nil if the form is closed.
func (f Form) Unfinished(a *app.App) json.RawMessage {
	if !f.IsOpen(a) {
		return nil
	}
	data, _ := json.Marshal(unfinished{f.Written(a), f.draft(a).original}) // plain data
	return data
}

// Resume puts the form back as it was at a call of [Form.Unfinished].
func (f Form) Resume(a *app.App, data json.RawMessage) {
	f.Close(a)
	var kept unfinished
	if json.Unmarshal(data, &kept) == nil {
		f.Open(a, kept.Written)
		f.draft(a).original = kept.Original
	}
}
