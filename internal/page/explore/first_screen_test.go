package explore_test

import (
	"testing"

	"splitlens/internal/page/pagetest"
	"splitlens/internal/teach/lesson"
	"splitlens/internal/ui/workbench"
)

func TestTheFirstScreenReadsNoLessonAndNoClass(t *testing.T) {
	all, reads := lesson.All, 0
	t.Cleanup(func() { lesson.All = all })
	lesson.All = func() []*lesson.Lesson {
		reads++
		return all()
	}
	u := pagetest.Open(t, "").Enter(workbench.ResizeFile(0), "1G").WantText("1 GiB")
	if reads > 0 || u.Browser.Reads > 0 {
		t.Errorf("the lessons were read %d times, and the storage %d times", reads, u.Browser.Reads)
	}
	u.Follow("v=1&view=lessons")
	if reads == 0 {
		t.Error("Lessons does not read them either")
	}
}
