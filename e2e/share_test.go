package e2e

import (
	"encoding/base64"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
)

const question = "Which hint gives 10?"

// setExercise leaves the share dialog open on a goal whose one control is Requested maps.
func setExercise(t *testing.T) *page {
	p := open(t, "files=a.txt:260M")
	p.click(button("dialog", "share"))
	p.click(button("write", "1"))
	p.choose("#askKind-share", "goal")
	p.fill("#askGoal-share", "10")
	p.fill("#ask-share-en", question)
	p.click("#askControl-share-maps")
	p.wantText(".student-view .asked", question)
	return p
}

func (p *page) doExercise() {
	p.Helper()
	p.wantText("#question .asked", question)
	p.wantNone("#solution")
	p.wantNumber("[data-do=knob], [data-do=size]", 1)
	p.enter(hintField, "9")
	p.wantShown("#feedback .wrong")
	p.fill(hintField, "10")
	p.wantNone("#solution")
	p.click("#guess .primary")
	p.wantShown("#feedback .right")
	p.wantText("#solution h3 b", "10 splits")
}

func TestExerciseLink(t *testing.T) {
	t.Parallel()
	p := setExercise(t)
	link := p.copyWith("#copy-link")
	p.wantText("#shared-link", link)
	p.click("#ask-share-en")
	p.press("Escape")
	p.wantNumber("#dialog[open]", 0)
	p.wantFocus(button("dialog", "share"))
	p.press("Enter")
	p.wantText("#shared-link", served+fragment("files=a.txt:260M"))

	p.visit(link)
	p.click(button("go", "steps"))
	p.click("#cover .primary")
	p.doExercise()
}

func TestQRCodeHoldsTheLink(t *testing.T) {
	t.Parallel()
	reader := npmFile(t, "jsqr/dist/jsQR.js")
	p := setExercise(t)
	p.js("function () {" + reader + "}")
	link := p.text("#shared-link")
	p.click("#qr")
	p.until("true", `() => probe.one("#large-qr svg").getBoundingClientRect().height > 0.9 * innerHeight`)
	photo := must(p.tab().Screenshot(false, nil))
	p.want(link, `async (png) => {
		const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt())]));
		const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
		canvas.drawImage(image, 0, 0);
		return jsQR(canvas.getImageData(0, 0, image.width, image.height).data, image.width, image.height)?.data;
	}`, base64.StdEncoding.EncodeToString(photo))
	p.press("Escape")
	p.wantText("#ask-share-en", question)

	p.visit(singleFile)
	p.click(button("dialog", "share"))
	p.wantShown("#shared-link")
	p.wantNone("#qr")
}

// inCoursePage serves a page that holds the Share dialog's frame. It returns a function that loads it.
func inCoursePage(t *testing.T, p *page) (load func()) {
	iframe := p.text("#shared-iframe")
	course := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, "<!doctype html><style>body { margin: 0 } iframe { border: 0 }</style>"+iframe)
	}))
	t.Cleanup(course.Close)
	tab := p.driver
	return func() {
		p.driver = tab
		p.check(p.driver.navigate(course.URL))
		p.driver = chromium{must(must(p.tab().Element("iframe")).Frame())}
		p.awaitReady()
	}
}

func TestIframeInACoursePage(t *testing.T) {
	t.Parallel()
	p := setExercise(t)
	inCoursePage(t, p)()
	p.wantNone("#tabs")
	p.doExercise()
}

func TestAQuizInACoursePageKeepsItsAnswers(t *testing.T) {
	t.Parallel()
	p := open(t, newQuiz)
	p.click(button("dialog", "share"))
	load := inCoursePage(t, p)
	load()
	p.enter("#answer-0", "3")
	load()
	p.click("#offer [data-do=resumePaper]")
	p.wantText("#tracker .right, #tracker [aria-current]", "✓ | 2")
}
