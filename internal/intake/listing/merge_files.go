package listing

import (
	"slices"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/model"
)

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
