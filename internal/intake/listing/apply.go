package listing

import (
	"cmp"
	"context"
	"slices"
	"sort"
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/scan"
)

// Apply adds the files of the listings to those of s. It writes to s.Source, so no other scenario may share that.
// Apart from the files, it reads only the settings that [StoreSettings] returns.
//
// A [placer] finds where the rows' relative paths start, a [merger] makes one row of all those for a path, and
// [merger.makeFiles] turns the rows into files.
func Apply(ctx context.Context, s *core.Scenario, listings []*Listing, account *scan.Account) error {
	m := &merger{placer: newPlacer(ctx, listings, s.Files, homeOf(s)), Account: account}
	m.dropEstimates()
	m.countMissingPages()
	m.merge(s.Files)
	isNew := len(s.Files) == 0
	if isNew && len(listings) > 1 { // so that their order does not show
		sort.Sort(m)
	}
	if m.Err != nil {
		return m.Err
	}
	roots := rootsOf(m.sections)
	if roots == nil {
		roots = []string{m.home}
	}
	main := storeOfSource(s.Source)
	if isNew {
		main = m.mainStore()
		useStore(s, main)
		s.BlockSize = new(m.commonBlockSize(*s.BlockSize))
		s.Input = new(scan.InputOf(roots))
	} else {
		addToInput(s, roots)
	}
	s.Source.Prefix = cmp.Or(s.Source.Prefix, strings.Clone(m.prefix))
	m.makeFiles(s, main)
	return m.Err
}

// homeOf returns the one directory that the input of s shows its files to be in, or else the default input.
func homeOf(s *core.Scenario) string {
	input := s.InputPaths()
	if len(s.Files) == 0 || !strings.HasPrefix(input, "/") || strings.ContainsAny(input, scan.GlobCharacters+",") {
		return core.DefaultInput
	}
	home := scan.AbsolutePath("/", input)
	if slices.ContainsFunc(s.Files, func(f core.File) bool { return f.Path == home && !f.Dir }) {
		return scan.ParentDir(home)
	}
	return home
}

// addToInput adds the directories that the input of s does not reach yet.
func addToInput(s *core.Scenario, dirs []string) {
	for _, input := range scan.SplitInput(s.InputPaths()) {
		input = scan.AbsolutePath("/", input)
		dirs = slices.DeleteFunc(dirs, func(dir string) bool { return scan.Reaches(input, dir) })
	}
	if len(dirs) > 0 {
		s.Input = new(s.InputPaths() + "," + scan.InputOf(dirs))
	}
}

// countMissingPages finds the rows that pages of LISTSTATUS_BATCH lack. Each says how many entries come after it,
// so the first tells how many there are in all.
func (m *merger) countMissingPages() {
	type page struct {
		dir       string
		remaining int64
	}
	seen, announced, listed := map[page]bool{}, map[string]int64{}, map[string]int64{}
	for _, s := range m.sections {
		if p := (page{s.dir, s.remaining}); s.isPage && !seen[p] {
			seen[p] = true
			announced[s.dir] = max(announced[s.dir], s.entriesFromHere())
			listed[s.dir] += s.entriesFromHere() - s.remaining
		}
	}
	for dir, all := range announced {
		noteMissing(m.Account, all-listed[dir])
	}
}
