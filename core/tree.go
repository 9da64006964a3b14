package core

import (
	"sort"
	"strings"
	"sync/atomic"
)

// A tree is a scenario's files as a file system. Only its cache of listings changes once it is built.
//
// What it keeps for each file is numbers, not pointers. In WebAssembly a garbage collection holds the page while it
// follows every pointer, and a scenario can have a million files.
type tree struct {
	files       []File
	codecs      []codec // of each file
	directories []*directory
	hasBlocks   bool // some file has Blocks
	listings    atomic.Pointer[[]*listing]
}

// An entry is a file or a directory: a position in tree.files or, if negative, the complement of one in
// tree.directories.
type entry int32

const (
	root    entry = ^0
	noEntry entry = MaxFiles
)

func (e entry) isDir() bool { return e < 0 }

type directory struct {
	declared entry   // its position in tree.files, or noEntry if the scenario names it only in longer paths
	implied  File    // stands for it in that case
	children []entry // in HDFS's order
}

func (t *tree) file(e entry) *File {
	if !e.isDir() {
		return &t.files[e]
	}
	dir := t.directories[^e]
	if dir.declared == noEntry {
		return &dir.implied
	}
	return &t.files[dir.declared]
}

func (t *tree) path(e entry) string { return t.file(e).Path }

func (t *tree) name(e entry) string { return baseName(t.path(e)) }

func baseName(path string) string { return path[strings.LastIndexByte(path, '/')+1:] }

func parentOf(path string) string { return path[:max(1, strings.LastIndexByte(path, '/'))] }

func (t *tree) size(e entry) Bytes {
	if e.isDir() {
		return 0
	}
	return t.files[e].Size()
}

func (t *tree) children(e entry) []entry {
	if !e.isDir() {
		return nil
	}
	return t.directories[^e].children
}

// child returns the entry of that name in dir, or noEntry.
func (t *tree) child(dir entry, name string) entry {
	children := t.children(dir)
	i, found := sort.Find(len(children), func(i int) int { return compareNames(name, t.name(children[i])) })
	if !found {
		return noEntry
	}
	return children[i]
}

// find returns the entry at a clean absolute path, or noEntry.
func (t *tree) find(path string) entry {
	e := root
	for _, name := range elementsOf(path) {
		e = t.child(e, name)
	}
	return e
}

func elementsOf(path string) []string {
	return strings.FieldsFunc(path, func(r rune) bool { return r == '/' })
}
