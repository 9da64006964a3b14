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

// What one job can hold, beside [scan.MaxRows].
const maxSettings, maxSources = 100_000, 1000

// A Job is the sources of one run and of its cluster, and the user's own edits. It never changes, and shares all it
// can with the job that it was made from, so it is cheap to keep. Nil is the job that has nothing.
// Its unexported methods change a copy that is not shared yet.
type Job struct {
	sources     sourceList
	inherited   sourceList    // the sources that came before this run started
	replaced    []replacement // the latest first
	edits       edits
	editedFiles *fileSet // they take the place of the files of the sources that they are from

	// These follow from the sources and the edits.
	scenario    core.Scenario
	files       fileSet
	inForce     []settings.Setting
	account     scan.Account
	hasOwnInput bool // the input is the one that the job names, and not just what was listed
}

// noJob is the job without sources, which is what a nil *Job means.
var noJob Job

func (j *Job) clone() *Job { return new(*cmp.Or(j, &noJob)) }

// Scenario returns what the sources and the edits make together.
func (j *Job) Scenario() core.Scenario { return cmp.Or(j, &noJob).scenario }

// Sources returns the job's sources in the order that they came. The caller must not change the list.
func (j *Job) Sources() []*Source { return cmp.Or(j, &noJob).sources }

// IsEmpty reports whether the job has no source, and no files that the user typed.
func (j *Job) IsEmpty() bool { return len(j.Sources()) == 0 && len(j.Scenario().Files) == 0 }

// Add returns the job with all of a paste added to its run, whatever [Job.Receive] would do.
// A scenario file takes the place of everything.
func (j *Job) Add(ctx context.Context, p Paste) (*Job, error) {
	next := j.clone()
	if p.sources.has(isScenario) {
		next = &Job{}
	}
	next.sources, next.inherited = slices.Concat(next.sources, p.sources), nil
	next.overruleEdits(p.sources)
	return next.build(ctx, scan.Account{})
}

// Without returns the job without one of its sources. Changes to the files of a listing go with it.
func (j *Job) Without(ctx context.Context, source *Source) (*Job, error) {
	next := j.clone()
	next.remove(sourceList{source}.contains)
	if hasFiles(source) {
		next.dropEditsOfFiles(source)
	}
	if len(next.sources) == 0 {
		next.replaced = nil
	}
	return next.build(ctx, scan.Account{})
}

func (j *Job) remove(drop sourceTest) {
	j.sources, j.inherited = j.sources.without(drop), j.inherited.without(drop)
}

func (j *Job) has(test sourceTest) bool { return j.sources.has(test) }

func (j *Job) isInherited(s *Source) bool { return j.inherited.contains(s) }

// checkLimits refuses a job that holds too much.
func (j *Job) checkLimits() error {
	rows, settings := 0, 0
	for _, s := range j.sources {
		settings += len(s.Settings)
		if isListing(s) {
			rows += s.listing.Rows()
		}
	}
	switch {
	case rows > scan.MaxRows:
		return lang.M("intake.tooBig.rows", scan.MaxRows)
	case settings > maxSettings:
		return lang.M("intake.tooBig.settings", maxSettings)
	case len(j.sources) > maxSources:
		return lang.M("intake.tooBig.sources", maxSources)
	}
	return nil
}
