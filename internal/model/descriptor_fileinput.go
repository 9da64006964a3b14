package model

import (
	"splitlens/core"
	"splitlens/internal/text/lang"
)

const jobConfiguration = "job.getConfiguration()"

// listingKeys change which files a job reads.
var listingKeys = []string{core.KeyRecursive, core.KeyIgnoreSubdirs}

func oldAPI() Planner {
	d := fileInput(base(core.Old, Shades{"#a34000", "#fde6d3", "#f8c79c"}, Shades{"#ffae6b", "#432a16", "#66401e"}))
	d = cuttingByGoal(d, MapsKnob)
	d.MistakenFor = core.New
	d.HostRule = HostsOfMostBytes
	d.Snippets = Snippets{Flag: "-D", JobConf: true, JavaConf: "conf", Keys: listingKeys}
	d.Cues = []Cue{
		{Firmness: NamesProduct, Kind: "hint", Phrases: "set_num_map_tasks num_map_tasks mapred_map_tasks num_splits"},
		{Firmness: NamesAPI, Phrases: `old_api older_api mapred_api old_mapred legacy_api old_mapreduce_api
			old_hadoop_api streaming job_conf hadoop_mapred goal_size mapred_package
			mapred_file_input_format mapred_text_input_format
			旧api 旧版api 老api 老版api 旧的api 旧版的api 旧版本api 老版本api 旧接口 旧版接口 旧版mapred mapred包`},
	}
	d.classes = "Stream|Auto|AvroAsText|DeprecatedLzoText"
	d.signs = []sign{
		{Evidence{Planner: core.Old}, texts{Class: ".mapred.", LogLine: "mapred.FileInputFormat"}},
		{Evidence{Planner: core.Old, API: core.MapredAPI}, texts{Call: "setInputFormat"}},
		{Evidence{Planner: core.Old, API: core.StreamingAPI}, texts{Command: "streaming|-mapper"}},
		{Evidence{likely: core.Old}, texts{LogLine: "Not a file:"}}, // given a directory, it fails at once
	}
	return d
}

func newAPI() Planner {
	d := fileInput(base(core.New, Shades{"#0f5bb0", "#dbe9fc", "#afcff7"}, Shades{"#8cbfff", "#182f4d", "#234774"}))
	d = cuttingWithAllowance(d, MaxKnob, core.MaxSize, MapsKnob)
	d.working = maxWorking
	d.formatName = "TextInputFormat"
	d.MistakenFor = core.Old
	d.HostRule = HostsOfFirstBlock
	d.Snippets = Snippets{Flag: "-D", JavaConf: jobConfiguration, JavaSetters: "FileInputFormat", Keys: listingKeys}
	d.Cues = []Cue{
		{Firmness: Suggests, Phrases: "map_reduce mapreduce mr m/r"},
		{Firmness: NamesAPI, Phrases: `new_api newer_api new_mapreduce_api mapreduce_api new_hadoop_api
			hadoop_mapreduce_lib mapreduce_lib_input apache_hadoop_mapreduce
			mapreduce_package job_get_instance new_api_hadoop_file
			新api 新版api 新的api 新版的api 新版本api 新接口 新版接口 mapreduce包`},
	}
	d.classes = "File|Text|KeyValueText|SequenceFile|SequenceFileAsText|SequenceFileAsBinary|FixedLength|Tera|" +
		"Avro|AvroKey|AvroKeyValue|Parquet|AvroParquet|Example|LzoText" // most of them are in the old API too
	d.signs = []sign{
		{Evidence{Planner: core.New}, texts{
			Call: "setInputFormatClass|newAPIHadoopFile|newAPIHadoopRDD", Class: ".mapreduce.",
			LogLine: "input.FileInputFormat|NewHadoopRDD",
		}},
		{Evidence{likely: core.New}, texts{LogLine: "Path is not a file:"}}, // a directory's split fails in its task
	}
	return d
}

// fileInput adds what the two APIs' FileInputFormats have in common.
func fileInput(d Planner) Planner {
	d.Traced = true
	d.Packer = core.Combine
	d.HowToPack = lang.M("pack.combine")
	return d
}

// cuttingWithAllowance gives d the formula max(minSize, min(ceiling, blockSize)), in which knob moves the ceiling.
func cuttingWithAllowance(d Planner, knob Knob, ceiling core.Term, unread ...Knob) Planner {
	d.SizeKnob = knob
	d.Cutting = Cutting{HasAllowance: true, Ceiling: ceiling, claims: allowanceClaims, unread: unread}
	d.Levers = []Lever{
		{Turn: knob}, {Turn: MinKnob}, {Turn: knob, With: UnsetKnobs(MinKnob)},
		{Turn: MinKnob, LowersCeiling: true}, // this one can reach every split size
	}
	return d
}

// cuttingByGoal gives d the old API's formula, in which divisor is numSplits.
func cuttingByGoal(d Planner, divisor Knob, alsoUnread ...Knob) Planner {
	d.working = goalWorking
	return cuttingWithAllowance(d, divisor, core.GoalSize, append([]Knob{MaxKnob}, alsoUnread...)...)
}

func goalWorking(c *Case) []WorkingLine {
	divisor := c.showing(core.NumSplits, max(c.term(core.NumSplits), 1))
	return splitSizeWorking(c, c.quotient(core.GoalSize, core.TotalSize, divisor), core.GoalSize)
}

func maxWorking(c *Case) []WorkingLine {
	return splitSizeWorking(c, note("working.mapsUnread"), core.MaxSize)
}

func splitSizeWorking(c *Case, first WorkingLine, ceiling core.Term) []WorkingLine {
	choice := c.minAndMax("splitSize", "max(_, min(_, _))", core.MinSize, ceiling, core.BlockSize)
	return append([]WorkingLine{first}, choice...)
}

func allowanceClaims(c *Case) []Claim {
	aim := Claim{Kind: AimsAtBlock, File: c.Cut.File, Size: c.Cut.SplitSize}
	switch shares := c.term(core.NumSplits); {
	case c.Cut.DecidedBy == core.MaxSize:
		aim.Kind = StopsAtMax
	case c.Cut.DecidedBy == core.MinSize:
		aim.Kind = RaisedToMin
	case c.Cut.DecidedBy != core.GoalSize:
	case shares <= 1:
		aim.Kind = AimsAtAll
	case shares == 2:
		aim.Kind = AimsAtHalf
	default:
		aim.Kind, aim.Count = AimsAtShare, shares
	}
	result := outcome(c.Cut)
	if over := overshoot(c.Cut); over > 0 {
		result.Kind = CutsAndAbsorbs
		result.Size = c.Cut.SplitSize
		result.Over = over
		if c.Cut.Pieces() == 1 {
			result.Kind = WholeJustOver
		}
	}
	return []Claim{aim, result}
}

// Absorbed returns the bytes by which the 10% allowance let a file's last split outgrow the split size.
func (c Cutting) Absorbed(cut core.Cut) core.Bytes {
	if !c.HasAllowance {
		return 0
	}
	return overshoot(cut)
}

func overshoot(cut core.Cut) core.Bytes {
	if cut.Kind != core.Splittable || cut.Pieces() == 0 {
		return 0
	}
	_, last := cut.Piece(cut.Pieces() - 1)
	return max(last-cut.SplitSize, 0)
}
