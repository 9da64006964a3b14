package paste_test

import (
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"splitlens/core"
	"splitlens/internal/app"
	"splitlens/internal/intake"
	"splitlens/internal/model"
	"splitlens/internal/page/pagetest"
	"splitlens/internal/page/paste"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui/workbench"
)

const (
	glob    = "hadoop jar etl.jar Sales sales/*.csv out\n"
	maxSize = "-D mapreduce.input.fileinputformat.split.maxsize=67108864"
	log     = "INFO mapreduce.JobSubmitter: number of splits:10\n"
)

// ls lists three files, of which both APIs make 3, 2 and 1 splits; at a maximum of 64 MiB the new one makes 10.
func ls(dir string) string {
	return strings.ReplaceAll(`-rw-r--r--   3 etl lab  314572800 2025-03-04 09:15 DIR/a.csv
-rw-r--r--   3 etl lab  209715200 2025-03-04 09:15 DIR/b.csv
-rw-r--r--   3 etl lab   52428800 2025-03-04 09:15 DIR/c.txt
`, "DIR", dir)
}

var (
	sales    = ls("/user/etl/sales")
	maxField = workbench.ShownKnobs.Type(model.MaxKnob.ID)
)

func wantSources(t *testing.T, u *pagetest.User, want string) {
	t.Helper()
	var labels []string
	for _, source := range paste.Sources(u.App) {
		kind, _, _ := strings.Cut(lang.English.Say(source.Label()), ":")
		labels = append(labels, kind)
	}
	u.Inspect()
	if strings.Join(labels, " | ") != want {
		t.Errorf("the sources are %q, want %s", labels, want)
	}
}

// The counts are the oracle's.
func TestPastesAddUpAndABadOneClearsNothing(t *testing.T) {
	fsck, err := os.ReadFile("../../intake/testdata/cluster/fsck-racks.txt")
	if err != nil {
		t.Fatal(err)
	}
	u := pagetest.Open(t, "").Paste(string(fsck)).WantCounts("IOException 8")
	u.Paste("hadoop jar wc.jar -D mapreduce.input.fileinputformat.input.dir.recursive=true /course/in /out").
		WantCounts("8 8")
	pagetest.Visit(t, u.Fragment()).WantCounts("8 8")
	for _, bad := range []string{"Dear all", "42", "error 404"} {
		if box := paste.Of(u.Paste(bad).WantCounts("8 8").App); box.Problem.Key == "" || box.Text != bad {
			t.Errorf("got %+v", box)
		}
	}
	if box := paste.Of(u.Paste(sales).WantCounts("6 6").App); box.Problem.Key != "" || box.Text != "" {
		t.Errorf("got %+v", box)
	}
}

func TestWithoutFilesThePageAsksForAListing(t *testing.T) {
	u := pagetest.Open(t, "").Paste(glob).Paste(log).WantText("no files to cut")
	if text := u.Text(); strings.Contains(text, "Exception") || strings.Contains(text, "a.txt") {
		t.Error(text)
	}
	pagetest.Visit(t, u.Fragment()).WantText("no files to cut")
	wantSources(t, u.Paste(sales).WantCounts("5 5"), "command | log | listing")
}

func TestSourcesComeOutOneByOne(t *testing.T) {
	u := pagetest.Open(t, "").Paste(sales).Paste(glob).Paste(maxSize).WantCounts("5 9")
	wantSources(t, u.Click(paste.Remove.With(1)).WantCounts("6 10"), "listing | settings")
	wantSources(t, u.Click(app.Undo).WantCounts("5 9"), "listing | command | settings")
	u.Click(paste.Remove.With(2), paste.Remove.With(0)).WantText("no files to cut")
	wantSources(t, u.Click(paste.Remove.With(0)).WantCounts("4 3").WantText("an example"), "")
}

func TestANewJobHasNothingOfTheLast(t *testing.T) {
	u := pagetest.Open(t, "").Paste(sales + "hadoop jar a.jar A " + maxSize + " sales out\n" + log).WantCounts("6 10")
	u.Paste(ls("/b") + "hadoop jar b.jar B /b /out").WantCounts("6 6").WantText("new job")
	wantSources(t, u.Click(app.Undo).WantCounts("6 10"), "listing | command | log")
	wantSources(t, u.Click(paste.NewJob).WantCounts("4 3"), "")
	if u.Fragment() != "v=1" {
		t.Errorf("a new job has the link %s", u.Fragment())
	}
	u.Paste(ls("/b")).WantCounts("6 6").Click(app.Undo, app.Undo).WantCounts("6 10")
}

func TestAListingCanBeAddedInsteadOfReplacing(t *testing.T) {
	u := pagetest.Open(t, "").Enter(maxField, "64M").Paste(ls("/a")).WantCounts("6 10")
	if strings.Contains(u.Text(), "Add it to") {
		t.Error("it offers to add to the example")
	}
	u.Paste(ls("/b")).WantCounts("6 10").WantText("replaces", "Settings kept", "Add it to")
	wantSources(t, u.Click(paste.AddInstead).WantCounts("12 20"), "listing | listing")
}

func TestOverrulingKeepsLaterEdits(t *testing.T) {
	u := pagetest.Open(t, "").Paste("272629760 67108864 /in/a.txt\n").Enter(maxField, "128M")
	u.Click(paste.ReadAs.With("hdfs-stat")).WantCounts("4 4").Click(paste.ReadAs.With("hdfs-du")).WantCounts("2 2")
	wantSources(t, u, "listing")
	if model.MaxKnob.Value(u.Scenario) != 128<<20 {
		t.Errorf("the settings are %v", u.Scenario.Conf)
	}
}

func TestASettingSaysWhereItCameFrom(t *testing.T) {
	u := pagetest.Open(t, "").Paste(sales).Paste(maxSize).
		WantText("From your paste: Command line.", "Assumed: the listing")
	if origin := paste.Origin(u.Enter(maxField, "32M").App, core.KeyMaxSize); origin.Key != "origin.user" {
		t.Errorf("got %v", origin)
	}
	pagetest.Visit(t, u.Fragment()).WantText("From the link.")
}

func TestAnotherLinkIsAnotherJob(t *testing.T) {
	other := pagetest.Open(t, "").Paste(ls("/b")).Fragment()
	u := pagetest.Open(t, "").Paste(sales).Paste(glob)
	own := u.Fragment()
	wantSources(t, u.Enter(maxField, "64M").Follow(own).WantCounts("5 5"), "listing | command")
	wantSources(t, u.Follow(other).WantCounts("6 6"), "linked job, 3 files")
	wantSources(t, u.Follow("v=1"), "")
}

func TestAnEditMadeDuringAReadingSurvives(t *testing.T) {
	var text strings.Builder
	for i := range 5000 {
		fmt.Fprintf(&text, "-rw-r--r-- 3 etl lab 2097152 2025-03-04 09:15 /data/%d\n", i)
	}
	text.WriteString("hadoop jar a.jar A /data /out")
	for at := 0; ; at += 3 { // the poll at which the user types
		u, polls, wasRead := pagetest.Open(t, ""), 0, true
		paste.Paste(u.App, []byte(text.String()))
		u.Settle(func(core.Progress) {
			polls++
			if polls == at+1 {
				wasRead = len(u.Scenario.Files) > 3
				u.Do(app.Event{Control: maxField.Control, Value: "1M", Phase: app.Ongoing, Typed: true})
			}
		}, func() {})
		u.WantCounts("5000 10000")
		if wasRead || u.Shows(maxField.Control) != "1M" {
			if !wasRead || at == 0 {
				t.Errorf("at poll %d the field shows %q", at, u.Shows(maxField.Control))
			}
			return
		}
	}
}

func TestReadAsGBKDecodesOnlyTheFileThatWasRefused(t *testing.T) {
	file := func(name, text, decoded string) app.Text {
		return app.Text{Text: intake.Text{Name: name, Data: []byte(text)},
			OpenGBK: func() io.Reader { return strings.NewReader(decoded) }}
	}
	u := pagetest.Open(t, "")
	paste.Load(u.App, file("a.csv", "name,size\n日志,1", "name,size\nspoilt,1"),
		file("b.csv", "name,size\n\xb6\xa9\xb5\xa5,1", "name,size\n订单,1"))
	u.Settled()
	u.WantCounts("4 3").WantText("Line 2 of b.csv is not UTF-8", "Read as GBK").Click(paste.ReadAsGBK).
		WantCounts("2 2").WantText("日志", "订单")
}

func TestAnEngineIsNamedWithoutFiles(t *testing.T) {
	pagetest.Open(t, "").Paste("sqoop import --table t -m 3").WantText("Sqoop decides", "no files to cut")
	pagetest.Open(t, "").Paste("Number of input splits: 20. 10 available slots, 1.7 waves.\nMap 1: 0/9").
		WantText("grouped 20 splits into 9 tasks", "1.7 waves")
}

func TestALongReadingLeavesTheLastJobOneUndoAway(t *testing.T) {
	u := pagetest.Open(t, "").Paste(sales).Enter(maxField, "64M")
	paste.Load(u.App, app.Text{Text: intake.Text{Size: 100 << 20,
		Open: func() io.Reader { return strings.NewReader("10M 20M") }}})
	u.Settled()
	u.WantCounts("3 2").Click(app.Undo).WantCounts("6 10").Click(app.Undo).WantCounts("6 6")
}

func TestABadPasteStaysInABoxThatWasJustEmptied(t *testing.T) {
	u := pagetest.Open(t, "").Click(paste.Unfold.With(true)).Type(paste.Type, "x").Type(paste.Type, "").
		Paste("Dear all")
	if got := u.Shows(paste.Type.Control); got != "Dear all" {
		t.Errorf("the box shows %q", got)
	}
}

func TestTheBoxOpensFromEveryViewOfTheFiles(t *testing.T) {
	for _, view := range []string{"steps", "run"} {
		pagetest.Open(t, "view="+view).WantText("Paste a listing").Click(paste.Unfold.With(true)).
			WantText("Paste or drop a listing")
	}
}

func TestFlagsThatHadoopNeverReadCanBeApplied(t *testing.T) {
	u := pagetest.Open(t, "").Paste(sales + "hadoop jar a.jar A sales out " + maxSize).WantCounts("6 6")
	u.WantText("1 flag never reached the job", "Apply the flag")
	pagetest.Visit(t, u.Fragment()).WantCounts("6 6").WantText("1 flag never reached the job")
}

func TestAGoodPasteOverARefusedOneIsRead(t *testing.T) {
	u := pagetest.Open(t, "").Paste("Dear all").WantText("Unknown format")
	pasteIntoBox := func(text string) bool {
		texts := []app.Text{{Text: intake.Text{Data: []byte(text), Size: int64(len(text))}}}
		in := app.Input{Route: app.PastedInField, Target: paste.Type.Action, FieldHasText: true, Texts: texts}
		change := paste.Feature().Accept(u.App, in)
		if change != nil {
			change(u.App)
			u.Settled()
		}
		return change != nil
	}
	if pasteIntoBox("130M") || pasteIntoBox("and more") {
		t.Error("a part that mends the text has replaced it")
	}
	if !pasteIntoBox(sales) || strings.Contains(u.WantCounts("6 6").Text(), "Unknown format") {
		t.Errorf("the page says: %s", u.Text())
	}
}
