package core

import (
	"math"
	"math/bits"
)

func nLine() implementation {
	return implementation{plan: planNLine, Planner: Planner{
		Name: NLine, Class: "NLineInputFormat",
		Reads: withListingKeys(KeyLinesPerMap, keyMaxLineLength, keyBufferSize),
		Whole: WholeNever, // it never asks for a codec
	}}
}

// planNLine is NLineInputFormat.getSplits.
func planNLine(d *draft) {
	paths := d.inputPaths()
	perMap := d.int32(KeyLinesPerMap, 1)
	d.Terms[LinesPerMap] = perMap
	d.listHadoop(paths, false)
	d.refuseDirectories()
	var spans []span
	var ofEqualLines int64
	files := map[entry]spanRange{}
	for _, e := range d.inputs {
		d.tick(1)
		f, from := d.file(e), len(spans)
		if f.Content == nil && f.Lines > 0 {
			spans = appendEqualLines(spans, f, perMap, maxPieces-ofEqualLines)
			ofEqualLines += int64(len(spans) - from)
			limit(OfPieces, ofEqualLines, maxPieces)
		} else if _, isCut := files[e]; !isCut {
			spans = d.appendLines(spans, contentOf(f), perMap)
		}
		if len(spans) > from {
			files[e] = spanRange{int32(from), int32(len(spans))}
		}
	}
	p := d.Plan
	p.cut = func(i int) (c Cut) {
		c.describe(p, p.inputs[i])
		c.setPieces(spans, files[p.inputs[i]])
		c.DecidedBy = LinesPerMap
		return c
	}
	p.locate = func(Part) (hosts, cached []string) { return []string{}, nil }
	p.reader = d.readerSettings(false, false)
	d.taskPerPiece(func(e entry) int64 { return int64(files[e].to - files[e].from) })
}

// appendLines cuts one byte early, so that the line which each reader skips is only the end of the one before.
func (m *meter) appendLines(spans []span, text string, perMap int64) []span {
	lines := lineScanner{text: text, bufferSize: len(text), end: len(text)}
	var start Bytes
	for count := int64(1); lines.at < len(text); count++ {
		m.tick(1)
		lines.next(0, math.MaxInt32)
		if count == perMap || lines.at == len(text) {
			end := Bytes(lines.at) - 1
			spans = append(spans, span{start, end - start})
			start = end
			count = 0
		}
	}
	return spans
}

// appendEqualLines is appendLines for a file that gives only its number of lines. It stops just past room spans.
func appendEqualLines(spans []span, f *File, perMap, room int64) []span {
	lines := min(int64(f.Lines), int64(f.Length))
	if perMap < 1 {
		perMap = lines
	}
	var start Bytes
	for read := int64(0); read < lines && room >= 0; room-- {
		read = min(read+perMap, lines)
		high, low := bits.Mul64(uint64(f.Length), uint64(read))
		offset, _ := bits.Div64(high, low, uint64(lines))
		end := Bytes(offset) - 1
		spans = append(spans, span{start, end - start})
		start = end
	}
	return spans
}
