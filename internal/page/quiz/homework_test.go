package quiz_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"splitlens/internal/app"
	"splitlens/internal/page/pagetest"
	"splitlens/internal/page/quiz"
	"splitlens/internal/page/share"
	rules "splitlens/internal/teach/quiz"
	"splitlens/internal/ui"
)

// makeHomework has a teacher write a count and a choice, and add two questions of chapter 1.
// The oracle's answers are 2, B, 4 and, by the test data of package quiz, those of set 1.
func makeHomework(t *testing.T, when rules.Solutions) (teacher *pagetest.User, link string) {
	t.Helper()
	form := quiz.Composing
	u := pagetest.Open(t, "view=quiz").Click(quiz.Compose, quiz.OpenHomework.With(""), form.Add)
	u.At("#askSize-homework-0").Enter("260")
	u.At("#askOf-homework").Choose("new")
	u.Click(form.Done, form.Add)
	u.At("#askKind-homework").Choose("choice")
	u.At("#ask-homework-en").Enter("Which API reads maxSize?")
	u.At("#ask-homework-zh").Enter("哪个 API 读 maxSize？")
	u.At("#askChoices-homework-en").Enter("Old\nNew")
	u.At("#askRight-homework").Choose("2")
	u.Inspect()
	u.Click(form.Done, form.Chapter(1).With(true), form.Solutions.With(when))
	u.Enter(form.Count, "2").Enter(form.Seed, "1").Enter(quiz.TypeTitle, "Week 5")
	u.Click(app.OpenDialog.With(ui.ShareDialog))
	_, link, _ = strings.Cut(share.Link(u.App, false), "#v=1&")
	return u.Press("Escape"), link
}

func TestAHomeworkGoesOutByALinkAndComesBackByOneCode(t *testing.T) {
	teacher, link := makeHomework(t, rules.AfterEach)
	if len(teacher.Scenario.Files) != len(app.StartScenario().Files) {
		t.Errorf("Explore's files are now %v", teacher.Scenario.Files)
	}
	student := pagetest.Open(t, link).WantText("Question 1 of 4", "a.txt: 260 MiB", "Week 5")
	answer(student, "2").WantText("Right.").Click(quiz.GoTo.With(1), app.SetLanguage.With("zh")).WantText("哪个 API 读")
	student.Click(app.SetLanguage.With("en"), quiz.Choose.With(1), quiz.GoTo.With(2))
	answer(student, "4").Click(quiz.Finish, quiz.ShowSheet.With(quiz.Summary)).WantText("2 / 4")
	student.At("#for-teachers").WantNumber(0)
	student.Enter(quiz.TypeName, "Ada").Enter(quiz.TypeNumber, "007")
	code := student.At("#code").Text()

	// The teacher has changed the homework since, and marks in a new tab.
	teacher.Click(quiz.Composing.Drop.With(0))
	teacher.Browser.Open(t, marks).Enter(quiz.TypeCodes, code).WantText("Week 5", "Ada", "007", "2 / 4")
	elsewhere := pagetest.Open(t, marks).Enter(quiz.TypeCodes, code).WantText("Paste the link")
	elsewhere.Enter(quiz.TypeCodes, "See https://example.org/#v=1&"+link+".\n"+code).WantText("Week 5", "2 / 4")
	elsewhere.Reload().WantText("2 / 4")
}

func TestWithNeverNoMarkShowsAndAnswersCanChangeUntilHandIn(t *testing.T) {
	teacher, link := makeHomework(t, rules.Never)
	u := pagetest.Open(t, link+"&revealed=1&sheet=answers")
	wantNoMarks := func() {
		t.Helper()
		wantNoText(t, u, "Answer: ", "Right.", "Not quite", "✓", "✗", " / 4", "In fact", "splitSize", "Answer key")
		if file := u.Export(share.SVG); strings.Contains(file, "Answer: ") || strings.Contains(file, " / 4") {
			t.Errorf("the export is %s", file)
		}
	}
	answer(u, "3").Click(quiz.Choose.With(2), quiz.GoTo.With(0), quiz.Reveal).
		WantText("You answered 3.", "You can change")
	wantNoMarks()
	answer(u, "2").Click(quiz.ShowSheet.With(quiz.Summary), quiz.Finish).WantText("Type your name")
	u.At("#code").WantNumber(0)
	u.Enter(quiz.TypeName, "Ada").Click(quiz.Finish).Inspect()
	wantNoMarks()
	code := u.At("#code").Text()
	answer(u.Click(quiz.GoTo.With(0)), "9").Click(quiz.ShowSheet.With(quiz.Summary)).Reload().At("#code").WantText(code)
	teacher.Click(quiz.ShowSheet.With(quiz.MarkingSheet)).Enter(quiz.TypeCodes, code).WantText("2 / 4")
	teacher.Click(quiz.ShowSheet.With(quiz.AnswerSheet)).WantText("Answer: 2 splits", "Answer: B. New")
}

func TestATeachersHomeworkIsOfferedAgain(t *testing.T) {
	teacher, _ := makeHomework(t, rules.AtTheEnd)
	teacher.Reload().Enter(quiz.TypeTitle, "Week 6")
	later := teacher.Browser.Open(t, "").Click(app.GoTo.With(quiz.View), quiz.Compose)
	later.At("#other-homeworks button").WantText("Week 6")
	later.At("#other-homeworks button").Click()
	later.WantText("Which API reads maxSize?", "4 questions")
}

func TestANewHomeworkHasTheNewestEditionUnlessItsSetWasChosen(t *testing.T) {
	for params, want := range map[string]int{"view=quiz": rules.Edition, "view=quiz&seed=7": 1, set: 2} {
		got := quiz.Of(pagetest.Open(t, params).Click(quiz.Compose).App).Homework.Set
		if got.Edition != want || got.Seed == 0 || got.Len() != rules.UsualLength {
			t.Errorf("%s: got %+v", params, got)
		}
	}
}

func TestAFramedQuizKeepsItsAnswersButAsksWhoseTheyAre(t *testing.T) {
	const framed = set + "&embed=1"
	ada := answer(pagetest.Open(t, framed), "3")
	next := ada.Browser.Open(t, framed).WantText("may be someone else's")
	wantNoText(t, next, "✓")
	next.At("#offer button").WantText("They are mine (1 of 10 answered) | Start afresh")
	answer(next.Click(quiz.StartAfresh), "9")

	again := ada.Browser.Open(t, framed)
	again.At("#offer button").WantNumber(3)
	again.At("#offer button:nth-child(2)").Click()
	if got := quiz.Of(again.WantText("Question 2 of 10").App).Answers.String(); got != "3" {
		t.Errorf("the first paper has %q", got)
	}
	if other := ada.Browser.Open(t, "view=quiz&edition=2&seed=1"); strings.Contains(other.Text(), "someone else") {
		t.Error("another set is asked about")
	} else {
		other.At("#unfinished-papers button").WantNumber(2)
	}
}

func TestTwoTabsOnOnePaperLoseNoAnswer(t *testing.T) {
	first := answer(pagetest.Open(t, set), "3")
	second := first.Reload()
	answer(first.Click(quiz.GoTo.With(1)), "4")
	answer(second.Click(quiz.GoTo.With(3)), "6")
	if got := quiz.Of(first.NoticeOtherTabs().App).Answers.String(); got != "3,4,,6" || len(first.Browser.Items) != 1 {
		t.Errorf("got %q in %v", got, first.Browser.Items)
	}
}

func TestForgettingEverythingClearsThePaperOnScreen(t *testing.T) {
	u := answer(pagetest.Open(t, set+"&embed=1"), "3")
	u.At("#quiz-settings").WantIn("Forget everything")
	u.Click(app.ForgetAll, quiz.GoTo.With(1))
	if len(u.Browser.Items) != 0 || strings.Contains(u.Fragment(), "answers") {
		t.Errorf("%v is left, at %s", u.Browser.Items, u.Fragment())
	}
}

func TestWithoutStorageAFramedQuizAsksBeforeLeaving(t *testing.T) {
	b := pagetest.NewBrowser()
	b.Room = 0
	if u := answer(b.Open(t, set+"&embed=1"), "3").WantText("Right."); !u.WouldLoseWork() {
		t.Error("the answers would be lost unasked")
	}
}

// NEVER UPDATE THIS TEST's data: browsers hold such records.
func TestStoredRecordsOpenWhole(t *testing.T) {
	b := pagetest.NewBrowser()
	data, err := os.ReadFile("testdata/storage1.json")
	if err != nil || json.Unmarshal(data, &b.Items) != nil {
		t.Fatal("cannot read the records:", err)
	}
	b.Open(t, marks).WantText("Week 5", "Ada", "1 / 4", "1 missing: Bo 20260002")
	u := b.Open(t, "").Click(app.GoTo.With(quiz.View))
	u.At("#unfinished-papers button").Click()
	u.WantText("Question 2 of 4", "Which API reads maxSize?", "Ada 20260001")
	b.Open(t, "view=quiz&as=teacher").At("#other-homeworks button").WantText("Week 5")
}

func FuzzHomework(f *testing.F) {
	for seed, params := range []string{"view=quiz&as=teacher",
		"view=quiz&edition=3&chapters=3,5&count=3&hide=never", marks} {
		f.Add(params, uint64(seed))
	}
	f.Fuzz(func(t *testing.T, params string, seed uint64) { pagetest.Open(t, params).Walk(seed, 60) })
}
