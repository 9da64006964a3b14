package core

import (
	"math"
	"math/big"
)

// countParts counts the pieces without making them, so that a job with too many is refused quickly.
func (d *draft) countParts() (parts int64) {
	for i := range d.Len() {
		d.tick(1)
		c := d.cut(i)
		if c.SplitSize == 0 && c.Kind == Splittable {
			key := KeyOpenCost
			if c.DecidedBy == MaxPartitionBytes {
				key = KeyMaxPartitionBytes
			}
			throw(&Exception{illegalArgument, "step cannot be 0.", NotPositive, key, "0"})
		}
		parts += min(c.pieces, maxPieces+1)
		limit(OfPieces, parts, maxPieces)
	}
	return parts
}

// sortParts lists all pieces, longest first.
func (d *draft) sortParts() {
	parts, inOrder := make([]Part, 0, d.countParts()), true
	for i := range d.Len() {
		c := d.cut(i)
		for k := range c.pieces {
			d.tick(1)
			start, length := c.Piece(k)
			inOrder = inOrder && (len(parts) == 0 || length <= parts[len(parts)-1].Length)
			parts = append(parts, Part{c.File, start, length})
		}
	}
	d.parts = parts
	if inOrder {
		return
	}
	d.parts = make([]Part, len(parts))
	for i, r := range d.sortByKey(len(parts), func(i int) uint64 { return uint64(math.MaxInt64 - parts[i].Length) }) {
		d.tick(1)
		d.parts[i] = parts[r.index]
	}
}

// roomForTasks returns an empty list for about as many tasks of that size as the pieces fill.
// Growing a long one step by step takes more time than the packing.
func (d *draft) roomForTasks(pieces int, size Bytes) []group {
	if size <= 0 {
		return nil
	}
	return make([]group, 0, min(max(d.listing.total/size, 0), Bytes(pieces)))
}

// packInOrder closes a task when the next part would not fit. A part's open cost counts only once it is in.
func (d *draft) packInOrder(capacity, openCost Bytes) {
	parts, groups := d.parts, d.roomForTasks(len(d.parts), capacity)
	var filled Bytes
	for i := range parts {
		d.tick(1)
		filled += parts[i].Length + openCost
		if i+1 == len(parts) || filled+parts[i+1].Length > capacity {
			groups = append(groups, group{end: i + 1})
			filled = 0
		}
	}
	d.groups = groups
}

// evenShare is the cost of all parts over tasks, rounded away from zero. Spark adds them as a BigDecimal.
func (d *draft) evenShare(openCost, tasks int64) int64 {
	var sum, cost, rest big.Int
	for _, part := range d.parts {
		d.tick(1)
		sum.Add(&sum, cost.SetInt64(int64(part.Length)+openCost))
	}
	sum.QuoRem(&sum, big.NewInt(tasks), &rest)
	return sum.Int64() + int64(rest.Sign())
}
