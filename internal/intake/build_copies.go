package intake

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/listing"
	"splitlens/internal/intake/scan"
	"splitlens/internal/intake/settings"
	"splitlens/internal/text/units"
)

// copyFiles replaces the listed local files by the copies that -put has made, and reports whether it made any.
func (b *builder) copyFiles(from sourceList) bool {
	s := &b.scenario
	isBare := func(s *Source) bool { return isListing(s) && s.listing.PathKind() == listing.Bare }
	local := localFiles{b.inputPaths(), from.has(isBare)}
	var files []core.File
	var dirs []string
	var blockSize *core.Bytes
	isTaken, copyOf := map[string]bool{}, map[string]string{}
	for _, c := range b.run.Copies {
		size := b.blockSizeOf(c)
		for i := 0; i < len(s.Files) && len(files) < core.MaxFiles && b.Step(); i++ {
			f := s.Files[i]
			to, input := b.destination(&c, local, &f)
			if to == "" || isTaken[to] {
				continue
			}
			blockSize = cmp.Or(blockSize, &size)
			isTaken[to], copyOf[f.Path] = true, to
			f.Path, f.BlockSize = to, nil
			if size != *blockSize {
				f.BlockSize = &size
			}
			files, dirs = append(files, f), scan.Including(dirs, input)
		}
	}
	if files == nil {
		return false
	}
	var rounded []core.Rounded
	for _, r := range s.Source.Rounded {
		if to, ok := copyOf[r.Path]; ok {
			rounded = append(rounded, core.Rounded{Path: to, Min: r.Min, Max: r.Max})
		}
	}
	s.Files, s.Source.Rounded, s.Input = files, rounded, new(scan.InputOf(scan.Outermost(dirs)))
	s.BlockSize, s.Storage = blockSize, core.HDFS
	s.Source.Prefix, _ = scan.ReduceURI(b.run.Copies[0].To)
	listing.UseStoreOfPrefix(s)
	return true
}

// blockSizeOf returns the block size that HDFS gives the files of a copy.
func (b *builder) blockSizeOf(c settings.Copy) core.Bytes {
	size, err := units.ParseSize(cmp.Or(c.BlockSize, b.run.WrittenBlockSize()))
	if err != nil || size <= 0 {
		return core.DefaultBlockSize
	}
	return size
}

// destination returns where a copy puts a file and the directory that then holds it, or "" if it does not copy it.
func (b *builder) destination(c *settings.Copy, local localFiles, f *core.File) (to, dir string) {
	_, target := scan.ReduceURI(c.To)
	target = scan.AbsolutePath("/", target)
	if c.To == "." { // the user's home, which the paste does not name
		target = core.DefaultInput
	}
	for _, pattern := range c.From {
		named := local.namedBy(scan.ForwardSlashes(pattern), f.Path)
		if named == "" {
			continue
		}
		isFile, inside := named == f.Path && !f.Dir, scan.AbsolutePath(target, path.Base(named))
		readsInside := slices.ContainsFunc(b.run.Paths, func(p string) bool {
			return scan.Within(scan.AbsolutePath("/", p), inside)
		})
		// Without a directory of that name, the target is the copy's own name.
		isInside := c.IntoDir || readsInside || scan.IsGlob(pattern) || isFile && path.Ext(target) == ""
		switch {
		case isInside && isFile:
			return inside, target
		case isInside:
			return inside + f.Path[len(named):], inside
		case isFile:
			return target, scan.ParentDir(target)
		}
		return target + f.Path[len(named):], target
	}
	return "", ""
}

// localFiles is what a listing shows of where its files are.
type localFiles struct {
	roots  []string // the listed directories
	isBare bool     // it has only names, so its directory is made up
}

// namedBy returns the file p or the directory above it that an argument of -put names, or "".
// The directory in which the command was typed is not known, so only the last names are compared.
func (l localFiles) namedBy(pattern, p string) string {
	name, parent := path.Base(pattern), path.Base(path.Dir(path.Clean(pattern)))
	isGlob := scan.IsGlob(name)
	for at := p; at != "/"; at = scan.ParentDir(at) {
		above := scan.ParentDir(at)
		isAtLevel := !isGlob || slices.Contains(l.roots, above) || path.Base(above) == parent
		isRoot := slices.Contains(l.roots, at) && (name == "." || l.isBare && strings.HasSuffix(pattern, "/"))
		if isRoot || isAtLevel && scan.MatchesName(name, path.Base(at)) {
			return at
		}
	}
	return ""
}
