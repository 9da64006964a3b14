package builder_test

import (
	"testing"

	"splitlens/internal/page/builder"
	"splitlens/internal/page/pagetest"
)

func TestThePreviewWritesAShareOfTheInputInMiB(t *testing.T) {
	for link, want := range map[string]string{
		"files=a.txt:280M&maps=3":  "93.3 MiB",
		"files=a.txt:280M&maps=12": "23.3 MiB × 11 + 23.3 MiB",
		"maps=7":                   "22.9 MiB × 5 + 15.7 MiB",
	} {
		pagetest.Open(t, link).Click(builder.AddLesson).At("#previewed svg").WantIn(want)
	}
}
