package output

import (
	"context"
	"net/url"
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/text/lang"
)

// Limits of the Java proof.
const (
	MaxProofFiles             = 1000
	MaxProofPieces            = 1000    // of one planner
	MaxProofLength core.Bytes = 1 << 40 // of one file; file systems limit even sparse ones

	longestName    = 255    // bytes, on most file systems
	longestPath    = 900    // bytes; macOS allows 1024, and the temporary directory takes some
	longestLiteral = 60_000 // bytes; Java allows 65,535
)

// proofOf returns the job's scenario as it stands on a local disk, and the plans that real Hadoop is to confirm.
// It leaves out the planners that have no Java method, unless one is the job's own or none is left.
func proofOf(ctx context.Context, job *core.Job) (local *core.Scenario, plans []*core.Plan, err error) {
	s := job.Scenario()
	if len(s.Files) > MaxProofFiles {
		return nil, nil, lang.M("proof.files", MaxProofFiles)
	}
	var leftOut error
	for _, name := range PlannersOf(s) {
		planner, isKnown := core.PlannerNamed(name)
		if method, _ := javaMethod(planner); isKnown && method == "" {
			leftOut = lang.M("proof.planner", planner.In(s).Class)
			if s.Source != nil && s.Source.Planner == name {
				return nil, nil, leftOut
			}
			continue
		}
		plan, err := job.Plan(ctx, name)
		if err != nil {
			return nil, nil, err
		}
		plans = append(plans, plan)
	}
	if plans == nil {
		return nil, nil, leftOut
	}
	local, err = onLocalDisk(&s, plans)
	for i := 0; i < len(plans) && err == nil; i++ {
		err = checkStandIn(ctx, local, plans[i])
	}
	return local, plans, err
}

// onLocalDisk returns s with one block size, no hosts, and only the settings that the planners read.
func onLocalDisk(s *core.Scenario, plans []*core.Plan) (*core.Scenario, error) {
	local := &core.Scenario{Storage: core.LocalDisk, Input: s.Input, Hadoop: s.Hadoop}
	largest := &core.File{}
	for _, plan := range plans {
		for i := range plan.Len() {
			if plan.File(i).Size() > largest.Size() {
				largest = plan.File(i)
			}
		}
		for _, key := range plan.Planner.Reads {
			if value, isSet := s.Conf.Expanded(key); isSet {
				local.Conf = local.Conf.With(key, value)
			}
		}
	}
	local.BlockSize = new(s.BlockSizeOf(largest))
	for _, f := range s.Files {
		isLong := func(name string) bool { return len(url.QueryEscape(name)) > longestName }
		switch {
		case f.Size() > MaxProofLength:
			return nil, lang.M("proof.length", f.Path, MaxProofLength)
		case len(url.QueryEscape(f.Path)) > longestPath || slices.ContainsFunc(strings.Split(f.Path, "/"), isLong):
			return nil, lang.M("proof.name", f.Path)
		}
		local.Files = append(local.Files, core.File{Path: f.Path, Length: f.Size(), Dir: f.Dir})
	}
	return local, nil
}

// checkStandIn returns why the local scenario would not give the plan, or nil.
func checkStandIn(ctx context.Context, local *core.Scenario, plan *core.Plan) error {
	pieces := 0
	for task := range plan.Tasks(nil) {
		pieces += max(len(task.Parts), 1)
		if pieces > MaxProofPieces || len(describeTask(task)) > longestLiteral {
			return lang.M("proof.pieces", MaxProofPieces)
		}
	}
	for i := range plan.Len() {
		if plan.File(i).Dir {
			return lang.M("proof.subdirectory", plan.File(i).Path)
		}
	}
	if !isPlainInput(local.InputPaths()) && plan.Len() == 0 {
		return lang.M("proof.input", local.InputPaths())
	}
	job, err := core.NewJob(ctx, *local)
	if err != nil {
		return err
	}
	standIn, err := job.Plan(ctx, plan.Planner.Name)
	switch {
	case err != nil:
		return err
	case standIn.Count().Cmp(plan.Count()) == 0 && slices.Equal(splitsOf(standIn), splitsOf(plan)):
		return nil
	case plan.Planner.Packs:
		return lang.M("proof.blocks")
	}
	return lang.M("proof.blockSizes")
}

// isPlainInput reports whether the input is absolute paths without globs or variables.
func isPlainInput(input string) bool {
	isRelative := func(path string) bool { return !strings.HasPrefix(path, "/") || strings.Contains(path, "/..") }
	return !strings.ContainsAny(input, `*?[]{}\$`) && !slices.ContainsFunc(strings.Split(input, ","), isRelative)
}

// splitsOf words a plan as the Java program words Hadoop's.
func splitsOf(plan *core.Plan) (splits []string) {
	if plan.Exception != nil {
		return []string{plan.Exception.Name}
	}
	for task := range plan.Tasks(nil) {
		splits = append(splits, describeTask(task))
	}
	return splits
}

func describeTask(task core.Task) string {
	var parts []string
	for _, p := range task.Parts {
		parts = append(parts, p.File.Path+":"+decimal(p.Start)+"+"+decimal(p.Length))
	}
	return strings.Join(parts, " ")
}
