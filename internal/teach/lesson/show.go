package lesson

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"splitlens/core"
	"splitlens/internal/text/lang"
)

// A Show is an open lesson: a literal copy with the facts written into its texts, and its steps. It never changes.
type Show struct {
	Lesson
	// Steps has the question first, and last a step with everything drawn and the controls. Each takes one key press.
	// A plain slide has one step, whose Scene is nil if the slide has no files.
	Steps []*Step
	// Optional is the steps that Skips may name, whether or not it does.
	Optional []*Step
	// RightChoice is the position of the right choice, or -1.
	RightChoice int

	// Changed says that a control has moved. The author's words were about another scenario,
	// so all that is left of them is the title and what to try.
	Changed bool
	// Refutes says that the belief is known to be false. One that a teacher wrote may be true.
	Refutes bool

	positions map[string]int // in Steps, by key; a step that is not shown has that of the nearest one
}

// Open plans the lesson and derives its steps. Changed, if not nil, is its scenario as the controls have changed it.
// The error is one of core.NewJob's, a lang.Msg or ctx.Err().
func (l *Lesson) Open(ctx context.Context, changed *core.Scenario) (*Show, error) {
	show := &Show{Lesson: *l, RightChoice: -1, Changed: changed != nil, Refutes: l.Covers != nil && !l.Literal}
	known := newFacts(ctx, l)
	var scenario core.Scenario
	if changed == nil {
		scenario, show.RightChoice = l.Start(), known.rightChoice()
	} else {
		scenario = *changed
		scenario.Planners, scenario.Cluster = l.Planners(), cmp.Or(changed.Cluster, l.Scenario.Cluster)
		show.English = Texts{Title: l.English.Title, Try: l.English.Try}
		show.Chinese = Texts{Title: l.Chinese.Title, Try: l.Chinese.Try}
		show.Choices, show.Right, show.Shows = nil, 0, nil
	}
	if !l.Literal {
		show.English = show.English.rewritten(func(_, text string) string { return known.fill(lang.English, text) })
		show.Chinese = show.Chinese.rewritten(func(_, text string) string { return known.fill(lang.Chinese, text) })
		show.Literal = true
	}
	all, err := show.allSteps(ctx, scenario)
	if err != nil {
		return nil, err
	}
	show.keep(all)
	return show, ctx.Err()
}

// allSteps returns the derived steps, one for each sentence of the explanation, and one that hands over the controls.
func (l *Lesson) allSteps(ctx context.Context, scenario core.Scenario) ([]*Step, error) {
	if l.Plain && len(scenario.Files) == 0 {
		return []*Step{{}}, nil
	}
	all, end, err := l.derivedSteps(ctx, scenario)
	if l.Plain || err != nil {
		return []*Step{&end}, err
	}
	for i := range l.SentenceCount() {
		step := end
		if name := TextAt(l.Shows, i); name != "" {
			_, step, err = l.derivedSteps(ctx, l.varied(l.Variations[name]))
			if err != nil {
				return nil, err
			}
			step.WhatIf = true
		}
		step.Key, step.Sentence = SentenceStep(i), i+1
		all = append(all, &step)
	}
	end.Key = LastStep
	return append(all, &end), nil
}

// keep drops the details that the author has no words for, and the steps that the author leaves out.
func (s *Show) keep(all []*Step) {
	s.positions = map[string]int{}
	for i, step := range all {
		s.positions[step.Key] = len(s.Steps)
		isOptional := i > 0 && i < len(all)-1
		if isOptional && step.Say == nil && !s.says(step.Key) {
			continue
		}
		if isOptional {
			s.Optional = append(s.Optional, step)
		}
		if !isOptional || !slices.Contains(s.Skips, step.Key) {
			s.Steps = append(s.Steps, step)
		}
	}
	for _, step := range all {
		if !s.Answered(step) {
			s.positions[step.Key] = s.beforeAnswer(s.positions[step.Key])
		}
	}
}

// beforeAnswer returns that position or, if its step shows the answer, the last one that does not.
func (s *Show) beforeAnswer(at int) int {
	for at > 0 && s.Parts() > 0 && s.Answered(s.Steps[at]) {
		at--
	}
	return at
}

// Scene returns the scene of the lesson's own scenario, as opposed to the scene of a variation.
func (s *Show) Scene() *Scene { return s.Steps[0].Scene }

// Last returns the step that has everything drawn.
func (s *Show) Last() *Step { return s.Steps[len(s.Steps)-1] }

// Nearest returns the position of the step that is nearest to a position.
func (s *Show) Nearest(at int) int { return max(min(at, len(s.Steps)-1), 0) }

// StepNamed returns the position of the step with that key, or with that number from 1.
// A link may name a step that is no longer there. It gets the next one, unless that would give the answer away.
func (s *Show) StepNamed(key string) int {
	if at, found := s.positions[key]; found {
		return at
	}
	if number, err := strconv.Atoi(key); err == nil {
		return s.Nearest(number - 1)
	}
	planner, part, isOfPane := strings.Cut(key, ".")
	if !isOfPane {
		return len(s.Steps) - 1
	}
	// Release 2 had a step for each cut and each move of a piece.
	number, _ := strconv.Atoi(strings.TrimPrefix(strings.TrimPrefix(part, "cut"), "pack"))
	pane, counted := slices.Index(s.Planners(), planner), s.positions[planner+".count"]
	for at := range counted {
		drawn := s.Steps[at].Drawn[pane]
		if number > 0 && max(drawn.Pieces, drawn.Packed.Files+drawn.Packed.Moves) >= number {
			return s.beforeAnswer(at)
		}
	}
	return s.beforeAnswer(counted)
}

// Sentence returns what a step says, with a [lang.CodeMark] on either side of code, and the language that it is in.
func (s *Show) Sentence(step *Step, in lang.Lang) (string, lang.Lang) {
	texts, writtenIn := s.Written(in)
	own := texts.Say[step.Key]
	switch {
	case step.Sentence > 0 && step.Sentence <= len(texts.Explanation):
		own = texts.Explanation[step.Sentence-1]
	case step.Key == FirstStep && texts.Belief != "":
		own = writtenIn.T("lesson.belief", texts.Belief)
	case step.Key == LastStep && !s.Changed:
		own = texts.Try
	case step.Say == nil && own == "": // only the other language has words for this detail
		writtenIn = OtherLanguage(writtenIn)
		own = s.In(writtenIn).Say[step.Key]
	}
	if own == "" {
		return in.Marked(step.Say...), in
	}
	return Marked(own), writtenIn
}
