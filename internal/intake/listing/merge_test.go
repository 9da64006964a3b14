package listing

import (
	"fmt"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"splitlens/core"
	"splitlens/internal/intake/scan"
)

// applied returns s with the listings of the texts added.
func applied(t *testing.T, s core.Scenario, texts ...string) core.Scenario {
	t.Helper()
	var listings []*Listing
	for _, text := range texts {
		listings = append(listings, read(t, text).listing)
	}
	s.Source = new(core.Source)
	if err := Apply(t.Context(), &s, listings, new(scan.Account)); err != nil {
		t.Fatal(err)
	}
	return s
}

func fsckRow(path, hosts string) string {
	return path + " 5 bytes, 1 block(s):  OK\n0. BP-1:blk_1_1 len=5 repl=1 [" + hosts + "]\n"
}

func TestAHostHasOneNameInAllListings(t *testing.T) {
	const ls = "-rw-r--r--   3 e l 5 2025-03-04 09:15 /d/a\n"
	s := applied(t, core.Scenario{}, ls, fsckRow("/d/a", "h:1, i:1"), fsckRow("/d/b", "h:2"))
	if got := fmt.Sprint(s.Files[0].Blocks[0].Hosts, s.Files[1].Blocks[0].Hosts); got != "[h:1 i] [h:2]" {
		t.Errorf("the hosts are %s", got)
	}
}

func TestARowAboveTheScenariosOwnFilesIsADirectory(t *testing.T) {
	s := applied(t, core.Scenario{Files: []core.File{{Path: "/d/x/a", Length: 5}}}, "5  15  /d/x\n")
	if len(s.Files) != 2 || !s.Files[1].Dir {
		t.Errorf("the files are %+v", s.Files)
	}
}

func TestATableAddedToItsOwnFilesChangesNothing(t *testing.T) {
	const table = "dt,file,size\nd1,a.log,5\nd2,a.log,6\n"
	once := applied(t, core.Scenario{}, table)
	if twice := applied(t, once, table); len(once.Files) != 2 || !reflect.DeepEqual(once.Files, twice.Files) {
		t.Errorf("%+v became %+v", once.Files, twice.Files)
	}
}

// There are more combinations of hosts than are shared.
func TestEachFileOfALargeClusterKeepsItsOwnHosts(t *testing.T) {
	const files = mostShared + 5000
	var text strings.Builder
	for i := range files {
		text.WriteString(fsckRow(fmt.Sprint("/d/", i), fmt.Sprintf("/r/a%d:1, /s/b%d:1", i/300, i%300)))
	}
	got := read(t, text.String()).scenario.Files
	if len(got) != files {
		t.Fatalf("%d files", len(got))
	}
	for i, f := range got {
		want := fmt.Sprintf("/d/%d [{[a%d b%d] [/r /s] []}]", i, i/300, i%300)
		if fmt.Sprint(f.Path, " ", f.Blocks) != want {
			t.Fatalf("%+v is not %s", f, want)
		}
	}
}

func TestRowsHoldNoPointers(t *testing.T) {
	for fields := reflect.VisibleFields(reflect.TypeFor[row]()); len(fields) > 0; fields = fields[1:] {
		switch f := fields[0]; {
		case f.Type.Kind() == reflect.Struct:
			fields = slices.Concat(fields, reflect.VisibleFields(f.Type))
		case f.Type.Kind() > reflect.Complex128:
			t.Errorf("the garbage collector would have to follow %s", f.Name)
		}
	}
}

// BenchmarkCollection times a garbage collection while a listing of a million rows and its files are alive.
// In WebAssembly, that is how long the page stalls.
func BenchmarkCollection(b *testing.B) {
	for name, format := range map[string]string{
		"ls":   "-rw-r--r--   3 etl lab  314572800 2025-03-04 09:15 /data/in/part-%07d\n",
		"stat": "314572800 134217728 part-%07d\n",
		"fsck": fsckRow("/data/in/part-%07d", "/east/192.0.2.11:9866, /west/192.0.2.21:9866"),
	} {
		b.Run(name, func(b *testing.B) {
			var text []byte
			for i := range core.MaxFiles {
				text = fmt.Appendf(text, format, i)
			}
			got := read(b, string(text))
			for b.Loop() {
				runtime.GC()
			}
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.HeapAlloc)/1e6, "live-MB")
			b.ReportMetric(float64(memory.HeapObjects), "objects")
			runtime.KeepAlive(got)
		})
	}
}
