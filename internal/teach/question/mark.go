package question

import (
	"context"
	"slices"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

// An Answer is what a student has answered, as links and hand-in codes hold it. The zero Answer is none yet.
type Answer struct {
	Given  bool
	Passed bool // the student went on, or saw the solution, without giving one

	// Value is a count, a size in bytes, a choice from 1, or the count that the student's settings gave for a Goal.
	Value int64
	// Extra is the second side's count or, for a size that may be rounded, what its last decimal place is worth.
	Extra int64
}

// IsDone reports whether the student has answered or passed.
func (a Answer) IsDone() bool { return a.Given || a.Passed }

// side returns the answer for one side of a count.
func (a Answer) side(i int) int64 { return [2]int64{a.Value, a.Extra}[i] }

// A Mark is the verdict on an answer, or on one side of it. It does not give the right answer away.
type Mark struct {
	Right bool
	Say   lang.Msg
}

// Fields returns how many answers are typed: one for each side of a count, and none for a choice or a goal.
func (p *Posed) Fields() int {
	if p.Kind.NeedsWords() || p.Kind == Goal {
		return 0
	}
	return len(p.Sides)
}

// Read returns the answer so far with the text of one of the [Posed.Fields] read into it.
// The error says why the text cannot be read.
func (p *Posed) Read(a Answer, field int, text string) (_ Answer, err error) {
	a.Given = true
	switch {
	case p.IsSize():
		a, err = p.Units.ReadSize(text, p.answerUnit())
		if p.Generated || p.Kind == Setting { // these must be exact
			a.Extra = 0
		}
	case field == 0:
		a.Value, err = ReadCount(text)
	default:
		a.Extra, err = ReadCount(text)
	}
	return a, err
}

// Reached returns the answer to a Goal that a student gives by changing the scenario.
// The error is a lang.Msg that names an exception, an error of core's, or ctx.Err().
func (p *Posed) Reached(ctx context.Context, changed core.Scenario) (Answer, error) {
	plan, err := p.planOf(ctx, p.Sides[0].Name, changed)
	switch {
	case err != nil:
		return Answer{}, err
	case plan.Exception != nil:
		return Answer{}, lang.M("question.settingsThrow", p.Sides[0].InSentence, plan.Exception.Name)
	}
	return Answer{Given: true, Value: plan.TaskCount()}, nil
}

// Show writes an answer that was given.
func (p *Posed) Show(a Answer) string {
	switch {
	case p.Kind == Choice && a.Value >= 1 && a.Value <= MaxChoices:
		return Letter(a.Value)
	case p.IsSize():
		return p.Units.Exact(core.Bytes(a.Value))
	case p.Fields() == 2:
		return units.Count(a.Value) + " / " + units.Count(a.Extra)
	}
	return units.Count(a.Value)
}

// IsRight reports whether the answer earns the question's mark.
func (p *Posed) IsRight(a Answer) bool {
	marks := p.Mark(a)
	return marks != nil && !slices.ContainsFunc(marks, func(m Mark) bool { return !m.Right })
}

// Mark marks an answer, and each side of it if it has two. No answer, and an open question, get no marks.
func (p *Posed) Mark(a Answer) (marks []Mark) {
	if !a.Given || p.Kind == Unmarked {
		return nil
	}
	for side := range max(p.Fields(), 1) {
		right, say := p.markSide(a, side)
		marks = append(marks, Mark{right, say})
	}
	return marks
}

func (p *Posed) markSide(a Answer, side int) (right bool, say lang.Msg) {
	d, value := &p.Sides[side], a.side(side)
	right = p.fits(a, side, p.want[side])
	switch {
	case p.Kind == Setting:
		return p.markSetting(a)
	case p.Kind == Goal && right:
		return true, lang.M("question.goalReached", d.InSentence, d.Tasks(value))
	case p.Kind == Goal:
		return false, lang.M("question.goalMissed", d.InSentence, d.Tasks(value), p.Goal)
	case p.Fields() == 2 && right:
		return true, lang.M("question.rightFor", d.InSentence, value)
	case p.Fields() == 2:
		return false, lang.M("question.wrongFor", d.InSentence, value)
	case right:
		return true, lang.M("question.isRight")
	}
	return false, lang.M("question.isWrong")
}

// markSetting needs no context: the planner does not pack, so it counts by arithmetic.
func (p *Posed) markSetting(a Answer) (right bool, say lang.Msg) {
	reached, err := p.Reached(context.Background(), p.withSetting(a.Value))
	switch {
	case err != nil:
		return false, explain.Problem(err)
	case reached.Value != p.Goal:
		return false, lang.M("question.settingMissed", p.Show(a), p.Sides[0].Tasks(reached.Value), p.Goal)
	}
	return true, lang.M("question.isRight")
}

// fits reports whether one side of an answer is that value, or that size rounded.
func (p *Posed) fits(a Answer, side int, value int64) bool {
	return a.side(side) == value || p.IsSize() && a.rounds(value)
}

// rounds reports whether a is a size rounded to the decimals that were typed: 33.3 MiB for a third of 100 MiB.
// It may be up to a whole decimal place below, since some students cut the decimals short.
func (a Answer) rounds(size int64) bool { return a.Value-size <= a.Extra/2 && size-a.Value < a.Extra }
