package output

import (
	"encoding/json"
	"errors"
	"os"
	"strings"
	"testing"

	"splitlens/core"
	"splitlens/internal/text/lang"
)

func javaOf(t *testing.T, scenario string) (id, program string, err error) {
	t.Helper()
	var s core.Scenario
	if err := json.Unmarshal([]byte(scenario), &s); err != nil {
		t.Fatal(err)
	}
	job, err := core.NewJob(t.Context(), s)
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	err = WriteJava(t.Context(), &out, job)
	return s.ID, out.String(), err
}

// javaPrograms returns the programs that java_oracle_test.go runs, by their scenarios' IDs.
func javaPrograms(t *testing.T) map[string]string {
	t.Helper()
	data, err := os.ReadFile("testdata/proofs.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	programs := map[string]string{}
	for line := range strings.Lines(string(data)) {
		id, program, err := javaOf(t, line)
		if err != nil {
			t.Fatal(id, err)
		}
		programs[id] = program
	}
	return programs
}

func TestJavaIsASCIIAndHoldsTheScenario(t *testing.T) {
	programs := javaPrograms(t)
	for id, program := range programs {
		if strings.ContainsFunc(program, func(r rune) bool { return r > '~' || r < ' ' && r != '\n' }) {
			t.Errorf("%s is not plain ASCII", id)
		}
	}
	for _, want := range [][2]string{
		{"classroom", `create("/in/c.txt", 130L * 1024 * 1024);`},
		{"classroom", `"/in/c.txt:83886080+52428800"`},
		{"settings", `conf.set("mapreduce.input.fileinputformat.split.maxsize", "50000000");`},
		{"names", `"/in/back\\slash\\u000a\\"`},
		{"names", `"/in/\u8ba2\u5355\ud83d\ude00.csv"`},
		{"names", `"/in/line\012break\011`},
		{"bad-number", `"NumberFormatException"`},
	} {
		if !strings.Contains(programs[want[0]], want[1]) {
			t.Errorf("%s lacks %s", want[0], want[1])
		}
	}
	if strings.Contains(programs["settings"], `"x"`) || strings.Contains(programs["slop"], "CombineFileSplit") {
		t.Error("a program holds a setting or a method that it does not need")
	}
}

func TestJavaSaysWhyALocalDiskCannotStandIn(t *testing.T) {
	const file = `{"path":"/in/a","length":1073741824}`
	const maxSize = `"conf":{"mapred.max.split.size":"104857600"}`
	var many []string
	for i := range MaxProofFiles + 1 {
		many = append(many, `{"path":"/in/`+strings.Repeat("a", i/26+1)+string(rune('b'+i%26))+`"}`)
	}
	for want, scenario := range map[string]string{
		"planner":      `{"files":[` + file + `],"planners":["hive","new"],"source":{"planner":"hive"}}`,
		"files":        `{"files":[` + strings.Join(many, ",") + `]}`,
		"pieces":       `{"files":[` + file + `],"blockSize":1}`,
		"length":       `{"files":[{"path":"/in/a.gz","length":2199023255552}]}`,
		"name":         `{"files":[{"path":"/in/` + strings.Repeat("长", 30) + `"}]}`,
		"blockSizes":   `{"files":[` + file + `,{"path":"/in/b","length":500,"blockSize":100}]}`,
		"blocks":       `{"files":[` + file + `],"storage":"hdfs","planners":["combine"],` + maxSize + `}`,
		"subdirectory": `{"files":[{"path":"/in/d/a","length":5}]}`,
		"input":        `{"files":[` + file + `],"input":"/in/*.csv"}`,
	} {
		_, program, err := javaOf(t, scenario)
		var message lang.Msg
		if !errors.As(err, &message) || message.Key != "proof."+want || program != "" {
			t.Errorf("%s: got %v", want, err)
		} else if !lang.Chinese.Has(message.Key) {
			t.Errorf("%s has no message", want)
		}
	}
}
