package question

import (
	"context"
	"slices"
	"strconv"

	"splitlens/core"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

// A goalSolver looks for changes of the controls that reach a goal.
type goalSolver struct {
	*Solved
	ctx     context.Context
	planner model.Planner
	knobs   []model.Knob // those that a student may change and that the planner reads
}

// solveGoal lists the ways to the goal by one knob or, if there are none, one other way.
func (s *Solved) solveGoal(ctx context.Context) {
	s.Standing, s.Refusal = s.Reached(ctx, s.Scenario)
	g := goalSolver{Solved: s, ctx: ctx, planner: s.Sides[0]}
	for _, k := range g.planner.Knobs {
		byRaw := k.IsSetting() && slices.Contains(s.Controls, RawControl)
		if byRaw || k.ID == s.Knob || slices.Contains(s.Controls, k.ID) {
			g.knobs = append(g.knobs, k)
			g.tryKnob(k)
		}
	}
	if s.Key == nil && slices.Contains(s.Controls, FilesControl) {
		g.tryFiles()
	}
	if s.Key == nil {
		g.tryTwoKnobs()
	}
}

// addWay adds a way to the key. The working is that of the first.
func (g *goalSolver) addWay(reaching core.Scenario, key string, args ...any) {
	if g.Key == nil {
		g.Workings = g.workings(g.ctx, reaching)
	}
	g.Key = append(g.Key, lang.M(key, args...))
}

func (g *goalSolver) tryKnob(k model.Knob) {
	switch values := g.reach(g.Scenario, k); {
	case values == nil:
	case g.Kind == Goal:
		g.addWay(k.Set(g.Scenario, values.roundest()), "question.answerFor", k.Label(), values.say(g.Units))
	case values.low <= g.Right && g.Right <= values.high:
		g.addWay(k.Set(g.Scenario, g.Right), "question.answer", values.say(g.Units))
	default:
		g.addWay(k.Set(g.Scenario, values.roundest()), "question.answer", values.say(g.Units))
	}
}

// tryTwoKnobs moves one knob to either end, so that it no longer holds the other back, and searches the other.
func (g *goalSolver) tryTwoKnobs() {
	for _, first := range g.knobs {
		for _, end := range g.endsOf(first) {
			moved := first.Set(g.Scenario, end)
			for _, second := range g.knobs {
				if second == first {
					continue
				}
				if values := g.reach(moved, second); values != nil {
					value := values.roundest()
					g.addWay(second.Set(moved, value),
						"question.wayByTwo", g.Units.setting(first, end), g.Units.setting(second, value))
					return
				}
			}
		}
	}
}

const tebibyte = 1 << 40

func (g *goalSolver) endsOf(k model.Knob) []int64 {
	const manyTasks = 1_000_000
	switch {
	case !k.IsSize:
		return []int64{1, manyTasks}
	case g.planner.Packs: // pieces of one byte would be too many to pack
		return []int64{mib, tebibyte}
	}
	return []int64{mib, 1, tebibyte}
}

// tryFiles tries one file of any size, and then as many files that cannot be cut as the goal has splits.
func (g *goalSolver) tryFiles() {
	const wholeFile = 1 << 30
	withFiles := func(count, size int64, suffix string) core.Scenario {
		s := g.Scenario
		s.Files, s.Input = nil, nil
		for i := range count {
			path := core.DefaultInput + "/" + strconv.FormatInt(i+1, 10) + suffix
			s.Files = append(s.Files, core.File{Path: path, Length: core.Bytes(size)})
		}
		return s
	}
	oneFile := func(size int64) core.Scenario { return withFiles(1, size, ".txt") }
	largest := int64(1 << 60)
	if g.planner.Packs {
		largest = tebibyte
	}
	// A file's size has no knob, and is rounded as a block size is.
	if sizes := g.bisect(valueRange{model.BlockKnob, 1, largest, false}, oneFile); sizes != nil {
		size := sizes.roundest()
		g.addWay(oneFile(size), "question.wayByFile", g.Units.Exact(core.Bytes(size)))
	} else if g.Goal <= MaxGivenFiles && g.compare(withFiles(g.Goal, wholeFile, ".gz")) == 0 {
		g.addWay(withFiles(g.Goal, wholeFile, ".gz"), "question.wayByGzip", g.Goal, g.Units.Exact(wholeFile))
	}
}
