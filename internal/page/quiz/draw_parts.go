package quiz

import (
	"strings"

	"splitlens/internal/app"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
)

// card is a section that its heading names. The selector starts with its ID. Any tools stand beside the heading.
func card(selector string, title, tools m.Node, content ...m.Node) m.Node {
	id, _, _ := strings.Cut(selector, ".")
	heading := m.El("h2#"+id+"-title", title)
	if tools != nil {
		heading = m.El("div.line.wraps", heading, tools)
	}
	return m.El("section#"+selector, m.Attrs("aria-labelledby", id+"-title"), heading, m.Group(content))
}

// focused moves the focus to an element that is no control, when that appears.
func focused(content m.Node) m.Node {
	return m.Group{m.Attrs("tabindex", "-1", "data-autofocus", "1"), content}
}

func slide(content ...m.Node) m.Node { return m.El("div#slide", content...) }

// buttonRow is the large buttons with which a student goes on.
func buttonRow(buttons ...m.Node) m.Node { return m.El("div.actions.answering", buttons...) }

// onceButton is [ui.Page.ButtonAs] for a button that another replaces, so that a double click counts as one.
func onceButton(p *ui.Page, selector, key string, e app.Event, attrs ...m.Node) m.Node {
	return m.El("button"+selector, ui.Does(e), ui.Once(), m.Group(attrs), p.T(key))
}

func linkButton(p *ui.Page, key string, e app.Event) m.Node { return p.ButtonAs(".link", key, e) }
