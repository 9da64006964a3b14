package intake

import (
	"path"
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/listing"
	"splitlens/internal/intake/scan"
	"splitlens/internal/intake/settings"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

// mostInputs bounds the searches that take long for each of the scenario's input paths.
const mostInputs = 10

func (b *builder) inputPaths() []string { return scan.SplitInput(b.scenario.InputPaths()) }

// applyInput sets the input to the job's own input paths, as far as they match its files.
// A path that matches none stays out of the scenario and its link, since it could be a secret.
func (b *builder) applyInput() {
	s, in := &b.scenario, b.run.Input
	// A scenario of release 1 keeps its input among the settings until a listing matches it.
	if waiting, isWaiting := s.Conf.Get(settings.KeyInput); isWaiting && in.Paths == nil && b.has(isListing) {
		in.SetInput(waiting)
	}
	if len(s.Files) == 0 || in.Paths == nil && !in.IsUnclear {
		return
	}
	var fitted, others []string
	listed, kind := b.inputPaths(), b.pathKind()
	for _, p := range in.Paths {
		meanings := meaningsOf(p, listed, kind)
		at := slices.IndexFunc(meanings, func(meant string) bool { return b.Err == nil && b.finds(meant, listed) })
		switch {
		case at >= 0 && in.IsGuess:
			fitted = scan.Including(fitted, meanings[at])
		case at >= 0: // Hadoop reads a path twice if it is given twice
			fitted = append(fitted, meanings[at])
		case !in.IsGuess || strings.Contains(p, "/"):
			others = append(others, p)
		}
	}
	if in.IsUnclear && len(fitted) != 1 || in.IsGuess && fitted == nil {
		b.Assume(model.AssumedInput)
	} else if fitted != nil {
		s.Input, s.Conf, b.hasOwnInput = new(strings.Join(fitted, ",")), s.Conf.Without(settings.KeyInput), true
	}
	// A guess is quoted only if it is the job's one input by all appearances, since an argument may be a password.
	switch input := scan.Shorten(s.InputPaths()); {
	case others == nil:
	case !in.IsGuess || len(in.Paths) == 1 && strings.HasPrefix(others[0], "/"):
		b.Note(lang.M("intake.note.otherInput", scan.Shorten(strings.Join(others, ",")), input))
	case fitted != nil:
		b.Note(lang.M("intake.note.otherArguments", len(others), input))
	}
}

// pathKind returns the most exact kind of paths that the files came with.
func (b *builder) pathKind() listing.PathKind {
	if b.files.isCopied {
		return listing.Relative // to the user's home, if the copy's target was
	}
	files, kind := b.sources.only(hasFiles), listing.Bare
	if len(files) == 0 || files.has(isScenario) || b.editedFiles != nil {
		return listing.Absolute
	}
	for _, source := range files {
		kind = min(kind, source.listing.PathKind())
	}
	return kind
}

// meaningsOf returns the absolute paths that an input path may stand for, the likeliest first.
// It tries a relative path from each directory above a listed one.
// If the listing's own paths are relative, it also tries each end of the path.
func meaningsOf(p string, listed []string, kind listing.PathKind) (all []string) {
	add := func(dir, rest string) { all = scan.Including(all, scan.AbsolutePath(dir, rest)) }
	isRelative, last := !path.IsAbs(p), path.Base(p)
	if !isRelative {
		add("/", p)
	}
	for _, dir := range atMost(listed, mostInputs) {
		if !path.IsAbs(dir) {
			continue
		}
		for above := dir; above != "/" && isRelative; {
			above = scan.ParentDir(above)
			add(above, p)
		}
		if kind == listing.Bare && strings.ContainsAny(last, ".*?[{") {
			add(dir, last)
		} else if isRelative {
			add(dir, p)
		}
		if kind == listing.Bare && strings.Contains(p, "/") && !scan.IsGlob(last) {
			add("/", dir)
		}
	}
	for i, c := range p {
		if kind == listing.Relative && c == '/' && i < len(p)-1 {
			add("/", p[i:])
		}
	}
	return all
}

// finds reports whether an absolute input path is or lies in a listed directory, and finds something there.
func (b *builder) finds(p string, listed []string) bool {
	isBelow := func(dir string) bool { return scan.Within(dir, p) && !isPartitionOf(dir, p) }
	isChild := func(file core.File) bool { return scan.ParentDir(file.Path) == p }
	trial := core.Scenario{Files: b.scenario.Files, BlockSize: b.scenario.BlockSize, Input: &p}
	switch {
	case slices.Contains(listed, p):
		return true
	case slices.ContainsFunc(listed, isBelow) && !slices.ContainsFunc(trial.Files, isChild):
		return false // the job reads more than was listed
	}
	return b.tryPlan(&trial, model.DefaultPair[1]) != nil // which takes any path that exists
}

// isPartitionOf reports whether dir, which lies in a table's directory, is one of its partitions.
func isPartitionOf(dir, table string) bool {
	first, _, _ := strings.Cut(strings.TrimPrefix(dir[len(table):], "/"), "/")
	return strings.Contains(first, "=")
}
