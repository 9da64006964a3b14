package advice

import (
	"path"
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

const (
	fewFiles   = 4   // this many small files are worth a note
	manyFiles  = 100 // and this many small or empty ones a warning
	hugeBlocks = 4   // an unsplittable file of this many blocks holds up the job
)

func (r *review) files() {
	r.subdirectories()
	r.binary()
	r.cutCompressed()
	r.rowGroups()
	r.unsplittable()
	if !r.Planner.Packs {
		r.smallFiles()
		r.emptyFiles()
		r.straddle()
	}
}

func recursive(s core.Scenario) core.Scenario { return model.WithSetting(s, core.KeyRecursive, "true") }

func (r *review) subdirectories() {
	remedy := lang.M("advice.subdir.lookup")
	var fix *Fix
	if slices.Contains(r.Planner.Reads, core.KeyRecursive) {
		remedy = lang.M("advice.subdir.remedy", core.KeyRecursive)
		fix = improvement(lang.M("advice.subdir.fix"), recursive)
	}
	if dirs := &r.survey.directories; r.survey.splitsADirectory() {
		f := r.report(KindSubdirectory, Problem, "advice.subdir.split",
			dirs.count, dirs.example(), r.Planner.InSentence)
		f.subject = "split"
		f.Remedy = remedy
		f.Fix = fix
	} else if n, example := r.leftOut(); n > 0 {
		_, isMeant := r.scenario.Conf.Get(core.KeyIgnoreSubdirs)
		f := r.report(KindSubdirectory, warnIf(!isMeant), "advice.subdir.skipped", n, example)
		f.subject = remedy.Key
		f.Remedy = remedy
		f.Fix = fix
	}
}

// leftOut counts the subdirectories of which nothing is read. Spark lists them and then skips their files.
func (r *review) leftOut() (n int, example string) {
	if dirs := &r.survey.directories; dirs.count > 0 {
		n, example = dirs.count, dirs.example()
	}
	for _, skipped := range r.Plan.Skipped() {
		dir := skipped.File.Path
		if !skipped.File.Dir {
			dir = dir[:strings.LastIndexByte(dir, '/')]
		}
		if skipped.Reason == core.Subdirectory && dir != example {
			n, example = n+1, dir
		}
	}
	return n, example
}

func (r *review) unsplittable() {
	g := &r.survey.unsplittable
	usual := max(g.largest.BlockSize, g.largest.SplitSize, 1)
	if g.size-usual <= usual/10 { // within the allowance it would be one split anyway
		return
	}
	isHuge := g.size/usual >= hugeBlocks
	share := units.Percent(int64(g.size), int64(r.survey.files.bytes))
	f := r.report(KindUnsplittable, warnIf(isHuge), "advice.whole", g.size, g.example(), share)
	f.Remedy = lang.M("advice.whole.remedy")
	if isHuge {
		f.Title = lang.M("advice.whole.huge", g.size)
	}
	why := r.Planner.WhyWhole(g.largest.File)
	blame := func(key string) {
		f.subject = why.Name
		f.Evidence = lang.M(key, g.example(), share, why.Name)
		f.Remedy = lang.M(key+".remedy", why.Name)
	}
	turnOff := choosing(r.Planner.Choice(why.Name), "false")
	switch {
	case why.Kind == model.WholeByClass:
		blame("advice.whole.class")
	case why.Kind == model.WholeByFormat:
		blame("advice.whole.format")
	case why.Kind == model.WholeByOption && !r.keepsWhole(turnOff(r.scenario), g.example()): // as its codec may
		blame("advice.whole.option")
		f.Fix = improvement(lang.M("advice.whole.option.fix", why.Name), turnOff)
	}
}

// keepsWhole reports whether the planner cannot cut a file with that suffix under the settings of s.
func (r *review) keepsWhole(s core.Scenario, filePath string) bool {
	s.Files = []core.File{{Path: core.DefaultInput + "/a" + path.Ext(filePath), Length: 1}}
	s.Input = nil
	plan := whatIf(r.ctx, r.job, s, r.Planner.Name)
	return plan != nil && plan.Len() > 0 && plan.Cut(0).Kind == core.Unsplittable
}

func (r *review) smallFiles() {
	small, all := r.survey.small.count, r.survey.files.count
	if small < fewFiles || small < manyFiles && 2*small < all {
		return
	}
	average := r.survey.small.bytes / core.Bytes(small)
	f := r.report(KindSmallFiles, warnIf(small >= manyFiles), "advice.small", small, all, average)
	f.Remedy = r.Planner.HowToPack
	if r.Planner.Packer != "" {
		f.Fix = r.showPacker(model.PlannerIn(r.scenario, r.Planner.Packer), average)
	}
}

// showPacker returns a fix that shows how the packer would pack files of that average size. The other pane gets
// the planner under review, or the one that the packer is built on.
func (r *review) showPacker(packer model.Planner, average core.Bytes) *Fix {
	label, beside := lang.M("advice.small.show", packer.InSentence), r.Planner.Name
	if r.source.Planner != beside && r.shows(packer.BuiltOn) {
		beside = packer.BuiltOn
	}
	var changes []model.Change
	limit, block := packer.Value(packer.SizeKnob, r.scenario), int64(r.survey.maxBlock)
	if limit == model.Unbounded || packer.BuiltOn != "" && limit/2 < int64(average) {
		// Without a limit it would make one task for each node. One block leaves the other pane's splits as they are.
		label = lang.M("advice.small.showAt", packer.InSentence, r.survey.maxBlock)
		changes = []model.Change{{Knob: packer.SizeKnob, Value: block}}
		for _, k := range []model.Knob{model.NodeMinKnob, model.RackMinKnob} {
			if k.Value(r.scenario) > block { // CombineFileInputFormat would throw
				changes = append(changes, model.UnsetKnobs(k)...)
			}
		}
	} else if r.shows(packer.Name) {
		return nil
	}
	return &Fix{label, func(s core.Scenario) core.Scenario {
		s.Planners = []string{beside, packer.Name}
		return Suggestion{Changes: changes}.Apply(s)
	}}
}

func (r *review) emptyFiles() {
	if g := &r.survey.empty; g.count > 0 {
		f := r.report(KindEmptyFiles, warnIf(g.count >= manyFiles), "advice.empty", g.count, g.example())
		f.Remedy = lang.M("advice.empty.remedy")
	}
}

// straddle reports splits that cross a block's edge.
func (r *review) straddle() {
	// Off HDFS a block size is only a number, and no data moves at a block's edge.
	isOffHDFS := r.scenario.Storage == core.LocalDisk || r.scenario.Storage == core.ObjectStore
	if r.survey.straddled.count == 0 || isOffHDFS {
		return
	}
	n, c := r.survey.straddling, r.survey.straddled.largest
	f := r.report(KindStraddle, Note, "advice.straddle", n, r.Tasks(), c.File.Path, c.BlockSize)
	f.subject = n.String() + "/" + r.Count().String()
	f.Remedy = lang.M("advice.straddle.remedy", c.BlockSize)
	if c.SplitSize > 0 && c.BlockSize%c.SplitSize == 0 {
		f.Remedy = lang.M("advice.straddle.tail")
	}
}
