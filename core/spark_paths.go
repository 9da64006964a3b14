package core

import "slices"

// sparkRoots returns what the input paths name: the matches of the globs, then the plain paths.
func (d *draft) sparkRoots(input string) []entry {
	paths := splitForSpark(input)
	limit(OfPatterns, int64(len(paths)), maxPatterns)
	for i, text := range paths {
		paths[i] = qualify("/", text)
	}
	var globbed, plain []entry
	for _, path := range paths {
		found, cause := false, MissingInput
		if hasGlobSyntax(path) {
			matches, _ := d.glob(path)
			globbed = append(globbed, matches...)
			limit(OfFiles, int64(len(globbed)), MaxFiles)
			found, cause = len(matches) > 0, NoGlobMatch
		} else if e := d.find(path); e != noEntry {
			plain = append(plain, e)
			found = true
		}
		if !found {
			throw(&Exception{analysisException, "[PATH_NOT_FOUND] Path does not exist: " + path, cause, path, ""})
		}
	}
	return append(globbed, plain...)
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
