package builder_test

import (
	"testing"

	"splitlens/internal/page/builder"
	"splitlens/internal/page/pagetest"
)

func TestThePreviewWritesAShareOfTheInputInMiB(t *testing.T) {
	for link, want := range map[string]string{
		"files=a.txt:280M&maps=3":  "≈93.3 MiB",
		"files=a.txt:280M&maps=12": "≈23.3 MiB × 12",
		"maps=7":                   "≈22.9 MiB × 5 + 15.7 MiB",
	} {
		pagetest.Open(t, link).Click(builder.AddLesson).At("#previewed svg").WantIn(want)
	}
}

func TestAPictureMarksRoundedSizesOnlyWhereTheyDoNotAddUp(t *testing.T) {
	for link, want := range map[string]string{
		"files=a.txt:280M&maps=3":    "#1 · ≈93.3 MiB",
		"files=a.txt:270M&maps=3":    "#1 · 90 MiB",
		"files=a.txt:280M&maps=30":   "≈9.3 MiB × 29",
		"files=a.txt:10G&maps=1":     "128 MiB × 79",
		"files=a.txt:10340M&maps=1":  "128 MiB × 80",
		"files=a.txt:100000M&maps=1": "128 MiB × 781",
	} {
		pagetest.Open(t, link).At("#pane0 svg").WantIn(want)
	}
}
