package question

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"splitlens/core"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

// MaxGivenFiles is how many files, or runs of equal files, a list holds.
const MaxGivenFiles = 2000

// Givens lists all that an answer depends on, so that a question can be worked from the list alone.
// No size is rounded and no name is shortened.
type Givens struct {
	Planners []lang.Msg
	Files    []GivenFile
	Unlisted int // the files past MaxGivenFiles
	Settings []lang.Msg

	// IsPlain says that each file is given by a short name and a round size alone, which a picture can show.
	IsPlain bool
	// HasText says that some file is given by its text.
	HasText bool
}

// A lister fills in the givens of a question.
type lister struct {
	Givens
	Question
	read []string // the keys and fields that its planners read
}

// Givens lists the question's givens. A setting that its planners ignore is listed too: students are to know that.
func (q Question) Givens() Givens {
	l := lister{Question: q}
	var planners []lang.Msg
	for _, d := range q.Planners() {
		class := d.Class
		if d.Traced { // the two APIs have one class name, and differ by their package
			class, _, _ = strings.Cut(class, ".")
		}
		planners = append(planners, lang.M("givens.planner", d.Title, class))
		l.read = append(l.read, d.Reads...)
	}
	if q.Kind == Blocks {
		planners, l.read, l.Scenario.Conf = nil, []string{core.FieldBlockSize}, nil
	}
	l.Givens.Planners = planners
	dir := sharedDirectory(q.Scenario)
	l.listFiles(dir)
	if q.Scenario.Input != nil || dir == "" {
		l.add("givens.input", literal(q.Scenario.InputPaths()))
	}
	l.listFields()
	l.listConf()
	l.listRest()
	return l.Givens
}

// GivensOf lists the givens of a count for one or two planners.
func GivensOf(s core.Scenario, planners ...string) Givens {
	s.Planners = planners
	q := Question{Scenario: s, Asked: Asked{Kind: Count}}
	if len(planners) == 1 {
		q.Planner = planners[0]
	}
	return q.Givens()
}

func (l *lister) reads(key string) bool { return slices.Contains(l.read, key) }

func (l *lister) add(key string, args ...any) { l.Settings = append(l.Settings, lang.M(key, args...)) }

// listFields lists what the planners read of the scenario outside its Conf, with the defaults spelt out.
func (l *lister) listFields() {
	s := l.Scenario
	for _, k := range []model.Knob{model.BlockKnob, model.CoresKnob, model.MinPartitionsKnob} {
		value := k.Default
		text, isSet := k.Text(s)
		if isSet {
			value, _ = strconv.ParseInt(text, 10, 64) // a field is a number, though it may be negative
		}
		isKnown := l.Generated && k == model.BlockKnob
		if l.reads(k.Key) && (isSet || value != 0 && !isKnown) {
			l.Settings = append(l.Settings, l.Units.setting(k, value))
		}
	}
	switch {
	case !l.reads(core.FieldStorage):
	case s.Storage == core.HDFS && slices.ContainsFunc(s.Files, func(f core.File) bool { return f.Blocks != nil }):
		l.add("givens.hdfs")
	case s.Storage == core.HDFS:
		l.add("givens.oneNode")
	case s.Storage == core.ObjectStore:
		l.add("givens.objectStore")
	default:
		l.add("givens.localDisk")
	}
	if l.reads(core.FieldFormat) {
		l.add("givens.format", string(s.FileFormat()))
		for _, option := range s.Options {
			l.add("givens.option", literal(option.Key), literal(option.Value))
		}
	}
}

// listConf lists the Conf in its order. Only a plain number under a knob's own key gets the knob's name and a unit:
// "64m" must stay as it is written, since Hadoop refuses it.
func (l *lister) listConf() {
	last := map[string]int{}
	for i, setting := range l.Scenario.Conf {
		last[core.CurrentKey(setting.Key)] = i
	}
	for i, setting := range l.Scenario.Conf {
		at := slices.IndexFunc(model.Knobs, func(k model.Knob) bool { return k.IsSetting() && k.Key == setting.Key })
		n, _ := strconv.ParseInt(setting.Value, 10, 64) // writing it again shows whether it is one
		switch {
		case last[core.CurrentKey(setting.Key)] != i:
		case at >= 0 && n >= 0 && strconv.FormatInt(n, 10) == setting.Value:
			l.Settings = append(l.Settings, l.Units.setting(model.Knobs[at], n))
		default:
			l.add("givens.raw", literal(setting.Key), literal(setting.Value))
		}
	}
}

// listRest says how sizes are written, and that whatever is not listed has its default.
func (l *lister) listRest() {
	if l.Units == DecimalMB {
		l.add("givens.decimal")
	}
	switch version := cmp.Or(l.Scenario.Hadoop, "3.4"); {
	case l.reads(core.FieldCores) && l.Scenario.Hadoop == "": // Spark's defaults are not Hadoop's
		l.add("givens.restDefault")
	case l.Settings == nil:
		l.add("givens.allOfHadoop", version)
	default:
		l.add("givens.restOfHadoop", version)
	}
}

// literal returns text as it is, or in quotes with escapes if a reader could not tell where it ends or what it holds.
func literal(text string) string {
	quoted := strconv.Quote(text)
	if text == "" || quoted != `"`+text+`"` || strings.Contains(text, " ") {
		return strings.ReplaceAll(quoted, "  ", ` \x20`) // a browser would draw two spaces as one
	}
	return text
}
