package model

import (
	"cmp"

	"splitlens/core"
)

func combine() Planner {
	d := base(core.Combine, Shades{"#1b6b2f", "#dcf2df", "#aedfb6"}, Shades{"#86d996", "#173821", "#225330"})
	d = combining(inputFormat(d, "CombineTextInputFormat"))
	d.Example = combineExample
	d.Cues = []Cue{
		{Firmness: NamesClass, Phrases: "combine_text_input_format combine_file_input_format combine_input_format"},
	}
	d.classes = "CombineFile|CombineText|CombineSequenceFile"
	d.signs = []sign{{
		Evidence{Planner: core.Combine},
		texts{Class: "Combine", OwnLogLine: "CombineFileInputFormat:", LogLine: "Processing split: Paths:"},
	}}
	return d
}

// inputFormat describes d as a class that a MapReduce job names in place of TextInputFormat, and that both APIs ship.
func inputFormat(d Planner, class string) Planner {
	d.BuiltOn = core.New
	d.MistakenFor = core.New
	d.Snippets = Snippets{
		Flag: "-D", JavaConf: jobConfiguration, JavaSetters: class, Keys: listingKeys,
		InputFormat:       "org.apache.hadoop.mapreduce.lib.input." + class,
		MapredInputFormat: "org.apache.hadoop.mapred.lib." + class,
	}
	return d
}

// combineExample is a common exercise: 1.7, 5.1, 3.4 and 6.8 MiB, with a maxSize of 4 MiB.
func combineExample() core.Scenario {
	return core.Scenario{
		Storage:  core.HDFS,
		Conf:     core.Conf{{Key: core.KeyMaxSize, Value: "4194304"}},
		Planners: []string{core.New, core.Combine},
		Files: []core.File{
			{Path: "/in/a.txt", Length: 17 << 20 / 10}, {Path: "/in/b.txt", Length: 51 << 20 / 10},
			{Path: "/in/c.txt", Length: 34 << 20 / 10}, {Path: "/in/d.txt", Length: 68 << 20 / 10},
		},
	}
}

// combining describes d as cutting and packing like CombineFileInputFormat.
func combining(d Planner) Planner {
	d.SizeKnob = MaxKnob
	d.Levers = []Lever{{Turn: MaxKnob}, {Turn: MaxKnob, With: UnsetKnobs(NodeMinKnob, RackMinKnob)}}
	d.Cutting = Cutting{claims: combineClaims, pieceSize: combinePieceSize}
	d.Packing = combinePacking
	d.working = combineWorking
	return d
}

func combinePieceSize(d Planner, s core.Scenario, _ core.Bytes) int64 {
	size := cmp.Or(d.Value(MaxKnob, s), Unbounded)
	if s.Storage == core.HDFS {
		return min(size, BlockKnob.Value(s))
	}
	return size
}

// LocatesBlocks reports whether a file has one location for each block, rather than one for all of it.
func LocatesBlocks(storage core.Storage, f *core.File) bool {
	return storage == core.HDFS || len(f.Blocks) > 0
}

func combineWorking(c *Case) []WorkingLine {
	if c.term(core.MaxSize) == 0 {
		return []WorkingLine{equation(c.showing(core.MaxSize, Unbounded)), note("working.combineUnlimited")}
	}
	lines := []WorkingLine{equation(c.value(core.MaxSize))}
	if node, rack := core.MinSizeNode, core.MinSizeRack; c.term(node) > 1 || c.term(rack) > 1 { // 1 holds nothing back
		lines = append(lines, formula("_ = _, _ = _", nameOf(node), c.value(node), nameOf(rack), c.value(rack)))
	}
	cutting := "working.combineCutsBlocks"
	if !LocatesBlocks(c.Scenario.Storage, c.Cut.File) {
		cutting = "working.combineCutsFiles"
	} else if c.Cut.File.DataUnits > 1 {
		cutting = "working.combineCutsGroups"
	}
	return append(lines, note(cutting), note("working.combinePacks"))
}

func combineClaims(c *Case) []Claim {
	claim, file := outcome(c.Cut), c.Cut.File
	most, location := core.Bytes(c.term(core.MaxSize)), file.LocationSize(c.Cut.BlockSize)
	hasSeveralLocations := 0 < location && location < file.Size() && LocatesBlocks(c.Scenario.Storage, file)
	switch {
	case c.Cut.Pieces() == 1:
	case !hasSeveralLocations: // else Combine cuts each of them separately
		claim.Kind, claim.Size = CutsAtMost, most
	case file.DataUnits > 1:
		claim.Kind, claim.Size = CutsEachGroup, location
	case most == 0 || most >= c.Cut.BlockSize:
		claim.Kind = TakesBlocks
	default:
		claim.Kind, claim.Size = CutsEachBlock, most
	}
	return []Claim{claim}
}

func combinePacking(plan *core.Plan) (Bin, Claim) {
	most := core.Bytes(plan.Terms[core.MaxSize])
	if most == 0 {
		return Bin{}, Claim{Kind: PacksUnlimited}
	}
	return Bin{Capacity: max(most, 0)}, Claim{Kind: PacksUntil, Size: most}
}
