package output

import (
	"cmp"
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"splitlens/core"
	"splitlens/internal/schedule"
	"splitlens/internal/text/lang"
)

// WriteCSV writes a row for each part of each task, under a header. Tasks are numbered from 1.
// A planner that throws gets one row with the exception. After [MaxListed] tasks, a last row says how many there are.
func WriteCSV(ctx context.Context, w io.Writer, job *core.Job) error {
	all, err := PlanAll(ctx, job)
	err = cmp.Or(err, all.Refusal())
	if err != nil {
		return err
	}
	return writeTable(ctx, w, all, nil)
}

// WriteSpreadsheet is [WriteCSV] for a person: it starts with the byte-order mark by which Excel knows UTF-8,
// and a planner that refuses gets one row with its reason. Outcomes with a run also say where and when each task ran.
func WriteSpreadsheet(ctx context.Context, w io.Writer, all Outcomes, wordRefusal func(error) string) error {
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	return writeTable(ctx, w, all, wordRefusal)
}

// A table is a CSV file whose rows are all filled to the width of its header. It keeps its first error.
type table struct {
	*csv.Writer
	columns int
}

func (t table) writeRow(cells ...string) {
	_ = t.Write(append(cells, make([]string, t.columns-len(cells))...))
}

// writeRemark writes a row that has only its planner and its error.
func (t table) writeRemark(planner, remark string) {
	t.writeRow(planner, "", "", "", "", "", TextCell(remark))
}

func writeTable(ctx context.Context, w io.Writer, all Outcomes, wordRefusal func(error) string) error {
	header := strings.Fields("planner task path start length hosts error")
	if slices.ContainsFunc(all, func(o Outcome) bool { return o.Run != nil }) {
		header = append(header, "node", "slot", "startSeconds", "endSeconds")
	}
	t := table{csv.NewWriter(w), len(header)}
	t.writeRow(header...)
	for _, o := range all {
		switch {
		case o.Refusal != nil:
			t.writeRemark(o.Planner, wordRefusal(o.Refusal))
		case o.Plan.Exception != nil:
			t.writeRemark(o.Planner, o.Plan.Exception.Name+": "+o.Plan.Exception.Message)
		default:
			t.writeTasks(ctx, o, MaxListed)
		}
	}
	t.Flush()
	return cmp.Or(ctx.Err(), t.Error())
}

// writeTasks stops early if the table has failed or ctx has ended.
func (t table) writeTasks(ctx context.Context, o Outcome, most int) {
	const yieldEvery = 2000
	tasks, rows := 0, 0
	for task := range o.Plan.Tasks(nil) {
		if tasks == most {
			t.writeRemark(o.Planner, fmt.Sprintf("truncated: %d of %v tasks are listed", most, o.Plan.Count()))
			return
		}
		ran := runCells(o.Run, tasks)
		tasks++
		number, hosts := strconv.Itoa(tasks), TextCell(strings.Join(task.Hosts, " "))
		for _, part := range task.Parts {
			rows++
			if rows%yieldEvery == 0 && cmp.Or(core.Yield(ctx), t.Error()) != nil {
				return
			}
			path := TextCell(part.File.Path)
			row := []string{o.Planner, number, path, decimal(part.Start), decimal(part.Length), hosts, ""}
			t.writeRow(append(row, ran...)...)
		}
	}
}

// runCells says where and when a task ran. There is nothing to say without a run, or of one that is an estimate.
func runCells(run *schedule.Run, task int) []string {
	if run == nil || run.Estimated {
		return nil
	}
	ran := run.Tasks[task]
	return []string{
		TextCell(run.Cluster.Members[ran.Node].Name), strconv.Itoa(ran.Slot),
		strconv.FormatFloat(ran.Start, 'f', 3, 64), strconv.FormatFloat(ran.End, 'f', 3, 64),
	}
}

// formulaStarts are the characters that start a formula. Excel in Chinese and Japanese also takes the full-width ones.
const formulaStarts = "=+-@＝＋－＠"

// TextCell keeps a spreadsheet from running text as a formula, also where it splits rows at semicolons.
// A character that could hide or reorder the others is spelled out, as \u202e, so that different names stay different.
func TextCell(text string) string {
	if !strings.ContainsAny(text, formulaStarts) && !strings.ContainsFunc(text, lang.IsControl) {
		return text
	}
	var out strings.Builder
	atStart := true
	for _, c := range text {
		if atStart && strings.ContainsRune(formulaStarts, c) {
			out.WriteByte('\'')
		}
		if lang.IsControl(c) {
			fmt.Fprintf(&out, `\u%04x`, c)
		} else {
			out.WriteRune(c)
		}
		atStart = c == ';' || atStart && (unicode.IsSpace(c) && !lang.IsControl(c) || c == '"')
	}
	return out.String()
}
