package advice

import (
	"slices"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

// compareWithLog checks the log's number of files, and then its count, against the plans.
func (r *review) compareWithLog(roundingMatters bool) {
	suspects := r.suspects()
	var matching []explain.Side
	for _, side := range suspects {
		if hasCount(side.Plan, r.source.Count) {
			matching = append(matching, side)
		}
	}
	report := func(level Level, key string, about []explain.Side) *Finding {
		f := r.add(KindCount, level, lang.M(key, about[0].Planner.Tasks(*r.source.Count)), r.ourCounts(suspects))
		f.Planners = namesOf(about)
		return f
	}
	switch listing := r.listing(suspects); {
	case listing != nil && !r.source.Before && !r.hasLoggedFiles(listing):
		r.otherFiles(suspects, listing)
	case r.source.Count == nil:
	case matching != nil:
		report(Note, "advice.count.same", matching)
	case r.source.Before:
		report(Note, "advice.count.before", suspects)
	default:
		f := report(Warning, "advice.count.differs", suspects)
		f.Remedy = lang.M("advice.count.noCause")
		f.tell(r.guessAtCount(suspects), r.doubts(suspects[0].Planner, roundingMatters))
	}
}

func namesOf(sides []explain.Side) (names []string) {
	for _, side := range sides {
		names = append(names, side.Planner.Name)
	}
	return names
}

// suspects returns the sides that may have made the log's count. If the paste names the job's planner, that is the only
// one, whether or not a pane shows it.
func (r *review) suspects() []explain.Side {
	if _, known := core.PlannerNamed(r.source.Planner); !known {
		return r.shown
	}
	if own := sideOf(r.shown, r.source.Planner); own != nil {
		return own
	}
	own := model.PlannerIn(r.scenario, r.source.Planner)
	return []explain.Side{{Planner: own, Plan: r.planVariant(own, r.scenario)}}
}

func (r *review) ourCounts(suspects []explain.Side) lang.Msg {
	var ours []lang.Msg
	for _, side := range suspects {
		count := lang.M("advice.count.none", side.Planner.InSentence)
		if side.Works() {
			count = lang.M("advice.count.gives", side.Planner.InSentence, side.Count())
		}
		ours = append(ours, count)
	}
	if suspects[0].Planner.Name == knownPlanner(r.scenario) {
		return lang.M("advice.count.own", suspects[0].Planner.InSentence, ours)
	}
	return lang.M("advice.count.ours", ours)
}

// listing returns a plan that tells which files the job reads, or nil.
func (r *review) listing(suspects []explain.Side) *core.Plan {
	for _, side := range append(slices.Clip(suspects), r.shown...) {
		if side.Works() {
			return side.Plan
		}
	}
	return nil
}

// inputsOf counts what the plan lists. Hadoop's log counts a subdirectory that it does not enter as one more.
func inputsOf(plan *core.Plan) (files, withDirectories int64) {
	for i := range plan.Len() {
		if !plan.File(i).Dir {
			files++
		}
	}
	withDirectories = int64(plan.Len())
	for _, skipped := range plan.Skipped() {
		if skipped.Reason == core.Subdirectory && skipped.File.Dir {
			withDirectories++
		}
	}
	return files, withDirectories
}

// hasLoggedFiles reports whether there is a plan, and it agrees with any "Total input files to process" in the log.
func (r *review) hasLoggedFiles(plan *core.Plan) bool {
	if plan == nil || r.source.Files == nil {
		return plan != nil
	}
	files, withDirectories := inputsOf(plan)
	return *r.source.Files == files || *r.source.Files == withDirectories
}

// otherFiles reports a log that counts other files than the listing has. That explains any difference in the count,
// so no other cause is sought.
func (r *review) otherFiles(suspects []explain.Side, listing *core.Plan) {
	logged := *r.source.Files
	listed, _ := inputsOf(listing)
	f := r.report(KindCount, Warning, "advice.files", logged, listed)
	f.Planners = namesOf(suspects)
	var guesses []Fix
	d := suspects[0].Planner
	if r.mayBeRecursive(d) && r.hasLoggedFiles(r.planVariant(d, recursive(r.scenario))) {
		guesses = []Fix{{lang.M("advice.guess.filesRecursive", logged), recursive}}
	}
	next := lang.M("advice.files.fewer")
	if logged > listed {
		next = sentences(r.doubtsAboutListing(), lang.M("advice.files.more"))
	}
	f.tell(guesses, sentences(r.doubtsAmong(model.AssumedInput), next))
}

// tell puts the guesses, if there are any, in place of the finding's remedy. It then adds the doubts.
func (f *Finding) tell(guesses []Fix, doubts lang.Msg) {
	if guesses != nil {
		f.Remedy = lang.M("advice.guesses", len(guesses))
		f.Fix = &Fix{lang.M("advice.guesses.fix", len(guesses)), guesses[0].Apply}
	}
	for _, guess := range guesses {
		f.Remedy = sentences(f.Remedy, guess.Label)
	}
	f.Remedy = sentences(f.Remedy, doubts)
}

// doubts names what the paste left open and could move the count.
func (r *review) doubts(d model.Planner, roundingMatters bool) (all lang.Msg) {
	last := lang.M("advice.doubt.sizes")
	if r.source.Files == nil { // else the log has confirmed the listing's number of files
		all = sentences(r.doubtsAboutListing(), r.doubtsAmong(model.AssumedInput))
		last = lang.M("advice.doubt.files")
	}
	codes := []string{model.AssumedEqualFiles, model.AssumedNoTool, model.AssumedLateFlags, model.AssumedSparkCall}
	ifRead := func(key, code string) {
		if slices.Contains(d.Reads, key) {
			codes = append(codes, code)
		}
	}
	ifRead(core.FieldBlockSize, model.AssumedBlockSize)
	ifRead(core.KeyMaps, model.AssumedHintUnknown)
	ifRead(core.FieldFormat, model.AssumedFormat)
	all = sentences(all, r.doubtsAmong(codes...))
	if roundingMatters {
		all = sentences(all, lang.M("advice.doubt.rounded"))
	}
	return sentences(all, d.Caveat, last)
}

// doubtsAboutListing names the reasons why the job may have read more files than the listing has.
func (r *review) doubtsAboutListing() lang.Msg {
	return r.doubtsAmong(model.AssumedCutOff, model.AssumedRowsAreFiles, model.AssumedOpenFiles)
}

func (r *review) doubtsAmong(codes ...string) (all lang.Msg) {
	for _, code := range codes {
		if r.assumes(code) {
			all = sentences(all, lang.M("advice.doubt."+code))
		}
	}
	return all
}
