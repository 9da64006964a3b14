package steps

import (
	"context"
	"sort"

	"splitlens/core"
)

// reportEvery is how many items a loop handles between two reports of its progress.
const reportEvery = 2048

// A Packing is the timeline of a planner that packs. First each file is cut into its pieces, one file in each step.
// Then the pieces move into tasks, one piece in each step. Pieces are numbered across all files, in listing order.
type Packing struct {
	Plan    *core.Plan
	storage core.Storage

	firstPiece []int32 // of each file, and then the number of pieces
	moves      []int32 // the pieces, in the order in which they move
	moveOf     []int32 // each piece's index in moves
	firstMove  []int32 // of each task, and then the number of moves
}

// Progress is how far a packing has come.
type Progress struct {
	Files int // files that have been cut
	Moves int // pieces that are in their tasks
}

// NewPacking lays out the timeline for the plan of a planner that packs. The error is ctx.Err().
func NewPacking(ctx context.Context, job *core.Job, plan *core.Plan) (*Packing, error) {
	p := &Packing{
		Plan: plan, storage: job.Scenario().Storage, firstPiece: make([]int32, 1, plan.Len()+1), firstMove: []int32{0},
	}
	listedAt := make(map[*core.File][]int32, plan.Len()) // a file can be listed twice
	for i := range plan.Len() {
		if i%reportEvery == 0 && core.YieldAt(ctx, i, 2*plan.Len()) != nil {
			return nil, ctx.Err()
		}
		listedAt[plan.File(i)] = append(listedAt[plan.File(i)], int32(i))
		p.firstPiece = append(p.firstPiece, p.firstPiece[i]+int32(plan.Cut(i).Pieces()))
	}
	p.moveOf = make([]int32, p.firstPiece[plan.Len()])
	moved := make([]bool, len(p.moveOf))
	for task := range plan.Tasks(nil) {
		for _, part := range task.Parts {
			done := len(p.moves)
			if done%reportEvery == 0 && core.YieldAt(ctx, len(moved)+done, 2*len(moved)) != nil {
				return nil, ctx.Err()
			}
			for _, i := range listedAt[part.File] {
				if piece := p.firstPiece[i] + int32(plan.Cut(int(i)).PieceAt(part.Start)); !moved[piece] {
					moved[piece] = true
					p.moveOf[piece] = int32(len(p.moves))
					p.moves = append(p.moves, piece)
					break
				}
			}
		}
		p.firstMove = append(p.firstMove, int32(len(p.moves)))
	}
	return p, nil
}

// Len returns the number of steps: the start, one for each file, one for each piece, and the result.
func (p *Packing) Len() int { return p.Plan.Len() + len(p.moves) + 2 }

// At returns the progress at a step, counted from 0.
func (p *Packing) At(step int) Progress {
	files := min(max(step, 0), p.Plan.Len())
	return Progress{files, min(max(step-files, 0), len(p.moves))}
}

// After returns the progress once so many files are cut and so many tasks are full.
func (p *Packing) After(files, tasks int) Progress {
	return Progress{min(files, p.Plan.Len()), int(p.firstMove[min(tasks, p.Tasks())])}
}

// Tasks returns the number of tasks.
func (p *Packing) Tasks() int { return len(p.firstMove) - 1 }

// Task returns the task of that number, from 0.
func (p *Packing) Task(number int) core.Task { return p.Plan.Task(int64(number)) }

// Closed returns how many tasks have all their pieces.
func (p *Packing) Closed(at Progress) int {
	return sort.Search(p.Tasks(), func(task int) bool { return int(p.firstMove[task+1]) > at.Moves })
}

// SkipTo returns the step at which all files are cut or the current task is full, or 0 if that is too near to skip to.
func (p *Packing) SkipTo(step int) int {
	end := p.Plan.Len()
	if task := p.Closed(p.At(step)); step >= end && task < p.Tasks() {
		end += p.FirstMove(task + 1)
	}
	if end-step <= longLoop {
		return 0
	}
	return end
}

// A Piece is a part of a file, with its place in the timeline.
type Piece struct {
	core.Part
	Number int // among all pieces
	Input  int // its file's place in the plan
	Move   int // how many pieces move before it
	Task   int
}

// Piece returns piece k of a file.
func (p *Packing) Piece(input int, k int64) Piece {
	number := int(p.firstPiece[input]) + int(k)
	start, length := p.Plan.Cut(input).Piece(k)
	move := int(p.moveOf[number])
	part := core.Part{File: p.Plan.File(input), Start: start, Length: length}
	return Piece{part, number, input, move, p.Closed(Progress{Moves: move})}
}

// Moved returns the piece that moves when so many have moved before it.
func (p *Packing) Moved(move int) Piece {
	number := p.moves[move]
	input := sort.Search(p.Plan.Len(), func(i int) bool { return p.firstPiece[i+1] > number })
	return p.Piece(input, int64(number-p.firstPiece[input]))
}

// FirstMove returns how many pieces move before a task's first.
func (p *Packing) FirstMove(task int) int { return int(p.firstMove[task]) }

// Left returns how many of a file's pieces are in no task yet.
func (p *Packing) Left(input int, at Progress) (left int64) {
	for _, move := range p.moveOf[p.firstPiece[input]:p.firstPiece[input+1]] {
		if int(move) >= at.Moves {
			left++
		}
	}
	return left
}
