package quiz_test

import (
	"encoding/json"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"splitlens/core"
	"splitlens/internal/app"
	"splitlens/internal/cases"
	"splitlens/internal/page/pagetest"
	"splitlens/internal/page/quiz"
	"splitlens/internal/page/share"
	"splitlens/internal/teach/lesson"
	rules "splitlens/internal/teach/quiz"
	"splitlens/internal/ui"
)

// Hadoop's answers to these sets are in the test data of package quiz.
const (
	set      = "view=quiz&edition=2&seed=9527"
	ownSet   = "view=quiz&edition=2&seed=2026&own=1"
	allRight = "3,3,17,6,137,3,272,25,5,2"
)

func answer(u *pagetest.User, text string) *pagetest.User {
	return u.Enter(quiz.TypeAnswer(0), text).Click(quiz.Check)
}

func wantNoText(t *testing.T, u *pagetest.User, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(u.Markup(), part) {
			t.Errorf("%s has %q", u.Fragment(), part)
		}
	}
}

func TestOnlyTheFirstAnswerCounts(t *testing.T) {
	u := pagetest.Open(t, set+"&q=2").Type(quiz.TypeAnswer(0), "4")
	before := u.Fragment()
	answer(u, "no idea").WantText("number")
	answer(u, "4 input splits").WantText("Not quite.", "one split for each block", "Your first answer, 4, counts")
	wantNoText(t, u, "Answer: ")
	answer(u, "共3个").WantText("Right.", "Answer: 3 splits", "Your first answer, 4, is the one that counts")
	for how, again := range map[string]func() *pagetest.User{
		"a reload":        func() *pagetest.User { return pagetest.Visit(t, u.Fragment()) },
		"a return":        func() *pagetest.User { return u.Click(quiz.GoTo.With(0), quiz.GoTo.With(1)) },
		"the back button": func() *pagetest.User { return u.Follow(before) },
		"another set": func() *pagetest.User {
			return u.Enter(quiz.Seed, "1").Enter(quiz.Seed, "9527").Click(quiz.GoTo.With(1))
		},
		"another view": func() *pagetest.User {
			return u.Click(app.GoTo.With(app.StartView),
				app.GoTo.With(quiz.View))
		},
	} {
		if s := quiz.Of(answer(again(), "3").App); s.Answers.String() != ",4" || s.Score() != 0 {
			t.Errorf("after %s the answers are %s", how, s.Answers)
		}
	}
}

func TestAWrongAnswerIsDrawnBesideHadoops(t *testing.T) {
	u := pagetest.Open(t, set+"&q=2")
	u.At("#statement .cuts rect").WantNumber(1)
	answer(u, "77").At("#mistake, .lesson-link").WantNumber(0)
	wantNoText(t, u, "misconception")
	answer(u, "4").At("#mistake figcaption").WantText("“One split for each block” gives 4 splits | In fact: 3 splits")
	u.At("#mistake .believed .piece").WantNumber(4)
	u.At(`.lesson-link[href$="view=lessons&lesson=blocks"]`).WantAny()
	if file := u.Export(share.SVG); !strings.Contains(file, "In fact: 3 splits") ||
		strings.Contains(file, "splitSize") {
		t.Errorf("the export is %s", file)
	}
}

func TestEveryMisconceptionLeadsToALessonThatExists(t *testing.T) {
	source, err := os.ReadFile("../../teach/question/beliefs.go")
	packing, packingErr := os.ReadFile("../../teach/question/beliefs_packing.go")
	beliefs := regexp.MustCompile(`suspect\("\w+", "([a-z-]+)",`).FindAllSubmatch(append(source, packing...), -1)
	if err != nil || packingErr != nil || len(beliefs) < 30 {
		t.Fatalf("found %d beliefs: %v, %v", len(beliefs), err, packingErr)
	}
	for _, belief := range beliefs {
		if _, exists := lesson.Named(string(belief[1])); !exists {
			t.Errorf("%s names no lesson", belief[0])
		}
	}
}

func TestAStudentDrillsOneChapter(t *testing.T) {
	u := pagetest.Open(t, "").Click(app.GoTo.With(quiz.View), quiz.Drill.With(5)).WantText("Combine")
	if got := quiz.Of(u.Reload().App).Homework.Set; got.Chapters != rules.Chapter(5) || got.Len() != rules.UsualLength {
		t.Errorf("got %+v", got)
	}
}

func TestASolutionSeenGetsNoMark(t *testing.T) {
	for _, u := range []*pagetest.User{pagetest.Open(t, set).Click(quiz.Reveal), pagetest.Open(t, set+"&revealed=1")} {
		if s := quiz.Of(answer(u.Click(quiz.GoTo.With(1), quiz.GoTo.With(0)), "3").App); s.Score() != 0 {
			t.Errorf("got %s", s.Answers)
		}
	}
}

func TestTheSummaryNamesEachMistake(t *testing.T) {
	u := pagetest.Open(t, set+"&answers=3,4,17M,6,137M,3,272M,25M&sheet=summary").WantText("2 questions are still open")
	wantNoText(t, u, "Hand it in")
	u.Click(quiz.Finish).WantText("7 / 10", "You answered 4.", "Answer: 3 splits", "one split for each block",
		"Not answered.", "cannot stop cheating", "Type your name")
	u.Enter(quiz.TypeName, strings.Repeat("x", rules.MaxName+1)).WantText("too long")
	u.Enter(quiz.TypeName, " 李雷 ").WantText("SL1-").Inspect()
	code, _ := quiz.Of(u.App).Code()
	pagetest.Visit(t, u.Fragment()).WantText("7 / 10", code)
	u.Click(quiz.GoTo.With(1)).WantText("Question 2 of 10", "≤ 1.1")
}

func TestHiddenSolutionsWaitForTheEnd(t *testing.T) {
	u := pagetest.Open(t, set+"&hide=1&revealed=1&sheet=answers")
	for i, text := range strings.Split(allRight, ",") {
		u.Click(quiz.Reveal, quiz.ShowSheet.With(quiz.AnswerSheet), quiz.GoTo.With(i))
		wantNoText(t, u, "Answer: ", "Right.", "✓", "Answer key", `id="solution"`)
		answer(u, text)
	}
	u.WantText("10 / 10").Click(quiz.ShowSheet.With(quiz.AnswerSheet)).WantText("Answer: 137 MiB", "any value from")
}

func TestOwnNumbersComeFromTheName(t *testing.T) {
	u := pagetest.Open(t, ownSet).Click(quiz.Start).WantText("Type your name")
	wantNoText(t, u, "a.txt")
	u.Enter(quiz.TypeName, "ada  LOVELACE").Click(quiz.Start)
	answer(pagetest.Visit(t, u.Fragment()), "7").WantText("Right.")
	if !strings.Contains(u.Fragment(), "name=ada+LOVELACE") {
		t.Errorf("got %s", u.Fragment())
	}
	adas := u.Shown().Files[0].Length
	u.Click(quiz.StartAfresh).Enter(quiz.TypeName, "李雷").Click(quiz.Start)
	if u.Shown().Files[0].Length == adas {
		t.Error("two students have one file")
	}
}

func TestATeachersLinkStartsAtQuestionOne(t *testing.T) {
	u := answer(pagetest.Open(t, set+"&q=4&name=Ada&lang=zh"), "6").Click(app.OpenDialog.With(ui.ShareDialog))
	if got := share.Link(u.App, false); got != "https://example.org/#v=1&"+set+"&lang=zh" {
		t.Errorf("got %s", got)
	}
	if s := quiz.Of(u.Follow("v=1&" + set).App); s.Answers.Done() != 0 || s.Index() != 0 {
		t.Errorf("the link opens on %s", u.Fragment())
	}
}

func TestAnExportHoldsOnlyTheQuestion(t *testing.T) {
	u := pagetest.Open(t, set+"&q=8") // it asks for a maxSize
	for _, format := range share.Formats {
		if file := u.Export(format); !strings.Contains(file, "a.txt") || strings.Contains(file, "maxsize") ||
			strings.Contains(file, "splitSize") {
			t.Errorf("the %s is %s", format, file)
		}
	}
	if file := u.Click(quiz.Reveal).Export(share.SVG); !strings.Contains(file, "splitSize") {
		t.Errorf("got %s", file)
	}
}

func TestTheRemoteWalksToTheSummary(t *testing.T) {
	u := pagetest.Open(t, set+"&level=3&present=1")
	for range 2 * rules.UsualLength {
		u.Press("PageDown").Inspect()
	}
	u.WantText("0 / 10").Press("PageUp").WantText("Question 10 of 10", "Answer: ")
}

func TestALinkToNoSetSaysSo(t *testing.T) {
	for params, want := range map[string]string{
		"edition=4": "homework.newerEdition", "own=1": "homework.noSuchSet", "edition=2&q=11": "link.damaged",
		"answers=1,?": "link.damaged",
	} {
		if u := pagetest.Open(t, "view=quiz&seed=1&"+params).WantText("Question 1 of 10"); u.Notice.Key != want {
			t.Errorf("%s: got %v", params, u.Notice)
		}
	}
}

func TestTheLinksOfRelease1KeepTheirQuestions(t *testing.T) {
	type line struct {
		Link, Answer string
		Scenario     core.Scenario
	}
	for _, stored := range cases.Read[line](t, "../../../testdata/release1/quiz.jsonl") {
		u := pagetest.Visit(t, stored.Link)
		got := u.Shown()
		got.Storage = stored.Scenario.Storage
		have, _ := json.Marshal(got)
		want, _ := json.Marshal(stored.Scenario)
		s := quiz.Of(u.Click(quiz.TypeAnswer(0).With(stored.Answer), quiz.Check).App)
		if !slices.Equal(have, want) || s.Score() != 1 || u.Notice.Key != "" {
			t.Errorf("%s gives %s, a score of %d and the notice %v", stored.Link, have, s.Score(), u.Notice)
		}
	}
}

func FuzzQuiz(f *testing.F) {
	for seed, params := range []string{set, ownSet + "&hide=1&name=A", "view=quiz&q=20&lang=zh",
		set + "&answers=x,x,x,x,x,x,x,x,x,1&sheet=summary"} {
		f.Add(params, uint64(seed))
	}
	f.Fuzz(func(t *testing.T, params string, seed uint64) { pagetest.Open(t, params).Walk(seed, 40) })
}
