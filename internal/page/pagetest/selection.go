package pagetest

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/andybalholm/cascadia"
	"golang.org/x/net/html"

	"splitlens/internal/app"
)

// A Selection is what a CSS selector matches on the page. With it a test uses the controls that are really drawn,
// where [User.Click] would carry out an event that no control offers.
type Selection struct {
	user     *User
	t        testing.TB
	selector string
	nodes    []*html.Node
}

// At selects elements of the page as it is now.
func (u *User) At(selector string) Selection {
	u.t.Helper()
	matcher, err := cascadia.Compile(selector)
	if err != nil {
		u.t.Fatal(selector, err)
	}
	return Selection{u, u.t, selector, matcher.MatchAll(u.document())}
}

// first fails the test if nothing matches, so that an outdated selector cannot pass.
func (s Selection) first() *html.Node {
	s.t.Helper()
	if len(s.nodes) == 0 {
		s.t.Fatalf("nothing matches %s at %.300s", s.selector, s.user.Fragment())
	}
	return s.nodes[0]
}

func hasAttr(n *html.Node, name string) bool {
	return slices.ContainsFunc(n.Attr, func(a html.Attribute) bool { return a.Key == name })
}

// Click presses a button, or ticks or unticks a checkbox.
func (s Selection) Click() {
	s.t.Helper()
	n := s.first()
	if hasAttr(n, "disabled") || !hasAttr(n, "data-do") {
		s.t.Fatalf("a click on %s does nothing", s.selector)
	}
	e := app.Event{Control: controlOf(n), Value: Attr(n, "data-value")}
	if Attr(n, "type") == "checkbox" && !hasAttr(n, "checked") {
		e.Value = "1"
	}
	s.user.Click(e)
}

// Choose picks the option of a menu that has this value.
func (s Selection) Choose(value string) {
	s.t.Helper()
	s.user.At(s.selector + ` option[value="` + value + `"]`).first()
	s.user.Click(app.Event{Control: controlOf(s.first()), Value: value})
}

// Fill replaces the text of a field in one step, and stays in the field.
func (s Selection) Fill(text string) {
	s.t.Helper()
	s.user.Click(s.user.typed(controlOf(s.first()), text, app.Ongoing))
}

// Enter fills a field and leaves it.
func (s Selection) Enter(text string) {
	s.t.Helper()
	s.Fill(text)
	s.user.Click(s.user.typed(controlOf(s.first()), text, app.Done))
}

// Text returns the text or value of every match, joined by " | ". It fails the test if nothing matches.
func (s Selection) Text() string {
	s.t.Helper()
	s.first()
	var texts []string
	for _, n := range s.nodes {
		texts = append(texts, cmp.Or(Attr(n, "value"), textOf(n)))
	}
	return strings.Join(texts, " | ")
}

// WantText checks all of [Selection.Text].
func (s Selection) WantText(want string) {
	s.t.Helper()
	if got := s.Text(); got != want {
		s.t.Errorf("%s says %q, want %q", s.selector, got, want)
	}
}

// WantIn checks a part of [Selection.Text].
func (s Selection) WantIn(part string) {
	s.t.Helper()
	if got := s.Text(); !strings.Contains(got, part) {
		s.t.Errorf("%s lacks %q: %.1000s", s.selector, part, got)
	}
}

// WantAny checks that something matches.
func (s Selection) WantAny() {
	s.t.Helper()
	s.first()
}

// WantNumber checks how many elements match.
func (s Selection) WantNumber(want int) {
	s.t.Helper()
	if len(s.nodes) != want {
		s.t.Errorf("%d elements match %s, want %d", len(s.nodes), s.selector, want)
	}
}
