package quiz

import (
	"encoding/csv"
	"strconv"
	"strings"

	"splitlens/internal/output"
	"splitlens/internal/text/lang"
)

// CSV writes a line for each of the table's rows: who, the score and any remark, and then each question's mark
// as 1 or 0, its answer and its misconception. Without the byte-order mark, Excel cannot read Chinese names.
func (t *Table) CSV(rows Rows, l lang.Lang) string {
	var header []string
	for _, key := range []string{"number", "name", "score", "outOf", "submissions", "remark", "homework"} {
		header = append(header, l.T("handin."+key))
	}
	for _, key := range []string{"mark", "answer", "misconception"} {
		for i := range t.Homework.Len() {
			header = append(header, l.T("handin."+key, t.Homework.Set.Number(i)))
		}
	}
	lines, name := [][]string{header}, output.TextCell(l.Plain(t.Homework.Name()))
	for _, row := range rows {
		var score, outOf string
		marks := make([]string, 3*t.Homework.Len())
		if s := row.Counted; s != nil {
			score, outOf, marks = strconv.Itoa(s.Score), strconv.Itoa(s.OutOf), s.cells(l)
		}
		lines = append(lines, append([]string{
			output.TextCell(row.Number), output.TextCell(row.Name), score, outOf,
			strconv.Itoa(row.Submissions), l.Plain(row.Remarks()...), name,
		}, marks...))
	}
	out := new(strings.Builder)
	table := csv.NewWriter(out)
	table.UseCRLF = true
	_ = table.WriteAll(lines) // a strings.Builder cannot fail
	return "\ufeff" + out.String()
}

// Remarks say what a teacher should know of the row.
func (r Row) Remarks() (remarks []lang.Msg) {
	if r.Counted == nil {
		remarks = append(remarks, lang.M("handin.missing"))
	}
	if r.Submissions > 1 {
		remarks = append(remarks, lang.M("handin.resubmitted", r.Submissions))
	}
	if r.IsStranger {
		remarks = append(remarks, lang.M("handin.stranger"))
	}
	return remarks
}

func (s *Submission) cells(l lang.Lang) []string {
	count := len(s.Marks)
	cells := make([]string, 3*count)
	for i, mark := range s.Marks {
		switch {
		case mark.Right:
			cells[i] = "1"
		case mark.IsScored:
			cells[i] = "0"
		}
		cells[count+i] = strings.Replace(mark.Answer, " / ", " | ", 1) // a spreadsheet would take 7 / 4 for a date
		if mark.Misconception != "" {
			cells[2*count+i] = l.Plain(mark.Misconception.Name())
		}
	}
	return cells
}
