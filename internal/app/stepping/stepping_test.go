package stepping_test

import (
	"fmt"
	"regexp"
	"testing"

	"splitlens/core"
	"splitlens/internal/app"
	"splitlens/internal/app/editor"
	"splitlens/internal/app/stepping"
	"splitlens/internal/cases"
	"splitlens/internal/view/viewtest"
)

func TestTheScrubberGivesBackItsPosition(t *testing.T) {
	u := viewtest.Open(t, "files=a:1P&max=1&view=steps")
	for _, want := range []int{0, 1, 337, 1000} {
		if got, _ := stepping.Of(u.Click(stepping.Scrub.With(want)).App).Scrubber(); got != int64(want) {
			t.Errorf("got %d, want %d", got, want)
		}
	}
}

func TestRelease1sLinksLandOnTheSameMoment(t *testing.T) {
	type line struct {
		Link  string
		Steps []string
	}
	for _, c := range cases.Read[line](t, "../../../testdata/release1/steps.jsonl") {
		for n := 1; n < len(c.Steps); n++ { // it wrote no step=0
			s := stepping.Of(viewtest.Visit(t, fmt.Sprint(c.Link, "&step=", n)).App)
			step := s.Trace.At(s.CurrentStep())
			if got := fmt.Sprint(step.Old.Row, step.Old.Count, step.New.Row, step.New.Count); got != c.Steps[n] || s.LastStep().Int64() != int64(len(c.Steps)-1) {
				t.Errorf("%s: step %d of %v is %s, want %s", c.Link, n, s.LastStep(), got, c.Steps[n])
			}
		}
	}
}

func TestCombineStartsOnItsExerciseAndTheLinkHoldsTheStep(t *testing.T) {
	u := viewtest.Open(t, "view=steps").Click(stepping.Choose.With(core.Combine)).Press("ArrowRight", "ArrowRight")
	again := viewtest.Visit(t, u.Fragment()).WantText("b.txt (5.1 MiB) is over 4 MiB but under twice that, so it is halved")
	if !stepping.ShowsExample(again.App) {
		t.Errorf("%s is not the exercise", u.Fragment())
	}
	u.Press("End").WantText("4 files, 6 pieces, 3 splits").Press("Ctrl+z").WantText("c.txt130 MiB")

	own := viewtest.Open(t, "files=mine:1G&view=steps").Click(stepping.Choose.With(core.Combine))
	if own.Scenario.Files[0].Path != "/in/mine" {
		t.Error("the user's files were replaced")
	}
}

func TestTheSubjectFollowsTheUsersPlanners(t *testing.T) {
	u := viewtest.Open(t, "").Click(editor.ChoosePlanner(1).With(core.Hive), app.GoTo.With(stepping.View))
	for _, want := range []string{core.Hive, stepping.BothAPIs, core.Combine} {
		if want != core.Hive {
			u.Click(stepping.Choose.With(want), app.GoTo.With(app.Explore), app.GoTo.With(stepping.View))
		}
		if got, linked := stepping.Subject(u.App), stepping.Subject(viewtest.Visit(t, u.Fragment()).App); got != want || linked != want {
			t.Errorf("got %s, and %s from %s; want %s", got, linked, u.Fragment(), want)
		}
	}
}

func TestEverySubjectCanBeUsed(t *testing.T) {
	for i, d := range core.Planners() {
		viewtest.Open(t, "files=a:300M,b.gz:1M,c:0&view=steps&planners=old,"+d.Name).Walk(uint64(i), 25)
	}
}

func TestTheExerciseKeepsItsFigures(t *testing.T) {
	u := viewtest.Open(t, "view=steps").Click(stepping.Choose.With(core.Combine))
	for range stepping.Of(u.App).Packing.Len() {
		if text := u.Press("ArrowRight").Text(); regexp.MustCompile(`\d B`).MatchString(text) {
			t.Fatalf("a size is in bytes: %s", text)
		}
	}
	u.WantText("2.55 MiB", "4.25 MiB", "5.95 MiB", "6.8 MiB")
}
