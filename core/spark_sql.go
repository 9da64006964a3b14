package core

const keyLeafParallelism = "spark.sql.leafNodeDefaultParallelism"

func sparkSQL() implementation {
	return implementation{plan: planSparkSQL, setUp: setUpSparkSQL, Planner: Planner{
		Name: SparkSQL, Class: "spark.read.text",
		Reads: []string{
			FieldCores, KeyMaxPartitionBytes, KeyOpenCost, KeyMinPartitionNum, KeyMaxPartitionNum, keyLeafParallelism,
			FieldFormat, FieldOptions, KeyCodecs,
		},
		Whole: WholeIfCompressed, Packs: true, Packing: PackLongestFirst,
	}}
}

// planSparkSQL is spark.read: FilePartition cuts files with no slop and packs the pieces, longest first.
func planSparkSQL(d *draft) {
	d.useSparksHadoop()
	most, openCost := d.sparkSize(KeyMaxPartitionBytes, 128<<20), d.sparkSize(KeyOpenCost, 4<<20)
	fewest := d.sparkCount(KeyMinPartitionNum, d.sparkCount(keyLeafParallelism, d.job.cores()))
	mostTasks := d.sparkCount(KeyMaxPartitionNum, 0)
	d.Terms[MaxPartitionBytes], d.Terms[OpenCost], d.Terms[MinPartitionNum] = most, openCost, fewest
	if mostTasks > 0 {
		d.Terms[MaxPartitionNum] = mostTasks
	}
	d.listSpark()
	d.job.scenario.Options.flag(d.job.scenario.FileFormat().WholeOption(), false) // only to throw, if it is no flag
	total := int64(d.listing.total) + openCost*int64(d.Len()-d.listing.empty)
	size, decidedBy := total/fewest, BytesPerCore
	if openCost > size {
		size, decidedBy = openCost, OpenCost
	}
	if most <= size {
		size, decidedBy = most, MaxPartitionBytes
	}
	d.Terms[TotalBytes], d.Terms[BytesPerCore], d.Terms[MaxSplitBytes] = total, total/fewest, size
	d.cut = d.withoutSlop(Bytes(size), decidedBy)
	d.sortParts()
	d.packInOrder(Bytes(size), Bytes(openCost))
	if mostTasks > 0 && int64(len(d.groups)) > mostTasks {
		desired := d.evenShare(openCost, mostTasks)
		d.Terms[DesiredSplitBytes] = desired
		d.packInOrder(Bytes(desired), Bytes(openCost))
	}
	d.count.add(int64(len(d.groups)))
	d.reader = new(settings).readerSettings(false, false)
}

func (p *Plan) withoutSlop(size Bytes, decidedBy Term) func(int) Cut {
	return func(i int) (c Cut) {
		c.describe(p, p.inputs[i])
		c.SplitSize, c.DecidedBy = size, decidedBy
		if c.Kind == Unsplittable {
			c.pieces = 1
		} else if c.Kind == Splittable && size > 0 {
			c.Run = int64(c.size / size)
			c.pieces = ceilDiv(c.size, size)
		}
		return c
	}
}
