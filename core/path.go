package core

import (
	"path"
	"strings"
)

const keyInputDir = "mapreduce.input.fileinputformat.inputdir"

// inputPaths returns the job's input paths, absolute and clean, as FileInputFormat.setInputPaths leaves them.
func (d *draft) inputPaths() []string {
	paths := splitOutsideBraces(d.job.scenario.InputPaths())
	limit(OfPatterns, int64(len(paths)), maxPatterns)
	workingDir := "/"
	if text, ok := d.text(keyWorkingDir); ok {
		workingDir = qualify("/", text)
	}
	for i, text := range paths {
		paths[i] = qualify(workingDir, text)
		d.spend(len(paths[i]))
	}
	return paths
}

// substitutePaths expands ${…} in the input paths. Hadoop stores all the paths in one setting, with their own commas
// escaped, so a comma in a variable's value starts a new path.
func (d *draft) substitutePaths(paths []string) []string {
	const escapedComma = "\x00"
	escaped := make([]string, len(paths))
	for i, p := range paths {
		escaped[i] = strings.ReplaceAll(p, ",", escapedComma)
	}
	setting := d.substitute(keyInputDir, strings.Join(escaped, ","))
	filled := strings.FieldsFunc(setting, func(r rune) bool { return r == ',' })
	for i, p := range filled {
		filled[i] = strings.ReplaceAll(p, escapedComma, ",")
	}
	return filled
}

// splitOutsideBraces cuts at commas. Like getPathStrings it knows no escapes, and a stray } upsets its count.
func splitOutsideBraces(list string) []string {
	var items []string
	depth, inside, start := 0, false, 0
	for i := range len(list) {
		switch list[i] {
		case '{':
			depth, inside = depth+1, true
		case '}':
			depth--
			inside = inside && depth != 0
		case ',':
			if !inside {
				items = append(items, list[start:i])
				start = i + 1
			}
		}
	}
	return append(items, list[start:])
}

// qualify reads text as org.apache.hadoop.fs.Path does and resolves it against dir.
// A scenario is one file system, so a scheme and an authority are dropped.
func qualify(dir, text string) string {
	if text == "" {
		throw(&Exception{illegalArgument, "Can not create a Path from an empty string", BadPath, "", ""})
	}
	limit(OfPath, int64(len(text)), maxPath)
	rest := text
	// Path takes all before a colon for a scheme, if no slash comes first.
	if scheme, after, ok := strings.Cut(text, ":"); ok && !strings.Contains(scheme, "/") {
		rest = after
		if !isScheme(scheme) || !strings.HasPrefix(rest, "/") {
			throw(relativeURI(BadPath, text))
		}
	}
	if strings.HasPrefix(rest, "//") {
		_, after, _ := strings.Cut(rest[2:], "/")
		rest = "/" + after
	}
	if rest[0] != '/' {
		rest = dir + "/" + rest
	}
	// Cleaned as a relative path, because a URI keeps a ".." that leads above the root.
	rest = path.Clean("./" + rest)
	if rest == "." {
		return "/"
	}
	return "/" + rest
}

func isScheme(text string) bool {
	const letters = "abcdefghijklmnopqrstuvwxyz"
	text = strings.ToLower(text)
	return text != "" && strings.Contains(letters, text[:1]) && strings.Trim(text, letters+"0123456789+-.") == ""
}

func relativeURI(cause Cause, text string) *Exception {
	return &Exception{illegalArgument, "Relative path in absolute URI: " + text, cause, text, ""}
}
