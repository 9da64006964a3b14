package question

import (
	"math"
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

// Cuts is how some rule, Hadoop's or a student's, divides the input. Pictures and the working are made from it.
type Cuts struct {
	Shape   Shape
	Rows    []*Row // the first [MaxGivenFiles]
	Omitted int64  // the files or tasks past those rows
	Count   int64  // of splits, blocks or lines read, in all rows and those omitted

	Lines []TextLine // for ReadLines: the text,
	Split Span       // and the split that is asked about
}

// A Shape says what the rows of some [Cuts] are.
type Shape int

// The shapes.
const (
	WholeFiles Shape = iota // each row is a file, not yet cut
	CutFiles                // each row is a file, and each of its pieces is a split or a block
	Tasks                   // each row is a task, and its pieces are parts of files
	ReadLines               // there are no rows, but a text
)

// A Row is a file or a task, or several in succession that are alike.
type Row struct {
	Name   string // of its first file; empty for tasks, and for all files taken as one
	Times  int64  // how many files or tasks it stands for
	Before int64  // how many splits the rows above it have
	Runs   []Run

	cut core.Cut // of its first file
}

// A Run is some pieces in succession that have one size.
type Run struct {
	Size     core.Bytes
	Times    int64
	FileSize core.Bytes // of the file that the pieces are from
	Uneven   bool       // the pieces were too many and unlike to list, and Size is their mean
}

// Pieces returns how many pieces one of the row's files or tasks has.
func (r *Row) Pieces() (pieces int64) {
	for _, run := range r.Runs {
		pieces += run.Times
	}
	return pieces
}

// Size returns the bytes in one of the row's files or tasks.
func (r *Row) Size() (size core.Bytes) {
	for _, run := range r.Runs {
		size += run.Size * core.Bytes(run.Times)
	}
	return size
}

// Label names a row by its files, or by the numbers of its tasks: "#3", or "#3–#7".
func (c *Cuts) Label(row *Row) lang.Msg {
	const longest = 24
	first := "#" + units.Count(row.Before+1)
	switch {
	case c.Shape == Tasks && row.Times > 1:
		return verbatim(first + "–#" + units.Count(row.Before+row.Times))
	case c.Shape == Tasks:
		return verbatim(first)
	case row.Times > 1:
		return lang.M("question.equalFiles", row.Times)
	case row.Name == "":
		return lang.M("question.allFiles")
	}
	return verbatim(explain.Legible(row.Name, longest))
}

// mostRuns is how many runs a row lists before it sums up the rest.
const mostRuns = 24

// withPieces appends some pieces of one size, from a file of that size, to a row's runs.
func withPieces(runs []Run, times int64, size, file core.Bytes) []Run {
	switch last := len(runs) - 1; {
	case times == 0:
	case last >= 0 && runs[last].Size == size && runs[last].FileSize == file:
		runs[last].Times += times
	default:
		return append(runs, Run{size, times, file, false})
	}
	return runs
}

// runsOf groups the pieces of a cut.
func runsOf(cut core.Cut) []Run {
	const mostVisited = 10_000
	size := cut.File.Size()
	runs := withPieces(nil, cut.Run, cut.SplitSize, size)
	for k := cut.Run; k < cut.Pieces(); k++ {
		start, length := cut.Piece(k)
		if left := cut.Pieces() - k; len(runs) == mostRuns || k-cut.Run == mostVisited {
			return append(runs, Run{(size - start) / core.Bytes(left), left, size, true})
		}
		runs = withPieces(runs, 1, length, size)
	}
	return runs
}

// evenRuns cuts pieces of one size off a file, until at most longestLast is left. A size of 0 leaves it whole.
func evenRuns(file, size, longestLast core.Bytes) []Run {
	var cuts core.Bytes
	if file > longestLast && size > 0 {
		cuts = min((file-longestLast-1)/size+1, (file-1)/size)
	}
	return withPieces(withPieces(nil, int64(cuts), size, file), 1, file-cuts*size, file)
}

// lastRow returns the row that the next file or task joins if it has these runs and is otherwise alike, or nil.
func (c *Cuts) lastRow(runs []Run) *Row {
	if last := len(c.Rows) - 1; c.Omitted == 0 && last >= 0 && slices.Equal(c.Rows[last].Runs, runs) {
		return c.Rows[last]
	}
	return nil
}

// add appends a row that makes that many splits, unless it joins another.
func (c *Cuts) add(row Row, splits int64, joins *Row) {
	switch {
	case joins != nil:
		joins.Times++
	case len(c.Rows) < MaxGivenFiles:
		row.Times, row.Before = 1, c.Count
		c.Rows = append(c.Rows, new(row))
	default:
		c.Omitted++
	}
	c.Count += min(splits, math.MaxInt64-c.Count)
}

func (c *Cuts) addTask(runs []Run) { c.add(Row{Runs: runs}, 1, c.lastRow(runs)) }

// addFile appends a file with its pieces. Equal files share a row, unless there are few files or one is asked about.
func (p *Posed) addFile(c *Cuts, cut core.Cut, runs []Run) {
	row, last := Row{Name: p.nameOf(cut.File), Runs: runs, cut: cut}, c.lastRow(runs)
	if last != nil {
		isAlike := last.cut.Kind == cut.Kind && last.cut.SplitSize == cut.SplitSize &&
			last.cut.BlockSize == cut.BlockSize
		if !isAlike || len(p.Scenario.Files) <= 3 || p.isAsked(last) || p.isAsked(&row) {
			last = nil
		}
	}
	c.add(row, row.Pieces(), last)
}

func (p *Posed) nameOf(f *core.File) string {
	return strings.TrimPrefix(explain.Relative(f.Path, p.Scenario.InputPaths()+"/"), "/")
}

// isAsked reports whether the row has the file that is asked about, perhaps with a suffix that a misconception added.
func (p *Posed) isAsked(row *Row) bool {
	f := row.cut.File
	return f != nil && p.file != nil && (f.Path == p.file.Path || strings.HasPrefix(f.Path, p.file.Path+addedSuffix))
}

// cutFiles cuts each file that the plan lists by a rule.
func (t *trial) cutFiles(rule func(core.Cut) []Run) *Cuts {
	c := &Cuts{Shape: CutFiles}
	for i := 0; i < t.plan.Len() && !t.isCancelled(int64(i)); i++ {
		cut := t.plan.Cut(i)
		t.addFile(c, cut, rule(cut))
	}
	return c
}

// isCancelled gives way to the browser every so many items. Whoever made the trial then returns ctx.Err().
func (t *trial) isCancelled(item int64) bool { return item%1024 == 1023 && core.Yield(t.ctx) != nil }

// splits returns the splits of the plan.
func (t *trial) splits() *Cuts {
	if !t.plan.Planner.Packs {
		return t.cutFiles(runsOf)
	}
	c := &Cuts{Shape: Tasks}
	for task := range t.plan.TasksFrom(0) {
		var runs []Run
		for _, part := range task.Parts {
			runs = withPieces(runs, 1, part.Length, part.File.Size())
		}
		c.addTask(runs)
		if t.isCancelled(c.Count) {
			break
		}
	}
	return c
}

// truth returns Hadoop's cuts of what the question is about: blocks, lines or splits.
func (t *trial) truth() *Cuts {
	switch t.Kind {
	case Blocks:
		return t.blocksOf(t.scenario)
	case Lines:
		return t.linesRead(t.reading())
	}
	return t.splits()
}

func (p *Posed) wholeFiles() *Cuts { return p.storedFiles(p.Scenario, WholeFiles) }

func (p *Posed) blocksOf(s core.Scenario) *Cuts { return p.storedFiles(s, CutFiles) }

// storedFiles lists every file of s, whether or not a job reads it: whole, or cut into its blocks.
func (p *Posed) storedFiles(s core.Scenario, shape Shape) *Cuts {
	c := &Cuts{Shape: shape}
	for i := range s.Files {
		f := &s.Files[i]
		cut := core.Cut{File: f, BlockSize: s.BlockSizeOf(f)}
		switch {
		case f.Dir:
		case shape == WholeFiles:
			p.addFile(c, cut, evenRuns(f.Size(), 0, 0))
		case f.Size() == 0:
			p.addFile(c, cut, nil)
		default:
			p.addFile(c, cut, evenRuns(f.Size(), cut.BlockSize, cut.BlockSize))
		}
	}
	return c
}
