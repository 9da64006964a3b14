package advice

import (
	"context"
	"slices"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

// A Suggestion is a set of changes that has been planned. It never touches the block size or the cores.
type Suggestion struct {
	Count    units.Tally    // the tasks that it gives
	Changes  []model.Change // none if the job already is as suggested
	Failure  lang.Msg       // why the job would fail even so; usually zero
	Cautions []lang.Msg     // what else to know before using it

	planner model.Planner
	result  core.Scenario
}

// Apply returns s with the changes made.
func (g Suggestion) Apply(s core.Scenario) core.Scenario {
	if len(g.Changes) == 0 {
		return s
	}
	return asChanged(model.ApplyChanges(s, g.Changes))
}

// Summary lists the changes in words: "maxSize = 32 MiB, minSize unset".
func (g Suggestion) Summary() lang.Msg {
	if len(g.Changes) == 0 {
		return lang.M("advice.change.none")
	}
	var parts []lang.Msg
	for _, c := range g.Changes {
		key, value := "advice.change", units.Count(c.Value)
		if c.Unset {
			key = "advice.change.unset"
		} else if c.Knob.IsSize {
			value = units.Exact(core.Bytes(c.Value))
		}
		parts = append(parts, lang.M(key, c.Knob.Label(), value))
	}
	return lang.M("advice.changes", parts)
}

// Suggest plans changes that were found by other means than [Solve]. It offers nothing if they throw or are refused.
func Suggest(ctx context.Context, job *core.Job, d model.Planner, changes []model.Change) []Suggestion {
	before := job.Scenario()
	changes = effective(d.Sees(before), changes)
	plan := whatIf(ctx, job, model.ApplyChanges(before, changes), d.Name)
	if plan == nil {
		return nil
	}
	return []Suggestion{suggestionOf(ctx, before, d, changes, plan)}
}

// effective drops the changes that change nothing.
func effective(s core.Scenario, changes []model.Change) (kept []model.Change) {
	for _, c := range changes {
		text, isSet := c.Knob.Text(s)
		if c.Unset && isSet || !c.Unset && text != decimal(c.Value) {
			kept = append(kept, c)
		}
	}
	return kept
}

// suggestionOf describes the changes to a scenario, which gave that plan.
func suggestionOf(
	ctx context.Context, before core.Scenario, d model.Planner, changes []model.Change, plan *core.Plan,
) Suggestion {
	g := Suggestion{Count: *countOf(plan), Changes: changes, planner: d, result: model.ApplyChanges(before, changes)}
	delimiter, hasDelimiter := d.Sees(before).Conf.Expanded(core.KeyDelimiter)
	switch files := surveyOf(ctx, plan); {
	case files.splitsADirectory():
		g.Failure = lang.M("advice.fails.directory", files.directories.example())
	case files.cutCompressed.count > 0:
		g.Failure = lang.M("advice.fails.compressed")
	case hasDelimiter && delimiter == "" && slices.Contains(d.Reads, core.KeyDelimiter):
		g.Failure = lang.M("advice.fails.delimiter", core.KeyDelimiter)
	case plan.Terms[core.NumSplits] >= fatalHint || plan.TaskCount() >= fatalCount:
		g.Failure = lang.M("advice.fails.memory")
	case plan.TaskCount() >= riskyCount:
		g.caution("advice.caution.many")
	}
	if engine, decides := explain.EngineOf(before); decides {
		g.caution("advice.caution.engine", engine.Title, d.InSentence)
	} else {
		g.cautionAboutCode()
		g.cautionAboutLaunch()
	}
	if g.sets(model.MinPartitionsKnob) {
		g.caution("advice.caution.argument", *g.result.MinPartitions)
	}
	return g
}

func (g *Suggestion) caution(key string, args ...any) {
	g.Cautions = append(g.Cautions, lang.M(key, args...))
}

// sets reports whether the changed job gives a value to a knob that the planner reads.
func (g *Suggestion) sets(k model.Knob) bool { return g.planner.ReadsKnob(k) && k.IsSet(g.result) }

// cautionAboutCode says where the job's own code would overrule the settings.
func (g *Suggestion) cautionAboutCode() {
	d, own := &g.planner, knownPlanner(g.result)
	_, ownIsKnown := core.PlannerNamed(own)
	switchesFormat := d.Snippets.InputFormat != "" && sourceOf(g.result).Planner != d.Name
	switch {
	case switchesFormat && g.api() == core.StreamingAPI: // -inputformat does it
	case switchesFormat && g.api() == core.MapredAPI:
		g.caution("advice.caution.mapredInputFormat")
	case ownIsKnown && own != d.Name && own != d.BuiltOn:
		pair := model.PairIn(g.result, [2]string{own, d.Name})
		g.caution("advice.caution.otherPlanner", pair[0].InSentence, d.InSentence)
	case switchesFormat:
		g.caution("advice.caution.inputFormat")
	}
}

// cautionAboutLaunch says where the way in which the job is started can keep the settings from having their effect.
func (g *Suggestion) cautionAboutLaunch() {
	switch {
	case g.planner.Snippets.Flag != "-D":
	case g.api() == core.StreamingAPI:
		g.caution("advice.caution.streaming")
	case model.Assumes(g.result, model.AssumedNoTool):
		g.caution("advice.caution.noTool")
	case model.Assumes(g.result, model.AssumedLateFlags):
		g.caution("advice.caution.lateFlags")
	}
	setsMaps := func(c model.Change) bool { return c.Knob == model.MapsKnob && !c.Unset }
	if g.result.Storage == core.LocalDisk && slices.ContainsFunc(g.Changes, setsMaps) {
		g.caution("advice.caution.localMode")
	}
	fixesShares := g.sets(model.MinPartitionsKnob) || g.sets(model.MinPartitionNumKnob)
	if g.planner.ReadsKnob(model.CoresKnob) && explain.IsUnknown(model.CoresKnob, g.result) && !fixesShares {
		g.caution("advice.caution.cores", core.DefaultCores)
	}
}
