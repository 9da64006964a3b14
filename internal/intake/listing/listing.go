// Package listing reads lists of files: the output of tools such as `hdfs dfs -ls`, tables, and typed sizes.
//
// Start at [Reader], which turns one text into a [Listing]. [Apply] then merges listings into a scenario's files.
// To add a format, write its parser in a file of its own, list that in [Reader.EarlyParsers], and give it an ID in
// package scan.
package listing

import (
	"context"
	"path"
	"slices"

	"splitlens/core"
	"splitlens/internal/intake/scan"
)

// A Listing is the rows of one text, as they were written. It never changes, and does not hold on to the text.
type Listing struct {
	sections   []*section
	mayBeProse bool
}

// FromFiles returns files as a listing, to compare with others.
func FromFiles(files []core.File) *Listing {
	s := &section{format: scan.FormatDu, set: &rowSet{rows: make([]row, 0, len(files))}}
	length := 0
	for i := range files {
		length += len(files[i].Path) + len("/")
	}
	s.set.paths.Grow(length)
	for i := range files {
		if f := &files[i]; f.Dir {
			s.push(f.Path+"/", row{})
		} else {
			s.push(f.Path, row{size: exactly(f.Size())})
		}
	}
	return &Listing{sections: []*section{s}}
}

// FromLog returns the files that a job's log names by their URIs.
func FromLog(ctx context.Context, name string, files []core.File) (*Listing, error) {
	r := NewReader(scan.NewText(ctx, name, "", nil, 0))
	r.Parsing = scan.FormatLog
	for _, f := range files {
		prefix, p := scan.ReduceURI(f.Path)
		r.add(prefix+p, exactly(f.Length))
	}
	return r.parts[0], r.Err
}

// Size returns how many files and directories the listing gives in a format, or in all if that is empty.
func (l *Listing) Size(format string) (files, dirs int) {
	for _, s := range l.sections {
		if format == "" || s.format == format {
			files, dirs = files+s.rows-s.dirs, dirs+s.dirs
		}
	}
	return files, dirs
}

// Rows returns how many files and directories the listing has.
func (l *Listing) Rows() int {
	files, dirs := l.Size("")
	return files + dirs
}

// SectionFormats returns the formats of the listing's sections.
func (l *Listing) SectionFormats() (formats []string) {
	for _, s := range l.sections {
		formats = scan.Including(formats, s.format)
	}
	return formats
}

// MayBeProse reports whether the listing could as well be stray text, such as "42". It must not replace other files.
func (l *Listing) MayBeProse() bool { return l.mayBeProse }

// IsWhole reports whether the listing has all the rows that its own header or total announces.
func (l *Listing) IsWhole() bool {
	return !slices.ContainsFunc(l.sections, func(s *section) bool {
		return s.announced <= 0 || s.announced > int64(s.rows) || s.remaining > 0
	})
}

// PathKind returns the most exact kind of paths that the listing has.
func (l *Listing) PathKind() PathKind {
	best := Bare
	for _, s := range l.sections {
		if s.rows > 0 {
			best = min(best, s.pathKind())
		}
	}
	return best
}

// at returns the listing's row number i. If there is none, its path is empty.
func (l *Listing) at(i int) entry {
	for _, s := range l.sections {
		if i < s.rows {
			return s.at(i)
		}
		i -= s.rows
	}
	return entry{}
}

// Prefix returns the scheme and authority of the listing's first row, if it has any.
func (l *Listing) Prefix() string {
	prefix, _ := scan.ReduceURI(l.at(0).path)
	return prefix
}

// Title tells the listing from others: it is the directory of its first and last rows, or else its first name.
func (l *Listing) Title() string {
	first := l.at(0)
	if first.path == "" || first.pathKind() == Bare {
		return first.path
	}
	last := l.at(l.Rows() - 1)
	dir := scan.CommonDir(scan.ParentDir(first.absolute(first.path)), scan.ParentDir(last.absolute(last.path)))
	if first.pathKind() == Relative {
		return path.Clean(dir[1:])
	}
	return dir
}

// SharesFile reports whether the first rows of two listings have a name and its size in common.
func (l *Listing) SharesFile(other *Listing) bool {
	const mostTried = 100
	others := min(other.Rows(), mostTried)
	for i := range min(l.Rows(), mostTried) {
		for k := range others {
			a, b := l.at(i), other.at(k)
			if a.path != "" && a.size.max > 0 && path.Base(a.path) == path.Base(b.path) && a.size.agrees(b.size) {
				return true
			}
		}
	}
	return false
}

// Continues reports whether two listings are different pages of one run of LISTSTATUS_BATCH.
func (l *Listing) Continues(other *Listing) bool {
	return slices.ContainsFunc(l.sections, func(a *section) bool {
		return a.isPage && slices.ContainsFunc(other.sections, func(b *section) bool {
			areAdjacent := a.remaining == b.entriesFromHere() || b.remaining == a.entriesFromHere()
			return b.isPage && a.dir == b.dir && areAdjacent
		})
	})
}
