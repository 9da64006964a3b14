package share_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"splitlens/core"
	"splitlens/internal/app"
	"splitlens/internal/app/link"
	"splitlens/internal/model"
	"splitlens/internal/page"
	"splitlens/internal/page/pagetest"
	"splitlens/internal/page/share"
	"splitlens/internal/teach/lesson"
)

func TestASavedScenarioOpensAgainWithoutItsSecrets(t *testing.T) {
	u := pagetest.Open(t, "files=a%22.txt:260M:64M,b:9007199254740993&maps=10&planners=old,combine"+
		"&hadoop=2.7&input=/in/*&set=fs.s3a.secret.key=hunter2")
	saved := u.Export(share.JSON)
	if strings.Contains(saved, "hunter2") {
		t.Fatalf("got %s", saved)
	}
	want := link.Shareable(u.Scenario)
	want.Version = 1
	if diff := cmp.Diff(want, pagetest.Open(t, "min=5").Paste(saved).Scenario); diff != "" {
		t.Error(diff)
	}
}

func TestTheSpreadsheetIsForExcelAndOutlivesARefusal(t *testing.T) {
	got := pagetest.Open(t, "files=%E7%94%B2.txt:100M&planners=old,nline").Export(share.CSV)
	if !strings.HasPrefix(got, "\ufeffplanner,") || !strings.Contains(got,
		"\nold,2,/in/甲.txt,52428800,52428800,") || !strings.Contains(got, "\nnline,,,,,,") {
		t.Errorf("got %q", got)
	}
}

// textsIn returns the text of each text element of some markup, in order, without spaces.
func textsIn(markup string) (texts []string) {
	tags := regexp.MustCompile(`<[^>]*>|[\s\x{a0}]`)
	for _, element := range regexp.MustCompile(`<text[ >].*?</text>`).FindAllString(markup, -1) {
		if text := tags.ReplaceAllString(element, ""); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

// wantExportOfTheScreen checks that the exported picture has every label of the drawings on the screen, in order.
func wantExportOfTheScreen(t *testing.T, u *pagetest.User) {
	t.Helper()
	exported := textsIn(u.Export(share.SVG))
	if len(exported) == 0 {
		t.Errorf("the picture of %s is empty", u.Fragment())
	}
	thumbnails := regexp.MustCompile(`class="thumbnail.*?</svg></span>`) // the style sheet hides their text
	for _, label := range textsIn(thumbnails.ReplaceAllString(u.Markup(), "")) {
		at := slices.Index(exported, label)
		if at < 0 {
			t.Fatalf("the picture of %s lacks %q", u.Fragment(), label)
		}
		exported = slices.Delete(exported, at, at+1)
	}
}

func TestEveryViewAndPanelExportsItsOwnDrawings(t *testing.T) {
	needs := map[string]string{"problem": "&problem=How+many+maps+for+a+300MB+file%3F"} // to draw anything
	for _, f := range page.Features() {
		switch f.Kind {
		case app.View:
			wantExportOfTheScreen(t, pagetest.Open(t, "view="+f.Name+needs[f.Name]))
		case app.Panel:
			wantExportOfTheScreen(t, pagetest.Open(t, "planners=old,combine&panel="+f.Name))
		case app.Dialog, app.Piece:
		}
	}
	for _, link := range []string{
		"view=steps&step=20&details=1", "view=steps&stepped=combine&step=6", "view=run&curve=1&at=4", "ruler=1",
	} {
		wantExportOfTheScreen(t, pagetest.Open(t, link))
	}
}

func TestEveryLessonExportsItsOwnDrawings(t *testing.T) {
	u := pagetest.Open(t, "")
	for _, l := range lesson.All() {
		for _, step := range []string{lesson.FirstStep, lesson.LastStep} {
			u.Follow("v=1&view=lessons&lesson=" + l.ID + "&step=" + step)
			wantExportOfTheScreen(t, u)
		}
	}
}

func TestThePictureIsPaintedAsOnThePageAndHasNoControls(t *testing.T) {
	svg := pagetest.Open(t, "planners=new,combine").Export(share.SVG)
	for _, name := range []string{core.New, core.Combine} {
		if colour := model.PlannerNamed(name).Colour.Light.Ink; !strings.Contains(svg, colour) {
			t.Errorf("nothing has the colour of %s", name)
		}
	}
	for _, part := range []string{"Add file", "Block size", "class=", "data-", "currentColor"} {
		if strings.Contains(svg, part) {
			t.Errorf("it has %q", part)
		}
	}
}

func TestCopyingAsksForTheExportedPicture(t *testing.T) {
	u := pagetest.Open(t, "view=run")
	svg := u.Export(share.SVG)
	effects := u.Click(share.CopyPicture).TakeEffects()
	asked, _ := effects[0].(app.Clipboard)
	if asked.Picture != svg {
		t.Fatalf("got %.200v", effects)
	}
	u.CopyEnded(asked, false)
	if got := u.Language().Plain(u.Notice); !strings.Contains(got, "PNG") {
		t.Errorf("a refusal says %q", got)
	}
}
