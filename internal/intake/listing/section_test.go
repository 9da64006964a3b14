package listing

import (
	"errors"
	"strconv"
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
