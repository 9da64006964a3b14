package listing

import (
	"cmp"
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/scan"
)

// A blockMaker turns the locations of layouts into blocks. The fewer objects and pointers these take, the shorter a
// garbage collection holds up the page. So equal blocks are shared, and the others are cut from large arrays.
type blockMaker struct {
	nodeAt map[string]string         // the one datanode at an address, or "" if there are several
	made   map[location][]core.Block // each as a list of one, which is all that a small file needs
	racks  map[string][]string       // by their names, joined

	freeBlocks []core.Block
	freeNames  []string
}

// A location is that of one block: the numbers of its replicas in a set of rows.
type location struct {
	set     *rowSet
	numbers string
}

func newBlockMaker(sections []*placedSection) *blockMaker {
	b := &blockMaker{nodeAt: map[string]string{}, made: map[location][]core.Block{}, racks: map[string][]string{}}
	for i, s := range sections {
		if i > 0 && s.set == sections[i-1].set {
			continue
		}
		for _, r := range s.set.replicas {
			address := r.address()
			if other, isTaken := b.nodeAt[address]; isTaken && other != r.node {
				r.node = ""
			}
			b.nodeAt[address] = r.node
		}
	}
	return b
}

// hostOf names a host by its address alone, unless datanodes share that.
func (b *blockMaker) hostOf(r *replica) string {
	if b.nodeAt[r.address()] == "" {
		return r.node
	}
	return cmp.Or(r.address(), r.node)
}

// blocks returns one entry for each block of this size, or nil if the layout's blocks are not those.
// Each block of an erasure-coded file has the hosts of its group.
func (b *blockMaker) blocks(l *layout, length, blockSize core.Bytes) []core.Block {
	count := divideUp(int64(length), int64(blockSize))
	// An open file may end in a block that is still empty.
	if extra := l.count - divideUp(count, l.groupSize()); l.locations == "" || count == 0 || extra < 0 || extra > 1 {
		return nil
	}
	numbers, rest, _ := strings.Cut(l.locations, ",")
	if known := b.made[location{l.set, numbers}]; known != nil && count == 1 {
		return known
	}
	blocks := take(&b.freeBlocks, int(count))
	for i := range count {
		if i > 0 && i%l.groupSize() == 0 {
			numbers, rest, _ = strings.Cut(rest, ",")
		}
		at := location{l.set, numbers}
		if known := b.made[at]; known != nil {
			blocks[i] = known[0]
			continue
		}
		b.fill(&blocks[i], at)
		if len(b.made) < mostShared {
			b.made[at] = blocks[i : i+1 : i+1]
		}
	}
	return blocks
}

// fill gives a block its hosts, and their racks if every host has one.
func (b *blockMaker) fill(block *core.Block, at location) {
	block.Hosts = take(&b.freeNames, strings.Count(at.numbers, " "))
	racks, rest := make([]string, 0, 8), at.numbers
	for i := range block.Hosts {
		var number string
		number, rest = scan.Cut(rest)
		n, _ := scan.Natural(number)
		r := &at.set.replicas[n]
		block.Hosts[i] = b.hostOf(r)
		racks = append(racks, r.rack)
		if r.isCached {
			block.Cached = append(block.Cached, block.Hosts[i])
		}
	}
	if key := strings.Join(racks, "\n"); key != "" && !slices.Contains(racks, "") {
		if b.racks[key] == nil {
			b.racks[key] = slices.Clone(racks)
		}
		block.Racks = b.racks[key]
	}
}

// take cuts n elements from free, which it refills with an array for many calls.
func take[T any](free *[]T, n int) []T {
	if len(*free) <= n {
		*free = make([]T, n+1000)
	}
	taken := (*free)[:n:n]
	*free = (*free)[n:]
	return taken
}
