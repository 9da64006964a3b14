package lesson

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"splitlens/core"
	"splitlens/internal/text/lang"
)

func TestRelease1FilesOpenWhole(t *testing.T) {
	names, _ := filepath.Glob("../../../testdata/release1/lessons/*.json")
	if len(names) != 12 {
		t.Fatalf("found %d files", len(names))
	}
	for _, name := range names {
		data, _ := os.ReadFile(name)
		l, err := Read(t.Context(), data)
		if _, kept := Named(l.ID); err != nil || !kept || l.Version != Version || l.Scenario.Storage != core.HDFS {
			t.Fatalf("%s: %+v, %v", name, l, err)
		}
		known, show := newFacts(t.Context(), l), open(t, l, nil)
		for fact, value := range l.Claims {
			if !known.is(fact, value) {
				t.Errorf("%s: %s is %v, want %s", l.ID, fact, known.value(fact), value)
			}
		}
		for _, in := range languages {
			texts, _ := show.Written(in)
			said := strings.Join(sentences(show, in), "\n")
			for _, text := range append(texts.Explanation, texts.Belief, texts.Try) {
				if strings.Contains(text, "{") || !strings.Contains(said, text) {
					t.Errorf("%s never says %q", l.ID, text)
				}
			}
		}
	}
}

// Release 2 had a step for each term and each cut. A sentence written for one of those keeps its step.
func TestRelease2FilesOpenWhole(t *testing.T) {
	stored, err := os.ReadFile("../../../testdata/release2/lessons.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(stored)) {
		l, err := Read(t.Context(), []byte(line))
		if _, kept := Named(l.ID); err != nil || !kept {
			t.Fatalf("%s: %v", l.ID, err)
		}
		show := open(t, l, nil)
		for _, in := range languages {
			texts, _ := show.Written(in)
			said := strings.Join(sentences(show, in), "\n")
			for _, text := range slices.Concat(slices.Collect(maps.Values(texts.Say)), texts.Explanation) {
				if strings.Count(said, text) != 1 {
					t.Errorf("%s does not say %q once", l.ID, text)
				}
			}
		}
	}
}

const least = `{"version": 2, "id": "mine", "scenario": {"files": [{"path": "/in/a", "length": 5}]},` +
	` "en": {"title": "Mine"}}`

func TestABrokenFileIsRefusedWithItsPlace(t *testing.T) {
	for _, c := range []struct{ old, broken, want string }{
		{`"en":`, "\n\n\"en\"", "at line 3"},
		{least, least[:40], "cut off at line 1"},
		{least, "[1]", "holds no lesson"},
		{`"version": 2`, `"version": 3, "fresh": 1`, "format version 3"},
		{`"version": 2`, `"version": -1`, "“version”"},
		{`"mine"`, `""`, "“id”: this cannot be left empty"},
		{`5`, `"five"`, "“scenario.files.length”"},
		{`5`, `-5`, "“scenario”"},
		{`"title"`, `"titel"`, "“titel”: a lesson has no such field"},
		{`Mine`, strings.Repeat("长", MaxText+1), "“en.title”: the text is longer than the limit of 500"},
		{`"en"`, `"copies": 100001, "en"`, "the limit is 100,000"},
		{`"en"`, `"controls": ["size"], "en"`, "“controls”: “size” is unknown"},
		{`"en"`, `"shows": ["big"], "en"`, "“shows”: “big” is unknown"},
		{`"en"`, `"chapter": 6, "en"`, "“chapter”: the limit is 5"},
		{`"en"`, `"panel": "summary", "en"`, "“panel”: “summary” is unknown"},
		{`"en"`, `"choices": [{}], "en"`, "“en.choices”"},
		{`"en"`, `"variations": {"x": {"files": [{"path": "a"}]}}, "en"`, "“variations.x”"},
		{`"files"`, `"planners": ["tez"], "files"`, "tez"},
	} {
		_, err := Read(t.Context(), []byte(strings.Replace(least, c.old, c.broken, 1)))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.60s: got %v, want %q", c.broken, err, c.want)
		}
	}
}

func TestAFileAsEditorsSaveItIsTheSameLesson(t *testing.T) {
	want, _ := Read(t.Context(), []byte(least))
	got, err := Read(t.Context(), []byte("\ufeff"+strings.ReplaceAll(least, ", ", ",\r\n")+"\r\n"))
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAFilledCopySavesAndSaysTheSame(t *testing.T) {
	for _, l := range All() {
		filled := open(t, l, nil).Lesson
		data, _ := json.Marshal(filled)
		again, err := Read(t.Context(), data)
		want := sentences(open(t, l, nil), lang.Chinese)
		if err != nil || !slices.Equal(sentences(open(t, again, nil), lang.Chinese), want) {
			t.Errorf("%s changed: %v", l.ID, err)
		}
	}
}

func TestOpeningCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := named(t, "blocks").Open(ctx, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func FuzzWhatIsReadCanBeShown(f *testing.F) {
	f.Add([]byte(strings.Replace(least, `"files"`, `"blockSize": 0, "files"`, 1)))
	f.Add([]byte(`{"id":"z","panel":"story","scenario":{"blockSize":0,"files":[{"path":"/in/a","length":5}]},` +
		`"zh":{"title":"t","question":"{file1.blocks}{new.file1.ratio}{old.last}{new.record9}"}}`))
	for _, l := range All() {
		if data, _ := json.Marshal(l); l.Copies == 0 {
			f.Add(data)
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		l, err := Read(t.Context(), data)
		if err != nil {
			return
		}
		if show, err := l.Open(t.Context(), nil); err == nil && !l.Plain && len(sentences(show, lang.English)) < 2 {
			t.Error("a lesson has no steps")
		}
	})
}
