package paste

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"splitlens/core"
	"splitlens/internal/app"
	"splitlens/internal/explain"
	"splitlens/internal/intake"
	"splitlens/internal/intake/scan"
	"splitlens/internal/ui"
	"splitlens/internal/ui/workbench"
)

const (
	longText     = 8 << 20
	bytesPerFile = 200 // its place in the scenario, the index and the plans, and some garbage
)

// A reading is the last paste or drop, which the user can have read in another way.
type reading struct {
	inputs     []app.Text
	listFolder func(context.Context) ([]intake.Entry, error)
	format     string // the user's overruling
	adds       bool   // to the job, whatever the rules say

	base     *intake.Job   // the job as it was before
	unedited core.Scenario // the user's scenario before any edit that must survive this reading
	parsed   *intake.Paste
	failure  error
}

// The ways to read the last paste again.
var (
	ReadAs = app.NewAction("readAs", func(a *app.App, format string) error {
		return again(a, func(r *reading) { r.format, r.parsed = format, nil })
	})
	ReadAsGBK = app.NewCommand("readAsGBK", func(a *app.App) error {
		return again(a, func(r *reading) {
			if at := r.notUTF8(); at >= 0 {
				r.inputs = slices.Clone(r.inputs)
				r.inputs[at].Open, r.inputs[at].OpenGBK = r.inputs[at].OpenGBK, nil
			}
		})
	})
	AddInstead = app.NewCommand("addInstead", func(a *app.App) error {
		return again(a, func(r *reading) { r.adds = true })
	})
)

func (r *reading) isLong() bool {
	isLong := func(in app.Text) bool { return in.Size > longText && in.Size <= intake.MaxText }
	return slices.ContainsFunc(r.inputs, isLong)
}

// notUTF8 returns the place of the file that was refused for its encoding, or -1.
func (r *reading) notUTF8() int {
	refusal, ok := errors.AsType[*scan.EncodingError](r.failure)
	isRefused := func(in app.Text) bool { return ok && in.Name == refusal.Name && in.OpenGBK != nil }
	return slices.IndexFunc(r.inputs, isRefused)
}

func begin(a *app.App, r reading) {
	a.EnqueueEdit(func(a *app.App) app.Work {
		s, indexes := Of(a), a.Indexes
		r.base, r.unedited = currentJob(a), a.Scenario
		if r.isLong() {
			s.last = nil
			a.MakeRoom()
		}
		return func(ctx context.Context) (app.Finish, error) {
			classes, others := readClasses(ctx, r.inputs)
			r.inputs = others
			if classes == nil || others != nil {
				classes = append(classes, r.read(ctx, indexes))
			}
			return inTurn(classes), nil
		}
	})
}

// inTurn returns the action that runs others until one fails. The box shows that failure if it is in sight.
func inTurn(actions []app.Finish) app.Finish {
	return func(a *app.App) error {
		for _, action := range actions {
			err := action(a)
			if err != nil && a.View == app.StartView {
				Of(a).last = nil
				Of(a).show(a, err)
				return nil
			} else if err != nil {
				return err
			}
		}
		return nil
	}
}

func again(a *app.App, change func(*reading)) error {
	a.EnqueueEdit(func(a *app.App) app.Work {
		if Of(a).last == nil {
			return nil
		}
		r, indexes := *Of(a).last, a.Indexes
		change(&r)
		return func(ctx context.Context) (app.Finish, error) { return r.read(ctx, indexes), nil }
	})
	return nil
}

// read does the long work, and returns the action that shows its outcome.
func (r reading) read(ctx context.Context, indexes app.Indexes) app.Finish {
	var next outcome
	var indexed *core.Job
	err := r.parse(ctx)
	question := intake.Homework(*cmp.Or(r.parsed, &intake.Paste{}), err)
	if question != nil && len(r.inputs) == 1 {
		return func(a *app.App) error {
			Of(a).unfold(false)
			Of(a).last = &r // so that the box can still read it as something else
			emptyBox(a, r.inputs[0].Data)
			return workbench.AnswerQuestion(a, question.Text)
		}
	}
	if err == nil && r.adds {
		next.job, err = r.base.Add(ctx, *r.parsed)
	} else if err == nil {
		next.job, next.changes, err = r.base.Receive(ctx, *r.parsed)
	}
	if err == nil {
		next.report = r.parsed.Report(next.job)
		indexed, err = indexes.JobFor(ctx, next.job.Scenario())
	}
	return func(a *app.App) error {
		s := Of(a)
		s.last, r.failure = &r, err
		s.show(a, err)
		if err != nil {
			r.parsed = nil // it may be large, and no job has it
			return nil
		}
		s.adopt(a, &next, r.unedited, indexed)
		r.unedited = next.job.Scenario()
		if len(r.unedited.Files) > 0 && r.unedited.Source != nil && a.Panel == "" {
			a.Panel = ui.FindingsPanel
		}
		if len(r.inputs) == 1 {
			emptyBox(a, r.inputs[0].Data)
		}
		return nil
	}
}

// emptyBox empties the box if it still holds the text that has been understood.
func emptyBox(a *app.App, understood []byte) {
	if s := Of(a); s.Text == string(understood) {
		s.Text = ""
		delete(a.Drafts, Type.Control)
	}
}

// parse fills r.parsed, unless an earlier reading has.
func (r *reading) parse(ctx context.Context) error {
	if r.parsed != nil {
		return nil
	}
	if r.isLong() && core.Yield(ctx) == nil { // yielding lets the browser paint before the collection
		app.Collect()
	}
	p, err := r.parseInputs(ctx)
	if err != nil {
		return err
	}
	r.parsed = &p
	if r.isLong() && core.Yield(ctx) == nil {
		app.ExpectGrowth(bytesPerFile * int64(p.Files()))
	}
	return nil
}

func (r *reading) parseInputs(ctx context.Context) (intake.Paste, error) {
	if r.listFolder != nil {
		entries, err := r.listFolder(ctx)
		if err != nil {
			return intake.Paste{}, err
		}
		return intake.ParseFolder(ctx, entries)
	}
	var texts []intake.Text
	for i, in := range r.inputs {
		if i == 0 { // as on the command line: settings dropped beside a listing are still recognised
			in.Format = r.format
		}
		texts = append(texts, in.Text)
	}
	return intake.Parse(ctx, texts...)
}

// show brings the box into sight, with the problem if there is one.
// A user who has gone elsewhere during the reading stays there, and gets the problem as a notice.
func (s *State) show(a *app.App, err error) {
	s.Open, s.Problem, s.refused = true, explain.Problem(err), s.Text
	if err == nil || a.MovedOn() {
		a.Notice = s.Problem
	}
	if a.MovedOn() {
		return
	}
	if a.View != app.StartView {
		a.Show(app.StartView)
	}
	a.Present, a.Dialog = false, ""
}
