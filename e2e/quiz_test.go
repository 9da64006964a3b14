package e2e

import (
	"strings"
	"testing"
)

// Hadoop's answers to these sets are in internal/teach/quiz/testdata.
const (
	quiz        = "view=quiz&seed=2025" // a link of release 1
	newQuiz     = "view=quiz&edition=2&seed=9527"
	answeredAll = newQuiz + "&answers=3,4,17M,6,9M,3,272M,25M,x,2"
)

func savedChat() string {
	return readFile("../internal/teach/quiz/testdata/chat.txt")
}

func TestQuizCountsTheFirstAnswer(t *testing.T) {
	t.Parallel()
	everywhere(t, func(p *page) {
		p.follow(newQuiz)
		p.enter("#answer-0", "many")
		p.wantShown("#answer-0-problem")
		p.enter("#answer-0", "99")
		p.wantShown("#feedback .wrong")
		p.wantNone("#solution, .pane")
		p.enter("#answer-0", "3 input splits")
		p.wantShown("#feedback .right")
		p.wantShown("#solution .steps span")
		p.wantText("#solution h3 b", "3 splits")
		p.wantFocus("#next")
		p.press("Enter")
		p.wantLink(newQuiz + "&q=2&answers=99")
		p.wantFocus("#answer-0")
		p.wantText("#answer-0", "")
		p.reload()
		p.wantText("#tracker .wrong, #tracker .right, #tracker [aria-current]", "✗ | 2")
	})
}

func TestATeachersQuizLink(t *testing.T) {
	t.Parallel()
	p := open(t, "view=quiz&edition=2&seed=2026&q=3&answers=1,1")
	p.click(button("compose", ""))
	p.choose("#homeworkSolutions-", "end")
	p.click("#homeworkOwn-")
	p.click("#give")
	p.visit(p.text("#shared-link"))
	p.enter("#student-", "李雷")
	p.wantIn("#question .givens", "702 MiB")
	p.wantFocus("#answer-0")
	p.enter("#answer-0", "共6个")
	p.reload()
	p.wantIn("#question .givens", "261 MiB")
	p.wantNone(".right, .wrong, " + button("reveal", "") + ", " + button("sheet", "answers"))
	p.click(button("question", "9"))
	p.click("#next")
	p.click(button("finish", ""))
	p.wantText("#score-title b", "1 / 10")
}

func TestWorksheetAndAnswerKey(t *testing.T) {
	t.Parallel()
	p := open(t, newQuiz)
	question := p.text("#question .givens")
	p.click(button("reveal", ""))
	solution := p.text("#solution .solution")

	p.click(button("sheet", "questions"))
	p.wantNumber("#sheet > ol > li", 10)
	p.wantText("#sheet > ol > li:first-child .givens", question)
	p.wantNone("#sheet .solution")
	p.js(`() => { window.print = () => { window.printed = true } }`)
	p.click(button("print", ""))
	p.until("true", `() => window.printed`)

	p.click("#sheet-actions " + button("sheet", ""))
	p.click(button("sheet", "answers"))
	p.wantNumber("#sheet .solution", 10)
	p.wantText("#sheet > ol > li:first-child .solution", solution)
	p.wantIn("#sheet > ol > li:nth-child(8) .right-answer", "25,575,025 to 33,825,032")
	p.click(button("dialog", "share"))
	if link := p.text("#shared-link"); !strings.HasSuffix(link, fragment(newQuiz)) {
		t.Errorf("the shared link must give the questions and no answers: %s", link)
	}
	p.press("Escape")
	p.onPaper()
	p.until("true,false", `() => ["#sheet", "button"].map((s) => probe.all(s).some((e) => e.checkVisibility()))`)
}
