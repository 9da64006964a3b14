package scan

import (
	"cmp"
	"net/url"
	"path"
	"strings"
)

// GlobCharacters are those that Hadoop gives a meaning in an input path. The first escapes the others.
const GlobCharacters = `\*?[]{}`

// AbsolutePath returns p, clean, starting from dir unless it is absolute.
func AbsolutePath(dir, p string) string {
	if !strings.HasPrefix(p, "/") {
		p = strings.TrimSuffix(dir, "/") + "/" + p
	}
	// Most paths are clean, and these tests are quicker than Clean.
	if strings.HasSuffix(p, "/") || strings.Contains(p, "/.") || strings.Contains(p, "//") {
		return path.Clean(p)
	}
	return p
}

// ParentDir returns the directory that holds a clean absolute path. That of "/" is "/".
func ParentDir(p string) string { return cmp.Or(p[:max(strings.LastIndexByte(p, '/'), 0)], "/") }

// Within reports whether p is dir or lies below it.
func Within(p, dir string) bool {
	return dir == "/" || strings.HasPrefix(p, dir) && (len(p) == len(dir) || p[len(dir)] == '/')
}

// CommonDir returns the deepest directory that both absolute paths are within.
func CommonDir(a, b string) string {
	for !Within(b, a) {
		a = ParentDir(a)
	}
	return a
}

// ForwardSlashes turns the backslashes of a Windows path into slashes. A path that has a slash stays as it is.
func ForwardSlashes(p string) string {
	if strings.Contains(p, "/") {
		return p
	}
	return strings.ReplaceAll(p, `\`, "/")
}

// UnescapeURL decodes %20 and its like. Text with a broken escape stays as it is.
func UnescapeURL(p string) string {
	if plain, err := url.PathUnescape(p); err == nil {
		return plain
	}
	return p
}
