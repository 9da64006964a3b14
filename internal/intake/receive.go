package intake

import (
	"cmp"
	"context"
	"slices"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/intake/settings"
	"splitlens/internal/text/lang"
)

// A receiver adds the sources of one paste to a copy of a job, one at a time.
// receive_run.go decides where a run ends, and receive_files.go which listings stay.
type receiver struct {
	*Job
	scan.Work
	paste sourceList

	endedRun, replacedFiles, relisted bool
}

// Receive returns the job that a paste leads to, and says what became of this one.
//
// A run has one launch, one job.xml, one log and its `set` lines. A source that fills an empty place joins the run.
// One whose place is taken, or that contradicts the run's engine, starts a new run, and so does a listing that the run
// does not read. A new run keeps the site files, and keeps the files until it gets its own.
func (j *Job) Receive(ctx context.Context, p Paste) (next *Job, changes []lang.Msg, err error) {
	r := &receiver{Job: j.clone(), Work: scan.Work{Ctx: ctx}, paste: p.sources}
	account := r.leaveOutProse()
	r.clearReplaced()
	for i, s := range r.paste {
		if i == 0 || !s.isBeside(r.paste[i-1]) {
			r.admitText(r.paste.only(s.isBeside))
		}
		switch {
		case isScenario(s):
			continue
		case isListing(s):
			r.admitListing(s)
		case isOfRun(s):
			r.admitPiece(s)
		}
		r.sources = append(slices.Clip(r.sources), s)
		r.Err = cmp.Or(r.Err, r.checkLimits(), core.Yield(ctx))
		if r.Err != nil {
			break
		}
	}
	if r.Err != nil {
		return nil, nil, r.Err
	}
	r.forgetLongListings()
	r.overruleEdits(r.paste.only(r.sources.contains))
	next, err = r.build(ctx, account)
	return next, r.changes(j), err
}

// leaveOutProse leaves out text such as "error 404", which is a listing only if there is no other.
func (r *receiver) leaveOutProse() (account scan.Account) {
	mayBeProse := func(s *Source) bool { return isListing(s) && s.listing.MayBeProse() }
	sure, doubtful := r.paste.without(mayBeProse), r.paste.only(mayBeProse)
	switch {
	case len(doubtful) == 0:
	case sure.has(hasFiles):
		account.Note(lang.M("intake.note.doubtful", scan.NameOf(doubtful[0].Name())))
	case len(r.scenario.Files) == 0:
		return account
	case len(sure) == 0:
		r.Err = lang.M("intake.doubtful", scan.NameOf(doubtful[0].Name()))
	}
	r.paste = sure
	return account
}

// clearReplaced clears what the paste replaces. A scenario file replaces everything, and a whole job the user's edits.
func (r *receiver) clearReplaced() {
	isWholeJob := r.paste.has(isListing) && (r.paste.has(isLaunch) || r.paste.has(isLog))
	switch {
	case r.paste.has(isScenario):
		r.Job = &Job{sources: r.paste.only(isScenario)}
	case isWholeJob && !r.has(isOfRun):
		editsSettings := slices.ContainsFunc(r.edits, func(e edit) bool { return e.isSetting })
		r.endedRun = editsSettings || r.editedFiles != nil || r.has(isScenario)
		r.edits, r.editedFiles = nil, nil
		r.remove(isScenario)
	}
}

// changes says what became of the job before.
func (r *receiver) changes(before *Job) (changes []lang.Msg) {
	switch {
	case r.endedRun && before.IsEmpty() && len(before.Scenario().Conf) == 0:
		return []lang.Msg{lang.M("job.lastRun")}
	case r.endedRun:
		changes = append(changes, lang.M("job.new"))
		if r.hasOnlyInheritedFiles() && !r.paste.has(hasFiles) {
			changes = append(changes, lang.M("job.filesKept"))
		}
	case r.replacedFiles:
		changes = append(changes, lang.M("job.replaced"))
	case r.relisted:
		return []lang.Msg{lang.M("job.relisted")}
	default:
		return nil
	}
	if kept := settings.Without(r.scenario.Conf, r.paste.combine().Settings); kept != nil {
		changes = append(changes, lang.M("job.kept", namedSettings(kept)))
	}
	return changes
}
