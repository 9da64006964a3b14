package e2e

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"
)

type student struct{ name, number, maps, answers string }

// students answer a goal, which 6 requested maps reach, and two questions of chapter 1's set 1.
// The first is always right, the second misses the goal, and the third answers only the goal.
var students = map[string][]student{
	"en": {{"Ada Lovelace", "1815", "6", "4 splits|5"}, {"=Bo, Jr", "1816", "4", "4|5"}, {"Cy", "0072023", "6", ""}},
	"zh": {{"李雷", "1815", "6", "共4个|5片"}, {"韩梅梅", "1816", "4", "4|5"}, {"王五", "0072023", "6", ""}},
}

func TestRoundTripOfAClass(t *testing.T) {
	t.Parallel()
	inBothLanguages(t, func(t *testing.T, lang string) {
		p := chromiumTab(t)
		p.speak(lang)
		title := map[string]string{"en": "Week 5 </script>", "zh": "第五周：输入切片"}[lang]
		saved := "file://" + tempFile(t, "class.html", p.writeClass(title))

		var chat string
		for i, s := range students[lang] {
			p.visit(saved)
			p.wantIn("#main h2", title)
			chat += fmt.Sprintf("[10:4%d] %s: 老师 here is mine:%s 谢谢\n", i, s.name, p.takeQuiz(s, i > 0))
		}
		first, _, _ := strings.Cut(chat, "\n")
		chat += first + "\n" + first[:len(first)-20]

		p.visit(saved)
		p.wantNone(button("markCodes", "")) // that is the students' page
		p.visit(singleFile + fragment("view=lessons"))
		p.click(`button[data-do="openKept"]`)
		p.click(button("markCodes", ""))
		p.fill("#codes-", chat)
		one, two, three := students[lang][0].name, students[lang][1].name, students[lang][2].name
		p.wantText("#students bdi", one+" | "+two+" | "+three)
		p.wantText("#by-question ~ tr > :nth-child(2)", "3 / 3 | 2 / 3 | 1 / 3")
		p.wantNumber("#code-problems li", 2)

		text, marked := strings.CutPrefix(p.download(button("saveMarks", "")), "\ufeff")
		rows := must(csv.NewReader(strings.NewReader(text)).ReadAll())
		got := []string{rows[1][1], rows[1][2], rows[2][1], rows[2][2], rows[3][0]}
		want := []string{one, "3", strings.Replace(two, "=", "'=", 1), "2", "0072023"}
		if !marked || !slices.Equal(got, want) {
			t.Errorf("the CSV is %q", text)
		}
	})
}

// writeClass makes a class of a lesson and a homework, and returns the page that is saved of it.
func (p *page) writeClass(title string) string {
	p.visit(singleFile + fragment("files=a.txt:300M,b.txt:45M&view=lessons"))
	p.click(button("build", ""))
	p.enter("#class-titles input", title)
	p.click("#pick-story")
	p.click("#add-question")
	p.choose("#askKind-classHomework", "goal")
	p.fill("#askGoal-classHomework", "6")
	p.click("#askControl-classHomework-maps")
	p.wantIn(".teacher-key", "6")
	p.click(button("classHomeworkDone", ""))
	p.click("#classHomeworkChapter-1")
	p.enter("#classHomeworkCount-", "2")
	p.enter("#classHomeworkSeed-", "1")
	p.choose("#classHomeworkSolutions-", "end")
	return p.download("#save-page")
}

// takeQuiz answers the class's homework, with a reload on the way, and returns the code that it copied.
func (p *page) takeQuiz(s student, afterAnother bool) string {
	p.click(button("classQuestion", "0"))
	if afterAnother { // the last student's answers are in this browser
		p.click("#afresh")
	}
	p.enter(hintField, s.maps)
	p.reload()
	for answer := range strings.FieldsFuncSeq(s.answers, func(r rune) bool { return r == '|' }) {
		p.wantNone(".right, .wrong")
		p.enter("#answer-0", answer)
	}
	if s.answers == "" {
		p.click(button("question", "2"))
		p.click("#next")
		p.click(button("finish", ""))
	}
	p.fill("#student-", s.name)
	p.fill("#studentNumber-", s.number)
	code := p.copyWith("#copy-code")
	p.wantText("#code", code)
	return code
}
