package listing

import (
	"errors"
	"strconv"
	"strings"
	"testing"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/text/lang"
)

func TestEachLimitIsCalledByItsName(t *testing.T) {
	for _, c := range []struct {
		pathOf func(row int) string
		rows   int
		want   string
	}{
		{strconv.Itoa, core.MaxFiles + 1, "intake.tooBig.files"},
		{func(int) string { return "a" }, scan.MaxRows + 1, "intake.tooBig.rowsAt"},
	} {
		r := NewReader(scan.NewText(t.Context(), "", "", nil, 0))
		r.Parsing = scan.FormatDu
		added := 0
		for ; r.Err == nil; added++ {
			r.add(c.pathOf(added), exactly(core.Bytes(1)))
		}
		if m, _ := errors.AsType[lang.Msg](r.Err); m.Key != c.want || added != c.rows {
			t.Errorf("%s after %d rows, want %s after %d", m.Key, added, c.want, c.rows)
		}
	}
}

func TestADirectoryThatIsNamedOnceCountsInEachPath(t *testing.T) {
	const nameLength, pathLength = 96, 4096
	r := NewReader(scan.NewText(t.Context(), "", "", nil, 0))
	r.Parsing = scan.FormatLs
	r.enter().dir = "/" + strings.Repeat("d", pathLength-nameLength-1)
	name, added := strings.Repeat("n", nameLength), 0
	for ; r.Err == nil; added++ {
		r.add(name, exactly(core.Bytes(1)))
	}
	const want = "Too big: the limit is 1 GiB for all the files’ full paths together."
	if got := strings.ReplaceAll(r.Err.Error(), "\u00a0", " "); got != want || added != 1<<30/pathLength+1 {
		t.Errorf("after %d rows: %s", added, got)
	}
}
