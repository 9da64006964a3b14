package listing

import (
	"strconv"
	"strings"

	"splitlens/core"
	"splitlens/internal/model"
)

// mostShared bounds the maps of shared values. A large cluster has too many combinations for sharing to pay.
const mostShared = 50_000

// layoutNumber returns the number by which a row refers to l. A million files have few different layouts.
func (r *Reader) layoutNumber(l layout) uint32 {
	number, isKnown := r.layoutNumbers[l]
	if isKnown || l == (layout{}) {
		return number
	}
	if l.dataUnits > 1 {
		r.Assume(model.AssumedErasureCoded)
	}
	number = uint32(len(r.set.layouts))
	r.set.layouts = append(r.set.layouts, new(l))
	if number < mostShared {
		r.layoutNumbers[l] = number
	}
	return number
}

// replicaNumber returns a replica as a [layout] has it in its locations.
func (r *Reader) replicaNumber(at replica) string {
	number, isKnown := r.replicaNumbers[at]
	if !isKnown {
		at.node, at.rack = strings.Clone(at.node), strings.Clone(at.rack)
		number = strconv.Itoa(len(r.set.replicas)) + " "
		r.replicaNumbers[at] = number
		r.set.replicas = append(r.set.replicas, at)
	}
	return number
}

// A blockList collects the blocks of one file, whose count is known.
type blockList struct {
	layout
	read      int64
	numbers   strings.Builder // the locations so far
	isLocated bool
	isUneven  bool // the blocks are not all of one size
}

// addBlock takes the next block. The last one tells only a lower bound of the block size.
func (r *Reader) addBlock(b *blockList, length core.Bytes, replicas []replica) {
	length /= core.Bytes(b.groupSize())
	b.read++
	switch {
	case b.count == 1:
	case b.read == 1:
		b.blockSize = length
	case length > b.blockSize || length < b.blockSize && b.read < b.count:
		b.isUneven = true
		b.blockSize = max(b.blockSize, length)
	}
	for _, next := range replicas {
		b.numbers.WriteString(r.replicaNumber(next))
		b.isLocated = true
		b.hasRacks = b.hasRacks || b.read == 1 && next.rack != ""
	}
	b.numbers.WriteByte(',')
}

// endBlocks returns the file's layout. That has locations only if they are those of all its blocks.
func (r *Reader) endBlocks(b *blockList, isCutOff bool) layout {
	if isCutOff {
		r.Assume(model.AssumedCutOff)
	}
	if b.isUneven {
		r.Count("intake.note.unevenBlocks", 1)
	}
	if b.isLocated && !isCutOff && !b.isUneven {
		b.locations = b.numbers.String()
	}
	b.set = r.set
	return b.layout
}
