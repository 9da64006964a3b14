package core

import (
	"cmp"
	"context"
	"errors"
	"slices"
)

// A Job is a checked scenario with its files indexed. It may be used from several goroutines.
// It never changes the scenario, and callers must not change its Files.
type Job struct {
	scenario  Scenario
	blockSize Bytes // of the files that have none of their own
	tree      *tree
}

// NewJob checks s and indexes its files. The error is a [*ScenarioError], a [*LimitError] or ctx.Err().
func NewJob(ctx context.Context, s Scenario) (*Job, error) { return (*Job)(nil).With(ctx, s) }

// With is [NewJob], but reuses the index and the listings of j when s.Files has the same paths in the same order.
// It is quickest when s.Files is the same slice. j may be nil.
func (j *Job) With(ctx context.Context, s Scenario) (*Job, error) {
	if err := s.check(); err != nil {
		return nil, err
	}
	next := &Job{scenario: s, blockSize: s.BlockSizeOf(&File{})}
	if err := catch(func() { next.index(&meter{ctx: ctx}, cmp.Or(j, &Job{})) }); err != nil {
		return nil, err
	}
	return next, nil
}

func (j *Job) index(m *meter, earlier *Job) {
	files, before := j.scenario.Files, earlier.scenario.Files
	j.tree = earlier.tree
	if len(files) == 0 || len(files) != len(before) || &files[0] != &before[0] {
		j.tree = treeOf(m, files, earlier.tree)
	}
	if !j.tree.hasBlocks || j.tree == earlier.tree && j.blockSize == earlier.blockSize {
		return
	}
	for i := range files {
		m.tick(1)
		f := &files[i]
		size, isLocated := j.blockSizeOf(f), len(f.Blocks) > 0 && !f.Dir && f.Size() > 0
		if isLocated && (size == 0 || ceilDiv(f.Size(), size) != int64(len(f.Blocks))) {
			throw(&ScenarioError{WrongBlockCount, f.Path})
		}
	}
}

// Scenario returns the scenario that j was made from.
func (j *Job) Scenario() Scenario { return j.scenario }

// Plan runs the named planner. What Hadoop would throw is [Plan.Exception], not an error.
// The error is a [*ScenarioError], a [*LimitError] or ctx.Err().
func (j *Job) Plan(ctx context.Context, planner string) (*Plan, error) {
	known, ok := implementationOf(planner)
	if !ok {
		return nil, &ScenarioError{UnknownPlanner, planner}
	}
	p := &Plan{Planner: known.In(j.scenario), Terms: map[Term]int64{}, tree: j.tree, job: j}
	conf := slices.Concat(known.Defaults, j.scenario.Conf)
	d := &draft{p, &meter{ctx: ctx}, &settings{conf: conf, legacy: j.scenario.Hadoop == Hadoop27}}
	p.missing = d.missingCodecs()
	err := catch(func() {
		known.plan(d)
		if j.scenario.Records && p.locate != nil { // only Hadoop's plain splits list records
			d.checkReadable()
		}
	})
	if exception, ok := errors.AsType[*Exception](err); ok {
		return &Plan{Planner: p.Planner, Terms: p.Terms, Exception: exception, job: j}, nil
	}
	if err != nil {
		return nil, err
	}
	return p, nil
}

// blockSizeOf is [Scenario.BlockSizeOf] without copying the scenario, which is slow in a loop over all files.
func (j *Job) blockSizeOf(f *File) Bytes {
	if f.BlockSize != nil {
		return *f.BlockSize
	}
	return j.blockSize
}

// A draft is a plan that a planner is filling in, with the meter and the settings that the planner works with.
type draft struct {
	*Plan
	*meter
	*settings
}
