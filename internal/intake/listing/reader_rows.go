package listing

import (
	"cmp"
	"hash/maphash"
	"slices"
	"strconv"
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/text/lang"
)

// enter returns the section being read, or starts one if that has another format.
func (r *Reader) enter() *section {
	if r.isReading() {
		return r.section
	}
	s := &section{format: r.Parsing, set: r.set, first: len(r.set.rows)}
	if r.Echo.Format == s.format {
		s.dir, s.prefix = strings.Clone(r.Echo.Dir), strings.Clone(r.Echo.Prefix)
		if r.Echo.Listed != "" {
			s.list(r.Echo.Listed)
		}
	}
	if s.format == scan.FormatAz || s.format == scan.FormatOssutil { // they print whole keys
		s.dir = "/"
	}
	part := r.parts[len(r.parts)-1]
	part.sections = append(part.sections, s)
	r.section, r.heading, r.isBusyBox = s, "", nil
	return s
}

// add records a file, or a directory if path ends in a slash.
func (r *Reader) add(path string, s size) { r.addRow(path, row{size: s}) }

func (r *Reader) addDir(path string) { r.addRow(strings.TrimSuffix(path, "/")+"/", row{}) }

// addWithLayout records a file of which the listing may tell the block size or the erasure coding.
func (r *Reader) addWithLayout(path string, s size, l layout) {
	r.addRow(path, row{size: s, layout: r.layoutNumber(l)})
}

// addRow adds a row to the section being read, or ends the reading at a limit.
func (r *Reader) addRow(path string, next row) {
	s := r.enter()
	if s.rows == 0 {
		r.Recognise(s.format)
	}
	r.checkPath(path)
	if r.Err != nil {
		return
	}
	if dir, isMarker := strings.CutSuffix(path, "_$folder$"); isMarker { // an empty object that stands for a directory
		path = cmp.Or(strings.TrimSuffix(dir, "/"), ".") + "/"
	}
	name, isDir := strings.CutSuffix(path, "/")
	if isDir {
		s.dirs++
		next = row{}
	} else if name != "" && !strings.Contains(strings.TrimPrefix(name, "./"), "/") {
		s.hasBare = true
	}
	isShortened := strings.HasSuffix(name, "...") || strings.HasSuffix(name, "…")
	if isShortened && scan.OneOf(s.format, scan.FormatCSV, scan.FormatPowerShell) {
		// A narrow column gives different files one name.
		path = name + strconv.Itoa(s.rows+1) + path[len(name):]
		r.Count("intake.note.shortenedNames", 1)
	}
	r.pathBytes += int64(len(path))
	if !strings.HasPrefix(path, "/") {
		r.pathBytes += int64(len(s.dir))
	}
	r.makeRoom()
	s.push(path, next)
	r.checkLimits()
}

// makeRoom grows the set once for the rows that the rest of the text is likely to have.
// Growing it step by step would copy a long listing many times, and scatter the memory.
func (r *Reader) makeRoom() {
	const fairSample = 1000
	set := r.set
	if rows := len(set.rows); rows == cap(set.rows) && rows >= fairSample {
		done, total := r.Progress()
		growth := max(1.05*float64(total)/float64(done+1)-1, 0)
		set.rows = slices.Grow(set.rows, int(min(growth*float64(rows), core.MaxFiles)))
		if rows < 2*fairSample { // later on, a Builder would double
			set.paths.Grow(int(min(growth*float64(set.paths.Len()), float64(total))))
		}
	}
}

// mostPathBytes limits all full paths together. They can be far longer than the text, which may name their directory
// only once. It also keeps [row.pathEnd] within its 32 bits.
const mostPathBytes = 1 << 30

func (r *Reader) checkLimits() {
	switch {
	case r.pathBytes > mostPathBytes:
		r.Err = lang.M("intake.tooBig.paths", core.Bytes(mostPathBytes))
	case len(r.set.rows) > scan.MaxRows:
		r.Err = lang.M("intake.tooBig.rowsAt", scan.MaxRows, r.Line, scan.NameOf(r.Name))
	case r.section.rows == core.MaxFiles+1 && !r.repeatsPath(): // then no further row can help
		r.Err = cmp.Or(r.Err, scan.TooManyFiles())
	}
}

// repeatsPath reports whether the section being read lists a path twice.
func (r *Reader) repeatsPath() bool {
	seen := make(map[uint64]bool, r.section.rows) // by hash, which takes less memory
	for i := 0; i < r.section.rows && r.Step(); i++ {
		path := r.section.at(i).path
		hash := maphash.String(hashSeed, path)
		if seen[hash] {
			return true
		}
		seen[hash] = path != ""
	}
	return false
}

// skip accounts for a row that is neither a file nor a directory, such as a link, whose size is not its target's.
func (r *Reader) skip(line string) {
	r.enter().announced--
	r.Count("intake.note.links", 1)
	r.MarkUnread(line)
}

// longestPath is HdfsServerConstants.MAX_PATH_LENGTH, and the most that core takes.
const longestPath = 8000

// PathTooLong reports whether a path passes the limit, and words that.
func PathTooLong(p string) (cause lang.Msg, isLong bool) {
	if len(p) <= longestPath {
		return cause, false
	}
	return lang.M("intake.cause.longPath", scan.Shorten(p), longestPath), true
}

// checkPath ends the reading at a path that is too long, while its line is known.
// Hidden characters stay, since they decide whether a file counts as hidden or compressed; they are only reported.
func (r *Reader) checkPath(p string) {
	if len(r.section.dir)+len(p) >= longestPath {
		cause, isLong := PathTooLong(r.section.absolute(p))
		if isLong && r.document != nil {
			r.Err = cmp.Or(r.Err, r.document.BrokenHere(cause))
		} else if isLong {
			r.Fail(r.Parsing, cause)
		}
	}
	if !scan.IsPlainASCII(p) && strings.ContainsFunc(p, lang.IsControl) {
		r.Count("intake.note.hiddenCharacters", 1)
	}
}
