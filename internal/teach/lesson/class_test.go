package lesson

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"splitlens/core"
	"splitlens/internal/teach/quiz"
	"splitlens/internal/text/lang"
)

// The files in testdata are what users have stored, so they never change.
func stored(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func read(t *testing.T, text string) Class {
	t.Helper()
	c, err := ReadClass(t.Context(), []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func wantSame(t *testing.T, got, want Class) {
	t.Helper()
	if !bytes.Equal(got.Compact(), want.Compact()) {
		t.Errorf("got  %s\nwant %s", got.Compact(), want.Compact())
	}
}

func TestStoredFileOpensWhole(t *testing.T) {
	c := read(t, stored(t, "version1.json"))
	var ids []string
	for _, e := range c.Lessons {
		ids = append(ids, e.ID())
	}
	own, question := c.Lessons[1].Lesson(), c.Homework.Own[0]
	if !slices.Equal(ids, []string{"story", "own-1", "own-2", "slop"}) || c.Title.In(lang.Chinese) != "第 5 周：切片机制" ||
		own.Title(lang.English) != "260 MiB 切几片" || own.Right != 2 || own.Scenario.Files[0].Length != 260<<20 ||
		question.Goal != 6 || question.Planner != "old" ||
		c.Homework.Solutions != quiz.AtTheEnd ||
		c.Homework.Set != (quiz.Set{Edition: 2, Level: 2, Seed: 4711, OwnNumbers: true}) {
		t.Errorf("got %s", c.Compact())
	}
}

// A class file names our lessons, so none of these IDs may ever go.
func TestEveryLessonThatAClassCanNameIsThere(t *testing.T) {
	for id := range strings.FieldsSeq(stored(t, "built-in.txt")) {
		if _, found := Named(id); !found {
			t.Error("no lesson", id)
		}
	}
}

func TestFileAsPeopleSaveIt(t *testing.T) {
	clean := stored(t, "version1.json")
	for _, text := range []string{"\ufeff" + clean, strings.ReplaceAll(clean, "\n", "\r\n"), "\n\n" + clean + "\n \n"} {
		wantSame(t, read(t, text), read(t, clean))
		if FileKindOf([]byte(text)) != ClassFile {
			t.Errorf("%.20q is not taken for a class", text)
		}
	}
}

func TestKinds(t *testing.T) {
	for text, want := range map[string]FileKind{
		`{"title":{"en":"cut off"},"lessons":[{"bu`:            ClassFile,
		`{"version":1,"id":"a","covers":[],"scenario":{"fi`:    LessonFile,
		`{"files":[],"conf":{"scenario":"a","splitlens":"b"}}`: OtherFile,
		`{"id":"lessons","FileStatuses":{"FileStatus":[]}}`:    OtherFile,
		`<!doctype html><title>Index of /</title>`:             OtherFile,
		`["lessons"]`: OtherFile,
		``:            OtherFile,
	} {
		if got := FileKindOf([]byte(text)); got != want {
			t.Errorf("%s: got %d, want %d", text, got, want)
		}
	}
}

func TestABrokenFileNamesThePlace(t *testing.T) {
	for _, c := range []struct{ old, broken, want string }{
		{`"right": 2,`, `"right": 2`, "line 14, column 9"},
		{`{`, "// week 5\n{", "line 1, column 1"},
		{`"splitlens": "class"`, `"splitlens": "quiz"`, "no SplitLens class"},
		{`"version": 1,`, `"version": 3, "novel": 1,`, "version 3, from a newer"},
		{`"version": 1,`, ``, `needs ` + "`" + `"version": 2`},
		{`"title": {"en"`, `"titel": {"en"`, "“titel”"},
		{`"length": 272629760`, `"length": null`, "line 11, column 64"},
		{`"Week 5: input splits"`, `5`, "“title.en”"},
		{`Week 5`, strings.Repeat("周", MaxTitle), "at most 100 characters"},
		{`Week 5`, "\xb5\xda", "not UTF-8"},
		{`{"builtIn": "slop"}`, `{"builtIn": "slap"}`,
			"Lesson 4 of the class cannot be opened. This SplitLens has no lesson “slap”"},
		{`{"builtIn": "slop"}`, `{"builtIn": "story"}`,
			"Lesson 4 of the class cannot be opened. Lesson 1 is named “story” too"},
		{`{"builtIn": "slop"}`, `null`, "Lesson 4 of the class cannot be opened. It has neither"},
		{`{"builtIn": "slop"}`, `"slop"`, "Lesson 4 of"},
		{`{"builtIn": "slop"}`, `{}` + strings.Repeat(",{}", 1000), "at most 60 lessons"},
		{`"right": 2`, `"right": 3`, "Lesson 2 of the class cannot be opened. In “right”"},
		{`"length": 272629760`, `"length": "260M"`,
			"Lesson 2 of the class cannot be opened. In “scenario.files.length”"},
		{`"length": 272629760`, `"length": -1`, "Lesson 2 of the class cannot be opened. In “scenario”"},
		{`"right": 2`, `"copies": 9223372036854775807, "right": 2`, "at most 100,000 files"},
		{`"id": "own-2"`, `"id": "own-2", "version": 3`,
			"Lesson 3 of the class cannot be opened. This lesson has format version 3"},
		{`新旧对比`, strings.Repeat("长", MaxText+1), "Lesson 3 of the class cannot be opened. In “zh.title”"},
		{`"kind": "goal"`, `"kind": "essay"`, "Question 1: "},
		{`"length": 314572800`, `"length": -1`, "Question 1: "},
		{`"level": 2`, `"level": 9`, "The class's questions"},
		{`"quiz"`, strings.Repeat(" ", int(MaxClassFileSize)) + `"quiz"`, "at most 8 MiB"},
	} {
		_, err := ReadClass(t.Context(), []byte(strings.Replace(stored(t, "version1.json"), c.old, c.broken, 1)))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.40q: got %v, want %q", c.broken, err, c.want)
		}
	}
}

func TestReadingCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := ReadClass(ctx, []byte(stored(t, "version1.json"))); !errors.Is(err, context.Canceled) {
		t.Error("got", err)
	}
}

func TestAHalfWrittenLessonCanBeShown(t *testing.T) {
	l := new(New("a", core.Scenario{Files: []core.File{{Path: "/in/a", Length: 1}}}))
	got := ClassLesson{Own: l}.Lesson()
	if got.Title(lang.English) != "Untitled lesson" || got.Title(lang.Chinese) != "未命名的一课" {
		t.Errorf("got %+v", got)
	}
	l.Right, l.Shows, l.Variations = 3, []string{"", "", "v"}, map[string]Variation{"v": {}}
	l.English = Texts{Title: "T", Belief: "B", Question: "Q", Choices: []string{"one", "two", " "},
		Explanation: []string{"first", "", "third"}}
	l.Chinese = Texts{Choices: []string{"一"}, Explanation: []string{"", " ", "三"}}
	got = ClassLesson{Own: l}.Lesson()
	want := Texts{Title: "T", Question: "Q", Choices: []string{"一", "two", "C"}, Explanation: []string{"first", "三"}}
	if fmt.Sprint(got.Chinese) != fmt.Sprint(want) || !slices.Equal(got.Shows, []string{"", "v"}) ||
		got.Check(t.Context()) != nil {
		t.Errorf("got %+v with %q", got.Chinese, got.Shows)
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(stored(f, "version1.json")))
	for _, l := range All() {
		if l.Copies == 0 {
			f.Add(Class{Lessons: []ClassLesson{{Own: l}}}.Compact())
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		FileKindOf(data)
		c, err := ReadClass(t.Context(), data)
		if err != nil {
			if message, worded := errors.AsType[lang.Msg](err); !worded || !lang.Chinese.Has(message.Key) {
				t.Fatal("no message:", err)
			}
			return
		}
		file, _ := c.File()
		again := read(t, string(file))
		file, _ = again.File()
		wantSame(t, read(t, string(file)), again)
		for _, e := range c.Lessons {
			if e.Own != nil && c.Files() < 100 {
				_, _ = e.Lesson().Open(t.Context(), nil) // a planner may refuse, but nothing may panic
			}
		}
	})
}
