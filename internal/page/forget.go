package page

import (
	"splitlens/internal/app"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
)

// forgetFeature returns the dialog that asks before the browser's storage is cleared.
func forgetFeature() ui.Feature {
	return ui.Feature{Behaviour: app.Behaviour{Kind: app.Dialog, Name: ui.ForgetDialog}, Draw: drawForget}
}

func drawForget(p *ui.Page) m.Node {
	return m.Group{
		m.El("p", p.T("storage.whatGoes")),
		m.El("div.actions",
			p.ButtonAs("#forget-all.primary", "storage.forgetNow", app.ForgetAll),
			p.Button("page.cancel", app.OpenDialog.With(""))),
	}
}
