package e2e

import (
	"strings"
	"testing"
)

const (
	classSamples = "../internal/teach/lesson/testdata/"
	outlined     = "#class-lessons .name"
	listed       = "#contents ol.lessons bdi"
	lessonTitle  = "#field-title textarea"
)

var storedClass = strings.TrimPrefix(strings.TrimSpace(readFile(classSamples+"version1.link")), "v=1&")

func TestBuildingAClassWithSlips(t *testing.T) {
	t.Parallel()
	everywhere(t, func(p *page) {
		p.follow("files=a.txt:260M&maps=10")
		p.click(button("dialog", "share"))
		p.click("#make-lesson button")
		p.fill(lessonTitle, "Mine")
		p.press("Escape")
		p.enter("#size-0", "26o")
		p.wantIn("#controls .problem", "26o")
		p.click("#add-sentence")
		p.wantFocus("#lesson-explanation li:last-child textarea")
		p.click("#write-zh")
		p.fill(lessonTitle, "自编")
		p.until("true", `() => location.hash.includes("writing=zh")`)
		p.click("#write-en")
		p.until("true", `() => location.hash.includes("writing=en")`)
		p.reload()
		p.wantText(lessonTitle, "Mine")
		p.click("#write-zh")
		p.wantText(lessonTitle, "自编")
		p.wantText("#previewed .count b", "10 | 2")

		p.click("#close-editor")
		p.click("#pick-codecs")
		ours := p.text("#pick-codecs .name")
		p.click("#up-1")
		p.wantText(outlined, ours+" | Mine")
		p.mouse("#row-0 .grip", 0.5, "move", "down")
		p.mouse("#row-1 .grip", 0.5, "move", "up")
		p.wantText(outlined, "Mine | "+ours)
		p.click("#drop-0")
		p.click("#dropped-lessons button")
		p.click("#new-class")
		p.click("#pick-story")
		p.click("#new-class")
		p.click("#kept-classes li:last-child .title")
		p.wantText(outlined, ours+" | Mine")

		p.click("#share-class")
		p.visit(p.text("#shared-link"))
		p.wantText(listed, ours+" | Mine")
	})
}

// A saved page saves itself again, so each generation adds a lesson and must still start with no server.
func TestAClassIsSavedAsAPageFromEveryKindOfPage(t *testing.T) {
	t.Parallel()
	const hostile = `</script><!--<b id=injected>{{Program}}`
	p := chromiumTab(t)
	for _, p.address = range []string{served, singleFile} {
		p.open("view=build")
		p.enter("#class-titles input", hostile)
		var titles []string
		for _, id := range []string{"story", "slop"} {
			p.click("#pick-" + id)
			titles = append(titles, p.text("#pick-"+id+" .name"))
			saved := p.download("#save-page")
			if !strings.Contains(saved, `data-url=""`) {
				t.Error("the saved page asks for its program")
			}
			p.visit("file://" + tempFile(t, "class.html", saved))
			p.wantText("#contents-title", hostile)
			p.wantText(listed, strings.Join(titles, " | "))
			p.wantInert("saved page")
			p.click(button("build", ""))
		}
	}
}

func TestClassFilesOpenAgain(t *testing.T) {
	t.Parallel()
	p := open(t, storedClass+"&view=build")
	want, file := p.text(outlined), p.download("#save-class")
	p.open("view=build")
	p.wantNone(outlined)
	p.pick("#open-class", tempFile(t, "week5.json", file))
	p.wantText(outlined, want)
	p.pick("#open-class", tempFile(t, "cut.json", strings.Join(strings.Split(file, "\n")[:9], "\n")))
	p.wantIn("#notice", "“cut.json” was not opened. The class file is broken or cut off at line 9")
	p.wantText(outlined, want)

	p.open("")
	p.drop("#verdict", tempFile(t, "week5.json", file))
	p.wantText(listed, want)
}

func TestAClassOutlivesItsPage(t *testing.T) {
	t.Parallel()
	everywhere(t, func(p *page) {
		p.follow("view=build")
		p.click("#add-slide")
		p.wantFocus(lessonTitle)
		p.fill(lessonTitle, "Half writ")
		p.follow("view=lessons")
		p.reload()
		p.click("#kept-classes .title")
		p.wantText(outlined, "Half writ")
	})
}

func TestLeavingAsksOnlyWhenStorageIsFullAndTheClassUnsaved(t *testing.T) {
	t.Parallel()
	p := open(t, "view=build")
	p.click("#pick-story")
	p.wantLeavingToAsk(false)
	p.want("true", `() => {
		for (let size = 1 << 22, key = 0; size > 0; ) {
			try { localStorage.setItem(key++, "x".repeat(size)) } catch { size >>= 1 }
		}
		return localStorage.length > 1
	}`)
	p.click("#pick-slop")
	p.wantShown("#at-risk")
	p.wantLeavingToAsk(true)
	p.download("#at-risk button")
	p.wantLeavingToAsk(false)
}
