package advice

import (
	"cmp"
	"context"
	"slices"
	"sort"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

// A Level is how much a finding matters. Its order is that of importance.
type Level int

// The levels.
const (
	Problem Level = iota // the job fails
	Warning              // it runs, but badly or not as meant
	Note
)

// Label is the level's name.
func (l Level) Label() lang.Msg {
	return lang.M([...]string{"advice.problem", "advice.warning", "advice.note"}[l])
}

// A Kind is what a finding is about. Its order is that of importance within a level.
type Kind int

// The kinds of finding.
const (
	KindGrouping Kind = iota // the splits that an engine grouped
	KindEngine
	KindOtherPlanner
	KindException
	KindSubdirectory
	KindMemory
	KindUnreadFlags
	KindCount
	KindCores
	KindRowGroups
	KindIgnored
	KindBinary
	KindUnsplittable
	KindSmallFiles
	KindRounded
	KindEmptyFiles
	KindStraddle
)

// QualifiesCount reports whether findings of the kind change how the count should be read.
func (k Kind) QualifiesCount() bool {
	switch k {
	case KindGrouping, KindOtherPlanner, KindUnreadFlags, KindCount, KindCores, KindRowGroups, KindRounded:
		return true
	}
	return false
}

// A Finding is one thing worth knowing about a job.
type Finding struct {
	Kind     Kind // a list can hold several of one kind
	Level    Level
	Planners []string // those that it is about
	Title    lang.Msg
	Evidence lang.Msg
	Remedy   lang.Msg   // zero if there is nothing to do
	Fix      *Fix       // nil if no change of the scenario helps
	Asks     model.Knob // the value that it had to assume, and that the user may know; usually zero

	subject string // findings of one kind and subject are merged into one, for all their planners
}

// A Fix carries out a remedy.
type Fix struct {
	Label lang.Msg
	Apply edit
}

// improvement returns a fix that changes the job, so that the count in its log no longer applies.
func improvement(label lang.Msg, change edit) *Fix { return &Fix{label, then(change, asChanged)} }

// A Finder looks at the sides on show for a job.
type Finder func(ctx context.Context, job *core.Job, sides []explain.Side) ([]Finding, error)

// AllFindings returns [Findings] and [SourceFindings] together.
func AllFindings(ctx context.Context, job *core.Job, sides []explain.Side) ([]Finding, error) {
	ofPlans, _ := Findings(ctx, job, sides) // the next call returns the same error
	ofSource, err := SourceFindings(ctx, job, sides)
	return Merge(ofPlans, ofSource), err
}

// Findings returns what the plans on show reveal about the job, most important first.
// It passes over each plan once and plans no variants, so it can follow a slider.
func Findings(ctx context.Context, job *core.Job, sides []explain.Side) ([]Finding, error) {
	r := newReview(&budget{ctx: ctx, job: job, scenario: job.Scenario()}, sides)
	if engine, decides := explain.EngineOf(r.scenario); decides {
		r.report(KindEngine, Note, "advice.engine", engine.InSentence)
		return r.result()
	}
	r.otherPlanner()
	r.forJobSides(func() {
		if r.Works() {
			r.survey = surveyOf(ctx, r.Plan)
			r.memory()
			r.files()
			r.ignored()
		} else if r.Plan != nil {
			r.exception()
			r.ignored()
		}
	})
	return r.result()
}

// Merge makes one list of two, with the most important findings first.
func Merge(first, second []Finding) []Finding {
	all := append(slices.Clone(first), second...)
	sort.SliceStable(all, func(i, j int) bool {
		return cmp.Or(int(all[i].Level-all[j].Level), int(all[i].Kind-all[j].Kind)) < 0
	})
	return all
}

// A review gathers findings. Each of its checks looks for one kind, and reports what it finds.
type review struct {
	*budget
	source core.Source
	shown  []explain.Side // with each planner once
	found  []*Finding

	explain.Side         // the one under review; zero while the findings are about the job as a whole
	survey       *survey // of its plan, for the checks of Findings; nil if the plan throws
}

func newReview(b *budget, sides []explain.Side) *review {
	r := &review{budget: b, source: sourceOf(b.scenario)}
	for _, side := range sides {
		if !r.shows(side.Planner.Name) {
			r.shown = append(r.shown, side)
		}
	}
	return r
}

// forJobSides runs check with each side that may describe the real job under review.
func (r *review) forJobSides(check func()) {
	for _, side := range jobSides(r.scenario, r.shown) {
		r.Side, r.survey = side, nil
		check()
	}
	r.Side = explain.Side{}
}

func (r *review) shows(planner string) bool { return sideOf(r.shown, planner) != nil }

func (r *review) assumes(code string) bool { return model.Assumes(r.scenario, code) }

// report is [review.add] for the title with that key and the evidence with key.why. Both take args.
func (r *review) report(kind Kind, level Level, key string, args ...any) *Finding {
	return r.add(kind, level, lang.M(key, args...), lang.M(key+".why", args...))
}

// add adds a finding about the side under review, and returns it for the caller to complete.
func (r *review) add(kind Kind, level Level, title, evidence lang.Msg) *Finding {
	f := &Finding{Kind: kind, Level: level, Title: title, Evidence: evidence}
	if r.Planner.Name != "" {
		f.Planners = []string{r.Planner.Name}
	}
	r.found = append(r.found, f)
	return f
}

// result merges the findings of one kind and subject into the most serious of them, and sorts them.
func (r *review) result() ([]Finding, error) {
	var all []Finding
	for _, f := range r.found {
		i := slices.IndexFunc(all, func(old Finding) bool { return old.Kind == f.Kind && old.subject == f.subject })
		if i < 0 {
			all = append(all, *f)
			continue
		}
		all[i].Planners = append(all[i].Planners, f.Planners...)
		if f.Level < all[i].Level {
			f.Planners = all[i].Planners
			all[i] = *f
		}
	}
	return Merge(nil, all), r.ctx.Err()
}

func warnIf(grave bool) Level {
	if grave {
		return Warning
	}
	return Note
}
