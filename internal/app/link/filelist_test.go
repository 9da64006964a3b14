package link

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"splitlens/core"
	"splitlens/internal/intake"
	"splitlens/internal/intake/listing"
)

func typed(t *testing.T, sizes string) []core.File {
	t.Helper()
	files, err := listing.TypedFiles(sizes)
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestRunsOfFilesAreShort(t *testing.T) {
	renamed := typed(t, "3000 x 5M")
	renamed[2].Path = "/in/web.log"
	for want, files := range map[string][]core.File{
		"a.txt:5M,b.txt:5M":                    typed(t, "2 x 5M"),
		"3000x5M":                              typed(t, "3000 x 5M"),
		"a.txt:1G,30x1.25G.tar.gz,5x700":       typed(t, "1G, 30 x 1.25G .tar.gz, 5 x 700B"),
		"2999x5M/in/b.txt":                     typed(t, "3000 x 5M")[1:],
		"a.txt:5M,b.txt:5M,web.log:5M,2997x5M": renamed,
	} {
		p, fits := filesPair(&core.Scenario{Files: files})
		back, err := readFileList(p.Value)
		same := func(a, b core.File) bool { return a.Path == b.Path && a.Length == b.Length }
		if p.Value != want || !fits || err != nil || !slices.EqualFunc(back, files, same) {
			t.Errorf("got %.80s and %d files back, %v; want %s", p.Value, len(back), err, want)
		}
	}
}

func TestAnImportOfManyEqualFilesIsShort(t *testing.T) {
	longPath := "hdfs://nn/" + strings.Repeat("warehouse/", 10) + "t"
	for _, text := range []string{"2500 x 5M .gz", "1 2500 1000000007 " + longPath} {
		paste, err := intake.Parse(t.Context(), intake.Text{Data: []byte(text)})
		if err != nil {
			t.Fatal(err)
		}
		result, err := paste.Alone(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		pairs := WriteScenario(result.Scenario, nil, 0)
		back, _, err := ReadScenario(core.Scenario{}, pairs)
		if fragment, _ := Write(pairs); Lacks(pairs) || len(fragment) > 500 || err != nil {
			t.Fatalf("%s: %d characters, %v", text, len(fragment), err)
		}
		if diff := cmp.Diff(result.Scenario, back); diff != "" {
			t.Errorf("%s: %.500s", text, diff)
		}
	}
}

func TestABadRunIsLeftOutAlone(t *testing.T) {
	tooDeep := "2x5M/" + strings.Repeat("d/", 200) + "a.txt"
	for _, bad := range []string{"1000000x1", "5M", "2x", "x5M", "2x5X", "2x5M/in/1.txt", tooDeep} {
		if files, err := readFileList("a.txt:1," + bad); len(files) != 1 || err == nil {
			t.Errorf("%.20s: %d files, %v", bad, len(files), err)
		}
	}
}
