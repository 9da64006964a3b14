package explain

import (
	"cmp"
	"strconv"

	"splitlens/core"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

// An Engine is what decides a job's count in place of a planner, with what the job's log tells of it.
type Engine struct {
	Title, InSentence lang.Msg
	GroupsSplitsOf    string        // see [model.Engine]
	Grouping          core.Grouping // zero unless its log tells of one

	rule  lang.Msg // how it decides, and by which setting
	count *int64   // that the job got, if known
}

// EngineOf returns the engine that decides the count of the scenario's job, if there is one.
func EngineOf(s core.Scenario) (Engine, bool) {
	d := model.EngineOf(s)
	if d.ID == "" {
		return Engine{}, false
	}
	source := cmp.Or(s.Source, &core.Source{})
	name := lang.M("planner.asWritten", Legible(cmp.Or(d.Name, d.ID), 30))
	e := Engine{name, name, d.GroupsSplitsOf, *cmp.Or(source.Grouping, &core.Grouping{}), d.Rule(), source.Count}
	if d.ID == model.CustomEngine {
		e.Title = lang.M("decides.custom.title")
		e.InSentence = lang.M("decides.custom")
	} else if d.Name == "" {
		e.rule = lang.M("decides.unknown")
	}
	if e.Grouping.Tasks > 0 {
		e.count = &source.Grouping.Tasks
	}
	return e, true
}

// Verdict says what the engine did, which needs no files.
func (e Engine) Verdict() Verdict {
	headline := lang.M("decides.headline", e.Title)
	switch {
	case e.count != nil && e.Grouping.Splits > *e.count:
		headline = lang.M("decides.grouped", e.Title, e.Grouping.Splits, *e.count)
	case e.count != nil:
		headline = lang.M("decides.made", e.Title, *e.count)
	}
	return Verdict{headline, []lang.Msg{e.why()}}
}

// verdictBeside is [Engine.Verdict], and also says what the panes have to do with the job.
func (e *Engine) verdictBeside(c *Comparison) Verdict {
	v, panes := e.Verdict(), lang.M("decides.panes", e.InSentence)
	for _, side := range c.Sides {
		makesPlainSplits := side.Works() && !side.Planner.Packs
		if splits := e.Grouping.Splits; splits > 0 && makesPlainSplits && side.Plan.TaskCount() == splits {
			panes = lang.M("decides.beforeGrouping", e.InSentence, side.Planner.InSentence, splits)
		}
	}
	v.Why = append(v.Why, panes)
	return v
}

func (e *Engine) why() lang.Msg {
	g := &e.Grouping
	wanted := lang.M("grouping.why.wanted", g.Desired)
	if slots := e.slotsTimesWaves(); slots.Key != "" {
		wanted = lang.M("grouping.why.bySlots", g.Desired, slots)
	}
	switch {
	case g.Desired <= 0:
		return e.rule
	case g.Limit == model.LimitOriginal && 0 < g.Splits && g.Splits <= g.Desired:
		return lang.M("grouping.why.tooFew", wanted, g.Splits)
	case g.Limit == model.LimitOriginal, g.Limit == model.LimitCount, e.isLimitedBySize():
		return lang.M("grouping.why."+g.Limit, wanted, g.LimitBytes, g.Revised)
	}
	return lang.M("grouping.why.plain", wanted)
}

func (e *Engine) isLimitedBySize() bool {
	g := &e.Grouping
	return (g.Limit == model.LimitMax || g.Limit == model.LimitMin) && g.Revised > 0 && g.LimitBytes > 0
}

// slotsTimesWaves words how the engine came to the tasks that it desired. It is zero unless the log has both figures.
func (e *Engine) slotsTimesWaves() lang.Msg {
	if g := &e.Grouping; g.Slots > 0 && g.Waves > 0 {
		return lang.M("grouping.slots", g.Slots, strconv.FormatFloat(g.Waves, 'g', 6, 64))
	}
	return lang.Msg{}
}

// A Stage is one way to divide the input, on an engine's way from splits to tasks.
type Stage struct {
	Count     int64
	Label     lang.Msg // follows the count
	Detail    lang.Msg
	Overruled bool
}

// Stages returns as much of the grouping as the log tells, or nil if that is no more than one number.
func (e Engine) Stages() (stages []Stage) {
	g := &e.Grouping
	add := func(count int64, label string, detail lang.Msg, overruled bool) {
		if count <= 0 {
			return
		}
		if g.Total > 0 {
			each := lang.M("grouping.each", g.Total/core.Bytes(count))
			if detail.Key != "" {
				each = lang.M("grouping.details", detail, each)
			}
			detail = each
		}
		stages = append(stages, Stage{count, lang.M(label, count), detail, overruled})
	}
	add(g.Splits, "grouping.in", lang.Msg{}, false)
	add(g.Desired, "grouping.wanted", e.slotsTimesWaves(), e.isLimitedBySize() || g.Limit == model.LimitOriginal)
	if e.isLimitedBySize() {
		add(g.Revised, "grouping.revised", lang.M("grouping.limit."+g.Limit, g.LimitBytes), false)
	}
	if e.count != nil {
		add(*e.count, "grouping.out", lang.Msg{}, false)
	}
	if len(stages) < 2 {
		return nil
	}
	return stages
}
