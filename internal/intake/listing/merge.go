package listing

import (
	"cmp"
	"hash/maphash"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/model"
)

// A merger collects what the listings tell of each absolute path.
type merger struct {
	*placer
	*scan.Account

	files  []core.File // the scenario's own, and then the listed ones, which have only their paths so far
	facts  []fact      // parallel to files
	slots  []int32     // a hash table of 1 + the places in files. A map would take seven times the memory.
	prefix string

	namesakes  map[namesake]string // the numbered path of each row whose own is taken
	lastNumber map[string]int
}

// A fact is what is known of one path, from all the rows that list it.
type fact struct {
	*row       // the one with the most exact size, or nil if no row has the path
	layout     *layout
	section    int32 // its index, since a pointer would make a million facts a third larger
	store      store
	isDir      bool
	wasRounded bool // the scenario's own file with this path has a rounded size
}

// A namesake is a row whose path is that of another in its table, and what tells them apart.
type namesake struct {
	path        string
	size        size
	fingerprint uint64
}

var hashSeed = maphash.MakeSeed()

// slot returns the slot that holds path, or else the empty slot that would.
func (m *merger) slot(path string) *int32 {
	for i := int(maphash.String(hashSeed, path) % uint64(len(m.slots))); ; i = (i + 1) % len(m.slots) {
		if at := m.slots[i]; at == 0 || m.files[at-1].Path == path {
			return &m.slots[i]
		}
	}
}

// listed returns what the rows so far tell of path, or nil.
func (m *merger) listed(path string) *fact {
	if at := *m.slot(path); at > 0 && m.facts[at-1].row != nil {
		return &m.facts[at-1]
	}
	return nil
}

// Len, Less and Swap sort the files by their paths, after which the slots are of no use.
func (m *merger) Len() int           { return len(m.files) }
func (m *merger) Less(i, k int) bool { return m.Step() && m.files[i].Path < m.files[k].Path }
func (m *merger) Swap(i, k int) {
	m.files[i], m.files[k] = m.files[k], m.files[i]
	m.facts[i], m.facts[k] = m.facts[k], m.facts[i]
}

// merge adds all rows to the scenario's own files.
func (m *merger) merge(own []core.File) {
	rows := 0
	for _, s := range m.sections {
		rows += s.rows
	}
	most := max(min(len(own)+rows, core.MaxFiles), len(own))
	m.files = append(make([]core.File, 0, most), own...)
	m.facts = make([]fact, len(own), most)
	m.slots = make([]int32, 2*most+1)
	m.namesakes, m.lastNumber = map[namesake]string{}, map[string]int{}
	for i := 0; i < len(own) && m.Step(); i++ {
		*m.slot(own[i].Path) = int32(i + 1)
	}
	hasUnnamed, ofLength := false, map[core.Bytes][]string{}
	for s, e := range m.entries {
		if e.path == "" {
			hasUnnamed = true
			if e.layout != 0 {
				ofLength[e.size.bytes] = nil
			}
			continue
		}
		prefix, p := m.place(s, e)
		if prefix != m.prefix && prefix != "" {
			if m.prefix != "" {
				m.Assume(model.AssumedOneFileSystem)
			}
			m.prefix = min(cmp.Or(m.prefix, prefix), prefix)
		}
		if p != "/" {
			m.insert(p, s, e, storeOf(prefix, s.format))
		}
	}
	if hasUnnamed {
		m.insertUnnamed(ofLength)
	}
	m.findDirectories()
}

// insert adds a row, or lets the richer facts of two rows for one path win.
func (m *merger) insert(p string, s *placedSection, e entry, in store) {
	if s.fsck.hadoop1 {
		in = hadoop1
	}
	next := fact{row: e.row, layout: s.set.layouts[e.layout], section: s.index, store: in, isDir: e.isDir}
	slot := m.slot(p)
	if *slot != 0 && m.facts[*slot-1].row != nil {
		p = m.numberNamesake(p, &next, &m.facts[*slot-1])
		slot = m.slot(p)
	}
	if *slot == 0 {
		if len(m.files) >= core.MaxFiles {
			m.Err = scan.TooManyFiles()
			return
		}
		m.files = append(m.files, core.File{Path: p})
		m.facts = append(m.facts, fact{})
		*slot = int32(len(m.files))
	}
	old := &m.facts[*slot-1]
	if old.row != nil {
		next.store = old.store
	}
	switch {
	case old.isDir && e.format == scan.FormatDu: // it shows a directory as a file
	case old.row == nil || old.isDir || next.isDir:
		*old = next
	case !next.size.agrees(old.size):
		m.Count("intake.note.twoSizes", 1)
		*old = next
	default:
		if next.section == old.section {
			m.Count("intake.note.repeated", 1)
		}
		if next.size.max-next.size.min < old.size.max-old.size.min {
			old.row = next.row
		}
		old.layout = mergeLayouts(old.layout, next.layout)
		if m.sections[old.section].format == scan.FormatDu {
			old.section = next.section
		}
		if in == hadoop1 || old.store == hdfs { // a row that shows no store is taken for HDFS
			old.store = in
		}
	}
}

// numberNamesake returns the path for a row whose own is that of an earlier row. A tool lists a file once, so there the
// two are one file. In a table or among typed rows, rows that differ are different files, and the later is numbered.
func (m *merger) numberNamesake(p string, next, earlier *fact) string {
	key := namesake{p, next.size, next.fingerprint}
	if known := m.namesakes[key]; known != "" || next.section != earlier.section || next.isDir || earlier.isDir {
		return cmp.Or(known, p)
	}
	isTyped := scan.OneOf(m.sections[next.section].format, scan.FormatCSV, scan.FormatRows)
	if next.fingerprint == earlier.fingerprint && (next.size == earlier.size || !isTyped) {
		return p
	}
	for m.listed(p) != nil {
		m.lastNumber[key.path]++
		p = numbered(key.path, m.lastNumber[key.path]+1)
	}
	m.namesakes[key] = p
	m.Count("intake.note.namesakes", 1)
	return p
}

// insertUnnamed gives each row without a name one that is not taken.
// Block locations go to the one listed file of their length, if there is one. The keys of ofLength are their lengths.
func (m *merger) insertUnnamed(ofLength map[core.Bytes][]string) {
	for i, told := range m.facts {
		if told.row == nil {
			continue
		}
		if others, isWanted := ofLength[told.size.bytes]; isWanted {
			ofLength[told.size.bytes] = append(others, m.files[i].Path)
		}
	}
	number := 0
	for s, e := range m.entries {
		if e.path != "" {
			continue
		}
		var p string
		if files := ofLength[e.size.bytes]; e.layout != 0 && len(files) == 1 {
			p = files[0]
			delete(ofLength, e.size.bytes)
		}
		for isTaken := p == ""; isTaken; number++ {
			p = m.join(m.home, NameAt(number, s.suffix))
			isTaken = *m.slot(p) != 0
		}
		s.noteParent(p, false)
		m.insert(p, s, e, hdfs)
	}
}

// findDirectories turns a row that has files below it into a directory: `-du` and object stores show one as a file.
func (m *merger) findDirectories() {
	checked := "/"
	for i := 0; i < len(m.files) && m.Step(); i++ {
		parent := scan.ParentDir(m.files[i].Path)
		for dir := parent; !scan.Within(checked, dir); dir = scan.ParentDir(dir) {
			if told := m.listed(dir); told != nil {
				told.isDir = true
			}
		}
		checked = parent
	}
}
