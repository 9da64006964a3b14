package explain

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"splitlens/core"
	"splitlens/internal/cases"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

var bothAPIs = []string{core.Old, core.New}

func explain(t *testing.T, s core.Scenario, planners []string) (*Locality, error) {
	t.Helper()
	job, err := core.NewJob(t.Context(), s)
	if err != nil {
		t.Fatal(err)
	}
	c, err := model.ClusterOf(t.Context(), s)
	if err != nil {
		t.Fatal(err)
	}
	return LocalityOf(t.Context(), c, job, planners, s.Files[0].Path)
}

func viewOf(t *testing.T, s core.Scenario, planners []string) *Locality {
	t.Helper()
	view, err := explain(t, s, planners)
	if err != nil {
		t.Fatal(err)
	}
	return view
}

func oneFile(path string, length core.Bytes) core.Scenario {
	return core.Scenario{Files: []core.File{{Path: path, Length: length}}}
}

// Hadoop answered each case many times: Seen has every list of hosts that it named.
func TestHostsAndTiesAreHadoops(t *testing.T) {
	type line struct {
		Scenario core.Scenario
		Want     map[string][]struct {
			Start, Length core.Bytes
			Seen          []string
		}
	}
	for _, c := range cases.Read[line](t, "testdata/cases.jsonl") {
		for side, pane := range viewOf(t, c.Scenario, bothAPIs).Panes {
			got, want := pane.Page(0, 100), c.Want[bothAPIs[side]]
			if len(got) != len(want) {
				t.Fatalf("%s, %s: %d splits, want %d", c.Scenario.ID, bothAPIs[side], len(got), len(want))
			}
			for i, s := range got {
				if w := want[i]; s.Start != w.Start || s.Length != w.Length || s.Tie != tieOf(w.Seen) ||
					!slices.Contains(w.Seen, strings.Join(s.Hosts, " ")) {
					t.Errorf("%s, %s: got %+v, want %+v", c.Scenario.ID, bothAPIs[side], s, w)
				}
			}
		}
	}
}

func tieOf(seen []string) Tie {
	sets := map[string]bool{}
	for _, list := range seen {
		sets[strings.Join(slices.Sorted(strings.FieldsSeq(list)), " ")] = true
	}
	switch {
	case len(sets) > 1:
		return ChoiceTie
	case len(seen) > 1:
		return OrderTie
	}
	return NoTie
}

func TestTheScenariosOwnBlocks(t *testing.T) {
	s := oneFile("/in/a.txt", 250)
	s.BlockSize = new(core.Bytes(100))
	s.Conf = core.Conf{{Key: core.KeyMinSize, Value: "250"}}
	s.Files[0].Blocks = []core.Block{
		{Hosts: []string{"h1"}, Racks: []string{"/r1"}},
		{Hosts: []string{"h10"}, Racks: []string{"/r2"}},
		{Hosts: []string{"h3"}, Racks: []string{"/r2"}},
	}
	view := viewOf(t, s, bothAPIs)
	if view.Simulated || len(view.Cluster.Members) != 3 {
		t.Errorf("got the nodes %v", view.Cluster.Members)
	}
	for i, want := range []string{
		"It runs from block 1 to block 3. No rack has more of it than /r2 (150 B), " +
			"and there no host has more than h10 (100 B).",
		"It runs from block 1 to block 3, but only block 1 counts, which has 100 B of its 250 B.",
	} {
		split := view.Panes[i].Page(0, 1)[0]
		if got := split.Why.Error(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		if !maps.Equal(split.Local, map[string]core.Bytes{"h1": 100, "h10": 100, "h3": 50}) {
			t.Errorf("local bytes: %v", split.Local)
		}
	}
}

func TestPagesThroughManySplits(t *testing.T) {
	s := oneFile("/in/a.txt", 1<<36)
	s.Conf = core.Conf{{Key: core.KeyMaxSize, Value: "1"}}
	pane := viewOf(t, s, []string{core.New}).Panes[0]
	if page := pane.Page(pane.Len-2, 10); len(page) != 2 || page[1].Start != 1<<36-1 || page[1].FirstBlock != 511 {
		t.Errorf("last page: %+v", page)
	}
	if page := pane.Page(pane.Len, 10); page != nil {
		t.Errorf("past the end: %+v", page)
	}
}

func TestEveryPlannerHasSomethingToSay(t *testing.T) {
	s := core.Scenario{Files: []core.File{{Path: "/in/a.txt", Content: new("a\nb\n")}}}
	for _, planner := range core.Planners() {
		pane := viewOf(t, s, []string{planner.Name}).Panes[0]
		if !lang.English.Has(pane.Note.Key) || !lang.Chinese.Has(pane.Note.Key) || (pane.Len == 0) != planner.Packs {
			t.Errorf("%s: %+v", planner.Name, pane)
		}
		for _, split := range pane.Page(0, 5) {
			if (split.Hosts != nil) != slices.Contains(bothAPIs, planner.Name) || len(split.Local) != 3 {
				t.Errorf("%s: %+v", planner.Name, split)
			}
		}
	}
}

func TestFilesWithNothingToShow(t *testing.T) {
	broken := oneFile("/in/a.txt", 5)
	broken.Conf = core.Conf{{Key: core.KeyMinSize, Value: "1m"}}
	for key, s := range map[string]core.Scenario{"hosts.notRead": oneFile("/in/_a", 5), "hosts.throws": broken} {
		if pane := viewOf(t, s, bothAPIs).Panes[0]; pane.Note.Key != key || pane.Page(0, 1) != nil {
			t.Errorf("got %+v, want only %s", pane, key)
		}
	}
}

func TestRefusals(t *testing.T) {
	noBlocks, overflow := oneFile("/in/a.txt", 5), oneFile("/in/a.txt", 1<<62)
	noBlocks.BlockSize, overflow.BlockSize = new(core.Bytes(0)), new(core.Bytes(1<<61))
	overflow.Files = append(overflow.Files, core.File{Path: "/in/b.txt", Length: 1 << 62})
	for key, s := range map[string]core.Scenario{
		"hosts.tooManyBlocks": oneFile("/in/a.txt", MaxSimulatedBlocks*core.DefaultBlockSize+1),
		"hosts.noBlockSize":   noBlocks,
		"hosts.overflow":      overflow,
		"hosts.objectStore":   {Files: noBlocks.Files, Storage: core.ObjectStore},
		"hosts.noSuchFile":    {Files: []core.File{{Path: "/in/d", Dir: true}}},
	} {
		_, err := explain(t, s, bothAPIs)
		if msg, _ := errors.AsType[lang.Msg](err); msg.Key != key {
			t.Errorf("got %v, want %s", err, key)
		}
	}
}
