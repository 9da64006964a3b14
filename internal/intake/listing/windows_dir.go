package listing

import (
	"strings"

	"splitlens/internal/intake/scan"
)

// windowsDir reads cmd's `dir`, with `/s`, `/-c`, `/x` or `/q`, in any language.
func (r *Reader) windowsDir(line string) bool {
	rest, isRow := afterWindowsTime(line)
	if !isRow {
		return r.dirHeading(line) || r.dirTotal(line) ||
			scan.HasAnyPrefix(line, "Volume in drive ", "Volume Serial Number ", "Total Files Listed",
				"驱动器 ", "卷的序列号", "所列文件总数", "磁碟區")
	}
	kind, name := cutDirSize(line[len(strings.TrimRight(line[:len(line)-len(rest)], " ")):])
	short, long := scan.Cut(name)
	if long != "" && strings.Contains(short, "~") && short == strings.ToUpper(short) { // /x adds the short name
		name = long
	}
	if domain := strings.LastIndexByte(name, '\\'); domain >= 0 && !strings.HasSuffix(name, "]") { // /q adds the owner
		_, name = scan.Cut(name[domain:])
	}
	n, isFile := groupedNumber(strings.Trim(kind, "()")) // the brackets mark a file that is kept in the cloud
	if name == "" || strings.Contains(name, "/") || !isFile && (kind[0] != '<' || !strings.HasSuffix(kind, ">")) {
		return false
	}
	s := r.enter()
	s.awaitsTotal = true
	switch {
	case name == "." || name == "..":
	case isFile:
		r.add(r.heading+name, exactly(n))
	case kind == "<SYMLINK>":
		r.skip(line)
	default:
		name, _, _ = strings.Cut(name, " [") // a junction's target
		r.addDir(r.heading + name)
		s.announced++ // the total counts only files
	}
	return true
}

// cutDirSize takes the rest of a row from the end of its time. Some regions write 10 485 760, so only the width of the
// column tells that from a name such as "100 days.txt".
func cutDirSize(columns string) (size, name string) {
	const width = 18
	size, name = scan.Cut(strings.TrimLeft(columns, " \t"))
	for scan.IsDigits(size) && scan.StartsLike(name, "000 ") && len(columns)-len(name)+len("000") <= width {
		size, name = size+name[:len("000")], strings.TrimLeft(name[len("000"):], " ")
	}
	return size, name
}

// groupedNumber reads a whole number with any mark between its thousands.
func groupedNumber(text string) (int64, bool) {
	return scan.Natural(strings.Map(func(c rune) rune {
		// The last two are the console's no-break space, read in the code page of Windows.
		if strings.ContainsRune(",.'’\u202fÿя", c) {
			return -1
		}
		return c
	}, text))
}

// dirHeading reads "Directory of C:\data", in any language if a row follows.
func (r *Reader) dirHeading(line string) bool {
	const longestLabel = 40
	start := startOfWindowsPath(line)
	if start < 0 || start > longestLabel || strings.Contains(line, ">") {
		return false
	}
	dir, isKnown := line[start:], strings.HasPrefix(line, "Directory of ")
	for _, label := range [...]string{"的目录", "的目錄", "のディレクトリ", "디렉터리"} {
		if before, ok := strings.CutSuffix(dir, label); ok {
			dir, isKnown = strings.TrimSpace(before), true
		}
	}
	if _, rowFollows := afterWindowsTime(r.Peek()); !isKnown && !rowFollows {
		return false
	}
	r.startHeading(dir)
	r.expectRows()
	return true
}

// dirTotal reads "3 File(s) 167,772,160 bytes", and the line about directories after it.
func (r *Reader) dirTotal(line string) bool {
	count, rest := scan.Cut(line)
	label, rest := scan.Cut(rest)
	n, ok := groupedNumber(strings.TrimSuffix(count, "개"))
	hasLabel := label != "" && !scan.IsDigit(label[0])
	if !ok || !r.isReading() || !hasLabel || !strings.ContainsAny(rest, "0123456789") {
		return false
	}
	if s := r.section; s.awaitsTotal {
		s.announced, s.awaitsTotal = s.announced+n, false
	}
	return true
}
