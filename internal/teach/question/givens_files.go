package question

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"splitlens/core"
	"splitlens/internal/text/lang"
)

// A GivenFile is one file of the givens, or a run of numbered files that are alike.
type GivenFile struct {
	Says     lang.Msg
	Replicas []lang.Msg // where each block is, if the scenario says and a planner minds
	Lines    []string   // its text, if that matters, with line ends and tabs written as \n, \r and \t
}

// sharedDirectory returns the input path with a slash if all files lie in it, so that their names can be short.
func sharedDirectory(s core.Scenario) string {
	dir := s.InputPaths() + "/"
	if slices.ContainsFunc(s.Files, func(f core.File) bool { return !strings.HasPrefix(f.Path, dir) }) {
		return ""
	}
	return dir
}

func givenName(f *core.File, dir string) string { return literal(strings.TrimPrefix(f.Path, dir)) }

func (l *lister) listFiles(dir string) {
	const shortName = 12
	rest := l.Scenario.Files
	l.IsPlain = true
	for len(rest) > 0 && len(l.Files) < MaxGivenFiles {
		f, count := &rest[0], l.runLength(rest)
		name, size := givenName(f, dir), l.Units.Exact(f.Size())
		file := GivenFile{Says: lang.M("givens.file", name, size)}
		switch {
		case f.Dir:
			file.Says = lang.M("givens.directory", name)
		case count > 1:
			file.Says = lang.M("givens.run", name, givenName(&rest[count-1], dir), count, size)
		}
		if f.BlockSize != nil && l.reads(core.FieldBlockSize) {
			file.Says = lang.M("givens.ownBlocks", file.Says, l.Units.Exact(*f.BlockSize))
		}
		if l.showsReplicas(f) {
			file.Replicas = replicas(f.Blocks)
		}
		if l.showsText(f) {
			file.Lines = givenLines(*f.Content)
		}
		hasDetails := f.Dir || f.BlockSize != nil || file.Replicas != nil || file.Lines != nil
		l.IsPlain = l.IsPlain && !hasDetails && len(name) <= shortName && size == l.Units.Size(f.Size())
		l.HasText = l.HasText || file.Lines != nil
		l.Files, rest = append(l.Files, file), rest[count:]
	}
	l.Unlisted = len(rest)
}

func (l *lister) showsReplicas(f *core.File) bool {
	return f.Blocks != nil && l.reads(core.FieldStorage)
}

func (l *lister) showsText(f *core.File) bool {
	return f.Content != nil && (l.Kind == Lines || l.reads(core.KeyLinesPerMap))
}

// runLength counts the files at the start that differ only by a number in their names, which rises by one.
func (l *lister) runLength(files []core.File) int {
	const shortestRun = 5 // the fewest files that are clearer as "a1 to a5" than one by one
	first, count := &files[0], 0
	for ; count < len(files); count++ {
		f := &files[count]
		bothHaveOwn := f.BlockSize != nil && first.BlockSize != nil
		sameBlocks := f.BlockSize == first.BlockSize || bothHaveOwn && *f.BlockSize == *first.BlockSize
		isAlike := sameBlocks && f.Size() == first.Size() && !f.Dir && !l.showsText(f) && !l.showsReplicas(f)
		if !isAlike || count > 0 && !follows(files[count-1].Path, f.Path) {
			break
		}
	}
	if count < shortestRun {
		return 1
	}
	return count
}

// follows reports whether next is name with its number raised by one. A digit in a suffix such as .bz2 is no number.
func follows(name, next string) bool {
	const digits = "0123456789"
	end := strings.LastIndexAny(strings.TrimSuffix(name, path.Ext(name)), digits) + 1
	start := len(strings.TrimRight(name[:end], digits))
	n, err := strconv.ParseUint(name[start:end], 10, 63)
	raised := strconv.FormatUint(n+1, 10)
	padding := strings.Repeat("0", max(end-start-len(raised), 0))
	return err == nil && next == name[:start]+padding+raised+name[end:]
}

func replicas(blocks []core.Block) (items []lang.Msg) {
	for i, block := range blocks {
		var places []string
		for r, host := range block.Hosts {
			host = literal(host)
			if r < len(block.Racks) {
				host += " (" + literal(block.Racks[r]) + ")"
			}
			places = append(places, host)
		}
		item := lang.M("givens.block", i+1, places)
		if places == nil {
			item = lang.M("givens.blockNowhere", i+1)
		}
		items = append(items, item)
	}
	return items
}

// givenLines cuts a text after each line feed. It escapes what cannot be seen, so that the bytes can be counted.
func givenLines(text string) (lines []string) {
	visible := strings.NewReplacer(`\\`, `\\`, `\"`, `"`, " ", "␣", "␣", `\u2423`)
	for line := range strings.Lines(text) {
		quoted := strconv.Quote(line)
		lines = append(lines, visible.Replace(quoted[1:len(quoted)-1]))
	}
	return lines
}
