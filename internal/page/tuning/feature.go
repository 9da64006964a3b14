package tuning

import (
	"splitlens/internal/app"
	"splitlens/internal/ui"
	"splitlens/internal/ui/workbench"
)

// Feature returns the piece that derives and draws what stands above the panes, whichever panel is open.
func Feature() ui.Feature {
	return ui.Feature{
		Behaviour: app.Behaviour{Kind: app.Piece, Name: "tuning", Extras: extrasAbovePanes},
		Slots:     ui.Slots{ui.InVerdict: urgent, ui.InSummary: sizesOfManyFiles},
	}
}

// FindingsFeature returns the panel that lists the findings.
func FindingsFeature() ui.Feature {
	f := new(Findings)
	return ui.Feature{
		Behaviour: app.Behaviour{
			Kind: app.Panel, Name: FindingsPanel, State: f,
			On: app.Reactions{app.SceneChanged: f.sceneChanged},
		},
		Draw: f.draw, Offered: f.isOffered, Count: func(*ui.Page) int { return len(f.List) },
	}
}

// ChartFeature returns the panel that charts the count against one setting.
func ChartFeature() ui.Feature {
	c := new(Chart)
	return ui.Feature{
		Behaviour: app.Behaviour{Kind: app.Panel, Name: ChartPanel, State: c, Params: c.params, Extras: c.extras},
		Draw:      c.draw,
	}
}

// SolverFeature returns the panel that finds the settings for a goal.
func SolverFeature() ui.Feature {
	s := new(Solver)
	return ui.Feature{
		Behaviour: app.Behaviour{Kind: app.Panel, Name: SolverPanel, State: s, Params: s.params, Extras: s.extras},
		Draw:      s.draw,
	}
}

func extrasAbovePanes(a *app.App) []app.Extra {
	if !workbench.IsExploring(a) {
		return nil
	}
	extras := FindingsOf(a).extras(a)
	if workbench.IsLarge(a.Result.Comparison) {
		extras = append(extras, ChartOf(a).histogramExtra(a))
	}
	return extras
}
