package lines_test

import (
	"fmt"
	"strings"
	"testing"

	"splitlens/core"
	"splitlens/internal/app"
	"splitlens/internal/page/lines"
	"splitlens/internal/page/pagetest"
)

func numbered(count int) (text string) {
	for n := range count {
		text += fmt.Sprintf("L%02d\n", n)
	}
	return text
}

func TestARemoteReachesEveryLineOfBothSides(t *testing.T) {
	const count = 50
	u := pagetest.Open(t, "panel=lines").Enter(lines.TypeText, numbered(count))
	u.Enter(lines.Knobs.Type("max"), "30").Click(app.SetPresent.With(true))
	var slides []string
	for text := u.Text(); len(slides) == 0 || text != slides[len(slides)-1]; text = u.Press("PageDown").Text() {
		slides = append(slides, text)
	}
	oldSide, newSide := "", ""
	for _, slide := range slides {
		before, after, _ := strings.Cut(slide, "New API#")
		oldSide, newSide = oldSide+before, newSide+after
	}
	for n := range count {
		record := fmt.Sprintf("(%d, “L%02d”)", 4*n, n)
		if !strings.Contains(oldSide, record) || !strings.Contains(newSide, record) {
			t.Errorf("a side never shows %s", record)
		}
	}
	for i := len(slides) - 2; i >= 0; i-- {
		if u.Press("PageUp").Text() != slides[i] {
			t.Fatalf("Page Up does not return to slide %d", i)
		}
	}
}

func TestAReadersLinesHavePages(t *testing.T) {
	u := pagetest.Open(t, "panel=lines").Enter(lines.TypeText, numbered(90)).Enter(lines.Knobs.Type("max"), "1000")
	u.Shows(app.TurnTo("lines1-1").Control)
	u.Click(app.TurnTo("lines1-1").With(4)).WantText("(180, “L45”)")
}

func TestALineThatStartsOnACutBelongsToTheSplitBefore(t *testing.T) {
	pagetest.Open(t, "panel=lines").Enter(lines.TypeText, numbered(4)).Enter(lines.Knobs.Type("max"), "8").
		WantText("belongs to the split before the cut", "0+8(0, “L00”)(4, “L01”)(8, “L02”)", "8+8(12, “L03”)")
}

func TestTheSampleTextKeepsTheSettingsAndSaysWhatItReplaced(t *testing.T) {
	u := pagetest.Open(t, "planners=new,nline&max=64M&maps=7").Click(lines.UseText)
	u.WantCounts("1 4").WantText("replaced your files")
	if size, _ := u.Scenario.Conf.Get(core.KeyMaxSize); size != "67108864" || len(u.Scenario.Conf) != 2 {
		t.Errorf("got the settings %v", u.Scenario.Conf)
	}
	u.Press("Ctrl+z").WantCounts("4 refused")
}
