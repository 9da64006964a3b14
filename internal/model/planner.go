package model

import (
	"math"
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/text/lang"
)

// A Planner is the descriptor of one of core's planners.
type Planner struct {
	core.Planner
	Names
	Colour Colour
	Unit   Unit

	Knobs    []Knob // the knobs that can change its answer, in the order of the page
	SizeKnob Knob   // the knob that people use to change its split size; zero if there is none

	Choices   []Choice
	Format    core.Format // what it reads the files as; empty where a table's definition says that
	GroupKnob Knob        // the assumed size of the format's row groups or stripes; zero if it has none

	// Decompresses lists suffixes that its reader of text decompresses although its getSplits knows no codec for them.
	// Such a file is cut like plain text, and the task of any piece but the first then fails.
	Decompresses []string

	// InPlanOrder says that tasks wait for a slot in the plan's order, as Spark's do. MapReduce sorts them by length.
	InPlanOrder bool
	// Traced says that Step through shows its getSplits line by line.
	Traced bool

	Cutting Cutting
	Packing Packing // nil unless it packs

	HostRule HostRule
	HostNote lang.Msg // how it chooses hosts, in words

	Levers   []Lever // the solver's ways to change the count, simplest first
	Snippets Snippets

	MistakenFor string   // the planner that people most often confuse it with
	BuiltOn     string   // the planner whose API it belongs to, if that is another
	Packer      string   // the planner to use instead for small files, if that is another
	HowToPack   lang.Msg // how a job switches to packing; zero if this planner packs
	Caveat      lang.Msg // how far its answers are checked, if that needs saying

	Cues    []Cue  // how a homework question points to it
	signs   []sign // what gives it away in other pastes; a later sign refines an earlier one
	classes string // the input formats that leave getSplits to it, without "InputFormat" and with "|" between them
	program string // the program that all its jobs are launched by, if there is one

	// Example returns an exercise that shows the planner's rules at work. It is nil if there is none.
	Example func() core.Scenario

	working    func(*Case) []WorkingLine            // nil if it has no formula to show
	formatName string                               // its name beside a planner that is built on it
	configure  func(Planner, core.Scenario) Planner // adapts it to a scenario; nil if no scenario changes it
}

// A Choice is an option that selects a variant of a planner, such as Spark's file format.
// It is drawn as a menu, or as a switch if it has no Values.
type Choice struct {
	ID     string
	Label  lang.Msg
	Values []string
	Value  string // "true" for a switch that is on
	Key    string // the setting that holds it, if one does

	// Choose returns the scenario with one of Values chosen, or with the switch at "true" or "false".
	Choose func(s core.Scenario, value string) core.Scenario
}

// Choice returns the planner's choice with that ID, or the zero Choice.
func (d Planner) Choice(id string) Choice {
	for _, choice := range d.Choices {
		if choice.ID == id {
			return choice
		}
	}
	return Choice{}
}

// A HostRule is how a planner chooses the hosts of a split from the blocks of that split's own file.
type HostRule int

// The rules.
const (
	NoHostRule HostRule = iota // it names no hosts, or they depend on other files too
	HostsOfFirstBlock
	HostsOfMostBytes
)

// Names are what a planner is called.
type Names struct {
	Title      lang.Msg // "Old API"
	InSentence lang.Msg // "the old API"
	Short      lang.Msg // "old", on a badge
}

// namedAs returns names that are the same in every place and language.
func namedAs(name string) Names {
	written := lang.M("planner.asWritten", name)
	return Names{written, written, written}
}

// A Unit is what a planner calls its tasks.
type Unit string

// The units.
const (
	Splits     Unit = "unit.splits"
	Partitions Unit = "unit.partitions"
)

// Word is "split" or "splits", to go with count.
func (u Unit) Word(count any) lang.Msg { return lang.M(string(u), count) }

// Tasks is "12 splits" or "1 partition".
func (d Planner) Tasks(count any) lang.Msg {
	return lang.M("verdict.tasks", count, d.Unit.Word(count))
}

// ReadsKnob reports whether the knob can change the planner's answer.
func (d Planner) ReadsKnob(k Knob) bool { return slices.Contains(d.Knobs, k) }

// Sees returns s with only the settings that reach the planner. A spark.hadoop. key reaches only a planner that
// takes that prefix, and loses the prefix on the way.
func (d Planner) Sees(s core.Scenario) core.Scenario {
	seen := make(core.Conf, 0, len(s.Conf))
	for _, setting := range s.Conf {
		key, prefixed := strings.CutPrefix(setting.Key, SparkPrefix)
		if !prefixed || d.Snippets.KeyPrefix == SparkPrefix {
			seen = append(seen, core.Setting{Key: key, Value: setting.Value})
		}
	}
	s.Conf = seen
	return s
}

// Value returns the number that is in force for this planner, which may have a default of its own.
func (d Planner) Value(k Knob, s core.Scenario) int64 {
	if _, hasOwn := d.Defaults.Get(k.Key); hasOwn && !k.IsSet(s) {
		s = core.Scenario{Conf: d.Defaults}
	}
	return k.Value(s)
}

// NeutralValue returns the value at which a knob acts as if it were unset. Advice needs it, because a job can override
// a setting of its site files but cannot unset it.
func (d Planner) NeutralValue(k Knob, s core.Scenario) int64 {
	switch _, hasOwn := d.Defaults.Get(k.Key); {
	case hasOwn:
		return d.Value(k, core.Scenario{})
	case k == MinPartitionNumKnob:
		return CoresKnob.Value(s)
	case k == MaxKnob && !d.Cutting.HasAllowance:
		return 0 // CombineFileInputFormat's "no limit"
	case k.IsSize:
		return k.Default
	}
	return min(k.Default, math.MaxInt32)
}

// A Lever is one way for the solver to move the count: a knob to turn, and what else to change.
type Lever struct {
	Turn Knob
	With []Change
	// LowersCeiling also sets the SizeKnob so that every file's split size is the value of Turn.
	LowersCeiling bool
}

// Alone reports whether the lever changes only its own knob.
func (l Lever) Alone() bool { return l.With == nil && !l.LowersCeiling }

// Snippets say how a job is given its settings.
type Snippets struct {
	Flag        string // what comes before key=value on a command line
	KeyPrefix   string // what comes before a Hadoop key there
	SetLines    bool   // it takes `set key=value;`
	JavaConf    string // the Java object that takes settings; empty if its jobs are not written in Java
	JavaSetters string // the class whose static setters the job calls
	InputFormat string // the class that the job has to name, in full; empty for the default one

	// MapredInputFormat is the class that does the same for a job of the old API, and so for Hadoop streaming.
	MapredInputFormat string
	// JobConf says that the planner's jobs use the old API: they are written with JobConf, or run by Hadoop streaming.
	JobConf bool

	Keys []string // the settings, other than knobs, that can change its count
}
