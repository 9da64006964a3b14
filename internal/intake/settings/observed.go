package settings

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/scan"
)

// Observed is what a job was seen to get.
type Observed struct {
	Count    *int64
	IsStale  bool   // a setting was changed after Count was printed
	Staged   *int64 // the tasks of Spark's first stage, which stand in for Count
	Files    *int64
	Grouping core.Grouping
	Packing  *Packing

	IsLocalRunner bool   // the job ran in Hadoop's local mode
	FirstFile     string // the path of the first file that a task read

	splits  map[string]bool   // as the tasks logged them
	extents map[string]extent // of the files in those, by URI
}

// Packing is the sizes that Spark logged for a scan.
type Packing struct {
	MaxSize  int64
	OpenCost *int64
}

// An extent is how far into a file the logged splits reach, and how many of its bytes they hold.
type extent struct{ end, covered int64 }

// seeSplit takes "path:start+length", or several with commas between them, and reports whether it is that.
// A split counts once, though every task that reads it logs it.
func (o *Observed) seeSplit(split string) (ok bool) {
	if o.splits[split] {
		return true
	}
	for rest := split; rest != ""; {
		var part string
		part, rest = cutPart(rest)
		colon := max(strings.LastIndexByte(part, ':'), 0)
		start, hasStart := scan.NumberAfter(part[colon:], ":")
		length, hasLength := scan.NumberAfter(part[colon:], "+")
		if !hasStart || !hasLength || !strings.Contains(part[:colon], "/") || length > math.MaxInt64-start {
			continue
		}
		if o.splits == nil {
			o.splits, o.extents = map[string]bool{}, map[string]extent{}
		}
		uri := strings.Clone(strings.TrimSpace(part[:colon]))
		o.seeFile(uri)
		known := o.extents[uri]
		o.extents[uri] = extent{max(known.end, start+length), known.covered + length}
		ok = true
	}
	if ok {
		o.splits[strings.Clone(split)] = true
	}
	return ok
}

func (o *Observed) seeFile(uri string) {
	if o.FirstFile == "" {
		o.FirstFile = strings.Clone(scan.AbsolutePath("/", scan.UnescapeURL(pathOf(uri))))
	}
}

// cutPart cuts at the first comma that follows a length. Any other is part of a path, or of a password in its URI.
func cutPart(split string) (part, rest string) {
	for i := range len(split) {
		if split[i] != ',' {
			continue
		}
		start, hasLength := strings.CutSuffix(strings.TrimRight(split[:i], digits), "+")
		if hasLength && strings.HasSuffix(strings.TrimRight(start, digits), ":") {
			return split[:i], split[i+1:]
		}
	}
	return split, ""
}

// LoggedFiles returns the files of the logged splits by URI, each as long as its last split reaches.
func (o *Observed) LoggedFiles() (files []core.File) {
	for _, uri := range slices.Sorted(maps.Keys(o.extents)) {
		files = append(files, core.File{Path: uri, Length: core.Bytes(o.extents[uri].end)})
	}
	return files
}

// hasGaps reports whether the log lacks a split that comes before one that it has.
func (o *Observed) hasGaps() bool {
	for _, e := range o.extents {
		if e.covered < e.end {
			return true
		}
	}
	return false
}

func (o *Observed) observe(later Observed) {
	if later.Count != nil {
		o.Count, o.IsStale = later.Count, later.IsStale
	}
	o.Staged = cmp.Or(later.Staged, o.Staged)
	o.IsLocalRunner = o.IsLocalRunner || later.IsLocalRunner
	o.Files = cmp.Or(later.Files, o.Files)
	o.Packing = cmp.Or(later.Packing, o.Packing)
	tasks := cmp.Or(later.Grouping.Tasks, o.Grouping.Tasks)
	if later.Grouping.Splits != 0 { // the console gives only the tasks
		o.Grouping = later.Grouping
	}
	o.Grouping.Tasks = tasks
	if later.splits != nil {
		o.splits, o.extents = later.splits, later.extents
	}
}

// statedCount returns the count that a line states, or nil.
func (f *Facts) statedCount() *int64 {
	switch {
	case f.Grouping.Tasks > 0:
		return new(f.Grouping.Tasks)
	case f.Count == nil && f.Staged == nil && f.Grouping.Splits > 0 && !f.Groups():
		return new(f.Grouping.Splits)
	}
	return cmp.Or(f.Count, f.Staged)
}

// CountsSplits reports whether [Facts.Seen] is only the number of splits in the log, which may be part of the job's.
func (f *Facts) CountsSplits() bool { return f.statedCount() == nil && f.splits != nil }

// Seen returns the count that the job got, or nil.
func (f *Facts) Seen() *int64 {
	if f.CountsSplits() && !f.hasGaps() {
		return new(int64(len(f.splits)))
	}
	return f.statedCount()
}
