package listing

import (
	"strconv"
	"strings"

	"splitlens/core"
	"splitlens/internal/model"
)

// mostShared bounds the maps of shared values. A large cluster has too many combinations for sharing to pay.
const mostShared = 50_000

// A layoutWriter fills a [layoutTable], and remembers the numbers of what is in it.
type layoutWriter struct {
	table    *layoutTable
	layouts  map[layout]uint32
	replicas map[replica]string
}

func newLayoutWriter() layoutWriter {
	return layoutWriter{&layoutTable{layouts: []*layout{{}}}, map[layout]uint32{}, map[replica]string{}}
}

// layoutNumber returns the number by which a row refers to l.
func (r *Reader) layoutNumber(l layout) uint32 {
	w := &r.layouts
	number, isKnown := w.layouts[l]
	if isKnown || l == (layout{}) {
		return number
	}
	if l.dataUnits > 1 {
		r.Assume(model.AssumedErasureCoded)
	}
	number = uint32(len(w.table.layouts))
	w.table.layouts = append(w.table.layouts, new(l))
	if number < mostShared {
		w.layouts[l] = number
	}
	return number
}

// replicaNumber returns the replica as [layout] has it in its locations.
func (w *layoutWriter) replicaNumber(r replica) string {
	if w.replicas[r] == "" {
		r.node, r.rack = strings.Clone(r.node), strings.Clone(r.rack)
		w.replicas[r] = strconv.Itoa(len(w.table.replicas)) + " "
		w.table.replicas = append(w.table.replicas, r)
	}
	return w.replicas[r]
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
		b.blockSize, b.isUneven = max(b.blockSize, length), true
	}
	for _, next := range replicas {
		b.numbers.WriteString(r.layouts.replicaNumber(next))
		b.isLocated, b.hasRacks = true, b.hasRacks || b.read == 1 && next.rack != ""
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
	b.table = r.layouts.table
	return b.layout
}
