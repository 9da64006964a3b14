package model

import "splitlens/core"

// A Change sets or unsets one knob.
type Change struct {
	Knob  Knob
	Value int64
	Unset bool
}

// UnsetKnobs returns the changes that unset the knobs.
func UnsetKnobs(knobs ...Knob) (changes []Change) {
	for _, k := range knobs {
		changes = append(changes, Change{Knob: k, Unset: true})
	}
	return changes
}

// ApplyChanges returns s with the changes made.
func ApplyChanges(s core.Scenario, changes []Change) core.Scenario {
	for _, c := range changes {
		if c.Unset {
			s = c.Knob.Clear(s)
		} else {
			s = c.Knob.Set(s, c.Value)
		}
	}
	return s
}

// WithSetting returns s with the setting at value, or without it if value is empty.
// It also drops the setting's form with Spark's prefix, which would contradict it.
func WithSetting(s core.Scenario, key, value string) core.Scenario {
	s.Conf = s.Conf.Without(SparkPrefix + key)
	if value == "" {
		s.Conf = s.Conf.Without(key)
	} else {
		s.Conf = s.Conf.With(key, value)
	}
	return s
}
