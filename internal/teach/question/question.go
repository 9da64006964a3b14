// Package question is the one kind of question that SplitLens asks: a scenario, and something asked about it.
// A generated question, a teacher's exercise and a pasted word problem are all a [Question].
//
// Start at [Solve], which gives all that a screen shows: the givens, the answer and the [Working]. [Pose] does only
// what marking needs. [Posed.Read] reads a typed answer, [Posed.Mark] marks it, and [Posed.Mistakes] finds the
// misconception that leads to a wrong one.
package question

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

// A Question is a scenario and what is asked about it. It is never changed in place. Class files hold its JSON form.
type Question struct {
	Scenario core.Scenario `json:"scenario"`
	Asked    `json:"question"`

	// Generated marks a question of the quiz. Its sizes are whole MiB, so a rounded answer is wrong,
	// and its givens leave out the default block size, which students are to know.
	Generated bool `json:"-"`
}

// A Kind is what a question asks for. Links and class files hold its value, so it never changes.
type Kind string

// The kinds.
const (
	Count     Kind = "count"   // of splits
	Blocks    Kind = "blocks"  // the number of HDFS blocks
	SplitSize Kind = "size"    // that the formula gives for one file
	Start     Kind = "start"   // of one split
	Length    Kind = "length"  // of one split
	Lines     Kind = "lines"   // how many lines the reader of one split returns
	Setting   Kind = "setting" // a value of one knob that gives Goal splits, which the student types
	Goal      Kind = "goal"    // any state of the controls that gives Goal splits
	Choice    Kind = "choice"
	Unmarked  Kind = "open" // only the teacher's words say what is asked
)

// TeachersKinds lists the kinds that a teacher can write, in the order of the form.
func TeachersKinds() []Kind {
	return []Kind{Count, Blocks, SplitSize, Start, Length, Choice, Goal, Unmarked}
}

// NeedsWords reports whether only the teacher's words can say what is asked.
func (k Kind) NeedsWords() bool { return k == Choice || k == Unmarked }

// HasGoal reports whether a count is to be reached.
func (k Kind) HasGoal() bool { return k == Goal || k == Setting }

func (k Kind) measuresSplit() bool { return k == SplitSize || k == Start || k == Length }

// Name is the kind in a few words.
func (k Kind) Name() lang.Msg { return lang.M("question.kind." + string(k)) }

// The limits of a question. Texts are measured in characters.
const (
	MaxAsk     = 2000
	MaxChoices = 6
	MaxChoice  = 120
)

// The controls that a question can offer beside knobs.
const (
	FilesControl = "files"
	RawControl   = "raw"
)

// Asked is what a question asks. Each kind reads only its own fields.
type Asked struct {
	Ask     string   `json:"ask,omitempty"`     // the teacher's words, which only Choice and Unmarked need
	Choices []string `json:"choices,omitempty"` // for Choice
	Chinese Wording  `json:"zh,omitzero"`       // takes the place of Ask and Choices on a Chinese page

	Kind    Kind   `json:"kind"`
	Planner string `json:"planner,omitempty"` // empty is the scenario's first planner or, for Count, both
	File    int64  `json:"file,omitempty"`    // from 1, among the files that the planner reads; 0 is the first
	// Split counts from 1, in that file or, for a planner that packs, in the job. 0 is the last.
	Split    int64    `json:"split,omitempty"`
	Right    int64    `json:"right,omitempty"`    // the right choice, from 1; for Setting, a value that is right
	Goal     int64    `json:"goal,omitempty"`     // the count to reach
	Knob     string   `json:"knob,omitempty"`     // the ID of the knob that Setting asks for
	Controls []string `json:"controls,omitempty"` // what students may change: knobs by ID, FilesControl, RawControl
	Units    Units    `json:"units,omitempty"`
}

// A Wording is a teacher's words in one language.
type Wording struct {
	Ask     string   `json:"ask,omitempty"`
	Choices []string `json:"choices,omitempty"`
}

// In returns the teacher's words in that language. What that language lacks comes from the other.
func (a Asked) In(l lang.Lang) Wording {
	wanted, other := Wording{a.Ask, a.Choices}, a.Chinese
	if l == lang.Chinese {
		wanted, other = other, wanted
	}
	wanted.Ask = cmp.Or(wanted.Ask, other.Ask)
	if len(wanted.Choices) == 0 {
		wanted.Choices = other.Choices
	}
	return wanted
}

// IsTranslated reports whether every word of the teacher's has a Chinese version.
func (a Asked) IsTranslated() bool {
	return (a.Ask == "" || a.Chinese.Ask != "") && len(a.Choices) <= len(a.Chinese.Choices)
}

// Check returns a lang.Msg if a is no question on any scenario. It plans nothing.
func (a Asked) Check() error {
	switch {
	case !slices.Contains(append(TeachersKinds(), Lines, Setting), a.Kind):
		return lang.M("question.noSuchKind", explain.Legible(string(a.Kind), 30))
	case a.Units != MiB && a.Units != MB && a.Units != DecimalMB:
		return lang.M("question.noSuchUnits", explain.Legible(string(a.Units), 30))
	case max(utf8.RuneCountInString(a.Ask), utf8.RuneCountInString(a.Chinese.Ask)) > MaxAsk:
		return lang.M("question.askTooLong", MaxAsk)
	case a.File < 0 || a.Split < 0:
		return lang.M("question.negative")
	case a.Kind.NeedsWords() && strings.TrimSpace(a.Ask+a.Chinese.Ask) == "":
		return lang.M("question.needsQuestion")
	case a.Kind.HasGoal() && a.Goal < 1:
		return lang.M("question.needsGoal")
	case a.Kind == Goal && len(a.Controls) == 0, a.Kind == Setting && a.knob().ID == "":
		return lang.M("question.needsControls")
	case a.Kind == Choice:
		return a.checkChoices()
	}
	return nil
}

func (a Asked) checkChoices() error {
	english, chinese := a.In(lang.English).Choices, a.In(lang.Chinese).Choices
	tooLong := func(choice string) bool { return utf8.RuneCountInString(choice) > MaxChoice }
	repeats := func(choices []string) bool {
		return len(slices.Compact(slices.Sorted(slices.Values(choices)))) < len(choices)
	}
	switch {
	case len(english) < 2 || len(english) > MaxChoices:
		return lang.M("question.needsChoices", MaxChoices)
	case len(chinese) != len(english):
		return lang.M("question.choicesDiffer", len(english), len(chinese))
	case slices.ContainsFunc(english, tooLong) || slices.ContainsFunc(chinese, tooLong):
		return lang.M("question.choiceTooLong", MaxChoice)
	case repeats(english) || repeats(chinese):
		return lang.M("question.sameChoices")
	case a.Right < 1 || a.Right > int64(len(english)):
		return lang.M("question.needsRightChoice")
	}
	return nil
}

// Title names the question in a list: the start of the teacher's words, or else what is asked.
func (q Question) Title(l lang.Lang) lang.Msg {
	switch words := strings.Join(strings.Fields(q.In(l).Ask), " "); {
	case words != "":
		return verbatim(explain.Legible(words, 80))
	case q.Kind == Goal:
		return lang.M("question.reach", q.Planners()[0].Tasks(q.Goal))
	}
	return q.Kind.Name()
}

// Planners returns the one or two planners that the question is about.
func (q Question) Planners() []model.Planner {
	pair := explain.Planners(q.Scenario)
	side := slices.IndexFunc(pair[:], func(d model.Planner) bool { return d.Name == q.Planner })
	isAboutBoth := q.Kind.NeedsWords() || q.Kind == Count
	if isAboutBoth && side < 0 && pair[0].Name != pair[1].Name {
		return pair[:]
	}
	return []model.Planner{pair[max(side, 0)]}
}

// knob returns the knob that a Setting asks for. It is zero for any other kind.
func (a Asked) knob() model.Knob {
	if k, exists := model.KnobNamed(a.Knob); exists && a.Kind == Setting {
		return k
	}
	return model.Knob{}
}

// withSetting returns the scenario with that value for the setting that is asked for, if one is.
func (q Question) withSetting(value int64) core.Scenario {
	if q.knob().ID == "" {
		return q.Scenario
	}
	return q.knob().Set(q.Scenario, value)
}

// SolvedScenario returns the scenario with the right value of a Setting in it, if the question holds one.
func (q Question) SolvedScenario() core.Scenario {
	if q.Right > 0 {
		return q.withSetting(q.Right)
	}
	return q.Scenario
}

// IsScored reports whether an answer can be marked from a hand-in code.
// That rules out an open question, and one whose answer moves with the student's own settings.
func (a Asked) IsScored() bool {
	return a.Kind != Unmarked && (len(a.Controls) == 0 || a.Kind == Goal || a.Kind == Choice)
}

// Letter names a choice, counted from 1.
func Letter(choice int64) string { return string(rune('A' + choice - 1)) }

// verbatim is a message that reads the same in every language.
func verbatim(text string) lang.Msg { return lang.M("question.verbatim", text) }
