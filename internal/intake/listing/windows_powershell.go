package listing

import (
	"strings"

	"splitlens/internal/intake/scan"
)

// powerShell reads `Get-ChildItem`, on Windows and on Unix.
func (r *Reader) powerShell(line string) bool {
	mode, rest := scan.Cut(line)
	isUnix := len(mode) == len("-rw-r--r--") && strings.Trim(mode, "-dlrwxsStT") == ""
	if !isUnix && (len(mode) < len("-a---") || len(mode) > len("-a-----") || strings.Trim(mode, "-darhsl") != "") {
		return r.powerShellHeading(line) || r.powerShellList(line)
	}
	if isUnix { // the owner and the group, where ls has a count of links
		if scan.StartsLsRow(line) && !r.isExpected() {
			return false
		}
		_, rest = scan.Cut(rest)
		_, rest = scan.Cut(rest)
	}
	name, ok := afterWindowsTime(rest)
	if !ok {
		return false
	}
	var n int64
	if isUnix || mode[0] != 'd' {
		length, after := scan.Cut(name)
		n, ok = groupedNumber(strings.Trim(length, "()"))
		if ok { // the brackets mark a file that is kept in the cloud
			name = after
		}
	}
	r.enter()
	name += r.wrappedName()
	switch {
	case strings.Contains(name, " -> ") || ok && n == 0 && strings.HasSuffix(mode, "l") && mode[0] != 'd':
		r.skip(line)
	case !ok || name == "":
		r.expectRows()
		return false
	case mode[0] == 'd':
		r.addDir(r.heading + name)
	default:
		r.add(r.heading+name, exactly(n))
	}
	return true
}

// wrappedName takes the lines on which a long name goes on, under its start.
func (r *Reader) wrappedName() string {
	const columnsBeforeName = "                                        "
	var rest strings.Builder
	for strings.HasPrefix(r.Rest, columnsBeforeName) && strings.TrimSpace(scan.FirstLine(r.Rest)) != "" {
		rest.WriteString(r.NextLine())
	}
	return rest.String()
}

func isPowerShellHeader(line string) bool {
	return scan.HasAnyPrefix(line, "Mode ", "Mode\t", "UnixMode") &&
		strings.Contains(line, "LastWriteTime") && scan.ContainsAny(line, "Length", "Size")
}

// powerShellHeading reads the columns' names, and "Directory: C:\data" above them in any language.
func (r *Reader) powerShellHeading(line string) bool {
	if isPowerShellHeader(line) {
		return r.startRows()
	}
	label, dir, _ := strings.Cut(strings.Replace(line, "：", ": ", 1), ": ")
	dir = strings.TrimPrefix(strings.TrimSpace(dir), `Microsoft.PowerShell.Core\FileSystem::`)
	if !strings.HasPrefix(dir, "/") && startOfWindowsPath(dir) != 0 {
		return false
	}
	if !scan.OneOf(label, "Directory", "目录", "目錄") && !scan.HasAnyPrefix(r.Peek(), "Mode ", "UnixMode") {
		return false
	}
	next := scan.FirstLine(r.Rest)
	if strings.HasPrefix(next, "    ") && strings.TrimSpace(next) != "" && !strings.Contains(next, "LastWriteTime") {
		dir += r.NextLine() // a long path is wrapped
	}
	r.startHeading(dir)
	return true
}

// powerShellList reads a file as Format-List shows it: "Name : a.txt", then "Length : 700".
func (r *Reader) powerShellList(line string) bool {
	label, name, _ := strings.Cut(line, " : ")
	if !scan.OneOf(strings.TrimSpace(label), "Name", "FullName") {
		return false
	}
	label, length, _ := strings.Cut(r.Peek(), " : ")
	n, ok := scan.Natural(length)
	ok = ok && strings.TrimSpace(label) == "Length"
	if ok {
		r.enter()
		r.add(r.heading+scan.ForwardSlashes(name), exactly(n))
		r.NextLine()
	}
	return ok
}
