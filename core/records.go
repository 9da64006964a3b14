package core

import (
	"math"
	"strings"
)

// A Reading is what a task's record reader does.
type Reading struct {
	First   Bytes // where the reader stands once it has skipped its first line
	Records []Record
}

// A Record is one line, as a mapper gets it.
type Record struct {
	Offset     Bytes // the key
	Start, End Bytes // the bytes consumed, with the delimiter
	Text       string
}

type readerSettings struct {
	oldAPI       bool
	delimiter    string // empty for CR, LF or CRLF
	hasDelimiter bool   // the setting is there, even if it is empty
	longest      int64
	bufferSize   int
	thrown       error // by the reader's constructor, which runs after the splits are made
}

func (s *settings) readerSettings(oldAPI, takesDelimiter bool) *readerSettings {
	r := &readerSettings{oldAPI: oldAPI}
	r.thrown = catch(func() {
		r.longest = s.int32(keyMaxLineLength, math.MaxInt32)
		r.bufferSize = int(max(1, s.int32(keyBufferSize, 0)))
		if takesDelimiter {
			r.delimiter, r.hasDelimiter = s.text(KeyDelimiter)
		}
	})
	return r
}

// checkReadable throws what would stop [Plan.Read], for a scenario that asks for records.
func (d *draft) checkReadable() {
	for i := range d.Len() {
		d.tick(1)
		if c := d.cut(i); c.pieces > 0 {
			d.spend(d.reader.cost(d.textOf(c.File), c.SplitSize))
		}
	}
}

func (p *Plan) textOf(f *File) string {
	text := contentOf(f)
	if codecOf(f.Path).is(compressed, p.missing) {
		throw(&ScenarioError{Compressed, f.Path})
	}
	throwIf(p.reader.thrown)
	if p.reader.hasDelimiter && p.reader.delimiter == "" && text != "" {
		const message = "Index 0 out of bounds for length 0"
		throw(&Exception{"ArrayIndexOutOfBoundsException", message, EmptyDelimiter, KeyDelimiter, ""})
	}
	limit(OfSteps, int64(len(text))*int64(len(p.reader.delimiter)), maxSteps)
	return text
}

// cost estimates the steps of reading all splits of text: each that starts inside a line reads to its end.
func (s *readerSettings) cost(text string, splitSize Bytes) int {
	steps := int64(len(text))
	lines := lineScanner{text: text, delimiter: s.delimiter, bufferSize: len(text), end: len(text)}
	for splitSize > 0 && lines.at < len(text) {
		_, length := lines.next(0, math.MaxInt32)
		steps += int64(length) * int64(Bytes(length)/splitSize) / 2
	}
	return int(min(steps*int64(1+len(s.delimiter)/4), maxSteps+1))
}

func contentOf(f *File) string {
	if f.Dir || f.Content == nil && f.Length > 0 {
		throw(&ScenarioError{NoContent, f.Path})
	}
	if f.Content == nil {
		return ""
	}
	return *f.Content
}

// Read returns the records of one of the plan's tasks, part after part. First is that of the first part.
// The error is a [*ScenarioError] for a file that has no plain Content, a [*LimitError],
// or the [*Exception] that the reader throws.
func (p *Plan) Read(t Task) (Reading, error) {
	var all Reading
	err := catch(func() {
		for i, part := range t.Parts {
			reading := p.reader.read(p.textOf(part.File), int(part.Start), int(part.Length))
			if i == 0 {
				all.First = reading.First
			}
			all.Records = append(all.Records, reading.Records...)
		}
	})
	if err != nil {
		return Reading{}, err
	}
	return all, nil
}

// read is LineRecordReader: it skips a line unless it starts the file, and takes each line that starts by its end.
func (s *readerSettings) read(text string, start, length int) Reading {
	end, pos := start+length, start
	lines := lineScanner{
		text: text, delimiter: s.delimiter, bufferSize: s.bufferSize, end: end, at: start, buffered: start,
	}
	next := func(longest int64) (line string, size int64) {
		line, consumed := lines.next(int(min(longest, math.MaxInt32)), int(max(int64(end-pos), s.longest)))
		pos += consumed
		return line, int64(consumed)
	}
	if start != 0 {
		next(0)
	}
	reading := Reading{First: Bytes(pos)}
	var tooLong *Record // the latest line that was skipped for its length, since the last record
	for pos <= end || lines.owesLine() {
		record := Record{Offset: Bytes(pos), Start: Bytes(pos)}
		var size int64
		if pos != 0 {
			record.Text, size = next(s.longest)
		} else {
			record.Text, size = next(s.longest + int64(len(byteOrderMark)))
			if strings.HasPrefix(record.Text, byteOrderMark) {
				record.Text = record.Text[len(byteOrderMark):]
				size -= int64(len(byteOrderMark))
			}
		}
		if size == 0 {
			return reading
		}
		record.End = Bytes(pos)
		record.Text = javaDecode(record.Text)
		if tooLong != nil {
			record.Offset = tooLong.Offset
		}
		switch {
		case size < s.longest:
			reading.Records = append(reading.Records, record)
			tooLong = nil
		case !s.oldAPI: // the new reader keeps the first key, and returns a long line if it is the split's last
			tooLong = &record
		}
	}
	if tooLong != nil {
		reading.Records = append(reading.Records, *tooLong)
	}
	return reading
}

const byteOrderMark = "\uFEFF"
