// Package lesson holds the class: its lessons, their chapters, and a teacher's own class file.
//
// Start at [Lesson]. It is data, and its JSON form is the lesson file; it needs only an ID, a scenario and a title.
// [Lesson.Open] plans the scenario and derives a [Show] from the plans: a question, then the answer in steps.
// Our own lessons are the files in the folder lessons.
package lesson

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/model"
)

// Version is that of the lesson files that this release writes.
const Version = 2

// The controls that are not knobs.
const (
	ControlFiles   = "files"   // the file list
	ControlCluster = "cluster" // the nodes, slots and start-up time of a run
	ControlRaw     = "raw"     // the key=value box
)

// The pictures that a lesson can have. A scenario that does not suit its picture gets PanelSplits.
const (
	PanelSplits  = ""        // the formula, and the files with their splits
	PanelStory   = "story"   // one file, from its blocks to what follows map(); it asks for no guess
	PanelBlocks  = "blocks"  // the story's blocks, splits and tasks
	PanelRuler   = "ruler"   // the terms of the formula as pins on the files' scale
	PanelLens    = "lens"    // one cut, enlarged
	PanelLines   = "lines"   // the lines that each split reads
	PanelRun     = "run"     // the tasks on a cluster, over time
	PanelPacking = "packing" // pieces of files falling into tasks

	// Two of our own slides have a picture that suits no other lesson.
	PanelImports = "imports" // the class that a job imports to use each planner
	PanelSummary = "summary" // each planner's formula, and each chapter's rule
)

// Panels lists the pictures that a teacher can choose from.
var Panels = []string{PanelSplits, PanelStory, PanelBlocks, PanelRuler, PanelLens, PanelLines, PanelRun, PanelPacking}

// A Lesson is one belief put to the test, or a plain slide.
// Its slices and maps are shared: replace them, do not change them.
type Lesson struct {
	Version int    `json:"version"`
	ID      string `json:"id"`                // its name in links
	Chapter int    `json:"chapter,omitempty"` // from 1; a lesson without one stays in that of the lesson before
	// Plain makes it one slide with no question: the title, all lines of the explanation, and a picture of any files.
	Plain  bool     `json:"plain,omitempty"`
	Covers []string `json:"covers,omitempty"` // the beliefs that it corrects

	Scenario   core.Scenario        `json:"scenario"`         // its Planners, one or two, are the panes
	Copies     int                  `json:"copies,omitempty"` // each file stands for this many
	Variations map[string]Variation `json:"variations,omitempty"`
	Controls   []string             `json:"controls,omitempty"` // knob IDs and the Control constants
	Panel      string               `json:"panel,omitempty"`
	// HidesBlocks keeps the blocks out of the question's picture, where they would give the answer away.
	HidesBlocks bool `json:"hidesBlocks,omitempty"`

	Choices []map[string]string `json:"choices,omitempty"` // for each choice, the facts that would make it right
	Right   int                 `json:"right,omitempty"`   // the right choice, from 1, where no facts say so
	Shows   []string            `json:"shows,omitempty"`   // for each sentence of the explanation, a variation or ""
	Skips   []string            `json:"skips,omitempty"`   // the keys of the steps that are left out
	Claims  map[string]string   `json:"claims,omitempty"`  // facts with Hadoop's values, which a test checks

	Literal bool  `json:"literal,omitempty"` // braces in the texts name no facts
	English Texts `json:"en,omitzero"`
	Chinese Texts `json:"zh,omitzero"`
}

// A Variation is a what-if. Each field that it has replaces the scenario's.
type Variation struct {
	Files     []core.File `json:"files,omitempty"`
	Conf      *core.Conf  `json:"conf,omitempty"`
	BlockSize *core.Bytes `json:"blockSize,omitempty"`
	Cores     *int64      `json:"cores,omitempty"`
}

// New returns a teacher's lesson on a scenario. Give it a title in at least one language.
func New(id string, s core.Scenario) Lesson {
	return Lesson{Version: Version, ID: id, Scenario: s, Literal: true}
}

// HasChoices reports whether the guess is a choice, and not a count for each pane.
func (l *Lesson) HasChoices() bool { return len(l.Choices) > 0 || l.Right > 0 }

// Planners returns the planner of each pane.
func (l *Lesson) Planners() []string {
	if len(l.Scenario.Planners) == 1 {
		return l.Scenario.Planners
	}
	pair := model.PairOf(l.Scenario)
	return slices.Compact(pair[:])
}

// Start returns the scenario that the lesson opens on.
func (l *Lesson) Start() core.Scenario { return l.varied(Variation{}) }

func (l *Lesson) varied(v Variation) core.Scenario {
	s := l.Scenario
	s.Planners = l.Planners()
	s.BlockSize, s.Cores = cmp.Or(v.BlockSize, s.BlockSize), cmp.Or(v.Cores, s.Cores)
	s.Conf = *cmp.Or(v.Conf, &s.Conf)
	if v.Files != nil {
		s.Files = v.Files
	} else if l.Copies > 1 {
		s.Files = copiesOf(s.Files, l.Copies)
	}
	return s
}

func copiesOf(files []core.File, copies int) []core.File {
	all, digits := make([]core.File, 0, len(files)*copies), len(fmt.Sprint(copies))
	for _, f := range files {
		suffix := path.Ext(f.Path)
		stem := strings.TrimSuffix(f.Path, suffix)
		for n := range copies {
			f.Path = fmt.Sprintf("%s-%0*d%s", stem, digits, n+1, suffix)
			all = append(all, f)
		}
	}
	return all
}
