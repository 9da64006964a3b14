package question

import (
	"cmp"
	"context"
	"slices"

	"splitlens/core"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

// Posed is a question with its right answer worked out, ready to mark.
type Posed struct {
	Question
	Sides  []model.Planner // those of [Question.Planners]
	Prompt lang.Msg        // what is marked, in words that follow from the marking; zero for Choice and Unmarked

	job  *core.Job
	want [2]int64   // for each side, the count, size or choice that is right
	file *core.File // the file that is asked about, if one is
}

// A trial is one side's plan of a scenario: the question's own, or what a student has made of it.
// Answers, workings and misconceptions all start from one.
type trial struct {
	*Posed
	ctx      context.Context
	planner  *model.Planner
	scenario core.Scenario
	plan     *core.Plan
}

// try plans s for one side. The error is one of core's, or ctx.Err().
func (p *Posed) try(ctx context.Context, side int, s core.Scenario) (*trial, error) {
	plan, err := p.planOf(ctx, p.Sides[side].Name, s)
	return &trial{p, ctx, &p.Sides[side], s, plan}, err
}

func (p *Posed) planOf(ctx context.Context, planner string, s core.Scenario) (*core.Plan, error) {
	job, err := p.job.With(ctx, s)
	if err != nil {
		return nil, err
	}
	return job.Plan(ctx, planner)
}

// Pose works out the right answer.
// The error is a lang.Msg that says why the question has none, an error of core's, or ctx.Err().
func Pose(ctx context.Context, q Question) (*Posed, error) {
	job, err := core.NewJob(ctx, q.Scenario)
	if err != nil {
		return nil, err
	}
	return PoseOn(ctx, job, q)
}

// PoseOn is [Pose] for a caller that has already made the job of q's scenario.
func PoseOn(ctx context.Context, job *core.Job, q Question) (*Posed, error) {
	p := &Posed{Question: q, Sides: q.Planners(), job: job, want: [2]int64{q.Right}}
	if err := q.Check(); err != nil || q.Kind.NeedsWords() {
		return p, err
	}
	t := trial{Posed: p}
	for side := range p.Sides {
		planner := &p.Sides[side]
		plan, err := job.Plan(ctx, planner.Name)
		if err != nil {
			return nil, err
		}
		if plan.Exception != nil && q.Kind != Goal {
			return nil, lang.M("question.throws", planner.InSentence, plan.Exception.Name)
		}
		t.planner, t.plan, p.want[side] = planner, plan, plan.TaskCount()
	}
	return p, t.findAnswer()
}

// ask sets the right answer and the prompt.
func (p *Posed) ask(want int64, key string, args ...any) error {
	p.want[0], p.Prompt = want, lang.M(key, args...)
	return nil
}

func (t *trial) findAnswer() error {
	d, count := t.planner, t.want[0]
	switch {
	case len(t.Sides) == 2:
		return t.ask(count, "question.ask.counts")
	case t.Kind == Count:
		return t.ask(count, "question.ask.count", d.Unit.Word(2), d.InSentence)
	case t.Kind == Blocks:
		return t.ask(t.blocksOf(t.Scenario).Count, "question.ask.blocks")
	case t.Kind.HasGoal():
		return t.findGoal()
	case count == 0:
		return lang.M("question.noSplits", d.InSentence)
	case t.Kind == Lines && (t.plan.Len() != 1 || t.plan.File(0).Content == nil || d.Packs):
		return lang.M("question.needsText")
	case t.Kind == Lines || t.Kind != SplitSize && d.Packs:
		return t.findInTask()
	case t.File > int64(t.plan.Len()):
		return lang.M("question.noSuchFile", d.InSentence, t.plan.Len())
	}
	return t.findInFile(t.plan.Cut(int(max(t.File, 1) - 1)))
}

func (t *trial) findGoal() error {
	who, goal := t.planner.InSentence, t.planner.Tasks(t.Goal)
	switch {
	case t.want[0] == t.Goal:
		return lang.M("question.goalMet", who, goal)
	case t.Kind == Goal:
		return t.ask(t.Goal, "question.ask.goal", who, goal)
	case t.planner.Packs: // marking a typed value must be quick, and packing visits every piece
		return lang.M("question.askAsGoal", who)
	case t.IsSize():
		return t.ask(t.Goal, "question.ask.sizeSetting", who, t.knob().Label(), goal, t.Unit())
	}
	return t.ask(t.Goal, "question.ask.setting", who, t.knob().Label(), goal)
}

func (t *trial) findInFile(cut core.Cut) error {
	d, name := t.planner, givenName(cut.File, sharedDirectory(t.Scenario))
	t.file = cut.File
	switch {
	case t.Kind == SplitSize && cut.SplitSize <= 0:
		return lang.M("question.noSplitSize", d.InSentence)
	case t.Kind == SplitSize:
		return t.ask(int64(cut.SplitSize), "question.ask.size", d.InSentence, name, t.Unit())
	case cut.Pieces() < max(t.Split, 1):
		return lang.M("question.noSuchSplit", name, d.Tasks(cut.Pieces()))
	}
	start, length := cut.Piece(t.splitIndex(cut.Pieces()))
	return t.askAbout(lang.M("question.splitOfFile", t.splitName(), name), start, length)
}

func (t *trial) findInTask() error {
	switch task := t.askedTask(); {
	case task.Parts == nil:
		return lang.M("question.noSuchSplit", t.planner.InSentence, t.planner.Tasks(t.want[0]))
	case t.Kind == Lines:
		reading, err := t.plan.Read(task)
		if err != nil {
			return err
		}
		return t.ask(int64(len(reading.Records)), "question.ask.lines", t.splitName())
	case t.Kind == Start && len(task.Parts) > 1:
		return lang.M("question.severalStarts", t.splitName(), len(task.Parts))
	default:
		return t.askAbout(t.splitName(), task.Parts[0].Start, task.Length())
	}
}

// askAbout asks for the start or the length of a split.
func (t *trial) askAbout(split lang.Msg, start, length core.Bytes) error {
	if t.Kind == Start {
		return t.ask(int64(start), "question.ask.start", t.planner.InSentence, split, t.Unit())
	}
	return t.ask(int64(length), "question.ask.length", t.planner.InSentence, split, t.Unit())
}

// splitIndex returns the position, from 0, of the split that is asked about among count splits.
func (p *Posed) splitIndex(count int64) int64 { return cmp.Or(p.Split, count) - 1 }

func (t *trial) askedTask() core.Task { return t.plan.Task(t.splitIndex(t.plan.TaskCount())) }

func (t *trial) splitName() lang.Msg {
	if t.Split == 0 {
		return lang.M("question.lastSplit", t.planner.Unit.Word(1))
	}
	return lang.M("question.nthSplit", t.planner.Unit.Word(1), t.Split)
}

// IsSize reports whether the answer is a size.
func (p *Posed) IsSize() bool { return p.Kind.measuresSplit() || p.knob().IsSize }

// answerUnit is the unit of a size that is typed without one. It follows the files, and so hints at no answer.
func (p *Posed) answerUnit() core.Bytes {
	megabyte := p.Units.unit(mega)
	if slices.ContainsFunc(p.Scenario.Files, func(f core.File) bool { return f.Size() >= megabyte }) {
		return megabyte
	}
	return 1
}

// Unit names the unit in which a size is asked for.
func (p *Posed) Unit() lang.Msg {
	if p.answerUnit() == 1 {
		return lang.M("question.inBytes")
	}
	return verbatim(p.Units.unitName(mega))
}
