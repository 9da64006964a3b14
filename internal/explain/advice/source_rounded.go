package advice

import (
	"slices"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/text/lang"
)

// mostSingleTrials limits trying files one by one to a small listing, since each trial indexes all files again.
const mostSingleTrials = 20_000 // rounded files × all files

// A roundedFile is a file whose length is only known to lie in a range.
type roundedFile struct {
	index int // in Scenario.Files
	*core.Rounded
}

// roundedSizes warns of each side for which lengths within the ranges gave another count, and reports whether there
// is one. If there is none, it only notes the rounding. It must be the review's first check.
func (r *review) roundedSizes() (matter bool) {
	rounded := r.roundedFiles()
	r.forJobSides(func() {
		if rounded != nil && r.Works() {
			r.tryLengths(rounded)
		}
	})
	var warnings []*Finding
	for _, f := range r.found {
		if f.Level == Warning {
			warnings = append(warnings, f)
		}
	}
	if warnings != nil {
		r.found = warnings
	}
	return warnings != nil
}

// roundedFiles leaves out a file that has since been given a length outside its range.
func (r *review) roundedFiles() (files []roundedFile) {
	ranges := make(map[string]*core.Rounded, len(r.source.Rounded))
	for i := 0; i < len(r.source.Rounded) && !explain.Interrupted(r.ctx, i); i++ {
		ranges[r.source.Rounded[i].Path] = &r.source.Rounded[i]
	}
	for i := 0; len(ranges) > 0 && i < len(r.scenario.Files) && !explain.Interrupted(r.ctx, i); i++ {
		f := &r.scenario.Files[i]
		in := ranges[f.Path]
		if in != nil && f.Content == nil && !f.Dir && in.Min < in.Max && in.Min <= f.Length && f.Length <= in.Max {
			files = append(files, roundedFile{i, in})
		}
	}
	return files
}

// tryLengths plans the side under review with the files at the ends of their ranges, and reports the counts.
func (r *review) tryLengths(rounded []roundedFile) {
	// Where the total decides the split size, the worst case is one file at one end and the rest at the other.
	singles := 0
	if len(rounded) > 1 && len(rounded)*len(r.scenario.Files) <= mostSingleTrials && !r.Planner.Packs {
		singles = len(rounded)
	}
	f := r.report(KindRounded, Note, "advice.rounded", len(rounded))
	least, most, witness := r.Count(), r.Count(), ""
	for odd := -1; odd < singles; odd++ {
		for _, long := range []bool{false, true} {
			plan := r.planVariant(r.Planner, withLengths(r.scenario, rounded, long, odd))
			switch count := countOf(plan); {
			case count == nil:
				f.Evidence = lang.M("advice.rounded.remedy")
				continue
			case count.Cmp(least) < 0:
				least = *count
			case count.Cmp(most) > 0:
				most = *count
			default:
				continue
			}
			if witness == "" {
				_, witness = filesCutDifferently(r.Plan, plan)
			}
		}
	}
	if least != most {
		file := rounded[max(0, slices.IndexFunc(rounded, func(file roundedFile) bool { return file.Path == witness }))]
		f.Level = Warning
		f.subject = least.String() + "-" + most.String()
		f.Title = lang.M("advice.rounded.matters", least, r.Planner.Tasks(most))
		f.Evidence = lang.M("advice.rounded.range", file.Path, int64(file.Min), int64(file.Max))
		f.Remedy = lang.M("advice.rounded.remedy")
	}
}

// withLengths puts every rounded file at one end of its range, and the odd one at the other.
func withLengths(s core.Scenario, rounded []roundedFile, long bool, odd int) core.Scenario {
	s.Files = slices.Clone(s.Files)
	for i, file := range rounded {
		s.Files[file.index].Length = file.Min
		if long != (i == odd) {
			s.Files[file.index].Length = file.Max
		}
	}
	return s
}
