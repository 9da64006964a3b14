package advice

import (
	"errors"
	"fmt"
	"regexp"
	"testing"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

const (
	mib core.Bytes = 1 << 20
	gib core.Bytes = 1 << 30
	pib core.Bytes = 1 << 50
)

var both = []string{core.Old, core.New}

func sized(sizes ...core.Bytes) (s core.Scenario) {
	for i, size := range sizes {
		s.Files = append(s.Files, core.File{Path: fmt.Sprintf("/in/f%06d", i), Length: size})
	}
	return s
}

func alike(n int, size core.Bytes) core.Scenario {
	sizes := make([]core.Bytes, n)
	for i := range sizes {
		sizes[i] = size
	}
	return sized(sizes...)
}

func named(s core.Scenario, path string, size core.Bytes) core.Scenario {
	s.Files = append(s.Files[:len(s.Files):len(s.Files)], core.File{Path: path, Length: size})
	return s
}

func set(s core.Scenario, key string, value any) core.Scenario {
	s.Conf = s.Conf.With(key, fmt.Sprint(value))
	return s
}

func from(s core.Scenario, source core.Source) core.Scenario {
	s.Source = &source
	return s
}

func text(content string) core.Scenario {
	return core.Scenario{Files: []core.File{{Path: "/in/a.txt", Content: &content}}}
}

func jobOf(t testing.TB, s core.Scenario) *core.Job {
	t.Helper()
	job, err := core.NewJob(t.Context(), s)
	if err != nil {
		t.Fatal(err)
	}
	return job
}

func sidesOf(t testing.TB, job *core.Job, planners ...string) (sides []explain.Side) {
	t.Helper()
	for _, name := range planners {
		plan, err := job.Plan(t.Context(), name)
		_, isOverLimit := errors.AsType[*core.LimitError](err)
		if _, isRefused := errors.AsType[*core.ScenarioError](err); err != nil && !isOverLimit && !isRefused {
			t.Fatal(err)
		}
		sides = append(sides, explain.Side{Planner: model.PlannerIn(job.Scenario(), name), Plan: plan, Refusal: err})
	}
	return sides
}

// plansOf gives nil for a plan that is refused, as the page does.
func plansOf(t testing.TB, job *core.Job, planners ...string) (plans []*core.Plan) {
	t.Helper()
	for _, side := range sidesOf(t, job, planners...) {
		plans = append(plans, side.Plan)
	}
	return plans
}

func reading(s core.Scenario, format core.Format, options ...string) core.Scenario {
	s.Format = format
	for _, option := range options {
		s.Options = s.Options.With(option, "true")
	}
	return s
}

func snippet(g Suggestion, form Form) string {
	for _, s := range g.Snippets() {
		if s.Form == form {
			return s.Text
		}
	}
	return ""
}

var unfilled = regexp.MustCompile(`advice\.|knob\.|inSentence\.|pack\.|decides\.|\{\d`)

// say returns the English, having checked that both languages have the words.
func say(t testing.TB, messages ...lang.Msg) string {
	t.Helper()
	for _, l := range []lang.Lang{lang.English, lang.Chinese} {
		if said := l.Say(messages...); unfilled.MatchString(said) {
			t.Errorf("words are missing in %q", said)
		}
	}
	return lang.English.Say(messages...)
}
