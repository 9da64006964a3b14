package core

// A combiner packs pieces into tasks: by node, then by rack, then whatever is left.
type combiner struct {
	*draft
	*topology
	combineSizes
	pieces []span      // of all locations
	free   []spanRange // for each location, its pieces that are in no task yet; they are taken from the front
	batch  []piece     // the task that is being filled
}

type piece struct{ location, index int32 }

// A turn is the state of one node or rack during packing.
type turn struct {
	*place
	rest   []int32 // the locations that may have free pieces
	served bool    // it has made a full task
}

func (c *combiner) pack() {
	c.parts = make([]Part, 0, len(c.pieces))
	c.groups = c.roomForTasks(len(c.pieces), c.most)
	c.takeTurns(c.nodes, func(node *turn, size Bytes) {
		if c.perNode != 0 && size >= c.perNode && !node.served {
			c.emit(&node.origin)
		} else {
			c.release(c.batch)
		}
	})
	var held []piece
	c.takeTurns(c.racks, func(rack *turn, size Bytes) {
		if c.perRack != 0 && size >= c.perRack {
			c.emit(&rack.origin)
		} else {
			held = append(held, c.batch...)
		}
	})
	c.release(held)
	leftover := &turn{rest: make([]int32, len(held))}
	for i, p := range held {
		leftover.rest[i] = p.location
	}
	for c.fill(leftover); len(c.batch) > 0; c.fill(leftover) {
		c.emit(&origin{pass: LeftoverPass, findHosts: c.hostsNearBatch()})
	}
	c.count.add(int64(len(c.groups)))
}

// takeTurns lets each place make one full task in each round. When a place has too little left for a full task,
// it drops out, and short decides what becomes of its partial batch.
func (c *combiner) takeTurns(places []*place, short func(t *turn, size Bytes)) {
	turns := make([]turn, len(places))
	for i := range places {
		turns[i] = turn{place: places[i], rest: places[i].locations}
	}
	for len(turns) > 0 {
		again := turns[:0]
		for i := range turns {
			t := &turns[i]
			size, full := c.fill(t)
			if full {
				c.emit(&t.origin)
				t.served = true
				again = append(again, *t)
			} else if len(c.batch) > 0 {
				short(t, size)
			}
		}
		turns = again
	}
}

// fill makes a batch of free pieces, until they reach the maximum.
func (c *combiner) fill(t *turn) (size Bytes, full bool) {
	batch, rest := c.batch[:0], t.rest
	for len(rest) > 0 && !full {
		c.tick(1)
		f := &c.free[rest[0]]
		if f.from == f.to {
			rest = rest[1:]
			continue
		}
		batch = append(batch, piece{rest[0], f.from})
		size += c.pieces[f.from].length
		f.from++
		full = c.most != 0 && size >= c.most
	}
	c.batch, t.rest = batch, rest
	return size, full
}

// release makes pieces free again.
func (c *combiner) release(pieces []piece) {
	c.spend(len(pieces))
	for _, p := range pieces {
		c.free[p.location].from--
	}
}

// emit makes a task of the batch.
func (c *combiner) emit(from *origin) {
	parts := c.parts
	for _, p := range c.batch {
		s := c.pieces[p.index]
		parts = append(parts, Part{&c.files[c.locations[p.location].file], s.start, s.length})
	}
	c.parts = parts
	c.groups = append(c.groups, group{len(parts), from})
}

// hostsNearBatch returns a function that lists every host of every rack that holds one of the batch's pieces.
// Each task can name most of the cluster, so the lists are made only when they are asked for.
func (c *combiner) hostsNearBatch() func() []string {
	const stepsPerHost = 4
	var racks []*place
	t, seen := c.topology, map[*place]bool{}
	for i := 0; i < len(c.batch) && len(racks) < len(t.racks); i++ {
		c.tick(1)
		for _, name := range c.blockAt(&t.locations[c.batch[i].location]).Racks {
			c.spend(1)
			if rack := t.rackNamed[name]; !seen[rack] {
				seen[rack] = true
				racks = append(racks, rack)
				c.spend(stepsPerHost * len(rack.hosts))
			}
		}
	}
	return func() []string { return t.hostsOn(racks) }
}
