package core

import "strconv"

func combine() implementation {
	return implementation{plan: planCombine, Planner: Planner{
		Name: Combine, Class: "CombineTextInputFormat",
		Reads: withListingKeys(FieldBlockSize, KeyMaxSize, KeyMinSizePerNode, KeyMinSizePerRack, FieldStorage,
			KeyCodecs),
		Whole: WholeIfCompressed, Packs: true, Packing: PackByLocation,
	}}
}

// combineSizes are the sizes that CombineFileInputFormat works with. 0 means that a size is not set.
type combineSizes struct {
	perNode, perRack Bytes // the least that a task of one node, or of one rack, may hold
	most             Bytes // maxSize
	mostFrom         Term  // the setting that gave it; Hive can take it from minSize
}

// planCombine is CombineFileInputFormat.getSplits.
func planCombine(d *draft) {
	paths := d.inputPaths()
	sizes := d.readCombineSizes()
	d.listForCombine(paths, sizes)
	d.cutAndPack(sizes, true)
}

func (s *settings) readCombineSizes() combineSizes {
	return combineSizes{s.long(KeyMinSizePerNode, 0), s.long(KeyMinSizePerRack, 0), s.long(KeyMaxSize, 0), MaxSize}
}

// listForCombine checks the sizes first, as Hadoop does.
func (d *draft) listForCombine(paths []string, sizes combineSizes) {
	perNode, perRack, most := int64(sizes.perNode), int64(sizes.perRack), int64(sizes.most)
	d.Terms[MinSizeNode], d.Terms[MinSizeRack], d.Terms[MaxSize] = perNode, perRack, most
	switch {
	case perNode != 0 && most != 0 && perNode > most:
		throw(tooLarge(MinAboveMax, KeyMinSizePerNode, "pernode", perNode, "maximum split size", most))
	case perRack != 0 && most != 0 && perRack > most:
		throw(tooLarge(MinAboveMax, KeyMinSizePerRack, "per rack", perRack, "maximum split size", most))
	case perRack != 0 && perNode > perRack:
		throw(tooLarge(NodeAboveRack, KeyMinSizePerNode, "per node", perNode, "minimum split size per rack", perRack))
	}
	d.listHadoop(paths, false)
}

func tooLarge(cause Cause, key, what string, size int64, bound string, boundSize int64) *Exception {
	value := strconv.FormatInt(size, 10)
	message := "Minimum split size " + what + " " + value +
		" cannot be larger than " + bound + " " + strconv.FormatInt(boundSize, 10)
	return &Exception{ioException, message, cause, key, value}
}

// cutAndPack makes the tasks of the listed files.
func (d *draft) cutAndPack(sizes combineSizes, keepsEmpty bool) {
	c := &combiner{draft: d, topology: d.findTopology(keepsEmpty), combineSizes: sizes}
	c.cutFiles()
	c.pack()
	d.reader = d.readerSettings(false, true)
}
