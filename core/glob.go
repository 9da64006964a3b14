package core

import (
	"slices"
	"strings"
)

// glob returns what a pattern matches, hidden or not, and whether it has a wildcard. It is Hadoop's Globber.
func (d *draft) glob(pattern string) (matches []entry, isPattern bool) {
	pattern = qualify("/", pattern)
	alternatives := d.expandSlashBraces(pattern)
	isPattern = len(alternatives) > 1
	for _, alternative := range alternatives {
		found, elements := []entry{root}, elementsOf(qualify("/", alternative))
		for i, element := range elements {
			w := compileWildcard(element, pattern)
			isPattern = isPattern || w.isWild
			if len(found) == 0 {
				break
			}
			if w.isWild {
				found = d.childrenMatching(found, w, i == len(elements)-1)
			} else {
				d.stepTo(found, unescape(element))
			}
		}
		matches = append(matches, slices.DeleteFunc(found, func(e entry) bool { return e == noEntry })...)
		limit(OfFiles, int64(len(matches)), MaxFiles)
	}
	if !d.legacy {
		slices.SortFunc(matches, func(a, b entry) int {
			d.tick(1)
			return comparePaths(d.path(a), d.path(b))
		})
	}
	return matches, isPattern
}

func hasGlobSyntax(path string) bool { return strings.ContainsAny(path, `{}[]*?\`) }

// stepTo replaces each directory by its child of that name. A missing one stays in the list as noEntry, since Hadoop
// has not yet found it to be missing.
func (d *draft) stepTo(dirs []entry, name string) {
	refuseColon(name)
	for i, dir := range dirs {
		d.spend(4 * stepsPerEntry)
		if name != "." {
			dirs[i] = d.child(dir, name)
		}
	}
}

func (d *draft) childrenMatching(dirs []entry, w *wildcard, filesToo bool) (found []entry) {
	for _, dir := range dirs {
		for _, e := range d.children(dir) {
			d.spend(stepsPerEntry)
			if !filesToo && !e.isDir() {
				continue
			}
			name := d.name(e)
			refuseColon(name)
			if w.matches(d.meter, name) {
				found = append(found, e)
			}
		}
	}
	return found
}

// refuseColon throws as Globber does: it makes a Path of each bare name, which then seems to have a scheme.
func refuseColon(name string) {
	if strings.Contains(name, ":") {
		throw(relativeURI(ColonInName, name))
	}
}

func badGlob(pattern, problem string) *Exception {
	return &Exception{ioException, "Illegal file pattern: " + problem + " in " + pattern, BadGlob, pattern, ""}
}

func unescape(text string) string {
	var out strings.Builder
	for i := 0; i < len(text); i++ {
		if text[i] == '\\' && i+1 < len(text) {
			i++
		}
		out.WriteByte(text[i])
	}
	return out.String()
}

// expandSlashBraces expands the braces that contain a slash, as GlobExpander does.
// Like GlobExpander, it removes one level of escapes from their alternatives.
func (d *draft) expandSlashBraces(pattern string) (flat []string) {
	type partial struct{ done, rest string }
	for todo := []partial{{"", pattern}}; len(todo) > 0; {
		p := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		marks, ok := firstSlashBraces(p.rest)
		if !ok {
			throw(badGlob(pattern, missingEscaped))
		}
		if marks == nil {
			flat = append(flat, p.done+p.rest)
		}
		for i := len(marks) - 1; i > 0; i-- {
			alternative := unescape(p.rest[marks[i-1]+1 : marks[i]])
			before, after := p.rest[:marks[0]], p.rest[marks[len(marks)-1]+1:]
			todo = append(todo, partial{p.done + before, alternative + after})
		}
		limit(OfPatterns, int64(len(flat)+len(todo)), maxPatterns)
		d.spend(8 * (1 + len(marks)) * len(pattern))
	}
	return flat
}

// firstSlashBraces returns the places of the {, the commas and the } of the first outer braces that hold a slash.
// It fails on a backslash that ends the text.
func firstSlashBraces(text string) (marks []int, ok bool) {
	depth, hasSlash := 0, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
			if i == len(text) {
				return nil, false
			}
		case c == '{':
			depth++
			if depth == 1 {
				marks = append(marks[:0], i)
				hasSlash = false
			}
		case c == ',' && depth == 1:
			marks = append(marks, i)
		case c == '/':
			hasSlash = true
		case c == '}' && depth > 0:
			depth--
			if depth == 0 && hasSlash {
				return append(marks, i), true
			}
		}
	}
	return nil, true
}
