package builder

import (
	"maps"
	"slices"

	"splitlens/core"
	"splitlens/internal/app"
	"splitlens/internal/explain"
	"splitlens/internal/model"
	"splitlens/internal/teach/lesson"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui/asking"
	"splitlens/internal/ui/classroom"
)

// copiedFiles caches the files that a lesson's copies stand for, so that they stay one slice and are planned once.
type copiedFiles struct {
	from  core.Scenario
	count int
	files []core.File
}

// The actions on the scenario of the lesson in the editor, beside those of the workbench.
var (
	// UseExplored gives the lesson the scenario under Explore.
	UseExplored = app.NewCommand("useExplored", func(a *app.App) error {
		clear(a.Drafts)
		return setScenario(a, explored(a))
	})
	// ShowPicture gives a plain slide the scenario under Explore, or takes its files away.
	ShowPicture = app.NewAction("slidePicture", func(a *app.App, on bool) error {
		if on {
			return setScenario(a, explored(a))
		}
		return rewrite(a, func(l *lesson.Lesson) {
			if l.Plain {
				l.Scenario, l.Copies, l.Panel = core.Scenario{}, 0, lesson.PanelSplits
			}
		})
	})
)

// explored returns the scenario under Explore as a lesson holds it, with the planners that Explore shows.
func explored(a *app.App) core.Scenario {
	s, pair := asking.Storable(a.Scenario), model.PairOf(a.Scenario)
	s.Planners = slices.Compact(pair[:])
	return s
}

func (s *State) stage(a *app.App) app.Stage {
	return app.Stage{Scenario: s.scenario(a), Edit: func(changed core.Scenario) {
		if l := edited(a); l != nil && len(l.Planners()) == 1 {
			changed.Planners = l.Planners()
		}
		if err := setScenario(a, changed); err != nil {
			a.Notice = explain.Problem(err)
		}
	}}
}

// scenario returns the edited lesson's scenario. The workbench needs two planners, so a lone one is named twice.
func (s *State) scenario(a *app.App) core.Scenario {
	l := edited(a)
	if l == nil || len(l.Scenario.Files) == 0 {
		return classroom.IdleScenario()
	}
	if !app.SameFiles(s.copies.from, l.Scenario) || s.copies.count != l.Copies {
		s.copies = copiedFiles{l.Scenario, l.Copies, l.Original().Files}
	}
	shown := l.Scenario
	shown.Files, shown.Planners = s.copies.files, lesson.BothSides(l.Planners())
	return shown
}

func setScenario(a *app.App, changed core.Scenario) error {
	if len(changed.Files) == 0 {
		return lang.M("build.needsFile")
	}
	sameFiles := app.SameFiles(changed, stateOf(a).scenario(a))
	return rewriteScenario(a, func(l *lesson.Lesson) {
		before := l.Scenario.Files
		l.Scenario = asking.Storable(changed)
		l.Scenario.Planners = slices.Compact(slices.Clone(changed.Planners))
		if sameFiles && before != nil {
			l.Scenario.Files = before // which may stand for many copies
		} else {
			l.Copies = 0
		}
	})
}

// rewriteScenario is [rewrite] for a change that may make the lesson's words untrue. Our sentences for its steps
// give way to derived ones, and the teacher is asked to check the other texts.
func rewriteScenario(a *app.App, edit func(l *lesson.Lesson)) error {
	return rewrite(a, func(l *lesson.Lesson) {
		var original lesson.Lesson
		if len(l.English.Say)+len(l.Chinese.Say) > 0 {
			original = originalOf(edited(a).Entry.BuiltIn)
		}
		for _, in := range languages {
			t := l.In(in)
			hasClaims := t.Question+t.Note != "" || len(t.Explanation)+len(t.Choices)+len(t.Say) > 0
			if hasClaims && len(l.Scenario.Files) > 0 {
				stateOf(a).recheck = true
			}
			t.Say = maps.Clone(t.Say)
			maps.DeleteFunc(t.Say, func(step, text string) bool { return original.In(in).Say[step] == text })
		}
		edit(l)
	})
}
