package question

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/intake/problem"
	"splitlens/internal/text/lang"
)

// Pasted is a word problem that has been read without a doubt, with its solution.
type Pasted struct {
	Reading *problem.Reading

	// Parts has a solution for each thing that is asked for, in the order of the text.
	Parts []*Solved
	// Main is the part that another answer is compared with: the count of splits, if that is asked for.
	Main *Solved
	// Blocks is what counting blocks gives. It is nil if that is Hadoop's count too, or is asked for itself.
	Blocks *Mistake

	values map[problem.Subject]int64 // Hadoop's answers
}

// SolvePasted solves a reading on its own scenario, or on one that was made from that. The error is that of [Pose].
func SolvePasted(ctx context.Context, r *problem.Reading, s core.Scenario) (*Pasted, error) {
	q := Question{Scenario: s, Asked: Asked{Planner: r.Planner, Units: MB}}
	if r.WritesMiB {
		q.Units = MiB
	} else if r.IsDecimal {
		q.Units = DecimalMB
	}
	subjects, countsLines := r.Subjects(), q.Planners()[0].CountsLines()
	if countsLines { // the question gives no bytes, so it has only a count
		subjects = []problem.Subject{problem.AsksSplits}
	}
	kinds := map[problem.Subject]Kind{
		problem.AsksSplits: Count, problem.AsksBlocks: Blocks, problem.AsksSplitSize: SplitSize,
	}
	p, parts := &Pasted{Reading: r, values: map[problem.Subject]int64{}}, map[Kind]*Solved{}
	for _, subject := range subjects {
		q.Kind = kinds[subject]
		part, err := Solve(ctx, q)
		if err == nil {
			p.values[subject] = part.want[0]
		} else if q.Kind == SplitSize { // the planner has no one size, so the working shows each split's
			q.Kind = Count
			part, err = Solve(ctx, q)
		}
		if err != nil {
			return nil, err
		}
		if parts[q.Kind] == nil {
			parts[q.Kind], p.Parts = part, append(p.Parts, part)
		}
	}
	p.Main = cmp.Or(parts[Count], p.Parts[0])
	if p.Main.Kind == Count && parts[Blocks] == nil && !countsLines {
		p.Blocks = p.Main.byBlocks(ctx)
	}
	return p, ctx.Err()
}

// byBlocks returns what counting blocks gives for a Count, which an exam may expect, or nil if Hadoop agrees.
func (p *Posed) byBlocks(ctx context.Context) *Mistake {
	blocks := p.blocksOf(p.Scenario)
	if blocks.Count == p.want[0] {
		return nil
	}
	m := &Mistake{Misconception: "countsBlocks", Lesson: "blocks", Cuts: blocks, Value: blocks.Count}
	// A belief that leads to the same count says more exactly why Hadoop differs.
	if exact, _ := p.Mistakes(ctx, Answer{Given: true, Value: m.Value}); exact != nil {
		m.Misconception, m.Lesson = exact[0].Misconception, exact[0].Lesson
	}
	return m
}

// Worked returns the parts whose working is shown. That of a count already derives the split size.
func (p *Pasted) Worked() []*Solved {
	return slices.DeleteFunc(slices.Clone(p.Parts), func(s *Solved) bool { return s.Kind == SplitSize && s != p.Main })
}

// Answer is a part's answer in a few words: "4 splits", "split size 128 MB".
func (p *Pasted) Answer(part *Solved) lang.Msg {
	amount := part.Amount(0, part.want[0])
	if part.Kind == SplitSize {
		return lang.M("problem.splitSize", amount)
	}
	return amount
}

// Answers words the answers to all parts.
func (p *Pasted) Answers() lang.Msg {
	var answers []lang.Msg
	for _, part := range p.Parts {
		answers = append(answers, p.Answer(part))
	}
	return lang.M("question.answer", answers)
}

// IsRightOption reports whether an option gives at least one answer, and none but Hadoop's.
func (p *Pasted) IsRightOption(o problem.Option) (isAnswered bool) {
	for subject, value := range o.Values {
		want, isAsked := p.values[subject]
		if isAsked && value != want {
			return false
		}
		isAnswered = isAnswered || isAsked
	}
	return isAnswered
}

// AboutOptions says which option is Hadoop's, or that none is. It is the zero Msg if there are no options.
func (p *Pasted) AboutOptions() lang.Msg {
	options := p.Reading.Options
	var named []lang.Msg
	for _, o := range options {
		name := lang.M("problem.quoted", explain.Legible(p.Reading.Words(o.Span), MaxChoice))
		if o.Label != "" {
			name = lang.M("problem.option.labelled", o.Label, name)
		}
		if p.IsRightOption(o) {
			named = append(named, name)
		}
	}
	hasValue := func(o problem.Option) bool { return len(o.Values) > 0 }
	isUnclear := func(o problem.Option) bool { return o.IsUnclear }
	switch {
	case len(options) == 0:
		return lang.Msg{}
	case len(named) == 1:
		return lang.M("problem.option.one", named[0])
	case len(named) > 1:
		return lang.M("problem.option.several", named)
	case slices.ContainsFunc(options, isUnclear) || !slices.ContainsFunc(options, hasValue):
		return lang.M("problem.option.unclear")
	}
	return lang.M("problem.option.none")
}

// AboutBlocks says what counting blocks gives, and why Hadoop differs. It is empty if [Pasted.Blocks] is nil.
func (p *Pasted) AboutBlocks() []lang.Msg {
	if p.Blocks == nil {
		return nil
	}
	return []lang.Msg{lang.M("problem.book.blocks"), p.Blocks.Truth()}
}

// Text is the whole solution, for the clipboard and the command line.
func (p *Pasted) Text(l lang.Lang) (text string) {
	for _, part := range p.Worked() {
		text += part.Workings[0].Text(l) + "\n"
	}
	text += l.Plain(p.Answers()) + "\n"
	if options := p.AboutOptions(); options.Key != "" {
		text += l.Plain(options) + "\n"
	}
	return text
}

// Exercise returns the problem as a teacher would set it, without any answer that was pasted with it.
// It is a choice if just one of its options is right. Words that are too long give way to the givens.
func (p *Pasted) Exercise() Question {
	r, q := p.Reading, p.Main.Question
	text := r.Text[:r.AnswerAt]
	if options := r.Options; len(options) > 0 { // students type a number, unless the options become the choices
		text = r.Text[:options[0].ItemAt] + text[min(options[len(options)-1].End, len(text)):]
	}
	q.Ask = strings.TrimSpace(text)
	at := slices.IndexFunc(r.Options, p.IsRightOption)
	if at >= 0 && !slices.ContainsFunc(r.Options[at+1:], p.IsRightOption) {
		choice := q
		choice.Kind, choice.Right = Choice, int64(at+1)
		for _, o := range r.Options {
			choice.Choices = append(choice.Choices, r.Words(o.Span))
		}
		if choice.Check() == nil {
			return choice
		}
	}
	if utf8.RuneCountInString(q.Ask) > MaxAsk {
		q.Ask = ""
	}
	return q
}
