package builder_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"strings"
	"testing"

	"splitlens/internal/app"
	"splitlens/internal/page/builder"
	"splitlens/internal/page/lessons"
	"splitlens/internal/page/pagetest"
	"splitlens/internal/page/share"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui"
	"splitlens/internal/ui/classroom"
)

const keptNames = "#kept-classes .name"

// named builds a class of one lesson in a new tab.
func named(t *testing.T, b *pagetest.Browser, title, id string) *pagetest.User {
	return b.Open(t, "view=build").Enter(builder.TypeTitle(lang.English), title).Click(builder.Pick.With(id))
}

// openKept opens the class with that title from the list under Lessons, in a new tab.
func openKept(t *testing.T, b *pagetest.Browser, title string) *pagetest.User {
	t.Helper()
	u := b.Open(t, "view=lessons")
	u.At(`#kept-classes .title:contains("` + title + `")`).Click()
	return u
}

func TestAClassOutlivesItsTabToTheLastKeystroke(t *testing.T) {
	b := pagetest.NewBrowser()
	named(t, b, "Week 5", "story").Click(builder.AddLesson).Type(builder.TypeWords(builder.Title), "Half writ")
	named(t, b, "Week 6", "slop")
	wantLessons(t, openKept(t, b, "Week 5").WantText("Half writ", "Not yet saved to a file"), "story own-1")
	wantLessons(t, openKept(t, b, "Week 6"), "slop")
}

func TestNoLinkOrFileOverwritesAClass(t *testing.T) {
	b := pagetest.NewBrowser()
	u := named(t, b, "Mine", "codecs")
	early := u.Fragment()
	u.Click(builder.Pick.With("slop"))
	u.Follow(storedLink(t))
	if len(b.Items) != 1 {
		t.Errorf("a class that was only looked at is kept: %d records", len(b.Items))
	}
	u.Paste(fileText(t, samples+"version1.json")).Paste(fileText(t, samples+"version1.json"))
	if len(b.Items) != 2 {
		t.Errorf("one file, opened twice, leaves %d records", len(b.Items))
	}
	wantLessons(t, u.Follow(early), "codecs slop")
	wantLessons(t, pagetest.Visit(t, early), "codecs") // in another browser
}

func TestTwoTabsOnOneClassLoseNothing(t *testing.T) {
	b := pagetest.NewBrowser()
	first := named(t, b, "Week 5", "story")
	second := first.Reload()
	first.Click(builder.Pick.With("slop"))
	second.Click(builder.Pick.With("codecs")).WantText("Another tab has changed this class")
	first.Click(builder.Pick.With("lines"))
	wantLessons(t, first.Reload(), "story slop lines")
	wantLessons(t, second.Reload(), "story codecs")
	b.Open(t, "view=lessons").At(keptNames).WantText("Week 5 | Week 5")
}

func TestTheBuilderShowsWhatNoFileHas(t *testing.T) {
	const inFile, notInFile = "✓ Saved to a file", "Not yet saved to a file"
	u := named(t, pagetest.NewBrowser(), "Week 5", "story").WantText(notInFile)
	saved(t, u)
	u.WantText(inFile).Reload().WantText(inFile)
	u.Click(builder.Pick.With("slop")).WantText(notInFile).Reload().WantText(notInFile)
	u.Click(app.Undo).WantText(inFile)
	wantLessons(t, u.Reload(), "story")
}

func TestRemovingAndForgettingClasses(t *testing.T) {
	b := pagetest.NewBrowser()
	u := named(t, b, "Week 5", "story").Click(app.GoTo.With(lessons.View))
	u.At("#kept-classes .glyph").Click()
	if len(b.Items) != 0 || classroom.Of(u.App).Class != nil {
		t.Error("the removed class is still there")
	}
	u.At("#removed-class button").Click()
	u = openKept(t, b, "Week 5").Click(app.OpenDialog.With(ui.ForgetDialog), app.ForgetAll, app.Undo)
	if len(b.Items) != 0 || strings.Contains(u.Fragment(), "class") {
		t.Errorf("%v is left, at %s", b.Items, u.Fragment())
	}
}

func TestWithoutStorageLeavingAsksUntilEachClassIsSaved(t *testing.T) {
	b := pagetest.NewBrowser()
	b.Room = 0
	u := named(t, b, "Week 5", "story").WantText("not keeping your work")
	wantLessons(t, u.Reload(), "story")
	u.Click(builder.Close, builder.Pick.With("slop"))
	saved(t, u)
	if !u.WouldLoseWork() {
		t.Error("the first class would be lost unasked")
	}
	u.Click(builder.Close).At(`#kept-classes .title:contains("Week 5")`).Click()
	saved(t, u)
	if u.WouldLoseWork() {
		t.Error("both classes are saved, and leaving still asks")
	}
}

func TestAClassTooLargeForALink(t *testing.T) {
	var listing strings.Builder
	for i := range uint64(3000) {
		fmt.Fprintf(&listing, "-rw-r--r-- 3 etl lab %d 2025-03-04 09:15 /data/%x\n", i+1, (i+1)*0x9e3779b97f4a7c15)
	}
	listing.WriteString("fs.s3a.secret.key=HUSH\n")
	u := pagetest.Open(t, "").Paste(listing.String()).Click(builder.AddLesson)
	u.Replace(app.StartScenario(), nil)
	u.Click(builder.CloseEditor).WantText("Too large for a link")
	if share.Link(u.App, false) != "" || u.WouldLoseWork() {
		t.Error("the class is shared, or at risk, at", u.Fragment())
	}
	if stored := fmt.Sprint(u.Browser.Items); strings.Contains(stored, "HUSH") || strings.Contains(stored, "-rw-") {
		t.Error("the paste's text is stored")
	}
	wantLessons(t, u.Reload(), "own-1")
	wantLessons(t, pagetest.Visit(t, u.Fragment()).WantText("Drop its file").Paste(saved(t, u)), "own-1")
}

func TestChangesToASavedPagesClassAreKept(t *testing.T) {
	b, file := pagetest.NewBrowser(), fileText(t, samples+"version1.json")
	u := b.OpenSaved(t, file).Click(builder.Start, builder.DropLesson.With("story"))
	wantLessons(t, u.Reload(), "own-1 own-2 slop")
	again := b.OpenSaved(t, file)
	wantLessons(t, again, "story own-1 own-2 slop")
	again.At(keptNames).WantNumber(1)
}

func TestClassesOfStorageVersion1(t *testing.T) {
	b := pagetest.NewBrowser()
	if err := json.Unmarshal([]byte(fileText(t, "../../../testdata/storage1/class.json")), &b.Items); err != nil {
		t.Fatal(err)
	}
	before := maps.Clone(b.Items)
	b.Open(t, "view=lessons").At(keptNames).WantText("From a later release | Week 5: input splits")
	wantLessons(t, openKept(t, b, "Week 5").WantText("260 MiB 切几片", "Not yet saved"), "story own-1 own-2 slop")
	openKept(t, b, "later release").WantText("from a newer SplitLens")
	if !maps.Equal(b.Items, before) {
		t.Error("opening changed the storage")
	}
}

func TestAHalfWrittenQuestionIsKeptWithItsClass(t *testing.T) {
	const wording = "#writing textarea"
	b := pagetest.NewBrowser()
	u := b.Open(t, "view=build").Click(builder.Homework.Add)
	u.At(wording).Fill("How many for")
	u.Click(builder.Close).At("#writing").WantNumber(0)
	u = openKept(t, b, "Untitled class")
	u.At(wording).WantIn("How many for")
	u.Click(builder.Homework.Done).Reload().WantText("How many for").At("#writing").WantNumber(0)
}

func TestTheEditorFollowsALinkAndClosesWithItsClass(t *testing.T) {
	u := pagetest.Visit(t, strings.Replace(storedLink(t), "view=lessons", "view=build&edit=2", 1))
	u.At("#lesson-editor").WantNumber(1)
	u.Click(app.GoTo.With(app.StartView)).Paste(fileText(t, samples+"version1.json"))
	u.Click(app.GoTo.With(builder.View)).At("#lesson-editor").WantNumber(0)
}
