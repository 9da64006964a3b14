package problem

import (
	"cmp"
	"strconv"
	"strings"

	"splitlens/core"
)

// A group is files of one size that follow each other in the scenario.
type group struct {
	files  int64
	length int64  // of each; in lines, if the planner counts those
	name   string // empty unless the question names the file
	suffix string // of its compression, such as "gz"

	size, count *token // the words that gave them; either may be nil
}

func (r *reader) addGroup(files int64, size, count *token) {
	g := &group{files: files, length: size.Value, size: size, count: count}
	if files == 1 {
		g.name = nameOf(size)
	}
	r.groups = append(r.groups, g)
}

// sum adds up a figure of each file.
func (r *reader) sum(figure func(length float64) float64) (sum float64) {
	for _, g := range r.groups {
		sum += float64(g.files) * figure(float64(g.length))
	}
	return sum
}

func (r *reader) totalFiles() float64  { return r.sum(func(float64) float64 { return 1 }) }
func (r *reader) totalLength() float64 { return r.sum(func(length float64) float64 { return length }) }

// groupFiles makes the groups from the sizes, which are numbers of lines if the planner counts those.
func (r *reader) groupFiles(sizeRole Role) {
	r.dropRepeats(sizeRole)
	if r.shareEqually() {
		return
	}
	sums := r.withRole(sizeRole).where(func(t *token) bool { return !t.isCorrected && isTotal(t) })
	if len(sums) == len(r.withRole(sizeRole)) { // there is nothing that they could be the sum of
		sums = nil
	}
	for _, t := range sums {
		t.Role = Unclear
	}
	headings := r.pairCountsWithSizes(sizeRole)
	if r.groups == nil {
		r.addGivenFiles(headings, sizeRole)
		return
	}
	r.checkCounts(headings)
	for _, t := range sums {
		if float64(t.Value) == r.totalLength() {
			t.Role = NotNeeded
		}
	}
}

// pairCountsWithSizes adds the groups. It returns the numbers of files that have no size of their own.
func (r *reader) pairCountsWithSizes(sizeRole Role) (headings tokens) {
	for items := r.withRole(FileCount, sizeRole); len(items) > 0; {
		end := 1
		for end < len(items) && items[end].Role == sizeRole {
			end++
		}
		switch first, rest := items[0], items[1:end]; {
		case first.Role == sizeRole:
			r.addEach(items[:end], nil)
		case r.followsItsSize(first):
			last := r.groups[len(r.groups)-1]
			last.files, last.count = first.Value, first
			r.addEach(rest, nil)
		case len(rest) == 0:
			headings = append(headings, first)
		default:
			r.addCounted(first, rest)
		}
		items = items[end:]
	}
	return headings
}

// dropRepeats sets aside a size that a later sentence mentions again: "Why is the 260 MB file not cut?"
func (r *reader) dropRepeats(sizeRole Role) {
	known := map[int64]*token{}
	for _, t := range r.withRole(sizeRole) {
		switch earlier := known[t.Value]; {
		case earlier == nil || t.isCorrected:
			known[t.Value] = t
		case t.before(adjective).is(the) || t.prev.isOne() && t.prev.prev.is(the):
			t.Role = NotNeeded
		case earlier.sentence != t.sentence && isQuestion(t):
			t.Role = Unclear
		}
	}
}

// shareEqually reads "10 GB is divided into 20 equal files" and "8 files of equal size, 2 GB in all".
// It reports whether the text has such a size.
func (r *reader) shareEqually() bool {
	sizes := r.withRole(FileSize, SharedSize)
	counts := r.withRole(FileCount).where(func(t *token) bool { return !t.isArticle() })
	if len(sizes) == 1 && len(counts) == 1 {
		size, count := sizes[0], counts[0]
		isCut := size.sentence == count.sentence && r.between(size, count).has(cut)
		if !size.isCorrected && count.clause().has(alike) && (isCut || isTotal(size)) {
			size.Role = SharedSize
		}
		if size.Role == SharedSize {
			r.addGroup(count.Value, size, count)
			r.groups[0].length /= max(count.Value, 1)
			return true
		}
	}
	if sizes.withRole(SharedSize) == nil {
		return false
	}
	r.doubt(UnevenFiles, append(counts, sizes...))
	return true
}

// followsItsSize reads "100 MB × 3", "200M的文件3个" and "file size: 100 MB, number of files: 3".
func (r *reader) followsItsSize(count *token) bool {
	if r.groups == nil {
		return false
	}
	last := r.groups[len(r.groups)-1]
	isLabelled := count.cue == last.size.cue || count.cue.ofCount && len(r.groups) == 1 && !last.size.cue.is(mass)
	return last.count == nil && (count.prev.is(times) || count.followsCue() && isLabelled)
}

// addEach adds one file of each size.
func (r *reader) addEach(sizes tokens, count *token) {
	for _, size := range sizes {
		r.addGroup(1, size, count)
	}
}

// addCounted adds the files of a number and the sizes that follow it. Either the number counts those sizes,
// or the first size is that of all its files and the others are those of single files.
func (r *reader) addCounted(count *token, sizes tokens) {
	first, rest := sizes[0], sizes[1:]
	saysEach := first.clause().has(each)
	isNear := saysEach || count.sentence == first.sentence || count.followsCue()
	isOfAll := isNear && !isSingled(first) && !isTotal(first) && (saysEach || !mayBeTotal(count, first)) &&
		len(rest.where(isSingled)) == len(rest)
	switch {
	case count.Value == 1, isOfAll, len(rest) == 0 && (first.isCorrected || count.isCorrected):
		r.addGroup(count.Value, first, count)
		r.addEach(rest, nil)
	case count.Value != int64(len(sizes)):
		r.doubt(UnevenFiles, append(tokens{count}, sizes...))
		fallthrough
	default:
		r.addEach(sizes, count)
	}
}

// nameOf returns the name of the file that has the size, if the text gives it.
func nameOf(size *token) string {
	switch {
	case size.cue.owner != size:
		return ""
	case size.cue.name == "" && size.leadsCue():
		return size.cue.after(link | open).name
	}
	return size.cue.name
}

// isSingled reports whether the size is said to be that of one file: "another of 50 MB", "a 1 GB file", "b.txt 5M".
func isSingled(size *token) bool {
	marker := size.before(link | equals | of | adjective | file | sizeOf | codec | format | plain | open)
	saysEach := size.earlier(comma|and).has(each) || size.next.is(each)
	return !saysEach && (marker.is(article|ordinal) || nameOf(size) != "")
}

// isTotal reports whether the size is that of all the files together.
func isTotal(t *token) bool {
	earlier := t.earlier(comma | and | number)
	if e := earlier.first(each); e != nil && !e.is(alike) || t.next.is(each) {
		return false
	}
	isOfCounted := t.earlier(comma | and | aSize).withDetail("sized").has(total) // "the total size of 8 files is 2 GB"
	return earlier.has(total) || t.next.is(total) || isOfCounted
}

// mayBeTotal reports whether a size after a number of files may be their sum: "20 files (5 GB)", "20 files hold 5 GB".
func mayBeTotal(count, size *token) bool {
	isBulk := func(t *token) bool { return t.is(mass) && t != count.cue }
	return size.isLoose || size.earlier(number).where(isBulk) != nil || size.leadsCue() && isBulk(size.cue) ||
		size.prev.is(open) && size.next.is(shut)
}

// addGivenFiles adds the files of a question that gives no size, from the corrections.
func (r *reader) addGivenFiles(counts tokens, sizeRole Role) {
	for _, length := range r.Corrections.Sizes() {
		r.groups = append(r.groups, &group{files: 1, length: length})
	}
	switch {
	case r.groups == nil && r.withRole(Unclear) != nil: // that may be the size
	case r.groups == nil && sizeRole == Lines:
		r.doubt(MissingLines, nil)
	case r.groups == nil:
		r.doubt(MissingSize, nil)
	case len(counts) != 1:
	case len(r.groups) == 1:
		r.groups[0].files = counts[0].Value
	case counts[0].Value != int64(len(r.groups)):
		r.doubt(UnevenFiles, counts)
	}
}

// files names the files in the order of the text.
func (r *reader) files() (files []core.File) {
	digits, taken := len(strconv.Itoa(int(r.totalFiles()))), map[string]bool{"": true}
	for _, g := range r.groups {
		f := core.File{Length: core.Bytes(g.length)}
		if r.reads(core.KeyLinesPerMap) {
			f = core.File{Content: new(strings.Repeat("x\n", int(g.length)))}
		}
		for range g.files {
			name := g.name
			if taken[name] {
				n := strconv.Itoa(len(files) + 1)
				name = "file" + strings.Repeat("0", digits-len(n)) + n
			}
			taken[g.name] = true
			if extensionOf(name, codec) != g.suffix {
				name += "." + cmp.Or(g.suffix, "txt")
			}
			f.Path = core.DefaultInput + "/" + name
			files = append(files, f)
		}
	}
	return files
}
