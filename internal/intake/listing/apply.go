package listing

import (
	"cmp"
	"context"
	"slices"
	"sort"
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/model"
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
		s.BlockSize, s.Input = new(m.commonBlockSize(*s.BlockSize)), new(scan.InputOf(roots))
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

// mainStore returns the store of the first file. Only fsck shows Hadoop 1, which then holds for all.
func (m *merger) mainStore() store {
	switch {
	case slices.ContainsFunc(m.facts, func(f fact) bool { return f.store == hadoop1 }):
		return hadoop1
	case len(m.facts) > 0:
		return m.facts[0].store
	}
	return hdfs
}

// commonBlockSize returns the best guess for files that do not tell theirs: that of most that do, or else the usual.
func (m *merger) commonBlockSize(usual core.Bytes) core.Bytes {
	votes := map[core.Bytes]int{}
	for _, f := range m.facts {
		if f.layout.blockSize > 0 && !f.isDir {
			votes[f.layout.blockSize]++
		}
	}
	best := usual
	for blockSize, n := range votes {
		if n > votes[best] || n == votes[best] && best != usual && blockSize > best {
			best = blockSize
		}
	}
	return best
}

// makeFiles fills in the listed files, and gives s all files. main is the store that the block size of s is for.
// A file has its own block size if its row tells one, or if that of s cannot fit.
func (m *merger) makeFiles(s *core.Scenario, main store) {
	var usual [len(connectors)]core.Bytes
	for in := range usual {
		usual[in], _ = store(in).blockSize(s.Conf)
	}
	usual[main] = s.BlockSizeOf(&core.File{})
	stillRounded := m.dropRelisted(s.Source.Rounded)
	s.Source.Rounded = nil
	shared, maker := map[core.Bytes]*core.Bytes{}, newBlockMaker(m.sections)
	for i := 0; i < len(m.files) && m.Step(); i++ {
		told := &m.facts[i]
		if told.row == nil {
			continue
		}
		f := core.File{Path: m.files[i].Path, Dir: told.isDir}
		if !f.Dir {
			m.noteAssumptions(told)
			f.Length, f.DataUnits = told.size.bytes, told.layout.dataUnits
			blockSize := told.layout.blockSizeOf(f.Length, usual[told.store])
			f.Blocks = maker.blocks(told.layout, f.Length, blockSize)
			if told.layout.blockSize > 0 || blockSize != usual[main] {
				if shared[blockSize] == nil {
					shared[blockSize] = new(blockSize)
				}
				f.BlockSize = shared[blockSize]
			}
		}
		if i < len(s.Files) && m.addsNothing(told, &f, &s.Files[i]) {
			continue
		}
		m.files[i] = f
		if !f.Dir && told.size.rounded() {
			rounded := core.Rounded{Path: f.Path, Min: told.size.min, Max: told.size.max}
			s.Source.Rounded = append(s.Source.Rounded, rounded)
		}
	}
	s.Source.Rounded = append(s.Source.Rounded, stillRounded...)
	s.Files = m.files
	if len(s.Files) < cap(s.Files) { // the scenario would keep the unused room alive
		s.Files = slices.Clone(s.Files)
	}
}

// dropRelisted returns the rounded sizes of the files that no row lists. It marks the others, which rows replace.
func (m *merger) dropRelisted(rounded []core.Rounded) (others []core.Rounded) {
	for _, r := range rounded {
		if told := m.listed(r.Path); told != nil {
			told.wasRounded = true
		} else {
			others = append(others, r)
		}
	}
	return others
}

// noteAssumptions records what the listings leave open about a file.
func (m *merger) noteAssumptions(told *fact) {
	format := m.sections[told.section].format
	if format == scan.FormatDu {
		m.Assume(model.AssumedRowsAreFiles)
	}
	if m.sections[told.section].isEstimate {
		m.Assume(model.AssumedEqualFiles)
	}
	if told.layout.blockSize == 0 && told.size.bytes > 0 && format != scan.FormatSizes && format != scan.FormatRows {
		m.Assume(model.AssumedBlockSize)
	}
}

// addsNothing reports whether the file that the rows give tells no more than the scenario's own with that path.
func (m *merger) addsNothing(told *fact, listed, own *core.File) bool {
	if own.Dir {
		return listed.Dir || m.sections[told.section].format == scan.FormatDu
	}
	agrees := !listed.Dir && told.size.agrees(exactly(own.Size())) && !told.wasRounded
	return agrees && (*told.layout == layout{} || own.Blocks != nil && listed.Blocks == nil)
}
