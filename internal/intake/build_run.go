package intake

import (
	"cmp"
	"slices"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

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
	if run.PicksReader() {
		run.Format = cmp.Or(run.Format, table.Format)
	}
	if isImport && run.Format == "" {
		b.guessFromNames()
	}
	listsPartitions := b.applyPlanner(table.IsHiveText, isImport)
	b.applyOptions()
	if isWhole {
		b.scenario.Files = withWhole(b.scenario.Files, func(f *core.File) bool { return !f.Dir })
	} else if isImport {
		b.applyLZO(format.ReadsIndex)
	}
	if isImport {
		b.applyLines()
		b.choosePartitions(listsPartitions)
	}
	b.applyObserved()
	if isImport || run.Packing != nil {
		b.applyCores()
	}
}

// applyPlanner decides on the job's own planner and engine, and puts that planner in the first pane.
// It reports whether the job hands its input format the directory of each partition of a table.
func (b *builder) applyPlanner(isHiveText, isImport bool) (listsPartitions bool) {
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
	decided, isGuess := run.Decide(s.Format)
	isHiveText = isHiveText || isDescribed && run.Query != nil && s.Format == ""
	readsHiveTable := isHiveText && decided.OnHiveTextTable(s, run.IsLocal)
	run.Evidence = decided.WithSettings(s.Conf)
	b.assumeIf(isGuess && !readsHiveTable, model.AssumedSparkCall)

	// In a scenario file, Hive's `set` is only one way to write settings, and leaves the panes alone.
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
	if run.IsLocalRunner && run.Engine == "" && (run.Planner == "" || b.plannerReads(core.KeyMaps)) {
		s.Conf = s.Conf.With(core.KeyMaps, "1")
		b.Note(lang.M("intake.note.localRunner", core.KeyMaps))
	}
	return readsHiveTable || run.ListsPartitions()
}

// plannerReads reports whether the job's planner reads a setting or a field, in any way that it can be set up.
func (b *builder) plannerReads(key string) bool {
	planner, _ := core.PlannerNamed(b.run.Planner)
	return slices.Contains(planner.Reads, key)
}
