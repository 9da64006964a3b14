package core

import (
	"cmp"
	"math"
	"strconv"
)

func oldAPI() implementation {
	return implementation{plan: planOld, Planner: Planner{
		Name: Old, Class: "mapred.FileInputFormat",
		Reads: withReaderKeys(FieldBlockSize, KeyMaps, KeyMinSize, KeyIgnoreSubdirs),
		Whole: WholeIfCompressed,
	}}
}

func newAPI() implementation {
	return implementation{plan: planNew, Planner: Planner{
		Name: New, Class: "mapreduce.lib.input.FileInputFormat",
		Reads: withReaderKeys(FieldBlockSize, KeyMinSize, KeyMaxSize, KeyIgnoreSubdirs),
		Whole: WholeIfCompressed,
	}}
}

// planOld is org.apache.hadoop.mapred.FileInputFormat.getSplits.
func planOld(d *draft) {
	paths := d.inputPaths()
	d.locate = d.job.hostsOfMostBytes
	d.cutByGoal(paths, KeyMaps, d.int32(KeyMaps, 1), true)
}

// cutByGoal is the old API's getSplits, with hint for numSplits. Source is the setting or field that gave the hint.
func (d *draft) cutByGoal(paths []string, source string, hint int64, keepsEmpty bool) {
	d.Terms[NumSplits] = hint
	d.listHadoop(paths, true)
	d.refuseDirectories()
	total := int64(d.listing.total)
	goal := total / cmp.Or(hint, 1)
	d.Terms[TotalSize], d.Terms[GoalSize] = total, goal
	least := max(1, d.long(KeyMinSize, 1))
	d.Terms[MinSize] = int64(least)
	if hint < 0 { // the hint is also the capacity of an ArrayList
		value := strconv.FormatInt(hint, 10)
		throw(&Exception{illegalArgument, "Illegal Capacity: " + value, NegativeHint, source, value})
	}
	d.reader = d.readerSettings(true, true)
	d.cutWithSlop(least, Bytes(goal), GoalSize, keepsEmpty)
}

// planNew is org.apache.hadoop.mapreduce.lib.input.FileInputFormat.getSplits.
func planNew(d *draft) {
	paths := d.inputPaths()
	least, most := max(1, d.long(KeyMinSize, 1)), d.long(KeyMaxSize, math.MaxInt64)
	d.Terms[MinSize], d.Terms[MaxSize] = int64(least), int64(most)
	d.listHadoop(paths, true)
	d.locate = d.job.hostsOfFirstByte
	d.reader = d.readerSettings(false, true)
	d.cutWithSlop(least, most, MaxSize, true)
}
