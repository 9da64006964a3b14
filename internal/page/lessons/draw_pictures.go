package lessons

import (
	"cmp"
	"slices"

	"splitlens/core"
	"splitlens/internal/app"
	"splitlens/internal/teach/lesson"
	"splitlens/internal/text/units"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
	"splitlens/internal/ui/picture"
	"splitlens/internal/ui/workbench"
)

// needs returns the room in which a pane's drawing is at its best, in a drawing's units. It is the same at every
// step. Only a story's height depends on the width that it is given.
func (s *sheet) needs(storyWidth float64) app.Box {
	switch s.scene.Panel {
	case lesson.PanelStory, lesson.PanelBlocks:
		board := picture.Storyboard{Width: storyWidth, Whole: s.scene.Panel == lesson.PanelStory}
		return app.Box{Width: storyWidth, Height: board.UsualHeight()}
	case lesson.PanelRuler:
		return app.Box{Width: 640, Height: 135}
	case lesson.PanelSplits:
		return app.Box{Width: 540 / float64(s.scene.Panes), Height: max(70*float64(len(s.scene.Featured)), 140)}
	}
	return app.Box{Width: 660 / float64(s.scene.Panes), Height: 290}
}

// drawing draws the pane's picture at that size.
func (p *pane) drawing(width, height float64) picture.Drawing {
	switch {
	case p.scene.Story != nil:
		return p.story(width, height)
	case p.scene.Race != nil:
		return p.lanes(width, height)
	case p.Works() && (p.Planner.Packs || p.scene.Panel == lesson.PanelPacking):
		return p.packing(width, height)
	}
	return p.files(width, height)
}

func (p *pane) packing(width, height float64) picture.Drawing {
	packing := picture.Packing{
		ID: p.idOf("packing"), Lang: p.Lang, Width: width, Height: height,
		Plan: p.Plan, Planner: p.Planner, Trace: p.scene.Packings[p.number],
		Other: p.scene.Sides[1-p.number], At: p.drawn.Packed, Hidden: p.isUnsized(),
	}
	if p.drawn.Counted {
		packing.At = picture.Packed
	}
	return packing.Draw()
}

// storyScale returns the bytes that fill the story's width. It is the lesson's at every step, with room to grow.
func storyScale(original *lesson.Show, story *lesson.Story) core.Bytes {
	first := cmp.Or(original.Scene().Story, story)
	return max(first.BlockSize*5/2, first.File.Size()+first.BlockSize/8, story.File.Size())
}

func (p *pane) story(width, height float64) picture.Drawing {
	story := p.scene.Story
	board := picture.Storyboard{
		Story: story, Layer: p.step.Layer, Whole: p.scene.Panel == lesson.PanelStory, Lang: p.Lang,
		ID: p.id, Width: width, Height: height, Scale: storyScale(p.original, story), Thumbnail: p.small,
	}
	if p.show.Plain { // nothing will be dragged
		board.Scale = min(board.Scale, max(story.Limit, story.File.Size()))
	}
	if p.live {
		board.Grip = func(track picture.Track) m.Node { return ui.Handle(Handles.Move(p.id, track)) }
	}
	return board.Draw()
}

// files draws the featured files with the cuts that have fallen: plain, under a ruler or under a lens.
func (p *pane) files(width, height float64) (d picture.Drawing) {
	const lineHeight = 20
	scene, drawn, others := p.scene, p.drawn, p.otherFiles(width)
	if others != "" {
		height -= lineHeight
	}
	pic := workbench.PictureOf(scene.Comparison, p.Lang)
	pic.Width, pic.Height, pic.Shown = width, height, scene.Featured
	pic.ID, pic.Short, pic.Alone = p.id, true, true
	if !p.showsAllCuts() {
		pieces := int64(max(drawn.Pieces, drawn.Readers))
		pic.ShowFirst([2]int64{pieces, pieces})
	}
	switch scene.Panel {
	case lesson.PanelRuler:
		pic.Ruler = &picture.Ruler{EndToEnd: len(scene.Featured) > 1}
		if drawn.Pieces == 0 { // a ruler has a stage for each sizing, in the same order
			pic.Ruler.Stage = picture.BeforeBlock + picture.Stage(drawn.Sizing)
		}
	case lesson.PanelLens:
		pic.Hidden = p.isUnsized()
	case lesson.PanelSplits:
		lone := len(scene.Rows) == 1
		pic.Hidden, pic.Limits, pic.Probe.File = p.isUnsized(), [2]bool{lone, lone}, drawn.Tested
	}
	if !p.Works() {
		pic.Hidden, pic.Ruler = true, nil
	}
	p.addHandles(pic)
	if scene.Panel == lesson.PanelLens || scene.Panel == lesson.PanelLines {
		d = picture.Lens{Picture: pic, File: drawn.Tested, Readers: int64(drawn.Readers)}.Draw(p.number)
	} else {
		d = pic.Draw(p.number)
	}
	if others != "" {
		d.Height += lineHeight
		d.Shapes = append(d.Shapes, picture.Label("soft", "", 0, d.Height-5, m.Text(others)))
	}
	return d
}

// addHandles makes a live picture's pins and ends draggable. Any other keeps their room, so that no step jumps.
func (s *sheet) addHandles(pic *picture.Picture) {
	scaleOf := func(scene *lesson.Scene) core.Bytes {
		finished := *pic
		finished.Comparison, finished.Shown = scene.Comparison, scene.Featured
		finished.Resizable, finished.Grown = true, nil
		return finished.Scale()
	}
	own := scaleOf(s.scene)
	pic.HeldScale = own
	for _, step := range s.show.Steps { // a what-if of a similar size shares the scale, so that a file keeps its length
		if pic.Ruler != nil && step.WhatIf && !s.step.WhatIf {
			if other := scaleOf(step.Scene); other/2 < own {
				pic.HeldScale = max(pic.HeldScale, other)
			}
		}
	}
	if !s.live {
		return
	}
	pic.Resizable = true
	if pic.Ruler != nil {
		pic.Resizable, pic.Ruler.Movable = slices.Contains(s.show.Controls, lesson.ControlFiles), s.show.Controls
	}
	Handles.Attach(s.App, pic, s.id)
}

// otherFiles returns the line that gives the sizes of the files that are not drawn, or "" if all are.
func (s *sheet) otherFiles(width float64) string {
	const mostListed = 12
	left := len(s.scene.Rows) - len(s.scene.Featured)
	if left == 0 {
		return ""
	}
	var sizes []string
	var largest core.Bytes
	for row := range s.scene.Rows {
		if !slices.Contains(s.scene.Featured, row) {
			size := s.scene.AnyCut(row).File.Size()
			largest = max(largest, size)
			if left <= mostListed {
				sizes = append(sizes, units.Size(size))
			}
		}
	}
	listed := picture.Fitting(width, m.When(sizes != nil, s.Lang.T("slide.moreFiles", left, sizes)))
	return cmp.Or(listed, s.Lang.T("slide.moreFilesUpTo", left, largest))
}

func (p *pane) lanes(width, height float64) picture.Drawing {
	lanes := picture.Lanes{
		Run: p.scene.Race.Sides[p.number].Run, Lang: p.Lang, ID: p.idOf("lanes"), Width: width, Height: height,
		Fills: true, Axis: p.axis(), Until: p.drawn.Seconds, Lit: p.drawn.Task, Hidden: !p.drawn.Counted,
	}
	if lanes.Run == nil {
		return picture.Drawing{}
	}
	return lanes.Draw()
}

// axis returns the seconds that the lanes span: enough for every run of the lesson, so that they can be compared.
// But while only a first wave is shown that would be too thin to see, it spans a few waves.
func (s *sheet) axis() float64 {
	const thin, waves = 20, 3
	var longest, firstWave float64
	shown := func(step *lesson.Step) float64 { return max(step.Drawn[0].Seconds, step.Drawn[1].Seconds) }
	for _, step := range s.show.Steps {
		longest, firstWave = max(longest, step.Scene.Race.Seconds()), cmp.Or(firstWave, shown(step))
	}
	if firstWave > 0 && firstWave*thin < longest && shown(s.step) <= firstWave {
		return firstWave * waves
	}
	return longest
}
