package lesson

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"splitlens/core"
	"splitlens/internal/text/lang"
)

func own(panel string, planners []string, files ...core.File) *Lesson {
	l := new(New("mine", core.Scenario{Files: files, Planners: planners, Storage: core.HDFS}))
	l.Panel, l.English.Title = panel, "Mine"
	return l
}

func file(name string, mebibytes core.Bytes) core.File {
	return core.File{Path: "/in/" + name, Length: mebibytes << 20}
}

func keysOf(steps []*Step) string {
	var keys []string
	for _, step := range steps {
		keys = append(keys, step.Key)
	}
	return strings.Join(keys, " ")
}

func TestTheClassesFitTheirTime(t *testing.T) {
	var wholeClass []string
	for _, l := range All() {
		wholeClass = append(wholeClass, l.ID)
	}
	for most, ids := range map[int][]string{125: wholeClass, 70: ShortClass} {
		total := 0
		for _, id := range ids {
			total += len(open(t, named(t, id), nil).Steps)
		}
		if total > most {
			t.Errorf("%d presses, want at most %d", total, most)
		}
	}
}

func TestEachChapterKeepsToItsPictureAndClosesOnItsRule(t *testing.T) {
	pictures := [Chapters][]string{
		{PanelStory, PanelBlocks}, {PanelImports, PanelRuler}, {PanelLens, PanelLines}, {PanelRun}, {PanelPacking},
	}
	var chapters []int
	for _, l := range All() {
		chapters = append(chapters, l.Chapter)
	}
	if got := slices.Compact(chapters); !slices.Equal(got, []int{1, 2, 3, 4, Chapters, 0}) { // the summary has none
		t.Fatalf("the chapters are %v", got)
	}
	for i := range Chapters {
		lessons := slices.DeleteFunc(slices.Clone(All()), func(l *Lesson) bool { return l.Chapter != i+1 })
		if last := lessons[len(lessons)-1]; last.ID != RuleID(i+1) || !last.Plain {
			t.Errorf("chapter %d ends with %s", i+1, last.ID)
		}
		for _, l := range lessons {
			for _, step := range open(t, l, nil).Steps {
				if !slices.Contains(pictures[i], step.Scene.Panel) {
					t.Errorf("%s, step %q, has the picture %q", l.ID, step.Key, step.Scene.Panel)
				}
			}
		}
	}
}

// Each word is first used by the lesson that explains it.
func TestNoWordComesBeforeItIsExplained(t *testing.T) {
	var said []string
	for _, l := range All() {
		show := open(t, l, nil)
		said = append(said, strings.Join(append(allTexts(&show.Lesson), sentences(show, lang.English)[1:]...), " "))
	}
	for word, want := range map[string]string{
		"NameNode": "story", "10%": "blocks", "API": "two-apis", "splitSize": "two-formulas",
		"minSize": "two-formulas", "maxSize": "two-formulas", "Requested maps": "two-formulas", "slot": "locality",
		"wave": "many-files", "TextInputFormat": "many-files", "Combine": "many-files", "partition": "spark",
	} {
		first := slices.IndexFunc(said, func(text string) bool { return strings.Contains(text, word) })
		if first < 0 || All()[first].ID != want {
			t.Errorf("%q is first used in lesson %d, and explained in %s", word, first, want)
		}
	}
}

func TestEqualCutsFallTogetherAndAreToldOnce(t *testing.T) {
	both := []string{core.Old, core.New}
	for want, l := range map[string]*Lesson{
		" old.splitSize old.cut2 old.count new.count end": own("", both, file("a", 260), file("b", 300)),
		" old.splitSize old.count new.count end":          own(PanelRuler, both, file("a", 300), file("b", 300)),
		" old.splitSize old.cut2 old.count new.splitSize new.cut2 new.count end": own(
			"", both, file("a", 10), file("b", 20), file("c", 130)),
	} {
		if got := keysOf(open(t, l, nil).Steps); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestALinkToAStepThatHasGoneOpensTheNearestThatKeepsTheAnswerBack(t *testing.T) {
	for id, steps := range map[string]map[string]string{
		"story":        {"allowance": "tasks", "reads": "records", "3": "replicas", "99": "end"},
		"blocks":       {"new.maxSize": "", "new.cut1": "", "then2": "end"},
		"two-formulas": {"old.minSize": "old.splitSize", "old.cut3": "old.count", "new.blockSize": "new.splitSize"},
		"only-a-hint":  {"old.goalSize": "old.splitSize", "new.maxSize": "old.count"},
		"codecs":       {"new.blockSize": "new.cut1", "new.cut5": "new.cut1"},
		"lines":        {"new.reader4": "new.reader3"},
		"locality":     {"old.count": "old.hosts", "new.count": "new.hosts"},
		"small-files":  {"combine.pack2": "combine.pieces", "combine.pack5": "combine.task1"},
		"spark":        {"spark-sql.bytesPerCore": "spark-sql.pieces", "spark-sql.rest": "spark-sql.pieces"},
	} {
		show := open(t, named(t, id), nil)
		for gone, want := range steps {
			if got := show.Steps[show.StepNamed(gone)].Key; got != want {
				t.Errorf("%s: %s opens %q, want %q", id, gone, got, want)
			}
		}
	}
}

func TestAStepCanBeLeftOutButNotTheQuestionOrTheEnd(t *testing.T) {
	l := own("", []string{core.New}, file("a", 260))
	l.Skips = []string{FirstStep, "new.splitSize", LastStep}
	show := open(t, l, nil)
	if keysOf(show.Steps) != " new.count end" || keysOf(show.Optional) != "new.splitSize new.count" {
		t.Errorf("got %q of %q", keysOf(show.Steps), keysOf(show.Optional))
	}
}

func TestAPlainSlideNeedsNoFilesAndTakesOnePress(t *testing.T) {
	l := own("", nil)
	l.Plain = true
	l.English = Texts{Title: "Today", Explanation: []string{"- Blocks", "- Splits"}}
	if show := open(t, l, nil); l.Check(t.Context()) != nil || len(show.Steps) != 1 || show.Parts() != 0 {
		t.Errorf("%d presses, %v", len(show.Steps), l.Check(t.Context()))
	}
}

func TestTheFilesThatDecideTheAnswerAreDrawn(t *testing.T) {
	var files []core.File
	for i, size := range []core.Bytes{10, 20, 30, 40, 50, 60, 260, 300} {
		files = append(files, file(Letter(i), size))
	}
	got := open(t, own("", []string{core.New}, files...), nil).Last().Scene.Featured
	if !slices.Equal(got, []int{2, 3, 4, 5, 6, 7}) {
		t.Errorf("got rows %v", got)
	}
}

func TestARunSaysWhyAFileIsOneTask(t *testing.T) {
	show := open(t, own(PanelRun, []string{core.New}, file("a.txt", 200), file("loans.gz", 1024)), nil)
	said := strings.Join(sentences(show, lang.English), " ")
	if !strings.Contains(said, "keeps loans.gz whole, since") {
		t.Error(said)
	}
}

func TestEveryPictureTakesEveryPlanner(t *testing.T) {
	for _, panel := range Panels {
		for _, p := range core.Planners() {
			show := open(t, own(panel, []string{p.Name}, file("a.txt", 260)), nil)
			isNamed := lang.Chinese.Has("lesson.panel." + cmp.Or(panel, "default"))
			if slices.Contains(sentences(show, lang.Chinese), "") || !isNamed {
				t.Errorf("%s in %q: %q", p.Name, panel, sentences(show, lang.English))
			}
		}
	}
}

func TestFilesWithMoreCutsThanCanBeCountedShareOneStep(t *testing.T) {
	l := own("", []string{core.New}, file("a", 1<<42), file("b", 1<<42+1), file("c", 1<<42+2), file("d", 1))
	l.Scenario.BlockSize = new(core.Bytes(1))
	keys := strings.Fields(keysOf(open(t, l, nil).Steps))
	if len(slices.Compact(slices.Clone(keys))) != len(keys) {
		t.Errorf("two steps have one key: %q", keys)
	}
}
