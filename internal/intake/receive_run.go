package intake

import (
	"slices"
	"strings"

	"splitlens/internal/intake/scan"
	"splitlens/internal/intake/settings"
)

// admitText starts a new run if both the pasted text and the current run have a launch and files of their own.
func (r *receiver) admitText(text sourceList) {
	launches, listings := text.only(isLaunch), text.only(isListing)
	if len(launches) == 0 || len(listings) == 0 || !r.has(isLaunch) || !r.has(r.hasOwnFiles) {
		return
	}
	listsSameFiles := r.has(func(old *Source) bool { return r.compare(old, listings[0]) == tellsMore })
	if !listsSameFiles || r.has(launches[0].conflictsWith(r.sources)) {
		r.startRun(r.firstOfNextRun(launches[0]), launches[0])
		r.dropFiles(r.isInherited)
	}
}

// admitPiece starts a new run if a launch, a log or settings cannot join this one.
func (r *receiver) admitPiece(s *Source) {
	r.remove(r.inherited.only(s.conflictsWith(r.sources)).contains)
	readsNewListing := isLaunch(s) && r.has(isLaunch) && r.endsInUnrelatedListing() &&
		(s.Kind == settings.Command || r.reads(s, r.sources.last(isListing)))
	switch {
	case !readsNewListing && !r.logsOtherInput(s) && !r.has(s.conflictsWith(r.sources)):
	case r.continuesSession(s):
		r.remove(func(old *Source) bool { return isLog(old) || isLaunch(s) && old.Kind == settings.SQLQuery })
	default:
		r.startRun(r.firstOfNextRun(s), s)
	}
	if isLaunch(s) {
		r.useFilesReadBy(s)
	}
	holdsLogged := func(old *Source) bool { return hasFiles(old) && old.files().SharesFile(s.logged) }
	if s.logged != nil && r.hasOnlyInheritedFiles() && !r.has(holdsLogged) {
		r.dropFiles(r.isInherited)
	}
}

// logsOtherInput reports whether a log, pasted apart from the run's launch, shows a file that the run does not read.
func (r *receiver) logsOtherInput(log *Source) bool {
	file := log.FirstFile
	// The log may show the same directory under a mount point.
	holdsFile := func(dir string) bool { return scan.Reaches(strings.TrimPrefix(dir, "/"), file) }
	mayRead := func(s *Source) bool {
		return copiesFiles(s) || isLaunch(s) && (s.isBeside(log) || s.Names([]string{file})) ||
			slices.ContainsFunc(r.directories(s), holdsFile)
	}
	return file != "" && r.has(isLaunch) && r.directories(r.sources...) != nil && !r.has(mayRead)
}

// conflictsWith returns the test for a source that cannot be of the same run as s, which comes after the earlier ones.
func (s *Source) conflictsWith(earlier sourceList) sourceTest {
	return func(old *Source) bool {
		switch {
		case !isOfRun(old) || !isOfRun(s):
			return false
		case isLog(s) && !isLog(old) && old.isBeside(s):
			// A log right after a launch is its output, whatever engines that goes on to use.
			last := earlier[len(earlier)-1].Kind
			return last != settings.Command && last != settings.SQLQuery && old.Contradicts(s.Evidence)
		case isLaunch(old) && isLaunch(s) && !old.isBeside(s) && s.HasOtherInput(&old.Facts):
			return true
		}
		return s.TakesPlaceOf(old.Piece) || old.Contradicts(s.Evidence)
	}
}

// continuesSession reports whether s was typed into the same shell as the run's query or code.
// That shell still has the settings that it was given.
func (r *receiver) continuesSession(s *Source) bool {
	isTyped := func(s *Source) bool { return s.Kind == settings.SQLQuery || s.Kind == settings.Code }
	last := r.sources.last(isTyped)
	isSameShell := last != nil && last.isBeside(s) && last.MayShareShell(s.Evidence)
	return isSameShell && (isTyped(s) || s.Kind == settings.SetLines) && !r.endsInUnrelatedListing()
}

// firstOfNextRun returns the place from which the latest sources belong with the starter of a new run.
// They joined the old run only because nothing forbade it.
func (r *receiver) firstOfNextRun(starter *Source) int {
	at, last := len(r.sources), r.sources.lastIndex(isLaunch)
	isSecondLaunch := len(r.sources.only(isLaunch)) > 1 && !starter.conflictsWith(r.sources)(r.sources[last])
	if isSecondLaunch && r.mayBeOfNextRun(last, starter) {
		return last // with all that followed it
	}
	for at > 0 && r.mayBeOfNextRun(at-1, starter) {
		at--
	}
	return at
}

// mayBeOfNextRun reports whether the source at a place fits a run that starter begins better than the run before it.
func (r *receiver) mayBeOfNextRun(at int, starter *Source) bool {
	s, before := r.sources[at], r.sources[:at]
	run, files := before.only(isOfRun), before.only(hasFiles)
	switch launch := run.last(isLaunch); {
	case isScenario(s) || r.isInherited(s):
		return false
	case s.isBeside(starter) && !isOfRun(s) && !run.has(s.isBeside):
		return true
	case isListing(s):
		return r.isUnrelatedListing(at) && !isListing(starter)
	case isLog(s):
		return run.has(isLog)
	case isLaunch(s) && launch != nil: // a second launch, which stays if it reads the run's files
		return !launch.isBeside(s) && !files.has(func(listed *Source) bool { return r.reads(s, listed) })
	case isLaunch(s): // the run's first launch, which may go with a log that starts the next run
		mayRead := files.has(func(listed *Source) bool { return !r.misses(s, listed) })
		return isLog(starter) && (s.isBeside(starter) || len(files) > 0 && !mayRead)
	case s.DescribesFiles():
		return (launch != nil || run.has(isLog)) && (!run.has(s.isBeside) || s.isBeside(starter))
	default: // settings, which come before the launch that they are for
		repeatsSetLines := run.has(func(old *Source) bool { return old.Kind == s.Kind && s.Kind == settings.SetLines })
		return isOfRun(s) && launch != nil && (s.isBeside(starter) && isLaunch(starter) || repeatsSetLines)
	}
}

// isUnrelatedListing reports whether the listing at a place is of files that the run before it has nothing to do with.
func (r *receiver) isUnrelatedListing(at int) bool {
	s, before := r.sources[at], r.sources[:at]
	isRelated := func(old *Source) bool { return r.reads(old, s) || r.compare(old, s) != unrelated }
	return before.has(hasFiles) && before.has(isOfRun) && !before.has(isRelated)
}

// endsInUnrelatedListing reports whether such a listing has come since the run's latest launch.
func (r *receiver) endsInUnrelatedListing() bool {
	at := r.sources.lastIndex(isListing)
	return at > r.sources.lastIndex(isLaunch) && r.isUnrelatedListing(at)
}

// startRun ends the run of the sources before first, and returns its pieces. The cluster's sources are inherited.
func (r *receiver) startRun(first int, starter *Source) (ended sourceList) {
	var sources, own sourceList
	for i, s := range r.sources {
		switch {
		case i >= first && !starter.conflictsWith(r.sources)(s):
			sources, own = append(sources, s), append(own, s)
		case isOfRun(s):
			ended = append(ended, s)
			if hasFiles(s) {
				sources = append(sources, r.withoutRun(s))
			}
		case !isScenario(s) || hasFiles(s) || !r.has(isOfRun): // a scenario's settings end with the run that had them
			sources = append(sources, s)
		}
	}
	// What joined the old run stays inherited, so that it gives way to a later source that conflicts with it.
	r.sources, r.inherited = sources, sources.without(own.without(isOfRun).contains)
	if ended != nil {
		r.endedRun, r.edits = true, r.edits.ofCluster()
	}
	if own.has(isListing) {
		r.dropFiles(r.isInherited)
	}
	return ended
}
