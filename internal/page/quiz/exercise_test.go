package quiz_test

import (
	"strings"
	"testing"

	"splitlens/internal/app"
	"splitlens/internal/app/link"
	"splitlens/internal/page/pagetest"
	"splitlens/internal/page/quiz"
	"splitlens/internal/page/share"
	"splitlens/internal/page/stepper"
	"splitlens/internal/teach/question"
	"splitlens/internal/ui/workbench"
)

// The answers in this file are Hadoop 3.4.2's.
const (
	files = "files=a.txt:300M,b.txt:45M"
	goal  = files + "&ask.kind=goal&ask.goal=6&controls=maps"
)

var maps = workbench.ShownKnobs.Type("maps")

func TestAnySettingThatReachesTheGoalPasses(t *testing.T) {
	u := pagetest.Open(t, goal).Enter(maps, "4").Click(quiz.Check).
		WantText("Not yet: the old API makes 5 splits, not 6.")
	u.Enter(maps, "5")
	if !u.Hidden() || strings.Contains(u.Text(), "Not yet") {
		t.Errorf("before the next check the page says %s", u.Text())
	}
	for _, u := range []*pagetest.User{pagetest.Visit(t, u.Fragment()), u} {
		u.Click(quiz.Check).WantText("Right: the old API now makes 6 splits.", "Requested maps: only 5")
		if u.Hidden() {
			t.Error("the picture stays hidden")
		}
	}
	if got := u.Press("Ctrl+z").Shows(maps.Control); got != "4" {
		t.Errorf("Undo gives %s", got)
	}
}

func TestTypedAnswersAreMarkedOneByOne(t *testing.T) {
	u := pagetest.Open(t, files+"&maps=7&ask.kind=count").Enter(quiz.TypeAnswer(0), "7 input splits").
		Enter(quiz.TypeAnswer(1), "some").Click(quiz.Reveal)
	if !u.Hidden() || u.Shows(quiz.TypeAnswer(1).Control) != "some" {
		t.Errorf("an unreadable answer gives %s", u.Text())
	}
	u.Enter(quiz.TypeAnswer(1), "7").Click(quiz.Check).
		WantText("✓ 7 is right for the old API", "✗ 7 is wrong for the new API")
	u.Enter(quiz.TypeAnswer(1), "共4个").Click(quiz.Check).WantText("New API: 4 splits")

	pagetest.Open(t, files+"&ask.kind=length&ask.of=new").Enter(quiz.TypeAnswer(0), "44 megabytes").
		Click(quiz.Check).WantText("Right.", "Answer: 44 MiB")
}

func TestAnExerciseOfRelease1MarksTheCountsAsTheControlsStand(t *testing.T) {
	pagetest.Open(t, files+"&ask=Which+map+hint+gives+6%3F&controls=maps").
		WantText("Which map hint gives 6?", "With those settings: How many splits").
		Enter(maps, "5").Enter(quiz.TypeAnswer(0), "6").Click(quiz.Reveal).WantText("6 is right for the old API")
}

func TestTheGivensAreOnThePage(t *testing.T) {
	pagetest.Open(t, "files=a.txt:1160M:64M,b.txt:1170M,_c:5M&ask.kind=count").
		WantText("a.txt: 1,160 MiB, with its own blockSize of 64 MiB", "b.txt: 1,170 MiB", "_c: 5 MiB")
}

func TestAVisitToAnotherViewKeepsTheExerciseAndItsAnswer(t *testing.T) {
	u := pagetest.Open(t, "files=a:1000G&ask.kind=goal&ask.goal=9000&controls=maps").Enter(maps, "3")
	covered := 0
	for _, tab := range u.Inspect() {
		if pagetest.Attr(tab, "data-do") != app.GoTo.Action {
			continue
		}
		u.Click(app.GoTo.With(pagetest.Attr(tab, "data-value")))
		for _, visitor := range []*pagetest.User{u, pagetest.Visit(t, u.Fragment())} {
			shown := visitor.Markup()
			for _, format := range share.Formats {
				shown += visitor.Export(format)
			}
			if strings.Contains(shown, "8,000") || strings.Contains(shown, ",8000,") {
				t.Errorf("%s gives the count away", visitor.Fragment())
			}
			if strings.Contains(shown, "Back to the exercise") {
				covered++
			}
			if got := visitor.Click(app.GoTo.With(app.StartView)).Shows(maps.Control); got != "3" || !visitor.Hidden() {
				t.Errorf("back at %s the field has %s", visitor.Fragment(), got)
			}
		}
	}
	if covered < 4 {
		t.Errorf("only %d views were covered", covered)
	}
}

func TestAChangeInAnotherViewLeavesTheExerciseAsItWas(t *testing.T) {
	u := pagetest.Open(t, files+"&ask.kind=count").Click(app.GoTo.With(stepper.View), quiz.Peek).Enter(maps, "7").
		WantCounts("7 4")
	pagetest.Visit(t, u.Fragment()).Click(app.GoTo.With(app.StartView)).WantCounts("4 4")
}

func TestOtherFilesEndTheExerciseUntilUndo(t *testing.T) {
	for _, u := range []*pagetest.User{pagetest.Open(t, goal).Paste("1M 2M"),
		pagetest.Open(t, goal).Click(quiz.Explore)} {
		if u.Hidden() || strings.Contains(u.Fragment(), "ask") {
			t.Errorf("got %s", u.Fragment())
		}
		u.Press("Ctrl+z").WantText("makes exactly 6 splits")
	}
}

func TestAQuestionThatCannotBeMarkedStillOpens(t *testing.T) {
	for params, notice := range map[string]string{
		"ask.kind=riddle": "link.damaged", "ask.kind=choice&ask=Well&ask.choices=a%0Ab&ask.key=0": "link.damaged",
		"ask.kind=start&ask.split=99":            "",
		"ask=Well&set=mapred.min.split.size=64m": "",
	} {
		u := pagetest.Open(t, params)
		if u.Notice.Key != notice || !u.Hidden() || u.Click(quiz.Reveal).Hidden() {
			t.Errorf("%s: got %v", params, u.Notice)
		}
	}
}

func TestTheSolutionOfAPlannerThatThrowsNamesTheException(t *testing.T) {
	u := pagetest.Open(t, "ask=Well&set=mapred.min.split.size=64m").Click(quiz.Reveal)
	u.At("#solution").WantIn("NumberFormatException")
	u.At("#solution .cuts").WantNumber(0)
}

func TestResettingTheControlsBringsTheGivensBackWhileMarksAreWithheld(t *testing.T) {
	q := question.Question{Scenario: app.Sized(300 << 20)}
	q.Kind, q.Goal, q.Controls = question.Goal, 6, []string{"maps"}
	u := pagetest.Open(t, "view=quiz&hide=never&questions="+link.PackQuestions([]question.Question{q}))
	u.Enter(maps, "4").WantText("Requested maps: 4").Click(quiz.Reset)
	wantNoText(t, u, "Requested maps: 4")
}

func TestAFieldThatCannotBeReadIsNotMarkedAsAnotherValue(t *testing.T) {
	most := workbench.ShownKnobs.Type("max")
	u := pagetest.Open(t, files+"&ask.kind=goal&ask.of=new&ask.goal=12&controls=max").Enter(most, "32M")
	u.At("#guess #chosen input").WantAny() // so that Enter checks
	u.Enter(most, "32Mxx").Click(quiz.Check, quiz.Check).At("#feedback strong").WantNumber(0)
	if got := u.Shows(most.Control); got != "32Mxx" {
		t.Errorf("the field has %q", got)
	}
	u.Enter(most, "32M").Click(quiz.Check).WantText("Right: the new API now makes 12 splits.")
}

func TestAGoalThatFilesReachHasAKey(t *testing.T) {
	u := pagetest.Open(t, files+"&ask.kind=goal&ask.goal=6&controls=files").Enter(workbench.ResizeFile(1), "300M")
	u.Click(quiz.Check).WantText("Right: ", "For example, one file of", "3 + 3 = 6 splits")
}

func TestALongQuestionIsWholeOrSaysThatItIsNot(t *testing.T) {
	for length, notice := range map[int]string{question.MaxAsk: "", question.MaxAsk + 1: "question.cutShort"} {
		u := pagetest.Open(t, "ask="+strings.Repeat("a", length)).WantText(strings.Repeat("a", question.MaxAsk))
		if u.Notice.Key != notice {
			t.Errorf("%d characters: got %v", length, u.Notice)
		}
	}
}

func TestAPresentationAsksBeforeItAnswers(t *testing.T) {
	u := pagetest.Open(t, files+"&maps=7&present=1").WantText("How many splits does each side make?")
	u.At(".count b").WantText("? | ?")
	u.Enter(quiz.TypeAnswer(1), "3").Press("PageDown").WantText("✗ 3 is wrong for the new API")
	u.At("#feedback strong").WantNumber(1)
	if u.Hidden() || !u.Press("PageUp").Hidden() {
		t.Error("the keys do not show the answer and hide it again")
	}
}

func FuzzExercise(f *testing.F) {
	for seed, params := range []string{goal + ",files,raw", files + "&ask.kind=size&lang=zh",
		"ask.kind=open&ask=%3Cx-evil%3E", "ask.kind=length&planners=combine,nline"} {
		f.Add(params, uint64(seed))
	}
	f.Fuzz(func(t *testing.T, params string, seed uint64) { pagetest.Open(t, params).Walk(seed, 40) })
}
