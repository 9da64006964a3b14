package core

import (
	"slices"
	"strings"
)

// partitions returns the directories that PartitioningUtils reads as partitions, or nil if there are none.
func (x *fileIndex) partitions() (dirs []string) {
	var base, otherBase, otherColumns string
	var columns []string
	for _, dir := range x.scalaOrder(x.dirs) {
		x.spend(len(dir))
		if !slices.ContainsFunc(x.filesIn[dir], func(e entry) bool { return isData(x.name(e)) }) {
			continue
		}
		names, top := x.columnsOf(dir)
		if base == "" {
			base = top
		} else if top != "" && !strings.EqualFold(top, base) {
			otherBase = dir
		}
		if names == nil {
			continue
		}
		dirs = append(dirs, dir)
		if columns == nil {
			columns = names
		} else if !slices.Equal(columns, names) {
			otherColumns = dir
		}
	}
	slices.Sort(columns)
	switch {
	case dirs == nil:
	case otherBase != "":
		const message = "[CONFLICTING_DIRECTORY_STRUCTURES] Conflicting directory structures detected"
		throwMixed("SparkRuntimeException", message, otherBase)
	case otherColumns != "":
		const message = "[CONFLICTING_PARTITION_COLUMN_NAMES] Conflicting partition column names detected"
		throwMixed("SparkRuntimeException", message, otherColumns)
	case len(slices.Compact(columns)) < len(columns):
		throwMixed(analysisException, "[COLUMN_ALREADY_EXISTS] A column is named twice", dirs[0])
	}
	return dirs
}

func throwMixed(name, message, dir string) {
	throw(&Exception{name, message + ": " + dir, MixedPartitions, dir, ""})
}

// columnsOf climbs from dir through the nearest run of name=value directories, and returns where that ends.
func (x *fileIndex) columnsOf(dir string) (names []string, top string) {
	for top = dir; top != "/"; top = parentOf(top) {
		element := strings.ToLower(baseName(top))
		if element == "_temporary" {
			return nil, ""
		}
		name, value, isColumn := strings.Cut(element, "=")
		if x.bases[top] || !isColumn && names != nil {
			break
		}
		if isColumn && (name == "" || value == "") {
			throwMixed("AssertionError", "Empty partition column name or value", dir)
		}
		if isColumn {
			names = append(names, name)
		}
	}
	if names == nil {
		return nil, dir
	}
	return names, top
}

// scalaOrder returns directories as Scala's groupBy does, which decides between pieces of equal length.
// Up to four keep the order of a mutable hash table; more go into a trie that lists a node's own keys first.
func (m *meter) scalaOrder(dirs []string) []string {
	const smallMap, levelBits, levels = 4, 5, 7
	order := m.sortByKey(len(dirs), func(i int) (key uint64) {
		h := pathHash(dirs[i])
		if len(dirs) <= smallMap {
			h ^= h >> 16
			return uint64(h%16)<<32 | uint64(h^1<<31)
		}
		h += ^(h << 9)
		h ^= h >> 14
		h += h << 4
		h ^= h >> 10
		for level := range levels {
			key = key<<levelBits | uint64(h>>(level*levelBits))%(1<<levelBits)
		}
		return key
	})
	sorted := make([]string, 0, len(dirs))
	var visit func(node []ranked, shift int)
	visit = func(node []ranked, shift int) {
		var below [][]ranked
		for len(node) > 0 {
			m.tick(1)
			n := 1
			for shift >= 0 && len(dirs) > smallMap && n < len(node) && node[n].key>>shift == node[0].key>>shift {
				n++
			}
			if n == 1 {
				sorted = append(sorted, dirs[node[0].index])
			} else {
				below = append(below, node[:n])
			}
			node = node[n:]
		}
		for _, child := range below {
			visit(child, shift-levelBits)
		}
	}
	visit(order, (levels-1)*levelBits)
	return sorted
}

// pathHash is Path.hashCode on the oracle's file system. Another scheme or host breaks ties another way.
func pathHash(path string) uint32 {
	const hex = "0123456789ABCDEF"
	var escaped []byte
	for _, r := range path {
		if !needsEscape(r) {
			escaped = append(escaped, string(r)...)
			continue
		}
		for _, b := range []byte(string(r)) {
			escaped = append(escaped, '%', hex[b>>4], hex[b&15])
		}
	}
	return javaHash("mem")*127 + javaHash(string(escaped))
}
