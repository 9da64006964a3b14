package pagetest

import (
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"splitlens/internal/app"
	"splitlens/internal/page"
	"splitlens/internal/page/share"
	m "splitlens/internal/ui/markup"
)

// rearranged returns an element to which HTML's parser has given other children, as it does to a p around a div.
// The page patches by position, and would have to write such an element again at each change.
func rearranged(e *m.Element, parsed *html.Node) *m.Element {
	children := slices.Collect(parsed.ChildNodes())
	if len(children) != len(e.Children) {
		return e
	}
	for i, child := range e.Children {
		if element, isElement := child.(*m.Element); isElement && children[i].Data != element.Tag {
			return e
		} else if isElement {
			if moved := rearranged(element, children[i]); moved != nil {
				return moved
			}
		}
	}
	return nil
}

// Inspect checks what must hold of every page, and returns its controls.
func (u *User) Inspect() (controls []*html.Node) {
	u.t.Helper()
	tree := page.Tree(u.App)
	markup := m.String(tree)
	if found := unsaid(markup); found != "" || u.Notice.Key == "notice.unknownAction" {
		u.t.Fatalf("%q and the notice %v at %s", found, u.Notice, u.Fragment())
	}
	nodes, ids := 0, map[string]bool{}
	document := u.parse(markup)
	if moved := rearranged(tree, document.LastChild.LastChild.FirstChild); moved != nil {
		u.t.Fatalf("a browser would rearrange %.300s at %s", m.String(moved), u.Fragment())
	}
	for n := range document.Descendants() {
		id := Attr(n, "id")
		nodes++
		if nodes == 5000 || id != "" && ids[id] || n.Type == html.ElementNode && n.Data == "x-evil" {
			u.t.Fatalf("node %d is <%s id=%q> at %s", nodes, n.Data, id, u.Fragment())
		}
		ids[id] = true
		if Attr(n, "data-do")+Attr(n, "data-probe") != "" {
			controls = append(controls, n)
		}
	}
	return controls
}

// Export returns the file of that format. An SVG must be well formed and stand alone.
func (u *User) Export(format share.Format) string {
	u.t.Helper()
	u.TakeEffects()
	u.Click(share.Export.With(format))
	effects := u.TakeEffects()
	if len(effects) != 1 {
		u.t.Fatalf("the %s of %s gives %v and the notice %v", format, u.Fragment(), effects, u.Notice)
	}
	text := string(effects[0].(app.Download).Data)
	var err error
	if format == share.SVG {
		for decoder := xml.NewDecoder(strings.NewReader(text)); err == nil; {
			_, err = decoder.Token()
		}
		_, drawing, _ := strings.Cut(text, "</style>")
		standsAlone := !strings.Contains(text, "var(") && !strings.Contains(text, "<x-evil")
		if errors.Is(err, io.EOF) && standsAlone && unsaid(drawing) == "" {
			return text
		}
	}
	if err != nil {
		u.t.Fatalf("the %s of %s: %v\n%.2000s", format, u.Fragment(), err, text)
	}
	return text
}
