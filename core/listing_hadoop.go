package core

import (
	"slices"
	"strings"
)

// listHadoop is FileInputFormat.listStatus. Only some of its callers can be told to skip directories.
func (d *draft) listHadoop(paths []string, canSkipDirs bool) {
	paths = d.substitutePaths(paths)
	key := listingKey{paths: strings.Join(paths, "\x00"), legacy: d.legacy, recursive: d.flag(KeyRecursive)}
	if d.int32(keyListThreads, 1) < 1 {
		value, _ := d.text(keyListThreads)
		throw(&Exception{illegalArgument, "A thread pool needs a thread", NotPositive, keyListThreads, value})
	}
	// Hadoop reads this setting after it has listed the files, so an exception of the listing comes first.
	badFlag := catch(func() { key.skipsDirs = canSkipDirs && !d.legacy && !key.recursive && d.flag(KeyIgnoreSubdirs) })
	d.list(key, func() { d.addPaths(paths) })
	throwIf(badFlag)
}

// addPaths lists each input path. Hadoop reports those that list nothing together.
func (d *draft) addPaths(paths []string) {
	const mostReported = 10
	missing := &Exception{Name: "InvalidInputException"}
	var lines []string
	for _, path := range paths {
		matches, isPattern := d.glob(path)
		if d.addMatches(matches) {
			continue
		}
		line, cause := "Input path does not exist: "+path, MissingInput
		if isPattern {
			line, cause = "Input Pattern "+path+" matches 0 files", NoGlobMatch
		}
		if lines == nil {
			missing.Cause, missing.Subject = cause, path
		}
		lines = append(lines, line)
	}
	if lines != nil {
		missing.Message = strings.Join(lines[:min(len(lines), mostReported)], "\n")
		throw(missing)
	}
}

func isHidden(name string) bool { return name != "" && (name[0] == '_' || name[0] == '.') }

func (d *draft) addMatches(matches []entry) (anyVisible bool) {
	for _, e := range matches {
		d.tick(1)
		switch {
		case isHidden(d.name(e)):
			d.listing.fates.set(e, hidden)
			continue
		case e.isDir():
			d.addChildren(e)
		default:
			d.listing.add(e)
		}
		anyVisible = true
	}
	return anyVisible
}

func (d *draft) addChildren(dir entry) {
	l, nameAt := d.listing, len(strings.TrimSuffix(d.path(dir), "/"))+1
	l.inputs = slices.Grow(l.inputs, len(d.children(dir)))
	for _, e := range d.children(dir) {
		d.spend(stepsPerEntry)
		switch {
		case isHidden(d.path(e)[nameAt:]):
			l.fates.set(e, hidden)
		case e.isDir() && l.key.recursive:
			d.addChildren(e)
		case e.isDir() && l.key.skipsDirs:
			l.fates.set(e, tooDeep)
		default:
			l.add(e)
		}
	}
}

// refuseDirectories throws if a directory is listed.
func (d *draft) refuseDirectories() {
	if d.listing.empty == 0 { // a directory counts as empty, so most jobs need no search
		return
	}
	if at := slices.IndexFunc(d.inputs, entry.isDir); at >= 0 {
		path := d.File(at).Path
		throw(&Exception{ioException, "Not a file: " + path, NotAFile, path, ""})
	}
}
