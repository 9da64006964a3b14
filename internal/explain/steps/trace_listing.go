package steps

import (
	_ "embed"
	"slices"
	"strings"
)

// NoRow is the [Side.Row] of a side that waits, and so lights no line.
const NoRow = -1

// The rows: what a step can do. Those before rowFile run once, one step each.
// Links hold a step's number, so no row may be added or moved.
const (
	rowSetting = iota
	rowMinSize
	rowList
	rowGoal
	rowFile
	rowWhole
	rowCap
	rowFloor
	rowRemaining
	rowTest
	rowCut
	rowLast
	rowReturn
)

// rowNames are the rows as the listing writes them.
const rowNames = "setting minSize list goal file whole cap floor remaining test cut last return"

// listing is both getSplits as one Java-like text, with the names of Hadoop's source. It is written from package core,
// and leaves out types and the arguments that play no part. Before the bar, a line has tags: "old" or "new" if only
// one API has it, and the rows that run it. The tag "addsWhole" stands for the row "whole" where its test holds.
//
//go:embed listing.txt
var listing string

// A Line is one line of the listing. Leading spaces are indentation.
type Line struct {
	Code string
	Only int // the one side that has it, or -1
	tags []string
}

// Listing returns the lines of both getSplits.
func Listing() (lines []Line) {
	for _, text := range strings.Split(strings.TrimSuffix(listing, "\n"), "\n") {
		tags, code, _ := strings.Cut(text, "|")
		only := slices.Index([]string{"old", "new"}, tags[:len("old")])
		lines = append(lines, Line{code, only, strings.Fields(tags)})
	}
	return lines
}

// Runs reports whether a side runs the line in this step.
func (s *Step) Runs(side int, l Line) bool {
	at := &s.Sides[side]
	if at.Row == NoRow || l.Only == 1-side {
		return false
	}
	addsWhole := at.Row == rowWhole && at.Pieces > 0 && slices.Contains(l.tags, "addsWhole")
	return addsWhole || slices.Contains(l.tags, strings.Fields(rowNames)[at.Row])
}

// HasSplitSize reports whether the side has got as far as the split size of the file in hand.
func (s *Side) HasSplitSize() bool { return s.Row >= rowFloor && s.Row <= rowLast }
