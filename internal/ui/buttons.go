package ui

import (
	"strconv"

	"splitlens/internal/app"
	m "splitlens/internal/ui/markup"
)

// Does ties a button or a form to an event.
func Does(e app.Event) m.Node {
	return m.Attrs("data-do", e.Action, "data-arg", e.Arg, "data-value", e.Value)
}

// DoesIf is [Does] for a button that can be unavailable. Unlike a disabled one, it keeps the focus.
func DoesIf(available bool, e app.Event) m.Node {
	if available {
		return Does(e)
	}
	return m.Attrs("aria-disabled", "true")
}

// Once makes a double click count as one, for a button that is replaced by another when clicked.
func Once() m.Node { return m.Attrs("data-once", "1") }

// Handle makes an element a handle, which is dragged within the nearest element around it that has [Track].
func Handle(action app.Action[app.Drag]) m.Node {
	return m.Group{Does(app.Event{Control: action.Control}), m.Attrs("data-drag", "1")}
}

// Track marks the box in which a [Handle] moves.
func Track() m.Node { return m.Attrs("data-track", "1") }

// Button is a plain button with the message of that key.
func (p *Page) Button(key string, e app.Event) m.Node { return p.ButtonAs("", key, e) }

// ButtonAs is [Page.Button] with an id and classes, as in "#save.primary".
func (p *Page) ButtonAs(selector, key string, e app.Event) m.Node {
	return p.ButtonIf(true, selector, key, e)
}

// ButtonIf is [Page.ButtonAs] for a button that can be unavailable.
func (p *Page) ButtonIf(available bool, selector, key string, e app.Event) m.Node {
	return m.El("button"+selector, DoesIf(available, e), p.T(key))
}

// Closer is the × that closes something.
func (p *Page) Closer(e app.Event) m.Node {
	return m.El("button.close", Does(e), p.Labelled("page.close"), m.Text("×"))
}

// Copier is a button that puts text on the clipboard and says so.
func (p *Page) Copier(id, key, text string) m.Node {
	if p.Copied == id {
		key = "page.copied"
	}
	return m.El("button", m.Attrs("id", "copy-"+id, "aria-live", "polite"), Does(app.Copy(id).With(text)), p.T(key))
}

// Disclosure is a button that folds something in or out.
func Disclosure(label m.Node, open bool, toggle app.Event) m.Node {
	return m.El("button.fold", Does(toggle), m.Attrs("aria-expanded", strconv.FormatBool(open)), label)
}

// FilePicker is a file input that looks like a button. Its kind becomes the [app.Input.Target].
func (p *Page) FilePicker(kind, key string, attrs m.Node) m.Node {
	input := m.El("input.unseen", m.Attrs("type", "file", "id", "open-"+kind, "data-drop", kind), attrs)
	return m.El("label.button", input, p.T(key))
}

// History is the Undo and Redo buttons, once there is a change for either.
func (p *Page) History() m.Node {
	button := func(id, path string, available bool, e app.Event) m.Node {
		icon := m.El("svg", m.Attrs("viewBox", "0 0 16 16", "aria-hidden", "true"), m.El("path", m.Attrs("d", path)))
		title := m.Attrs("title", p.Lang.T("history."+id))
		return m.El("button#"+id+".icon", DoesIf(available, e), p.Labelled("history."+id), title, icon)
	}
	if !p.CanUndo() && !p.CanRedo() {
		return m.El("div#history")
	}
	return m.El("div#history",
		button("undo", "M6 2 2 6l4 4M2 6h8a4 4 0 0 1 0 8H7", p.CanUndo(), app.Undo),
		button("redo", "M10 2l4 4-4 4M14 6H6a4 4 0 0 0 0 8h3", p.CanRedo(), app.Redo))
}
