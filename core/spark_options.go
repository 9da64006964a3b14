package core

import "strings"

// The options that change what Spark lists.
const (
	optionRecursive = "recursiveFileLookup"
	optionFilter    = "pathGlobFilter"
	optionBasePath  = "basePath"
)

// listingOptions returns the options that change the listing, as a cache key.
func (o Options) listingOptions() (key string) {
	for _, name := range []string{optionRecursive, optionFilter, optionBasePath} {
		if value, ok := o.Get(name); ok {
			key += name + "=" + quote(value)
		}
	}
	return key
}

// nameFilter reads pathGlobFilter, which a file's name must match. It is nil if there is none.
func (o Options) nameFilter() *wildcard {
	pattern, ok := o.Get(optionFilter)
	if !ok {
		return nil
	}
	limit(OfPath, int64(len(pattern)), maxPath)
	return compileWildcard(pattern, pattern)
}

// useBasePath reads basePath, the one directory below which name=value directories count as columns.
func (x *fileIndex) useBasePath(roots []entry) {
	written, ok := x.job.scenario.Options.Get(optionBasePath)
	if !ok {
		return
	}
	base := qualify("/", written)
	if !x.find(base).isDir() {
		throw(&Exception{illegalArgument, "Option 'basePath' must be a directory", BadOption, optionBasePath, written})
	}
	for _, e := range roots {
		if !strings.HasPrefix(x.path(e), base) {
			message := "Wrong basePath " + written + " for the root path: " + x.path(e)
			throw(&Exception{illegalArgument, message, BadOption, optionBasePath, written})
		}
	}
	x.bases = map[string]bool{base: true}
}

// readRecursively is recursiveFileLookup: each file once, and a directory's own files before its subdirectories.
func (x *fileIndex) readRecursively(e entry) {
	x.tick(1)
	if x.seen[e] {
		return
	}
	x.seen[e] = true
	if !e.isDir() {
		x.read(e)
	}
	for _, wantsDirs := range []bool{false, true} {
		for _, child := range x.children(e) {
			if child.isDir() == wantsDirs && x.lists(child) {
				x.readRecursively(child)
			}
		}
	}
}
