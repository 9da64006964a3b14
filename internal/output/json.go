package output

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"io"
	"strconv"

	"splitlens/core"
)

// WriteJSON writes one line: the scenario's id and each planner's answer, shaped as the oracle's, with its count.
// A planner that refused is left out, and problem, unless it is empty, says why.
func WriteJSON(ctx context.Context, w io.Writer, s core.Scenario, all Outcomes, problem string) error {
	out := &jsonWriter{Writer: bufio.NewWriterSize(w, 64<<10), ctx: ctx}
	out.write("{", field("id", s.ID), field("error", problem), `"plans":{`)
	for i, plan := range all.plans() {
		out.write(comma(i), encoded(plan.Planner.Name), ":")
		out.plan(plan, s.Records)
	}
	out.write("}}\n")
	if out.err != nil {
		return out.err
	}
	return out.Flush()
}

// A jsonWriter streams, since a million splits are too many to hold. It keeps its first error.
type jsonWriter struct {
	*bufio.Writer
	ctx    context.Context
	writes int
	file   *core.File // of the last part
	head   string     // what each part of that file starts with
	err    error
}

func (w *jsonWriter) write(texts ...string) {
	const yieldEvery = 8192
	for _, text := range texts {
		_, _ = w.WriteString(text) // Flush reports it
	}
	w.writes++
	if w.writes%yieldEvery == 0 {
		w.err = cmp.Or(w.err, w.Flush(), core.Yield(w.ctx))
	}
}

func (w *jsonWriter) plan(p *core.Plan, withRecords bool) {
	if e := p.Exception; e != nil {
		w.write(`{"error":`, encoded(e.Name), `,"message":`, encoded(e.Message), "}")
		return
	}
	w.write(`{"count":`, p.Count().String())
	if p.TaskCount() > MaxListed {
		w.write(`,"truncated":true`)
	}
	// The planner's defaults decide between groups and splits, so that no setting changes the shape of the answer.
	planner, _ := core.PlannerNamed(p.Planner.Name)
	if planner.Packs {
		w.write(`,"groups":[`)
	} else {
		w.write(`,"splits":[`)
	}
	listed := 0
	for task := range p.Tasks(nil) {
		if listed == MaxListed || w.err != nil {
			break
		}
		w.write(comma(listed))
		w.task(&task, planner.Packs)
		// As in the oracle, only Hadoop's plain splits list their records.
		if withRecords && task.Hosts != nil && !planner.Packs {
			w.records(p.Read(task))
		}
		w.write("}")
		listed++
	}
	w.write("]}")
}

// task writes a task without its closing brace.
func (w *jsonWriter) task(t *core.Task, isGroup bool) {
	if isGroup {
		w.write(`{"parts":[`)
		for i, part := range t.Parts {
			w.write(comma(i))
			w.part(part)
			w.write("}")
		}
		w.write("]")
	} else {
		w.part(t.Parts[0])
	}
	if t.Hosts != nil {
		w.write(`,"hosts":`, encoded(t.Hosts))
	}
	if len(t.Cached) > 0 {
		w.write(`,"cached":`, encoded(t.Cached))
	}
}

// part writes a part without its closing brace. It allocates nothing, since there may be millions.
func (w *jsonWriter) part(p core.Part) {
	if p.File != w.file {
		w.file, w.head = p.File, `{"path":`+encoded(p.File.Path)+`,"start":`
	}
	text := strconv.AppendInt(append(w.AvailableBuffer(), w.head...), int64(p.Start), 10)
	_, _ = w.Write(strconv.AppendInt(append(text, `,"length":`...), int64(p.Length), 10)) // Flush reports it
}

func (w *jsonWriter) records(reading core.Reading, err error) {
	w.err = cmp.Or(w.err, err)
	w.write(`,"records":[`)
	for i, record := range reading.Records {
		w.write(comma(i), "[", decimal(record.Offset), ",", encoded(record.Text), "]")
	}
	w.write("]")
}

// comma is what comes before the item of a list that has that index.
func comma(index int) string {
	if index == 0 {
		return ""
	}
	return ","
}

// field is a member of an object with a comma after it, or nothing if the value is empty.
func field(name, value string) string {
	if value == "" {
		return ""
	}
	return encoded(name) + ":" + encoded(value) + ","
}

func encoded(text any) string {
	data, _ := json.Marshal(text) // strings always encode
	return string(data)
}

func decimal(n core.Bytes) string { return strconv.FormatInt(int64(n), 10) }
