package advice

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"splitlens/core"
	"splitlens/internal/model"
)

func solve(t testing.TB, job *core.Job, planner string, want Goal) Solution {
	t.Helper()
	solution, err := Solve(t.Context(), job, sidesOf(t, job, planner)[0], want)
	if err != nil {
		t.Fatal(err)
	}
	return solution
}

// isRuledOut reports whether the solver says that the goal cannot be met, and not only that it found no way.
func isRuledOut(t *testing.T, s Solution) bool {
	t.Helper()
	return s.Remarks != nil && !strings.Contains(say(t, s.Remarks...), "still might")
}

func TestSolve(t *testing.T) {
	one := sized(260 * mib)
	for _, c := range []struct {
		name     string
		scenario core.Scenario
		planner  string
		goal     Goal
		want     []string
		why      string
	}{
		{"the hint", one, core.Old, Goal{Tasks: 10}, []string{"10: Requested maps = 10"}, ""},
		{"the maximum", one, core.New, Goal{Tasks: 10}, []string{"10: maxSize = 26 MiB"}, ""},
		{"the minimum", one, core.New, Goal{Tasks: 1}, []string{"1: minSize = 260 MiB"}, ""},
		{"already so", one, core.New, Goal{Tasks: 2}, []string{"2: The settings as they are"}, ""},
		{"a minimum in the way", set(one, core.KeyMinSize, gib), core.New, Goal{Tasks: 9},
			[]string{"9: maxSize = 32 MiB, minSize unset"}, ""},
		{"a rejected value in the way", set(one, core.KeyMinSize, "1g"), core.Old, Goal{Tasks: 10},
			[]string{"10: Requested maps = 10, minSize unset"}, ""},
		{"a size, new", one, core.New, Goal{Size: 64 * mib}, []string{"4: maxSize = 64 MiB"}, ""},
		{"a size, old", one, core.Old, Goal{Size: 64 * mib}, []string{"4: minSize = 64 MiB, Requested maps = 5"}, ""},
		{"a size beyond the hint", sized(pib), core.Old, Goal{Size: 1},
			[]string{"2147483648: Requested maps = 2,147,483,647"}, "Java `int`"},
		{"1 PiB in bytes", sized(pib), core.New, Goal{Tasks: int64(pib)}, []string{"1125899906842624: maxSize = 1 B"},
			""},
		{"one per file", alike(5, mib), core.New, Goal{Tasks: 2}, []string{"5: The settings as they are"},
			"the fewest is 5 splits"},
		{"equal files", alike(5, gib), core.New, Goal{Tasks: 42},
			[]string{"40: The settings as they are", "45: maxSize = 120 MiB"}, "5 files are all cut once more"},
		{"whole bytes", sized(7), core.New, Goal{Tasks: 5}, []string{"4: maxSize = 2 B", "7: maxSize = 1 B"},
			"whole number of bytes"},
		{"more than bytes", sized(7), core.Old, Goal{Tasks: 8}, []string{"7: Requested maps = 7"}, "only 7 bytes"},
		{"a gzip", named(core.Scenario{}, "/in/a.gz", gib), core.New, Goal{Tasks: 8},
			[]string{"1: The settings as they are"}, "1 compressed file stays whole"},
		{"a subdirectory", named(one, "/in/d/a", 1), core.Old, Goal{Tasks: 8}, nil, "IOException"},
		{"Combine", alike(100, mib), core.Combine, Goal{Tasks: 25}, []string{"25: maxSize = 4 MiB"}, ""},
		{"Combine from a refusal", set(sized(gib), core.KeyMaxSize, 1), core.Combine, Goal{Tasks: 8},
			[]string{"8: maxSize = 128 MiB"}, ""},
		{"Combine misses", alike(100, mib), core.Combine, Goal{Tasks: 30},
			[]string{"25: maxSize = 4 MiB", "34: maxSize = 3 MiB"}, "still might"},
		{"NLine", text("a\nb\nc\nd\ne\nf\n"), core.NLine, Goal{Tasks: 2}, []string{"2: Lines per map = 3"}, ""},
		{"NLine by size", text("a\n"), core.NLine, Goal{Size: 1}, nil, "by lines"},
		{"more than lines", text("a\nb\n"), core.NLine, Goal{Tasks: 3}, []string{"2: The settings as they are"},
			"finest cut"},
		{"Hive", one, core.Hive, Goal{Tasks: 5}, []string{"5: maxSize = 52 MiB"}, ""},
		{"Hive by size", one, core.Hive, Goal{Size: 64 * mib}, []string{"4: maxSize = 64 MiB"}, ""},
		{"Hive without packing", set(alike(3, mib), core.KeyHiveInputFormat, core.HiveInputFormat), core.Hive,
			Goal{Tasks: 1}, []string{"3: The settings as they are"}, "back to `CombineHiveInputFormat`"},
		{"multiLine", reading(one, core.CSV, core.OptionMultiLine), core.SparkSQL, Goal{Tasks: 4},
			[]string{"1: The settings as they are"}, "when `multiLine` is on"},
		{"too much work", sized(gib), core.Combine, Goal{Size: 600}, nil, "take too long"},
		{"textFile", one, core.SparkRDD, Goal{Tasks: 10}, []string{"10: minPartitions = 10"}, ""},
		{"read.text by size", one, core.SparkSQL, Goal{Size: 200 * mib},
			[]string{"2: Max partition = 200 MiB, Min partitions = 1"}, ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			solution := solve(t, jobOf(t, c.scenario), c.planner, c.goal)
			var got []string
			for _, g := range solution.Offers {
				say(t, append(g.Cautions, g.Failure)...)
				got = append(got, fmt.Sprint(g.Count, ": ", say(t, g.Summary())))
			}
			if diff := cmp.Diff(c.want, got); diff != "" {
				t.Error(diff)
			}
			if why := say(t, solution.Remarks...); !strings.Contains(why, c.why) || (why == "") != (c.why == "") {
				t.Errorf("why: %q, want %q", why, c.why)
			}
		})
	}
}

func TestSolveRejectsAnEmptyGoal(t *testing.T) {
	for _, goal := range []Goal{{}, {Tasks: -1}, {Tasks: 1, Size: 1}} {
		job := jobOf(t, sized(1))
		if _, err := Solve(t.Context(), job, sidesOf(t, job, core.Old)[0], goal); err == nil {
			t.Errorf("%v is accepted", goal)
		}
	}
}

// Every pair of a minimum and a ceiling is planned, on files of several block sizes.
func TestSolveFindsAllThatCanBeHad(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for round := range 24 {
		s := set(named(alike(1+r.IntN(4), 0), "/in/z.gz", core.Bytes(r.IntN(20))), core.KeyMinSize, r.IntN(12))
		total := int64(s.Files[len(s.Files)-1].Length)
		for i := range s.Files[1:] {
			s.Files[i].Length = core.Bytes(r.IntN(30))
			s.Files[i].BlockSize = new(core.Bytes(1 + r.IntN(20)))
			if round%4 == 0 {
				s.Files[i].BlockSize = nil
				s.BlockSize = new(core.Bytes(12))
			}
			total += int64(s.Files[i].Length)
		}
		name := []string{core.Old, core.New, core.SparkRDD, core.Hive, core.Hive}[round%5]
		if name == core.Hive {
			s = set(s, core.KeyHiveInputFormat, core.HiveInputFormat)
		}
		if round%5 == 4 { // two partitions
			s.Files[0].Path = "/more/f"
			s.Input = new("/in,/more")
		}
		job := jobOf(t, s)
		reachable := map[int64]bool{}
		for floor := range int64(31) {
			for ceiling := range total + 2 {
				plan := whatIf(t.Context(), job,
					model.PlannerIn(s, name).SizeKnob.Set(model.MinKnob.Set(s, floor), ceiling+1), name)
				reachable[plan.Count().Int64()] = true
			}
		}
		counts := slices.Sorted(maps.Keys(reachable))
		for n := int64(1); n <= total+3; n++ {
			at, can := slices.BinarySearch(counts, n)
			want := counts[max(at-1, 0):min(at+1, len(counts))]
			if can {
				want = []int64{n}
			}
			solution := solve(t, job, name, Goal{Tasks: n})
			var got []int64
			for _, g := range solution.Offers {
				got = append(got, plansOf(t, jobOf(t, g.Apply(s)), name)[0].Count().Int64())
			}
			if !slices.Equal(slices.Compact(got), want) || isRuledOut(t, solution) == can {
				t.Fatalf("round %d, %d tasks: got %v, want %v; %s", round, n, got, want, say(t, solution.Remarks...))
			}
		}
	}
}

func TestSolvePlansLittleOfALargeJob(t *testing.T) {
	const files, mostPlans = 30_000, 100
	job := jobOf(t, alike(files, 300*mib))
	for _, planner := range both {
		steps := map[core.Progress]bool{}
		ctx := core.WithYield(t.Context(), func(p core.Progress) { steps[p] = true })
		solution, err := Solve(ctx, job, sidesOf(t, job, planner)[0], Goal{Tasks: 5*files + 1})
		if err != nil || !isRuledOut(t, solution) || len(steps) > mostPlans {
			t.Errorf("%s: %d plans, error %v: %s", planner, len(steps), err, say(t, solution.Remarks...))
		}
	}
}
