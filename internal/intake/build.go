package intake

import (
	"cmp"
	"context"
	"sort"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/intake/settings"
)

// A builder works out the scenario of a job that is not shared yet. The files build_*.go hold its steps.
// No other scenario shares the Source of the one being built.
type builder struct {
	*Job
	scan.Work
	scan.Account

	run     *settings.Run
	formats []string  // of all sources but a scenario
	index   *core.Job // of the latest trial plan
}

// build works out the job's scenario, and returns the job. account has the notes so far.
func (j *Job) build(ctx context.Context, account scan.Account) (*Job, error) {
	if err := j.checkLimits(); err != nil {
		return nil, err
	}
	b := &builder{Job: j, Work: scan.Work{Ctx: ctx}, Account: account, run: j.sources.combine(j.inherited...)}
	s := &j.scenario
	*s, j.hasOwnInput = core.Scenario{}, false
	for _, source := range j.sources {
		if isScenario(source) {
			*s = *source.scenario
		} else {
			b.formats = append(b.formats, source.Formats...)
		}
	}
	if b.formats != nil || s.Source != nil {
		s.Source = new(*cmp.Or(s.Source, &core.Source{}))
	}

	pasted := b.resolveSettings()
	s.Conf = j.edits.applyToConf(pasted) // the user may have set a store's block size
	b.applyFiles()
	if b.Err != nil {
		return nil, b.Err
	}
	b.applyInput()
	if _, isWaiting := s.Conf.Get(settings.KeyInput); !isWaiting {
		pasted = pasted.Without(settings.KeyInput)
	}
	s.Conf = pasted // what the job did follows from its own settings, whatever the user has tried since
	if b.formats != nil {
		b.applyRun()
		b.completeSource()
	}
	j.edits.applyTo(s)

	if len(s.Conf) == 0 {
		s.Conf = nil
	}
	if s.Files == nil {
		s.Files = []core.File{}
	}
	j.account = b.Account
	return j, b.Err
}

// resolveSettings returns the settings that are in force, without the user's edits.
func (b *builder) resolveSettings() core.Conf {
	prefix := ""
	if listed := b.sources.last(isListing); listed != nil {
		prefix = listed.listing.Prefix()
	}
	b.inForce = settings.Resolve(b.scenario.Conf, b.run.SettingsFor(b.scenario.Files, prefix), &b.Account)
	hasSettings := func(s *Source) bool { return len(s.Settings) > 0 }
	if len(b.sources.only(hasSettings)) > 1 { // so that the order of the sources does not show
		sort.SliceStable(b.inForce, func(i, k int) bool { return b.inForce[i].Key < b.inForce[k].Key })
	}
	return settings.Override(b.scenario.Conf, b.inForce)
}

// assumeIf decides anew on an assumption that a saved scenario may have made.
func (b *builder) assumeIf(isAssumed bool, code string) {
	b.scenario.Source.Assumed = scan.Without(b.scenario.Source.Assumed, code)
	if isAssumed {
		b.Assume(code)
	}
}

// tryPlan returns a planner's plan of a scenario, or nil if it has none.
func (b *builder) tryPlan(s *core.Scenario, planner string) *core.Plan {
	index, err := b.index.With(b.Ctx, *s)
	var plan *core.Plan
	if err == nil {
		b.index = index
		plan, err = index.Plan(b.Ctx, planner)
	}
	b.Err = cmp.Or(b.Err, core.Yield(b.Ctx))
	if err != nil || plan.Exception != nil {
		return nil
	}
	return plan
}
