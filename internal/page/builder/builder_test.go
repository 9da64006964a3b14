package builder_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"splitlens/internal/app"
	"splitlens/internal/page"
	"splitlens/internal/page/builder"
	"splitlens/internal/page/lessons"
	"splitlens/internal/page/pagetest"
	"splitlens/internal/page/quiz"
	"splitlens/internal/page/share"
	"splitlens/internal/teach/lesson"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui/classroom"
	"splitlens/internal/ui/workbench"
)

const samples = "../../teach/lesson/testdata/"

func fileText(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func start(t *testing.T, link string) *pagetest.User {
	return pagetest.Open(t, link).Click(app.GoTo.With(lessons.View), builder.Start)
}

func wantLessons(t *testing.T, u *pagetest.User, want string) {
	t.Helper()
	var ids []string
	for _, l := range lessons.List(u.App) {
		ids = append(ids, l.ID)
	}
	if got := strings.Join(ids, " "); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func wantNoText(t *testing.T, u *pagetest.User, part string) {
	t.Helper()
	if strings.Contains(u.Text(), part) {
		t.Errorf("the page says %q:\n%s", part, u.Text())
	}
}

func saved(t *testing.T, u *pagetest.User) string {
	t.Helper()
	effects := u.Click(classroom.SaveFile).TakeEffects()
	return string(effects[len(effects)-1].(app.Download).Data)
}

func student(t *testing.T, teacher *pagetest.User) *pagetest.User {
	_, fragment, _ := strings.Cut(share.Link(teacher.App, false), "#")
	return pagetest.Visit(t, fragment)
}

// words returns the action of one of the editor's texts.
var words = builder.TypeWords

// editing opens the editor on a copy of one of our lessons.
func editing(t *testing.T, id string) *pagetest.User {
	return start(t, "").Click(builder.Pick.With(id), builder.EditLesson.With(id))
}

func storedLink(t *testing.T) string { return strings.TrimSpace(fileText(t, samples+"version1.link")) }

func TestPickOrderAndDrop(t *testing.T) {
	u := start(t, "").Click(builder.Pick.With("slop"), builder.Pick.With("story"), builder.Pick.With("codecs"))
	wantLessons(t, u.Click(builder.MoveLesson("story").With(-1)), "story slop codecs")
	wantLessons(t, u.Click(builder.DragLesson("codecs").With(app.Drag{Y: -1})), "codecs story slop")
	wantLessons(t, u.Click(builder.DropLesson.With("story")), "codecs slop")
	wantLessons(t, u.Press("Ctrl+z"), "codecs story slop")
	wantLessons(t, student(t, u), "codecs story slop")
	u.Click(builder.EditLesson.With("slop")).Enter(words(builder.Title), "Mine").Click(builder.CloseEditor)
	if got := len(lessons.List(u.Click(builder.PickWholeClass).App)); got != len(lesson.All()) {
		t.Error("with a copy, all of ours are", got)
	}
	wantNoText(t, student(t, u), lang.English.T("slide.intro"))
}

func TestALessonFromExplore(t *testing.T) {
	u := pagetest.Open(t, "files=a.txt:260M&maps=10&set=fs.s3a.secret.key=HUSH").Click(builder.AddLesson)
	u.WantCounts("10 2").Enter(words(builder.Title), "Mine {old.count}").Enter(words(builder.Question), "How many?")
	u.Enter(words(builder.Sentence(0)), "Remember this.").Click(builder.OfferControl("maps").With(true))
	if file := saved(t, u); strings.Contains(file, "HUSH") {
		t.Error("a secret is in", file)
	}
	s := student(t, u).Click(app.SetLanguage.With(lang.Chinese), lessons.Open.With("own-1"))
	s.WantCounts("10 2").WantText("Mine {old.count}", "How many?")
	wantNoText(t, s, lang.Chinese.T("tab.build"))
	s.Follow(s.Fragment() + "&step=then1").WantText("Remember this.")
}

func TestALessonTakesTheClusterFromRun(t *testing.T) {
	u := start(t, "nodes=7").Click(builder.Pick.With("locality"))
	u.Click(builder.EditLesson.With("locality"), builder.UseExplored)
	got, want := lessons.List(student(t, u).App)[0].Scenario.Cluster, u.Scenario.Cluster
	if want == nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOwnChoicesAreMarked(t *testing.T) {
	u := start(t, "").Click(builder.AddLesson, builder.AskChoice.With(true), builder.AddChoice).
		Enter(words(builder.Choice(1)), "second").Enter(words(builder.Choice(2)), "third").
		Click(builder.MarkRight.With(2), builder.DropChoice.With(0), builder.Play)
	show, _ := lessons.Of(u.App).Show(u.App)
	if show.RightChoice != 1 || !slices.Equal(show.English.Choices, []string{"second", "third"}) {
		t.Errorf("choice %d of %q is right", show.RightChoice, show.English.Choices)
	}
	u.Click(app.GoTo.With(builder.View), builder.AskChoice.With(false), builder.Play)
	wantNoText(t, u, "second")
}

func TestACopyOfEachOfOursSaysWhatOursDoes(t *testing.T) {
	sentences := func(u *pagetest.User) (all []string) {
		show, _ := lessons.Of(u.App).Show(u.App)
		for _, step := range show.Steps {
			english, _ := show.Sentence(step, lang.English)
			chinese, _ := show.Sentence(step, lang.Chinese)
			all = append(all, english, chinese)
		}
		return append(all, show.English.Question, fmt.Sprint(show.Chinese.Choices, show.RightChoice))
	}
	for _, l := range lesson.All() {
		u := editing(t, l.ID)
		u.Inspect()
		got := sentences(student(t, u).Click(lessons.Open.With("own-1")))
		want := sentences(pagetest.Open(t, "view=lessons&lesson="+l.ID))
		if !slices.Equal(got, want) {
			t.Errorf("%s:\ngot  %q\nwant %q", l.ID, got, want)
		}
		wantLessons(t, u.Reload().Click(builder.CloseEditor), l.ID)
	}
}

func TestAChangedCopyDropsOurSentencesAndKeepsTheTeachers(t *testing.T) {
	u := editing(t, "two-formulas").Enter(words(builder.Say("new.count")), "Mine.")
	l := classroom.Of(u.Enter(workbench.ResizeFile(0), "3G").WantText("still hold").App).Edited().Entry.Own
	if len(l.English.Say) != 1 || l.English.Say["new.count"] != "Mine." || len(l.Chinese.Say) != 0 {
		t.Errorf("got %q and %q", l.English.Say, l.Chinese.Say)
	}
	wantNoText(t, u.Press("Ctrl+z").WantText("Mine."), "still hold")
}

func TestNoWorkIsLost(t *testing.T) {
	title := words(builder.Title)
	u := start(t, "").Click(builder.Pick.With("story"), builder.AddLesson, builder.WriteIn.With(lang.Chinese))
	u.Type(title, "写到一半")
	u = pagetest.Visit(t, u.Fragment()).WantText("写到一半") // a reload
	u.Click(app.GoTo.With(app.StartView)).Enter(workbench.ResizeFile(0), "1G")
	u.Click(app.GoTo.With(builder.View)).Enter(title, "写完了")
	u.Click(app.GoTo.With(app.StartView)).Press("Ctrl+z")
	u.Click(app.GoTo.With(builder.View)).WantText("写完了").WantCounts("4 3")

	u.Click(builder.CloseEditor, builder.DropLesson.With("own-1"), builder.Play)
	u.Click(app.GoTo.With(builder.View), builder.RestoreLesson.With(0))
	wantLessons(t, u, "story own-1")
}

func TestTooMuchTextStaysInItsField(t *testing.T) {
	long, question := strings.Repeat("x", lesson.MaxText+1), words(builder.Question)
	u := start(t, "").Click(builder.AddLesson).Enter(question, long).WantText("the limit is 500", long)
	wantLessons(t, student(t, u), "own-1")
}

func TestEscapeKeepsWhatWasWritten(t *testing.T) {
	u := start(t, "").Click(builder.AddLesson).Type(words(builder.Question), "A long question").Press("Escape")
	student(t, u).Click(lessons.Open.With("own-1")).WantText("A long question")
}

const oneLesson = `{"splitlens": "class", "version": 1, "lessons": [{"own": {"version": 2, "id": "a",
	"literal": true, "en": {"title": "T"}, "scenario": {%s}}}]}`

func TestOneCancelLeadsFromAHugeLessonToItsList(t *testing.T) {
	huge := fmt.Sprintf(oneLesson, `"files": [{"path": "/in/a", "length": 2000000}],
		"conf": {"mapred.max.split.size": "1"}, "planners": ["combine"]`)
	ways := map[string]app.Action[string]{builder.View: builder.EditLesson, lessons.View: builder.PlayLesson}
	for view, open := range ways {
		u := start(t, "").Paste(huge)
		u.Do(open.With("a"))
		u.Interrupt(1, func() { u.Do(app.Cancel) })
		u.WantText("Cancelled")
		if u.View != view || classroom.Of(u.App).Edited() != nil || lessons.Of(u.App).ID != "" {
			t.Errorf("%s ends at %s", view, u.Fragment())
		}
	}
}

func TestALessonWithABlockSizeOf0(t *testing.T) {
	u := start(t, "").Paste(fmt.Sprintf(oneLesson, `"files": [{"path": "/in/a", "length": 5}], "blockSize": 0`))
	u.Click(builder.EditLesson.With("a")).Inspect()
	u.Click(builder.Play).WantText("Block size: 0 B").Follow(u.Fragment() + "&revealed=1").Inspect()
}

func TestPastedFilesAndLinks(t *testing.T) {
	link := storedLink(t)
	for _, u := range []*pagetest.User{
		pagetest.Visit(t, link),
		pagetest.Open(t, "").Paste(fileText(t, samples+"version1.json")),
		pagetest.Open(t, "").Paste("https://example.org/#" + link + "\n"),
	} {
		u.WantText("Week 5: input splits", "260 MiB 切几片", "Make the old API give 6 splits.")
		u.Click(app.GoTo.With(quiz.View))
		if seed := quiz.Of(u.App).Homework.Set.Seed; seed != 4711 {
			t.Error("the quiz is set", seed)
		}
	}
	pagetest.Visit(t, link[:len(link)-30]).WantText("cannot be read")
	u := pagetest.Visit(t, link).
		Paste(`{"splitlens": "class", "version": 1,` + "\n" + `"lessons": [`).WantText("line 2")
	wantLessons(t, u, "story own-1 own-2 slop")
}

func TestLessonFilesOfRelease1JoinTheClass(t *testing.T) {
	names, _ := filepath.Glob("../../../testdata/release1/lessons/*.json")
	u := pagetest.Open(t, "")
	for _, name := range names {
		u.Paste(fileText(t, name)).Inspect()
	}
	if got := lessons.List(student(t, u).App); len(got) != 12 || lessons.Of(u.App).ID != "own-12" {
		t.Errorf("%d lessons, and %q is open", len(got), lessons.Of(u.App).ID)
	}
}

func TestASavedPageOpensOnItsClass(t *testing.T) {
	a := page.NewApp(app.Environment{Class: fileText(t, samples+"version1.json")})
	a.Open("")
	if fragment, _ := a.Settled().Link(); fragment != "v=1&view=lessons" || len(lessons.List(a)) != 4 {
		t.Errorf("%d lessons at %s", len(lessons.List(a)), fragment)
	}
	a.Do(builder.Close)
	fragment, _ := a.Settled().Link()
	a.Open(fragment)
	if classroom.Of(a).Class != nil {
		t.Error("the class came back at", fragment)
	}
}

func TestTheTeachersTextStaysText(t *testing.T) {
	u := start(t, "").Enter(builder.TypeTitle(lang.English), pagetest.Hostile)
	u.Click(builder.AddLesson, builder.AskChoice.With(true))
	for _, f := range []builder.Field{
		builder.Title, builder.Belief, builder.Question, builder.Try, builder.Note, builder.Choice(0),
		builder.Sentence(0),
	} {
		u.Enter(words(f), pagetest.Hostile).Inspect()
	}
	u.Click(builder.AddSlide).Enter(words(builder.Lines), pagetest.Hostile).Inspect()
	u.Click(builder.CloseEditor).Inspect()
	s := student(t, u).Click(app.SetPresent.With(true))
	for range 30 {
		s.Press("PageDown").Inspect()
	}
}

func TestWhateverIsDoneTheClassOpensAgain(t *testing.T) {
	for seed := range uint64(8) {
		u := pagetest.Visit(t, storedLink(t))
		for round := range uint64(6) {
			u.Click(builder.Start)
			if all := classroom.Of(u.App).Current().Lessons; round%2 == 0 && len(all) > 0 {
				u.Click(builder.EditLesson.With(all[int(seed)%len(all)].ID()))
			}
			u.Walk(seed*10+round, 8)
			if again := pagetest.Open(t, "").Paste(saved(t, u)); classroom.Of(again.App).Class == nil {
				t.Fatalf("seed %d: %s", seed, again.Text())
			}
		}
	}
}
