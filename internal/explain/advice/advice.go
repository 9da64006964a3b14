// Package advice answers an engineer's questions about a job, as data: what is wrong with it
// ([Findings], [SourceFindings]), how its count follows one setting ([Sweep]), how large its
// tasks are ([Histogram]), and what to set ([Solve]).
//
// Start at [Findings] or [Solve]. All that the package knows of a planner comes from its descriptor. Code that plans
// variants of the job does so within a budget, so that a large job still gets an answer quickly.
//
// When the context ends, loops stop early and variants are no longer planned. Only the exported functions report
// that: they return ctx.Err(), and their result is then of no use.
package advice

import (
	"cmp"
	"slices"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

// An edit returns a changed scenario.
type edit = func(core.Scenario) core.Scenario

// setting returns the edit that sets one knob.
func setting(k model.Knob, value int64) edit {
	return func(s core.Scenario) core.Scenario { return k.Set(s, value) }
}

// showing returns the edit that shows a planner in the first pane, beside the one that it is mistaken for.
func showing(planner string) edit {
	return func(s core.Scenario) core.Scenario {
		pair := model.PairFor(planner)
		s.Planners = pair[:]
		return s
	}
}

// choosing returns the edit that makes a choice.
func choosing(choice model.Choice, value string) edit {
	return func(s core.Scenario) core.Scenario { return choice.Choose(s, value) }
}

// then returns the edit that makes two edits in turn.
func then(first, second edit) edit {
	return func(s core.Scenario) core.Scenario { return second(first(s)) }
}

// countOf returns the number of tasks, or nil if the plan is missing or throws.
func countOf(p *core.Plan) *units.Tally {
	if p == nil || p.Exception != nil {
		return nil
	}
	return new(units.BigTally(p.Count()))
}

// hasCount reports whether the plan has exactly n tasks. It is false if n is nil.
func hasCount(p *core.Plan, n *int64) bool {
	count := countOf(p)
	return count != nil && n != nil && *n >= 0 && *count == units.TallyOf(*n)
}

// sideOf returns the first side with that planner, as a list of one, or nil.
func sideOf(sides []explain.Side, planner string) []explain.Side {
	for i := range sides {
		if sides[i].Planner.Name == planner {
			return sides[i : i+1]
		}
	}
	return nil
}

// jobSides returns the sides that may describe the real job: only that of its own planner if the paste names it,
// and else all of them.
func jobSides(s core.Scenario, sides []explain.Side) []explain.Side {
	if own := sideOf(sides, knownPlanner(s)); own != nil {
		return own
	}
	return sides
}

// knownPlanner returns the job's own planner, or "" if the paste does not name it for certain.
func knownPlanner(s core.Scenario) string {
	if model.Assumes(s, model.AssumedSparkCall) {
		return ""
	}
	return sourceOf(s).Planner
}

// sourceOf returns a copy of the scenario's source, which is empty unless the job was pasted.
func sourceOf(s core.Scenario) core.Source { return *cmp.Or(s.Source, &core.Source{}) }

// asChanged marks the count in the job's log, if there is one, as seen before a change.
func asChanged(s core.Scenario) core.Scenario {
	if source := sourceOf(s); !source.Before && (source.Count != nil || source.Files != nil) {
		source.Before = true
		s.Source = &source
	}
	return s
}

// AfterEdit returns s, which is an edit of the job that c compares. If a plan gave the log's count before the edit,
// the edit itself explains any other count. The log's count is then marked as seen before the change.
func AfterEdit(c *explain.Comparison, s core.Scenario) core.Scenario {
	source := sourceOf(c.Job.Scenario())
	wasExplained := func(side explain.Side) bool { return source.Before || hasCount(side.Plan, source.Count) }
	isSameLog := source.Count != nil && source.Count == sourceOf(s).Count
	if isSameLog && slices.ContainsFunc(jobSides(s, c.Sides[:]), wasExplained) {
		return asChanged(s)
	}
	return s
}

// sentences makes one message of several, leaving out those that say nothing.
func sentences(messages ...lang.Msg) (all lang.Msg) {
	for _, m := range messages {
		if all.Key == "" {
			all = m
		} else if m.Key != "" {
			all = lang.M("advice.sentences", all, m)
		}
	}
	return all
}
