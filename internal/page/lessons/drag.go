package lessons

import (
	"slices"

	"splitlens/core"
	"splitlens/internal/app"
	"splitlens/internal/ui/workbench"
)

// Handles changes the scenario of the figure whose end or pin is dragged. A slide's figure has the empty id.
var Handles = workbench.NewHandles("figure", func(a *app.App, id string) workbench.Figure {
	s := Of(a)
	l := s.open(a)
	for _, other := range List(a) {
		if figureID(other.Position) == id {
			l = other
		}
	}
	if l == nil || l.Show == nil || l.Plain {
		return workbench.Figure{}
	}
	place := s.placeIn(a, l)
	scene := place.showOf(l).Scene()
	return workbench.Figure{Plans: scene.Comparison, Scenario: place.scenarioOf(l), Edit: func(changed core.Scenario) {
		s.turnTo(a, l.ID)
		if scene.Story != nil { // its file stays visible, and within the picture's scale
			const shortestShare = 40
			scale := storyScale(l.Show, scene.Story)
			changed.Files = slices.Clone(changed.Files)
			changed.Files[0].Length = min(max(changed.Files[0].Length, scale/shortestShare), scale)
		}
		a.Edit(changed)
	}}
})
