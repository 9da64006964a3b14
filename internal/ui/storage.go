package ui

import (
	"splitlens/internal/app"
	m "splitlens/internal/ui/markup"
)

// ForgetDialog is the name of the dialog that asks before all kept work is removed.
const ForgetDialog = "forget"

// StorageNote says whether the browser is keeping a record, and offers to forget all that it keeps.
// The zero record stands for kept work in general.
func (p *Page) StorageNote(r app.Record) m.Node {
	if p.Store.Refused(r) {
		return m.El("p.storage-note.problem", p.T("storage.refused"))
	}
	forget := p.ButtonAs(".link", "storage.forget", app.OpenDialog.With(ForgetDialog))
	return m.El("p.storage-note.hint", p.T("storage.kept"), m.Text(" "), forget)
}
