package listing

import (
	"path"
	"strings"

	"splitlens/internal/intake/scan"
	"splitlens/internal/model"
)

const fileInfo = "FileInfo("

// dbutils reads what `dbutils.fs.ls` returns in Python and Scala, and its like on Synapse and Fabric.
func (r *Reader) dbutils(line string) bool {
	if r.isReading() && strings.Trim(line, "[]), ") == "" {
		return true
	}
	_, rest, found := strings.Cut(line, fileInfo)
	isRead := false
	for found && r.Step() {
		const mostLines = 6 // of one that an editor has wrapped
		item, after, more := strings.Cut(rest, fileInfo)
		for n := 1; n < mostLines && !more && !strings.Contains(item, ")") && continuesItem(r.Peek()); n++ {
			item, after, more = strings.Cut(item+" "+r.NextLine(), fileInfo)
		}
		name, n, tail, ok := parseFileInfo(item)
		switch {
		case ok:
			r.add(name, exactly(n))
			isRead = true
		case !isRead && !r.isExpected():
			if strings.HasPrefix(item, "path=") {
				r.expectRows()
			}
			return false
		}
		if !ok || strings.Contains(tail, "...") { // a notebook shortens a long result
			r.Assume(model.AssumedCutOff)
		}
		rest, found = after, more
	}
	return isRead
}

func continuesItem(line string) bool {
	return scan.HasAnyPrefix(line, "path=", "name=", "size=", "modificationTime=", ")")
}

// parseFileInfo reads "path='/a', name='a', size=5)", the same without quotes, and Scala's "/a, a, 5)".
func parseFileInfo(item string) (name string, length int64, tail string, ok bool) {
	var rest string
	if fields, isNamed := strings.CutPrefix(strings.TrimSpace(item), "path="); isNamed {
		name, rest, _ = strings.Cut(fields, ", name=")
		_, rest, _ = strings.Cut(rest, ", size=")
		name = unquotePython(name)
	} else {
		name, rest = cutScalaPath(item)
	}
	end := strings.IndexAny(rest, ",)L")
	length, ok = scan.Natural(strings.TrimSpace(rest[:max(end, 0)]))
	return name, length, rest, ok && strings.Contains(name, "/")
}

// cutScalaPath finds the end of a path, which may have commas, by the file's name that follows it.
func cutScalaPath(item string) (name, rest string) {
	const mostCommas = 20
	end := 0
	for range mostCommas {
		next := strings.Index(item[end:], ", ")
		if next < 0 {
			break
		}
		name, end = item[:end+next], end+next+len(", ")
		if after, ok := strings.CutPrefix(item[end:], path.Base(name)); ok && scan.HasAnyPrefix(after, ", ", "/, ") {
			return name, strings.TrimLeft(after, "/, ")
		}
	}
	return "", ""
}

var pythonEscapes = strings.NewReplacer(`\'`, `'`, `\\`, `\`)

func unquotePython(text string) string {
	if quoted := strings.TrimPrefix(text, "u"); len(quoted) >= 2 && (quoted[0] == '\'' || quoted[0] == '"') {
		return pythonEscapes.Replace(quoted[1 : len(quoted)-1])
	}
	return text
}
