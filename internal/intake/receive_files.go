package intake

import (
	"cmp"
	"slices"

	"splitlens/core"
	"splitlens/internal/intake/listing"
	"splitlens/internal/intake/scan"
)

// A relation is how a new listing compares with the files of a source.
type relation int

const (
	unrelated relation = iota
	tellsMore          // of the same files
	outdates           // it is a later look at the same directory
)

// admitListing takes out the files that a listing replaces, and starts a new run if this one does not read it.
func (r *receiver) admitListing(s *Source) {
	files := r.sources.only(hasFiles)
	if len(files) == 0 {
		r.replacedFiles = r.replacedFiles || r.editedFiles != nil
		r.dropEditsOfFiles(nil)
		return
	}
	if r.joinsSameFiles(s, files) {
		return
	}
	isMissed := r.has(func(launch *Source) bool { return r.misses(launch, s) })
	readsOld := files.has(r.isRead)
	// A listing of the job's output comes in one text with the run's files or launch.
	cameWithRun := files.has(s.isBeside) || r.sources.only(isLaunch).has(s.isBeside)
	switch launch := slices.IndexFunc(r.sources, func(launch *Source) bool { return r.reads(launch, s) }); {
	case r.hasOnlyInheritedFiles() && (!readsOld || !isMissed):
		r.dropFiles(r.isInherited)
	case cameWithRun || r.isUnreadInPaste(files[len(files)-1]) || readsOld && launch >= 0:
	case launch >= 0: // the old files were a mistake, or of a run whose launch was never pasted
		if launch > r.sources.lastIndex(hasFiles) {
			r.startRun(launch, s)
			r.inherited = r.inherited.without(isOfRun)
		}
		r.dropFiles(hasFiles)
	default:
		ended := r.startRun(r.firstOfNextRun(s), s)
		if r.dropFiles(r.isInherited) && !ended.has(func(s *Source) bool { return s.HasInput() }) {
			r.replaced[0].pieces, r.replaced[0].mayBeRead = ended.without(isScenario), true
		}
	}
}

// joinsSameFiles drops the files that s outdates, and reports whether the job had listed the same directory.
func (r *receiver) joinsSameFiles(s *Source, files sourceList) (isSame bool) {
	isPlaced := func(s *Source) bool { return !isListing(s) || s.listing.PathKind() == listing.Absolute }
	if isPlaced(s) && files.has(isPlaced) { // the names in the others belong to a placed listing
		files = files.only(isPlaced)
	}
	for _, old := range files {
		switch how := r.compare(old, s); {
		case how == tellsMore:
			r.inherited, isSame = r.inherited.without(sourceList{old}.contains), true
		case how == outdates && !r.isInherited(old):
			r.relist(old)
			isSame = true
		}
	}
	return isSame
}

// isUnreadInPaste reports whether files came in this paste, and nothing has read them yet.
func (r *receiver) isUnreadInPaste(files *Source) bool {
	return r.paste.contains(files) && !r.isInherited(files) && !r.has(isLaunch) && !r.has(isLog)
}

func (r *receiver) hasOwnFiles(s *Source) bool { return hasFiles(s) && !r.isInherited(s) }

func (r *receiver) hasOnlyInheritedFiles() bool { return r.has(hasFiles) && !r.has(r.hasOwnFiles) }

func (r *receiver) compare(old, fresh *Source) relation {
	formats := old.Formats
	if isScenario(old) {
		formats = cmp.Or(old.scenario.Source, &core.Source{}).Formats
	}
	either := slices.Concat(formats, fresh.Formats)
	isTyped := slices.Contains(either, scan.FormatSizes) || slices.Contains(either, scan.FormatRows)
	if !hasFiles(old) || len(formats) == 0 || isTyped {
		return unrelated
	}
	files := old.files()
	dirs, err := listing.Directories(r.Ctx, files, fresh.listing)
	if err != nil {
		r.Err = err
		return unrelated
	}
	sharesDir := slices.ContainsFunc(dirs[1], func(dir string) bool { return slices.Contains(dirs[0], dir) })
	sharesFile := files.SharesFile(fresh.listing)
	switch {
	case files.Continues(fresh.listing):
		return tellsMore
	case !sharesDir && (dirs[0] != nil || dirs[1] != nil || !sharesFile):
		return unrelated
	case r.isUnreadInPaste(old) || !slices.Equal(dirs[0], dirs[1]):
		return tellsMore
	case slices.Contains(formats, fresh.Formats[0]): // by the same tool, so it may be the second half of a listing
		if (r.isRead(fresh) || isScenario(old)) && !fresh.listing.IsWhole() && !r.isInherited(old) {
			return tellsMore
		}
	case sharesFile || slices.Contains(either, scan.FormatCount) || slices.Contains(either, scan.FormatDescribe):
		return tellsMore
	}
	return outdates
}

// reads reports whether a source names an input that reaches the listed files.
func (r *receiver) reads(launch, listed *Source) bool {
	if !isOfRun(launch) || !launch.HasInput() {
		return false
	}
	facts := launch.Facts
	for _, s := range r.sources {
		facts.Tables = append(slices.Clip(facts.Tables), s.Tables...)
	}
	return facts.Names(r.directories(listed))
}

func (r *receiver) isRead(listed *Source) bool {
	return r.has(func(launch *Source) bool { return r.reads(launch, listed) })
}

// misses reports whether it is certain that a source names another input than the listed files.
func (r *receiver) misses(launch, listed *Source) bool {
	return isOfRun(launch) && launch.HasInput() && r.directories(listed) != nil &&
		!r.reads(launch, listed) && !r.has(copiesFiles)
}

// directories returns where the sources' files are. It is nil if they have only their names.
func (r *receiver) directories(sources ...*Source) (all []string) {
	for _, s := range sourceList(sources).only(hasFiles) {
		if s.dirs == nil {
			dirs, err := listing.Directories(r.Ctx, s.files())
			if err != nil {
				r.Err = err
				return nil
			}
			s.dirs = &dirs[0]
		}
		all = append(all, *s.dirs...)
	}
	return all
}
