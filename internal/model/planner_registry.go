package model

import (
	"slices"
	"sync"

	"splitlens/core"
	"splitlens/internal/text/lang"
)

// descriptors returns each planner's descriptor, before a scenario sets it up. A new one is added to the list here.
// A planner comes after those that it is built on or runs, since its signs refine theirs.
var descriptors = sync.OnceValue(func() []Planner {
	return []Planner{oldAPI(), newAPI(), combine(), nline(), hive(), sparkRDD(), sparkSQL()}
})

// undescribed stands for the descriptor of any other name.
var undescribed Planner

func descriptorOf(name string) *Planner {
	all := descriptors()
	for i := range all {
		if all[i].Name == name {
			return &all[i]
		}
	}
	return &undescribed
}

// Planners returns the descriptors of [core.Planners], in that order, as they are by default.
func Planners() (all []Planner) {
	for _, p := range core.Planners() {
		all = append(all, PlannerNamed(p.Name))
	}
	return all
}

// PlannerNamed returns a planner's descriptor as it is by default. Any name has one.
// Its Knobs are those of the default set-up only. [core.PlannerNamed] tells what any set-up of it can read.
func PlannerNamed(name string) Planner { return PlannerIn(core.Scenario{}, name) }

// PlannerIn returns a planner's descriptor as the scenario sets it up. For example, Spark's is named for its format.
func PlannerIn(s core.Scenario, name string) Planner {
	d := *descriptorOf(name)
	if d.Name == "" {
		d = plain(name)
	}
	d.Planner = d.In(s)
	for _, k := range Knobs {
		if slices.Contains(d.Reads, k.Key) {
			d.Knobs = append(d.Knobs, k)
		}
	}
	if d.configure != nil {
		return d.configure(d, s)
	}
	return d
}

// KnobsOf returns the knobs that at least one of the planners reads, in the order of the page.
func KnobsOf(planners ...Planner) (knobs []Knob) {
	for _, k := range Knobs {
		if slices.ContainsFunc(planners, func(d Planner) bool { return d.ReadsKnob(k) }) {
			knobs = append(knobs, k)
		}
	}
	return knobs
}

// base starts the descriptor of a planner that has words of its own in the catalogues.
func base(name string, light, dark Shades) Planner {
	d := plain(name)
	d.Colour = Colour{light, dark}
	d.Names = Names{lang.M("planner." + name), lang.M("inSentence." + name), lang.M("short." + name)}
	d.HostNote = lang.M("hostRule." + name)
	return d
}

// plain describes a planner by what core says of it.
func plain(name string) Planner {
	p, _ := core.PlannerNamed(name)
	p.Name = name
	return Planner{Planner: p, Names: namedAs(name), Colour: slate, Unit: Splits, Format: core.Text}
}

// ValueFor returns the knob's value for those of the planners that read it. If their defaults differ, it returns
// the knob's own default.
func ValueFor(planners []Planner, k Knob, s core.Scenario) int64 {
	var values []int64
	for _, d := range planners {
		if d.ReadsKnob(k) {
			values = append(values, d.Value(k, s))
		}
	}
	if len(values) == 0 || slices.Min(values) != slices.Max(values) {
		return k.Value(s)
	}
	return values[0]
}
