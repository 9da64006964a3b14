package asking

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"splitlens/core"
	"splitlens/internal/app"
	"splitlens/internal/app/link"
	"splitlens/internal/explain"
	"splitlens/internal/model"
	"splitlens/internal/teach/question"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
	"splitlens/internal/ui"
)

// A draft is a question as a form holds it. It keeps the fields of every kind, so that trying a kind loses nothing.
type draft struct {
	question.Question
	form     Form
	original question.Question // what the form was opened on

	// These are as they were typed, and take the place of the question's fields.
	split, goal  string
	ask, choices [2]string // by [languages]; one choice on each line
	sizes        string    // the list that is to replace the files

	preview
}

// A preview is what long work derives from a draft.
type preview struct {
	isCurrent bool
	solved    *question.Solved // nil if the draft is no question yet,
	problem   lang.Msg         // for this reason
	files     []ui.Option      // the first that its planner reads
}

var languages = []lang.Lang{lang.English, lang.Chinese}

// A field makes the action of one control of a draft. The key tells apart controls of one kind, such as files.
type field[V any] func(d *draft, key string) app.Action[V]

// edit declares a field that every form has.
func edit[V any](name string, change func(d *draft, key string, value V) error) field[V] {
	action := app.NewActions(name, func(a *app.App, arg string, value V) error {
		form, key, _ := strings.Cut(arg, "-")
		d := Form(form).draft(a)
		if d == nil {
			return nil
		}
		d.isCurrent = false
		return change(d, key, value)
	})
	return func(d *draft, key string) app.Action[V] {
		return action(strings.TrimSuffix(string(d.form)+"-"+key, "-"))
	}
}

// text declares a field or menu whose text the draft keeps as it is. Its key may name a language.
func text(name string, place func(d *draft, language int) *string) field[string] {
	return edit(name, func(d *draft, key, value string) error {
		*place(d, max(slices.Index(languages, lang.Lang(key)), 0)) = value
		return nil
	})
}

var (
	setKind     = text("askKind", func(d *draft, _ int) *string { return (*string)(&d.Kind) })
	typeAsk     = text("ask", func(d *draft, language int) *string { return &d.ask[language] })
	typeChoices = text("askChoices", func(d *draft, language int) *string { return &d.choices[language] })
	typeSplit   = text("askSplit", func(d *draft, _ int) *string { return &d.split })
	typeGoal    = text("askGoal", func(d *draft, _ int) *string { return &d.goal })

	setFile    = edit("askFile", func(d *draft, _, position string) error { return readNumber(position, &d.File) })
	setRight   = edit("askRight", func(d *draft, _, choice string) error { return readNumber(choice, &d.Right) })
	setPlanner = edit("askOf", func(d *draft, _, name string) error {
		d.Planner = name
		if pair := model.PairOf(d.Scenario); name != "" && !slices.Contains(pair[:], name) {
			pair = model.PairFor(name)
			d.Scenario.Planners = pair[:]
		}
		return nil
	})
	offerControl = edit("askControl", func(d *draft, id string, offered bool) error {
		d.Controls = slices.DeleteFunc(slices.Clone(d.Controls), func(other string) bool { return other == id })
		if offered {
			d.Controls = append(d.Controls, id)
		}
		return nil
	})
)

// question returns the draft with only the fields that its kind reads.
func (d *draft) question() (q question.Question, err error) {
	q.Scenario, q.Kind, q.Planner, q.Units = d.Scenario, d.Kind, d.Planner, d.Units
	q.Ask, q.Chinese.Ask = strings.TrimSpace(d.ask[0]), strings.TrimSpace(d.ask[1])
	if d.namesFile() {
		q.File = d.File
	}
	if d.hasControls() {
		q.Controls = Controls(d.Question)
	}
	switch {
	case d.namesSplit():
		err = readNumber(d.split, &q.Split)
	case d.Kind.HasGoal():
		q.Knob, err = d.Knob, readNumber(d.goal, &q.Goal)
	case d.Kind == question.Choice:
		q.Choices, q.Chinese.Choices, q.Right = choiceList(d.choices[0]), choiceList(d.choices[1]), d.Right
	}
	return q, err
}

func (d *draft) namesSplit() bool {
	return d.Kind == question.Start || d.Kind == question.Length || d.Kind == question.Lines
}

func (d *draft) namesFile() bool {
	return d.Kind == question.SplitSize || d.namesSplit() && !d.Planners()[0].Packs
}

func (d *draft) hasControls() bool { return d.Kind == question.Goal || d.Kind == question.Unmarked }

// choiceList returns a choice from each line that has any text.
func choiceList(text string) (choices []string) {
	for _, line := range strings.Split(text, "\n") {
		if choice := strings.TrimSpace(line); choice != "" {
			choices = append(choices, choice)
		}
	}
	return choices
}

// readNumber reads a number from 1, or none as 0.
func readNumber(text string, into *int64) error {
	n, _ := question.ReadCount(text) // which is 0 after an error
	if units.Fold(text) != "" && (n < 1 || n > link.MaxNumber) {
		return lang.M("form.notANumber", explain.Legible(text, 30))
	}
	*into = n
	return nil
}

// solve returns the draft with its answer. The error says why students cannot be given it.
func (d *draft) solve(ctx context.Context) (*question.Solved, error) {
	q, err := d.question()
	if err != nil {
		return nil, err
	}
	solved, err := question.Solve(ctx, q)
	switch {
	case err != nil:
		return nil, err
	case solved.Givens.Unlisted > 0:
		return nil, lang.M("question.tooManyFiles", question.MaxGivenFiles)
	case solved.Key == nil && q.Kind.HasGoal():
		return nil, lang.M("question.unreachable", solved.Sides[0].Tasks(q.Goal))
	}
	return solved, nil
}

// fileOptions lists the first files that the planner reads, which a question's File counts. It may not plan at all.
func (d *draft) fileOptions(ctx context.Context) (options []ui.Option) {
	const most = 200
	job, err := core.NewJob(ctx, d.Scenario)
	if err != nil {
		return nil
	}
	plan, err := job.Plan(ctx, d.Planners()[0].Name)
	for i := 0; err == nil && i < min(plan.Len(), most); i++ {
		options = append(options, ui.NewOption(strconv.Itoa(i+1), explain.PartitionFileName(plan.File(i).Path)))
	}
	return options
}

// extras previews each draft that has changed.
func (s *state) extras(*app.App) (due []app.Extra) {
	for _, d := range s.drafts {
		if d.isCurrent {
			continue
		}
		written := *d
		due = append(due, app.Extra{Work: func(ctx context.Context) (app.Finish, error) {
			solved, err := written.solve(ctx)
			return app.Set(&d.preview, preview{true, solved, explain.Problem(err), written.fileOptions(ctx)}), nil
		}})
	}
	return due
}
