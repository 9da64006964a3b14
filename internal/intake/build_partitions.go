package intake

import (
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/intake/settings"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

// choosePartitions narrows the input to the table and the partitions that a query reads.
func (b *builder) choosePartitions(listsPartitions bool) {
	const mostNamed = 2000 // more would not fit in a link
	s, run := &b.scenario, b.run
	wasChosen := func(s *Source) bool { return isScenario(s) && s.ListsPartitions() && run.Query == nil }
	filter := run.Filter
	if countedARead := run.Count != nil && run.Reads != nil; filter == nil && !countedARead {
		filter = run.Query
	}
	var dirs []string
	switch {
	case listsPartitions && !b.hasOwnInput && !b.files.from.has(wasChosen):
		// The input is the directory of each partition that the query reads, or else that of the table.
		dirs, b.hasOwnInput = b.partitionsRead(run.Query, []string{"/"})
		if len(dirs) > mostNamed && !b.hasOwnInput { // the same files
			s.Conf, dirs = s.Conf.With(core.KeyRecursive, "true"), nil
		}
	case run.ReadsDataFrame() && run.Engine == "" && filter != nil:
		// The planner finds partitions by itself, so the input changes only if the filter leaves some out.
		if read, leavesOut := b.partitionsRead(filter, atMost(b.inputPaths(), mostInputs)); leavesOut {
			dirs, b.hasOwnInput = read, true
		}
	}
	if dirs != nil {
		for i, dir := range dirs {
			dirs[i] = scan.LiteralGlob(dir)
		}
		s.Input = new(strings.Join(dirs, ","))
	}
}

// partitionsRead returns the directories below the roots that a query reads, and whether that leaves out any files.
// It returns none if the files are of one table that has no partitions.
func (b *builder) partitionsRead(query *settings.Query, roots []string) (read []string, leavesOut bool) {
	dirs := b.dataDirectories(query, roots)
	isOfOtherTable := func(dir string) bool { return query.TableDir(dir, b.run.Tables) == "" }
	if ofTable := slices.DeleteFunc(slices.Clone(dirs), isOfOtherTable); len(ofTable) > 0 {
		dirs, leavesOut = ofTable, len(ofTable) < len(dirs)
	}
	isPartition := func(dir string) bool { return strings.Contains(dir, "=") }
	switch hasPartitions := slices.ContainsFunc(dirs, isPartition); {
	case !hasPartitions && !leavesOut:
		return nil, false
	case hasPartitions && (query == nil || len(query.Tables) <= 1): // of several tables, some may have no partitions
		dirs = slices.DeleteFunc(dirs, func(dir string) bool { return !isPartition(dir) })
	}
	for _, dir := range dirs {
		verdict := query.Reads(dir)
		if verdict == settings.MayBeRead {
			b.Assume(model.AssumedPartitions)
		}
		if verdict != settings.IsSkipped {
			read = append(read, dir)
		}
	}
	switch {
	case read == nil:
		b.Note(lang.M("intake.note.noPartition"))
		b.Assume(model.AssumedPartitions)
	case len(read) < len(dirs):
		b.Note(lang.M("intake.note.partitions", len(read), len(dirs)))
		return read, true
	}
	return dirs, leavesOut
}

// dataDirectories returns the directories below the roots that hold files, each cut off after its last name=value.
// A row of -du that is a table or a partition stands for its own directory.
func (b *builder) dataDirectories(query *settings.Query, roots []string) (dirs []string) {
	files, last := b.scenario.Files, ""
	hasTotals := slices.Contains(b.Assumed, model.AssumedRowsAreFiles) ||
		model.Assumes(b.scenario, model.AssumedRowsAreFiles)
	found := map[string]bool{}
	for i := 0; i < len(files) && b.Step(); i++ {
		p := files[i].Path
		dir := scan.ParentDir(p)
		if hasTotals && (strings.Contains(p[len(dir):], "=") || query.TableDir(p, b.run.Tables) == p) {
			dir = p
		}
		if dir == last || !isVisible(&files[i]) {
			continue
		}
		last = dir
		partition := dir[max(strings.IndexByte(dir, '='), 0):]
		if scan.ContainsAny(partition, "/_tmp", "/.") || scan.ContainsAny(dir, "/.hive-staging", "/_temporary") {
			continue
		}
		equals := strings.LastIndexByte(dir, '=')
		if end := strings.IndexByte(dir[equals+1:], '/'); equals >= 0 && end >= 0 {
			dir = dir[:equals+1+end]
		}
		if !found[dir] && slices.ContainsFunc(roots, func(root string) bool { return scan.Within(dir, root) }) {
			dirs, found[dir] = append(dirs, dir), true
		}
	}
	slices.Sort(dirs)
	return dirs
}
