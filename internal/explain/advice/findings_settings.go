package advice

import (
	"slices"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

// Thresholds for a client with a heap of 1 GiB. docs/advice.md has the measurements.
const (
	bytesPerHint  = 4   // mapred.FileInputFormat makes an ArrayList of numSplits references before it cuts
	bytesPerSplit = 100 // a FileSplit with one host

	riskyHint  = 1 << 25
	fatalHint  = 1 << 28
	riskyCount = 100_000
	fatalCount = 10_000_000
)

// otherPlanner reports a planner that no pane shows, if the job sets one of that planner's own choices or is an
// import that assumed it.
func (r *review) otherPlanner() {
	isMade := func(c model.Choice) bool {
		_, isSet := r.scenario.Conf.Get(c.Key)
		return c.Key != "" && isSet
	}
	for _, d := range model.Planners() {
		if !r.shows(d.Name) && (r.assumes(d.Name) || slices.ContainsFunc(d.Choices, isMade)) {
			f := r.report(KindOtherPlanner, Warning, "advice.notShown", d.InSentence)
			f.subject = d.Name
			f.Fix = &Fix{lang.M("advice.small.show", d.InSentence), showing(d.Name)}
		}
	}
}

func (r *review) exception() {
	e := r.Plan.Exception
	kind, key := KindException, "advice.throws"
	switch e.Cause {
	case core.NotAFile:
		kind, key = KindSubdirectory, "advice.subdir.throws"
	case core.BadNumber:
		key = "advice.rejected"
	}
	f := r.report(kind, Problem, key, e.Name, e.Message, e.Subject, e.Value)
	remedy := explain.RemedyFor(e)
	f.subject = string(e.Cause) + e.Subject
	f.Remedy = remedy.Text
	if remedy.Apply != nil {
		f.Fix = improvement(remedy.Label, remedy.Apply)
	}
}

func (r *review) memory() {
	if hint, k := r.Plan.Terms[core.NumSplits], r.Planner.SizeKnob; hint >= riskyHint {
		f := r.report(KindMemory, Warning, "advice.hint", k.Label(), hint, core.Bytes(hint*bytesPerHint))
		f.subject = k.ID
		f.Remedy = lang.M("advice.hint.remedy")
		f.Fix = improvement(lang.M("advice.remove"), k.Clear)
		if hint >= fatalHint {
			f.Level = Problem
		}
	}
	if r.Plan.TaskCount() < riskyCount {
		return
	}
	f := r.report(KindMemory, Warning, "advice.many", r.Tasks(), bytesPerSplit, fatalCount)
	f.subject = r.Count().String()
	f.Remedy = lang.M("advice.many.remedy")
	if r.Plan.TaskCount() >= fatalCount {
		f.Level = Problem
		f.Title = lang.M("advice.many.fatal", r.Tasks())
	}
	if !r.Planner.InPlanOrder { // MapReduce sorts its splits as it writes them to a file, whose index has a limit
		f.Evidence = sentences(f.Evidence, lang.M("advice.many.metainfo"))
	}
}

// ignored reports settings that have no effect.
func (r *review) ignored() {
	for _, k := range model.Knobs {
		r.ignoredKnob(k, "")
		r.ignoredKnob(k, model.SparkPrefix)
	}
	r.ignoredBlockSize()
	r.unusedMinimum()
}

// ignoredKnob looks for a knob's key after that prefix. It skips a default value, since a job.xml lists them all.
func (r *review) ignoredKnob(k model.Knob, prefix string) {
	key := prefix + k.Key
	text, isSet := r.scenario.Conf.Expanded(key)
	if !isSet || !k.IsSetting() {
		return
	}
	reads := func(side explain.Side) bool {
		return side.Planner.ReadsKnob(k) && (prefix == "" || prefix == side.Planner.Snippets.KeyPrefix)
	}
	if value, err := k.Parse(text); reads(r.Side) || err == nil && value == k.Default {
		return
	}
	isUnread := !slices.ContainsFunc(r.shown, reads)
	level := warnIf(isUnread || r.source.Planner == r.Planner.Name)
	f := r.report(KindIgnored, level, "advice.ignored", k.Label(), r.Planner.InSentence, key, text, r.Planner.Class)
	f.subject = key + r.Planner.Name
	f.Remedy = r.useInstead()
	if isUnread {
		f.Fix = removal(key)
	}
}

// unusedMinimum is for a planner that packs, and takes minSize only in place of a size that is 0.
func (r *review) unusedMinimum() {
	k := model.MinKnob
	_, isUsed := r.Plan.Terms[core.MinSize]
	if r.Works() && r.Planner.Packs && r.Planner.ReadsKnob(k) && k.Value(r.scenario) > 1 && !isUsed {
		f := r.report(KindIgnored, Note, "advice.unused", k.Label(), r.Planner.InSentence, r.Planner.Class)
		f.subject = k.ID
		f.Remedy = r.useInstead()
	}
}

func (r *review) ignoredBlockSize() {
	for _, key := range []string{"dfs.blocksize", "dfs.block.size"} {
		text, isSet := r.scenario.Conf.Expanded(key)
		if !isSet || !r.Planner.ReadsKnob(model.BlockKnob) {
			continue
		}
		actual := core.Bytes(model.BlockKnob.Value(r.scenario))
		if r.Works() && r.survey.maxBlock > 0 {
			actual = r.survey.files.largest.BlockSize
		}
		wished, _ := units.ParseSize(text) // what cannot be read differs from any block size
		level := warnIf(wished != actual && wished != core.DefaultBlockSize)
		f := r.report(KindIgnored, level, "advice.blocksize", key, text, actual)
		f.subject = key
		f.Remedy = lang.M("advice.blocksize.remedy")
		f.Fix = removal(key)
		return
	}
}

func (r *review) useInstead() lang.Msg {
	var keys []lang.Msg
	for _, lever := range r.Planner.Levers {
		if lever.Alone() {
			keys = append(keys, lang.M("advice.code", lever.Turn.Key))
		}
	}
	return lang.M("advice.ignored.remedy", r.Planner.InSentence, keys)
}

func removal(key string) *Fix {
	return &Fix{lang.M("advice.remove"), func(s core.Scenario) core.Scenario {
		s.Conf = s.Conf.Without(key)
		return s
	}}
}
