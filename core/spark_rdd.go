package core

import "strings"

const sparkIllegalArgument = "SparkIllegalArgumentException"

func sparkRDD() implementation {
	return implementation{plan: planSparkRDD, Planner: Planner{
		Name: SparkRDD, Class: "SparkContext.textFile",
		Reads: withListingKeys(FieldBlockSize, FieldCores, FieldMinPartitions,
			KeyMinSize, KeyIgnoreSubdirs, KeyIgnoreEmptySplits, KeyCodecs),
		Whole: WholeIfCompressed,
	}}
}

// planSparkRDD is SparkContext.textFile: the old API with minPartitions for its hint, less the empty splits.
func planSparkRDD(d *draft) {
	d.useSparksHadoop()
	written, isSet := d.conf.Get(KeyIgnoreEmptySplits)
	keepsEmpty := strings.EqualFold(javaTrim(written), "false")
	if isSet && !keepsEmpty && !strings.EqualFold(javaTrim(written), "true") {
		throw(invalidValue(BadBoolean, KeyIgnoreEmptySplits, written))
	}
	hint := min(d.job.cores(), 2)
	if given := d.job.scenario.MinPartitions; given != nil {
		hint = *given
	}
	d.cutByGoal(d.inputPaths(), FieldMinPartitions, hint, keepsEmpty)
}

// useSparksHadoop switches to the Hadoop client that Spark brings. It has its own version, whatever the scenario's is,
// and takes settings with or without Spark's prefix.
func (d *draft) useSparksHadoop() {
	d.legacy = false
	for i := range d.conf {
		if key, ok := strings.CutPrefix(d.conf[i].Key, sparkHadoopPrefix); ok && !strings.HasPrefix(key, "spark.") {
			d.conf[i].Key = key
		}
	}
	d.missing = d.missingCodecs()
}

func (j *Job) cores() int64 {
	if j.scenario.Cores == nil {
		return DefaultCores
	}
	return *j.scenario.Cores
}
