package core

// A place is a node or a rack.
type place struct {
	origin    // of its tasks
	name      string
	locations []int32 // that it holds
	rack      *place  // of a node: the latest that it was seen on
}

// A placeIndex gathers the nodes, or the racks.
type placeIndex struct {
	pass  Pass
	all   []*place // in the order in which they were first seen
	named map[string]*place
}

// hold records that the named place holds a location.
func (x *placeIndex) hold(name string, location int32) *place {
	p := x.named[name]
	if p == nil {
		p = &place{origin: origin{pass: x.pass}, name: name}
		x.named[name] = p
		x.all = append(x.all, p)
	}
	if len(p.locations) == 0 || p.locations[len(p.locations)-1] != location {
		p.locations = append(p.locations, location)
	}
	return p
}

// inTurn returns the places in the order in which they take turns: that of a java.util.HashMap of their names.
func (x *placeIndex) inTurn(m *meter) []*place {
	// The table doubles when it is three quarters full, and also, while small, when one bucket grows too long.
	const longestBucket, smallTable = 8, 64
	hashes, buckets := make([]uint32, len(x.all)), uint32(16)
	for i, p := range x.all {
		hash := javaHash(p.name)
		hashes[i] = hash ^ hash>>16
		sharing := 0
		for k := 0; k < i && buckets < smallTable; k++ {
			if hashes[k]%buckets == hashes[i]%buckets {
				sharing++
			}
		}
		if sharing >= longestBucket {
			buckets *= 2
		}
		if uint32(i+1) > buckets/4*3 {
			buckets *= 2
		}
	}
	places := make([]*place, len(x.all))
	for i, r := range m.sortByKey(len(x.all), func(i int) uint64 { return uint64(hashes[i] % buckets) }) {
		places[i] = x.all[r.index]
	}
	return places
}
