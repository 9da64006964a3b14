package lessons

import (
	"cmp"
	"slices"
	"strconv"

	"splitlens/core"
	"splitlens/internal/app"
	"splitlens/internal/teach/lesson"
	"splitlens/internal/text/units"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
	"splitlens/internal/ui/picture"
	"splitlens/internal/ui/workbench"
)

// needs returns the room in which one pane's picture is at its best, in a drawing's units.
func (f *figure) needs() app.Box {
	scene := f.step.Scene
	switch scene.Panel {
	case lesson.PanelStory, lesson.PanelBlocks:
		return app.Box{Width: picture.StoryboardWidth, Height: f.heightAt(picture.StoryboardWidth)}
	case lesson.PanelRuler:
		return app.Box{Width: 640, Height: 135}
	case lesson.PanelSplits:
		return app.Box{Width: 540 / float64(scene.Panes), Height: max(70*float64(len(scene.Featured)), 140)}
	}
	return app.Box{Width: 660 / float64(scene.Panes), Height: 290}
}

// heightAt returns the height of a pane's drawing on a page that scrolls. It is the same at every step.
func (f *figure) heightAt(width float64) float64 {
	if scene := f.step.Scene; scene.Story != nil {
		board := picture.Storyboard{Width: width, Whole: scene.Panel == lesson.PanelStory}
		return board.UsualHeight()
	}
	return f.needs().Height
}

// drawing draws one pane at that size.
func (f *figure) drawing(pane int, size app.Box) picture.Drawing {
	switch scene := f.step.Scene; {
	case scene.Story != nil:
		return f.story(size)
	case scene.Race != nil:
		return f.lanes(pane, size)
	case scene.Packings[pane] != nil || scene.Panel == lesson.PanelPacking && scene.Sides[pane].Works():
		return f.packing(pane, size)
	}
	return f.files(pane, size)
}

func (f *figure) packing(pane int, size app.Box) picture.Drawing {
	scene, drawn := f.step.Scene, f.step.Drawn[pane]
	packing := picture.Packing{
		ID: f.id + "packing" + strconv.Itoa(pane), Lang: f.Lang, Width: size.Width, Height: size.Height,
		Plan: scene.Sides[pane].Plan, Planner: scene.Sides[pane].Planner, Trace: scene.Packings[pane],
		Other: scene.Sides[1-pane], At: drawn.Packed, Hidden: drawn.Sizing == lesson.Unsized,
	}
	if drawn.Counted {
		packing.At = picture.Packed
	}
	return packing.Draw()
}

// storyScale returns the bytes that fill the story's width. It is the lesson's at every step, with room to grow.
func storyScale(original *lesson.Show, scene *lesson.Scene) core.Bytes {
	first := cmp.Or(original.Last().Scene.Story, scene.Story)
	return max(first.BlockSize*5/2, first.File.Size()+first.BlockSize/8, scene.Story.File.Size())
}

func (f *figure) story(size app.Box) picture.Drawing {
	scene := f.step.Scene
	board := picture.Storyboard{
		Story: scene.Story, Layer: f.step.Layer, Whole: scene.Panel == lesson.PanelStory, Lang: f.Lang,
		ID: f.id, Width: size.Width, Height: size.Height, Scale: storyScale(f.original, scene), Thumbnail: f.small,
	}
	if f.show.Plain { // nothing will be dragged
		board.Scale = min(board.Scale, max(scene.Story.Limit, scene.Story.File.Size()))
	}
	if f.live {
		board.Grip = func(track picture.Track) m.Node { return ui.Handle(Handles.Move(f.id, track)) }
	}
	return board.Draw()
}

var rulerStages = [...]picture.Stage{
	lesson.Unsized: picture.BeforeBlock, lesson.AtBlock: picture.AtBlock,
	lesson.AtCeiling: picture.AtCeiling, lesson.Sized: picture.AtMinSize,
}

// files draws the featured files with the cuts that have fallen: plain, under a ruler or under a lens.
func (f *figure) files(pane int, size app.Box) picture.Drawing {
	scene, drawn := f.step.Scene, f.step.Drawn[pane]
	others := f.otherFiles(size)
	pic := workbench.PictureOf(scene.Comparison, f.Lang)
	pic.Width, pic.Height, pic.Shown = size.Width, size.Height-others.Height, scene.Featured
	pic.ID, pic.Short, pic.Alone = f.id, true, true
	if !drawn.Counted && !f.showsAllCuts() {
		pieces := max(drawn.Pieces, drawn.Readers)
		pic.ShowFirst([2]int64{pieces, pieces})
	}
	switch scene.Panel {
	case lesson.PanelRuler:
		pic.Ruler = &picture.Ruler{EndToEnd: len(scene.Featured) > 1}
		if drawn.Pieces == 0 {
			pic.Ruler.Stage = rulerStages[drawn.Sizing]
		}
	case lesson.PanelLens:
		pic.Hidden = drawn.Sizing == lesson.Unsized
	case lesson.PanelSplits:
		lone := len(scene.Rows) == 1
		pic.Hidden, pic.Limits, pic.Probe.File = drawn.Sizing == lesson.Unsized, [2]bool{lone, lone}, drawn.Tested
	}
	if !scene.Sides[pane].Works() {
		pic.Hidden, pic.Ruler = true, nil
	}
	f.addHandles(pic)
	var d picture.Drawing
	if scene.Panel == lesson.PanelLens || scene.Panel == lesson.PanelLines {
		d = picture.Lens{Picture: pic, File: drawn.Tested, Readers: drawn.Readers}.Draw(pane)
	} else {
		d = pic.Draw(pane)
	}
	d.Shapes = append(d.Shapes, picture.Moved(0, d.Height, others.Shapes))
	d.Height += others.Height
	return d
}

// addHandles makes a live picture's pins and ends draggable. Any other keeps their room, so that no step jumps.
func (f *figure) addHandles(pic *picture.Picture) {
	scaleOf := func(scene *lesson.Scene) core.Bytes {
		finished := *pic
		finished.Comparison, finished.Shown = scene.Comparison, scene.Featured
		finished.Resizable, finished.Grown = true, nil
		return finished.Scale()
	}
	own := scaleOf(f.step.Scene)
	pic.HeldScale = own
	for _, step := range f.show.Steps { // a what-if of a similar size shares the scale, so that a file keeps its length
		if pic.Ruler != nil && step.WhatIf && !f.step.WhatIf {
			if other := scaleOf(step.Scene); other/2 < own {
				pic.HeldScale = max(pic.HeldScale, other)
			}
		}
	}
	if !f.live {
		return
	}
	pic.Resizable = true
	if pic.Ruler != nil {
		pic.Resizable, pic.Ruler.Movable = slices.Contains(f.show.Controls, lesson.ControlFiles), f.show.Controls
	}
	Handles.Attach(f.App, pic, f.id)
}

// otherFiles is the line that gives the sizes of the files that are not drawn.
func (f *figure) otherFiles(size app.Box) picture.Drawing {
	const mostListed = 12
	scene := f.step.Scene
	left := len(scene.Rows) - len(scene.Featured)
	if left == 0 {
		return picture.Drawing{}
	}
	var sizes []string
	var largest core.Bytes
	for row := range scene.Rows {
		if slices.Contains(scene.Featured, row) {
			continue
		}
		length := scene.AnyCut(row).File.Size()
		largest = max(largest, length)
		if len(sizes) < mostListed {
			sizes = append(sizes, units.Size(length))
		}
	}
	upTo := f.Lang.T("slide.moreFilesUpTo", left, largest)
	text := picture.Fitting(size.Width, m.When(left == len(sizes), f.Lang.T("slide.moreFiles", left, sizes)))
	if text == "" {
		text = upTo
	}
	return picture.Drawing{Height: 20, Shapes: m.Group{picture.Label("soft", "", 0, 15, m.Text(text))}}
}

func (f *figure) lanes(pane int, size app.Box) picture.Drawing {
	run, drawn := f.step.Scene.Race.Sides[pane].Run, f.step.Drawn[pane]
	if run == nil {
		return picture.Drawing{}
	}
	lanes := picture.Lanes{
		Run: run, Lang: f.Lang, ID: f.id + "lanes" + strconv.Itoa(pane), Width: size.Width, Height: size.Height,
		Fills: true, Axis: f.axis(), Until: drawn.Seconds, Lit: drawn.Task, Hidden: !drawn.Counted,
	}
	return lanes.Draw()
}

// axis returns the seconds that the lanes span: enough for every run of the lesson, so that they can be compared.
// But while only a first wave is shown that would be too thin to see, it spans a few waves.
func (f *figure) axis() (seconds float64) {
	const thin, waves = 20, 3
	firstWave := 0.0
	for _, step := range f.show.Steps {
		seconds = max(seconds, step.Scene.Race.Seconds())
		if firstWave == 0 {
			firstWave = max(step.Drawn[0].Seconds, step.Drawn[1].Seconds)
		}
	}
	shown := max(f.step.Drawn[0].Seconds, f.step.Drawn[1].Seconds)
	if firstWave > 0 && firstWave*thin < seconds && shown <= firstWave {
		return firstWave * waves
	}
	return seconds
}
