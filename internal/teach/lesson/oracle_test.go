package lesson

import (
	"bytes"
	"encoding/json"
	"flag"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"splitlens/core"
	"splitlens/internal/cases"
)

var questions = flag.String("questions", "", "write the lessons' scenarios to this file, for the oracle to answer")

// core's own test holds the engine to every case in this file.
const answers = "../../../testdata/cases/lessons.jsonl"

// asked returns every scenario that a lesson draws or speaks of, with every planner that it names.
func asked(l *Lesson) (scenarios []core.Scenario) {
	planners := l.Planners()
	for name := range l.Claims {
		subject, _, _ := strings.Cut(name[strings.Index(name, "/")+1:], ".")
		if _, isPlanner := core.PlannerNamed(subject); isPlanner {
			planners = append(slices.Clip(planners), subject)
		}
	}
	for _, name := range append([]string{""}, slices.Sorted(maps.Keys(l.Variations))...) {
		s := l.varied(l.Variations[name])
		s.ID, s.Planners = l.ID+"/"+name, slices.Compact(slices.Sorted(slices.Values(planners)))
		s.Records, s.Cluster = l.Panel == PanelLines, nil
		scenarios = append(scenarios, s)
	}
	return scenarios
}

func TestTheOracleHasAnsweredEveryScenario(t *testing.T) {
	var want bytes.Buffer
	for _, l := range All() {
		for _, s := range asked(l) {
			if len(s.Files) <= MostFiles {
				line, _ := json.Marshal(s)
				want.Write(append(line, '\n'))
			}
		}
	}
	if *questions != "" {
		if err := os.WriteFile(*questions, want.Bytes(), 0o600); err != nil {
			t.Fatal(err)
		}
		return
	}
	answered := map[string]bool{}
	for _, s := range cases.Read[core.Scenario](t, answers) {
		again, _ := json.Marshal(s)
		answered[string(again)+"\n"] = true
	}
	for line := range strings.Lines(want.String()) {
		if !answered[line] {
			t.Errorf("ask the oracle, as docs/architecture.md says, about %s", line)
		}
	}
}
