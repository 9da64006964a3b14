package picture

import (
	"cmp"
	"math"
	"slices"
	"sort"
	"strconv"
	"strings"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/explain/steps"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
	m "splitlens/internal/ui/markup"
)

// A Packing draws files above and tasks below. The files are cut into pieces, which fall into the tasks.
// Everything has its room from the start. Where not all files or tasks fit, it shows those around the last move.
type Packing struct {
	ID      string // starts the ids of its elements, where a page has several
	Plan    *core.Plan
	Planner model.Planner
	Trace   *steps.Packing // nil if the planner does not pack: each move then fills one task
	Other   explain.Side   // if set, the side beside it, with which it shares the scale of the tasks
	At      steps.Progress
	Hidden  bool // the limit of a task is not yet known
	Lang    lang.Lang
	Width   float64
	Height  float64 // 0 gives the usual height

	files, tasks page
	sizes        explain.SumTexts
	limit        core.Bytes // what a task is filled to; 0 if there is none, or no single one
	limitName    string
	overhead     float64 // what the planner counts between each two pieces of a task
}

// Packed is the [Packing.At] of a finished picture.
var Packed = steps.Progress{Files: math.MaxInt, Moves: math.MaxInt}

const (
	usualPackingHeight = 300
	leastTaskWidth     = 40
)

// A page is the files, or the tasks, that are drawn.
type page struct{ first, end, total int }

func (p page) len() int { return p.end - p.first }

// pageAround returns the page that holds an index. The last page is a full one too.
func pageAround(index, perPage, total int) page {
	first := max(min(index/perPage*perPage, total-perPage), 0)
	return page{first, first + min(perPage, total-first), total}
}

// Sizes returns the texts of the sizes in the drawing, for the words around it.
func (p *Packing) Sizes() explain.SumTexts {
	if p.sizes == nil {
		p.choosePages()
		p.findLimit()
		p.writeSizes()
	}
	return p.sizes
}

func (p *Packing) choosePages() {
	tasks := int(p.Plan.TaskCount())
	p.At.Files = min(p.At.Files, p.Plan.Len())
	p.At.Moves = min(p.At.Moves, p.firstMove(tasks))
	file, task := max(p.At.Files-1, 0), 0
	switch {
	case p.At.Moves == p.firstMove(tasks): // the finished picture shows how it begins
		file = 0
	case p.At.Moves > 0:
		piece := p.moved(p.At.Moves - 1)
		file, task = piece.Input, piece.Task
	}
	p.files = pageAround(file, max(int(p.Width/leastFileRoom), 1), p.Plan.Len())
	p.tasks = pageAround(task, max(int(p.Width/leastTaskWidth), 1), tasks)
}

func (p *Packing) writeSizes() {
	var sums []explain.Sum
	others := []core.Bytes{p.limit}
	for i := p.files.first; i < p.files.end; i++ {
		cut := p.Plan.Cut(i)
		sums = append(sums, explain.SumOfCut(cut))
		others = append(others, cut.File.Size())
	}
	for i := p.tasks.first; i < p.tasks.end; i++ {
		held := p.held(i)
		sums = append(sums, explain.SumOfParts(p.Plan.Task(int64(i)).Parts), explain.SumOfParts(held.Parts))
		others = append(others, held.Length())
	}
	p.sizes = explain.SumTextsOf(sums, others...)
}

// firstMove returns how many pieces move before a task's first.
func (p *Packing) firstMove(task int) int {
	if p.Trace == nil {
		return task
	}
	return p.Trace.FirstMove(task)
}

func (p *Packing) firstPiece(input int) int {
	return int(units.BigTally(p.Plan.FirstTask(input)).Int64())
}

// piece returns piece k of a file.
func (p *Packing) piece(input int, k int64) steps.Piece {
	if p.Trace != nil {
		return p.Trace.Piece(input, k)
	}
	start, length := p.Plan.Cut(input).Piece(k)
	number := p.firstPiece(input) + int(k)
	part := core.Part{File: p.Plan.File(input), Start: start, Length: length}
	return steps.Piece{Part: part, Number: number, Input: input, Move: number, Task: number}
}

// moved returns the piece that moves when so many have moved before it.
func (p *Packing) moved(move int) steps.Piece {
	if p.Trace != nil {
		return p.Trace.Moved(move)
	}
	input := sort.Search(p.Plan.Len(), func(i int) bool { return p.firstPiece(i+1) > move })
	return p.piece(input, int64(move-p.firstPiece(input)))
}

// held returns a task with the parts that it has so far.
func (p *Packing) held(number int) core.Task {
	task := p.Plan.Task(int64(number))
	task.Parts = task.Parts[:min(max(p.At.Moves-p.firstMove(number), 0), len(task.Parts))]
	return task
}

// A placedPiece is a piece with the box in which it is drawn.
type placedPiece struct {
	steps.Piece
	x, y, width, height float64
}

// Draw draws the picture. A piece is the same element in its file and in its task, so that it is seen to fall.
func (p *Packing) Draw() Drawing {
	p.Sizes()
	p.Height = cmp.Or(p.Height, usualPackingHeight)
	var files []linedUp
	for i := p.files.first; i < p.files.end; i++ {
		files = append(files, lineupEntry(p.Plan.File(i), p.sizes.Of))
	}
	line := lineUp(files, p.Width-2)
	top, bar := line.titleHeight+4, min(p.Height/10, 40)
	var strips m.Group
	var inFiles []placedPiece
	for i, f := range files {
		strip, pieces := p.file(p.files.first+i, f.left+1, top, line.perByte, bar)
		strips = append(strips, group(strip))
		inFiles = append(inFiles, pieces...)
	}
	bins := p.binsFrom(top + bar + p.Height/8)
	tasks, inTasks := bins.draw()
	return Drawing{Key: "packing", Height: p.Height, Shapes: m.Group{
		line.titles(), group(strips), group(p.trails(inFiles, inTasks, bins)), tasks,
		group(p.pieces(inFiles, inTasks)), bins.key(),
	}}
}

// file draws a file, in which a piece that has left keeps its outline. It returns the places of the pieces.
func (p *Packing) file(input int, x, y, perByte, height float64) (shapes m.Group, pieces []placedPiece) {
	cut := p.Plan.Cut(input)
	width, colour := perByte*float64(cut.File.Size()), paint(p.Plan, cut.File)
	switch {
	case input >= p.At.Files:
		return m.Group{labelledBox("part"+colour, x, y, width, height)}, nil
	case cut.Pieces() == 0:
		return m.Group{labelledBox("ghost", x, y, width, height)}, nil
	case cut.Pieces() > mostDrawn:
		class := "part" + colour + m.When(p.piece(input, cut.Pieces()-1).Move < p.At.Moves, ".gone")
		return m.Group{manyBox(class, x, y, width, height, "× "+units.Count(cut.Pieces()))}, nil
	}
	for k := range cut.Pieces() {
		piece := p.piece(input, k)
		placed := placedPiece{piece, x + perByte*float64(piece.Start), y, perByte * float64(piece.Length), height}
		pieces = append(pieces, placed)
		shapes = append(shapes, labelledBox("part.gone"+colour, placed.x, y, placed.width, height))
	}
	return shapes, pieces
}

// pieces draws each piece where it is now, always in the same order.
func (p *Packing) pieces(inFiles, inTasks []placedPiece) (shapes m.Group) {
	all := slices.Clone(inTasks)
	for _, piece := range inFiles {
		if piece.Move >= p.At.Moves {
			all = append(all, piece)
		}
	}
	sort.Slice(all, func(i, j int) bool { return all[i].Number < all[j].Number })
	for _, piece := range all {
		name, size := explain.Legible(explain.FileName(piece.File.Path), 14), p.sizes.Of(piece.Length)
		number, _, _ := strings.Cut(size, " ")
		id, class := p.ID+"piece"+strconv.Itoa(piece.Number), "part"+paint(p.Plan, piece.File)
		// A piece that waits is under its file's name already.
		named := m.When(piece.Move < p.At.Moves, name+" · ") + size
		shapes = append(shapes, moving(id, piece.x, piece.y,
			Rect("opaque", 0, 0, max(piece.width-1, 2), piece.height), // or the limit's line would cross its label
			labelledBox(class, 0, 0, piece.width, piece.height, named, size, number)))
	}
	return shapes
}

// trails draws the way that each piece fell, from its file to the top of its task.
func (p *Packing) trails(inFiles, inTasks []placedPiece, b *bins) (shapes m.Group) {
	const arrowhead = "m-3-5l3 5 3-5"
	for _, to := range inTasks {
		i := slices.IndexFunc(inFiles, func(from placedPiece) bool { return from.Number == to.Number })
		if i < 0 {
			continue
		}
		from, parts := inFiles[i], p.firstMove(to.Task+1)-p.firstMove(to.Task)
		x := to.x + to.width*float64(to.Move-p.firstMove(to.Task)+1)/float64(parts+1)
		startX, startY := from.x+from.width/2, from.y+from.height
		middle := (startY + b.top) / 2
		shapes = append(shapes, Path("trail.appears"+paint(p.Plan, to.File), segment("M", startX, startY),
			segment("C", startX, middle, x, middle, x, b.top-6), segment("V", b.topOf(to.Task)-3), arrowhead))
	}
	return shapes
}
