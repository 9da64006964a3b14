package pagetest

import (
	"strings"

	"golang.org/x/net/html"

	"splitlens/internal/app"
	"splitlens/internal/page"
)

// Hostile is text that would break out of markup if it were not escaped.
const Hostile = `"'><x-evil a="` + "`\u202e\x01</textarea>]]>&amp;"

// Markup returns the page's HTML.
func (u *User) Markup() string { return page.HTML(u.App) }

func (u *User) parse(markup string) *html.Node {
	root, err := html.Parse(strings.NewReader(markup))
	if err != nil {
		u.t.Fatal(err)
	}
	return root
}

func (u *User) document() *html.Node { return u.parse(u.Markup()) }

// Text returns all that the page says.
func (u *User) Text() string { return textOf(u.document()) }

func textOf(root *html.Node) string {
	var text strings.Builder
	for n := range root.Descendants() {
		if n.Type == html.TextNode {
			text.WriteString(n.Data)
		}
	}
	return text.String()
}

// Attr returns the value of an element's attribute, or "".
func Attr(n *html.Node, name string) string {
	for _, a := range n.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

func controlOf(n *html.Node) app.Control {
	return app.Control{Action: Attr(n, "data-do"), Arg: Attr(n, "data-arg")}
}

func (u *User) find(c app.Control) *html.Node {
	for n := range u.document().Descendants() {
		if controlOf(n) == c {
			return n
		}
	}
	return nil
}

func valueOf(n *html.Node) string {
	if n.Data == "input" && Attr(n, "type") == "checkbox" {
		return Attr(n, "checked")
	}
	return Attr(n, "value") + textOf(n)
}

// Shows returns what a field holds, or "checked" for a ticked box.
func (u *User) Shows(c app.Control) string {
	u.t.Helper()
	n := u.find(c)
	if n == nil {
		u.t.Fatalf("%s has no control %v", u.Fragment(), c)
	}
	return valueOf(n)
}
