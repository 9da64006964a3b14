package question

import (
	"errors"
	"strings"
	"testing"

	"splitlens/core"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

// The answers in this file are Hadoop 3.4.2's.

const twoFiles = "a.txt:300M b.txt:45M"

func solve(t *testing.T, q Question) *Solved {
	t.Helper()
	s, err := Solve(t.Context(), q)
	if err != nil {
		t.Fatalf("%+v: %v", q.Asked, err)
	}
	return s
}

// read reads an answer whose fields are set apart by a bar.
func read(t *testing.T, p *Posed, texts string) (a Answer) {
	t.Helper()
	for field, text := range strings.Split(texts, "|") {
		var err error
		a, err = p.Read(a, field, text)
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
	}
	return a
}

func said(marks []Mark) (text string) {
	for _, mark := range marks {
		text += mark.Say.Error()
	}
	return text
}

func TestTypedAnswers(t *testing.T) {
	for _, c := range []struct {
		asked                               Asked
		items, prompt, answer, right, wrong string
	}{
		{
			Asked{Kind: Count}, "maps=7", "How many splits does each side make?",
			"Old API: 7 splits New API: 4 splits", "7 input splits|4", "7|7",
		},
		{
			Asked{Kind: Count, Planner: core.New}, "maps=7", "How many splits does the new API make?",
			"Answer: 4 splits", "共4个", "7",
		},
		{
			Asked{Kind: Blocks}, "block=64M", "How many HDFS blocks do the files take?", "Answer: 6 blocks", "six", "5",
		},
		{
			Asked{Kind: SplitSize}, "maps=7", "Which split size does the old API use for a.txt, in MiB?",
			"Answer: 51,679,817 B (≈ 49.29 MiB)", "49.29", "49",
		},
		{
			Asked{Kind: Start, Planner: core.New, Split: 3}, "",
			"With the new API, at which offset does split no. 3 of a.txt start, in MiB?",
			"Answer: 256 MiB", "268435456", "255.9",
		},
		{
			Asked{Kind: Length, Planner: core.New, Units: MB}, "",
			"With the new API, how long is the last split of a.txt, in MB?", "Answer: 44 MB", "44 megabytes", "45",
		},
		{
			Asked{Kind: Length, Planner: core.New, Units: DecimalMB}, "block=128M",
			"With the new API, how long is the last split of a.txt, in MB?", "Answer: 44 MB", "44000 KB", "46137344",
		},
		{
			Asked{Kind: Length, File: 2, Split: 1}, "", "With the old API, how long is split no. 1 of b.txt, in MiB?",
			"Answer: 45 MiB", "45", "45 B",
		},
		{
			Asked{Kind: Length, Planner: core.Combine}, "max=100M", "With Combine, how long is the last split, in MiB?",
			"Answer: 89 MiB", "89", "45",
		},
	} {
		s := solve(t, asking(t, c.asked, twoFiles+" "+c.items))
		if answer := lang.English.Say(s.Key...); s.Prompt.Error() != c.prompt || answer != c.answer {
			t.Errorf("got %q and %q, want %q and %q", s.Prompt.Error(), answer, c.prompt, c.answer)
		}
		if !s.IsRight(read(t, s.Posed, c.right)) || s.IsRight(read(t, s.Posed, c.wrong)) {
			t.Errorf("%s: %q is not right, or %q is", c.prompt, c.right, c.wrong)
		}
		if _, err := s.Read(Answer{}, 0, "no idea"); err == nil {
			t.Errorf("%s: words are read", c.prompt)
		}
	}
}

func TestOnlyATeachersSizeMayBeRounded(t *testing.T) {
	for _, generated := range []bool{false, true} {
		q := asking(t, Asked{Kind: Length, Planner: core.New}, "a.txt:256M")
		q.Generated = generated
		if s := solve(t, q); s.IsRight(read(t, s.Posed, "0.1 GB")) == generated {
			t.Errorf("generated is %t", generated)
		}
	}
}

func TestEveryValueOfASettingThatWorksIsRight(t *testing.T) {
	s := solve(t, asking(t, Asked{Kind: Setting, Planner: core.New, Knob: "max", Goal: 4}, "a.txt:260M"))
	for text, want := range map[string]string{
		"64": "Right.", "65 MB": "Right.", "83.8": "Right.", "67108864": "Right.", "maxsize=70m": "Right.",
		"84": "84 MiB gives 3 splits, not 4.", "0": "0 B gives 272,629,760 splits, not 4.",
	} {
		if got := said(s.Mark(read(t, s.Posed, text))); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
	if got := mistakesOf(t, s.Question, "84"); got[0].Misconception != "noSlop" || got[0].TrueValue != 3 {
		t.Errorf("got %+v", got)
	}
	s = solve(t, asking(t, Asked{Kind: Setting, Planner: core.Old, Knob: "maps", Goal: 4}, "a.txt:260M"))
	if got := said(s.Mark(read(t, s.Posed, "3000000000"))); !strings.Contains(got, "NumberFormatException") {
		t.Errorf("a request past Java's int: %s", got)
	}
}

func TestAnySettingThatReachesTheGoalIsRight(t *testing.T) {
	s := solve(t, asking(t, Asked{Kind: Goal, Goal: 6, Controls: []string{"maps", "max"}}, twoFiles))
	if key, title := lang.English.Say(s.Key...), s.Title(lang.English).Error(); key != "Requested maps: only 5" ||
		title != "Reach 6 splits" {
		t.Errorf("got %q and %q", key, title)
	}
	for setting, want := range map[string]string{
		"maps=5":    "Right: the old API now makes 6 splits.",
		"block=64M": "Right: the old API now makes 6 splits.",
		"maps=4":    "Not yet: the old API makes 5 splits, not 6.",
		"maps=1T":   "With these settings the old API throws `NumberFormatException`.",
	} {
		answer, err := s.Reached(t.Context(), asking(t, s.Asked, twoFiles+" "+setting).Scenario)
		got := said(s.Mark(answer))
		if err != nil {
			got = err.Error()
		}
		if got != want || s.IsRight(answer) != strings.HasPrefix(want, "Right") {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAGoalsKeyHasAWayExactlyWhereTheControlsHaveOne(t *testing.T) {
	for _, c := range []struct {
		planner, items, controls string
		goal                     int64
		want                     string
	}{
		{core.New, twoFiles, "maps", 9, ""},
		{core.New, "a.gz:300M", "block min max raw", 2, ""},
		{core.New, twoFiles, "files", 9, "one file of"},
		{core.New, twoFiles, "raw", 9, "maxSize: any value"},
		{core.New, twoFiles + " min=200M", "min max", 9, "minSize: 1 MiB with maxSize"},
		{core.Combine, twoFiles, "files", 3, ""},
		{core.SparkSQL, twoFiles, "files", 40, "one file of"},
	} {
		s := solve(t, asking(t, Asked{Kind: Goal, Planner: c.planner, Goal: c.goal,
			Controls: strings.Fields(c.controls)}, c.items))
		if key := lang.English.Say(s.Key...); !strings.Contains(key, c.want) || (key == "") != (c.want == "") {
			t.Errorf("%+v: got %q", c, key)
		}
		if s.Key != nil && s.Workings[0].Cuts.Count != c.goal {
			t.Errorf("%+v: the working is for %d", c, s.Workings[0].Cuts.Count)
		}
	}
}

func TestARangeHoldsJustTheValuesThatReachTheGoal(t *testing.T) {
	ranges := 0
	for _, d := range model.Planners() {
		for _, k := range d.Knobs {
			for _, goal := range []int64{3, 4, 7} {
				q := asking(t, Asked{Kind: Unmarked, Ask: "?", Planner: d.Name, Goal: goal}, twoFiles+" c.txt:3M")
				p := solve(t, q)
				r := (&goalSolver{Solved: p, ctx: t.Context(), planner: p.Sides[0]}).reach(q.Scenario, k)
				if r == nil {
					continue
				}
				ranges++
				reaches := func(v int64) bool {
					answer, _ := p.Reached(t.Context(), k.Set(q.Scenario, v))
					return answer.Value == goal
				}
				beyond := r.low > 1 && reaches(r.low-1) || r.high < largest(k) && reaches(r.high+1)
				if !reaches(r.low) || !reaches(r.roundest()) || !reaches(r.high) || beyond && !r.isExample {
					t.Errorf("%s, %d: %+v", d.Name, goal, r)
				}
			}
		}
	}
	if ranges < 20 {
		t.Errorf("found only %d ranges", ranges)
	}
}

func TestAChoiceInBothLanguages(t *testing.T) {
	asked := Asked{Kind: Choice, Ask: "Which makes more?", Choices: []string{"Old", "Neither"}, Right: 2}
	asked.Chinese.Choices = []string{"旧的", "一样多"}
	s := solve(t, asking(t, asked, twoFiles))
	english, chinese := lang.English.Say(s.KeyIn(lang.English)...), lang.Chinese.Say(s.KeyIn(lang.Chinese)...)
	if english != "Answer: B. Neither" || !strings.Contains(chinese, "一样多") || s.In(lang.Chinese).Ask != asked.Ask {
		t.Errorf("got %q and %q", english, chinese)
	}
	if s.IsTranslated() || s.IsRight(Answer{Given: true, Value: 1}) || !s.IsRight(Answer{Given: true, Value: 2}) {
		t.Error("it is taken as translated, or is marked the other way")
	}
}

func TestAQuestionWithNoAnswerSaysWhy(t *testing.T) {
	two := []string{"a", "b"}
	for _, c := range []struct {
		asked      Asked
		items, key string
	}{
		{Asked{Kind: Count}, twoFiles + " maps=1T", "throws"},
		{Asked{Kind: Length}, "_SUCCESS:0", "noSplits"},
		{Asked{Kind: Start, File: 3}, twoFiles, "noSuchFile"},
		{Asked{Kind: Start, Split: 4}, twoFiles, "noSuchSplit"},
		{Asked{Kind: Length, Planner: core.Combine, Split: 2}, twoFiles, "noSuchSplit"},
		{Asked{Kind: Start, Planner: core.Combine}, twoFiles, "severalStarts"},
		{Asked{Kind: SplitSize, Planner: core.Combine}, twoFiles, "noSplitSize"},
		{Asked{Kind: Lines}, twoFiles, "needsText"},
		{Asked{Kind: Goal}, twoFiles, "needsGoal"},
		{Asked{Kind: Goal, Goal: 6}, twoFiles, "needsControls"},
		{Asked{Kind: Goal, Goal: 4, Controls: []string{"maps"}}, twoFiles, "goalMet"},
		{Asked{Kind: Setting, Planner: core.Combine, Knob: "max", Goal: 4}, twoFiles, "askAsGoal"},
		{Asked{Kind: Choice}, twoFiles, "needsQuestion"},
		{Asked{Kind: Choice, Ask: "?", Choices: two[:1]}, twoFiles, "needsChoices"},
		{Asked{Kind: Choice, Ask: "?", Choices: two, Chinese: Wording{Choices: two[:1]}}, twoFiles, "choicesDiffer"},
		{Asked{Kind: Choice, Ask: "?", Choices: []string{"a", "a"}}, twoFiles, "sameChoices"},
		{Asked{Kind: Choice, Ask: "?", Choices: two, Right: 3}, twoFiles, "needsRightChoice"},
	} {
		q := asking(t, c.asked, c.items)
		_, err := Pose(t.Context(), q)
		if said := (lang.Msg{}); !errors.As(err, &said) || said.Key != "question."+c.key {
			t.Errorf("%+v: got %v, want %s", c.asked, err, c.key)
		}
		if s, err := SolveOrLeaveOpen(t.Context(), q); err != nil || s.IsScored() {
			t.Errorf("%+v is not left open: %v", c.asked, err)
		}
	}
}
