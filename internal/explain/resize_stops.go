package explain

import (
	"math/bits"

	"splitlens/core"
)

// DragStops are the lengths that a file's end snaps to while it is dragged: each block's edge, and the lengths just
// before and just after a split appears.
type DragStops struct {
	blockSize core.Bytes
	rules     []TailRule
}

// DragStopsOf returns the stops for the file of a row, for the splits of those sides.
func DragStopsOf(c *Comparison, row int, sides ...int) DragStops {
	stops := DragStops{blockSize: c.AnyCut(row).BlockSize}
	for _, side := range sides {
		cut, _ := c.Cut(row, side)
		if rule, ok := TailRuleOf(c.Sides[side], cut); ok {
			stops.rules = append(stops.rules, rule)
		}
	}
	return stops
}

// apart leaves out the stops that lie closer together than spacing, near that length. Nobody could aim at one.
func (s DragStops) apart(length, spacing core.Bytes) (kept DragStops) {
	if s.blockSize >= spacing {
		kept.blockSize = s.blockSize
	}
	for _, rule := range s.rules {
		if rule.splitSize(length) >= spacing {
			kept.rules = append(kept.rules, rule)
		}
	}
	return kept
}

// around returns the edges of the block at length, and the longest and the shortest length with as many splits.
func (s DragStops) around(length core.Bytes) (stops []core.Bytes) {
	if s.blockSize > 0 && s.blockSize <= MaxDraggedLength {
		start := length / s.blockSize * s.blockSize
		stops = []core.Bytes{start, start + s.blockSize}
	}
	for _, rule := range s.rules {
		if limit, ok := rule.Limit(length); ok {
			stops = append(stops, limit)
		}
		if limit, ok := rule.LimitBefore(length); ok {
			stops = append(stops, limit+1)
		}
	}
	return stops
}

// Snap returns the stop nearest to length, if one is within reach, and else a round length near it.
func (s DragStops) Snap(length, reach core.Bytes) core.Bytes {
	length = within(length)
	return within(snap(length, roundUnit(reach/2), reach+1, s.apart(length, reach).around(length)))
}

// snap returns the nearest of the stops that are closer to size than reach. If none is, it rounds size to the unit.
func snap(size, unit, reach core.Bytes, stops []core.Bytes) core.Bytes {
	snapped := (size + unit/2) / unit * unit
	for _, stop := range stops {
		if distance := max(stop-size, size-stop); distance < reach {
			snapped, reach = stop, distance
		}
	}
	return snapped
}

// Step returns the next round length about a stride away, or a stop on the way. A negative stride shortens.
func (s DragStops) Step(length, stride core.Bytes) core.Bytes {
	length = within(length)
	s = s.apart(length, max(stride, -stride))
	unit := roundUnit(max(stride, -stride))
	next, goal := length+1, (length/unit+1)*unit
	if stride < 0 {
		next = max(length-1, 0)
		goal = (length - 1) / unit * unit
	}
	for _, rule := range s.rules {
		if rule.Splits(next) != rule.Splits(length) {
			return within(next)
		}
	}
	for _, stop := range s.around(next) {
		if min(next, goal) <= stop && stop <= max(next, goal) {
			goal = stop
		}
	}
	return within(goal)
}

func within(length core.Bytes) core.Bytes { return min(max(length, 0), MaxDraggedLength) }

// roundUnit returns the largest power of two that is at most size, and at least 1.
func roundUnit(size core.Bytes) core.Bytes {
	return 1 << (bits.Len64(uint64(min(max(size, 1), MaxDraggedLength))) - 1)
}
