package question

import (
	"context"

	"splitlens/internal/text/lang"
)

// A Misconception is a common wrong belief.
type Misconception string

// Name is the belief in a few words: "One split for each block".
func (m Misconception) Name() lang.Msg { return lang.M("mistake." + string(m) + ".name") }

// Guess tells a student what they may have done.
func (m Misconception) Guess() lang.Msg { return lang.M("mistake." + string(m) + ".guess") }

// Truth says what holds instead.
func (m Misconception) Truth() lang.Msg { return lang.M("mistake." + string(m) + ".truth") }

// A Mistake is a misconception at work on one question.
type Mistake struct {
	Misconception
	Lesson string // the ID of the lesson that corrects it
	Side   int    // which of [Posed.Sides] it is about

	Cuts  *Cuts // how it cuts the files,
	Value int64 // and the count or size that this gives

	Truly     *Cuts // how Hadoop cuts the same files with the same settings,
	TrueValue int64 // and what that gives
}

// An inquiry looks for the misconceptions that lead to one side of a wrong answer.
type inquiry struct {
	*trial
	side      int
	answer    Answer // what the student takes the cuts to give
	trueValue int64
	found     []Mistake
	most      int
}

// Mistakes returns the misconceptions that lead to exactly this wrong answer, likeliest first.
// It returns none for a right answer, and where none fits. The error is ctx.Err().
func (p *Posed) Mistakes(ctx context.Context, a Answer) (all []Mistake, err error) {
	const mostMistakes = 2 // keeps feedback short, since small counts can be reached in many ways
	for side, mark := range p.Mark(a) {
		if mark.Right || p.Fields() == 0 {
			continue
		}
		t, err := p.try(ctx, side, p.withSetting(a.Value))
		if err != nil || t.plan.Exception != nil {
			continue
		}
		q := inquiry{t, side, a, p.want[side], nil, mostMistakes}
		if p.Kind == Setting { // the student believes that their value reaches the goal
			q.answer, q.trueValue = Answer{Value: p.Goal}, t.plan.TaskCount()
		}
		q.suspectAll()
		all = append(all, q.found...)
	}
	return all, ctx.Err()
}

// suspect names a misconception, and the lesson that corrects it, if its cuts give the student's answer.
// The cuts are nil where it has no bearing.
func (q *inquiry) suspect(name Misconception, lesson string, cuts *Cuts) {
	if cuts == nil || len(q.found) == q.most {
		return
	}
	if value, known := q.outcome(cuts); known && q.fits(q.answer, q.side, value) {
		q.found = append(q.found, Mistake{name, lesson, q.side, cuts, value, q.truth(), q.trueValue})
	}
}

// outcome returns the answer that the cuts give to the question, if they give one.
func (p *Posed) outcome(c *Cuts) (value int64, known bool) {
	if !p.Kind.measuresSplit() {
		return c.Count, true
	}
	for _, row := range c.Rows {
		switch {
		case c.Shape == Tasks && p.splitIndex(c.Count) < row.Before+row.Times:
			return int64(row.Size()), p.Kind == Length
		case p.isAsked(row):
			return p.outcomeOfFile(row)
		}
	}
	return 0, false
}

func (p *Posed) outcomeOfFile(row *Row) (value int64, known bool) {
	if p.Kind == SplitSize {
		return int64(row.cut.SplitSize), row.cut.SplitSize > 0
	}
	k, start := p.splitIndex(row.Pieces()), int64(0)
	for _, run := range row.Runs {
		size := int64(run.Size)
		switch {
		case k < run.Times && p.Kind == Start:
			return start + k*size, !run.Uneven
		case k < run.Times:
			return size, !run.Uneven
		}
		start += run.Times * size
		k -= run.Times
	}
	return 0, false
}
