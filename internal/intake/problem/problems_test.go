package problem

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/width"

	"splitlens/core"
	"splitlens/internal/text/lang"
)

// A sample is a line of a file in testdata. Its count is the oracle's, or nil if it has no answer.
type sample struct {
	ID, Text, Planner string
	Count             *int64
	MayDoubt          bool // it has an answer that the reader is known not to find
}

func samples(t testing.TB) (all []sample) {
	t.Helper()
	names, _ := filepath.Glob("testdata/*.jsonl")
	for _, name := range names {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(data)) {
			var s sample
			if err := json.Unmarshal([]byte(line), &s); err != nil {
				t.Fatal(name, err)
			}
			all = append(all, s)
		}
	}
	if len(all) == 0 {
		t.Fatal("no samples")
	}
	return all
}

func countOfReading(t *testing.T, r *Reading) int64 {
	t.Helper()
	if r.Scenario == nil {
		t.Fatalf("no scenario: %v", r.Err())
	}
	job, err := core.NewJob(t.Context(), *r.Scenario)
	if err != nil {
		t.Fatal(err)
	}
	plan, err := job.Plan(t.Context(), r.Planner)
	if err != nil {
		t.Fatal(err)
	}
	return plan.Count().Int64()
}

func (s sample) check(t *testing.T, text string) {
	t.Helper()
	r := Read(text, Corrections{})
	account := text + "\n" + lang.English.T("problem.notSaid", r.Account())
	switch {
	case !Recognise(text):
		t.Errorf("not recognised: %s", account)
	case r.Err() != nil && r.Scenario != nil:
		t.Errorf("both a doubt and a scenario: %s", account)
	case r.Err() != nil && s.Count != nil && !s.MayDoubt:
		t.Errorf("doubt: %v\n%s", r.Err(), account)
	case r.Err() != nil:
	case s.Count == nil:
		t.Errorf("wrong: answered with %d: %s", countOfReading(t, r), account)
	case countOfReading(t, r) != *s.Count || r.Planner != s.Planner:
		got := countOfReading(t, r)
		t.Errorf("wrong: %s gives %d, want %s and %d: %s", r.Planner, got, s.Planner, *s.Count, account)
	}
}

func TestProblemsGetHadoopsCountOrADoubt(t *testing.T) {
	for _, s := range samples(t) {
		t.Run(s.ID, func(t *testing.T) { s.check(t, s.Text) })
	}
}

func TestHowAQuestionIsTypedDoesNotMatter(t *testing.T) {
	forms := map[string]func(string) string{
		"full width": width.Widen.String,
		"upper case": strings.ToUpper,
		"windows":    func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") + "\r\n" },
		"spaces":     strings.NewReplacer(" ", "\u00a0 ", "\n", " \n\n").Replace,
		"markdown":   func(text string) string { return "## Week 3\n\n> " + strings.ReplaceAll(text, "\n", "\n> ") },
	}
	for name, form := range forms {
		for _, s := range samples(t) {
			t.Run(name+"/"+s.ID, func(t *testing.T) { s.check(t, form(s.Text)) })
		}
	}
}

// Any start of a question is a text that someone may paste, or be halfway through typing.
func TestMarksAreInOrderAndApartInAnyText(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	all := samples(t)
	for range 1500 {
		a, b := all[random.IntN(len(all))].Text, all[random.IntN(len(all))].Text
		text := a[:random.IntN(len(a))] + b[random.IntN(len(b)):][:1] + b[random.IntN(len(b)):]
		r := Read(text, Corrections{})
		end := 0
		for _, m := range r.Marks {
			if m.Start < end || m.End <= m.Start || m.PhraseEnd < m.End || m.PhraseEnd > len(text) {
				t.Fatalf("%q has the marks %v", text, r.Marks)
			}
			end = m.PhraseEnd
		}
		if (r.Scenario == nil) != (r.Err() != nil) || r.Scenario != nil && len(r.Scenario.Files) == 0 {
			t.Fatalf("%q has the scenario %v and the doubt %v", text, r.Scenario, r.Err())
		}
	}
}

func BenchmarkRead(b *testing.B) {
	for _, item := range []string{"a 200 MB file, ", "1, ", "每个文件的", "how many "} {
		for _, length := range []int{MaxText / 4, MaxText} {
			text := strings.Repeat(item, length/len(item))
			b.Run(item+strconv.Itoa(length), func(b *testing.B) {
				for b.Loop() {
					Read(text, Corrections{})
				}
			})
		}
	}
}
