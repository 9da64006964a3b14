package builder

import (
	"strings"

	"splitlens/internal/app"
	"splitlens/internal/app/link"
	"splitlens/internal/ui"
	"splitlens/internal/ui/classroom"
	m "splitlens/internal/ui/markup"
)

// handOut has the three forms in which a class leaves the page.
func handOut(p *ui.Page) m.Node {
	way := func(id, key string, does, says m.Node) m.Node {
		button := m.El("button#"+id, does, m.Attrs("aria-describedby", id+"-says"), p.T(key))
		return m.El("li", button, m.El("span#"+id+"-says", says))
	}
	address, aboutLink := p.URL(p.SharedPairs()), p.T("build.linkHint")
	switch {
	case address == "":
		aboutLink = p.T("build.linkTooLong", link.MaxPacked, link.MaxClassFiles)
	case !strings.HasPrefix(address, "http"):
		aboutLink = p.T("build.linkLocal")
	}
	share := ui.DoesIf(address != "", app.OpenDialog.With(ui.ShareDialog))
	return card("hand-out", p.T("build.handOut"), storageNote(p),
		m.El("ul.ways",
			way("save-class", "build.saveFile", ui.Does(classroom.SaveFile), p.T("build.fileHint")),
			way("save-page", "build.savePage", ui.Does(classroom.SavePage), p.T("build.pageHint")),
			way("share-class", "build.share", share, aboutLink)))
}

// storageNote is left out where [atRisk] has said that the browser keeps nothing.
func storageNote(p *ui.Page) m.Node {
	record := classroom.Of(p.App).Record
	return m.If(record.ID != "" && !p.Store.Refused(record), p.StorageNote(record))
}

// fileStatus tells of changes that no file has, since the browser's storage is no backup.
func fileStatus(p *ui.Page) m.Node {
	switch s := classroom.Of(p.App); {
	case s.Record.ID == "" || s.Current().IsEmpty():
		return nil
	case s.Unsaved():
		save := p.ButtonAs(".link", "build.save", classroom.SaveFile)
		return m.El("p#file-status.unsaved", p.T("build.notInAFile"), m.Text(" "), save)
	}
	return m.El("p#file-status.right", p.T("build.inAFile"))
}

// atRisk warns for as long as closing the tab would lose changes to the class.
func atRisk(p *ui.Page) m.Node {
	s := classroom.Of(p.App)
	if !s.Unsaved() || !p.Store.Refused(s.Record) {
		return nil
	}
	return m.El("div#at-risk.notice", m.Attrs("role", "alert"),
		m.El("p", p.T("storage.refused")), p.Button("build.saveFile", classroom.SaveFile))
}
