// Package problem reads a homework question, in English or Chinese, into a scenario.
//
// Start at [Read]. It cuts the text into tokens (lexer.go, number.go, phrase.go), sets apart what is asked (ask.go) and
// the options (option.go), gives each quantity a role from the cue words near it (role.go), and makes the files
// (files.go) and the scenario (scenario.go). The cue words are in cues_en.txt and cues_zh.txt, and in the planners'
// descriptors; token.go has the few ways in which every rule looks at a token's neighbours. Whatever could change the
// answer and is not understood becomes a [Doubt] (checks.go), and a reading with a doubt has no scenario.
package problem

import (
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/text/lang"
)

// MaxText is the most bytes that a question may have.
const MaxText = 16 << 10

// A Span is a range of bytes of the question's text.
type Span struct{ Start, End int }

func (s Span) overlaps(other Span) bool { return s.Start < other.End && other.Start < s.End }

// A Role is what some words of the question mean. Links hold these values, so they never change.
type Role string

// A Subject is the role of the words that say what is asked for.
type Subject = Role

// The roles.
const (
	FileSize      Role = "file"
	SharedSize    Role = "total" // of all files, which have equal shares of it
	FileCount     Role = "files"
	BlockSize     Role = "block"
	MinSize       Role = "min"
	MaxSize       Role = "max"
	SplitSize     Role = "split"     // sets both bounds
	PartitionSize Role = "partition" // Spark's maxPartitionBytes
	RequestedMaps Role = "maps"      // also the minPartitions of textFile
	Lines         Role = "lines"     // of a file
	LinesPerMap   Role = "permap"
	Cores         Role = "cores" // of each executor, if there are Executors
	Executors     Role = "executors"
	Version       Role = "version" // of Hadoop, which implies a block size
	AnOption      Role = "option"
	NotNeeded     Role = "none"
	Unclear       Role = "unclear"

	AsksSplits    Subject = "splits" // the number of splits, maps or partitions
	AsksBlocks    Subject = "blocks"
	AsksSplitSize Subject = "splitSize"
)

var (
	subjects   = []Subject{AsksSplits, AsksBlocks, AsksSplitSize}
	sizeRoles  = []Role{FileSize, SharedSize, BlockSize, MinSize, MaxSize, SplitSize, PartitionSize}
	countRoles = []Role{FileCount, RequestedMaps, Lines, LinesPerMap, Cores, Executors, Version}
)

// IsSubject reports whether the role is that of something asked for.
func (r Role) IsSubject() bool { return slices.Contains(subjects, r) }

// Label names the role.
func (r Role) Label() lang.Msg { return lang.M("problem.role." + string(r)) }

// A Mark is a quantity of the text, the words that say what is asked for, or words that raised a doubt.
type Mark struct {
	Span
	PhraseEnd int // of the noun that it counts, as in "5 nodes", or else its own end
	Role      Role
	Roles     []Role // those that a correction can give it
	Value     int64  // in bytes if IsSize
	IsSize    bool
	IsInDoubt bool
}

// A Reading is a question and all that was made of it.
type Reading struct {
	Text        string
	Corrections Corrections

	Marks    []Mark    // in the order of the text; they never overlap
	Asks     []Subject // each once, in the order of the text; empty if the text only gives the figures
	Options  []Option
	Defaults []Default // what the text does not say

	Planner   string
	IsDecimal bool // 1 MB is 1,000,000 bytes
	WritesMiB bool // every size has a unit such as MiB
	AnswerAt  int  // where an answer starts that was pasted with the question; the text's length if none was

	Doubts   []*Doubt
	Scenario *core.Scenario // nil if there are doubts
}

// Err returns the first doubt, or nil.
func (r *Reading) Err() error {
	if len(r.Doubts) == 0 {
		return nil
	}
	return r.Doubts[0]
}

// Words returns a part of the text.
func (r *Reading) Words(s Span) string { return r.Text[s.Start:s.End] }

// Subjects returns what is to be answered. A text that only gives the figures is taken as asking for the splits.
func (r *Reading) Subjects() []Subject {
	if r.Asks == nil {
		return []Subject{AsksSplits}
	}
	return r.Asks
}

// A reader holds a reading while it is made.
type reader struct {
	*Reading
	tokens
	groups    []*group
	saysUnits bool // the text says how large its units are
}

// Read reads a question. The corrections overrule what it would make of the text.
func Read(text string, corrections Corrections) *Reading {
	r := &reader{Reading: &Reading{Text: text, Corrections: corrections, AnswerAt: len(text)}}
	if len(text) > MaxText {
		r.doubt(TooLong, nil, core.Bytes(MaxText))
		return r.Reading
	}
	r.findRoles()
	r.applyCorrections()
	r.makeScenario()
	for _, t := range r.tokens {
		if t.Role != "" {
			r.mark(t)
		}
	}
	return r.Reading
}

func (r *reader) mark(t *token) {
	t.PhraseEnd, t.Roles, t.IsSize = t.End, t.choices(), t.is(aSize)
	if noun := t.next; t.is(aCount) && noun.owner == t && noun.Role == "" {
		t.PhraseEnd = noun.End
	}
	if last := len(r.Marks) - 1; last >= 0 && r.Marks[last].PhraseEnd > t.Start { // "ten (10) files"
		r.Marks[last].PhraseEnd = r.Marks[last].End
	}
	r.Marks = append(r.Marks, t.Mark)
}

// pasteSigns are parts of listings, logs and files, whose own readers know them better.
var pasteSigns = []string{"-rw", "drwx", " INFO ", " WARN ", "<property>", "blk_", `"files"`, `"FileStatus`}

// Recognise reports whether text is a question, and not a listing, a job or a plain list of sizes.
// It looks at no more than [MaxText] bytes from each end of the text.
func Recognise(text string) bool {
	if len(text) > MaxText {
		return Recognise(text[:MaxText]) || Recognise(text[len(text)-MaxText:])
	}
	if slices.ContainsFunc(pasteSigns, func(sign string) bool { return strings.Contains(text, sign) }) {
		return false
	}
	r := &reader{Reading: &Reading{Text: text}}
	r.findRoles()
	if r.withRole(subjects...) != nil || r.has(howMany|howCut) && r.has(aSize) {
		return true
	}
	// Without a question, it takes a file's size and something more in words. Keys and calls are a job's settings.
	asks := r.has(what | howCut | query)
	isTelling := func(t *token) bool {
		isSetting := t.is(aSize) && t.Role != FileSize && slices.Contains(sizeRoles, t.Role) && !t.cue.isCode
		return isSetting || t.Role == FileSize && t.cue.ofSize || asks && t.is(split|task) && !t.isCode
	}
	return r.withRole(FileSize) != nil && r.where(isTelling) != nil
}

// said returns the cues of those kinds that count: those outside options, answers and further questions.
func (r *reader) said(kinds kind) tokens {
	return r.where(func(t *token) bool { return t.is(kinds) && t.Role != NotNeeded && t.part == body })
}
