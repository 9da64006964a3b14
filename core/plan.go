package core

import (
	"iter"
	"math"
	"math/big"
	"math/bits"
	"sort"
)

// A Plan is a planner's answer. It never changes, and neither may the slices that it hands out.
type Plan struct {
	Planner   Planner
	Exception *Exception     // if set, the plan has no cuts and no tasks
	Terms     map[Term]int64 // the working; with an Exception, the terms known by then

	*tree
	job     *Job
	missing codec // the traits of the codecs that the job lacks
	listing *listing
	inputs  []entry
	cut     func(i int) Cut
	count   tally

	// Where each piece is a task.
	marks  []tally // the first task of every markEvery-th cut
	locate func(Part) (hosts, cached []string)
	reader *readerSettings

	// Where pieces are packed.
	parts  []Part // of all tasks
	groups []group
}

// A group is a packed task: the parts from where the one before ends.
type group struct {
	end    int
	origin *origin // nil for Spark
}

// An origin is the node, rack or leftover pass that made a packed task.
type origin struct {
	pass      Pass
	hosts     []string
	findHosts func() []string // in place of hosts, where they are many
}

// A Task is the work of one map task or Spark partition.
type Task struct {
	Parts  []Part
	Hosts  []string // nil for Spark, which places tasks later, and for Hive where it does not pack
	Cached []string
	Pass   Pass // only with PackByLocation
}

// Length returns the bytes of all its parts. A sum past the range of [Bytes] stops at its end.
func (t Task) Length() (sum Bytes) {
	for _, p := range t.Parts {
		sum += min(p.Length, math.MaxInt64-sum)
	}
	return sum
}

// A Part is a range of one file.
type Part struct {
	File          *File
	Start, Length Bytes
}

// A Pass is the stage at which [PackByLocation] made a task.
type Pass string

// The passes.
const (
	NodePass     Pass = "node"
	RackPass     Pass = "rack"
	LeftoverPass Pass = "leftover"
)

// Count returns the number of tasks, as a fresh value. It can pass 64 bits: a million files can each have 2^63 splits.
func (p *Plan) Count() *big.Int { return p.count.big() }

// TaskCount is [Plan.Count] as an int64. A larger count gives math.MaxInt64.
func (p *Plan) TaskCount() int64 {
	if p.count.high > 0 {
		return math.MaxInt64
	}
	return int64(min(p.count.low, math.MaxInt64))
}

// Len returns the number of listed inputs: files, and directories that the planner keeps.
// A file that is listed twice counts twice.
func (p *Plan) Len() int { return len(p.inputs) }

// File returns the listed input i, without the work of cutting it.
func (p *Plan) File(i int) *File { return p.file(p.inputs[i]) }

// IsCompressed reports whether the job has a codec for the suffix of the listed input i.
func (p *Plan) IsCompressed(i int) bool { return p.codecIs(p.inputs[i], compressed) }

// Cut returns how the listed input i is cut.
func (p *Plan) Cut(i int) Cut { return p.cut(i) }

// FirstTask returns the number, from 0, of the first task of Cut(i). It is for planners that do not pack.
func (p *Plan) FirstTask(i int) *big.Int {
	if i >= p.Len() || p.marks == nil {
		return p.Count()
	}
	first := p.marks[i/markEvery]
	for k := i - i%markEvery; k < i; k++ {
		first.add(p.cut(k).pieces)
	}
	return first.big()
}

// Tasks yields the tasks from that number on, without walking the earlier ones. Nil is the first.
func (p *Plan) Tasks(from *big.Int) iter.Seq[Task] {
	first := new(big.Int)
	if from != nil && from.Sign() > 0 {
		first.Set(from)
	}
	return func(yield func(Task) bool) {
		if first.Cmp(p.Count()) >= 0 {
			return
		}
		if p.Planner.Packs {
			for i := int(first.Int64()); i < len(p.groups); i++ {
				if !yield(p.packedTask(i)) {
					break
				}
			}
			return
		}
		for i, k := p.seek(first); i < p.Len(); i, k = i+1, 0 {
			for c := p.cut(i); k < c.pieces; k++ {
				if !yield(p.task(c, k)) {
					return
				}
			}
		}
	}
}

// TasksFrom is [Plan.Tasks] for a number that fits an int64.
func (p *Plan) TasksFrom(first int64) iter.Seq[Task] { return p.Tasks(big.NewInt(first)) }

// Task returns the task with that number, from 0. Past the last task it returns one with no parts.
func (p *Plan) Task(number int64) Task {
	for task := range p.TasksFrom(number) {
		return task
	}
	return Task{}
}

// seek returns the cut and the piece of a task.
func (p *Plan) seek(task *big.Int) (i int, k int64) {
	mark := sort.Search(len(p.marks), func(m int) bool { return p.marks[m].big().Cmp(task) > 0 }) - 1
	rest := new(big.Int).Sub(task, p.marks[mark].big())
	for i = mark * markEvery; ; i++ {
		pieces := big.NewInt(p.cut(i).pieces)
		if rest.Cmp(pieces) < 0 {
			return i, rest.Int64()
		}
		rest.Sub(rest, pieces)
	}
}

func (p *Plan) task(c Cut, k int64) Task {
	start, length := c.Piece(k)
	t := Task{Parts: []Part{{c.File, start, length}}}
	switch {
	case p.locate == nil:
	case length == 0:
		t.Hosts = []string{}
	default:
		t.Hosts, t.Cached = p.locate(t.Parts[0])
	}
	return t
}

func (p *Plan) packedTask(i int) Task {
	g, start := p.groups[i], 0
	if i > 0 {
		start = p.groups[i-1].end
	}
	t := Task{Parts: p.parts[start:g.end:g.end]}
	if g.origin != nil {
		t.Hosts, t.Pass = g.origin.hosts, g.origin.pass
		if g.origin.findHosts != nil {
			t.Hosts = g.origin.findHosts()
		}
	}
	return t
}

// markEvery is how many cuts lie between two of Plan.marks, and so the most that a search for a task walks.
const markEvery = 64

// taskPerPiece finishes a plan in which each piece is a task. Pieces counts those of one input.
func (d *draft) taskPerPiece(pieces func(entry) int64) {
	d.marks = make([]tally, 0, d.Len()/markEvery+1)
	for i := 0; i < d.Len(); i += markEvery {
		d.tick(markEvery)
		d.marks = append(d.marks, d.count)
		for _, e := range d.inputs[i:min(i+markEvery, d.Len())] {
			d.count.add(pieces(e))
		}
	}
}

// A tally is a 128-bit count. Unlike a big.Int it adds without allocating, which each slider move does for every file.
type tally struct{ high, low uint64 }

func (t *tally) add(n int64) {
	var carry uint64
	t.low, carry = bits.Add64(t.low, uint64(n), 0)
	t.high += carry
}

func (t tally) big() *big.Int {
	n := new(big.Int).SetUint64(t.high)
	return n.Lsh(n, 64).Or(n, new(big.Int).SetUint64(t.low))
}
