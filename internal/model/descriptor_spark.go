package model

import (
	"cmp"
	"slices"

	"splitlens/core"
	"splitlens/internal/text/lang"
)

const keyLeafParallelism = "spark.sql.leafNodeDefaultParallelism"

// spark adds what Spark's two calls have in common.
func spark(d Planner, otherCall string) Planner {
	d.Unit = Partitions
	d.InPlanOrder = true
	d.MistakenFor = otherCall
	d.program = bySpark
	return d
}

// onSpark is the evidence that Spark ran a job with that planner, which may be empty.
func onSpark(planner string) Evidence {
	return Evidence{Planner: planner, program: bySpark, runtime: bySpark}
}

func sparkRDD() Planner {
	d := base(core.SparkRDD, Shades{"#00666e", "#d5f1f2", "#a0dde1"}, Shades{"#6fd6de", "#12373b", "#1a5157"})
	d = cuttingByGoal(spark(d, core.SparkSQL), MinPartitionsKnob, MapsKnob)
	d.Packer = core.SparkSQL
	d.HowToPack = lang.M("pack.spark")
	d.Snippets = Snippets{
		Flag: "--conf", KeyPrefix: SparkPrefix, JavaConf: "sc.hadoopConfiguration()",
		Keys: append([]string{core.KeyIgnoreEmptySplits}, listingKeys...),
	}
	d.signs = []sign{
		{onSpark(""), texts{ // these fit either call
			Command: "spark-submit|spark2-submit|spark3-submit|spark-shell|pyspark", Key: "spark.",
			Call:    "SparkContext|SparkConf|SparkSession|hadoopConfiguration|newAPIHadoopFile|newAPIHadoopRDD",
			LogLine: "HadoopRDD|Got job |Got map stage job |missing tasks from |available as 'sc'",
		}},
		{onSpark(core.SparkRDD), texts{
			Call:    "textFile|hadoopFile|hadoopRDD|sequenceFile|objectFile|wholeTextFiles|binaryFiles",
			LogLine: " HadoopRDD|.HadoopRDD",
		}},
	}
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
	d := base(core.SparkSQL, Shades{"#7032b5", "#ede2fb", "#d7bff5"}, Shades{"#cdaaff", "#33224f", "#4d3378"})
	d = spark(d, core.SparkRDD)
	d.SizeKnob = PartitionBytesKnob
	d.Decompresses = []string{"gzip", "zstd"}
	bySizeAlone := append(UnsetKnobs(MaxPartitionNumKnob), Change{Knob: MinPartitionNumKnob, Value: 1})
	d.Levers = []Lever{
		{Turn: PartitionBytesKnob}, {Turn: MinPartitionNumKnob}, {Turn: MaxPartitionNumKnob},
		{Turn: PartitionBytesKnob, With: bySizeAlone},
		{Turn: PartitionBytesKnob, With: append(slices.Clip(bySizeAlone), Change{Knob: OpenCostKnob})},
	}
	d.Cutting = Cutting{claims: sparkClaims, pieceSize: sparkPieceSize}
	d.Packing = sparkPacking
	d.working = sparkWorking
	d.signs = []sign{
		{onSpark(core.SparkSQL), texts{
			Command: "spark-sql", Call: "read|DeltaTable.forPath",
			LogLine: "FileScanRDD:|Planning scan with bin packing",
		}},
		{Evidence{program: bySpark, runtime: bySpark, likely: core.SparkSQL}, texts{
			Call: "sql|rdd", Key: "spark.sql.files.",
		}},
	}
	d.Snippets = Snippets{Flag: "--conf", JavaConf: "spark.conf()", Keys: []string{keyLeafParallelism}}
	d.configure = withSparkFormat
	d.Cues = []Cue{
		{Firmness: NamesClass, Phrases: "spark_read spark_read_text_file spark_read_textfile( dataframe spark_sql"},
		{Firmness: NamesClass, Kind: "bound", Phrases: "max_partition_bytes"},
	}
	return d
}

func sparkPieceSize(_ Planner, s core.Scenario, input core.Bytes) int64 {
	shares := max(cmp.Or(MinPartitionNumKnob.Value(s), CoresKnob.Value(s)), 1)
	return min(PartitionBytesKnob.Value(s), max(OpenCostKnob.Value(s), int64(input)/shares, 1))
}

func sparkWorking(c *Case) []WorkingLine {
	lines := append([]WorkingLine{
		note("working.sparkTotal"), c.quotient(core.BytesPerCore, core.TotalBytes, c.value(core.MinPartitionNum)),
	}, c.minAndMax("maxSplit", "min(_, max(_, _))", core.MaxPartitionBytes, core.OpenCost, core.BytesPerCore)...)
	if _, isRepacked := c.Plan.Terms[core.DesiredSplitBytes]; isRepacked {
		repacks := note("working.sparkRepacks", c.term(core.MaxPartitionNum))
		lines = append(lines, repacks, equation(c.value(core.DesiredSplitBytes)))
	}
	return lines
}

func sparkClaims(c *Case) []Claim {
	aim := Claim{Kind: StopsAtPartition, File: c.Cut.File, Size: c.Cut.SplitSize}
	switch c.Cut.DecidedBy {
	case core.OpenCost:
		aim.Kind = RaisedToOpenCost
	case core.BytesPerCore:
		aim.Kind = SharesAmongCores
		aim.Count = c.term(core.MinPartitionNum)
		for _, key := range []string{core.KeyMinPartitionNum, keyLeafParallelism} {
			if _, isSet := c.Scenario.Conf.Get(key); isSet {
				aim.Kind = SharesAsRequested
			}
		}
	}
	return []Claim{aim, outcome(c.Cut)}
}

// sparkPacking tells of the second packing, into larger partitions, where maxPartitionNum made Spark pack again.
func sparkPacking(plan *core.Plan) (Bin, Claim) {
	cost := core.Bytes(plan.Terms[core.OpenCost])
	capacity, isRepacked := plan.Terms[core.DesiredSplitBytes]
	claim := Claim{Kind: PacksAgain, Count: plan.Terms[core.MaxPartitionNum]}
	if !isRepacked {
		capacity, claim = plan.Terms[core.MaxSplitBytes], Claim{Kind: PacksWithCost, Size: cost}
	}
	return Bin{core.Bytes(max(capacity, 0)), max(cost, 0)}, claim
}
