package classroom

import (
	"cmp"

	"splitlens/internal/app"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
)

// OfferKept is [KeptList] for the head of Lessons, where someone who comes back with no class open sees it first.
func OfferKept(p *ui.Page) m.Node {
	if p.Present || p.Embed || !Of(p.App).Current().IsEmpty() {
		return nil
	}
	return KeptList(p)
}

// KeptList lists the classes in the browser's storage, to open or to remove.
func KeptList(p *ui.Page) m.Node {
	s := Of(p.App)
	var rows, putBack m.Group
	var noted app.Record // a class that the browser has refused, if there is one
	for _, r := range s.kept(p.App) {
		name := r.name(p.Lang)
		about := m.El("small", m.El("span", p.T("class.keptAbout", r.Lessons, r.changed.Format("2006-01-02 15:04"))),
			m.If(r.Unsaved, m.El("span.tag", p.T("class.notInFile"))))
		rows = append(rows, m.El("li#kept-"+r.at.ID,
			m.El("button.title", ui.Does(editKept.With(r.at.ID)), m.El("span.name", m.Text(name)), about),
			m.El("button.glyph", ui.Does(removeKept.With(r.at.ID)), ui.Once(),
				p.Labelled("class.remove", name), m.Text("×"))))
		if p.Store.Refused(r.at) {
			noted = r.at
		}
	}
	if s.removed != nil {
		putBack = append(putBack, m.El("p#removed-class.hint", p.T("class.removed", s.removed.name(p.Lang)),
			m.Text(" "), p.ButtonAs(".link", "class.putBack", putBackKept)))
	}
	return m.If(rows != nil || putBack != nil,
		m.El("section#kept-classes.stack", m.Attrs("aria-labelledby", "kept-title"),
			m.El("h3#kept-title", p.T("class.kept")), m.If(rows != nil, m.El("ul.rows", rows)), putBack,
			m.If(rows != nil, p.StorageNote(noted))))
}

func (r *classRecord) name(in lang.Lang) string {
	return in.Fill("{1}", cmp.Or(r.Title.In(in), in.T("class.untitled")))
}
