package intake

import (
	"slices"

	"splitlens/internal/intake/scan"
)

// A replacement is listings that later ones have replaced. They still describe the cluster,
// so a launch that reads them brings them back.
type replacement struct {
	files sourceList
	// pieces is the run that these files had, if it named no input. A later command may show it to be this run.
	pieces    sourceList
	mayBeRead bool // by the present run
}

// dropFiles takes out the chosen sources that list or describe files, and reports whether any listed files.
func (r *receiver) dropFiles(isChosen sourceTest) bool {
	const mostKept = 10
	dropped := r.sources.only(func(s *Source) bool { return (hasFiles(s) || s.DescribesFiles()) && isChosen(s) })
	if !dropped.has(hasFiles) {
		return false
	}
	r.remove(dropped.contains)
	r.dropEditsOfFiles(nil)
	r.replacedFiles = true
	if s := dropped.last(isScenario); s != nil && !r.endedRun && !r.has(isLaunch) {
		r.keepSettingsOf(s, s.scenario.Conf)
	}
	r.replaced = append([]replacement{{files: dropped.without(isScenario)}}, atMost(r.replaced, mostKept-1)...)
	return true
}

// useFilesReadBy brings back the replaced listings that a launch reads, and drops those that it does not.
// Two listings and the command that reads both can therefore come in any order.
func (r *receiver) useFilesReadBy(launch *Source) {
	if len(r.replaced) == 0 && len(r.inherited.only(hasFiles)) < 2 {
		return
	}
	isRead := func(s *Source) bool { return r.reads(launch, s) }
	isMissed := func(s *Source) bool { return r.misses(launch, s) }
	isBeside := func(s *Source) bool { return isListing(s) && s.isBeside(launch) }
	readsPresent := r.has(isRead)
	missesPresent := !r.sources.without(isMissed).has(hasFiles) && !r.has(isBeside)
	r.replaced = slices.DeleteFunc(slices.Clone(r.replaced), func(old replacement) bool {
		isWanted := readsPresent && old.mayBeRead || missesPresent || old.files.has(isBeside)
		if !isWanted || !old.files.has(isRead) || overlap(r.directories(old.files...), r.directories(r.sources...)) {
			return false
		}
		r.bringBack(old, launch, readsPresent)
		return true
	})
	if r.has(isRead) {
		wasReplaced := r.replacedFiles // no listing replaces these
		r.dropFiles(func(s *Source) bool { return isMissed(s) && (r.isInherited(s) || !readsPresent) })
		r.replacedFiles = wasReplaced
	}
}

func (r *receiver) bringBack(old replacement, launch *Source, isSameRun bool) {
	conflicts := func(s *Source) bool { return old.pieces.has(s.conflictsWith(r.sources)) }
	if !isSameRun {
		r.inherited = slices.Concat(r.inherited, old.files)
	} else if !conflicts(launch) && !r.has(conflicts) {
		r.sources, r.inherited = slices.Concat(old.pieces, r.sources), slices.Concat(r.inherited, old.pieces)
	}
	r.sources = slices.Concat(old.files, r.sources)
}

func overlap(dirs, others []string) bool {
	const mostCompared = 100
	for _, dir := range atMost(dirs, mostCompared) {
		for _, other := range others {
			if scan.Within(dir, other) || scan.Within(other, dir) {
				return true
			}
		}
	}
	return false
}

// forgetLongListings frees the memory of long listings that were replaced.
func (r *receiver) forgetLongListings() {
	const mostRows = 10_000
	isLong := func(s *Source) bool { return isListing(s) && s.listing.Rows() > mostRows }
	r.replaced = slices.DeleteFunc(slices.Clone(r.replaced), func(old replacement) bool {
		return old.files.has(isLong)
	})
}

// atMost returns the first n items, or all if there are fewer.
func atMost[T any](items []T, n int) []T { return items[:min(len(items), n)] }
