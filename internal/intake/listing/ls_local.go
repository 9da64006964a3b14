package listing

import (
	"path"
	"strconv"
	"strings"
	"unicode/utf8"

	"splitlens/internal/intake/scan"
)

// localLs reads `ls -l`.
func (r *Reader) localLs(line string) bool {
	rest, isTotal := cutLsTotal(line)
	if isTotal && (r.isExpected() || scan.StartsLsRow(rest) || scan.StartsLsRow(afterNumbers(r.Peek()))) {
		// Only a directory has a total, so the command's argument is one.
		if s := r.enter(); s.rows == 0 && r.heading == "" && r.isAsked() {
			s.dir = strings.Clone(r.Echo.Target)
		}
		r.section.isFormatSure, r.Pending = true, rest
		return true
	}
	if heading, ok := strings.CutSuffix(line, ":"); ok && r.isLsHeading(heading) {
		r.enter()
		r.heading = unquoteName(heading) + "/"
		return true
	}
	if rest := afterNumbers(line); rest != line && scan.StartsLsRow(rest) {
		r.Pending = rest
		return true
	}
	if !scan.StartsLsRow(line) {
		return false
	}
	row, ok := parseLsRow(line)
	if !ok || row.hdfs && r.Forced == "" {
		return false
	}
	if s := r.section; s != nil && s.format == scan.FormatHDFSLs && !s.isFormatSure && r.Echo.Format != s.format {
		s.format = r.Parsing // it was only a guess that the rows before were from HDFS
		r.Recognise(s.format)
	}
	r.enter()
	if row.shown != "" && r.showsBusyBox(line) {
		row.size, _ = shownSize(row.shown, "", busyBox)
	}
	name := strings.TrimSuffix(r.UpTo(row.rest, scan.StartsLsRow), "/")
	// Ubuntu's ll marks executables, which on a shared folder are all files.
	if strings.Contains(line[:len("-rwxrwxrwx")], "x") {
		name = strings.TrimSuffix(name, "*")
	}
	name = unquoteName(name)
	if base := path.Base(name); base != "." && base != ".." {
		r.addLsRow(line[0], row, r.heading+name)
	}
	return true
}

// afterNumbers skips the inode of -i and the blocks of -s.
func afterNumbers(line string) string {
	for i := 0; i < 2 && scan.StartsLike(line, "0"); i++ {
		_, line = scan.Cut(line)
	}
	return line
}

// isLsHeading tells a directory of -R from a title such as "Our input files:", or one with a Chinese colon.
// BusyBox may print no total under it.
func (r *Reader) isLsHeading(text string) bool {
	next := r.Peek()
	if _, hasTotal := cutLsTotal(next); !hasTotal {
		return (text == "." || strings.HasPrefix(text, "./")) && scan.StartsLsRow(next)
	}
	isPath := !strings.Contains(text, " ") || strings.ContainsAny(text, "/'") || r.isExpected()
	hasChineseColon := strings.HasSuffix(strings.TrimSpace(scan.FirstLine(r.Tail)), "：")
	return isPath && (strings.HasPrefix(text, ".") || !hasChineseColon)
}

// showsBusyBox tells its ls -h from GNU's, which has no decimal from 10 up. If all sizes in sight are smaller,
// the padding of the count of links decides.
func (r *Reader) showsBusyBox(line string) bool {
	if r.isBusyBox != nil {
		return *r.isBusyBox
	}
	const mostRows = 200
	r.isBusyBox = new(strings.HasPrefix(line[len("-rw-r--r--"):], "    "))
	for i, next := range strings.SplitN(r.Tail[:min(len(r.Tail), mostRows*100)], "\n", mostRows) {
		next = scan.Tidy(next)
		if !scan.StartsLsRow(next) {
			if prompt, _ := scan.CutPrompt(next); prompt != "" && i > 0 {
				break
			}
			continue
		}
		if row, _ := parseLsRow(next); scan.StartsLike(row.shown, "00") {
			*r.isBusyBox = strings.ContainsAny(row.shown, ".,")
			break
		}
	}
	return *r.isBusyBox
}

func cutLsTotal(line string) (rest string, ok bool) {
	label, rest := scan.Cut(line)
	if !scan.OneOf(label, "total", "总用量", "总计", "總計", "總用量", "合計", "합계",
		"insgesamt", "итого", "totale", "totaal", "totalt", "razem", "toplam", "celkem") {
		return "", false
	}
	amount, rest := scan.Cut(rest)
	_, ok = lsSize(amount, upwards)
	return rest, ok && (rest == "" || scan.StartsLsRow(rest))
}

// unquoteName undoes the shell quoting of GNU ls: 'web log.txt', "it's", $'\350\256\242'.
func unquoteName(name string) string {
	if strings.HasPrefix(name, `\_`) {
		return name[1:]
	}
	var out strings.Builder
	for rest := name; rest != ""; {
		var piece string
		closed := true
		switch {
		case strings.HasPrefix(rest, "$'"):
			piece, rest, closed = strings.Cut(rest[2:], "'")
			var err error
			piece, err = strconv.Unquote(`"` + piece + `"`)
			if err != nil {
				return name
			}
		case strings.HasPrefix(rest, `\'`):
			piece, rest = "'", rest[2:]
		case rest[0] == '\'' || rest[0] == '"':
			piece, rest, closed = strings.Cut(rest[1:], rest[:1])
		default:
			return name
		}
		if !closed {
			return name
		}
		out.WriteString(piece)
	}
	if out.Len() == 0 || !utf8.ValidString(out.String()) {
		return name
	}
	return out.String()
}
