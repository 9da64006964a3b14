// Package page puts the features together, and draws the frame around them: the header, notices and dialogs.
//
// Start at [Features], the one list of features. Each is a folder below this one, with its state, actions,
// link values, drawing and tests, and none imports another. [ui.Feature] says what a feature can do.
package page

import (
	"cmp"
	"strconv"

	"splitlens/internal/app"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
	"splitlens/internal/ui/workbench"
)

// HTML returns [Tree] as text.
func HTML(a *app.App) string { return m.String(Tree(a)) }

// Tree draws the whole page: the element with the id "app".
func Tree(a *app.App) *m.Element {
	p := ui.PageOf(a)
	var body m.Node
	var classes, announcement string
	if a.Result.Comparison != nil {
		main := p.Main()
		body, announcement = main.Draw(p), announce(p, main)
		classes = model.PairClass([2]string(a.Result.Names()))
	} else if workbench.IsExploring(a) { // the first plan may be slow, so the controls come first
		body, classes = workbench.Draw(p, nil), model.PairClass(model.PairOf(a.Shown()))
	}
	return m.El("div#app",
		m.Attrs("lang", p.Lang.Tag(), "class", classes+m.When(a.Present, " present")+m.When(a.Embed, " embed")),
		header(p),
		m.El("main#main", m.Attrs("tabindex", "-1"), notice(p), progress(p), body),
		dialog(p),
		m.El("p#status.unseen", m.Attrs("role", "status"), m.Text(announcement)),
	).(*m.Element)
}

// Title returns the title of the browser's tab.
func Title(l lang.Lang) string { return l.T("page.title") }

// RootClass returns the class of the document's root, which sets the size of a slide's text.
func RootClass(a *app.App) string { return m.When(a.Present, "presenting") }

// announce returns what a screen reader hears when the result changes.
func announce(p *ui.Page, main *ui.Feature) string {
	if main.Announce != nil {
		return main.Announce(p)
	}
	return workbench.Announce(p)
}

func header(p *ui.Page) m.Node {
	other := lang.Chinese
	if p.Lang == lang.Chinese {
		other = lang.English
	}
	language := m.El("button#language",
		ui.Does(app.SetLanguage.With(other)), m.Attrs("lang", other.Tag()), m.Text(other.Name()))
	return m.El("header#header",
		m.El("h1", m.Text("SplitLens")),
		m.If(!p.Embed, tabs(p)),
		m.El("div#actions.actions", m.If(!p.Embed, headerButtons(p)), language))
}

func tabs(p *ui.Page) m.Node {
	var tabs m.Group
	for _, view := range p.Offered(app.View, p.View) {
		if view.Name == ui.ProblemView {
			continue
		}
		current := m.Attrs("aria-current", m.When(p.View == view.Name, "page"))
		title := p.T("tab." + cmp.Or(view.Name, "explore"))
		tabs = append(tabs, m.El("button.tab", ui.Does(app.GoTo.With(view.Name)), current, title))
	}
	return m.El("nav#tabs", p.Labelled("header.views"), tabs)
}

// headerButtons gives Present and Next one id, so that the focus stays on it and Space goes on.
func headerButtons(p *ui.Page) m.Node {
	if p.Present {
		return m.Group{
			m.El("button", ui.Does(app.Advance.With(-1)), p.Labelled("present.back"), m.Text("←")),
			m.El("button#onward", ui.Does(app.Advance.With(1)), p.Labelled("present.next"), m.Text("→")),
			m.El("button", ui.Does(app.OpenDialog.With(app.KeysDialog)), p.Labelled("dialog.keys"), m.Text("?")),
			p.Button("present.leave", app.SetPresent.With(false)),
		}
	}
	return m.Group{
		p.ButtonAs("#onward", "header.present", app.SetPresent.With(true)),
		p.Button("header.share", app.OpenDialog.With(ui.ShareDialog)),
		p.Button("header.export", app.OpenDialog.With(ui.ExportDialog)),
	}
}

func notice(p *ui.Page) m.Node {
	if p.Notice.Key == "" {
		return nil
	}
	return m.El("div#notice.notice", m.Attrs("role", "alert"), m.El("p", p.Say(p.Notice)), p.Closer(app.Dismiss))
}

func progress(p *ui.Page) m.Node {
	if p.Progress == nil {
		return nil
	}
	amount := m.Attrs("max", strconv.Itoa(p.Progress.Total), "value", strconv.Itoa(p.Progress.Done))
	return m.El("div#progress.progress.card",
		m.El("label", p.T("page.working"), m.El("progress", m.If(p.Progress.Total > 0, amount))),
		p.Button("page.cancel", app.Cancel))
}

func dialog(p *ui.Page) m.Node {
	if p.Dialog == "" || p.Result.Comparison == nil {
		return m.El("dialog#dialog")
	}
	title := m.El("div.line", m.El("h2#dialog-title", p.T("dialog."+p.Dialog)), p.Closer(app.OpenDialog.With("")))
	return m.El("dialog#dialog."+p.Dialog, m.Attrs("aria-labelledby", "dialog-title"),
		m.El("div.stack", title, p.Feature(p.Dialog).Draw(p)))
}
