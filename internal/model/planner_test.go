package model

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"splitlens/core"
	"splitlens/internal/text/lang"
	"splitlens/web"
)

// setUps returns a planner as it is by default, and as each value of each of its choices makes it.
func setUps(t *testing.T, name string) (scenarios []core.Scenario) {
	t.Helper()
	text := strings.Repeat("line\n", 60)
	scenarios = []core.Scenario{{Files: []core.File{{Path: "/in/a", Content: &text}}, BlockSize: new(core.Bytes(64))}}
	for i := 0; i < len(scenarios) && i < 40; i++ {
		for at, choice := range PlannerIn(scenarios[i], name).Choices {
			values := choice.Values
			if values == nil {
				values = []string{"true", "false"}
			}
			for _, value := range values {
				s := choice.Choose(scenarios[i], value)
				if got := PlannerIn(s, name).Choices[at].Value; got != value {
					t.Errorf("%s: choosing %s for %s gives %s", name, value, choice.ID, got)
				}
				same := func(known core.Scenario) bool {
					return known.Format == s.Format && slices.Equal(known.Options, s.Options) &&
						slices.Equal(known.Conf, s.Conf)
				}
				if !slices.ContainsFunc(scenarios, same) {
					scenarios = append(scenarios, s)
				}
			}
		}
	}
	return scenarios
}

func caseOf(t *testing.T, s core.Scenario, name string) Case {
	t.Helper()
	job, err := core.NewJob(t.Context(), s)
	if err != nil {
		t.Fatal(err)
	}
	plan, err := job.Plan(t.Context(), name)
	if err != nil || plan.Exception != nil {
		t.Fatal(name, err, plan.Exception)
	}
	return Case{Scenario: s, Plan: plan, Cut: plan.Cut(0)}
}

func TestEveryPlannerIsDescribedInBothLanguages(t *testing.T) {
	for _, p := range core.Planners() {
		for _, s := range setUps(t, p.Name) {
			d, c := PlannerIn(s, p.Name), caseOf(t, s, p.Name)
			lines := d.Working(c)
			if d.Colour == slate || len(lines) == 0 || len(d.Levers) == 0 || d.Snippets.Flag == "" ||
				!d.ReadsKnob(d.SizeKnob) {
				t.Errorf("%s lacks a colour, a working, levers, snippets or a knob for its size", d.Class)
			}
			if _, known := core.PlannerNamed(d.MistakenFor); !known {
				t.Errorf("%s is mistaken for %q", d.Class, d.MistakenFor)
			}
			if d.Packs != c.Plan.Planner.Packs || d.Packs != (d.Packing != nil) {
				t.Errorf("%s does not pack as core says", d.Class)
			}
			for _, lever := range d.Levers {
				if !d.ReadsKnob(lever.Turn) {
					t.Errorf("%s does not read its lever %s", d.Class, lever.Turn.ID)
				}
			}
			words := []lang.Msg{d.Title, d.InSentence, d.Short, d.Unit.Word(2), d.Caveat, d.HowToPack, d.HostNote}
			for _, k := range d.Knobs {
				words = append(words, k.Label())
			}
			for _, choice := range d.Choices {
				words = append(words, choice.Label)
			}
			for _, line := range lines {
				words = append(words, line.Note)
			}
			for _, m := range words {
				if m.Key != "" && (!lang.English.Has(m.Key) || !lang.Chinese.Has(m.Key)) {
					t.Errorf("%s lacks the words for %s", d.Class, m.Key)
				}
			}
		}
	}
}

func TestAPlannerThatOnlyCoreKnowsSaysWhatItsPlanShows(t *testing.T) {
	for _, p := range core.Planners() {
		d, c := plain(p.Name), caseOf(t, setUps(t, p.Name)[0], p.Name)
		claims := d.CutClaims(c)
		if len(claims) != 1 || max(claims[0].Count, 1) != c.Cut.Pieces() || d.Working(c) != nil ||
			d.Packing.Bin(c.Plan) != (Bin{}) {
			t.Errorf("%s claims %+v", p.Name, claims)
		}
		if got := lang.Chinese.Say(d.Title); got != p.Name {
			t.Errorf("%s is called %q", p.Name, got)
		}
	}
}

func TestNamesFollowTheScenarioAndTheOtherPane(t *testing.T) {
	for want, d := range map[string]Planner{
		"Spark read.parquet": PlannerIn(core.Scenario{Format: "Parquet"}, core.SparkSQL),
		"TextInputFormat":    PairIn(core.Scenario{}, [2]string{core.Combine, core.New})[1],
		"New API":            PairIn(core.Scenario{}, [2]string{core.Hive, core.New})[1],
	} {
		if got := lang.English.Say(d.Title); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAWorkingTellsCloseSizesApart(t *testing.T) {
	s := MaxKnob.Set(core.Scenario{Files: []core.File{{Path: "/in/a", Length: 1 << 30}}}, 128<<20-1)
	got := PlannerNamed(core.New).Working(caseOf(t, s, core.New))[2].Formula
	if want := "= max(1 B, min([134,217,727 B], 134,217,728 B))"; strings.TrimSpace(got) != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAQuotientFollowsFromWhatIsShown(t *testing.T) {
	for length, want := range map[core.Bytes]string{
		4<<20 + 5423: "8,394,031 B / 2 = 4.003 MiB", 1038 << 20: "1,042 MiB / 2 = 521 MiB",
		25 << 30: "25.0 GiB / 2 = 12.5 GiB",
	} {
		s := core.Scenario{Files: []core.File{{Path: "/in/a", Length: length}}}
		got := PlannerNamed(core.SparkSQL).Working(caseOf(t, s, core.SparkSQL))[1].Formula
		if !strings.HasSuffix(got, "= "+want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// contrast is WCAG 2's ratio.
func contrast(a, b string) float64 {
	luminance := func(colour string) (sum float64) {
		for i, weight := range []float64{0.2126, 0.7152, 0.0722} {
			channel, _ := strconv.ParseUint(colour[1+2*i:][:2], 16, 8)
			v := float64(channel) / 255
			linear := v / 12.92
			if v > 0.04045 {
				linear = math.Pow((v+0.055)/1.055, 2.4)
			}
			sum += weight * linear
		}
		return sum + 0.05
	}
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}

func TestEachPlannerHasALegibleColourOfItsOwn(t *testing.T) {
	theme := func(name string, dark int) string {
		return regexp.MustCompile("--"+name+`: (#\w{6})`).FindAllStringSubmatch(web.StyleSheet(), -1)[dark][1]
	}
	owners := map[Colour]string{}
	for _, d := range append(Planners(), PlannerNamed("unknown")) {
		if owner, taken := owners[d.Colour]; taken {
			t.Errorf("%s has the colour of %s", d.Name, owner)
		}
		owners[d.Colour] = d.Name
		for dark, s := range []Shades{d.Colour.Light, d.Colour.Dark} {
			for _, pair := range [][2]string{
				{s.Ink, theme("page", dark)}, {s.Ink, theme("card", dark)}, {s.Ink, theme("well", dark)},
				{s.Ink, s.Wash},
				{theme("ink", dark), s.Wash}, {theme("ink", dark), s.Tint},
			} {
				if ratio := contrast(pair[0], pair[1]); ratio < 4.5 {
					t.Errorf("%s: %s on %s has a contrast of %.1f", d.Name, pair[0], pair[1], ratio)
				}
			}
		}
	}
}
