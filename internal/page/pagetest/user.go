// Package pagetest lets a test use the page as a person does, without a browser.
//
// Start at [Open], which returns a [User] who can click, type, paste and read.
package pagetest

import (
	"slices"
	"strings"
	"testing"

	"splitlens/core"
	"splitlens/internal/app"
	"splitlens/internal/intake"
	"splitlens/internal/ui"
)

// A User has the page open. Each action returns once the page has settled.
type User struct {
	*app.App
	Browser *Browser
	t       testing.TB
}

// Open opens a link, given without its "v=1&".
func Open(t testing.TB, params string) *User { return NewBrowser().Open(t, params) }

// Visit opens any fragment.
func Visit(t testing.TB, fragment string) *User { return NewBrowser().newTab(t, "").Follow(fragment) }

// Unplanned is [Open] at the moment when the first plan is still being worked out.
func Unplanned(t testing.TB, params string) *User {
	u := NewBrowser().newTab(t, "")
	u.Open("v=1&" + params)
	return u
}

// With opens a link in a page that has only those features, in that order.
func With(t testing.TB, features func() []ui.Feature, params string) *User {
	u := NewBrowser().newTab(t, "")
	u.App = ui.NewApp(u.Environment, features)
	return u.Follow("v=1&" + params)
}

// Follow goes to a fragment in the open page.
func (u *User) Follow(fragment string) *User {
	u.Open(fragment)
	u.Settled()
	return u
}

// Click carries out events, such as those of buttons and menus.
func (u *User) Click(events ...app.Event) *User {
	for _, e := range events {
		u.Do(e)
		u.Settled()
	}
	return u
}

// Type types over what a field holds, a character at a time, and stays in it.
func (u *User) Type(field app.Action[string], text string) *User {
	const longestByKey = 20 // more is pasted
	runes := []rune(text)
	for n := 1; n < len(runes) && len(runes) <= longestByKey; n++ {
		u.Click(u.typed(field.Control, string(runes[:n]), app.Ongoing))
	}
	return u.Click(u.typed(field.Control, text, app.Ongoing))
}

// Enter types and leaves the field.
func (u *User) Enter(field app.Action[string], text string) *User {
	return u.Type(field, text).Click(u.typed(field.Control, text, app.Done))
}

func (u *User) typed(field app.Control, text string, phase app.Phase) app.Event {
	e := app.Event{Control: field, Value: text, Phase: phase, Typed: true}
	if u.InGesture(field) && phase == app.Ongoing {
		return e
	}
	if n := u.find(field); n != nil {
		e.Multiline, e.Was = n.Data == "textarea", valueOf(n)
	}
	return e
}

// Press presses keys, with the focus on nothing.
func (u *User) Press(keys ...string) *User {
	for _, key := range keys {
		name, command := strings.CutPrefix(key, "Ctrl+")
		if e, used := u.EventOf(app.Key{Name: name, Command: command}); used {
			u.Click(e)
		}
	}
	return u
}

// Paste pastes text into the page.
func (u *User) Paste(text string) *User {
	u.StartPaste(text).Settled()
	return u
}

// StartPaste pastes text, and leaves the page unsettled.
func (u *User) StartPaste(text string) *User {
	pasted := intake.Text{Data: []byte(text), Size: int64(len(text))}
	u.Reader(app.Input{Route: app.Scripted, Texts: []app.Text{{Text: pasted}}})(u.App)
	return u
}

// Interrupt settles the page, and calls interrupt when its long work yields for the nth time, counted from 1.
// The test fails if the work does not yield that often.
func (u *User) Interrupt(n int, interrupt func()) *User {
	u.t.Helper()
	yields := 0
	u.Settle(func(core.Progress) {
		yields++
		if yields == n {
			interrupt()
		}
	}, func() {})
	if yields < n {
		u.t.Fatalf("the work yielded %d times, not %d", yields, n)
	}
	return u
}

// Fragment returns what the address bar would hold.
func (u *User) Fragment() string {
	fragment, _ := u.Link()
	return fragment
}

// Counts returns each pane's count, its exception's name or "refused".
func (u *User) Counts() (counts []string) {
	for _, side := range u.Result.Sides {
		switch {
		case side.Plan == nil:
			counts = append(counts, "refused")
		case side.Works():
			counts = append(counts, side.Plan.Count().String())
		default:
			counts = append(counts, side.Plan.Exception.Name)
		}
	}
	return counts
}

// WantCounts checks both panes, given as "4 3".
func (u *User) WantCounts(want string) *User {
	u.t.Helper()
	if got := u.Counts(); !slices.Equal(got, strings.Fields(want)) {
		u.t.Errorf("got %v, want %s at %s", got, want, u.Fragment())
	}
	return u
}

// WantText checks that the page says each of these.
func (u *User) WantText(parts ...string) *User {
	u.t.Helper()
	text := u.Text()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			u.t.Errorf("%s lacks %q:\n%s", u.Fragment(), part, text)
		}
	}
	return u
}
