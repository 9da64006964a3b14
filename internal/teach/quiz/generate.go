package quiz

import (
	"context"
	_ "embed"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"splitlens/core"
	"splitlens/internal/model"
	"splitlens/internal/teach/question"
)

// This file, the recipes and topics.txt decide which question a link shows, so none of it may ever change:
// not a table, not a range, not the order of the rolls. New questions need a new edition.

// dice is the SplitMix64 generator.
type dice uint64

func newDice(seed uint64, part int, number uint64) *dice {
	d := dice(seed)
	d = dice(d.next() + uint64(part))
	d = dice(d.next() + number)
	return &d
}

func (d *dice) next() uint64 {
	*d += 0x9e3779b97f4a7c15
	z := uint64(*d)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// between rolls a number from low to high, both included.
func (d *dice) between(low, high int64) int64 { return low + int64(d.next()%uint64(high-low+1)) }

func (d *dice) oneIn(n int64) bool { return d.between(1, n) == 1 }

func (d *dice) index(length int) int { return int(d.next() % uint64(length)) }

func (d *dice) pick(values ...int64) int64 { return values[d.index(len(values))] }

//go:embed topics.txt
var syllabus string

// A topic is one place in a set. It is the same for every seed and student, so that a class's marks can be compared.
// It holds the cells of a line of topics.txt, from the kind on.
type topic []string

// topicsOf returns the topics of a level or a chapter.
func topicsOf(edition, part int) (topics []topic) {
	prefix := strconv.Itoa(edition) + "." + strconv.Itoa(part)
	for line := range strings.Lines(syllabus) {
		if cells, isOfPart := strings.CutPrefix(line, prefix); isOfPart {
			topics = append(topics, strings.Fields(cells))
		}
	}
	return topics
}

// questions generates the set for a student, whose name matters only with OwnNumbers.
func (s Set) questions(student string) (all []question.Question) {
	if s.OwnNumbers {
		for _, b := range []byte(NameKey(student)) {
			s.Seed = newDice(s.Seed, 0, uint64(b)).next()
		}
	}
	parts := s.Chapters.List()
	switch s.Edition {
	case 1:
		for i := range uint64(UsualLength) {
			all = append(all, firstEdition(s.Seed, s.Level, s.Round*UsualLength+i+1))
		}
	case 2:
		parts = []int{s.Level}
	}
	for i, part := range parts { // they share the questions evenly
		topics := topicsOf(s.Edition, part)
		avoidsAllowance := s.Edition == 3 && part < 3 // which chapter 3 teaches
		for place := range (s.Len() + len(parts) - 1 - i) / len(parts) {
			dice := newDice(s.Seed, s.Edition<<8|part, uint64(place))
			all = append(all, topics[place%len(topics)].draw(dice, all, avoidsAllowance))
		}
	}
	return all
}

// firstEdition draws the question with that number, from 1. Each is drawn alone, so two can be the same.
func firstEdition(seed uint64, level int, number uint64) question.Question {
	return topicsOf(1, level)[(number-1)%3].draw(newDice(seed, level, number), nil, false)
}

// A draft is a question being drawn. Its sizes are in MiB, so that it can be worked by hand.
type draft struct {
	*dice
	question.Question
	block  int64
	listed int64      // the size of the files that the job reads
	knob   model.Knob // the last that was set, which a Setting asks for
}

// draw draws drafts until one suits the topic, and has files that none of the earlier questions has.
func (t topic) draw(dice *dice, earlier []question.Question, avoidsAllowance bool) question.Question {
	for {
		d := t.draft(dice)
		hasItsFiles := func(q question.Question) bool { return reflect.DeepEqual(q.Scenario.Files, d.Scenario.Files) }
		isUnfit := avoidsAllowance && d.usesAllowance() || slices.ContainsFunc(earlier, hasItsFiles)
		if !isUnfit && d.ask() {
			return d.Question
		}
	}
}

func (t topic) draft(dice *dice) *draft {
	kind, planner, recipe := t[0], t[1], t[2]
	if len(t) > 3 {
		if odds, _ := strconv.ParseInt(t[3], 10, 64); dice.oneIn(odds) {
			planner, recipe = t[4], t[5]
		}
	}
	d := &draft{dice: dice, block: 128}
	d.Kind, d.Planner, d.Generated, d.Scenario.Storage = question.Kind(kind), planner, true, core.HDFS
	if !slices.Contains(model.DefaultPair[:], planner) {
		d.Scenario.Planners = []string{model.UsualPlanner, planner}
	}
	d.follow(recipe)
	return d
}

// usesAllowance reports whether the 10% allowance saves a split.
func (d *draft) usesAllowance() bool {
	plan := d.plan()
	for i := range plan.Len() {
		cut := plan.Cut(i)
		if _, last := cut.Piece(cut.Pieces() - 1); last > cut.SplitSize {
			return true
		}
	}
	return false
}

// ask fills in what the draft's kind asks for. It reports false for a setting that is not needed.
func (d *draft) ask() bool {
	switch {
	case d.Kind == question.Length && d.plan().Planner.Packs:
		d.Split = 1
	case d.Kind == question.Length:
		d.File = int64(d.plan().Len())
	case d.Kind == question.Setting:
		d.Knob, d.Right, d.Goal = d.knob.ID, d.knob.Value(d.Scenario), d.plan().TaskCount()
		d.Scenario = d.knob.Clear(d.Scenario)
		return d.plan().TaskCount() != d.Goal
	}
	return true
}

// plan needs no context and returns no error, since a draft has a few valid files.
func (d *draft) plan() *core.Plan {
	job, _ := core.NewJob(context.Background(), d.Scenario)
	plan, _ := job.Plan(context.Background(), d.Planner)
	return plan
}
