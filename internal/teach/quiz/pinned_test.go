package quiz

import (
	"crypto/sha256"
	"fmt"
	"math"
	"os"
	"path"
	"strconv"
	"strings"
	"testing"

	"splitlens/internal/model"
	"splitlens/internal/teach/question"
)

// outline is all that makes a question the same question. Its wording may change.
func outline(q question.Question) string {
	asked := string(q.Kind)
	if q.Kind == question.Length {
		asked = []string{"last", "first"}[q.Split]
	}
	text := asked + " " + q.Planner
	for _, f := range q.Scenario.Files {
		if f.Content != nil {
			text += fmt.Sprintf(" %q split=%d", *f.Content, q.Split)
		} else {
			text += fmt.Sprintf(" %s:%d", path.Base(f.Path), f.Length/mib)
		}
	}
	for _, k := range []model.Knob{model.BlockKnob, model.MapsKnob, model.MinKnob, model.MaxKnob, model.CoresKnob} {
		if value, set := k.Text(q.Scenario); set {
			text += " " + k.ID + "=" + value
		}
	}
	if q.Kind == question.Setting {
		text += fmt.Sprintf(" %s? %d", q.Knob, q.Goal)
	}
	return text
}

// outcome writes the count of a question's plan and the length of its last split, or of its first if it packs.
// For a question about lines, it writes their number and 0.
func outcome(t *testing.T, q question.Question) string {
	t.Helper()
	plan := (&draft{Question: question.Question{Scenario: q.SolvedScenario(), Asked: q.Asked}}).plan()
	switch {
	case q.Kind == question.Lines:
		reading, err := plan.Read(plan.Task(q.Split - 1))
		if err != nil {
			t.Fatal(err)
		}
		return fmt.Sprintf("{%d 0}", len(reading.Records))
	case plan.Planner.Packs:
		return fmt.Sprintf("{%d %d}", plan.TaskCount(), plan.Task(0).Length())
	}
	return fmt.Sprintf("{%d %d}", plan.TaskCount(), plan.Task(plan.TaskCount()-1).Length())
}

func pose(t testing.TB, q question.Question) *question.Posed {
	t.Helper()
	posed, err := question.Pose(t.Context(), q)
	if err != nil {
		t.Fatalf("%s: %v", outline(q), err)
	}
	return posed
}

func given(value int64) question.Answer { return question.Answer{Given: true, Value: value} }

// dataLines returns the lines of a file of test data, without its comments.
func dataLines(t *testing.T, name string) (lines []string) {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	for line := range strings.Lines(string(data)) {
		if line[0] != '#' {
			lines = append(lines, strings.TrimSuffix(line, "\n"))
		}
	}
	if err != nil || lines == nil {
		t.Fatal("no cases:", err)
	}
	return lines
}

func number(t *testing.T, text string) int64 {
	t.Helper()
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		t.Fatal(err)
	}
	return n
}

// wantPinned checks a set's question against the last three cells of a line: its number, its outline,
// and answers that the oracle shows to be right (+) or wrong (-).
func wantPinned(t *testing.T, set Set, student string, cells []string) {
	t.Helper()
	q := set.questions(student)[number(t, cells[0])-1]
	if outline(q) != cells[1] {
		t.Errorf("got %s for %q", outline(q), cells)
	}
	for answer := range strings.FieldsSeq(cells[2]) {
		if pose(t, q).IsRight(given(number(t, answer[1:]))) != (answer[0] == '+') {
			t.Errorf("%s is marked the other way: %q", answer, cells)
		}
	}
}

// NEVER UPDATE THIS TEST. Links and printed worksheets hold only a seed, a level and a number.
// If it fails, a class would get other questions than its teacher set: undo the change.
func TestTheFirstEditionNeverChanges(t *testing.T) {
	for _, c := range []struct {
		seed   uint64
		level  int
		number uint64
		want   string
	}{
		{1, 1, 1, "count new a.txt:777"},
		{1, 1, 2, "last new a.txt:792"},
		{1, 1, 3, "setting new a.txt:320 max? 5"},
		{1, 2, 1, "count new a.txt:252 b.txt:228 c.txt:753 min=262144000"},
		{1, 2, 2, "last new a.txt:99 max=62914560"},
		{1, 2, 3, "setting new a.txt:188 max? 4"},
		{1, 3, 1, "count new a.snappy:290 b.txt:74 min=73400320 max=52428800"},
		{1, 3, 2, "last new a.snappy:180 b.txt:204 max=67108864"},
		{1, 3, 3, "setting new a.bz2:280 b.txt:181 max? 12"},
		{0, 3, 1000000, "count old _tmp.txt:170 b.txt:300 maps=10"},
		{math.MaxUint64, 3, math.MaxUint64, "setting old a.gz:220 b.txt:30 c.txt:150 maps? 6"},
	} {
		if got := outline(firstEdition(c.seed, c.level, c.number)); got != c.want {
			t.Errorf("seed %d, level %d, number %d:\ngot  %s\nwant %s", c.seed, c.level, c.number, got, c.want)
		}
	}
	digest := sha256.New()
	for level := 1; level <= 3; level++ {
		for i := range uint64(1000) {
			digest.Write([]byte(outline(firstEdition(i/20, level, i%20+1)) + "\n"))
		}
	}
	const want = "a62b05634bbd7462c783f3aff37c905289263e6137985e8cdef78d8c7e109830"
	if got := fmt.Sprintf("%x", digest.Sum(nil)); got != want {
		t.Errorf("the digest of 3,000 questions is now %s", got)
	}
}

// NEVER UPDATE THIS TEST, nor its data. A hand-in code holds only the set, the name and the answers.
func TestTheSecondEditionNeverChangesAndMarksAsHadoopDoes(t *testing.T) {
	for _, line := range dataLines(t, "edition2.tsv") {
		cells := strings.Split(line, "\t")
		set := Set{Edition: 2, Level: int(number(t, cells[0])), Seed: uint64(number(t, cells[1]))}
		set.OwnNumbers = cells[2] != ""
		wantPinned(t, set, cells[2], cells[3:])
	}
	digest := sha256.New()
	for i := range 150 {
		set := Set{Edition: 2, Level: i%3 + 1, Seed: uint64(i), OwnNumbers: i%2 == 0}
		for _, q := range set.questions("ＡÉmile 张 " + strconv.Itoa(i)) {
			digest.Write(fmt.Appendln(nil, outline(q), outcome(t, q)))
		}
	}
	const want = "38cbf8cc255b493a2dea3e1c4f81a61990fc30f711b50827a5be5f64bb3e0bef"
	if got := fmt.Sprintf("%x", digest.Sum(nil)); got != want {
		t.Errorf("the digest of 1,500 questions is now %s", got)
	}
}

// NEVER UPDATE THIS TEST, nor its data.
func TestTheThirdEditionNeverChangesAndMarksAsTheOracleDoes(t *testing.T) {
	for _, line := range dataLines(t, "edition3.tsv") {
		cells := strings.Split(line, "\t")
		set := Set{Edition: 3, Seed: uint64(number(t, cells[2])), Count: int(number(t, cells[1]))}
		set.Chapters, set.OwnNumbers = Chapters(number(t, cells[0])), cells[3] != ""
		wantPinned(t, set, cells[3], cells[4:])
	}
}

func TestTheFirstEditionsAnswersAreHadoops(t *testing.T) {
	for _, line := range dataLines(t, "hadoop.txt") {
		var level, n, count, last int64
		if _, err := fmt.Sscan(line, &level, &n, &count, &last); err != nil {
			t.Fatal(err)
		}
		q := firstEdition(2025, int(level), uint64(n))
		if got := outcome(t, q); got != fmt.Sprintf("{%d %d}", count, last*mib) {
			t.Errorf("%s: got %s, want %s", outline(q), got, line)
		}
		right := map[question.Kind]int64{question.Count: count, question.Length: last * mib, question.Setting: q.Right}
		posed := pose(t, q)
		if !posed.IsRight(given(right[q.Kind])) || q.Kind != question.Setting && posed.IsRight(given(right[q.Kind]+1)) {
			t.Errorf("%s: does not single out %d", outline(q), right[q.Kind])
		}
	}
}

// A later release may name a misconception where release 2 named none, but never another.
func TestRelease2sMarksAndMisconceptionsStay(t *testing.T) {
	for _, line := range dataLines(t, "misconceptions.txt") {
		cells := strings.Fields(line)
		set := Set{Edition: int(number(t, cells[0])), Level: int(number(t, cells[1])),
			Seed: uint64(number(t, cells[2]))}
		posed := pose(t, set.questions("")[number(t, cells[3])-1])
		marker := newMarker(t.Context(), posed.Question)
		most, unit := int64(20), int64(1)
		if posed.IsSize() {
			most, unit = 300, mib
		}
		verdicts := map[int64]string{}
		for _, cell := range cells[4:] {
			span, verdict, _ := strings.Cut(cell, ":")
			from, to, _ := strings.Cut(span, "-")
			for v := number(t, from); v <= number(t, to); v++ {
				verdicts[v] = verdict
			}
		}
		for v := range most + 1 {
			was := verdicts[v]
			if posed.IsRight(given(v*unit)) != (was == "+") {
				t.Errorf("%s: %d is marked the other way", line, v)
			}
			if len(was) < 2 {
				continue
			}
			if got := marker.mark(t.Context(), given(v*unit)).Misconception; string(got) != was {
				t.Errorf("%s: %d is now put down to %q", line, v, got)
			}
		}
	}
}
