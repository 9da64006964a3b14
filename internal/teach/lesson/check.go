package lesson

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

// The limits of a lesson.
const (
	MaxText  = 500     // characters in one text
	MaxItems = 16      // sentences of the explanation, choices, controls or variations
	MaxFiles = 100_000 // with their copies
)

// Check says whether the lesson can be opened. The error is a lang.Msg that names the field, or ctx.Err().
func (l *Lesson) Check(ctx context.Context) error {
	files := len(l.Scenario.Files)
	isSlidePicture := l.Plain && (l.Panel == PanelImports || l.Panel == PanelSummary)
	err := cmp.Or(
		needKnown(l.Version == Version, "version", units.Count(int64(l.Version))),
		need(strings.TrimSpace(l.ID) != "", "id", "missing"),
		need(l.Title(lang.English) != "", "en.title", "missing"),
		atMost(Chapters, "chapter", l.Chapter),
		need(files > 0 || l.Plain, "scenario.files", "missing"),
		need(l.Copies >= 0 && files <= MaxFiles/max(l.Copies, 1), "scenario.files", "tooMany", MaxFiles),
		atMost(2, "scenario.planners", len(l.Scenario.Planners)),
		atMost(MaxItems, "variations", len(l.Variations)),
		atMost(MaxItems, "controls", len(l.Controls)),
		atMost(MaxItems, "choices", len(l.Choices)),
		need(l.Right == 0 || l.Right > 0 && l.Right <= MaxItems && len(l.Choices) == 0, "right", "right"),
		needKnown(slices.Contains(Panels, l.Panel) || isSlidePicture, "panel", l.Panel))
	for _, id := range l.Controls {
		_, isKnob := model.KnobNamed(id)
		isControl := isKnob || id == ControlFiles || id == ControlCluster || id == ControlRaw
		err = cmp.Or(err, needKnown(isControl, "controls", id))
	}
	for _, name := range l.Shows {
		_, isVariation := l.Variations[name]
		err = cmp.Or(err, needKnown(isVariation || name == "", "shows", name))
	}
	err = cmp.Or(err, l.checkTexts(lang.English), l.checkTexts(lang.Chinese))
	if err != nil {
		return err
	}
	err = l.checkScenario(ctx, "scenario", Variation{})
	for _, name := range slices.Sorted(maps.Keys(l.Variations)) {
		if err == nil {
			err = l.checkScenario(ctx, "variations."+name, l.Variations[name])
		}
	}
	return err
}

func (l *Lesson) checkTexts(in lang.Lang) error {
	t, prefix := l.In(in), string(in)+"."
	err := cmp.Or(
		atMost(MaxItems, prefix+"explanation", len(t.Explanation)),
		atMost(MaxItems, prefix+"choices", len(t.Choices)))
	if t.Title != "" {
		err = cmp.Or(err,
			need(l.Right <= len(t.Choices), "right", "right"),
			need(l.Right > 0 || len(t.Choices) == len(l.Choices), prefix+"choices", "choices", len(l.Choices)))
	}
	t.rewritten(func(field, text string) string {
		err = cmp.Or(err, need(utf8.RuneCountInString(text) <= MaxText, prefix+field, "tooLong", MaxText))
		return text
	})
	return err
}

func (l *Lesson) checkScenario(ctx context.Context, field string, v Variation) error {
	if _, err := core.NewJob(ctx, l.varied(v)); ctx.Err() == nil && err != nil {
		return inField(field, explain.Problem(err))
	}
	return ctx.Err()
}

// need returns an error unless a condition holds. The problem is the end of a message's key.
func need(holds bool, field, problem string, args ...any) error {
	if holds {
		return nil
	}
	return inField(field, lang.M("lessonFile."+problem, args...))
}

func atMost(limit int, field string, n int) error {
	return need(n >= 0 && n <= limit, field, "tooMany", limit)
}

func needKnown(isKnown bool, field, name string) error {
	return need(isKnown, field, "unknown", explain.Legible(name, 40))
}

func inField(field string, problem lang.Msg) error {
	return lang.M("lessonFile.at", explain.Legible(field, 60), problem)
}
