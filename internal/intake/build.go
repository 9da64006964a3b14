package intake

import (
	"cmp"
	"context"
	"slices"
	"sort"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/intake/settings"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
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

// applyRun gives the scenario, which has its files and its input, all else that the sources tell of the run.
func (b *builder) applyRun() {
	run := b.run
	// A scenario file is taken as it is written: nothing is guessed for its files.
	isWritten := func(s *Source) bool { return isScenario(s) && s.scenario.Source == nil }
	isImport := !b.files.from.has(isWritten) || run.Reads != nil
	table := run.QueriedTable()
	run.AddEvidence(table.Evidence)
	run.Class = cmp.Or(run.Class, table.Class)
	format, isWhole := run.InputFormat()
	run.AddEvidence(format.Evidence)
	if run.IsSpark() {
		run.Format = cmp.Or(run.Format, table.Format)
	}
	if isImport && run.Format == "" {
		b.guessFromNames()
	}
	readsHiveTable := b.applyPlanner(table.IsHiveText, isImport)
	b.applyOptions()
	if isWhole {
		b.scenario.Files = withWhole(b.scenario.Files, func(f *core.File) bool { return !f.Dir })
	} else if isImport {
		b.applyLZO(format.ReadsIndex)
	}
	if isImport {
		b.applyLines()
		b.choosePartitions(readsHiveTable)
	}
	b.applyObserved()
	if isImport || run.Packing != nil {
		b.applyCores()
	}
}

// applyPlanner decides on the job's own planner and engine, and puts that planner in the first pane.
// It reports whether the job hands the partitions of a Hive table to an input format.
func (b *builder) applyPlanner(isHiveText, isImport bool) (readsHiveTable bool) {
	s, run := &b.scenario, b.run
	if run.Cores > 0 {
		s.Cores = new(run.Cores)
	}
	s.MinPartitions = cmp.Or(run.MinPartitions, s.MinPartitions)
	if run.Format != "" {
		s.Format = run.Format
		b.assumeIf(false, model.AssumedFormat)
	}
	isDescribed := slices.Contains(b.formats, scan.FormatDescribe)
	if isDescribed && run.Evidence == (model.Evidence{}) {
		run.Evidence = model.OfSQL()
	}
	evidence, isGuess := run.Decide(s.Format)
	if isHiveText || isDescribed && run.Query != nil && s.Format == "" {
		evidence, readsHiveTable = evidence.OnHiveTextTable()
	}
	if readsHiveTable { // Spark's HadoopTableReader asks for so many splits. In one process it goes by blocks.
		s.MinPartitions = new(max(model.MapsKnob.Value(*s), core.DefaultCores))
		if run.IsLocal {
			*s.MinPartitions = 1
		}
	}
	run.Evidence = evidence.WithSettings(s.Conf)
	b.assumeIf(isGuess && !readsHiveTable, model.AssumedSparkCall)

	// In a scenario file, `set` is only one way to write settings, and leaves the panes alone.
	isShown := len(s.Planners) > 0 && s.Planners[0] == run.Planner || !isImport && run.IsHive()
	if run.Planner != s.Source.Planner && run.Planner != "" && !isShown {
		pair := model.PairFor(run.Planner)
		s.Planners = pair[:]
		if pair == model.DefaultPair {
			s.Planners = nil
		}
	}
	s.Source.Planner, s.Source.Engine, s.Source.API = run.Planner, run.Engine, run.API

	// Hadoop resets the requested maps when it connects a job to its local runner.
	if run.IsLocalRunner && run.Engine == "" && (run.Planner == "" || b.plannerReads(model.MapsKnob)) {
		s.Conf = s.Conf.With(core.KeyMaps, "1")
		b.Note(lang.M("intake.note.localRunner", core.KeyMaps))
	}
	return readsHiveTable || run.IsHive()
}

func (b *builder) plannerReads(knob model.Knob) bool {
	return model.PlannerNamed(b.run.Planner).ReadsKnob(knob)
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

// applyObserved writes down what the job was seen to get.
func (b *builder) applyObserved() {
	source, run := b.scenario.Source, b.run
	if run.Groups() && run.Grouping != (core.Grouping{}) {
		source.Grouping = new(run.Grouping)
	}
	source.Files = cmp.Or(run.Files, source.Files)
	switch count := run.Seen(); {
	case count == nil:
	case run.CountsSplits() && b.logCoversOnlyPart():
		b.Note(lang.M("intake.note.someSplits"))
	default:
		source.Count, source.Before = count, run.IsStale
	}
}

// logCoversOnlyPart reports whether the input has plainly more bytes than the splits in the log.
func (b *builder) logCoversOnlyPart() bool {
	const leastShare = 0.9 // a listing may have rounded its sizes
	return visibleBytes(b.run.LoggedFiles()) < leastShare*visibleBytes(b.sampleOfInput())
}

func visibleBytes(files []core.File) (total float64) {
	for i := range files {
		if isVisible(&files[i]) {
			total += float64(files[i].Length)
		}
	}
	return total
}

func (b *builder) completeSource() {
	source := b.scenario.Source
	source.Launch = cmp.Or(source.Launch, b.run.Launch)
	source.Unread = settings.Override(source.Unread, settings.Resolve(nil, b.run.Unread, new(scan.Account)))
	source.Formats = inOrder(append(Formats(), scan.FormatFolder), slices.Concat(source.Formats, b.formats))

	assumed := slices.Concat(source.Assumed, b.run.Assumed, b.Assumed)
	if b.has(isListing) {
		assumed = scan.Without(assumed, model.AssumedFilesFromLog)
	}
	lacksBlockSize := func(f core.File) bool { return f.BlockSize == nil && f.Length > 0 }
	if files := b.scenario.Files; b.has(isScenario) && len(files) > 0 && !slices.ContainsFunc(files, lacksBlockSize) {
		assumed = scan.Without(assumed, model.AssumedBlockSize) // a listing has told what the scenario assumed
	}
	source.Assumed = inOrder(slices.Concat(model.FileAssumptions, model.RunAssumptions), assumed)
}

// inOrder returns each of items once, in the given order. Items that the order lacks come last.
func inOrder(order, items []string) (sorted []string) {
	for _, item := range slices.Concat(order, items) {
		if slices.Contains(items, item) {
			sorted = scan.Including(sorted, item)
		}
	}
	return sorted
}
