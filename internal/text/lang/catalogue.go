package lang

import (
	"embed"
	"slices"
	"strings"
	"sync"
)

//go:embed en zh
var files embed.FS

// firstFiles hold what the first screen says. They are a seventh of a catalogue, and the rest is read only when a key
// is not among them, so that the page starts sooner.
var firstFiles = []string{"page.txt", "picture.txt", "runview.txt", "terms.txt", "tools.txt", "verdict.txt"}

// A catalogue returns the texts of one language by their keys. Each part is read on first use.
type catalogue struct{ first, whole func() map[string]string }

var english, chinese = catalogueOf(English), catalogueOf(Chinese)

func catalogueOf(l Lang) catalogue {
	return catalogue{
		sync.OnceValue(func() map[string]string { return load(l, firstFiles...) }),
		sync.OnceValue(func() map[string]string { return load(l) }),
	}
}

// load reads the named files of a language, or all its files if none is named.
func load(l Lang, only ...string) map[string]string {
	texts := map[string]string{}
	entries, _ := files.ReadDir(string(l)) // embedded, so reading cannot fail
	for _, entry := range entries {
		if only != nil && !slices.Contains(only, entry.Name()) {
			continue
		}
		data, _ := files.ReadFile(string(l) + "/" + entry.Name())
		for _, line := range strings.Split(strings.ReplaceAll(string(data), "`", CodeMark), "\n") {
			if key, text, ok := strings.Cut(line, " = "); ok && line[0] != '#' {
				texts[key] = strings.TrimSpace(text)
			}
		}
	}
	return texts
}

// lookUp returns the text of a key, with a [CodeMark] for each backtick, or "" if there is none.
func (l Lang) lookUp(key string) string {
	c := english
	if l == Chinese {
		c = chinese
	}
	if text := c.first()[key]; text != "" || key == "" {
		return text
	}
	return c.whole()[key]
}

// Has reports whether the catalogue has a text for key.
func (l Lang) Has(key string) bool { return l.lookUp(key) != "" }

var topics = sync.OnceValue(func() map[string]bool {
	found := map[string]bool{}
	for key := range english.whole() {
		topic, _, _ := strings.Cut(key, ".")
		found[topic] = true
	}
	return found
})

// IsTopic reports whether some message's key starts with that word, so that a test can spot a key in place of its text.
func IsTopic(word string) bool { return topics()[word] }
