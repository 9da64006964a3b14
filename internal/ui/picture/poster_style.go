package picture

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	m "splitlens/internal/ui/markup"
)

// Slide and vector programs know little CSS, so a poster has none. The page's own style sheet is applied here instead,
// as for a wide screen in the light theme: rules under @media are left out, and no element is hovered or focused.

// A styled is an element, or a piece of text, with the style that the page gives it.
type styled struct {
	*m.Element // nil for text
	text       string
	parent     *styled
	children   []*styled // without those that are not displayed
	tokens     []string
	own        style // what rules declare for it, with variables resolved
	inherited  style // the variables and text properties that hold within it
}

// inheritedProperties are those that the text of a poster follows.
var inheritedProperties = []string{"color", "font-size", "font-weight", "font-family", "text-decoration", "white-space"}

func (s *styled) matches(selector []cssCompound) bool {
	if s == nil || len(selector) == 0 {
		return len(selector) == 0
	}
	last, before := selector[len(selector)-1], selector[:len(selector)-1]
	isMissing := func(token string) bool { return !s.is(token) }
	if slices.ContainsFunc(last.tokens, isMissing) || slices.ContainsFunc(last.not, s.matches) {
		return false
	}
	outer := s.parent
	for outer != nil && !last.isChild && !outer.matches(before) {
		outer = outer.parent
	}
	return outer.matches(before)
}

func tokensOf(e *m.Element) []string {
	tokens := []string{e.Tag}
	for i := 0; i < len(e.Attrs); i += 2 {
		switch name, value := e.Attrs[i], e.Attrs[i+1]; name {
		case "id":
			tokens = append(tokens, "#"+value)
		case "class":
			for class := range strings.FieldsSeq(value) {
				tokens = append(tokens, "."+class)
			}
		default:
			tokens = append(tokens, "["+name+"]", "["+name+`="`+value+`"]`)
		}
	}
	if e.Tag == "html" {
		tokens = append(tokens, ":root")
	}
	return tokens
}

// applyStyles returns an element with its styles and those of its descendants, or nil if it is not to be seen.
func applyStyles(e *m.Element, parent *styled) *styled {
	s := &styled{Element: e, parent: parent, tokens: tokensOf(e), own: style{}, inherited: style{}}
	for _, rule := range pageRules() {
		if s.matches(rule.selector) {
			maps.Copy(s.own, rule.style)
		}
	}
	if s.own["display"] == "none" || s.own["visibility"] == "hidden" || s.own["opacity"] == "0" {
		return nil
	}
	if parent != nil {
		s.inherited = maps.Clone(parent.inherited)
	}
	s.resolve()
	for _, node := range e.Children {
		child := &styled{parent: s, inherited: s.inherited}
		switch n := node.(type) {
		case m.Characters:
			child.text = string(n)
		case *m.Element:
			child = applyStyles(n, s)
		}
		if child != nil {
			s.children = append(s.children, child)
		}
	}
	return s
}

// resolve replaces each variable in the element's own style by its value, and notes what its descendants inherit.
func (s *styled) resolve() {
	if font := s.own["font"]; strings.Contains(font, "--mono") { // the one use of the shorthand that matters
		size, _, _ := strings.Cut(font, "/")
		s.own["font-size"], s.own["font-family"] = cmp.Or(s.own["font-size"], size), "var(--mono)"
	}
	for name, value := range s.own {
		for tries := 0; strings.HasPrefix(value, "var(") && tries < 4; tries++ {
			variable := strings.TrimSuffix(value[len("var("):], ")")
			value = cmp.Or(s.own[variable], s.inherited[variable])
		}
		s.own[name] = value
		isInherited := strings.HasPrefix(name, "--") || slices.Contains(inheritedProperties, name)
		if isInherited && value != "" && value != "inherit" && !strings.Contains(value, "(") {
			s.inherited[name] = value
		}
	}
}

// paints are the properties that SVG also takes as attributes.
var paints = []string{
	"fill", "fill-opacity", "stroke", "stroke-width", "stroke-opacity", "stroke-dasharray", "stroke-linecap",
	"stroke-linejoin", "paint-order", "opacity", "font-size", "font-weight", "font-family", "text-anchor",
	"text-decoration",
}

// pagePrefixes start the names of the attributes that only a page uses.
var pagePrefixes = []string{"class", "data", "aria", "role", "tabindex"}

// painted returns the shapes within an SVG element, with their styles as attributes and nothing that only a page uses.
func (s *styled) painted() (shapes m.Group) {
	for _, child := range s.children {
		if child.Element == nil {
			shapes = append(shapes, m.Text(child.text))
		} else {
			shapes = append(shapes, m.El(child.Tag, child.paintedAttrs(), child.painted()))
		}
	}
	return shapes
}

func (s *styled) paintedAttrs() m.Node {
	var pairs []string
	for i := 0; i < len(s.Attrs); i += 2 {
		name := s.Attrs[i]
		prefix, _, _ := strings.Cut(name, "-")
		isForPage := slices.Contains(pagePrefixes, prefix) || name == "id" && s.Tag != "clipPath"
		isRestyled := s.own[name] != "" && slices.Contains(paints, name)
		if !isForPage && !isRestyled {
			pairs = append(pairs, name, s.Attrs[i+1])
		}
	}
	for _, name := range paints {
		value := s.own[name]
		switch value {
		case "currentColor":
			value = s.inherited["color"]
		case "transparent":
			value = "none"
		}
		pairs = append(pairs, name, value)
	}
	return m.Attrs(pairs...)
}
