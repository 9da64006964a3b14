package core

import "strings"

const analysisException = "AnalysisException"

// listSpark is InMemoryFileIndex. It reads the files directly in each input path
// or, if it finds name=value directories below them, the files in those.
func (d *draft) listSpark() {
	input, options := d.job.scenario.InputPaths(), d.job.scenario.Options
	d.list(listingKey{paths: input, options: options.listingOptions(), spark: true}, func() {
		roots := d.sparkRoots(input)
		x := &fileIndex{
			draft: d, filter: options.nameFilter(),
			filesIn: map[string][]entry{}, bases: map[string]bool{}, seen: map[entry]bool{},
		}
		if !options.flag(optionRecursive, false) {
			x.readPartitions(roots)
			return
		}
		for _, e := range roots {
			x.readRecursively(e)
		}
	})
}

// A fileIndex is the state of one listing by Spark.
type fileIndex struct {
	*draft
	filesIn map[string][]entry // by directory
	dirs    []string           // the keys of filesIn
	bases   map[string]bool    // where the search for name=value stops
	seen    map[entry]bool     // roots and directories
	filter  *wildcard          // nil for none
}

func (x *fileIndex) readPartitions(roots []entry) {
	for _, e := range roots {
		x.addRoot(e)
	}
	isRead := x.bases
	x.useBasePath(roots)
	if partitions := x.partitions(); partitions != nil {
		isRead = map[string]bool{}
		for _, dir := range partitions {
			isRead[dir] = true
			x.read(x.filesIn[dir]...)
		}
	} else {
		for _, e := range roots {
			if e.isDir() {
				x.read(x.filesIn[x.path(e)]...)
			} else {
				x.read(e)
			}
		}
	}
	for _, dir := range x.dirs {
		x.tick(len(x.filesIn[dir]))
		if !isRead[dir] {
			for _, e := range x.filesIn[dir] {
				x.listing.fates.set(e, tooDeep)
			}
		}
	}
}

// isData is the filter for what Spark reads.
func isData(name string) bool {
	return !isHidden(name) || name[0] == '_' && strings.Contains(name, "=")
}

// lists is the filter for what Spark lists, which lets Parquet's summary files through too. It marks others as hidden.
func (x *fileIndex) lists(e entry) bool {
	name := x.name(e)
	if isData(name) && !strings.HasSuffix(name, "._COPYING_") ||
		strings.HasPrefix(name, "_metadata") || strings.HasPrefix(name, "_common_metadata") {
		return true
	}
	x.listing.fates.set(e, hidden)
	return false
}

func (x *fileIndex) addRoot(e entry) {
	x.tick(1)
	if e.isDir() {
		x.bases[x.path(e)] = true
		x.walk(e)
	} else if x.lists(e) {
		dir := parentOf(x.path(e))
		x.bases[dir] = true
		if !x.seen[e] && !x.seen[x.find(dir)] {
			x.seen[e] = true
			x.hold(dir, e)
		}
	}
}

func (x *fileIndex) walk(dir entry) {
	if x.seen[dir] {
		return
	}
	x.seen[dir] = true
	for _, e := range x.children(dir) {
		x.tick(1)
		switch {
		case !x.lists(e):
		case e.isDir():
			x.walk(e)
		case !x.seen[e]:
			x.hold(x.path(dir), e)
		}
	}
}

func (x *fileIndex) hold(dir string, e entry) {
	if x.filesIn[dir] == nil {
		x.dirs = append(x.dirs, dir)
	}
	x.filesIn[dir] = append(x.filesIn[dir], e)
}

func (x *fileIndex) read(files ...entry) {
	for _, e := range files {
		x.spend(stepsPerEntry)
		switch name := x.name(e); {
		case !isData(name) || !x.lists(e):
			x.listing.fates.set(e, hidden)
		case x.filter == nil || x.filter.matches(x.meter, name):
			x.listing.add(e)
		}
	}
}
