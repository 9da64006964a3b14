package builder

import (
	"slices"

	"splitlens/internal/app"
	"splitlens/internal/teach/lesson"
	"splitlens/internal/ui/asking"
)

// The actions on what the lesson in the editor shows.
var (
	SetPicture = rewriting("lessonPicture", func(l *lesson.Lesson, panel string) { l.Panel = panel })
	HideBlocks = rewriting("hideBlocks", func(l *lesson.Lesson, on bool) { l.HidesBlocks = on })
	// SetPlanner chooses the planner of a pane. With "" for the second pane, the lesson has only one.
	SetPlanner = app.NewActions("lessonPlanner", func(a *app.App, pane int, name string) error {
		return rewriteScenario(a, func(l *lesson.Lesson) {
			names := padded(l.Planners(), 2)
			names[pane&1] = name
			l.Scenario.Planners = slices.Compact(except(names, ""))
		})
	})
	OfferControl = app.NewActions("lessonControl", func(a *app.App, id string, on bool) error {
		return rewrite(a, func(l *lesson.Lesson) {
			l.Controls = slices.DeleteFunc(possibleControls(l), func(other string) bool {
				if other == id {
					return !on
				}
				return !slices.Contains(l.Controls, other)
			})
		})
	})
)

// possibleControls lists the files, the settings that the lesson's planners and picture read, and any that it has.
func possibleControls(l *lesson.Lesson) []string {
	s := l.Scenario
	s.Planners = lesson.BothSides(l.Planners())
	ids := append([]string{lesson.ControlFiles}, asking.KnobsOf(s)...)
	if l.Panel == lesson.PanelRun {
		ids = append(ids, lesson.ControlCluster)
	}
	for _, id := range append(slices.Clip(l.Controls), lesson.ControlRaw) {
		if !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}
