package listing

import (
	"strconv"
	"strings"

	"splitlens/core"
)

// A blockMaker turns the locations of layouts into blocks. The fewer objects and pointers these take, the shorter a
// garbage collection holds up the page. So equal blocks are shared, and the others are cut from large arrays.
type blockMaker struct {
	hosts map[string]string // the name of each "address:port"
	made  map[location][]core.Block

	freeBlocks []core.Block
	freeNames  []string
}

// A location is that of one block: the numbers of its replicas in a table.
type location struct {
	table   *layoutTable
	numbers string
}

// newBlockMaker names each host by its address alone, unless datanodes share that.
func newBlockMaker(sections []*placedSection) *blockMaker {
	nodesAt := map[string][]string{}
	b := &blockMaker{hosts: map[string]string{}, made: map[location][]core.Block{}}
	var last *layoutTable
	for _, s := range sections {
		if s.layouts == last {
			continue
		}
		last = s.layouts
		for _, r := range last.replicas {
			if b.hosts[r.node] == "" {
				b.hosts[r.node] = r.node
				address := r.node[:max(strings.LastIndexByte(r.node, ':'), 0)]
				nodesAt[address] = append(nodesAt[address], r.node)
			}
		}
	}
	for address, nodes := range nodesAt {
		if address != "" && len(nodes) == 1 {
			b.hosts[nodes[0]] = address
		}
	}
	return b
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
	if count == 1 {
		return b.block(location{l.table, numbers})
	}
	blocks := take(&b.freeBlocks, int(count))
	for i := range count {
		if i > 0 && i%l.groupSize() == 0 {
			numbers, rest, _ = strings.Cut(rest, ",")
		}
		blocks[i] = b.block(location{l.table, numbers})[0]
	}
	return blocks
}

// block returns a list of one block. That has racks only if every host has one.
func (b *blockMaker) block(at location) []core.Block {
	if known := b.made[at]; known != nil {
		return known
	}
	numbers := strings.Fields(at.numbers)
	list := take(&b.freeBlocks, 1)
	block := &list[0]
	block.Hosts = take(&b.freeNames, len(numbers))
	var racks []string
	for i, number := range numbers {
		n, _ := strconv.Atoi(number)
		r := at.table.replicas[n]
		block.Hosts[i] = b.hosts[r.node]
		if r.rack != "" {
			racks = append(racks, r.rack)
		}
		if r.isCached {
			block.Cached = append(block.Cached, block.Hosts[i])
		}
	}
	if len(racks) == len(numbers) && racks != nil {
		block.Racks = take(&b.freeNames, len(racks))
		copy(block.Racks, racks)
	}
	if len(b.made) < mostShared {
		b.made[at] = list
	}
	return list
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
