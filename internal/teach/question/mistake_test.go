package question

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"splitlens/core"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

// asking makes a question from items such as "a.txt:260M", "3x:1M" for three files, and "max=64M".
func asking(t *testing.T, asked Asked, items string) Question {
	t.Helper()
	q := Question{Asked: asked, Scenario: core.Scenario{Storage: core.HDFS}}
	if asked.Planner != "" {
		q.Scenario.Planners = []string{asked.Planner}
	}
	for item := range strings.FieldsSeq(items) {
		name, value, _ := strings.Cut(strings.Replace(item, "=", ":", 1), ":")
		size, err := asked.Units.ReadSize(value, 1)
		if err != nil {
			t.Fatal(item, err)
		}
		copies, err := units.ParseCount(strings.TrimSuffix(name, "x"))
		switch k, isKnob := model.KnobNamed(name); {
		case isKnob:
			q.Scenario = k.Set(q.Scenario, size.Value)
		case err != nil:
			q.Scenario.Files = append(q.Scenario.Files, core.File{Path: "/in/" + name, Length: core.Bytes(size.Value)})
		default:
			for i := range copies {
				path := "/in/part-" + units.Count(100+i)
				q.Scenario.Files = append(q.Scenario.Files, core.File{Path: path, Length: core.Bytes(size.Value)})
			}
		}
	}
	return q
}

func mistakesOf(t *testing.T, q Question, text string) []Mistake {
	t.Helper()
	s := solve(t, q)
	mistakes, err := s.Mistakes(t.Context(), read(t, s.Posed, text))
	if err != nil {
		t.Fatal(err)
	}
	return mistakes
}

func TestEachMisconceptionIsNamed(t *testing.T) {
	tested := map[Misconception]bool{}
	expect := func(q Question, answer string, want Misconception) {
		t.Helper()
		tested[want] = true
		mistakes := mistakesOf(t, q, answer)
		if len(mistakes) == 0 || mistakes[0].Misconception != want {
			t.Fatalf("%+v, %s: got %v, want %s", q, answer, mistakes, want)
		}
		if m := mistakes[0]; !q.hasSizeAnswer() && (m.Cuts.Count != m.Value || m.Truly.Count != m.TrueValue) {
			t.Errorf("%s: the cuts do not give the answers: %+v", want, m)
		}
	}
	count := func(planner string) Asked { return Asked{Kind: Count, Planner: planner} }
	last, first := Asked{Kind: Length, Planner: core.New}, Asked{Kind: Length, Planner: core.Combine, Split: 1}
	for _, c := range []struct {
		belief        Misconception
		asked         Asked
		items, answer string
	}{
		{"hintIsCount", count(core.Old), "a.txt:1000M maps=3", "3"},
		{"hintIsOne", count(core.Old), "a.txt:100M", "1"},
		{"maxInOld", count(core.Old), "a.txt:260M max=64M", "4"},
		{"maxBeatsMin", count(core.New), "a.txt:512M max=64M min=256M", "8"},
		{"gzipIsSplit", count(core.New), "a.gz:300M", "3"},
		{"gzipIsSplit", last, "a.gz:300M", "44"},
		{"zipIsWhole", count(core.New), "a.zip:300M", "1"},
		{"bzipIsWhole", count(core.New), "a.bz2:300M", "1"},
		{"emptyGivesNone", count(core.New), "a.txt:0 b.txt:100M", "1"},
		{"hiddenCounts", count(core.New), "_SUCCESS:0 b.txt:100M", "2"},
		{"onePerBlock", count(core.New), "a.txt:260M", "3"},
		{"onePerBlock", last, "a.txt:260M", "4"},
		{"onePerBlock", Asked{Kind: SplitSize, Planner: core.New}, "a.txt:260M max=64M", "128"},
		{"noSlop", count(core.New), "a.txt:260M max=64M", "5"},
		{"slopOfBlock", last, "a.txt:260M max=64M", "132"},
		{"pooled", count(core.New), "a.txt:10M b.txt:20M c.txt:30M", "1"},
		{"bigBlocks", count(core.New), "a.txt:512M", "2"},
		{"smallBlocks", count(core.New), "a.txt:512M", "8"},
		{"newFormula", count(core.Old), "a.txt:260M maps=10", "2"},
		{"oldFormula", last, "a.txt:100M", "50"},
		{"totalOverMax", count(core.Combine), "a.txt:10M max=4M", "3"},
		{"blocksIgnored", first, "a.txt:180M max=100M", "180"},
		{"neverOverMax", count(core.Combine), "4x:3M max=4M", "4"},
		{"noHalving", first, "a.txt:2M b.txt:14M max=10M", "12"},
		{"piecesAreSplits", count(core.Combine), "3x:1M max=4M", "3"},
		{"combineIsPlain", count(core.Combine), "a.txt:1M b.txt:1M c.txt:21M max=20M", "3"},
		{"countsBlocks", count(core.SparkSQL), "20x:1M", "20"},
		{"countsSplits", Asked{Kind: Blocks, Planner: core.New}, "a.txt:260M", "2"},
		{"decimalUnits", Asked{Kind: Count, Planner: core.New, Units: MB}, "a.txt:10G", "79"},
		{"binaryUnits", Asked{Kind: Count, Planner: core.New, Units: DecimalMB}, "a.txt:10G block=128M", "80"},
		{"totalOverBlock", count(core.New), "26x:10M", "3"},
		{"onePerFile", count(core.New), "a.txt:1G b.txt:2G", "2"},
	} {
		expect(asking(t, c.asked, c.items), c.answer, c.belief)
	}
	expect(readingQuestion(8, 1), "2", "lineOnCutIsNext")
	expect(readingQuestion(7, 2), "3", "linesAreBroken")
	expect(readingQuestion(7, 1), "1", "cutLinesAreLost")
	for _, m := range suspected(t) {
		hasTexts := lang.English.Has(m.Guess().Key) && lang.English.Has(m.Truth().Key)
		if !tested[m] || !hasTexts || !lang.English.Has(m.Name().Key) {
			t.Errorf("%s lacks a test or a text", m)
		}
	}
}

// suspected lists the misconceptions that the source tries.
func suspected(t *testing.T) (all []Misconception) {
	t.Helper()
	source, err := os.ReadFile("beliefs.go")
	packing, packingErr := os.ReadFile("beliefs_packing.go")
	for _, call := range regexp.MustCompile(`suspect\("(\w+)"`).FindAllSubmatch(append(source, packing...), -1) {
		all = append(all, Misconception(call[1]))
	}
	if err != nil || packingErr != nil || len(all) < 30 {
		t.Fatalf("found %d misconceptions: %v, %v", len(all), err, packingErr)
	}
	return all
}

func (q Question) hasSizeAnswer() bool { return q.Kind == Length || q.Kind == SplitSize }

// readingQuestion has lines that start at 0, 4, 8, 12 and 16.
func readingQuestion(maxSize, split int64) Question {
	text := core.Scenario{Files: []core.File{{Path: "/in/a.txt", Content: new("aaa\nbbb\nccc\nddd\neee\n")}}}
	return Question{Scenario: model.MaxKnob.Set(text, maxSize),
		Asked: Asked{Kind: Lines, Planner: core.New, Split: split}}
}

func TestNothingIsNamedForAWildGuessOrARightAnswer(t *testing.T) {
	for _, answer := range []string{"77", "2"} {
		if got := mistakesOf(t, asking(t, Asked{Kind: Count, Planner: core.New}, "a.txt:260M"), answer); got != nil {
			t.Errorf("%s: got %v", answer, got)
		}
	}
}

func TestAMistakeKeepsTheFilesNames(t *testing.T) {
	m := mistakesOf(t, asking(t, Asked{Kind: Count, Planner: core.New}, "a.gz:300M"), "3")[0]
	if row := m.Cuts.Rows[0]; row.Name != "a.gz" || row.Pieces() != 3 || row.Size() != 300*mib || m.Lesson != "codecs" {
		t.Errorf("got %+v", m)
	}
}

func TestCountingBlocksIsOfferedWhereItDiffers(t *testing.T) {
	for items, want := range map[string]int64{"a.txt:260M": 3, "a.txt:300M": 0, "a.gz:1G b.txt:0": 8} {
		m := solve(t, asking(t, Asked{Kind: Count, Planner: core.New}, items)).byBlocks(t.Context())
		if (m != nil) != (want > 0) || m != nil && m.Value != want {
			t.Errorf("%s: got %+v", items, m)
		}
	}
}
