package workbench_test

import (
	"strings"
	"testing"

	"splitlens/internal/page/pagetest"
	"splitlens/internal/ui"
	"splitlens/internal/ui/workbench"
)

const tenFiles = "files=a:1M,b:2M,c:3M,d:4M,e:5M,f:6M,g:7M,h:8M,i:9M,needle:10M&planners=combine,combine"

func TestSearchAndSortWorkInAPaneThatPacks(t *testing.T) {
	u := pagetest.Open(t, tenFiles+"&max=10M") // a to d, e and f, g and h, i and needle
	text := u.Enter(workbench.Search, "needle").Text()
	if !strings.Contains(text, "#4 19 MiB") || strings.Contains(text, "#1 ") {
		t.Errorf("searching shows %s", text)
	}
	text = u.Enter(workbench.Search, "").Click(workbench.Sort.With(workbench.BySize)).Text()
	largest, smallest := strings.Index(text, "#4 19 MiB"), strings.Index(text, "#1 10 MiB")
	if largest < 0 || largest > smallest {
		t.Errorf("sorting shows %s", text)
	}
}

func TestSharesThatReadAlikeAreWrittenAsOneProduct(t *testing.T) {
	pagetest.Open(t, "files=a.txt:280M&maps=12").At("#pane0 text.soft").WantIn("≈23.3 MiB × 12 |")
}

// BenchmarkPicture draws both sides, as every move of a slider does.
func BenchmarkPicture(b *testing.B) {
	const full = "files=a:1.7G,b:900M,c:130M,d:1.1G,e:333M,f:2G,g:77M,h:1G&max=100M"
	for name, link := range map[string]string{"first": "", "full": full, "ruler": full + "&ruler=1"} {
		b.Run(name, func(b *testing.B) {
			a := pagetest.Open(b, link).App
			p := ui.PageOf(a)
			b.ReportAllocs()
			for b.Loop() {
				pic := workbench.Picture(p)
				workbench.Drawings(p, pic, 0)
				workbench.Drawings(p, pic, 1)
			}
		})
	}
}

func TestHalvesAddUpToTheirFile(t *testing.T) {
	pagetest.Open(t, "files=a:1.7M,b:5.1M,c:3.4M,d:6.8M&max=4M&planners=new,combine").
		WantText("b · 2.55 MiB", "#2 5.95 MiB")
}
