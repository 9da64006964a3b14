// Package markup builds the tree that a feature draws, and patches the screen from one tree to the next.
// Start at [El] and [Patch]. Gomponents writes a tree out, and escapes all text and attribute values.
//
// The tree is our own because gomponents' nodes are functions, which cannot be compared. Comparing two drawings
// is what lets the page keep the focus, the caret and a held slider while everything around them changes.
//
// Its functions are not inlined: there are hundreds of calls, and each copy would enlarge the WebAssembly.
package markup

import (
	"math"
	"strconv"
	"strings"
)

// A Node is an element, attributes, text or a group of them. Nil draws nothing.
type Node interface{ isNode() }

// A Group is several nodes side by side.
type Group []Node

// An Element is never changed once it is made, so two drawings can share it.
// Its children are those that a browser would give it: no text is empty, or next to another.
type Element struct {
	Tag      string
	Attrs    []string // names and values in turn
	Children []Node   // each an *Element or a Characters
}

// Characters is text in an element.
type Characters string

type attributes []string

func (*Element) isNode()   {}
func (Characters) isNode() {}
func (attributes) isNode() {}
func (Group) isNode()      {}

func (e *Element) add(nodes Group) {
	for _, node := range nodes {
		switch n := node.(type) {
		case *Element:
			e.Children = append(e.Children, node)
		case attributes:
			e.Attrs = append(e.Attrs, n...)
		case Group:
			e.add(n)
		case Characters:
			if last := len(e.Children) - 1; last >= 0 {
				if before, isText := e.Children[last].(Characters); isText {
					e.Children, node = e.Children[:last], before+n
				}
			}
			e.Children = append(e.Children, node)
		}
	}
}

// count returns the room that g takes in an element.
func (g Group) count() (attrs, children int) {
	for _, node := range g {
		switch n := node.(type) {
		case nil:
		case attributes:
			attrs += len(n)
		case Group:
			a, c := n.count()
			attrs, children = attrs+a, children+c
		default:
			children++
		}
	}
	return attrs, children
}

// El makes an element from a selector such as "div", "p.note.wide" or "section#files.card".
//
//go:noinline
func El(selector string, children ...Node) Node {
	named, classes, _ := strings.Cut(selector, ".")
	tag, id, _ := strings.Cut(named, "#")
	classes = strings.ReplaceAll(strings.Trim(classes, "."), ".", " ")
	var room [4]string
	own := appendFilled(room[:0], "id", id, "class", classes)
	attrs, nodes := Group(children).count()
	e := &Element{tag, append(make([]string, 0, len(own)+attrs), own...), make([]Node, 0, nodes)}
	e.add(children)
	return e
}

// Attr returns the value of the attribute with that name, and whether e has it.
func (e *Element) Attr(name string) (value string, found bool) {
	for i := 0; i < len(e.Attrs); i += 2 {
		if e.Attrs[i] == name {
			return e.Attrs[i+1], true
		}
	}
	return "", false
}

// Attrs makes attributes from names and values in turn, leaving out those whose value is empty.
//
//go:noinline
func Attrs(pairs ...string) Node {
	return attributes(appendFilled(make([]string, 0, len(pairs)), pairs...))
}

func appendFilled(attrs []string, pairs ...string) []string {
	for i := 0; i < len(pairs); i += 2 {
		if pairs[i+1] != "" {
			attrs = append(attrs, pairs[i], pairs[i+1])
		}
	}
	return attrs
}

// Value makes a value attribute, also when it is empty.
//
//go:noinline
func Value(value string) Node { return attributes{"value", value} }

// Text makes text.
//
//go:noinline
func Text(text string) Node {
	if text == "" {
		return nil
	}
	return Characters(text)
}

// If returns node only on that condition.
//
//go:noinline
func If(condition bool, node Node) Node {
	if condition {
		return node
	}
	return nil
}

// When returns text only on that condition, for an optional class or attribute value.
func When(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// Number writes a coordinate, to a tenth of a unit.
func Number(v float64) string {
	v = math.Round(v*10) / 10
	if whole := int(v); float64(whole) == v { // most are, and that is far quicker
		return strconv.Itoa(whole)
	}
	return strconv.FormatFloat(v, 'f', -1, 64)
}
