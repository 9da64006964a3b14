package model

import (
	"strings"

	"splitlens/core"
	"splitlens/internal/text/lang"
)

// KeyHiveEngine names what runs Hive's queries.
const KeyHiveEngine = "hive.execution.engine"

func hive() Planner {
	d := base(core.Hive, Shades{"#735c00", "#faf0c2", "#eedb84"}, Shades{"#e8cd5c", "#3a3210", "#564a16"})
	d.MistakenFor = core.Old
	d.Caveat = lang.M("caveat.hive")
	d.Format = ""
	d.Snippets = Snippets{
		Flag: "--hiveconf", SetLines: true, Keys: append([]string{core.KeyHiveInputFormat}, listingKeys...),
	}
	d.configure = withHiveInputFormat
	d.Cues = []Cue{
		{Firmness: NamesProduct, Phrases: "hive"},
		{Firmness: NamesClass, Phrases: "combine_hive_input_format"},
		{
			Firmness: NamesClass, Phrases: "hive_input_format io_hive_input_format",
			Sets: core.Setting{Key: core.KeyHiveInputFormat, Value: core.HiveInputFormat},
		},
	}
	d.program = byHive
	d.classes = "Hive|CombineHive"
	d.signs = []sign{
		{Evidence{program: byHive}, texts{
			Command: "hive|beeline|--hiveconf|-hiveconf", Class: "HiveInputFormat", LogLine: "HiveInputFormat",
		}},
		{Evidence{program: byHive, runtime: onMapReduce}, texts{CountLabel: "number of mappers:", LogLine: ": Map: "}},
		{Evidence{likely: core.Hive}, texts{Key: "hive."}},
	}
	return d
}

// withHiveInputFormat describes d as Combine or as the old API, whichever its input format calls.
func withHiveInputFormat(d Planner, _ core.Scenario) Planner {
	if d.Packs {
		d = combining(d)
		d.working = hiveCombineWorking
		d.Cutting.unread = []Knob{MapsKnob}
	} else {
		d = cuttingByGoal(d, MapsKnob)
		d.working = hiveGoalWorking
		d.HowToPack = lang.M("pack.hive")
	}
	d.Choices = []Choice{{
		ID: "inputFormat", Label: lang.M("choice.inputFormat"), Value: d.Class, Key: core.KeyHiveInputFormat,
		Values: []string{"CombineHiveInputFormat", "HiveInputFormat"}, Choose: chooseHiveInputFormat,
	}}
	return d
}

func chooseHiveInputFormat(s core.Scenario, class string) core.Scenario {
	s.Conf = s.Conf.Without(core.KeyHiveInputFormat)
	if class == "HiveInputFormat" {
		s.Conf = s.Conf.With(core.KeyHiveInputFormat, core.HiveInputFormat)
	}
	return s
}

func hiveCombineWorking(c *Case) (lines []WorkingLine) {
	if _, isSet := c.Scenario.Conf.Get(core.KeyMaxSize); !isSet {
		lines = append(lines, note("working.hiveDefault", c.term(core.MaxSize)))
	} else if c.Cut.DecidedBy == core.MinSize {
		lines = append(lines, note("working.hiveMinStandsIn"))
	}
	return append(lines, combineWorking(c)...)
}

// hiveGoalWorking shows how Hive rounds Requested maps down to a whole number for each partition.
func hiveGoalWorking(c *Case) (lines []WorkingLine) {
	if count, partitions := c.term(core.Partitions), c.value(core.Partitions); count > 1 {
		lines = append(lines, note("working.hiveShares", count), formula("_ = _ × ⌊_ / _⌋ = _",
			nameOf(core.NumSplits), partitions, c.value(core.RequestedMaps), partitions, c.value(core.NumSplits)))
	}
	return append(lines, goalWorking(c)...)
}

// FormatOfHiveClass returns the file format that one of Hive's input formats reads, or "" for text and unknown ones.
func FormatOfHiveClass(class string) core.Format {
	for _, format := range [...]core.Format{core.Parquet, core.ORC, core.Avro} {
		if strings.Contains(class, ".io."+string(format)+".") {
			return format
		}
	}
	return ""
}

// SQLFormatID stands for pasted SQL in a stored scenario. It has Hive's name, though Spark's SQL is meant too.
const SQLFormatID = "hive"
