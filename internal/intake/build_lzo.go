package intake

import (
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/model"
)

// applyLZO marks the LZO files that stay whole, and leaves out the files that the job's input format skips.
// readsIndex says that the format is one of hadoop-lzo's own.
func (b *builder) applyLZO(readsIndex bool) {
	s := &b.scenario
	if b.editedFiles != nil || b.files.from.has(isScenario) {
		return // these files have been marked already, and their indexes are gone
	}
	hasLZO, indexed := false, map[string]bool{}
	for i := range s.Files {
		p := s.Files[i].Path
		if lzo, isIndex := strings.CutSuffix(p, ".index"); isIndex && isLZO(lzo) {
			indexed[lzo] = true
		}
		hasLZO = hasLZO || isLZO(p) || strings.HasSuffix(p, ".lzo_deflate")
	}
	if !hasLZO {
		return
	}
	// Only hadoop-lzo's own formats use an index. To TextInputFormat it is one more input file.
	isPlain := b.run.Class != "" || b.run.IsBuiltIn || b.run.PicksReader() && b.run.Query == nil
	if !readsIndex && isPlain {
		indexed = nil
	} else if !readsIndex && len(indexed) > 0 {
		b.Assume(model.AssumedIndex)
	}
	isLZOFile := func(f core.File) bool { return isLZO(f.Path) }
	skipsOthers := readsIndex && !b.run.KeepsNonLZO && slices.ContainsFunc(s.Files, isLZOFile)
	isSkipped := func(f core.File) bool {
		lzo, isIndex := strings.CutSuffix(f.Path, ".index")
		return isIndex && indexed[lzo] || skipsOthers && isVisible(&f) && !isLZO(f.Path)
	}
	read := slices.DeleteFunc(slices.Clone(s.Files), isSkipped)
	b.Count("intake.note.notLZO", len(s.Files)-len(read))
	s.Files = withWhole(read, func(f *core.File) bool {
		return isLZO(f.Path) && !indexed[f.Path] || strings.HasSuffix(f.Path, ".lzo_deflate")
	})
}

func isLZO(p string) bool { return strings.HasSuffix(p, ".lzo") }

// withWhole returns the files with [core.File.Whole] as isWhole says. It copies them only if that changes any.
func withWhole(files []core.File, isWhole func(*core.File) bool) []core.File {
	marked := files
	for i := range files {
		if whole := isWhole(&files[i]); whole != files[i].Whole {
			if sameFiles(marked, files) {
				marked = slices.Clone(files)
			}
			marked[i].Whole = whole
		}
	}
	return marked
}

// isVisible reports whether an entry is a file whose name Hadoop does not hide.
func isVisible(f *core.File) bool {
	return !f.Dir && !scan.HasAnyPrefix(f.Path[strings.LastIndexByte(f.Path, '/')+1:], "_", ".")
}
