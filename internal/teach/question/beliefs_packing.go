package question

import (
	"splitlens/core"
)

// suspectPacking tries the misconceptions about a planner that packs as Combine does, up to a maxSize.
func (q *inquiry) suspectPacking(maxSize core.Bytes) {
	unhalved := func(c core.Cut) []Run { return evenRuns(c.File.Size(), maxSize, maxSize) }
	wouldOverflow := func(filled, next core.Bytes) bool { return filled+next > maxSize }
	isFull := func(filled, _ core.Bytes) bool { return filled >= maxSize }
	always := func(_, _ core.Bytes) bool { return true }
	pieces, withoutBlocks := piecesOf(q.plan, runsOf), q.scenario
	withoutBlocks.Storage = core.LocalDisk

	q.suspect("totalOverMax", "small-files", pack(evenRuns(q.totalSize(), maxSize, maxSize), always))
	q.suspect("blocksIgnored", "small-files", q.cutsOf(withoutBlocks))
	q.suspect("neverOverMax", "small-files", pack(pieces, wouldOverflow))
	q.suspect("noHalving", "small-files", pack(piecesOf(q.plan, unhalved), isFull))
	q.suspect("piecesAreSplits", "small-files", pack(pieces, always))
	if plain, err := q.planOf(q.ctx, q.planner.BuiltOn, q.scenario); err == nil && plain.Exception == nil {
		q.suspect("combineIsPlain", "small-files", pack(piecesOf(plain, runsOf), always))
	}
}

// piecesOf cuts each listed file by a rule, and returns all pieces in order.
func piecesOf(plan *core.Plan, rule func(core.Cut) []Run) (runs []Run) {
	for i := range plan.Len() {
		runs = append(runs, rule(plan.Cut(i))...)
	}
	return runs
}

// pack fills tasks with the pieces in order. closes says whether a task closes before the next piece.
func pack(pieces []Run, closes func(filled, next core.Bytes) bool) *Cuts {
	const mostPieces = 100_000
	if all := (Row{Runs: pieces}); all.Pieces() > mostPieces {
		return nil
	}
	c := &Cuts{Shape: Tasks}
	var task []Run
	var filled core.Bytes
	for _, run := range pieces {
		for range run.Times {
			if task != nil && closes(filled, run.Size) {
				c.addTask(task)
				task, filled = nil, 0
			}
			task = withPieces(task, 1, run.Size, run.FileSize)
			filled += run.Size
		}
	}
	if task != nil {
		c.addTask(task)
	}
	return c
}
