package picture

import (
	"splitlens/core"
	"splitlens/internal/teach/lesson"
	"splitlens/internal/text/lang"
	m "splitlens/internal/ui/markup"
)

// A Storyboard draws a story as a ladder of rows, from the file down, up to one of its layers.
// Every row has its place from the start, so that adding one moves nothing.
type Storyboard struct {
	*lesson.Story
	Layer         lesson.Layer
	Whole         bool // it also has rows for the client, the records and what follows map()
	Thumbnail     bool // it leaves no room for the rows' names
	Lang          lang.Lang
	ID            string // starts the ids of its elements
	Width, Height float64
	Scale         core.Bytes // that fill a row

	// Grip returns the attributes that make the file's end draggable. Without it, the end has no handle.
	Grip func(Track) m.Node

	file, blocks, client, splits, nodes, records, reduce band
	left, width                                          float64 // of the room right of the rows' names
}

// StoryboardWidth is the width that a board needs for all its words.
const StoryboardWidth = 660

const (
	namesWidth      = 122
	namesBeside     = 560 // the width from which the rows' names stand beside them, and not above
	storyLineHeight = 16
)

// A storyRow is one row of the ladder.
type storyRow struct {
	*band
	first            lesson.Layer // that draws in it
	gap, usualHeight float64
}

func (b *Storyboard) rows() []storyRow {
	name := b.onNarrow(storyLineHeight - 2) // above the row
	rows := []storyRow{
		{&b.file, lesson.FileLayer, 4 + name, 28},
		{&b.blocks, lesson.Blocks, 18 + name, 28},
		{&b.client, lesson.Client, 12 + name, 26},
		{&b.splits, lesson.Splits, 22 + name, 28},
		{&b.nodes, lesson.Replicas, 24 + name, 102},
		{&b.records, lesson.Records, 14 + name, 26 + b.onNarrow(storyLineHeight)},
		{&b.reduce, lesson.Reduce, 14 + name, 26},
	}
	if !b.Whole {
		return []storyRow{rows[0], rows[1], rows[3], rows[4]}
	}
	return rows
}

// UsualHeight returns the height that the board needs at its width.
func (b *Storyboard) UsualHeight() float64 {
	height := 2.0
	for _, row := range b.rows() {
		height += row.gap + row.usualHeight
	}
	return height
}

func (b *Storyboard) layOut() {
	const leastStretch, mostStretch, handleRoom = 0.9, 1.5, 11
	b.left = namesWidth
	if b.narrow() || b.Thumbnail {
		b.left = 1
	}
	b.width = b.Width - b.left - handleRoom
	b.Height = max(b.Height, b.UsualHeight()*leastStretch)
	stretch, y := min(b.Height/b.UsualHeight(), mostStretch), 0.0
	for _, row := range b.rows() {
		*row.band = band{y + row.gap*stretch, row.usualHeight * stretch}
		y = row.bottom()
	}
}

func (b *Storyboard) x(offset core.Bytes) float64 {
	return b.left + b.width*float64(offset)/float64(b.Scale)
}

func (b *Storyboard) narrow() bool { return b.Width < namesBeside && !b.Thumbnail }

func (b *Storyboard) onNarrow(length float64) float64 {
	if b.narrow() {
		return length
	}
	return 0
}

// Draw returns the picture.
func (b *Storyboard) Draw() Drawing {
	b.layOut()
	var toCome m.Group
	for _, row := range b.rows() {
		if row.first > b.Layer {
			toCome = append(toCome, b.wholeRow("to-come", *row.band))
		}
	}
	drawLayer := [lesson.Layers]func() m.Node{
		lesson.FileLayer: b.drawFile, lesson.Blocks: b.drawBlocks, lesson.Replicas: b.drawReplicas,
		lesson.Client: b.drawClient, lesson.Splits: b.drawSplits, lesson.Allowance: b.drawAllowance,
		lesson.Tasks: b.drawTasks, lesson.Reads: b.drawReads,
		lesson.Records: b.drawRecords, lesson.Reduce: b.drawReduce,
	}
	layers := m.Group{group(toCome)}
	for layer := range b.Layer + 1 {
		if b.Whole || layer != lesson.Client && layer < lesson.Records {
			layers = append(layers, m.El("g#"+b.ID+"story-"+layer.String()+".falls", drawLayer[layer]()))
		}
	}
	return Drawing{Key: "story", Height: b.Height, Shapes: m.Group{m.El("g.story", layers)}}
}

// name says what a row is: beside its band or, on a narrow board, above it.
func (b *Storyboard) name(row string, at band) m.Node {
	name, gloss := b.Lang.T("story.row."+row), b.Lang.T("story.gloss."+row)
	if b.narrow() {
		return Label("soft", "", 1, at.top-6, m.El("tspan.name", m.Text(name)), m.Text(" "+gloss))
	}
	return m.Group{textFrom("name", 0, at.middle()-3, name), textFrom("soft", 0, at.middle()+13, gloss)}
}

// nameAbove returns the width that a row's name takes of the line above the row.
func (b *Storyboard) nameAbove(row string) float64 {
	return b.onNarrow(TextWidth(b.Lang.T("story.row."+row)+" "+b.Lang.T("story.gloss."+row)) * Boldness)
}

// wholeRow draws a box across a row.
func (b *Storyboard) wholeRow(class string, at band) m.Node {
	return at.rect(class, b.left, b.Width-1-b.left)
}
