package stepper_test

import (
	"fmt"
	"regexp"
	"testing"

	"splitlens/core"
	"splitlens/internal/app"
	"splitlens/internal/cases"
	"splitlens/internal/page/pagetest"
	"splitlens/internal/page/stepper"
	"splitlens/internal/ui/workbench"
)

func TestTheScrubberGivesBackItsPosition(t *testing.T) {
	u := pagetest.Open(t, "files=a:1P&max=1&view=steps")
	for _, want := range []int{0, 1, 337, 1000} {
		if got, _ := stepper.Of(u.Click(stepper.Scrub.With(want)).App).Scrubber(); got != want {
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
			s := stepper.Of(pagetest.Visit(t, fmt.Sprint(c.Link, "&step=", n)).App)
			step := s.Trace.At(s.CurrentStep())
			got := fmt.Sprint(step.Sides[0].Row, step.Sides[0].Count, step.Sides[1].Row, step.Sides[1].Count)
			if got != c.Steps[n] || s.Last.Int64() != int64(len(c.Steps)-1) {
				t.Errorf("%s: step %d of %v is %s, want %s", c.Link, n, s.Last, got, c.Steps[n])
			}
		}
	}
}

func TestChoosingASubjectKeepsTheUsersFiles(t *testing.T) {
	for _, link := range []string{"", "files=mine:1G"} {
		u := pagetest.Open(t, "view=steps&"+link)
		before := u.Scenario
		for _, subject := range stepper.Subjects(u.App) {
			if !app.SameScenario(u.Click(stepper.Choose.With(subject)).Scenario, before) {
				t.Errorf("%s changed the scenario to %s", subject, u.Fragment())
			}
		}
	}
}

func TestTheExerciseSaysThatItReplacesTheFiles(t *testing.T) {
	u := pagetest.Open(t, "view=steps").Click(stepper.Choose.With(core.Combine), stepper.UseExample)
	u.WantText("has replaced your files").Press("ArrowRight", "ArrowRight")
	again := pagetest.Visit(t, u.Fragment()).WantText("b.txt (5.1 MiB) is over 4 MiB but under twice that")
	again.At("#example").WantNumber(0)
	u.Press("End").WantText("4 files, 6 pieces, 3 splits").Press("Ctrl+z").WantText("c.txt130 MiB")
}

func TestTheDetailsAreFoldedUntilAskedFor(t *testing.T) {
	for link, details := range map[string]string{"step=9": "#listing", "stepped=combine": ".rules"} {
		u := pagetest.Open(t, "view=steps&"+link)
		u.At("#listing, .values, .running, .rules").WantNumber(0)
		u.At("#step-foot .fold").Click()
		pagetest.Visit(t, u.Fragment()).At(details).WantNumber(1)
	}
}

func TestTheSubjectFollowsTheUsersPlanners(t *testing.T) {
	u := pagetest.Open(t, "").Click(workbench.ChoosePlanner(1).With(core.Hive), app.GoTo.With(stepper.View))
	for _, want := range []string{core.Hive, stepper.BothAPIs, core.Combine} {
		if want != core.Hive {
			u.Click(stepper.Choose.With(want), app.GoTo.With(app.StartView), app.GoTo.With(stepper.View))
		}
		got, linked := stepper.Subject(u.App), stepper.Subject(pagetest.Visit(t, u.Fragment()).App)
		if got != want || linked != want {
			t.Errorf("got %s, and %s from %s; want %s", got, linked, u.Fragment(), want)
		}
	}
}

func TestEverySubjectCanBeUsed(t *testing.T) {
	for i, d := range core.Planners() {
		pagetest.Open(t, "files=a:300M,b.gz:1M,c:0&view=steps&planners=old,"+d.Name).Walk(uint64(i), 25)
	}
}

func TestTheExerciseKeepsItsFigures(t *testing.T) {
	u := pagetest.Open(t, "view=steps").Click(stepper.Choose.With(core.Combine), stepper.UseExample)
	for range stepper.Of(u.App).Packing.Len() {
		if text := u.Press("ArrowRight").Text(); regexp.MustCompile(`\d B`).MatchString(text) {
			t.Fatalf("a size is in bytes: %s", text)
		}
	}
	u.WantText("2.55 MiB", "4.25 MiB", "5.95 MiB", "6.8 MiB")
}
