package listing

import "strings"

// A row is what one listing says of one file or directory. A job keeps its rows, to merge them again when its sources
// change. They hold no pointers, so that the garbage collector, which holds up the page, need not look at them.
type row struct {
	size        size
	fingerprint uint64 // tells apart rows of a table that have the same name and size
	layout      uint32 // its place in the layouts of its [rowSet]
	pathEnd     uint32 // in the paths of that set
}

// A rowSet holds the rows of one text, and what they refer to.
type rowSet struct {
	rows     []row
	paths    strings.Builder // one after another; a directory's ends in a slash
	layouts  []*layout       // the first is the zero layout, for rows that tell nothing of blocks
	replicas []replica
}

// An entry is a row with its path and its section.
type entry struct {
	path  string // empty if the listing names no file
	isDir bool
	*row
	*section
}

// push appends a row to the section, which must be the last of its set.
func (s *section) push(path string, next row) {
	s.set.paths.WriteString(path)
	next.pathEnd = uint32(s.set.paths.Len())
	s.set.rows = append(s.set.rows, next)
	s.rows++
}

// at returns the section's row number i.
func (s *section) at(i int) entry {
	rows, start := s.set.rows, uint32(0)
	i += s.first
	if i > 0 {
		start = rows[i-1].pathEnd
	}
	path, isDir := strings.CutSuffix(s.set.paths.String()[start:rows[i].pathEnd], "/")
	if isDir && path == "" {
		path = "/"
	}
	return entry{path, isDir, &rows[i], s}
}
