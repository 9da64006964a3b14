package paste

import (
	"cmp"
	"context"
	"reflect"

	"splitlens/core"
	"splitlens/internal/app"
	"splitlens/internal/intake"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui"
	"splitlens/internal/ui/workbench"
)

// An outcome is a job, and what there was to say when it was made. It never changes.
type outcome struct {
	job     *intake.Job
	changes []lang.Msg // what became of the job before
	report  intake.Report
}

// The actions on the job.
var (
	NewJob = app.NewCommand("newJob", func(a *app.App) error {
		a.EnqueueEdit(func(*app.App) app.Work {
			return app.Now(func(a *app.App) error {
				Of(a).unfold(true)
				return replaceJob(nil, lang.M("job.new"), a.Scenario)(a)
			})
		})
		return nil
	})
	// Remove takes out the source at that place.
	Remove = app.NewAction("removeSource", func(a *app.App, at int) error {
		seen := Of(a).outcome
		a.EnqueueEdit(func(a *app.App) app.Work {
			job, before := currentJob(a), a.Scenario
			// If another paste was read since the click, that position may now hold another source.
			if Of(a).outcome != seen || !app.InRange(at, len(job.Sources())) {
				return nil
			}
			source := job.Sources()[at]
			return func(ctx context.Context) (app.Finish, error) {
				rest, err := job.Without(ctx, source)
				return replaceJob(rest, lang.M("job.removed", source.Label()), before), err
			}
		})
		return nil
	})
)

// currentJob returns the user's job: what has been pasted, and all edits since.
func currentJob(a *app.App) *intake.Job {
	job := Of(a).pasted()
	isLoaded := len(job.Sources()) > 0 && app.SameFiles(job.Scenario(), a.Scenario)
	return job.Edited(a.Scenario, !isLoaded && isExample(a.Scenario))
}

func (s *State) pasted() *intake.Job {
	return cmp.Or(s.outcome, &outcome{}).job
}

func isExample(s core.Scenario) bool {
	return s.Source == nil && reflect.DeepEqual(s.Files, app.StartScenario().Files)
}

// importedJob is [currentJob] if anything has been pasted or linked, and else nil.
func importedJob(a *app.App) *intake.Job {
	if Of(a).pasted() == nil && a.Scenario.Source == nil {
		return nil
	}
	return currentJob(a)
}

// Sources returns the sources of the user's job.
func Sources(a *app.App) []*intake.Source { return importedJob(a).Sources() }

// Origin says where the user's job has a setting or a field from. It is the zero Msg if there is nothing to say.
func Origin(a *app.App, key string) lang.Msg {
	if !a.ShowsOwn() {
		return lang.Msg{}
	}
	return importedJob(a).Origin(key)
}

// replaceJob returns the action that adopts a job which no paste has made, and says why.
func replaceJob(job *intake.Job, change lang.Msg, before core.Scenario) app.Finish {
	return func(a *app.App) error {
		s := Of(a)
		s.adopt(a, &outcome{job: job, changes: []lang.Msg{change}}, before, nil)
		s.Problem, s.last = lang.Msg{}, nil
		return nil
	}
}

// adopt makes a job the user's, with the edits made since the scenario was as before.
func (s *State) adopt(a *app.App, next *outcome, before core.Scenario, indexed *core.Job) {
	scenario := next.job.Scenario()
	if next.job.IsEmpty() {
		example := app.StartScenario()
		scenario.Files, scenario.Storage, scenario.Input = example.Files, example.Storage, nil
		if a.Panel == ui.FindingsPanel {
			a.Panel = ""
		}
	}
	if !app.SameFiles(scenario, a.Scenario) {
		workbench.BrowserOf(a).Reset()
	}
	s.outcome = next
	a.Replace(intake.Carry(before, a.Scenario, scenario), indexed)
}

// scenarioReplaced forgets the job when another feature puts a scenario of its own in the job's place.
func (s *State) scenarioReplaced(a *app.App) {
	isPasted := a.Scenario.Source != nil || isExample(a.Scenario) || app.SameFiles(s.pasted().Scenario(), a.Scenario)
	if !isPasted {
		s.restore(nil)
	}
}

func (s *State) snapshot() any { return s.outcome }

func (s *State) restore(snapshot any) {
	if o, _ := snapshot.(*outcome); o != s.outcome {
		s.outcome, s.last, s.Problem = o, nil, lang.Msg{}
	}
}

// opened runs when a link is opened. The sources stay only if it has their files, as after the back button.
// A link that lacks its files asks for them.
func (s *State) opened(a *app.App) error {
	isUnchanged := a.Result.Comparison != nil && app.SameScenario(a.Result.Job.Scenario(), a.Scenario)
	if !isUnchanged && !sameImport(s.pasted().Scenario(), a.Scenario) {
		s.restore(nil)
		s.Open = s.Open && s.Text != ""
	}
	s.Open = s.Open || a.LinkLacksFiles
	return nil
}

func sameImport(a, b core.Scenario) bool {
	return (app.SameFiles(a, b) || reflect.DeepEqual(a.Files, b.Files)) && reflect.DeepEqual(a.Source, b.Source)
}
