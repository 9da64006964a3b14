package advice

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"splitlens/core"
	"splitlens/internal/model"
	"splitlens/internal/text/units"
)

func TestSweepOfEveryKnob(t *testing.T) {
	for name, s := range map[string]core.Scenario{
		"classroom": sized(10*mib, 20*mib, 130*mib), "7 bytes": text("1\n2\n3\n4"), "empty": sized(0),
		"1 PiB in bytes": set(sized(pib), core.KeyMaxSize, 1), "largest": sized(math.MaxInt64, math.MaxInt64),
		"throws": set(sized(gib), core.KeyMinSize, "64m"),
	} {
		job := jobOf(t, s)
		for _, d := range model.Planners() {
			if d.Packs && s.Files[0].Length >= pib {
				continue
			}
			planners := []string{d.Name, core.New}
			for _, k := range d.Knobs {
				chart, err := Sweep(t.Context(), job, sidesOf(t, job, planners...), k)
				if err != nil {
					t.Fatal(name, d.Name, k.ID, err)
				}
				if fault := faultOf(t, chart, s, planners); fault != "" {
					t.Errorf("%s, %s, %s: %s", name, d.Name, k.ID, fault)
				}
			}
		}
	}
}

func faultOf(t *testing.T, chart Chart, s core.Scenario, planners []string) string {
	t.Helper()
	currents := 0
	for i, p := range chart.Points {
		at := s
		if p.Current {
			currents++
		} else {
			at = chart.Knob.Set(s, p.Value)
		}
		if i > 0 && p.Value <= chart.Points[i-1].Value || p.Value <= 0 && !p.Current {
			return fmt.Sprint("out of order at ", p.Value)
		}
		for j, plan := range plansOf(t, jobOf(t, at), planners...) {
			if got, want := fmt.Sprint(p.Counts[j]), fmt.Sprint(countOf(plan)); got != want {
				return fmt.Sprint(got, " at ", p.Value, ", want ", want)
			}
		}
	}
	if n := len(chart.Points); currents != 1 || n < 3 || n > 66 || chart.Coarse {
		return fmt.Sprint(n, " points, current: ", currents)
	}
	return ""
}

func TestSweepCoversWhatHappens(t *testing.T) {
	job := jobOf(t, sized(260*mib))
	for _, c := range []struct {
		knob        model.Knob
		pane        int
		value, want int64
	}{
		{model.MapsKnob, 0, 10, 10}, {model.MaxKnob, 1, int64(32 * mib), 9}, {model.MinKnob, 1, int64(256 * mib), 1},
		{model.BlockKnob, 1, int64(64 * mib), 4},
	} {
		chart, _ := Sweep(t.Context(), job, sidesOf(t, job, both...), c.knob)
		at := slices.IndexFunc(chart.Points, func(p Point) bool { return p.Value == c.value })
		if n := len(chart.Points); n < 25 || n > 55 || at < 0 || chart.Points[at].Counts[c.pane].Int64() != c.want {
			t.Errorf("%s: no count of %d at %d in %v", c.knob.ID, c.want, c.value, chart.Points)
		}
	}
}

func TestAChartOfHiveStandsAtHivesOwnDefault(t *testing.T) {
	job := jobOf(t, sized(gib))
	chart, _ := Sweep(t.Context(), job, sidesOf(t, job, core.Hive, core.Old), model.MaxKnob)
	now := chart.Points[slices.IndexFunc(chart.Points, func(p Point) bool { return p.Current })]
	if now.Value != 256_000_000 {
		t.Errorf("the current value is %d", now.Value)
	}
}

// The sides stand in for plans of 2,000,000 pieces, which the chart must not make again.
func TestAChartLeavesOutWhatIsTooMuchWork(t *testing.T) {
	small := jobOf(t, sized(2_000_000))
	job := jobOf(t, set(set(small.Scenario(), core.KeyMaxSize, 1), core.KeyMaxPartitionBytes, 1))
	polls := 0
	ctx := core.WithYield(t.Context(), func(core.Progress) { polls++ })
	chart, err := Sweep(ctx, job, sidesOf(t, small, core.Combine, core.SparkSQL), model.MaxKnob)
	if err != nil || !chart.Coarse || len(chart.Points) < 10 {
		t.Fatalf("%d points, coarse: %v, error: %v", len(chart.Points), chart.Coarse, err)
	}
	pieces := int64(0)
	for _, p := range chart.Points[1:] {
		pieces += p.Counts[0].Int64()
	}
	if pieces*costOfPiece > baseAllowance || polls == 0 {
		t.Errorf("it planned %d pieces, and paused %d times", pieces, polls)
	}
}

func TestHistogram(t *testing.T) {
	s := set(sized(0, 10*mib, 20*mib, 130*mib), core.KeyMaps, 2)
	bins, err := Histogram(t.Context(), append(plansOf(t, jobOf(t, s), core.Old, core.New, core.Combine), nil))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, b := range bins {
		got = append(got, fmt.Sprint(say(t, b.Label()), " ", b.Counts))
	}
	want := []string{
		"0 B [1 1 0 <nil>]",
		"8 MiB to under 16 MiB [1 1 0 <nil>]",
		"16 MiB to under 32 MiB [1 1 0 <nil>]",
		"32 MiB to under 64 MiB [1 0 0 <nil>]",
		"64 MiB to under 128 MiB [1 0 0 <nil>]",
		"128 MiB to under 256 MiB [0 1 1 <nil>]",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestHistogramHoldsEveryTask(t *testing.T) {
	s := named(sized(0, 7, math.MaxInt64, math.MaxInt64, math.MaxInt64), "/in/a.gz", math.MaxInt64)
	plans := plansOf(t, jobOf(t, set(s, core.KeyMaxSize, 1)), core.New)
	bins, _ := Histogram(t.Context(), plans)
	var sum units.Tally
	for _, b := range bins {
		say(t, b.Label())
		sum = sum.Add(*b.Counts[0])
	}
	if len(bins) > 12 || sum != *countOf(plans[0]) || sum.Big().IsUint64() {
		t.Errorf("%d bins hold %v of %v tasks", len(bins), sum, plans[0].Count())
	}
}
