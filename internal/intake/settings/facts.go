package settings

import (
	"cmp"
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/model"
)

// Facts is what pieces tell of a job, apart from its settings.
type Facts struct {
	Read         // the one of Reads that makes the splits: see [Facts.ChooseRead]
	Reads []Read // every read in Spark's code
	Query *Query
	Observed

	Tables  []Table
	Classes []FormatClass
	Copies  []Copy
	Samples []Sample

	// IsBuiltIn says that its program is Hadoop's own. That uses TextInputFormat by default, and has no pasted code.
	IsBuiltIn bool
	flagUse   flagUse
}

// A Read is how a job reads its files.
type Read struct {
	model.Evidence
	Class         string // of the input format, if one is named
	Format        core.Format
	Options       core.Options
	MinPartitions *int64
	Filter        *Query // on a DataFrame
	Input
}

// add takes in what a later piece tells of the run.
func (f *Facts) add(later *Facts) {
	f.AddEvidence(later.Evidence)
	f.Query = cmp.Or(later.Query, f.Query)
	f.preferInput(later.Input)
	if later.Reads != nil { // a count that earlier code printed is of another read
		f.Reads, f.Observed = later.Reads, Observed{}
	}
	f.observe(later.Observed)
	f.IsBuiltIn = f.IsBuiltIn || later.IsBuiltIn
	f.flagUse = max(f.flagUse, later.flagUse)
}

// ChooseRead picks the last of the code's reads that names one of the directories, or else the last of all.
// Code overrules a log here, since Spark also logs the reads that it makes for itself.
func (f *Facts) ChooseRead(dirs []string) {
	if len(f.Reads) == 0 {
		return
	}
	read := f.Reads[len(f.Reads)-1]
	for _, other := range f.Reads {
		if other.Names(dirs) {
			read = other
		}
	}
	if read.Paths == nil {
		read.Input = f.Input
	}
	all := f.Evidence
	if all.Descriptor().IsTableFormat && read.Format != "" {
		all.Engine = "" // the table that the log names may be the one written
	}
	all.Planner = ""
	all.AddEvidence(read.Evidence)
	read.Evidence = all
	f.Read = read
}

// HasInput reports whether the job names any input path or table.
func (f *Facts) HasInput() bool {
	hasPaths := func(read Read) bool { return read.Paths != nil }
	return hasPaths(f.Read) || slices.ContainsFunc(f.Reads, hasPaths) || f.Query != nil && f.Query.Tables != nil
}

// Names reports whether the job's input, a read in its code or a table of its query can reach one of the directories.
func (f *Facts) Names(dirs []string) bool {
	return f.Input.Names(dirs) ||
		slices.ContainsFunc(f.Reads, func(read Read) bool { return read.Names(dirs) }) ||
		slices.ContainsFunc(dirs, func(dir string) bool { return f.Query.TableDir(dir, f.Tables) != "" })
}

// HasOtherInput reports whether both name absolute input paths, and none of them in common.
func (f *Facts) HasOtherInput(other *Facts) bool {
	isAbsolute := func(paths []string) bool { return paths != nil && strings.HasPrefix(paths[0], "/") }
	return isAbsolute(f.Paths) && isAbsolute(other.Paths) && !f.Names(other.Paths) && !other.Names(f.Paths)
}
