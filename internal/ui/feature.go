package ui

import (
	"splitlens/internal/app"
	"splitlens/internal/explain"
	"splitlens/internal/schedule"
	"splitlens/internal/text/lang"
	m "splitlens/internal/ui/markup"
)

// A Feature is one view, panel, dialog or piece of the page. Package page has the list of them.
// Its title is the message "tab.NAME", "tools.NAME" or "dialog.NAME". Any function may be left out,
// except that a view, panel or dialog needs Draw.
type Feature struct {
	// Behaviour has its name and state, and how it takes part in links, undo, long work and presentations.
	app.Behaviour

	// Draw draws it.
	Draw func(*Page) m.Node
	// Offered reports whether its tab or fold is shown while it is not open. Without it, that is always so.
	Offered func(*Page) bool
	// Count returns the number in the title of its fold.
	Count func(*Page) int
	// Announce returns what a screen reader hears after a change, in place of the verdict.
	Announce func(*Page) string
	// Shows returns the plans that it draws, and their race if it draws that, for Export's spreadsheet.
	// Without it, those are the app's plans.
	Shows func(*Page) (*explain.Comparison, *schedule.Race)
	// Covers reports whether it is drawn, announced and exported in place of the open view.
	Covers func(*Page) bool
	// Explores says that a view's panes are for the user to search and to drag, and that they offer the ruler.
	Explores bool
	// DrawsHistory says that a view has its own Undo and Redo buttons, so that the workbench draws none.
	DrawsHistory bool
	// Slots holds what it adds to the drawings of other features.
	Slots Slots
	// Origin says where the setting or field with that key came from.
	Origin func(a *app.App, key string) lang.Msg
}

// A Slot is a place in one feature's drawing, or in the workbench, that other features can fill; see [Page.Slot].
type Slot int

// The slots.
const (
	FileActions   Slot = iota // beside the button that adds a file
	NeedsContent              // in a pane whose planner cannot plan without the files' content
	AboveVerdict              // at the top of the start view
	InVerdict                 // under the verdict's sentence
	VerdictFoot               // at the end of the verdict's card
	InSummary                 // in the summary of many files
	UnderLessons              // at the end of the list of lessons
	LessonPreview             // in the builder's editor: the slide that is being written
	ShareOptions              // in the Share dialog, above the link
	ShareActions              // in the Share dialog, below the link
)

// Slots says what a feature draws in each slot that it fills.
type Slots map[Slot]func(*Page) m.Node

// The names of the features that other features lead to, by [app.GoTo], [app.App.Visit] and the like.
const (
	LessonsView   = "lessons"
	QuizView      = "quiz"
	BuildView     = "build"
	ProblemView   = "problem" // of a pasted homework question; it has no tab
	FindingsPanel = "findings"
	TablePanel    = "table"
	ShareDialog   = "share"
	ExportDialog  = "export"
	ExercisePiece = "exercise"
)

// ProblemText names the question's text, in a link and in a visit to [ProblemView].
const ProblemText = "problem"
