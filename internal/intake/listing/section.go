package listing

import (
	"strings"

	"splitlens/internal/intake/scan"
)

// A section is the output of one listing command.
type section struct {
	format     string
	set        *rowSet
	first      int // the place of its first row in the set
	rows, dirs int

	dir        string   // what its relative paths start from, if known
	prefix     string   // scheme and authority, if its rows leave them out
	listed     []string // the directories that it is known to list
	suffix     string   // of the files that come without a name
	hasBare    bool     // some path is a name alone
	hasFolders bool     // a column of the table names each file's folder

	announced int64 // the rows that its headers or totals announce
	remaining int64 // rows that it leaves to later pages
	isPage    bool  // of LISTSTATUS_BATCH

	isEstimate   bool // its files are made up from their number and their total
	isNested     bool // some of those are in directories further down
	isRounded    bool // that number or total is
	isFormatSure bool // ls: the format cannot be the other ls
	awaitsTotal  bool // dir: /s ends with a grand total, which follows no row
	fsck         fsckState
}

// list records a directory that the section lists.
func (s *section) list(dir string) {
	if n := len(s.listed); n == 0 || s.listed[n-1] != dir {
		s.listed = append(s.listed, strings.Clone(dir))
	}
}

// absolute returns a path of the section without its prefix, and starting from the root.
func (s *section) absolute(written string) string {
	_, p := scan.ReduceURI(written)
	return scan.AbsolutePath(s.dir, p)
}

// entriesFromHere counts the entries of a page and of all later ones. The links that were skipped count too.
func (s *section) entriesFromHere() int64 { return int64(s.rows) - s.announced + s.remaining }

// A PathKind is the kind of paths that a listing has.
type PathKind int

// The kinds, from the most exact to the least.
const (
	Absolute PathKind = iota
	Relative          // to a directory that it does not name
	Bare              // names alone, or no names
)

// pathKind goes by the first row. `-stat` prints bare names, and the command before it may have had a relative path.
func (s *section) pathKind() PathKind {
	if s.rows == 0 {
		return Absolute
	}
	_, p := scan.ReduceURI(s.at(0).path)
	switch {
	case s.dir == "" && (s.hasBare || p == ""):
		return Bare
	case s.format == scan.FormatStat || s.dir == "" && !strings.HasPrefix(p, "/"):
		return Relative
	}
	return Absolute
}
