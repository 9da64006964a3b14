package lesson

import (
	"context"
	"slices"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/explain/steps"
	"splitlens/internal/model"
	"splitlens/internal/schedule"
	"splitlens/internal/text/lang"
)

// MostFiles is how many files a slide draws.
const MostFiles = 6

// A Scene is a scenario with everything that its picture needs.
type Scene struct {
	*explain.Comparison
	Panel    string // the lesson's, or PanelSplits if the scenario does not suit that
	Panes    int    // how many of the comparison's sides are shown
	Featured []int  // the rows of the files that are drawn, in order

	Packings [2]*steps.Packing // of the sides that pack
	Race     *schedule.Race    // for PanelRun
	Story    *Story            // for PanelStory and PanelBlocks
}

func newScene(ctx context.Context, s core.Scenario, panel string) (*Scene, error) {
	names := s.Planners
	scene := &Scene{Panel: panel, Panes: len(names)}
	s.Planners = BothSides(names)
	job, err := core.NewJob(ctx, s)
	if err == nil && panel == PanelRun {
		job, err = scene.run(ctx, job, names)
	}
	if err == nil {
		scene.Comparison, err = explain.Compare(ctx, job)
	}
	if err != nil {
		return nil, err
	}
	if panel == PanelStory || panel == PanelBlocks && len(names) == 1 {
		scene.Story = storyOf(ctx, job, names[0])
	}
	scene.Panel, scene.Featured = scene.suitablePanel(), scene.featuredRows()
	for pane, side := range scene.Sides[:scene.Panes] {
		if side.Works() && side.Planner.Packs && panel != PanelRun && err == nil {
			scene.Packings[pane], err = steps.NewPacking(ctx, job, side.Plan)
		}
	}
	return scene, err
}

// BothSides returns the planners of a comparison, which has two sides, for those of one or two panes.
func BothSides(panes []string) []string { return []string{panes[0], panes[len(panes)-1]} }

// run returns the job with its replicas placed, since they can change the count of a planner that packs.
func (scene *Scene) run(ctx context.Context, job *core.Job, names []string) (*core.Job, error) {
	machines, err := model.ClusterOf(ctx, job.Scenario())
	if err == nil {
		scene.Race, err = schedule.RaceOf(ctx, machines, job, names...)
	}
	if err != nil {
		return nil, err
	}
	if placed, err := machines.Place(ctx, job); err == nil {
		return placed, nil
	}
	return job, ctx.Err() // with too many replicas to place, the race has done without them too
}

// suitablePanel returns the lesson's picture, or the one that stands in for it with this scenario.
func (scene *Scene) suitablePanel() string {
	suits := true
	switch scene.Panel {
	case PanelStory, PanelBlocks:
		suits = scene.Story != nil
	case PanelLines:
		suits = scene.isOneText()
	case PanelRuler, PanelLens:
		if scene.Panel == PanelLens && scene.isOneText() {
			return PanelLines
		}
		suits = scene.Sides[0].Planner.Cutting.HasAllowance && scene.Sides[1].Planner.Cutting.HasAllowance
	}
	if !suits {
		return PanelSplits
	}
	return scene.Panel
}

// cutsOnBothSides reports whether both sides have a plan in which each task reads one range of one file.
func (scene *Scene) cutsOnBothSides() bool {
	left, right := &scene.Sides[0], &scene.Sides[1]
	return left.Works() && right.Works() && !left.Planner.Packs && !right.Planner.Packs
}

// isOneText reports whether both sides cut one file, whose text is known.
func (scene *Scene) isOneText() bool {
	files := scene.Job.Scenario().Files
	return len(files) == 1 && files[0].Content != nil && scene.cutsOnBothSides() &&
		scene.Sides[0].Plan.Len() == 1 && scene.Sides[1].Plan.Len() == 1
}

// featuredRows picks the files that decide the answer: those that the sides cut differently, and then the largest.
func (scene *Scene) featuredRows() (rows []int) {
	outranks := func(a, b int) bool {
		if scene.Rows[a].Differs != scene.Rows[b].Differs {
			return scene.Rows[a].Differs
		}
		return scene.AnyCut(a).File.Size() > scene.AnyCut(b).File.Size()
	}
	for row := range scene.Rows {
		at := len(rows)
		for at > 0 && outranks(row, rows[at-1]) {
			at--
		}
		rows = slices.Insert(rows, at, row)
		rows = rows[:min(len(rows), MostFiles)]
	}
	slices.Sort(rows)
	return rows
}

// Headline gives the scene's counts.
func (scene *Scene) Headline() lang.Msg {
	if story := scene.Story; story != nil {
		return lang.M("story.counts", len(story.Blocks), len(story.Tasks))
	}
	return scene.Verdict().Headline
}

// summary describes all that is drawn.
func (scene *Scene) summary() []lang.Msg {
	switch {
	case scene.Story != nil:
		return []lang.Msg{scene.Headline(), scene.Story.allowance()}
	case scene.Race != nil:
		headline, reason := scene.Race.Sentence()
		return []lang.Msg{headline, reason}
	case scene.Panes == 1 && !scene.Sides[0].Works():
		return []lang.Msg{Outcome(scene.Sides[0])}
	case scene.Panes == 1 && scene.Panel == PanelLines:
		if lines := tally(scene.Sides[0].Plan); lines != nil {
			return lines
		}
	}
	if why := scene.Verdict().Why; why != nil {
		return why
	}
	return []lang.Msg{scene.Headline()}
}

// Outcome says what a side makes, or why it makes nothing.
func Outcome(side explain.Side) lang.Msg {
	switch {
	case side.Plan == nil:
		return lang.M("lesson.refuses", side.Planner.InSentence)
	case side.Plan.Exception != nil:
		return lang.M("lesson.throws", side.Planner.InSentence, side.Plan.Exception.Name)
	}
	return lang.M("lesson.makes", side.Planner.InSentence, side.Tasks())
}
