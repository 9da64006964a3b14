package output

import (
	"encoding/csv"
	"strings"
	"testing"

	"splitlens/core"
)

func csvJob(t *testing.T, files ...core.File) *core.Job {
	t.Helper()
	job, err := core.NewJob(t.Context(), core.Scenario{Files: files})
	if err != nil {
		t.Fatal(err)
	}
	return job
}

func TestHiddenCharactersAreSpelledOut(t *testing.T) {
	for text, want := range map[string]string{
		"a\u202etxt.gz": `a\u202etxt.gz`, "a\x1b[2J\r\n=1": `a\u001b[2J\u000d\u000a=1`, "\u200f订单;=1": `\u200f订单;'=1`,
	} {
		if got := TextCell(text); got != want {
			t.Errorf("%q gives %q", text, got)
		}
	}
}

func TestNoCellStartsAFormula(t *testing.T) {
	for _, sign := range strings.Split("=+-@＝＋－＠", "") {
		for _, before := range []string{"", " ", "\u3000", "a;", `a;"`} {
			if got, want := TextCell(before+sign+"1"), before+"'"+sign+"1"; got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		}
		if inside := "a" + sign + "1"; TextCell(inside) != inside {
			t.Errorf("%q gives %q", inside, TextCell(inside))
		}
	}
}

func TestCSV(t *testing.T) {
	job := csvJob(t,
		core.File{Path: `/in/a,"b";=cmd`, Length: 7, Blocks: []core.Block{{Hosts: []string{"=1+1", "dn-2"}}}},
		core.File{Path: "/in/old", Dir: true})
	var out strings.Builder
	if err := WriteCSV(t.Context(), &out, job); err != nil {
		t.Fatal(err)
	}
	const want = `planner,task,path,start,length,hosts,error
old,,,,,,IOException: Not a file: /in/old
new,1,"/in/a,""b"";'=cmd",0,7,'=1+1 dn-2,
new,2,/in/old,0,0,,
`
	if out.String() != want {
		t.Errorf("got\n%swant\n%s", &out, want)
	}
}

func TestCSVSaysWhereItStops(t *testing.T) {
	plan, err := csvJob(t, core.File{Path: "/in/a", Length: 780 << 20}).Plan(t.Context(), core.New)
	if err != nil {
		t.Fatal(err)
	}
	for most, wantEnd := range map[int]string{5: "\nnew,,,,,,truncated: 5 of 6 tasks are listed\n",
		6: "\nnew,6,/in/a,671088640,146800640,localhost,\n"} {
		var out strings.Builder
		rows := table{csv.NewWriter(&out), 7}
		rows.writeTasks(t.Context(), Outcome{Planner: plan.Planner.Name, Plan: plan}, most)
		rows.Flush()
		if err := rows.Error(); err != nil || !strings.HasSuffix(out.String(), wantEnd) {
			t.Errorf("at most %d: %v\n%s", most, err, &out)
		}
	}
}
