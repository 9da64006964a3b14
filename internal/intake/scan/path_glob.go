package scan

import (
	"slices"
	"strings"
)

// SplitInput cuts input paths at the commas outside braces, as FileInputFormat.getPathStrings does.
func SplitInput(input string) (paths []string) {
	depth, start := 0, 0
	for i, c := range input {
		switch {
		case c == '{':
			depth++
		case c == '}':
			depth--
		case c == ',' && depth <= 0:
			paths, start = append(paths, input[start:i]), i+1
		}
	}
	return append(paths, input[start:])
}

// IsGlob reports whether a path has a wildcard.
func IsGlob(p string) bool { return strings.ContainsAny(p, "*?[{") }

// LiteralGlob returns the input path that matches dir alone.
func LiteralGlob(dir string) string {
	for _, c := range GlobCharacters {
		dir = strings.ReplaceAll(dir, string(c), `\`+string(c))
	}
	return strings.ReplaceAll(dir, ",", `{\,}`) // getPathStrings cuts at a comma outside braces, escaped or not
}

// Outermost returns the directories that lie below none of the others, in order.
func Outermost(dirs []string) []string {
	seen := make(map[string]bool, len(dirs))
	for _, dir := range dirs {
		seen[dir] = true
	}
	var roots []string
	for dir := range seen {
		above := dir
		for above != "/" && !seen[ParentDir(above)] {
			above = ParentDir(above)
		}
		if above == "/" {
			roots = append(roots, dir)
		}
	}
	slices.Sort(roots)
	return roots
}

// InputOf returns input paths that reach the directories: a list of them, or a pattern if they are many.
func InputOf(dirs []string) string {
	const longestList = 50
	if len(dirs) <= longestList {
		globs := make([]string, len(dirs))
		for i, dir := range dirs {
			globs[i] = LiteralGlob(dir)
		}
		return strings.Join(globs, ",")
	}
	common, depth, even := dirs[0], strings.Count(dirs[0], "/"), true
	for _, dir := range dirs {
		common, even = CommonDir(common, dir), even && strings.Count(dir, "/") == depth
	}
	if !even {
		return LiteralGlob(common)
	}
	common = strings.TrimSuffix(common, "/")
	return LiteralGlob(common) + strings.Repeat("/*", depth-strings.Count(common, "/"))
}
