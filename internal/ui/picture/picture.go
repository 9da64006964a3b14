// Package picture draws plans as SVG. The page and an exported file use the same drawings.
//
// Start at [Picture], which draws two planners' cuts of the same files on one scale, with or without a [Ruler].
// The files whose names start with strip draw one file of it, and those with ruler its ruler. Each of the other
// pictures, such as [Chart] and [Text], stands alone. All are made of the shapes in shapes.go.
package picture

import (
	"strconv"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/text/lang"
	m "splitlens/internal/ui/markup"
)

// A Picture is some of a comparison's files, with both sides on one scale of bytes.
// It caches its layout, so its fields must not change after it has drawn.
type Picture struct {
	*explain.Comparison
	Lang   lang.Lang
	Width  float64
	Height float64 // if set, each side fills it, and a file's place does not depend on how it is cut
	Home   string  // the directory that names are relative to
	Shown  []int   // the rows to draw
	Ruler  *Ruler  // if set, a side that has the rule draws it above the files

	// A side that packs draws tasks in place of files.
	Tasks     int        // how many it draws
	FirstTask [2]int64   // the first one's place in TaskOrder
	TaskOrder [2][]int32 // task numbers; nil is all tasks, as planned
	// OpenTask, if set, returns the attributes of a button that lists all parts of a task.
	OpenTask func(side int, task int64) m.Node

	Hidden bool                      // files and blocks are drawn, but no cuts
	Grown  func(side, row int) int64 // if set, how many of a file's pieces have been cut so far
	Alone  bool                      // only one side is shown, so nothing refers to the other
	Short  bool                      // height is scarce and no text may be small, as on a slide
	Limits [2]bool                   // a side draws every file's 1.1 line, not only that of the probed file

	Live  bool  // the pointer and the keyboard can probe splits
	Probe Probe // what they are on

	// Sketch draws a file's splits as two paths, which look the same but can neither glide nor be probed.
	// It is for a drag, where changing an element for each split takes longer than a frame.
	Sketch bool

	ID        string             // starts the element ids of its handles, where a page has several pictures
	Resizable bool               // each file's end has a handle
	Grip      func(Track) m.Node // returns the attributes that tie a handle to its action
	HeldScale core.Bytes         // a scale to keep while it still suits the files
	Dragging  bool               // a handle is held: HeldScale is kept in any case, and nothing glides

	layout *layout
	sizes  explain.SumTexts
	strips map[[2]int]*strip // by side and row, since each side needs the other's heights
}

// ShowFirst makes each side draw only that many of its splits.
func (p *Picture) ShowFirst(splits [2]int64) {
	p.Grown = func(side, row int) int64 { return max(splits[side]-p.firstTask(side, row).Int64(), 0) }
}

// isStepwise reports whether the picture is one step of a build-up, in which cuts fall as they appear.
func (p *Picture) isStepwise() bool {
	return p.Grown != nil || p.Ruler != nil && p.Ruler.Stage != Finished
}

// Side draws one side as a stack of drawings: one for each file or task, and then those of the unread files.
// A ruler and its files are one drawing.
func (p *Picture) Side(side int) (drawings []Drawing) {
	switch {
	case p.Sides[side].Planner.Packs && !p.Hidden:
		drawings = p.tasks(side)
	case p.IsRuled():
		drawings = []Drawing{p.ruledFiles(side)}
	default:
		for _, row := range p.Shown {
			drawings = append(drawings, p.file(side, row))
		}
	}
	if !p.isStepwise() && p.Sides[side].Plan != nil {
		drawings = append(drawings, p.unread(side)...)
	}
	return drawings
}

// Draw draws one side as a single drawing, in its planner's colour.
func (p *Picture) Draw(side int) Drawing {
	all := stack(p.Side(side))
	class := ".side" + strconv.Itoa(side) + m.When(p.Dragging, ".dragging")
	return Drawing{Key: "side", Height: max(all.Height, p.Height), Shapes: m.Group{m.El("g"+class, all.Shapes)}}
}

// stack sets drawings one below the other.
func stack(drawings []Drawing) (all Drawing) {
	for _, d := range drawings {
		all.add(Moved(0, all.Height, d.Shapes))
		all.Height += d.Height
	}
	return all
}

// title returns what a file is called and, unless it is a directory, its size.
func (p *Picture) title(f *core.File) (name, size string) {
	name = explain.Relative(f.Path, p.Home)
	if f.Dir {
		return name + "/", ""
	}
	return name, p.Size(f.Size())
}

// heading draws a file's name, size and a remark on one line, within width. It also returns the width that it took.
func (p *Picture) heading(class string, f *core.File, remark string, x, y, width float64) (m.Node, float64) {
	name, size := p.title(f)
	detail := " " + size + remark
	name = shortenName(name, (width-TextWidth(detail))/Boldness)
	label := Label("soft", "", x, y, m.El("tspan."+class, m.Text(name)), m.Text(detail))
	return label, TextWidth(name)*Boldness + TextWidth(detail)
}
