package markup

import "slices"

// A Live is a node on the screen.
type Live interface {
	ChildCount() int
	Child(i int) Live
	SetAttr(name, value string)
	RemoveAttr(name string)
	SetText(text string)    // in place of all that a text or an element holds
	SetContent(html string) // in place of all that an element holds
	// Insert puts the nodes of html before child i.
	Insert(i int, html string)
	RemoveChildren(from, to int)
	// ShowMarkup makes a form control hold what its markup says.
	ShowMarkup()
	// InUse reports whether the node has the pointer or the focus in it.
	InUse() bool
}

// Whole is the attribute of an element whose content is quicker to write again than to patch.
const Whole = "data-whole"

// Patch makes live, which shows old, show fresh. Children are matched by id, or else by position,
// and what matches is kept: no control in use is ever replaced or moved. If old is nil, nothing is kept.
// The trees are compared in Go and only the differences are sent, because each call into the browser is slow.
func Patch(live Live, old, fresh *Element) {
	if old == nil {
		old = new(Element)
		live.RemoveChildren(0, live.ChildCount())
	}
	patchAttributes(live, old, fresh)
	if !slices.EqualFunc(old.Children, fresh.Children, equal) {
		patchContent(live, old, fresh)
	}
	if fresh.Tag == "input" || fresh.Tag == "textarea" || fresh.Tag == "select" {
		live.ShowMarkup()
	}
}

func patchContent(live Live, old, fresh *Element) {
	_, whole := fresh.Attr(Whole)
	switch text, isPlain := fresh.plainText(); {
	case isPlain:
		live.SetText(text)
	// The count differs when a browser's translation or an extension has added nodes of its own.
	case live.ChildCount() != len(old.Children), whole && !live.InUse():
		live.SetContent(String(Group(fresh.Children)))
	default:
		patchChildren(live, old.Children, fresh.Children)
	}
}

// plainText returns e's text, and whether e holds nothing else.
func (e *Element) plainText() (text string, isPlain bool) {
	if len(e.Children) != 1 {
		return "", len(e.Children) == 0
	}
	characters, isPlain := e.Children[0].(Characters)
	return string(characters), isPlain
}

func equal(a, b Node) bool {
	x, isElement := a.(*Element)
	y, alsoElement := b.(*Element)
	if !isElement || !alsoElement || x == y {
		return a == b
	}
	return x.Tag == y.Tag && slices.Equal(x.Attrs, y.Attrs) && slices.EqualFunc(x.Children, y.Children, equal)
}

func patchAttributes(live Live, old, fresh *Element) {
	if slices.Equal(old.Attrs, fresh.Attrs) {
		return
	}
	for i := 0; i < len(old.Attrs); i += 2 {
		if _, kept := fresh.Attr(old.Attrs[i]); !kept {
			live.RemoveAttr(old.Attrs[i])
		}
	}
	for i := 0; i < len(fresh.Attrs); i += 2 {
		value, _ := fresh.Attr(fresh.Attrs[i]) // of two with one name, the first counts
		if was, had := old.Attr(fresh.Attrs[i]); !had || was != value {
			live.SetAttr(fresh.Attrs[i], value)
		}
	}
}

func patchChildren(parent Live, old, fresh []Node) {
	added := 0 // how many of the nodes before fresh[i] are still to be inserted
	insertBefore := func(i int) {
		if added > 0 {
			parent.Insert(i-added, String(Group(fresh[i-added:i])))
			added = 0
		}
	}
	for i, want := range fresh {
		at := match(old, want, fresh[i+1:])
		if at < 0 {
			added++
			continue
		}
		insertBefore(i)
		if at > 0 {
			parent.RemoveChildren(i, i+at)
		}
		switch element, isElement := want.(*Element); {
		case equal(old[at], want):
		case isElement:
			Patch(parent.Child(i), old[at].(*Element), element)
		default:
			parent.Child(i).SetText(string(want.(Characters)))
		}
		old = old[at+1:]
	}
	insertBefore(len(fresh))
	if len(old) > 0 {
		parent.RemoveChildren(len(fresh), len(fresh)+len(old))
	}
}

// identity is what an old and a new node must share to be patched one into the other. Text has an empty one.
func identity(n Node) (tag, id string) {
	if e, isElement := n.(*Element); isElement {
		id, _ = e.Attr("id")
		return e.Tag, id
	}
	return "", ""
}

// match returns the position in old of the node to patch into want, or -1.
// It never looks past a node that a later one will claim by id.
func match(old []Node, want Node, later []Node) int {
	wantedTag, wantedID := identity(want)
	for i, candidate := range old {
		tag, id := identity(candidate)
		claims := func(n Node) bool {
			_, other := identity(n)
			return other == id
		}
		switch {
		case id == wantedID && tag == wantedTag:
			return i
		case id == "" && wantedID == "", id != "" && slices.ContainsFunc(later, claims):
			return -1
		}
	}
	return -1
}
