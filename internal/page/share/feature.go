package share

import (
	"splitlens/internal/app"
	"splitlens/internal/ui"
)

// Feature returns the Share dialog.
func Feature() ui.Feature {
	s := new(State)
	return ui.Feature{
		Behaviour: app.Behaviour{
			Kind: app.Dialog, Name: ui.ShareDialog, State: s,
			Visited: s.visited,
			On:      app.Reactions{app.DialogToggled: s.dialogToggled},
		},
		Draw: draw,
	}
}

// ExportFeature returns the Export dialog.
func ExportFeature() ui.Feature {
	return ui.Feature{
		Behaviour: app.Behaviour{Kind: app.Dialog, Name: ui.ExportDialog},
		Draw:      drawExport, Slots: ui.Slots{ui.VerdictFoot: offerScenarioFile},
	}
}
