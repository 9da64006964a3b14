package share

import (
	"strconv"
	"strings"

	"splitlens/internal/app/link"
	"splitlens/internal/ui"
	"splitlens/internal/ui/classroom"
	m "splitlens/internal/ui/markup"
)

// draw draws the Share dialog.
func draw(p *ui.Page) m.Node {
	s, address := Of(p.App), Link(p.App, false)
	isClassView := p.View == ui.LessonsView || p.View == ui.BuildView
	switch {
	case s.LargeQR:
		return m.El("button#large-qr", ui.Does(EnlargeQR.With(false)), m.Attrs("data-autofocus", "1"),
			qrCode(address), m.El("span", p.T("share.shrinkQR")))
	case s.Writing && form.IsOpen(p.App):
		return m.Group{modes(p, s), exerciseForm(p, s, address)}
	case address == "" && isClassView && !classroom.Of(p.App).Current().IsEmpty():
		return m.Group{
			m.El("p", p.T("build.linkTooLong", link.MaxPacked, link.MaxClassFiles)),
			m.El("div.actions", p.Button("build.savePage", classroom.SavePage),
				p.Button("build.saveFile", classroom.SaveFile)),
		}
	}
	return m.Group{m.If(canSetExercise(p.App), modes(p, s)), p.Slot(ui.ShareOptions), ways(p, address),
		p.Slot(ui.ShareActions)}
}

func modes(p *ui.Page, s *State) m.Node {
	mode := func(key string, writing bool) m.Node {
		return m.El("button", ui.Does(Write.With(writing)),
			m.Attrs("aria-pressed", strconv.FormatBool(s.Writing == writing)), p.T(key))
	}
	return m.El("div#share-modes", mode("share.asItIs", false), mode("share.asExercise", true))
}

// ways offers the link as text, as a QR code and as a frame for a course page.
func ways(p *ui.Page, link string) m.Node {
	if link == "" {
		return m.El("div#share-ways.stack", m.El("p", p.T("share.tooLarge")),
			m.El("div.actions", p.ButtonAs(".primary", "share.saveFile", Export.With(JSON))))
	}
	iframe := m.String(m.El("iframe", m.Attrs("src", Link(p.App, true), "title", "SplitLens", "width", "100%",
		"height", "720", "allow", "fullscreen")))
	var qr, hint m.Node
	if !strings.HasPrefix(link, "http") {
		hint = p.T("share.local")
	} else if code := qrCode(link); code != nil {
		qr = m.El("button#qr", ui.Does(EnlargeQR.With(true)), code, m.El("span", p.T("share.enlargeQR")))
	} else {
		hint = p.T("share.noQR")
	}
	return m.El("div#share-ways", m.El("div.stack", copyable(p, "link", link), m.El("p.hint", hint),
		copyable(p, "iframe", iframe)), qr)
}

func copyable(p *ui.Page, id, text string) m.Node {
	return m.El("div", m.Attrs("id", "share-"+id), m.El("label", m.Attrs("for", "shared-"+id), p.T("share."+id)),
		m.El("div.line", m.El("input", m.Attrs("id", "shared-"+id, "type", "text", "readonly", "readonly"),
			m.Value(text)), p.Copier(id, "share.copy", text)))
}
