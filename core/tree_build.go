package core

import (
	"slices"
	"strings"
)

// treeOf checks and indexes files. If they have the paths of the earlier tree's, as after a change to one file's
// length, it shares that tree's directories and listings.
func treeOf(m *meter, files []File, earlier *tree) *tree {
	limit(OfFiles, int64(len(files)), MaxFiles)
	t := &tree{files: files}
	samePaths := earlier != nil && len(earlier.files) == len(files)
	var content int64
	for i := range files {
		m.tick(1)
		f := &files[i]
		throwIf(f.check())
		if f.Content != nil {
			content += int64(f.Size())
			limit(OfContent, content, int64(MaxContent))
		}
		t.hasBlocks = t.hasBlocks || len(f.Blocks) > 0
		samePaths = samePaths && f.isIndexedLike(&earlier.files[i])
	}
	if samePaths {
		t.codecs, t.directories = earlier.codecs, earlier.directories
		t.adoptListings(earlier)
	} else {
		t.build(m)
	}
	return t
}

func (f *File) isIndexedLike(other *File) bool {
	return f.Path == other.Path && f.Dir == other.Dir && f.Whole == other.Whole
}

type treeBuilder struct {
	*tree
	byPath     map[string]*directory // the root's path is empty
	lastPath   string                // neighbours mostly share a directory
	lastParent *directory
}

func (t *tree) build(m *meter) {
	t.codecs = make([]codec, len(t.files))
	b := treeBuilder{tree: t}
	b.lastParent = b.newDirectory("/")
	b.byPath = map[string]*directory{"": b.lastParent}
	for i := range t.files {
		m.tick(1)
		if len(t.directories) > 2*MaxFiles {
			throw(&LimitError{OfFiles, MaxFiles})
		}
		if t.files[i].Dir {
			b.declare(entry(i))
		} else {
			b.add(entry(i))
		}
	}
	for _, dir := range t.directories {
		t.sortChildren(m, dir)
	}
}

func (b *treeBuilder) add(e entry) {
	f := &b.files[e]
	slash := strings.LastIndexByte(f.Path, '/')
	parent, name := f.Path[:slash], f.Path[slash+1:]
	if parent != b.lastPath {
		b.lastPath = parent
		b.lastParent = b.directory(parent)
	}
	if b.lastParent == nil || !isName(name) {
		throw(&ScenarioError{UncleanPath, f.Path})
	}
	b.codecs[e] = codecOf(name)
	if f.Whole {
		b.codecs[e] = b.codecs[e]&^(unknownTo27|addOn) | wholeOnly
	}
	b.lastParent.children = append(b.lastParent.children, e)
}

func (b *treeBuilder) declare(e entry) {
	path := b.path(e)
	dir := b.directory(strings.TrimSuffix(path, "/"))
	switch {
	case dir == nil || dir.implied.Path != path:
		throw(&ScenarioError{UncleanPath, path})
	case dir.declared != noEntry:
		throw(&ScenarioError{DuplicatePath, path})
	default:
		dir.declared = e
	}
}

// directory finds or makes the directory at path, or returns nil if path is not clean.
func (b *treeBuilder) directory(path string) *directory {
	if dir := b.byPath[path]; dir != nil {
		return dir
	}
	parent := b.directory(path[:strings.LastIndexByte(path, '/')])
	if parent == nil || !isName(baseName(path)) {
		return nil
	}
	parent.children = append(parent.children, ^entry(len(b.directories)))
	b.byPath[path] = b.newDirectory(path)
	return b.byPath[path]
}

func (b *treeBuilder) newDirectory(path string) *directory {
	dir := &directory{declared: noEntry, implied: File{Path: path, Dir: true}}
	b.directories = append(b.directories, dir)
	return dir
}

func isName(name string) bool { return name != "" && name != "." && name != ".." }

// sortChildren puts a directory into HDFS's order, and throws if a name is there twice.
func (t *tree) sortChildren(m *meter, dir *directory) {
	children := dir.children
	shared := len(dir.implied.Path) // how many bytes all their paths start with, at least
	byName := func(a, b entry) int {
		m.tick(1)
		return compareNames(t.path(a)[shared:], t.path(b)[shared:])
	}
	firstOutOfOrder := func() int {
		for i := 1; i < len(children); i++ {
			if byName(children[i-1], children[i]) >= 0 {
				return i
			}
		}
		return 0
	}
	if firstOutOfOrder() == 0 { // a pasted listing is usually sorted already
		return
	}
	prefix := t.path(children[0])
	for _, e := range children {
		m.tick(1)
		prefix = prefix[:commonPrefix(prefix, t.path(e))]
	}
	shared = len(prefix)
	order := m.sortByKey(len(children), func(i int) uint64 { return signedKey(t.path(children[i])[shared:]) })
	unsorted, first := slices.Clone(children), 0
	for i, r := range order {
		children[i] = unsorted[r.index]
		if i+1 == len(order) || order[i+1].key != r.key {
			slices.SortFunc(children[first:i+1], byName)
			first = i + 1
		}
	}
	switch i := firstOutOfOrder(); {
	case i == 0:
	case children[i-1].isDir() || children[i].isDir():
		throw(&ScenarioError{FileAndDirectory, t.path(children[i])})
	default:
		throw(&ScenarioError{DuplicatePath, t.path(children[i])})
	}
}

// signedKey packs the first eight bytes of name into a number that sorts as [compareNames] does.
func signedKey(name string) (key uint64) {
	for i := range min(8, len(name)) {
		key |= uint64(name[i]^0x80) << (56 - 8*i)
	}
	return key
}
