package question

import (
	"flag"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"

	"splitlens/core"
	"splitlens/internal/text/lang"
)

var update = flag.Bool("update", false, "write the wording of testdata/workings.txt again; its counts must stay")

// The file's counts are the oracle's.
func TestWorkingsAsAStudentWritesThem(t *testing.T) {
	count := func(planner string) Asked { return Asked{Kind: Count, Planner: planner} }
	questions := []Question{
		asking(t, Asked{Kind: Count, Planner: core.New, Units: MB}, "a.txt:64K b.txt:65M c.txt:127M block=64M"),
		asking(t, Asked{Kind: Count, Planner: core.New, Units: DecimalMB}, "a.txt:1G block=128M"),
		asking(t, count(core.Old), "_SUCCESS:0 a.gz:220M b.txt:0 c.txt:280M maps=8 max=50M"),
		asking(t, count(core.New), "a.txt:147639500 b.txt:147639501 c.txt:1T 100x:300M"),
		asking(t, Asked{Kind: Start, Planner: core.New, Split: 3}, twoFiles),
		asking(t, Asked{Kind: Blocks}, twoFiles),
		asking(t, Asked{Kind: Setting, Planner: core.New, Knob: "max", Goal: 4}, "a.txt:260M"),
		asking(t, count(core.Combine), "a.txt:1.7M b.txt:5.1M c.txt:3.4M d.txt:6.8M max=4M"),
		asking(t, count(core.Hive), twoFiles),
		asking(t, count(core.SparkRDD), twoFiles),
		asking(t, count(core.SparkSQL), "20x:10M cores=4"),
		readingQuestion(7, 2),
	}
	nline := readingQuestion(7, 0)
	nline.Kind, nline.Planner, nline.Scenario.Planners = Count, core.NLine, []string{core.NLine}
	nline.Scenario.Conf = core.Conf{{Key: core.KeyLinesPerMap, Value: "2"}}
	var got string
	for _, q := range append(questions, nline) {
		s := solve(t, q)
		got += s.Prompt.Error() + "\n" + s.Workings[0].Text(lang.English) + "\n"
	}
	if *update {
		if err := os.WriteFile("testdata/workings.txt", []byte(got), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if want, err := os.ReadFile("testdata/workings.txt"); err != nil || got != string(want) {
		t.Errorf("%v; got\n%s", err, got)
	}
}

func TestACalculationWhoseRoundedFiguresDoNotAddUpSaysSo(t *testing.T) {
	for _, c := range []struct {
		asked       Asked
		items, want string
	}{
		{Asked{Kind: Count, Planner: core.Old}, "a.txt:160M maps=6", "160 − 5 × 26.67 ≈ 26.67"},
		{Asked{Kind: Count, Planner: core.Old}, "a.txt:150M maps=6", "150 − 5 × 25 = 25"},
		{Asked{Kind: Start, Planner: core.Old, Split: 3}, "a.txt:160M maps=3", "2 × 53.33 MiB ≈ 106.67 MiB"},
		{Asked{Kind: Count, Planner: core.Combine}, "a.txt:1000000 b.txt:3M", "976.562 KiB + 3 ≈ 3.95 MiB"},
	} {
		if got := solve(t, asking(t, c.asked, c.items)).Workings[0].Text(lang.English); !strings.Contains(got, c.want) {
			t.Errorf("%s lacks %q:\n%s", c.items, c.want, got)
		}
	}
}

func TestAWorkingCoversEveryFileAndEveryByte(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 40 {
		items := strconv.Itoa(random.IntN(30)) + "x:" + strconv.Itoa(random.IntN(400)) + "M"
		for i, suffix := range []string{".txt", ".gz", ".bz2"} {
			items += " z" + strconv.Itoa(i) + suffix + ":" + strconv.Itoa(random.IntN(1<<(10*(i+1))))
		}
		items += " max=" + strconv.Itoa(20+random.IntN(200)) + "M"
		for _, planner := range core.Planners() {
			if planner.Name == core.NLine {
				continue
			}
			s := solve(t, asking(t, Asked{Kind: Count, Planner: planner.Name}, items))
			w := s.Workings[0]
			var bytes core.Bytes
			for _, row := range w.Cuts.Rows {
				bytes += row.Size() * core.Bytes(row.Times)
			}
			for _, f := range s.Scenario.Files {
				bytes -= f.Length
			}
			text := w.Text(lang.English)
			if bytes != 0 || w.Cuts.Count != s.want[0] || !strings.Contains(text, "z1.gz") ||
				strings.Contains(text, "NaN") {
				t.Errorf("%s, %s: %d bytes are unaccounted for in\n%s", planner.Name, items, bytes, text)
			}
		}
	}
}

func TestARatioIsNeverShownOnTheWrongSideOfTheLimit(t *testing.T) {
	for rest, want := range map[core.Bytes]string{
		110: "1.1", 65: "0.65", 200: "2", 1101: "1.101", 1099: "1.099", 1: "0.001",
	} {
		size := core.Bytes(100)
		if rest > 1000 || rest == 1 {
			size = 1000
		}
		if got := ratio(rest, size); got != want {
			t.Errorf("%d / %d = %s", rest, size, got)
		}
	}
}
