package listing

import (
	"cmp"
	"math"
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/scan"
)

// A layout is what a listing tells of a file's blocks. Zero stands for unknown.
type layout struct {
	blockSize core.Bytes
	count     int64 // of blocks, or block groups
	dataUnits uint8 // blocks in each group of an erasure-coded file
	hasRacks  bool

	// locations has the numbers of each block's replicas in set.replicas.
	// A space ends each number, and a comma each block: "0 1 ,1 2 ," is two blocks with two replicas each.
	locations string
	set       *rowSet
}

// A replica is a datanode as it shows in a block's locations.
type replica struct {
	node, rack string // the node is "address:port"
	isCached   bool
}

func (r *replica) address() string { return r.node[:max(strings.LastIndexByte(r.node, ':'), 0)] }

// dataUnitsOf reads the 6 of the policy RS-6-3-1024k or RS-LEGACY-6-3-1024k. It returns 0 for replication.
func dataUnitsOf(policy string) uint8 {
	for part := range strings.SplitSeq(policy, "-") {
		if n, ok := scan.Natural(part); ok {
			return uint8(min(n, math.MaxUint8))
		}
	}
	return 0
}

// groupSize returns how many blocks one location stands for.
func (l *layout) groupSize() int64 { return int64(max(l.dataUnits, 1)) }

// divideUp returns how many pieces of a size it takes to hold total, or 0 if that has no meaning.
func divideUp(total, size int64) int64 {
	if total <= 0 || size <= 0 {
		return 0
	}
	return (total-1)/size + 1
}

// groupsIn returns the number of blocks, or block groups, of a file.
func (l *layout) groupsIn(length, blockSize core.Bytes) int64 {
	return divideUp(divideUp(int64(length), int64(blockSize)), l.groupSize())
}

// blockSizeOf returns the block size that the layout tells. Else it returns one that gives the layout's count:
// usual if it does, and else a round one.
func (l *layout) blockSizeOf(length, usual core.Bytes) core.Bytes {
	if l.blockSize > 0 || l.count == 0 || length == 0 || l.groupsIn(length, usual) == l.count {
		return cmp.Or(l.blockSize, usual)
	}
	least := core.Bytes(l.groupsIn(length, core.Bytes(l.count)))
	for round := core.Bytes(1); round > 0; round *= 2 {
		if round >= least && l.groupsIn(length, round) == l.count {
			return round
		}
	}
	return least
}

// mergeLayouts returns the most that two listings tell of one file's blocks. Where they differ, b is the later.
func mergeLayouts(a, b *layout) *layout {
	both := *b
	if a.detail() > b.detail() {
		both = *a
	}
	both.dataUnits = max(a.dataUnits, b.dataUnits)
	both.blockSize = cmp.Or(b.blockSizeIn(&both), a.blockSizeIn(&both))
	return &both
}

// detail ranks layouts: a count of blocks, then hosts, then racks.
func (l *layout) detail() int64 {
	switch {
	case l.locations == "":
		return min(l.count, 1)
	case l.hasRacks:
		return 3
	}
	return 2
}

// blockSizeIn corrects a size measured from WebHDFS's locations, which do not say that they are block groups.
func (l *layout) blockSizeIn(merged *layout) core.Bytes {
	if l.count > 0 && l.dataUnits == 0 {
		return l.blockSize / core.Bytes(merged.groupSize())
	}
	return l.blockSize
}
