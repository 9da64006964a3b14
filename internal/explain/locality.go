package explain

import (
	"context"
	"slices"

	"splitlens/core"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

// MaxSimulatedBlocks is the most blocks that a file without locations may have.
const MaxSimulatedBlocks = 100_000

// A Locality says where one file's blocks are, which hosts each planner names for its splits, and why.
// The hosts always come from core. A file with no block locations is first placed on the cluster, as for a run.
type Locality struct {
	File      *core.File
	BlockSize core.Bytes
	Simulated bool     // the seed placed the replicas, not the scenario
	Origin    lang.Msg // says which
	Cluster   *model.Cluster
	Blocks    []core.Block   // block i starts at i × BlockSize
	Panes     []LocalityPane // one for each planner asked for
}

// A LocalityPane is one planner's splits of the file.
type LocalityPane struct {
	Note lang.Msg // how this planner chooses hosts, or why there is nothing to show
	Len  int64    // splits of this file; 0 where Note is all there is

	rule  model.HostRule
	view  *Locality
	plan  *core.Plan
	index int // of the file in plan
}

// LocalityOf locates the file at path on c, which is the job's cluster, for each planner.
// The error is a lang.Msg for a file that cannot be shown, or one of Job.Plan's.
func LocalityOf(
	ctx context.Context, c *model.Cluster, job *core.Job, planners []string, path string,
) (*Locality, error) {
	scenario := job.Scenario()
	at := slices.IndexFunc(scenario.Files, func(f core.File) bool { return f.Path == path && !f.Dir })
	if at < 0 {
		return nil, lang.M("hosts.noSuchFile", path)
	}
	view := &Locality{Cluster: c, File: &scenario.Files[at], BlockSize: scenario.BlockSizeOf(&scenario.Files[at])}
	if err := view.locate(scenario.Storage); err != nil {
		return nil, err
	}
	for _, planner := range planners {
		pane, err := view.pane(ctx, job, planner)
		if err != nil {
			return nil, err
		}
		view.Panes = append(view.Panes, pane)
	}
	return view, nil
}

// locate finds the file's blocks, or places them.
func (v *Locality) locate(storage core.Storage) error {
	v.Blocks = v.File.Blocks
	v.Simulated = len(v.Blocks) == 0
	switch count := model.BlocksToPlace(v.File, v.BlockSize); {
	case v.BlockSize <= 0:
		return lang.M("hosts.noBlockSize")
	case !v.Simulated:
		v.Origin = lang.M("hosts.fromScenario")
	case storage == core.ObjectStore:
		return lang.M("hosts.objectStore")
	case count > MaxSimulatedBlocks:
		return lang.M("hosts.tooManyBlocks", count, MaxSimulatedBlocks)
	case count == 0:
		v.Origin = lang.M("hosts.noBlocks")
	default:
		v.Blocks = v.Cluster.Blocks(v.File.Path, int(count))
		v.Origin = lang.M("hosts.simulated")
	}
	return nil
}

func (v *Locality) pane(ctx context.Context, job *core.Job, planner string) (pane LocalityPane, err error) {
	plan, err := job.Plan(ctx, planner)
	if err != nil {
		return pane, err
	}
	d := model.PlannerNamed(planner)
	pane = LocalityPane{Note: d.HostNote, rule: d.HostRule, view: v, plan: plan}
	for pane.index < plan.Len() && plan.File(pane.index) != v.File {
		pane.index++
	}
	switch {
	case plan.Exception != nil:
		pane.Note = lang.M("hosts.throws", plan.Exception.Name)
	case pane.index == plan.Len():
		pane.Note = lang.M("hosts.notRead")
	case !plan.Planner.Packs:
		cut := plan.Cut(pane.index)
		pane.Len = cut.Pieces()
		if v.Simulated && pane.rule != model.NoHostRule {
			pane.index = 0
			pane.plan, err = v.planAlone(ctx, plan, cut)
		}
	}
	return pane, err
}

// planAlone plans only this file, on the simulated blocks, so that the other files need no placing.
// Without them goalSize can only be smaller, so setting minSize to the real split size gives the real cuts.
func (v *Locality) planAlone(ctx context.Context, whole *core.Plan, cut core.Cut) (*core.Plan, error) {
	file := core.File{Path: "/in/file", Length: v.File.Size(), BlockSize: &v.BlockSize, Blocks: v.Blocks}
	if cut.Kind == core.Unsplittable {
		file.Path += ".gz"
	}
	s := core.Scenario{Files: []core.File{file}}
	s = model.MinKnob.Set(s, int64(cut.SplitSize))
	s = model.MaxKnob.Set(s, int64(cut.SplitSize))
	job, err := core.NewJob(ctx, model.MapsKnob.Set(s, whole.Terms[core.NumSplits]))
	if err != nil {
		return nil, err
	}
	plan, err := job.Plan(ctx, whole.Planner.Name)
	if err == nil && cut.Kind == core.Splittable && plan.Cut(0).SplitSize != cut.SplitSize {
		return nil, lang.M("hosts.overflow")
	}
	return plan, err
}

// Page returns up to n of the file's splits, from the 0-based one given.
func (p LocalityPane) Page(from int64, n int) (page []SplitLocality) {
	count := min(int64(n), p.Len-from)
	if from < 0 || count <= 0 {
		return nil
	}
	first := units.BigTally(p.plan.FirstTask(p.index)).Plus(from)
	for task := range p.plan.Tasks(first.Big()) {
		page = append(page, p.explain(task))
		if int64(len(page)) == count {
			break
		}
	}
	return page
}
