package question

import (
	"path"
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/model"
)

// suspectAll tries each misconception that could bear on the question, likeliest first.
// A teacher's table names the first that fits, so new ones go last.
func (q *inquiry) suspectAll() {
	switch {
	case q.Kind == Lines:
		q.suspectReading()
		return
	case q.Kind == Blocks:
		q.suspect("countsSplits", "blocks", q.splits())
	case q.planner.Cutting.HasAllowance:
		q.suspectSettings()
		q.suspectFiles()
		q.suspectCutting()
	case q.plan.Planner.Packing == core.PackByLocation && q.plan.Terms[core.MaxSize] > 0:
		q.suspectPacking(core.Bytes(q.plan.Terms[core.MaxSize]))
	}
	if q.found == nil {
		q.most = 1
		q.suspectShortcuts()
	}
}

func (q *inquiry) suspectReading() {
	q.suspect("lineOnCutIsNext", "lines",
		q.linesWhere(func(line, split Span) bool { return line.Start >= split.Start && line.Start < split.End }))
	q.suspect("linesAreBroken", "lines",
		q.linesWhere(func(line, split Span) bool { return line.End > split.Start && line.Start < split.End }))
	q.suspect("cutLinesAreLost", "lines",
		q.linesWhere(func(line, split Span) bool { return line.Start >= split.Start && line.End <= split.End }))
}

func (q *inquiry) suspectSettings() {
	s, hasGoalSize := q.scenario, q.planner.Cutting.Ceiling == core.GoalSize
	switch maps, isSet := model.MapsKnob.Value(s), model.MapsKnob.IsSet(s); {
	case isSet && maps > 0:
		q.suspect("hintIsCount", "only-a-hint", q.sharedAmong(maps))
	case !isSet && q.planner.SizeKnob == model.MapsKnob:
		q.suspect("hintIsOne", "default-hint", q.with(model.MapsKnob, 1))
	}
	switch most := q.plan.Terms[core.MaxSize]; {
	case hasGoalSize && model.MaxKnob.IsSet(s):
		ceiling := min(model.MaxKnob.Value(s), model.BlockKnob.Value(s))
		q.suspect("maxInOld", "two-formulas", q.with(model.BlockKnob, ceiling))
	case !hasGoalSize && q.plan.Terms[core.MinSize] > most:
		q.suspect("maxBeatsMin", "min-and-max", q.with(model.MinKnob, most))
	}
}

func (q *inquiry) suspectFiles() {
	isEmpty := func(f core.File) bool { return f.Size() == 0 }
	q.suspect("gzipIsSplit", "codecs", q.treatedAs(".txt", ".gz", ".snappy", ".deflate", ".lz4", ".zst", ".lzo"))
	q.suspect("zipIsWhole", "codecs", q.treatedAs(".gz", ".zip"))
	q.suspect("bzipIsWhole", "codecs", q.treatedAs(".gz", ".bz2"))
	q.suspect("emptyGivesNone", "many-files", q.withFiles(slices.DeleteFunc(slices.Clone(q.scenario.Files), isEmpty)))
	q.suspect("hiddenCounts", "story", q.renamed(strings.NewReplacer("/_", "/0_", "/.", "/0.").Replace))
}

func (q *inquiry) suspectCutting() {
	q.suspect("onePerBlock", "blocks",
		q.recut(func(c core.Cut) (size, longestLast core.Bytes) { return c.BlockSize, c.BlockSize }))
	q.suspect("noSlop", "slop",
		q.recut(func(c core.Cut) (size, longestLast core.Bytes) { return c.SplitSize, c.SplitSize }))
	q.suspect("slopOfBlock", "slop",
		q.recut(func(c core.Cut) (size, longestLast core.Bytes) { return c.SplitSize, c.BlockSize * 11 / 10 }))
	q.suspect("pooled", "many-files", q.pooled(q.cutsOf))
	q.suspect("bigBlocks", "block-size", q.withDefaultBlock(256*mib))
	if q.planner.Cutting.Ceiling == core.GoalSize {
		q.suspect("newFormula", "two-formulas", q.byOtherFormula())
	} else {
		q.suspect("oldFormula", "two-formulas", q.byOtherFormula())
	}
}

// suspectShortcuts tries the shortcuts that textbooks take with any planner.
func (q *inquiry) suspectShortcuts() {
	q.suspect("countsBlocks", "blocks", q.blocksOf(q.scenario))
	switch q.Units {
	case MB:
		q.suspect("decimalUnits", "block-size", q.reread(DecimalMB))
	case DecimalMB:
		q.suspect("binaryUnits", "block-size", q.reread(MB))
	}
	q.suspect("totalOverBlock", "many-files", q.pooled(q.blocksOf))
	q.suspect("onePerFile", "blocks", q.cutFiles(func(c core.Cut) []Run { return evenRuns(c.File.Size(), 0, 0) }))
	q.suspect("smallBlocks", "block-size", q.withDefaultBlock(64*mib))
}

// cutsBy returns how a planner cuts s, or nil if it cannot.
func (t *trial) cutsBy(planner string, s core.Scenario) *Cuts {
	if t.Kind == Blocks {
		return t.blocksOf(s)
	}
	plan, err := t.planOf(t.ctx, planner, s)
	if err != nil || plan.Exception != nil {
		return nil
	}
	other := *t
	other.plan = plan
	return other.splits()
}

func (t *trial) cutsOf(s core.Scenario) *Cuts { return t.cutsBy(t.planner.Name, s) }

func (t *trial) with(k model.Knob, value int64) *Cuts { return t.cutsOf(k.Set(t.scenario, value)) }

func (t *trial) withDefaultBlock(size int64) *Cuts {
	if t.scenario.BlockSize != nil {
		return nil
	}
	return t.with(model.BlockKnob, size)
}

// byOtherFormula cuts as the other API would: with maxSize in place of goalSize, or the reverse.
func (t *trial) byOtherFormula() *Cuts {
	other := model.DefaultPair[0]
	if model.PlannerNamed(other).Cutting.Ceiling == t.planner.Cutting.Ceiling {
		other = model.DefaultPair[1]
	}
	return t.cutsBy(other, t.scenario)
}

func (t *trial) totalSize() (total core.Bytes) {
	for i := range t.plan.Len() {
		total += t.plan.File(i).Size()
	}
	return total
}

// sharedAmong shares all the input evenly among that many maps.
func (t *trial) sharedAmong(maps int64) *Cuts {
	row := &Row{Times: 1, Runs: withPieces(nil, maps, t.totalSize()/core.Bytes(maps), 0)}
	if t.plan.Len() == 1 {
		row.Name = t.nameOf(t.plan.File(0))
	}
	return &Cuts{Shape: CutFiles, Rows: []*Row{row}, Count: maps}
}

// withFiles cuts other files in place of the question's, if their names differ.
func (t *trial) withFiles(files []core.File) *Cuts {
	s := t.scenario
	if slices.EqualFunc(files, s.Files, func(a, b core.File) bool { return a.Path == b.Path }) {
		return nil
	}
	s.Files = files
	return t.cutsOf(s)
}

// renamed cuts the files as if they had other names, and shows them under their own.
func (t *trial) renamed(rename func(string) string) *Cuts {
	files, names := slices.Clone(t.scenario.Files), map[string]string{}
	for i := range files {
		name := t.nameOf(&files[i])
		files[i].Path = rename(files[i].Path)
		names[t.nameOf(&files[i])] = name
	}
	cuts := t.withFiles(files)
	if cuts != nil {
		for _, row := range cuts.Rows {
			row.Name = names[row.Name]
		}
	}
	return cuts
}

// addedSuffix starts what [trial.treatedAs] adds to a name.
const addedSuffix = "~as"

// treatedAs cuts the files that have one of the suffixes as if they had another.
func (t *trial) treatedAs(other string, suffixes ...string) *Cuts {
	return t.renamed(func(name string) string {
		if slices.Contains(suffixes, path.Ext(name)) {
			return name + addedSuffix + other
		}
		return name
	})
}

// recut cuts each splittable file into pieces of size, until at most longestLast is left.
func (t *trial) recut(rule func(core.Cut) (size, longestLast core.Bytes)) *Cuts {
	cuts := t.cutFiles(func(cut core.Cut) []Run {
		size, longestLast := rule(cut)
		if cut.Kind != core.Splittable {
			size = 0
		}
		return evenRuns(cut.File.Size(), size, longestLast)
	})
	for _, row := range cuts.Rows {
		row.cut.SplitSize, _ = rule(row.cut)
	}
	return cuts
}

// pooled joins all files into one and cuts that. Its last split stands for that of the last file.
func (t *trial) pooled(cut func(core.Scenario) *Cuts) *Cuts {
	if t.plan.Len() < 2 {
		return nil
	}
	s := t.scenario
	s.Files, s.Input = []core.File{{Path: core.DefaultInput + "/all", Length: t.totalSize()}}, nil
	cuts := cut(s)
	if cuts == nil || cuts.Rows == nil {
		return nil
	}
	cuts.Rows[0].Name = ""
	if t.Split == 0 {
		cuts.Rows[0].cut.File = t.plan.File(t.plan.Len() - 1)
	}
	return cuts
}

// reread takes every size of the question to be written in other units.
// The cuts keep the numbers that the believer sees: a block of "128 MB" stays 128 of the question's MB.
func (t *trial) reread(as Units) *Cuts {
	// Scaling by the ratio of the two megabytes changes no count.
	convert := func(b core.Bytes) core.Bytes {
		return core.Bytes(float64(t.Units.reread(b, as)) / float64(as.unit(mega)) * float64(t.Units.unit(mega)))
	}
	s := t.scenario
	for _, k := range t.planner.Knobs {
		if value := t.planner.Value(k, s); k.IsSize && value > 1 && value != model.Unbounded {
			s = k.Set(s, int64(convert(core.Bytes(value))))
		}
	}
	s.Files = slices.Clone(s.Files)
	for i, f := range s.Files {
		s.Files[i].Length, s.Files[i].Blocks = convert(f.Length), nil
	}
	return t.cutsOf(s)
}
