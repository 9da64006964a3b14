package core

import (
	"hash/maphash"
	"slices"
)

// A numbering gives each name a number, in the order in which the names first come.
// It stands in for a map because the names of a large cluster outgrow the processor's cache. A map waits for
// each miss in turn; here each stage of the search is done for a whole batch, whose misses then overlap.
type numbering struct {
	names []string
	slots []slot // a hash table that is at most half full
	seed  maphash.Seed
	batch []slot
}

type slot struct {
	hash uint32
	next int32 // 1 + the name's number; 0 if the slot is empty
}

// number appends the numbers of names.
func (n *numbering) number(numbers []int32, names []string) []int32 {
	if len(n.names) == 1 && !slices.ContainsFunc(names, func(name string) bool { return name != n.names[0] }) {
		return append(numbers, make([]int32, len(names))...) // one node or rack often holds everything
	}
	n.makeRoom(len(names))
	mask := uint32(len(n.slots) - 1)
	batch := n.batch[:0]
	for _, name := range names {
		batch = append(batch, slot{hash: uint32(maphash.String(n.seed, name))})
	}
	for i := range batch {
		batch[i].next = n.slots[batch[i].hash&mask].next
	}
	for i, guess := range batch {
		if guess.next > 0 && n.names[guess.next-1] != names[i] {
			batch[i].next = 0
		}
	}
	for i, guess := range batch {
		if guess.next == 0 {
			guess.next = n.find(names[i], guess.hash)
		}
		numbers = append(numbers, guess.next-1)
	}
	n.batch = batch
	return numbers
}

// find adds a name that is new.
func (n *numbering) find(name string, hash uint32) (next int32) {
	mask := uint32(len(n.slots) - 1)
	for at := hash & mask; ; at = (at + 1) & mask {
		switch s := &n.slots[at]; {
		case s.next == 0:
			n.names = append(n.names, name)
			*s = slot{hash, int32(len(n.names))}
			return s.next
		case s.hash == hash && n.names[s.next-1] == name:
			return s.next
		}
	}
}

func (n *numbering) makeRoom(more int) {
	if n.slots == nil {
		n.slots, n.seed = make([]slot, 1), maphash.MakeSeed()
	}
	for len(n.slots) < 2*(len(n.names)+more) {
		old := n.slots
		n.slots = make([]slot, 2*len(old))
		mask := uint32(len(n.slots) - 1)
		for _, s := range old {
			if s.next == 0 {
				continue
			}
			at := s.hash & mask
			for n.slots[at].next != 0 {
				at = (at + 1) & mask
			}
			n.slots[at] = s
		}
	}
}
