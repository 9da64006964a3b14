package model

import (
	"cmp"
	"slices"

	"splitlens/core"
	"splitlens/internal/text/lang"
)

var (
	totalBytes        = term{core.TotalBytes, "totalBytes"}
	openCost          = term{core.OpenCost, "openCost"}
	maxPartitionBytes = term{core.MaxPartitionBytes, "maxBytes"}
	minPartitionNum   = term{core.MinPartitionNum, "minPartitionNum"}
	maxPartitionNum   = term{core.MaxPartitionNum, "maxPartitionNum"}
	bytesPerCore      = term{core.BytesPerCore, "perCore"}
	desiredSplitBytes = term{core.DesiredSplitBytes, "desiredSplitBytes"}
)

const keyLeafParallelism = "spark.sql.leafNodeDefaultParallelism"

var (
	teal   = Colour{Shades{"#00666e", "#d5f1f2", "#a0dde1"}, Shades{"#6fd6de", "#12373b", "#1a5157"}}
	violet = Colour{Shades{"#7032b5", "#ede2fb", "#d7bff5"}, Shades{"#cdaaff", "#33224f", "#4d3378"}}
)

func sparkRDD() Planner {
	d := cuttingByGoal(base(core.SparkRDD, teal), MinPartitionsKnob)
	d.Unit, d.InPlanOrder, d.MistakenFor = Partitions, true, core.SparkSQL
	d.Snippets = Snippets{Flag: "--conf", KeyPrefix: SparkPrefix, JavaConf: "sc.hadoopConfiguration()"}
	d.Snippets.Keys = append([]string{core.KeyIgnoreEmptySplits}, listingKeys...)
	d.Packer = core.SparkSQL
	d.HowToPack = lang.M("pack.spark")
	d.Cues = []Cue{
		{Firmness: Suggests, Phrases: "spark pyspark rdd spark_context"},
		{Firmness: Suggests, Kind: "split", Phrases: "partition 分区 区"},
		{Firmness: NamesProduct, Kind: "hint", Phrases: "min_partitions minimum_partitions 最小分区数 最少分区数"},
		{Firmness: NamesClass, Kind: "planner call", Phrases: "sc_text_file spark_context_text_file textfile("},
		{Firmness: NamesClass, Kind: "planner call", Phrases: "text_file_method text_file_api"},
	}
	return d
}

func sparkSQL() Planner {
	d := base(core.SparkSQL, violet)
	d.Unit, d.InPlanOrder, d.MistakenFor = Partitions, true, core.SparkRDD
	d.SizeKnob = PartitionBytesKnob
	d.Decompresses = []string{"gzip", "zstd"}
	bySizeAlone := append(UnsetKnobs(MaxPartitionNumKnob), Change{Knob: MinPartitionNumKnob, Value: 1})
	d.Levers = []Lever{
		{Turn: PartitionBytesKnob}, {Turn: MinPartitionNumKnob}, {Turn: MaxPartitionNumKnob},
		{Turn: PartitionBytesKnob, With: bySizeAlone},
		{Turn: PartitionBytesKnob, With: append(slices.Clip(bySizeAlone), Change{Knob: OpenCostKnob})},
	}
	d.Cutting = Cutting{working: sparkCutWorking, claims: sparkCutClaims, pieceSize: sparkPieceSize}
	d.Packing = Packing{working: sparkPackWorking, claim: sparkPackClaim, bin: sparkBin}
	d.Snippets = Snippets{Flag: "--conf", JavaConf: "spark.conf()", Keys: []string{keyLeafParallelism}}
	d.configure = withSparkFormat
	d.Cues = []Cue{
		{Firmness: NamesClass, Phrases: "spark_read spark_read_text_file spark_read_textfile( dataframe spark_sql"},
		{Firmness: NamesClass, Kind: "bound", Phrases: "max_partition_bytes"},
	}
	return withSparkFormat(d, core.Scenario{})
}

func sparkPieceSize(_ Planner, s core.Scenario, input core.Bytes) int64 {
	shares := max(cmp.Or(MinPartitionNumKnob.Value(s), CoresKnob.Value(s)), 1)
	return min(PartitionBytesKnob.Value(s), max(OpenCostKnob.Value(s), int64(input)/shares, 1))
}

func sparkCutWorking(c Case) []WorkingLine {
	return []WorkingLine{
		note("working.sparkTotal"),
		quotient(c, bytesPerCore, totalBytes, minPartitionNum.value(c)),
		formula("maxSplit = min(_, max(_, _))", maxPartitionBytes.name(c), openCost.name(c), bytesPerCore.name(c)),
		formula("         = min(_, max(_, _))", maxPartitionBytes.value(c), openCost.value(c), bytesPerCore.value(c)),
	}
}

func sparkCutClaims(c Case) []Claim {
	aim := Claim{Kind: StopsAtPartition, File: c.Cut.File, Size: c.Cut.SplitSize}
	switch c.Cut.DecidedBy {
	case core.OpenCost:
		aim.Kind = RaisedToOpenCost
	case core.BytesPerCore:
		aim.Kind = SharesAmongCores
		aim.Count = minPartitionNum.in(c)
		for _, key := range []string{core.KeyMinPartitionNum, keyLeafParallelism} {
			if _, isSet := c.Scenario.Conf.Get(key); isSet {
				aim.Kind = SharesAsRequested
			}
		}
	}
	return []Claim{aim, outcome(c.Cut)}
}

// packedAgain reports whether maxPartitionNum made Spark pack a second time, into larger partitions.
func packedAgain(plan *core.Plan) bool {
	_, again := plan.Terms[core.DesiredSplitBytes]
	return again
}

func sparkPackWorking(c Case) []WorkingLine {
	if !packedAgain(c.Plan) {
		return nil
	}
	return []WorkingLine{
		note("working.sparkRepacks", maxPartitionNum.in(c)),
		formula("_ = _", desiredSplitBytes.name(c), desiredSplitBytes.value(c)),
	}
}

func sparkPackClaim(plan *core.Plan) Claim {
	if packedAgain(plan) {
		return Claim{Kind: PacksAgain, Count: plan.Terms[core.MaxPartitionNum]}
	}
	return Claim{Kind: PacksWithCost, Size: core.Bytes(plan.Terms[core.OpenCost])}
}

func sparkBin(plan *core.Plan) Bin {
	capacity := plan.Terms[core.MaxSplitBytes]
	if packedAgain(plan) {
		capacity = plan.Terms[core.DesiredSplitBytes]
	}
	return Bin{core.Bytes(max(capacity, 0)), core.Bytes(max(plan.Terms[core.OpenCost], 0))}
}
