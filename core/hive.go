package core

import (
	"cmp"
	"slices"
	"strings"
)

// KeyHiveInputFormat picks one of Hive's two input formats by its class.
const KeyHiveInputFormat = "hive.input.format"

// The values of [KeyHiveInputFormat].
const (
	CombineHiveInputFormat = hivePackage + "CombineHiveInputFormat" // the default
	HiveInputFormat        = hivePackage + "HiveInputFormat"
)

const hivePackage = "org.apache.hadoop.hive.ql.io."

func hive() implementation {
	return implementation{plan: planHive, setUp: setUpHive, Planner: Planner{
		Name: Hive, Class: "CombineHiveInputFormat",
		Reads: withListingKeys(KeyHiveInputFormat, FieldBlockSize, FieldStorage,
			KeyMaxSize, KeyMinSizePerNode, KeyMinSizePerRack, KeyMinSize, KeyMaps, KeyIgnoreSubdirs, KeyCodecs),
		Whole: WholeIfCompressed, Packs: true, Packing: PackByLocation,
		Defaults: Conf{
			{KeyHiveInputFormat, CombineHiveInputFormat},
			{KeyMaxSize, "256000000"}, {KeyMinSize, "1"}, {KeyMinSizePerNode, "1"}, {KeyMinSizePerRack, "1"},
		},
	}}
}

func setUpHive(p Planner, s Scenario) Planner {
	unread := []string{KeyMaps, KeyIgnoreSubdirs}
	if class, _ := s.Conf.Expanded(KeyHiveInputFormat); class == HiveInputFormat {
		p.Class, p.Packs, p.Packing = "HiveInputFormat", false, ""
		unread = []string{FieldStorage, KeyMaxSize, KeyMinSizePerNode, KeyMinSizePerRack}
	}
	p.Reads = slices.DeleteFunc(p.Reads, func(key string) bool { return slices.Contains(unread, key) })
	return p
}

// planHive is Hive on MapReduce, scanning one text table whose partitions are the input paths.
func planHive(d *draft) {
	partitions := d.substitutePaths(d.inputPaths())
	if class, _ := d.text(KeyHiveInputFormat); class != CombineHiveInputFormat && class != HiveInputFormat {
		throw(otherInputFormat(class))
	}
	count := int64(len(partitions))
	d.Terms[Partitions] = count
	maps := d.int32(KeyMaps, 1)
	if d.Planner.Packs {
		d.combinePartitions(partitions)
		return
	}
	// HiveInputFormat gives each partition a whole share of the maps, then hands all of them to the old API at once.
	d.Terms[RequestedMaps] = maps
	d.cutByGoal(partitions, KeyMaps, count*(maps/max(count, 1)), true)
}

// otherInputFormat refuses the real classes that we do not model. Hive finds no class of any other name.
func otherInputFormat(class string) error {
	if class == hivePackage+"BucketizedHiveInputFormat" || strings.HasPrefix(class, "org.apache.hadoop.mapred") {
		return &ScenarioError{UnknownInputFormat, class}
	}
	return &Exception{
		"ClassNotFoundException", "Class " + class + " not found", MissingClass, KeyHiveInputFormat, class,
	}
}

// combinePartitions is CombineHiveInputFormat: Combine over all partitions together, without the empty files.
func (d *draft) combinePartitions(partitions []string) {
	least, sizes := d.long(KeyMinSize, 0), d.readCombineSizes()
	if least != 0 && (sizes.perNode == 0 || sizes.perRack == 0 || sizes.most == 0) { // minSize stands in for each 0
		d.Terms[MinSize] = int64(least)
		if sizes.most == 0 {
			sizes.most, sizes.mostFrom = least, MinSize
		}
		sizes.perNode, sizes.perRack = cmp.Or(sizes.perNode, least), cmp.Or(sizes.perRack, least)
	}
	d.listForCombine(partitions, sizes)
	if slices.ContainsFunc(partitions, hasGlobSyntax) {
		d.checkPartitionsHold(partitions)
	}
	d.cutAndPack(sizes, false)
}

// checkPartitionsHold throws for a file that only a glob found: Hive looks a file's partition up by its path.
func (d *draft) checkPartitionsHold(partitions []string) {
	isPartition := map[string]bool{}
	for _, path := range partitions {
		isPartition[path] = true
	}
	for _, e := range d.inputs {
		d.tick(1)
		path := d.path(e)
		for !isPartition[path] && path != "/" {
			path = parentOf(path)
		}
		if !isPartition[path] && d.size(e) > 0 {
			message := "cannot find dir = " + d.path(e) + " in pathToPartitionInfo"
			throw(&Exception{ioException, message, NoPartition, d.path(e), ""})
		}
	}
}
