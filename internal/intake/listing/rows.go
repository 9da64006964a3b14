package listing

import "strings"

// A row is what one listing says of one file or directory. A job keeps its rows, to merge them again when its sources
// change. They hold no pointers, so that the garbage collector, which holds up the page, need not look at them.
type row struct {
	size        size
	fingerprint uint64 // tells apart rows of a table that have the same name and size
	layout      uint32 // its number in the text's [layoutTable]
	pathEnd     uint32 // in the paths of its batch
}

// A batch holds up to batchRows rows and their paths. With batches, a long listing is never copied to make room.
type batch struct {
	rows  []row
	paths strings.Builder
}

const batchRows = 4096

// An entry is a row with its path and its section.
type entry struct {
	path  string // empty if the listing names no file
	isDir bool
	*row
	*section
}

// push appends a row, with a copy of its path. That of a directory ends in a slash.
func (s *section) push(path string, next row) {
	at := s.rows / batchRows
	if at == len(s.batches) {
		s.batches = append(s.batches, new(batch))
		if at > 0 { // it will be much like the one before
			s.batches[at].rows = make([]row, 0, batchRows)
			s.batches[at].paths.Grow(s.batches[at-1].paths.Len())
		}
	}
	b := s.batches[at]
	b.paths.WriteString(path)
	next.pathEnd = uint32(b.paths.Len())
	b.rows = append(b.rows, next)
	s.rows++
}

// at returns the section's row number i.
func (s *section) at(i int) entry {
	b, i := s.batches[i/batchRows], i%batchRows
	var start uint32
	if i > 0 {
		start = b.rows[i-1].pathEnd
	}
	path, isDir := strings.CutSuffix(b.paths.String()[start:b.rows[i].pathEnd], "/")
	if isDir && path == "" {
		path = "/"
	}
	return entry{path, isDir, &b.rows[i], s}
}
