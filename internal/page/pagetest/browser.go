package pagetest

import (
	"maps"
	"math"
	"slices"
	"testing"

	"splitlens/internal/app"
	"splitlens/internal/page"
	"splitlens/internal/text/lang"
)

// A Browser is the storage that a user's tabs share.
type Browser struct {
	Items map[string]string
	Room  int // for keys and values, in bytes. With 0, storage is refused.
	Reads int // how often storage has been read
}

// NewBrowser returns a browser with empty storage of no limit.
func NewBrowser() *Browser { return &Browser{Items: map[string]string{}, Room: math.MaxInt} }

// Open opens a link, given without its "v=1&", in a new tab.
func (b *Browser) Open(t testing.TB, params string) *User {
	return b.newTab(t, "").Follow("v=1&" + params)
}

// OpenSaved opens a page that was saved with that class file, in a new tab.
func (b *Browser) OpenSaved(t testing.TB, class string) *User { return b.newTab(t, class).Follow("") }

func (b *Browser) newTab(t testing.TB, class string) *User {
	env := app.Environment{
		BrowserLang: lang.English, Address: "https://example.org/", Entropy: 1, Class: class, Storage: b,
	}
	return &User{page.NewApp(env), b, t}
}

// Reload returns the page as it opens afresh at the same address.
func (u *User) Reload() *User {
	return (&User{page.NewApp(u.Environment), u.Browser, u.t}).Follow(u.Fragment())
}

// NoticeOtherTabs does what a browser does soon after another tab has changed the storage.
func (u *User) NoticeOtherTabs() *User {
	u.StorageChanged()
	u.Settled()
	return u
}

// Keys implements [app.Storage].
func (b *Browser) Keys() []string {
	b.Reads++
	return slices.Collect(maps.Keys(b.Items))
}

// Get implements [app.Storage].
func (b *Browser) Get(key string) string {
	b.Reads++
	return b.Items[key]
}

// Set implements [app.Storage].
func (b *Browser) Set(key, value string) bool {
	size := len(key) + len(value)
	for other, text := range b.Items {
		if other != key {
			size += len(other) + len(text)
		}
	}
	if size <= b.Room {
		b.Items[key] = value
	}
	return size <= b.Room
}

// Delete implements [app.Storage].
func (b *Browser) Delete(key string) { delete(b.Items, key) }
