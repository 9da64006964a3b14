package lang

import (
	"io/fs"
	"maps"
	"math/big"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"splitlens/core"
)

var (
	placeholder = regexp.MustCompile(`\{(\d+)\}`)
	anyArgument = regexp.MustCompile(`\{(\d+)[:}]`)
)

func arguments(pattern *regexp.Regexp, text string) (numbers []string) {
	for _, match := range pattern.FindAllStringSubmatch(text, -1) {
		numbers = append(numbers, match[1])
	}
	return numbers
}

func TestNeitherLanguageLacksAMessageOrAnArgument(t *testing.T) {
	for l, other := range map[Lang]Lang{English: Chinese, Chinese: English} {
		translations := load(other)
		for key, text := range load(l) {
			translation, ok := translations[key]
			if !ok || text == "" || strings.Count(text, CodeMark)%2 != 0 {
				t.Errorf("%s is empty or unbalanced in %s, or missing in %s", key, l, other)
			}
			for _, n := range arguments(placeholder, text) {
				if ok && !slices.Contains(arguments(anyArgument, translation), n) {
					t.Errorf("%s lacks {%s} in %s", key, n, other)
				}
			}
		}
	}
}

func TestEachLineOfACatalogueIsANewMessage(t *testing.T) {
	names, _ := fs.Glob(files, "*/*.txt")
	seen := map[string]bool{}
	for _, name := range names {
		data, _ := files.ReadFile(name)
		for line := range strings.Lines(string(data)) {
			key, _, ok := strings.Cut(line, " = ")
			if strings.TrimSpace(line) != "" && line[0] != '#' && (!ok || seen[name[:2]+key]) {
				t.Errorf("%s: %q is no message, or a second one for its key", name, line)
			}
			seen[name[:2]+key] = true
		}
	}
	if len(seen) == 0 {
		t.Fatal("found no catalogue")
	}
}

func TestSomethingSaysEveryMessage(t *testing.T) {
	var source strings.Builder
	root := os.DirFS("../../..")
	for _, pattern := range []string{"*/*.go", "cmd/*/*.go", "internal/*/*.go",
		"internal/*/*/*.go", "internal/*/*/*/*.go"} {
		names, _ := fs.Glob(root, pattern)
		isTest := func(name string) bool { return strings.HasSuffix(name, "_test.go") }
		for _, name := range slices.DeleteFunc(names, isTest) {
			data, err := fs.ReadFile(root, name)
			if err != nil {
				t.Fatal(err)
			}
			source.Write(data)
		}
	}
	literals := map[string]bool{}
	for _, literal := range regexp.MustCompile(`"([\w.-]+)"`).FindAllStringSubmatch(source.String(), -1) {
		literals[literal[1]] = true
	}
	// A key may be put together from a prefix or a suffix and a name.
	for _, key := range slices.Sorted(maps.Keys(load(English))) {
		used := literals[key]
		for i := strings.IndexByte(key, '.'); i < len(key) && !used; i++ {
			used = literals[key[:i+1]] || key[i] == '.' && literals[key[i:]]
		}
		if !used {
			t.Errorf("nothing says %s", key)
		}
	}
}

func TestTheFirstFilesExist(t *testing.T) {
	for _, name := range firstFiles {
		if len(load(English, name)) == 0 || len(load(Chinese, name)) == 0 {
			t.Errorf("a catalogue lacks %s", name)
		}
	}
}

func TestFill(t *testing.T) {
	for _, c := range []struct {
		l          Lang
		text, want string
		args       []any
	}{
		{English, "{1} {1:file|files}, {2} {2:block|blocks}", "1 file, 8,192 blocks", []any{1, big.NewInt(8192)}},
		{English, "{1} and {2}", "{2} and 128 MiB", []any{"{2}", core.Bytes(128 << 20)}},
		{English, "{x} {3} {1}", "{x} {3} a, b", []any{[]string{"a", "b"}}},
		{English, "{1} {2}", "a\ufffd[2J\ufffd \ufffdb", []any{"a\x1b[2J\u202e", []string{CodeMark + "b"}}},
		{English, "{1} or {2}", "134,217,728 B or 134,217,729 B",
			[]any{core.Bytes(128 << 20), M("planner.asWritten", core.Bytes(128<<20+1))}},
		{Chinese, "把{1}切成{2}片（{3}）", "把 a.txt 切成 2 片（甲、乙）", []any{"a.txt", 2, []string{"甲", "乙"}}},
	} {
		if got := c.l.Fill(c.text, c.args...); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestTheFirstKnownLanguageWins(t *testing.T) {
	for tags, want := range map[string]Lang{
		"zh-CN en": Chinese, "fr ZH-tw": Chinese, "en-GB zh": English, "de x": English, "": English,
	} {
		if got := Match(strings.Fields(tags)...); got != want {
			t.Errorf("Match(%s) = %s, want %s", tags, got, want)
		}
	}
}
