package core

// A ranked is an item's position and the key that sorts it.
type ranked struct {
	key   uint64
	index int32
}

// sortByKey returns the order of so many items. It is a stable radix sort that skips the bytes in which all keys agree.
//
// The library's sort is too slow here. In WebAssembly, for each 100,000 files, it adds about 45 ms to every slider
// move with Spark's planner, and 0.2 s to reading an unsorted listing (BenchmarkSliderMove100k, BenchmarkShuffled100k).
func (m *meter) sortByKey(count int, keyOf func(i int) uint64) []ranked {
	from, to := make([]ranked, count), make([]ranked, count)
	var differs uint64
	for i := range from {
		m.tick(1)
		from[i] = ranked{keyOf(i), int32(i)}
		differs |= from[i].key ^ from[0].key
	}
	for shift := 0; shift < 64; shift += 8 {
		if byte(differs>>shift) == 0 {
			continue
		}
		m.tick(count)
		var next [256 + 1]int32
		for _, item := range from {
			next[int(byte(item.key>>shift))+1]++
		}
		for digit := range 256 {
			next[digit+1] += next[digit]
		}
		for _, item := range from {
			digit := byte(item.key >> shift)
			to[next[digit]] = item
			next[digit]++
		}
		from, to = to, from
	}
	return from
}
