package model

import (
	"testing"

	"splitlens/core"
	"splitlens/internal/text/lang"
)

func TestEveryEngineHasItsRuleAndCanBeRecognised(t *testing.T) {
	for _, e := range engines {
		if !lang.English.Has(e.Rule().Key) || !lang.Chinese.Has(e.Rule().Key) {
			t.Errorf("%s has no rule", e.ID)
		}
		if e.texts == (texts{}) && e.ID != CustomEngine {
			t.Errorf("%s has no sign", e.ID)
		}
	}
}

func TestWhatCannotBeOfOneRun(t *testing.T) {
	jar, hive, pig := Recognise(Command, "jar"), Recognise(Command, "hive"), Recognise(Command, "pig")
	submitted := Recognise(LogLine, "number of splits:3")
	for _, c := range []struct {
		a, b Evidence
		want bool
	}{
		{jar, OfGrouping(), true}, {jar, OfSQL(), true}, {hive, OfSpark(), true}, {submitted, OfGrouping(), true},
		{hive, OfGrouping(), false}, {pig, OfGrouping(), false}, {hive, submitted, false}, {OfSpark(), OfSQL(), false},
	} {
		if c.a.Contradicts(c.b) != c.want || c.b.Contradicts(c.a) != c.want {
			t.Errorf("%+v and %+v: want %v", c.a, c.b, c.want)
		}
	}
}

func TestHivesEngineSettingIsOnlyForHive(t *testing.T) {
	s := core.Scenario{Conf: core.Conf{{Key: KeyHiveEngine, Value: "Tez"}}}
	for planner, want := range map[string]string{"": "tez", core.Hive: "tez", core.New: ""} {
		s.Source = &core.Source{Planner: planner}
		if got := EngineOf(s).ID; got != want {
			t.Errorf("a job of %q has the engine %q", planner, got)
		}
	}
}
