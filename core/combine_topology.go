package core

import "slices"

// A topology is where the inputs of a listing lie. No size setting changes it, so the listing keeps it for later plans.
type topology struct {
	locations    []location // in the order of the inputs
	nodes, racks []*place   // in the order in which they take turns
	rackNamed    map[string]*place
	racksOverlap bool // some node is on several

	// A plan can reuse the topology only if it agrees in these.
	keepsEmpty bool  // an empty file has a location
	lacking    codec // the traits of the codecs that the job lacks
}

// A location is a range of a file whose bytes are all on the same hosts: one of its Blocks, or the whole file.
type location struct {
	file         entry
	input, block int32
	canCut       bool
}

var nowhere Block

func (t *tree) blockAt(l *location) *Block {
	switch f := &t.files[l.file]; {
	case f.Size() == 0:
		return &nowhere
	case len(f.Blocks) == 0:
		return &onLocalhost
	default:
		return &f.Blocks[l.block]
	}
}

func (d *draft) findTopology(keepsEmpty bool) *topology {
	keepsEmpty = keepsEmpty && d.listing.empty > 0 // so that Combine and Hive mostly share one
	t := d.listing.topology.Load()
	if t == nil || t.keepsEmpty != keepsEmpty || t.lacking != d.missing {
		t = &topology{locations: d.listLocations(keepsEmpty), keepsEmpty: keepsEmpty, lacking: d.missing}
		t.findPlaces(d)
		d.listing.topology.Store(t)
	}
	return t
}

func (d *draft) listLocations(keepsEmpty bool) []location {
	locations := make([]location, 0, d.Len())
	for i, e := range d.inputs {
		d.tick(1)
		var c Cut
		c.describe(d.Plan, e)
		f, kind := c.File, c.Kind
		switch {
		case kind == Directory, kind == Empty && !keepsEmpty:
		case kind != Splittable || len(f.Blocks) == 0:
			locations = append(locations, location{e, int32(i), 0, kind == Splittable})
		default:
			limit(OfBlocks, int64(len(locations)+len(f.Blocks)), maxPieces)
			for block := int32(0); int(block) < len(f.Blocks); block += f.blocksPerLocation() {
				locations = append(locations, location{e, int32(i), block, true})
			}
		}
	}
	return locations
}

func (t *topology) findPlaces(d *draft) {
	t.rackNamed = map[string]*place{}
	nodes, racks := placeIndex{NodePass, nil, map[string]*place{}}, placeIndex{RackPass, nil, t.rackNamed}
	for i := range t.locations {
		block := d.blockAt(&t.locations[i])
		if len(block.Hosts) == 0 {
			racks.hold(defaultRack, int32(i))
		}
		for replica, host := range block.Hosts {
			d.spend(stepsPerEntry)
			node, rack := nodes.hold(host, int32(i)), racks.hold(block.rack(replica), int32(i))
			if node.rack != rack && rack.name != defaultRack { // for which Hadoop names no host
				t.racksOverlap = t.racksOverlap || node.rack != nil
				node.rack = rack
				rack.hosts = append(rack.hosts, host)
			}
		}
	}
	t.nodes, t.racks = nodes.inTurn(d.meter), racks.inTurn(d.meter)
	for _, node := range t.nodes {
		node.hosts = []string{node.name}
	}
	for _, rack := range t.racks {
		rack.hosts = t.hostsOn([]*place{rack})
	}
}

// hostsOn returns every host of these racks, once.
func (t *topology) hostsOn(racks []*place) []string {
	hosts := []string{}
	for _, rack := range racks {
		hosts = append(hosts, rack.hosts...)
	}
	if !t.racksOverlap {
		return hosts
	}
	named := map[string]bool{}
	return slices.DeleteFunc(hosts, func(host string) bool {
		again := named[host]
		named[host] = true
		return again
	})
}
