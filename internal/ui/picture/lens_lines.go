package picture

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"splitlens/core"
	"splitlens/internal/explain"
	m "splitlens/internal/ui/markup"
)

const (
	leastCell     = 10.5 // the width of a byte that shows its character
	mostCell      = 34
	roomyCell     = 14 // records stand beside the bytes only if those keep this width
	leastLineRow  = 19
	mostLineRow   = 52
	readerNameCol = glassPadding + 28
)

// A linesView is a text byte by byte with its cuts, and a row for what each split's reader skips and returns.
// All rows have their room from the start.
type linesView struct {
	*glass
	from, to core.Bytes // the bytes in the glass
	readers  []*lineReader

	cell, pitch float64
	recordsX    float64 // 0 where there is no room for the records
	recordsY    float64 // from the top of their row
}

type lineReader struct {
	piece   int64
	part    core.Part
	reading core.Reading
	records string
}

// showLines shows a short text whole. Of a longer one it shows the bytes around the cut of the latest reader.
func (g *glass) showLines() {
	size := g.cut.File.Size()
	v := &linesView{glass: g, to: size}
	piece, fitting := int64(1), core.Bytes((g.Width-readerNameCol-glassPadding)/leastCell)
	if size > fitting && g.Readers < g.cut.Pieces() {
		piece = max(g.Readers, 1)
	}
	v.at = size
	if piece < g.cut.Pieces() {
		v.at, _ = g.cut.Piece(piece)
	}
	if size > fitting {
		v.from = min(max(v.at-fitting/2, 0), size-fitting)
		v.to = v.from + fitting
	}
	g.draw = v.drawLines
}

// findReaders reads the splits in the glass. Where not all have room, those without a line give way.
func (v *linesView) findReaders(most int) {
	plan, first := v.Sides[v.side].Plan, v.firstTask(v.side, v.row).Int64()
	for piece := v.cut.PieceAt(v.from); piece <= v.cut.PieceAt(v.to-1); piece++ {
		task := plan.Task(first + piece)
		reading, err := plan.Read(task)
		if err != nil {
			break
		}
		var records []string
		for _, record := range reading.Records {
			if record.End > v.from && len(records) < mostDrawn {
				records = append(records, RecordText(record, 20))
			}
		}
		v.readers = append(v.readers, &lineReader{piece, task.Parts[0], reading, strings.Join(records, " ")})
	}
	if len(v.readers) > most {
		v.readers = slices.DeleteFunc(v.readers, func(r *lineReader) bool { return r.records == "" })
	}
	v.readers = v.readers[:min(len(v.readers), most)]
}

// RecordText writes a record as a mapper gets it: (4, “hippopotamus”).
func RecordText(record core.Record, longest int) string {
	return "(" + strconv.FormatInt(int64(record.Offset), 10) + ", “" + explain.Legible(record.Text, longest) + "”)"
}

func (v *linesView) layOut() {
	height := v.height - lineHeight - glassPadding
	v.findReaders(max(int(height/leastLineRow)-1, 1))
	bytes, rows, widest := float64(v.to-v.from), float64(len(v.readers)), TextWidth(v.Lang.T("lines.nothing"))
	for _, r := range v.readers {
		widest = max(widest, TextWidth(r.records))
	}
	width, below := v.Width-readerNameCol-glassPadding, 0.0
	isBeside := (width-widest-10)/bytes >= roomyCell
	if isBeside {
		width -= widest + 10
	} else if (height-rows*lineHeight)/(rows+1) >= leastLineRow {
		below = lineHeight
	}
	v.cell = min(width/bytes, mostCell)
	v.pitch = math.Floor(min((height-rows*below)/(rows+1), mostLineRow))
	v.bar.height = max(v.pitch-min(v.pitch/4, 12), min(v.pitch-2, 18))
	v.pitch += below
	switch {
	case isBeside:
		v.recordsX, v.recordsY = v.x(v.to)+10, v.bar.baseline()
	case below > 0:
		v.recordsX, v.recordsY = readerNameCol, v.bar.height+FontSize+1
	}
}

func (v *linesView) x(offset core.Bytes) float64 {
	return readerNameCol + v.cell*float64(min(max(offset, v.from), v.to)-v.from)
}

func (v *linesView) drawLines() m.Node {
	v.layOut()
	const top = lineHeight + 8
	var rows m.Group
	for i, r := range v.readers {
		y := top + v.bar.height + min(v.bar.height/3, 10) + float64(i)*v.pitch
		switch {
		case r.piece >= v.decided:
		case r.piece < v.Readers:
			rows = append(rows, Moved(0, y, m.El("g.falls", v.reader(r))))
		default:
			unread := v.stretch("part.uncut", "soft", r.part.Start, r.part.Start+r.part.Length)
			rows = append(rows, Moved(0, y, v.name("soft", r), unread))
		}
	}
	whole := m.Group{v.stretch("part.uncut", "", v.from, v.to), v.crossingLine(), v.characters("ink", v.from, v.to)}
	return m.Group{Moved(0, top, group(whole), group(v.cuts())), group(rows)}
}

// crossingLine lights the line that the magnified cut falls in.
func (v *linesView) crossingLine() m.Node {
	for _, r := range v.readers {
		for _, record := range r.reading.Records {
			if record.Start < v.at && v.at < record.End && v.decided > 0 {
				return v.stretch("crossing", "", record.Start, record.End)
			}
		}
	}
	return nil
}

// cuts draws the cuts that have fallen, under their offsets.
func (v *linesView) cuts() (shapes m.Group) {
	for piece := v.cut.PieceAt(v.from); piece <= min(v.cut.PieceAt(v.to-1), v.decided); piece++ {
		start, length := v.cut.Piece(piece)
		if start < v.from {
			continue
		}
		offset := Fitting(v.cell*float64(max(length, v.cut.SplitSize)), strconv.FormatInt(int64(start), 10))
		shapes = append(shapes, m.El("g.falls", m.If(piece > 0, v.bar.grown(3, 3).line("cutLine", v.x(start))),
			textAround("side", v.x(start), -6, offset)))
	}
	return shapes
}

func (v *linesView) name(class string, r *lineReader) m.Node {
	name := Fitting(readerNameCol, v.taskName(v.row, r.piece))
	return textUpTo(class, readerNameCol-6, v.bar.baseline(), name)
}

func (v *linesView) reader(r *lineReader) m.Node {
	shapes := m.Group{v.name("name", r)}
	for _, s := range explain.Stretches(r.part, r.reading) {
		switch s.Fate {
		case explain.Skipped:
			shapes = append(shapes, v.stretch("ghost", "soft.struck", s.Start, s.End))
		case explain.Returned:
			shapes = append(shapes, v.stretch("piece.odd", "ink", s.Start, s.End))
		case explain.Beyond:
			shapes = append(shapes, v.stretch("piece.beyond", "ink", s.Start, s.End))
		}
	}
	for _, edge := range []core.Bytes{r.part.Start, r.part.Start + r.part.Length} {
		shapes = append(shapes, m.If(edge >= v.from && edge <= v.to, v.bar.grown(1, 1).line("cutLine", v.x(edge))))
	}
	class, records := "ink", r.records
	if len(r.reading.Records) == 0 {
		class, records = "soft", v.Lang.T("lines.nothing")
	}
	records = shorten(records, v.Width-glassPadding-v.recordsX+1)
	return append(shapes, m.If(v.recordsX > 0, textFrom(class, v.recordsX, v.recordsY, records)))
}

// stretch draws a range of bytes as a box, with their characters if ink names a class for them.
func (v *linesView) stretch(class, ink string, from, to core.Bytes) m.Node {
	from, to = max(from, v.from), min(to, v.to)
	if from >= to {
		return nil
	}
	return m.Group{v.bar.rect(class, v.x(from), v.x(to)-v.x(from)), m.If(ink != "", v.characters(ink, from, to))}
}

// characters sets each character over its first byte, all in one element.
func (v *linesView) characters(class string, from, to core.Bytes) m.Node {
	var xs []string
	var text []rune
	for at := from; at < to; at++ {
		r, _ := utf8.DecodeRuneInString((*v.cut.File.Content)[at:])
		switch {
		case r == '\n':
			r = '↵'
		case r == ' ':
			r = '␣'
		case r == utf8.RuneError || r > 0xffff || !unicode.IsGraphic(r) || unicode.IsMark(r) || unicode.IsSpace(r):
			r = '·'
		}
		xs = append(xs, m.Number(v.x(at)+v.cell/2))
		text = append(text, r)
	}
	place := m.Attrs("x", strings.Join(xs, " "), "y", m.Number(v.bar.baseline()), "text-anchor", "middle")
	return m.El("text.mono."+class, place, m.Text(string(text)))
}
