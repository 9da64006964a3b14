package core

import "slices"

// sparkRoots returns what the input paths name: the matches of the globs, then the plain paths.
// Spark also looks for faults in that order.
func (d *draft) sparkRoots(input string) []entry {
	paths := splitForSpark(input)
	limit(OfPatterns, int64(len(paths)), maxPatterns)
	for i, text := range paths {
		paths[i] = qualify("/", text)
	}
	var roots []entry
	for _, path := range paths {
		if !hasGlobSyntax(path) {
			continue
		}
		matches, _ := d.glob(path)
		if len(matches) == 0 {
			throw(pathNotFound(NoGlobMatch, path))
		}
		roots = append(roots, matches...)
		limit(OfFiles, int64(len(roots)), MaxFiles)
	}
	for _, path := range slices.DeleteFunc(paths, hasGlobSyntax) {
		e := d.find(path)
		if e == noEntry {
			throw(pathNotFound(MissingInput, path))
		}
		roots = append(roots, e)
	}
	return roots
}

func pathNotFound(cause Cause, path string) *Exception {
	return &Exception{analysisException, "[PATH_NOT_FOUND] Path does not exist: " + path, cause, path, ""}
}

// splitForSpark makes the arguments of read.text. A comma separates them unless the next brace is a closing one.
func splitForSpark(input string) (paths []string) {
	end, inside := len(input), false
	for i := len(input) - 1; i >= 0; i-- {
		switch c := input[i]; {
		case c == '{' || c == '}':
			inside = c == '}'
		case c == ',' && !inside:
			if paths != nil || i+1 < end {
				paths = append(paths, input[i+1:end])
			}
			end = i
		}
	}
	paths = append(paths, input[:end])
	slices.Reverse(paths)
	return paths
}
