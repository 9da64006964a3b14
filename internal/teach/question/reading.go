package question

import (
	"strconv"
	"strings"

	"splitlens/core"
	"splitlens/internal/text/lang"
)

// A Span is the bytes from Start up to, but not including, End.
type Span struct{ Start, End core.Bytes }

// A TextLine is one line of the text of a question about lines.
type TextLine struct {
	Span
	Text   string // without its line end
	IsRead bool
}

// linesWhere gives the asked split the lines that belong to it by a rule.
func (t *trial) linesWhere(belongs func(line, split Span) bool) *Cuts {
	part := t.askedTask().Parts[0]
	c := &Cuts{Shape: ReadLines, Split: Span{part.Start, part.Start + part.Length}}
	var line Span
	for text := range strings.Lines(*part.File.Content) {
		line = Span{line.End, line.End + core.Bytes(len(text))}
		isRead := belongs(line, c.Split)
		c.Lines = append(c.Lines, TextLine{line, strings.TrimRight(text, "\r\n"), isRead})
		if isRead {
			c.Count++
		}
	}
	return c
}

// reading returns what Hadoop's reader does with the asked split.
func (t *trial) reading() core.Reading {
	reading, _ := t.plan.Read(t.askedTask()) // Pose has read it
	return reading
}

func (t *trial) linesRead(reading core.Reading) *Cuts {
	records := reading.Records
	return t.linesWhere(func(line, _ Span) bool {
		return len(records) > 0 && records[0].Start <= line.Start && line.Start < records[len(records)-1].End
	})
}

func (w *writer) writeReading() {
	reading, split := w.reading(), w.Cuts.Split
	w.Total = lang.M("question.lines", len(reading.Records))
	var starts, records []string
	for _, line := range w.Cuts.Lines {
		starts = append(starts, strconv.Itoa(int(line.Start)))
	}
	for _, record := range reading.Records {
		records = append(records, "("+strconv.Itoa(int(record.Offset))+", "+record.Text+")")
	}
	w.note("question.work.lineStarts", starts)
	w.note("question.work.splitSpan", w.splitName(), int64(split.Start), int64(split.End-1))
	if split.Start == 0 {
		w.note("question.work.skipsNothing")
	} else {
		w.note("question.work.skipsLine", int64(reading.First))
	}
	w.note("question.work.readsOn", int64(split.End))
	w.add(Line{Text: verbatim(strings.Join(records, " "))})
}
