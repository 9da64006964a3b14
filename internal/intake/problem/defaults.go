package problem

import (
	"cmp"
	"slices"

	"splitlens/core"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

// A Topic is something that a question may leave unsaid. Links hold these values, so they never change.
type Topic string

// The topics, and what their values are.
const (
	API          Topic = "api"   // a planner's name
	DefaultBlock Topic = "block" // bytes, with 1024 to a KB whatever the question's units
	Compression  Topic = "codec" // "none" or a file's suffix
	Kilobyte     Topic = "kb"    // "1024" or "1000"
	DefaultCores Topic = "cores" // a number
)

// The values of [Kilobyte].
const (
	binary  = "1024"
	decimal = "1000"
)

// A Default is the value that was taken for something that the question does not say.
type Default struct {
	Topic     Topic
	Value     string
	Corrected bool
}

// assume lists a default, and returns it or the correction for it.
func (r *reader) assume(topic Topic, value string) string {
	corrected := r.Corrections.value(topic)
	d := Default{topic, cmp.Or(corrected, value), corrected != ""}
	r.Defaults = append(r.Defaults, d)
	return d.Value
}

// Values returns those to offer in a menu. Any other number of cores is allowed too.
func (t Topic) Values() (values []string) {
	switch t {
	case API:
		for _, p := range core.Planners() {
			values = append(values, p.Name)
		}
	case DefaultBlock:
		return []string{"33554432", "67108864", "134217728", "268435456", "536870912"}
	case Compression:
		return slices.Clone(compressions)
	case Kilobyte:
		return []string{binary, decimal}
	case DefaultCores:
		return []string{"1", "2", "4", "8", "16", "32"}
	}
	return values
}

func (t Topic) allows(value string) bool {
	n, err := units.ParseCount(value)
	return slices.Contains(t.Values(), value) || t == DefaultCores && err == nil && n > 0
}

// Label words one of the topic's values: "the new API", "blocks of 128 MB".
func (t Topic) Label(value string) lang.Msg {
	n, _ := units.ParseCount(value)
	switch {
	case t == API:
		return model.PlannerNamed(value).InSentence
	case t == DefaultBlock:
		return lang.M("problem.default.block", n>>20)
	case t == DefaultCores:
		return lang.M("problem.default.cores", n)
	case t == Kilobyte:
		return lang.M("problem.default.unit", value)
	case value == uncompressed:
		return lang.M("problem.default.plain")
	}
	return lang.M("problem.default.codec", value)
}

// Account says how the question was read: each quantity with its role, what is asked, and the defaults.
func (r *Reading) Account() (lines []lang.Msg) {
	var asked, defaults []lang.Msg
	for _, m := range r.Marks {
		if line := lang.M("problem.mark", r.Words(m.Span), m.Role.Label()); m.Role.IsSubject() {
			asked = append(asked, line)
		} else {
			lines = append(lines, line)
		}
	}
	lines = append(lines, asked...)
	for _, d := range r.Defaults {
		defaults = append(defaults, d.Topic.Label(d.Value))
	}
	if len(defaults) > 0 {
		lines = append(lines, lang.M("problem.notSaid", defaults))
	}
	return lines
}
