package lesson

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"splitlens/core"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

func sentences(show *Show, in lang.Lang) (all []string) {
	for _, step := range show.Steps {
		sentence, _ := show.Sentence(step, in)
		all = append(all, strings.ReplaceAll(sentence, lang.CodeMark, "`"))
	}
	return all
}

func oneFile(length core.Bytes, planners ...string) core.Scenario {
	files := []core.File{{Path: "/in/a.txt", Length: length}}
	return core.Scenario{Files: files, Planners: planners, Storage: core.HDFS}
}

func TestAScenarioAndATitleAreEnough(t *testing.T) {
	l := new(New("mine", oneFile(260<<20, core.New)))
	l.Chinese.Title = "我的课"
	want := []string{
		"Guess first, then see it worked out.",
		"In the new API, neither maxSize nor minSize moves splitSize from the block size: 128 MiB.",
		"a.txt is cut every 128 MiB, until 132 MiB remains: at 1.03 × splitSize, that is not over 1.1. " +
			"The new API makes 2 splits.",
	}
	got := sentences(open(t, l, nil), lang.English)
	diff := cmp.Diff(want, got[:len(got)-1])
	if diff != "" || l.Check(t.Context()) != nil || l.Title(lang.English) != "我的课" {
		t.Error(diff, l.Check(t.Context()))
	}
}

func TestEveryPlannerGetsFewStepsHoweverManyItsSplits(t *testing.T) {
	for _, p := range core.Planners() {
		for _, length := range []core.Bytes{0, 1, 300 << 20, 1 << 40} {
			l := new(New("mine", oneFile(length, core.Old, p.Name)))
			l.English.Title = "Mine"
			show := open(t, l, nil)
			isSilent := slices.Contains(sentences(show, lang.Chinese), "")
			if len(show.Steps) > 8 || !show.Last().Drawn[0].Counted || isSilent {
				t.Errorf("%s, %d bytes: %q", p.Name, length, sentences(show, lang.English))
			}
		}
	}
}

func TestNoStepTakesAnythingAway(t *testing.T) {
	for _, l := range All() {
		var before Step
		for _, step := range slices.DeleteFunc(open(t, l, nil).Steps, func(s *Step) bool { return s.WhatIf }) {
			for pane, now := range step.Drawn {
				was := before.Drawn[pane]
				if now.Sizing < was.Sizing || now.Pieces < was.Pieces || now.Packed.Moves < was.Packed.Moves ||
					was.Counted && !now.Counted || step.Layer < before.Layer {
					t.Errorf("%s, step %s: %+v follows %+v", l.ID, step.Key, now, was)
				}
			}
			before = *step
		}
	}
}

func TestATeachersTextStaysText(t *testing.T) {
	const text = "{new.count} {1} {nothing} <b> ` {"
	l := new(New("mine", oneFile(1)))
	l.English = Texts{Title: "Mine", Explanation: []string{text}}
	for _, want := range []string{text, "1 {1} {nothing} <b> ` {"} {
		if got := sentences(open(t, l, nil), lang.Chinese); !slices.Contains(got, want) {
			t.Errorf("%q is not in %q", want, got)
		}
		l.Literal = false
	}
}

func TestOnceAControlMovesOnlyThePlanSpeaks(t *testing.T) {
	l := named(t, "two-formulas")
	show := open(t, l, new(model.MapsKnob.Set(l.Start(), 1)))
	said := strings.Join(sentences(show, lang.English), "\n")
	isStale := strings.Contains(said, "65 MiB") || strings.Contains(said, "4 splits") || show.English.Question != ""
	if isStale || !strings.Contains(said, "The old API makes 2 splits.") {
		t.Error(said)
	}
}

func TestARatioShowsItsSideOfTheLine(t *testing.T) {
	for length, want := range map[core.Bytes]string{
		132 << 20: "1.03", 256 << 20: "2", 208 << 20: "1.625", 1 << 10: "0.00001",
		147639500: "1.09999999", 147639501: "1.100000001",
	} {
		if got := ratio(length, 128<<20); got != want {
			t.Errorf("%d: got %s, want %s", length, got, want)
		}
	}
}

func TestEachPartOfAGuessHasItsOwnMark(t *testing.T) {
	for _, c := range []struct {
		id    string
		guess Guess
		want  []Mark
	}{
		{"two-formulas", Guess{"4 splits", "共２个"}, []Mark{Right, Right}},
		{"two-formulas", Guess{"3", "2"}, []Mark{Wrong, Right}},
		{"two-formulas", Guess{" ", "4"}, []Mark{Unmarked, Wrong}},
		{"blocks", Guess{"two"}, []Mark{Right}},
		{"neighbours", Guess{"1"}, []Mark{Right}},
		{"lines", Guess{"2"}, []Mark{Right}},
		{"lines", Guess{"3"}, []Mark{Wrong}},
	} {
		show := open(t, named(t, c.id), nil)
		var got []Mark
		for part := range show.Parts() {
			mark, _ := show.Grade(c.guess, part)
			got = append(got, mark)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s, %q: got %v, want %v", c.id, c.guess, got, c.want)
		}
	}
	if _, err := open(t, named(t, "blocks"), nil).Grade(Guess{"many"}, 0); err == nil {
		t.Error("an unreadable guess was marked")
	}
}

func TestAVariationDoesNotHideTheFactOfItsName(t *testing.T) {
	l := named(t, "blocks")
	l.Variations = map[string]Variation{"block": {}}
	if got := newFacts(t.Context(), l).value("block"); got != core.Bytes(128<<20) {
		t.Errorf("got %v", got)
	}
}
