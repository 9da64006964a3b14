package question

import (
	"context"

	"splitlens/core"
	"splitlens/internal/text/lang"
)

// Solved is a question with all that a screen or a printed sheet shows of it.
type Solved struct {
	*Posed
	Givens Givens
	Files  *Cuts // the files, not yet cut

	// Key words the right answer. It is empty for a Choice, whose words depend on the language, for an open question,
	// and for a Goal that SplitLens finds no way to reach.
	Key []lang.Msg
	// Workings has one for each side that has splits. That of a Goal or a Setting is for one right answer.
	Workings []Working

	// Standing is, for a Goal, the count that the scenario's present settings reach. If none, Refusal says why.
	Standing Answer
	Refusal  error
}

// Solve poses a question and writes its solution. The error is that of [Pose].
func Solve(ctx context.Context, q Question) (*Solved, error) {
	p, err := Pose(ctx, q)
	if err != nil {
		return nil, err
	}
	return p.solve(ctx)
}

// SolveOrLeaveOpen is [Solve] for a question that a link or a file holds, and that must be shown whatever it is.
// One without an answer becomes an open question, since the reason why it has none could be the answer.
func SolveOrLeaveOpen(ctx context.Context, q Question) (*Solved, error) {
	job, err := core.NewJob(ctx, q.Scenario)
	if err != nil {
		return nil, err
	}
	p, err := PoseOn(ctx, job, q)
	if err != nil {
		q.Asked = Asked{Ask: q.Ask, Chinese: Wording{Ask: q.Chinese.Ask}, Kind: Unmarked, Controls: q.Controls}
		p = &Posed{Question: q, Sides: q.Planners(), Prompt: lang.M("question.ask.whatHappens"), job: job}
	}
	return p.solve(ctx)
}

func (p *Posed) solve(ctx context.Context) (*Solved, error) {
	s := &Solved{Posed: p, Givens: p.Givens(), Files: p.wholeFiles()}
	if p.Kind.HasGoal() {
		s.solveGoal(ctx)
		return s, ctx.Err()
	}
	s.Workings = p.workings(ctx, p.Scenario)
	switch {
	case p.Fields() == 1:
		s.Key = []lang.Msg{lang.M("question.answer", p.Amount(0, p.want[0]))}
	case p.Fields() == 2:
		for side, planner := range p.Sides {
			s.Key = append(s.Key, lang.M("question.answerFor", planner.Title, p.Amount(side, p.want[side])))
		}
	}
	return s, ctx.Err()
}

// With returns the question as it stands once a student has changed its scenario by the controls.
// A Goal keeps its key. Any other answer follows the controls. The error is one of core's, or ctx.Err().
func (s *Solved) With(ctx context.Context, changed core.Scenario) (*Solved, error) {
	now, moved := *s.Posed, *s
	now.Scenario = changed
	if s.Kind != Goal {
		return SolveOrLeaveOpen(ctx, now.Question)
	}
	moved.Givens, moved.Files = now.Givens(), now.wholeFiles()
	moved.Standing, moved.Refusal = s.Reached(ctx, changed)
	if s.IsRight(moved.Standing) {
		moved.Workings = s.workings(ctx, changed)
	}
	return &moved, ctx.Err()
}

// KeyIn is [Solved.Key], with the right choice in that language.
func (s *Solved) KeyIn(l lang.Lang) []lang.Msg {
	if s.Kind != Choice {
		return s.Key
	}
	choice := lang.M("question.choice", Letter(s.Right), s.In(l).Choices[s.Right-1])
	return []lang.Msg{lang.M("question.answer", choice)}
}

// Amount words a value as an answer for one side: "4 splits", "3 lines", "44 MiB".
func (p *Posed) Amount(side int, value int64) lang.Msg {
	switch {
	case p.Kind == Blocks:
		return lang.M("question.blocks", value)
	case p.Kind == Lines:
		return lang.M("question.lines", value)
	case p.Kind.measuresSplit():
		return verbatim(p.Units.Exact(core.Bytes(value)))
	}
	return p.Sides[side].Tasks(value)
}
