// Package core computes how Hadoop, Hive and Spark cut input files into tasks.
//
// A [Scenario] names files and settings. [NewJob] checks and indexes it, and [Job.Plan] runs one of the
// [Planners]. The [Plan] is the answer of Hadoop 3.4.2 (or 2.7.3), Hive 2.3.10 or Spark 4.1.2: the same tasks
// in the same order, or the same [Exception]. A Go error means that the scenario is malformed or past a limit.
//
// # Listing
//
// Input paths are separated by commas and may hold globs. A directory is listed by the signed bytes of its
// names, and glob matches are sorted as Java strings. Names that start with _ or . are left out. Without
// recursion a subdirectory is an exception for [Old], [NLine] and [SparkRDD], an empty split for [New], and
// nothing for [Combine]. [SparkSQL] reads the files directly in each path, or those in name=value directories.
//
// # Cutting
//
//	Old       max(minSize, min(totalSize/numSplits, blockSize))
//	New       max(minSize, min(maxSize, blockSize))
//	SparkRDD  as Old, with minPartitions for numSplits and no empty splits
//
// These cut each file alone. While what remains, over the split size, exceeds 1.1 as doubles, a full split is
// cut off; the rest is the last split. An empty file is one empty split, and a file whose codec cannot be
// split is one split: .gz, .deflate, .snappy, .lz4, .zst, and .lzo_deflate if [KeyCodecs] names its codec.
// Such a plan takes time and memory by the file, never by the split.
//
// [NLine] cuts after every so many lines.
//
// # Packing
//
// [Combine] cuts each block location at maxSize and packs the pieces by node, by rack and then as they come. On
// [HDFS] each block is a location; elsewhere a file is one. [SparkSQL] cuts at min(maxPartitionBytes, max(openCost,
// totalBytes/minPartitionNum)), unless its [Format] keeps files whole, and packs the pieces, longest first. Both
// visit each piece, and refuse more than 2,000,000.
//
// [Hive] takes the input paths for the partitions of one text table. It is Combine with its own
// [Planner.Defaults] and without the empty files or, with [HiveInputFormat], the old API.
//
// # Reading
//
// A task's reader skips its first line unless it starts the file, and reads every line that starts at or before
// its end. With ordinary line ends each line is read exactly once. See [Plan.Read].
//
// The file docs/hadoop.md has the details and the known departures. To read the source, start at planNew in
// fileinput.go, the shortest planner, and at throw.go, which says how errors travel.
package core
