package intake

import (
	"path"
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/intake/settings"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

// applyLines gives the files the lines that -cat or wc -l showed, if the job may count lines.
func (b *builder) applyLines() {
	const mostSamples = 100
	countsLines := b.plannerReads(core.KeyLinesPerMap)
	if b.run.Samples == nil || !countsLines && b.run.Planner != "" {
		return
	}
	s, samples := &b.scenario, atMost(b.run.Samples, mostSamples)
	if len(s.Files) == 0 && countsLines {
		b.makePrintedFiles(samples)
	}
	files, room := s.Files, core.MaxContent/16 // a link must still hold them
	for _, sample := range samples {
		at := sampledFile(files, sample.Path)
		if at < 0 || files[at].Content != nil {
			continue
		}
		if sameFiles(files, s.Files) {
			files = slices.Clone(files)
		}
		f := &files[at]
		if text := sample.MaskedText(f.Length); text != "" && countsLines && f.Length <= room {
			f.Content, f.Length, room = &text, 0, room-f.Length
			b.Count("intake.note.masked", 1)
		} else {
			f.Lines = uint32(sample.Lines)
			b.Assume(model.AssumedEqualLines)
		}
	}
	s.Files = files
}

// makePrintedFiles takes the files that were printed for the job's input, since nothing lists any.
func (b *builder) makePrintedFiles(samples []settings.Sample) {
	var dirs []string
	for _, sample := range samples {
		p := sample.Path
		f := core.File{Path: scan.AbsolutePath(core.DefaultInput, p), Length: sample.Size("\n")}
		isOutput := strings.HasPrefix(path.Base(p), "part-") && !b.run.Names([]string{f.Path})
		isOneFile := f.Length > 0 && !strings.ContainsAny(p, scan.GlobCharacters)
		if isOneFile && !isOutput && sampledFile(b.scenario.Files, p) < 0 {
			b.scenario.Files, dirs = append(b.scenario.Files, f), append(dirs, scan.ParentDir(f.Path))
		}
	}
	if dirs != nil {
		b.scenario.Input, b.scenario.Storage = new(scan.InputOf(scan.Outermost(dirs))), core.HDFS
		b.Note(lang.M("intake.note.printedFiles"))
	}
}

// sampledFile returns the place of the one file that a sample can be of, or -1.
// A local file may have been copied since, so its name is enough if no other file has that.
func sampledFile(files []core.File, p string) int {
	name, found, candidates := path.Base(p), -1, 0
	isGlob := scan.IsGlob(name)
	for i := range files {
		f := &files[i]
		if f.Path == p && !f.Dir {
			return i
		}
		matches := isGlob && scan.Reaches(p, f.Path) && scan.MatchesName(name, path.Base(f.Path))
		if (matches || path.Base(f.Path) == name) && isVisible(f) {
			found, candidates = i, candidates+1
		}
	}
	if candidates != 1 {
		return -1
	}
	return found
}
