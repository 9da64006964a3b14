package listing

import (
	"cmp"
	"context"
	"path"
	"slices"
	"sort"
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/scan"
)

// A placer gives the rows of listings their absolute paths.
type placer struct {
	scan.Work

	sections []*placedSection
	best     PathKind            // of all sections and known files
	anchors  map[string][]anchor // by their names, in the order of their paths
	home     string              // the directory of names that come without one
	joined   strings.Builder     // the latest results of [placer.join]
}

// A placedSection is a section, which never changes, and what the other listings show of it.
type placedSection struct {
	*section
	index      int32
	kind       PathKind
	start      string   // the directory that its relative paths start from
	parents    []string // the directories that its rows are in
	isAnchored bool
	missingDir string // what its paths lack at their start, as an anchor has shown
	lastAnchor string
	isDropped  bool // its rows do not count, as those of an estimate that a better listing replaces
}

// An anchor is a file whose place is known. A row with its name and size, and a less exact path, is the same file.
type anchor struct {
	path string
	size size
}

// Directories returns, for each listing, the directories that it lists. One listing may show where another's names are.
func Directories(ctx context.Context, listings ...*Listing) (dirs [][]string, err error) {
	p := newPlacer(ctx, listings, nil, core.DefaultInput)
	for _, s := range p.sections {
		s.isDropped = s.kind == Bare && !s.isAnchored
	}
	for s, e := range p.entries {
		if e.path != "" {
			p.place(s, e)
		}
	}
	sections := p.sections
	for _, l := range listings {
		dirs = append(dirs, rootsOf(sections[:len(l.sections)]))
		sections = sections[len(l.sections):]
	}
	return dirs, p.Err
}

// newPlacer finds where each section's relative paths start. Bare names without an anchor are taken to be in the
// directory that the other listings show, or else in home.
func newPlacer(ctx context.Context, listings []*Listing, known []core.File, home string) *placer {
	p := &placer{Work: scan.Work{Ctx: ctx}, best: Bare, home: home}
	if len(known) > 0 {
		p.best = Absolute
	}
	worst, needsHome := Absolute, false
	for _, l := range listings {
		p.best = min(p.best, l.PathKind())
		for _, s := range l.sections {
			kind := s.pathKind()
			placed := &placedSection{section: s, index: int32(len(p.sections)), kind: kind, start: s.dir}
			p.sections = append(p.sections, placed)
			worst = max(worst, kind)
			needsHome = needsHome || kind == Bare || s.dir == "" && s.format == scan.FormatWebHDFS
		}
	}
	if needsHome && p.best != Bare {
		p.home = cmp.Or(p.shownDir(), home)
	}
	for _, s := range p.sections {
		if s.dir == "" && s.hasBare {
			s.start = p.home
		}
	}
	if worst > p.best {
		p.findAnchors(known)
	}
	return p
}

// entries yields each row with its section, until the work is stopped.
func (p *placer) entries(yield func(*placedSection, entry) bool) {
	for _, s := range p.sections {
		for i := 0; i < s.rows && !s.isDropped; i++ {
			if !p.Step() || !yield(s, s.at(i)) {
				return
			}
		}
	}
}

// shownDir returns the deepest directory that holds all files with an absolute path, or nothing.
func (p *placer) shownDir() (shown string) {
	for _, e := range p.entries {
		if _, reduced := scan.ReduceURI(e.path); strings.HasPrefix(reduced, "/") && !e.isDir {
			parent := scan.ParentDir(scan.AbsolutePath("/", reduced))
			shown = scan.CommonDir(cmp.Or(shown, parent), parent)
		}
	}
	return shown
}

// findAnchors places the sections with inexact paths, by the known files and the rows with the most exact paths.
func (p *placer) findAnchors(known []core.File) {
	p.anchors = map[string][]anchor{}
	for s, e := range p.entries {
		if s.kind > p.best && e.path != "" {
			p.anchors[path.Base(e.path)] = nil
		}
	}
	add := func(file string, s size) {
		if others, isWanted := p.anchors[path.Base(file)]; isWanted {
			p.anchors[path.Base(file)] = append(others, anchor{file, s})
		}
	}
	for i := 0; i < len(known) && p.Step(); i++ {
		add(known[i].Path, exactly(known[i].Size()))
	}
	for s, e := range p.entries {
		if s.kind == p.best && e.path != "" {
			add(s.absolute(e.path), e.size)
		}
	}
	for _, sameName := range p.anchors {
		sort.Slice(sameName, func(i, k int) bool { return sameName[i].path < sameName[k].path })
	}
	for s, e := range p.entries {
		if s.isAnchored || s.kind <= p.best {
			continue
		}
		if found := p.anchorOf(s, e); found != "" {
			s.isAnchored, s.lastAnchor = true, ""
			s.missingDir = strings.TrimSuffix(found, scan.AbsolutePath(s.dir, e.path))
			s.start = scan.AbsolutePath("/", s.missingDir+s.dir)
		}
	}
}

// anchorOf returns the path of the row's anchor, which ends in the row's own, or nothing.
// Of several anchors it takes the first after the section's previous one, since listings are sorted.
func (p *placer) anchorOf(s *placedSection, e entry) string {
	const mostTried = 100
	sameName, written := p.anchors[path.Base(e.path)], scan.AbsolutePath(s.dir, e.path)
	start := sort.Search(len(sameName), func(i int) bool { return sameName[i].path > s.lastAnchor })
	for i := range min(len(sameName), mostTried) {
		if a := sameName[(start+i)%len(sameName)]; a.size.agrees(e.size) && strings.HasSuffix(a.path, written) {
			s.lastAnchor = a.path
			return a.path
		}
	}
	return ""
}

// place returns the prefix and the absolute path of a named row.
func (p *placer) place(s *placedSection, e entry) (prefix, absolute string) {
	prefix, reduced := scan.ReduceURI(e.path)
	if s.isAnchored {
		reduced = cmp.Or(p.anchorOf(s, e), reduced)
	}
	absolute = p.join(s.start, reduced)
	if absolute != "/" {
		s.noteParent(absolute, e.isDir)
	}
	return cmp.Or(prefix, s.prefix), absolute
}

// join is [scan.AbsolutePath] with a shared buffer. A million small strings would slow each garbage collection.
func (p *placer) join(dir, name string) string {
	if !strings.HasPrefix(name, "/") {
		if length := len(dir) + len(name); p.joined.Cap()-p.joined.Len() <= length {
			p.joined.Reset()
			p.joined.Grow(length + 32<<10)
		}
		start := p.joined.Len()
		p.joined.WriteString(strings.TrimSuffix(dir, "/"))
		p.joined.WriteByte('/')
		p.joined.WriteString(name)
		name = p.joined.String()[start:]
	}
	return scan.AbsolutePath("/", name)
}

// noteParent records the directory that must have been listed for a row with this path to show.
func (s *placedSection) noteParent(p string, isDir bool) {
	dir := scan.ParentDir(p)
	switch {
	case s.hasFolders, scan.OneOf(s.format, scan.FormatHDFSLs, scan.FormatDu, scan.FormatLs, scan.FormatStat,
		scan.FormatWebHDFS, scan.FormatCount, scan.FormatDbutils): // these can list several directories
		if n := len(s.parents); n == 0 || !scan.Within(dir, s.parents[n-1]) {
			s.parents = append(s.parents, dir)
		}
	case len(s.parents) > 0:
		s.parents[0] = scan.CommonDir(s.parents[0], dir)
	case isDir && !s.hasBare && s.rows > 1: // a whole tree starts with its own root
		s.parents = []string{p}
	default:
		s.parents = []string{dir}
	}
}

// roots returns the directories that the section lists.
func (s *placedSection) roots() []string {
	if len(s.listed) == 0 {
		return s.parents
	}
	roots := slices.Clone(s.listed)
	for i, dir := range roots {
		_, dir = scan.ReduceURI(dir)
		roots[i] = scan.AbsolutePath("/", s.missingDir+scan.AbsolutePath("/", dir))
	}
	return roots
}

// rootsOf returns the outermost directories that the sections list.
func rootsOf(sections []*placedSection) []string {
	var roots []string
	for _, s := range sections {
		if !s.isDropped {
			roots = append(roots, s.roots()...)
		}
	}
	return scan.Outermost(roots)
}
