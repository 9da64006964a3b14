package workbench_test

import (
	"strings"
	"testing"

	"splitlens/core"
	"splitlens/internal/app"
	"splitlens/internal/page/pagetest"
	"splitlens/internal/ui"
	"splitlens/internal/ui/picture"
	"splitlens/internal/ui/workbench"
)

const mebibyte = 1 << 20

// end is the handle of the first file in the right pane, on a track of 200 MiB.
var end = workbench.ShownHandles.Move("", picture.Track{Side: 1, Scale: 200 * mebibyte, Full: 1})

func dragTo(mebibytes float64, phase app.Phase) app.Event {
	e := end.With(app.Drag{X: mebibytes / 200})
	e.Phase = phase
	return e
}

func wantLength(t *testing.T, u *pagetest.User, want core.Bytes) {
	t.Helper()
	if got := u.Scenario.Files[0].Length; got != want {
		t.Errorf("got %d bytes, want %d", got, want)
	}
}

func TestADragSnapsAndIsOneStepOfUndo(t *testing.T) {
	u := pagetest.Open(t, "files=a.txt:100M&maps=1")
	wantLength(t, u.Click(dragTo(127, app.Ongoing)), 128*mebibyte)
	wantLength(t, u.Click(dragTo(140, app.Ongoing)).WantCounts("1 1").WantText("2 splits past 140.8 MiB"), 147_639_500)
	u.Click(dragTo(142, app.Ongoing)).WantCounts("2 2").WantText("2 splits past 147,639,500 B")
	wantLength(t, u, 147_639_501)
	wantLength(t, u.Click(dragTo(170.3, app.Done)), 170*mebibyte)
	wantLength(t, u.Press("Ctrl+z"), 100*mebibyte)
	if u.CanUndo() {
		t.Error("the drag was several steps")
	}
	wantLength(t, u.Click(dragTo(-50, app.Ongoing)), 0)
	wantLength(t, u.Press("Escape"), 100*mebibyte)
}

func TestADragDrawsTheSameSplitsAsPaths(t *testing.T) {
	u := pagetest.Open(t, "files=a.txt:100M,empty:0&block=64M&maps=1").Click(dragTo(192, app.Ongoing))
	const labels = "#1 · 64 MiB | #2 · 64 MiB | #3 · 64 MiB | #4"
	u.At("#pane1 text.ink").WantText(labels)
	u.At("#pane1 rect.piece.hollow").WantNumber(1)
	u.At("#pane1 .split").WantNumber(0)
	if boxes := strings.Count(u.Markup(), "q-4 0-4-4z"); boxes != 6 {
		t.Errorf("the panes outline %d splits, not three each", boxes)
	}
	u.Click(dragTo(192, app.Done))
	u.At("#pane1 text.ink").WantText(labels)
	u.At("#pane1 .split").WantNumber(4)
}

func TestArrowKeysStopOnBothSidesOfTheLine(t *testing.T) {
	u := pagetest.Open(t, "files=a.txt:137M")
	for _, want := range []core.Bytes{140 * mebibyte, 147_639_500, 147_639_501, 144 * mebibyte} {
		wantLength(t, u.Click(end.With(app.Drag{Step: 1})), want)
	}
}

func TestArrowKeysDoNotCrawlOverBlocksTooSmallToSee(t *testing.T) {
	u := pagetest.Open(t, "files=a.txt:100M&block=1K")
	wantLength(t, u.Click(end.With(app.Drag{Step: -1})), 96*mebibyte)
}

func heldScale(a *app.App) (scale core.Bytes, dragging bool) {
	pic := workbench.Picture(ui.PageOf(a))
	return pic.HeldScale, pic.Dragging
}

func TestTheScaleIsHeldUntilTheFilesChangeOtherwise(t *testing.T) {
	u := pagetest.Open(t, "files=a.txt:180M").Click(dragTo(90, app.Ongoing))
	if scale, dragging := heldScale(u.App); scale != 200*mebibyte || !dragging {
		t.Errorf("while dragging: %d, %v", scale, dragging)
	}
	if scale, dragging := heldScale(u.Click(dragTo(90, app.Done)).App); scale != 200*mebibyte || dragging {
		t.Errorf("once let go: %d, %v", scale, dragging)
	}
	if scale, _ := heldScale(u.Press("Ctrl+z").App); scale != 0 {
		t.Errorf("after Undo: %d", scale)
	}
}
