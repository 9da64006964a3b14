package builder_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"splitlens/internal/app"
	"splitlens/internal/page/builder"
	"splitlens/internal/page/lessons"
	"splitlens/internal/page/pagetest"
	"splitlens/internal/teach/lesson"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui"
	"splitlens/internal/ui/classroom"
	"splitlens/internal/ui/workbench"
)

// wantHonestTotal presses Page Down through the teacher's class, and compares the count with the outline's.
func wantHonestTotal(t *testing.T, teacher *pagetest.User) (presses int) {
	t.Helper()
	s := student(t, teacher).Click(app.SetPresent.With(true)).Press("PageDown")
	for s.View == lessons.View && lessons.Of(s.App).ID != "" {
		s.Press("PageDown")
		presses++
	}
	teacher.At("#total-presses").WantText(fmt.Sprint(presses, " key presses in all"))
	return presses
}

func TestStartingFromOurClasses(t *testing.T) {
	classes := map[string][]string{"#shortClass": lesson.ShortClass}
	for _, l := range lesson.All() {
		classes["#wholeClass"] = append(classes["#wholeClass"], l.ID)
	}
	for button, ids := range classes {
		u := start(t, "")
		u.At(button).Click()
		wantLessons(t, u, strings.Join(ids, " "))
		wantHonestTotal(t, u)
	}
	u := start(t, "").Click(builder.PickShortClass, builder.Pick.With("slop"), builder.AddSlide)
	all := lessons.List(u.App)
	if all[classroom.Find(all, "slop").Position+1].ID != "lines" || all[len(all)-2].ID != "own-1" {
		t.Error("a lesson is not in teaching order, or the summary is not last")
	}
}

func TestAStepLeftOutOfOursNeedsNoCopy(t *testing.T) {
	u := start(t, "").Click(builder.Pick.With("slop"))
	before := wantHonestTotal(t, u)
	u.Click(builder.EditLesson.With("slop")).At("#lesson-says [type=checkbox]").Click()
	u.At("#lesson-explanation [type=checkbox]").Click()
	u.At("#lesson-presses").WantText(fmt.Sprint(before-2, " presses"))
	wantLessons(t, u.Click(builder.CloseEditor).WantText("steps left out"), "slop")
	if after := wantHonestTotal(t, u); after != before-2 {
		t.Errorf("%d presses became %d", before, after)
	}
	u.Click(builder.EditLesson.With("slop")).At(".left-out").WantNumber(2)
}

func TestASentenceStaysLeftOutWhenOthersGo(t *testing.T) {
	u := start(t, "").Click(builder.AddLesson, builder.AddSentence, builder.AddSentence, builder.AddSentence)
	for at, text := range []string{"Dropped.", "", "Skipped.", "Shown."} {
		u.Enter(words(builder.Sentence(at)), text)
	}
	u.At("#previewed #sentence").WantText("Shown.")
	u.Click(builder.KeepStep(lesson.SentenceStep(2)).With(false), builder.DropSentence.With(0), builder.Play)
	show, _ := lessons.Of(u.App).Show(u.App)
	var said []string
	for _, step := range show.Steps {
		if text, _ := show.Sentence(step, lang.English); step.Sentence > 0 {
			said = append(said, text)
		}
	}
	if !slices.Equal(said, []string{"Shown."}) {
		t.Errorf("the class gets %q", said)
	}
}

func TestAPlainSlide(t *testing.T) {
	u := start(t, "").Click(builder.AddSlide).Enter(words(builder.Title), "Next week")
	u.Enter(words(builder.Lines), "Bring:\r\n\r\n- a laptop\n• a pen\n*纸\n-Dkey=1\n")
	u.At("#previewed li").WantText("a laptop | a pen | 纸")
	s := student(t, u).Click(lessons.Open.With("own-1")).WantText("Next week")
	s.At(".points p").WantText("Bring: | -Dkey=1")
	s.At("#slide input, #slide svg").WantNumber(0)

	u.Enter(words(builder.Lines), strings.Repeat("line\n", lesson.MaxItems+1)).WantText("a slide holds 16")
	u.Click(builder.ShowPicture.With(true)).At("#previewed .pane").WantNumber(2)
	u.Click(builder.ShowPicture.With(false)).Reload().At("#previewed .pane").WantNumber(0)
}

func TestThePreviewFollowsEveryEdit(t *testing.T) {
	u := start(t, "files=a.txt:260M&maps=10").Click(builder.AddLesson)
	u.Reload().At("#previewed .count b").WantText("10 | 2")
	u.Type(workbench.ResizeFile(0), "300M").At("#previewed .count b").WantText("10 | 3")
	u.Click(builder.WriteIn.With(lang.Chinese)).Type(words(builder.Belief), "一块一片")
	u.At("#previewed #sentence").WantIn("一块一片")
	u.At("#previewed .count b").WantText("? | ?")
	for _, panel := range lesson.Panels {
		u.At("#lessonPicture-").Choose(panel)
		u.Inspect()
		u.At("#previewed svg").WantAny()
	}
	u.Click(builder.SetPicture.With(lesson.PanelLines)).WantText("needs one file with a text")
}

func TestALessonWithOnePlanner(t *testing.T) {
	u := start(t, "").Click(builder.AddLesson, builder.SetPlanner(0).With("new"))
	u.At("#knobs .knob:first-child .mark").WantText("new")
	u.Click(builder.SetPlanner(0).With("old")).Enter(workbench.ResizeFile(0), "1G")
	if got := classroom.Of(u.App).Edited().Planners(); !slices.Equal(got, []string{"old"}) {
		t.Error("the lesson has", got)
	}
}

func TestATickMeansThatAllIsTranslated(t *testing.T) {
	fields := []builder.Field{
		builder.Title, builder.Belief, builder.Question, builder.Choice(0), builder.Choice(1),
		builder.Say("new.count"), builder.Sentence(0), builder.Try, builder.Note,
	}
	u := start(t, "").Click(builder.AddLesson, builder.AskChoice.With(true))
	for _, f := range fields {
		u.Enter(words(f), "words")
	}
	for done, f := range fields {
		left := fmt.Sprintf("Chinese: %d to translate", len(fields)-done)
		u.Click(builder.CloseEditor).At("#class-in-zh").WantText(left)
		u.Click(builder.EditLesson.With("own-1"), builder.WriteIn.With(lang.Chinese))
		u.At("#write-zh").WantText("Chinese")
		u.Enter(words(f), "文字")
	}
	u.At("#write-zh").WantText("Chinese ✓")
	u.Click(builder.CloseEditor).At("#class-in-zh").WantText("Chinese ✓")

	u.Click(builder.Homework.Add).At("#writing textarea").Enter("How many?")
	u.Click(builder.Homework.Done).At("#class-in-zh").WantText("Chinese: 1 to translate")
}

func TestQuestionsAreWrittenInPlaceAndFollowTheLessons(t *testing.T) {
	u := start(t, "files=mine.txt:7M").Click(builder.AddSlide, builder.CloseEditor, builder.Homework.Add)
	u.At("#writing textarea").Enter("How many for the sales file?")
	u.Click(builder.Homework.Done, builder.Homework.Edit.With(0)).Press("Escape")
	if len(u.Scenario.Files) != 1 || u.Scenario.Files[0].Length != 7<<20 || u.Dialog != "" {
		t.Errorf("Explore has %v, and the dialog is %q", u.Scenario.Files, u.Dialog)
	}
	s := student(t, u).Click(app.SetPresent.With(true)).Press("PageDown", "PageDown")
	s.WantText("How many for the sales file?")
	if s.View != ui.QuizView {
		t.Error("Page Down led to", s.Fragment())
	}
}

func TestALessonsQuestionShowsWhatItAsksAbout(t *testing.T) {
	u := start(t, "files=loans.gz:1G,b.txt:200M").Click(builder.AddLesson, builder.SetPicture.With(lesson.PanelRun))
	student(t, u).Click(lessons.Open.With("own-1")).WantText("loans.gz", "1 GiB", "200 MiB")
	u.At("#lesson-says [placeholder*='keeps loans.gz whole']").WantAny()

	u = start(t, "files=a:1M,b:1M,c:1M,d:1M,e:1M,f:1M,seventh.txt:300M,eighth.gz:1G").Click(builder.AddLesson)
	student(t, u).Click(lessons.Open.With("own-1")).WantText("seventh.txt", "eighth.gz")
}

func TestAMisspeltFieldIsPlacedWhereItIs(t *testing.T) {
	file := fileText(t, samples+"version1.json")
	for field, place := range map[string]string{
		`"title"`: "The class file cannot", `"builtIn"`: "Lesson 1 of",
		`"goal":`: "Question 1", `"seed"`: "The class file cannot",
	} {
		u := start(t, "").Paste(strings.Replace(file, field, `"x`+field[1:], 1))
		u.At("#notice").WantIn(place)
		wantNoText(t, u, "a lesson has no")
	}
}

func TestAStudentWithHomeworkGetsNoLinkToTheBuilder(t *testing.T) {
	u := start(t, "").Click(builder.Pick.With("slop"), builder.Homework.Chapter(1).With(true), builder.Play)
	u.WantText("Edit this class", "Mark the hand-in codes")
	student(t, u).At("#class-tools").WantText("Show SplitLens's own lessons")
}

func TestALessonFileThatJoinsOurClassOpensWithItsNumber(t *testing.T) {
	const file = `{"version": 2, "id": "a", "en": {"title": "Mine"},
		"scenario": {"files": [{"path": "/in/a", "length": 5}]}}`
	u := start(t, "").Click(builder.PickShortClass, builder.AddSlide, builder.CloseEditor, builder.Play)
	u.Paste(file).WantText("“Mine” is now lesson 11 ").At("#question-title").WantText("11 Mine")
	u.Click(builder.Start).At(`#class-lessons li:contains("Mine") .grip`).WantText("11")
}

func TestALessonThatCannotBeOpenedSaysWhyAndHoldsUpNoOther(t *testing.T) {
	const class = `{"splitlens": "class", "version": 2, "lessons": [{"own": {"version": 2, "id": "a", "panel": "run",
		"en": {"title": "T"}, "scenario": {"files": [{"path": "/in/a", "length": 5}], "cluster": {"slots": -1}}}},
		{"builtIn": "blocks"}]}`
	u := pagetest.Open(t, "").Paste(class).Click(lessons.Open.With("a"))
	u.At("#slide .problem").WantAny()
	u.Click(app.Advance.With(1)).WantText("How many splits does it get?")
	u.Click(lessons.Open.With(""), lessons.SetReading.With(true)).WantText("How many splits does it get?")
}
