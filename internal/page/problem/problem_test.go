package problem_test

import (
	"net/url"
	"strings"
	"testing"

	"splitlens/internal/app"
	"splitlens/internal/app/link"
	"splitlens/internal/intake"
	"splitlens/internal/page"
	"splitlens/internal/page/pagetest"
	"splitlens/internal/page/problem"
	"splitlens/internal/page/share"
	"splitlens/internal/ui"
	"splitlens/internal/ui/workbench"
)

// The counts in this file are the oracle's.
const (
	threeFiles = "On a cluster of 5 nodes the blocks are 64 MB. A job reads three files, of 64K, 65 MB and 127 MB. " +
		"How many input splits are there?"
	labels    = "文件大小：1G\n块大小：128M\n最小切片大小：200M\n最大切片大小：100M\n问：切片数是多少？"
	twoBlocks = "Our block size is either 64MB or 128MB. How many map tasks will a 500 MB file get?"

	total = "#problem-answer h3 b"
)

func ask(t *testing.T, text string) *pagetest.User {
	t.Helper()
	return pagetest.Open(t, "view=problem&problem="+url.PathEscape(text))
}

func button(label string) string { return `button:contains("` + label + `")` }

func roleOf(words string) string { return `.marked:has(mark:contains("` + words + `")) select` }

// offer passes text in as the browser does, and reports whether the page took it.
func offer(u *pagetest.User, route app.Route, target, text string) bool {
	texts := []app.Text{{Text: intake.Text{Data: []byte(text), Size: int64(len(text))}}}
	read := u.Reader(app.Input{Route: route, Target: target, Texts: texts})
	if read != nil {
		read(u.App)
		u.Settled()
	}
	return read != nil
}

func TestEveryWayInLeadsToTheAnswer(t *testing.T) {
	for name, enter := range map[string]func(*pagetest.User){
		"typed as sizes": func(u *pagetest.User) {
			u.Type(workbench.TypeSizes, strings.ReplaceAll(labels, "\n", " "))
			u.At("#sizes button").WantText("Answer it")
			u.Click(workbench.UseSizes)
		},
		"pasted as sizes": func(u *pagetest.User) { offer(u, app.PastedInField, workbench.TypeSizes.Action, labels) },
		"paste box":       func(u *pagetest.User) { u.Paste(labels) },
		"onto the page":   func(u *pagetest.User) { offer(u, app.Pasted, "", labels) },
		"by a script":     func(u *pagetest.User) { offer(u, app.Scripted, "", labels) },
	} {
		t.Run(name, func(t *testing.T) {
			u := pagetest.Open(t, "")
			tabs := u.At("#tabs").Text()
			enter(u)
			u.At(total).WantText("6 splits")
			u.At("#tabs").WantText(tabs)
			u.Inspect()
			u.Reload().At(total).WantText("6 splits")
		})
	}
}

func TestTheBoxOfSizesKeepsSizesAndPassesOnAListing(t *testing.T) {
	u := pagetest.Open(t, "")
	if offer(u, app.PastedInField, workbench.TypeSizes.Action, "10M\n20M\n") {
		t.Error("a list of sizes did not go into the box")
	}
	offer(u, app.PastedInField, workbench.TypeSizes.Action, pagetest.Listing(7))
	if len(u.Scenario.Files) != 7 {
		t.Errorf("the listing gave %d files", len(u.Scenario.Files))
	}
}

func TestRolesAndDefaultsCanBeChangedAndUndone(t *testing.T) {
	u := ask(t, threeFiles)
	u.At(".marked .choice").WantText(
		"not needed | block size | number of files | file size | file size | file size | asked for")
	u.At(total).WantText("4 splits")
	u.At(roleOf("64 MB")).Choose("none")
	u.At(total).WantText("3 splits")
	u.At("#unsaid-block").Choose("33554432")
	u.At(total).WantText("7 splits")
	u.Reload().At(total).WantText("7 splits")
	pagetest.Visit(t, strings.TrimPrefix(u.URL(u.SharedPairs()), u.Address+"#")).At(total).WantText("7 splits")
	u.Click(app.Undo, app.Undo).At(total).WantText("4 splits")
	u.At(roleOf("input splits")).Choose("blocks")
	u.At(total).WantText("5 blocks")
}

func TestNoCountIsShownUntilEachDoubtIsSettled(t *testing.T) {
	for _, c := range []struct{ text, way, want string }{
		{twoBlocks, "Use 64MB", "8 splits"},
		{"File 1 GB, limit 64 MB. How many maps?", "maxSize", "16 splits"},
		{"3 files, 900M in total. How many maps?", "They share 900M equally", "9 splits"},
		{"Ten files total 1 GB. How many maps?", "They share 1 GB equally", "10 splits"},
		{"Files of 300M each. How many maps?", "It is one file of 300M", "3 splits"},
		{"一个1G的压缩文件有几个切片？", "compressed as .bz2", "8 splits"},
		{"A 1G file, mapreduce.job.maps=20. How many maps?", "Old API", "20 splits"},
		{"Tez reads a 1G file. How many maps?", "Leave “Tez” out", "8 splits"},
		{"A 1G file, split size 64 MB. What is the block size?", "Leave “block size” out", "16 splits"},
	} {
		u := pagetest.Open(t, "").Paste(c.text)
		u.At("#problem-answer, #verdict, .count").WantNumber(0)
		u.Inspect()
		if len(u.Shown().Files) > 0 || page.LoadProblem(u.App).Key == "" {
			t.Errorf("%s: there are files to count, or a script is told of no doubt", c.text)
		}
		u = u.Reload()
		u.At("#doubts " + button(c.way)).Click()
		u.At(total).WantText(c.want)
	}
}

func TestMissingSizesCanBeGiven(t *testing.T) {
	u := ask(t, "How many maps do 3 files get?")
	u.At("#given-sizes input").Enter("lots")
	u.At("#given-sizes .problem").WantAny()
	u.At("#given-sizes input").Enter("300M 1G")
	u.At("#doubts").WantIn("“3”")
	u.At("#given-sizes input").Enter("300M")
	u.Reload().At(total).WantText("9 splits")
}

func TestOtherAnswersAreTracedToTheirRules(t *testing.T) {
	u := ask(t, threeFiles)
	u.At("#book-title").WantText("Does your book say 5?")
	u.At("#by-blocks a[href*='lesson=']").WantAny()
	for typed, want := range map[string]string{
		"4": "Hadoop's answer too", "5": "counting blocks", "3": "3 splits by the rule", "77": "None of the usual",
	} {
		u.At("#other-answer input").Fill(typed)
		u.At("#about-other").WantIn(want)
	}
	u.At("#other-answer input").Enter("dunno")
	u.At("#about-other .problem").WantAny()

	u = ask(t, "A 30GB file has 128MB blocks. How many partitions does sc.textFile() give?")
	u.At("#by-blocks").WantNumber(0)
	u.At("#other-answer input").Enter("235")
	u.Reload().At("#about-other").WantIn("1 GB is 1000 MB")
}

func TestTheTextComesBackWhole(t *testing.T) {
	for text, marks := range map[string]string{
		"How many maps for ten (10) files of 1 MB?": "maps | ten | 10 | 1 MB",
		"How many maps for 1 GB,.a.lzo?":            "maps | 1 GB | .a.lzo",
	} {
		ask(t, text).At("#marked mark").WantText(marks)
	}
}

func TestOptionsAreMarked(t *testing.T) {
	const asked = "A 130 MB file has 128 MB blocks. How many maps run?"
	for options, want := range map[string]string{
		" (a) 2 (b) 1":                      "Hadoop's option is b, “1”.",
		" (a) 2 (b) 3 (c) None of these":    "None of the figures in the options is Hadoop's.",
		" (a) it depends (b) one per block": "cannot match",
	} {
		ask(t, asked+options).At("#about-options").WantIn(want)
	}
	u := ask(t, "A 130 MB file: how many blocks, and how many maps?\nA. 1, 2\nB. 2, 1")
	u.At(total).WantText("2 blocks | 1 split")
	u.At(".hadoops mark").WantText("2 | 1")
	u.At("#by-blocks").WantNumber(0)
}

func TestTheUsersJobIsKeptUntilTheyGoOnToExplore(t *testing.T) {
	u := pagetest.Open(t, "files=a.txt:260M&maps=10")
	before := strings.Join(u.Counts(), " ")
	u.Paste(threeFiles)
	if shared := u.SharedPairs(); link.Value(shared, "files") != "" {
		t.Errorf("the question's link holds the job: %v", shared)
	}
	u.Click(app.GoTo.With(app.StartView)).WantCounts(before)
	u.At("#way-back .link").Click()
	u.At("#explore-problem").Click()
	u.WantCounts("4 4").Click(app.Undo).WantCounts(before)
}

func TestExploreShowsNothingOfTheJobThatItReplaced(t *testing.T) {
	u := pagetest.Open(t, "").Paste(pagetest.Listing(7)).Paste(threeFiles)
	u.At("#explore-problem").Click()
	u.WantCounts("4 4").At("#paste").WantNumber(0)
	u.Click(app.Undo).At("#paste").WantIn("7 files")
}

func TestOnePasteAfterAnother(t *testing.T) {
	u := ask(t, twoBlocks)
	u.At(button("Use 64MB")).Click()
	offer(u, app.Pasted, "", labels)
	u.At(total).WantText("6 splits")
	u.Click(app.Undo).At(total).WantText("8 splits")
	offer(u, app.Pasted, "", pagetest.Listing(7))
	if u.View != app.StartView || len(u.Scenario.Files) != 7 || len(u.Scenario.Conf) > 0 {
		t.Errorf("after a listing the view is %q and the scenario %+v", u.View, u.Scenario)
	}
}

func TestEditingTheText(t *testing.T) {
	u := ask(t, threeFiles)
	u.At(roleOf("64 MB")).Choose("none")
	u.At("#edit-problem").Click()
	u.At("textarea").Fill(labels)
	u.Press("Escape").At(total).WantText("3 splits")
	u.At("#edit-problem").Click()
	u.Click(problem.Read).At(total).WantText("6 splits")
	u.Click(problem.Edit.With(true)).Enter(problem.Type, " ").Click(problem.Read)
	u.At("#problem-editor .problem").WantAny()
}

func TestTheProofOrWhyNot(t *testing.T) {
	u := ask(t, threeFiles)
	u.At("#prove").Click()
	u.At("#proof-source").WantIn("public class Splits")
	u.At("#unsaid-api").Choose("spark-rdd")
	u.At("#no-proof").WantIn("cannot call")
	u.Press("Escape").At("#proof").WantNumber(0)
}

func TestExportProvesAnySmallScenarioOrSaysWhyNot(t *testing.T) {
	source := pagetest.Open(t, "files=a.txt:260M").Export(share.Java)
	if !strings.Contains(source, "260L * 1024 * 1024") {
		t.Errorf("the proof lacks the file: %s", source)
	}
	u := pagetest.Open(t, "files=a.txt:1P").Click(app.OpenDialog.With(ui.ExportDialog))
	u.At("#export-java").Click()
	u.At("#notice").WantIn("Java proof")
	pagetest.Open(t, "ask.kind=length").Click(app.OpenDialog.With(ui.ExportDialog)).At("#export-java").WantNumber(0)
}

func TestOneClickMakesAnExercise(t *testing.T) {
	u := ask(t, "A 130 MB file has 128 MB blocks. How many maps run?\n(a) 2\n(b) 1\nAnswer: b")
	u.At("#set-problem").Click()
	address, _, _ := strings.Cut(u.At("#dialog input[readonly]").Text(), " | ")
	_, fragment, _ := strings.Cut(address, "#")
	student := pagetest.Visit(t, fragment)
	student.At(".prompt.asked").WantText("A 130 MB file has 128 MB blocks. How many maps run?")
	student.At(".options bdi").WantText("2 | 1")
}

func TestAnyQuestionMakesASmallPage(t *testing.T) {
	for _, text := range []string{
		"How many maps for files of " + strings.Repeat("1M, ", 3000) + "2M?",
		"How many maps for " + strings.Repeat("7 ", 3000) + "?",
		"How many maps for 20,000 files of 100 KB?",
		"CombineTextInputFormat, maxSize 1 KB, a file of 100 TB. How many splits?",
		"How many maps for 100 files of 8000 TB with a block size of 1 KB?",
		strings.Repeat("Read on. ", 2000) + "How many maps for 1 GB?",
	} {
		u := pagetest.Open(t, "").Paste(text)
		u.At("#reading").WantAny()
		u.At("#doubts, #problem-answer, #unsolved").WantNumber(1)
		if elements := strings.Count(u.Markup(), "</"); elements > 2500 {
			t.Errorf("%.40s has %d elements", text, elements)
		}
	}
}
