package lessons_test

import (
	"slices"
	"strings"
	"testing"

	"splitlens/core"
	"splitlens/internal/app"
	"splitlens/internal/page/lessons"
	"splitlens/internal/page/pagetest"
	"splitlens/internal/teach/lesson"
	m "splitlens/internal/ui/markup"
	"splitlens/internal/ui/picture"
	"splitlens/internal/ui/workbench"
)

const (
	rightMark = `aria-label="Right"`
	wrongMark = `aria-label="Wrong"`
)

func open(t *testing.T, params string) *pagetest.User {
	return pagetest.Open(t, "view=lessons&present=1&lesson="+params)
}

func puzzles() []*lesson.Lesson {
	return slices.DeleteFunc(slices.Clone(lesson.All()), func(l *lesson.Lesson) bool { return l.Plain })
}

func wantMarks(t *testing.T, u *pagetest.User, right, wrong int) {
	t.Helper()
	gotRight, gotWrong := strings.Count(u.Markup(), rightMark), strings.Count(u.Markup(), wrongMark)
	if gotRight != right || gotWrong != wrong {
		t.Errorf("%s: want %d right and %d wrong, got %d and %d", u.Fragment(), right, wrong, gotRight, gotWrong)
	}
}

func TestARemoteWalksTheWholeClassBothWays(t *testing.T) {
	u := pagetest.Open(t, "files=mine:1&view=lessons&present=1")
	var links []string
	for !slices.Contains(links, u.Fragment()) {
		links = append(links, u.Fragment())
		u.Inspect()
		u.Press("PageDown")
	}
	if presses := len(links) - 1; presses > 125 {
		t.Errorf("the class takes %d presses", presses)
	}
	for _, l := range lesson.All() {
		end := "&lesson=" + l.ID + m.When(!l.Plain, "&step=end") + " "
		if !strings.Contains(strings.Join(links, " "), end) {
			t.Errorf("the end of %s was never reached", l.ID)
		}
	}
	for i := len(links) - 2; i >= 0; i-- {
		if got := u.Press("PageUp").Fragment(); got != links[i] {
			t.Fatalf("Page Up leads to %s, want %s", got, links[i])
		}
	}
}

// figureOf returns the markup of the slide's picture and controls.
func figureOf(u *pagetest.User) string {
	_, rest, _ := strings.Cut(u.Markup(), `class="figure`)
	figure, foot, _ := strings.Cut(rest, `id="foot"`)
	return figure + m.When(strings.Contains(foot, "lesson-controls"), "controls")
}

func TestEachPressChangesThePictureAndTheSentence(t *testing.T) {
	for _, l := range puzzles() {
		u := open(t, l.ID)
		show, _ := lessons.Of(u.App).Show(u.App)
		for i, step := range show.Steps[1:] {
			before := figureOf(u)
			said, _ := show.Sentence(show.Steps[i], u.Language())
			says, _ := show.Sentence(step, u.Language())
			if figureOf(u.Press("PageDown")) == before || says == said {
				t.Errorf("%s, step %s shows nothing new", l.ID, step.Key)
			}
		}
	}
}

func TestPageUpIntoALessonKeepsItsGuess(t *testing.T) {
	u := open(t, "blocks").Enter(lessons.TypeGuess(0), "3").Press("End", "PageDown")
	wantMarks(t, u.Enter(lessons.TypeGuess(0), "4").Press("PageUp"), 0, 1)
	wantMarks(t, u.Press("PageDown", "End"), 1, 0)
}

func TestOneKeyJumpsToAChapter(t *testing.T) {
	u := open(t, "blocks&step=end")
	for key, want := range map[string]string{"1": "story", "2": "two-apis", "3": "slop", "5": "small-files", "0": ""} {
		if got := lessons.Of(u.Press(key, "9").App).ID; got != want {
			t.Errorf("%s opens %q, want %q", key, got, want)
		}
	}
}

func TestPressesCountWhileALessonIsBeingWorkedOut(t *testing.T) {
	for _, presses := range [][]int{{1}, {1, 1, 1}, {1, 1, -1}, {1, -1}} {
		hasty, patient := pagetest.Unplanned(t, "view=lessons&present=1&lesson=slop"), open(t, "slop")
		for _, by := range presses {
			hasty.Do(app.Advance.With(by))
			patient.Click(app.Advance.With(by))
		}
		hasty.Settled()
		if hasty.Fragment() != patient.Fragment() {
			t.Errorf("%v: got %s, want %s", presses, hasty.Fragment(), patient.Fragment())
		}
	}
}

func TestTheLinkHoldsTheStepTheGuessAndTheChanges(t *testing.T) {
	u := open(t, "two-formulas").Enter(lessons.TypeGuess(0), "4")
	for range 20 {
		if again := pagetest.Visit(t, u.Press("PageDown").Fragment()); again.Text() != u.Text() {
			t.Fatalf("%s opens on\n%s\nand not on\n%s", u.Fragment(), again.Text(), u.Text())
		}
	}
	for _, l := range puzzles() {
		u := open(t, l.ID+"&step=end").Enter(workbench.ShownKnobs.Type("min"), "2")
		if again := pagetest.Visit(t, u.Fragment()); again.Text() != u.Text() {
			t.Errorf("%.200s opens on\n%s\nand not on\n%s", u.Fragment(), again.Text(), u.Text())
		}
	}
}

func TestNoQuestionShowsItsAnswer(t *testing.T) {
	for _, l := range puzzles()[1:] {
		u := open(t, l.ID)
		markup := u.Markup()
		showsCuts := strings.Contains(markup, `class="piece`) || strings.Contains(markup, "counted")
		if !u.Hidden() || strings.Contains(markup, rightMark) || showsCuts && !l.HasChoices() {
			t.Errorf("%s draws its answer", l.ID)
		}
	}
	if text := open(t, "spark").Text(); strings.Contains(text, "of 8") || strings.Contains(text, "33 MiB") {
		t.Errorf("the room for the tasks gives them away: %s", text)
	}
	if markup := open(t, "block-size").Markup(); strings.Contains(markup, "story-blocks") {
		t.Error("the blocks give away the block size")
	}
}

func TestAHalfRightGuessGetsAMarkForEachHalfInTurn(t *testing.T) {
	u := open(t, "two-formulas").Enter(lessons.TypeGuess(0), "4 splits").Enter(lessons.TypeGuess(1), "4")
	wantMarks(t, u.Press("PageDown"), 0, 0)
	wantMarks(t, u.Click(lessons.GoToStep.With("old.count")), 1, 0)
	wantMarks(t, u.Press("End"), 1, 1)
	u.Click(lessons.TryAgain)
	if !u.Hidden() || u.Shows(lessons.TypeGuess(0).Control) != "" {
		t.Errorf("trying again leads to %s", u.Fragment())
	}
}

func TestAWrongChoiceIsMarkedBesideTheRightOne(t *testing.T) {
	u := open(t, "neighbours").Click(lessons.Choose.With("0"))
	wantMarks(t, u, 0, 0)
	wantMarks(t, u.Press("End"), 1, 1)
}

func TestAnUnreadableGuessRevealsNothingAndIsKept(t *testing.T) {
	u := open(t, "blocks").Type(lessons.TypeGuess(0), "3 or 4").Press("PageDown", "End")
	isKept := u.Shows(lessons.TypeGuess(0).Control) == "3 or 4" && strings.Contains(u.Markup(), `class="problem"`)
	if lessons.Of(u.App).Step != lesson.FirstStep || !isKept {
		t.Errorf("got %s", u.Fragment())
	}
	wantMarks(t, u.Enter(lessons.TypeGuess(0), "2").Press("End"), 1, 0)
}

func TestNothingGoesStaleWhenAControlMoves(t *testing.T) {
	u := open(t, "two-formulas&guess=4&guess2=2&step=end")
	wantMarks(t, u, 2, 0)
	wantMarks(t, u.Enter(workbench.ResizeFile(0), "1G"), 0, 0)
	if text := u.WantText("With your changes", "8 splits").Text(); strings.Contains(text, "260 MiB") {
		t.Error(text)
	}
	u.Click(lessons.Reset).WantText("260 MiB").WantCounts("4 2")
}

func TestASizeFieldShowsWhatHadoopIsGiven(t *testing.T) {
	open(t, "min-and-max&step=end").Enter(workbench.ShownKnobs.Type("max"), "32m").WantText("= 33554432")
}

func TestALookAtAnotherViewKeepsThePlaceAndTheUsersScenario(t *testing.T) {
	u := open(t, "blocks&step=new.count&files=mine:1")
	place := u.Fragment()
	if got := u.Click(app.GoTo.With(app.StartView)).Fragment(); got != "v=1&files=mine:1&present=1" {
		t.Errorf("Explore is at %s", got)
	}
	if got := u.Click(app.GoTo.With(lessons.View)).Fragment(); got != place {
		t.Errorf("got %s, want %s", got, place)
	}
	u.Click(app.GoTo.With(lessons.View))
	if lessons.Of(u.App).ID != "" {
		t.Error("the tab does not lead to the list")
	}
}

func TestTheStoryFollowsItsFileOverTheWholeTrack(t *testing.T) {
	const longest = 320 << 20
	u, end := open(t, "story&step=end"), lessons.Handles.Move("", picture.Track{Scale: longest, Full: 1})
	splits := map[core.Bytes]int{}
	u.Click(end.With(app.Drag{X: -1}))
	for range 60 {
		show, at := lessons.Of(u.App).Show(u.App)
		story := show.Steps[at].Scene.Story
		if story == nil {
			t.Fatalf("the picture is gone at %s", u.Fragment())
		}
		splits[story.File.Size()] = len(story.Tasks)
		u.Click(end.With(app.Drag{Step: 1})).Inspect()
	}
	for size, want := range map[core.Bytes]int{128 << 20: 1, 147_639_500: 1, 147_639_501: 2, longest: 3} {
		if splits[size] != want {
			t.Errorf("%d bytes: got %d splits, want %d", size, splits[size], want)
		}
	}
}

func TestNoUseOfALessonBreaksThePage(t *testing.T) {
	for i, l := range lesson.All() {
		open(t, l.ID+"&step=end").Walk(uint64(i), 8)
		open(t, l.ID+"&try.files=a.gz:0,b:1P&try.block=0&step=end").Press("Home", "PageDown").Inspect()
	}
}

func TestNoLineSeemsLostAmongManySplits(t *testing.T) {
	u := open(t, "lines&step=end").Enter(workbench.ShownKnobs.Type("max"), "2")
	u.WantText("12 splits read 4 lines in all.", "(21, “ox”)")
}

func TestEndIsKeptWhileALessonIsWorkedOut(t *testing.T) {
	u := open(t, "blocks")
	lessons.Begin(u.App, "slop") // and nothing has settled since
	if link := u.Press("End").Fragment(); !strings.Contains(link, "lesson=slop&step=end") {
		t.Errorf("got %s", link)
	}
}
