package asking

import (
	"cmp"
	"slices"
	"strconv"

	"splitlens/core"
	"splitlens/internal/teach/question"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
	"splitlens/internal/ui/picture"
)

// The measures of a picture of cuts, in a drawing's units.
const (
	mostRows  = 8
	barHeight = 22
	rowHeight = 27
	baseline  = 15.5 // of the text in a bar
	gap       = 8
	thinnest  = 3  // a piece is never drawn thinner
	legible   = 16 // equal pieces that are thinner than this share one box
)

// Picture draws cuts to scale. The words beside it say the same, so a screen reader skips it.
// The scale is the bytes that fill its width, or 0 for its largest row. A width of 0 has the browser measure it.
func Picture(p *ui.Page, u question.Units, c *question.Cuts, scale core.Bytes, width float64) m.Node {
	d := cutsDrawer{Cuts: c, units: u, width: cmp.Or(width, p.Width())}
	if c.Shape == question.ReadLines {
		d.drawText()
	} else {
		d.drawRows(p.Lang, cmp.Or(scale, largestRow(c), 1))
	}
	return m.El("div.cuts", m.Attrs("aria-hidden", "true"), m.If(width == 0, ui.Measured()),
		ui.SVG("", d.width, d.height, d.shapes))
}

func drawnRows(c *question.Cuts) []*question.Row { return c.Rows[:min(len(c.Rows), mostRows)] }

func largestRow(c *question.Cuts) (size core.Bytes) {
	for _, row := range drawnRows(c) {
		size = max(size, row.Size())
	}
	return size
}

// A cutsDrawer draws the rows of some cuts, one below the other.
type cutsDrawer struct {
	*question.Cuts
	units         question.Units
	shapes        m.Group
	width, height float64
	left, right   float64 // between which the bars lie
	perByte       float64
	fileSizes     []core.Bytes // a part's colour is the place of its file's size in this list
}

func (d *cutsDrawer) drawRows(l lang.Lang, scale core.Bytes) {
	rows := drawnRows(d.Cuts)
	// Two pictures on one scale line up as long as their labels are short.
	d.left, d.right = picture.TextWidth("#8–#9")+gap, d.width-1
	for _, row := range rows {
		d.left = max(d.left, picture.TextWidth(d.name(l, row))+gap)
	}
	if d.Shape == question.CutFiles {
		d.right -= picture.TextWidth("12.5") // for the size of a tail that is too thin to hold it
	}
	d.perByte = (d.right - d.left) / float64(scale)
	for _, row := range rows {
		d.shapes = append(d.shapes, picture.Moved(0, d.height+1, soft(0, baseline, d.name(l, row)), d.row(row)))
		d.height += rowHeight
	}
	more := d.Omitted
	for _, row := range d.Rows[len(rows):] {
		more += row.Times
	}
	if more > 0 {
		d.shapes = append(d.shapes, soft(d.left, d.height+baseline, l.T("givens.unlisted", more)))
		d.height += barHeight
	}
}

func soft(x, y float64, text string) m.Node { return picture.Label("soft", "", x, y, m.Text(text)) }

// name labels a row within a third of the width. It keeps the end of a name, which has its suffix.
func (d *cutsDrawer) name(l lang.Lang, row *question.Row) string {
	label := l.Plain(d.Label(row))
	for runes := []rune(label); picture.TextWidth(label) > d.width/3 && len(runes) > 2; runes = runes[1:] {
		label = "…" + string(runes[2:])
	}
	return label
}

// row draws a row's pieces. If the last is too thin for its label, that goes after it.
func (d *cutsDrawer) row(row *question.Row) (shapes m.Group) {
	x, before := d.left, row.Before
	var outside []string
	for _, run := range row.Runs {
		each := float64(run.Size) * d.perByte
		boxes, pieces := run.Times, int64(1)
		if each < legible || run.Uneven {
			boxes, pieces = 1, run.Times
		}
		for range boxes {
			width := max(min(each*float64(pieces), d.right-x), thinnest)
			shapes = append(shapes, picture.Rect(d.class(run, pieces == 1 && before%2 == 1), x, 0, width, barHeight))
			outside = d.labels(row, run, pieces, before)
			if label := picture.Fitting(width-4, outside...); label != "" {
				shapes = append(shapes, picture.Label("ink", "middle", x+width/2, baseline, m.Text(label)))
				outside = nil
			}
			x += width
			before += pieces
		}
	}
	if label := picture.Fitting(d.width-x-gap/2, outside...); label != "" {
		shapes = append(shapes, picture.Label("ink", "", x+gap/2, baseline, m.Text(label)))
	}
	return shapes
}

// labels lists what a box could say, the longest first. It holds that many pieces, and so many come before it.
func (d *cutsDrawer) labels(row *question.Row, run question.Run, pieces, before int64) []string {
	size, bare, count := d.units.Size(run.Size), d.units.Megabytes(run.Size), units.Count(pieces)
	switch {
	case run.Uneven:
		return []string{"× " + count}
	case pieces > 1:
		return []string{count + " × " + size, count + " × " + bare, "× " + count}
	case d.Shape == question.CutFiles && row.Times == 1:
		return []string{"#" + units.Count(before+1) + " · " + size, size, bare}
	case d.Shape == question.WholeFiles:
		return []string{size}
	}
	return []string{size, bare}
}

func (d *cutsDrawer) class(run question.Run, isOdd bool) string {
	const paints = 8
	switch d.Shape {
	case question.WholeFiles:
		return "part.uncut"
	case question.Tasks:
		if !slices.Contains(d.fileSizes, run.FileSize) {
			d.fileSizes = append(d.fileSizes, run.FileSize)
		}
		return "part.paint" + strconv.Itoa(slices.Index(d.fileSizes, run.FileSize)%paints)
	}
	return "piece" + m.When(isOdd, ".odd")
}

// drawText draws a text's first lines end to end, under their offsets. Those that are read are filled,
// and a rule lies under the bytes of the split.
func (d *cutsDrawer) drawText() {
	const perByte, lineHeight, mostLines = 9.5, 50, 24
	x, y := 1.0, 0.0
	for _, line := range d.Lines[:min(len(d.Lines), mostLines)] {
		length := min(float64(line.End-line.Start)*perByte, d.width-2)
		if x+length > d.width {
			x, y = 1, y+lineHeight
		}
		class := "ghost"
		if line.IsRead {
			class = "piece.odd"
		}
		shapes := m.Group{
			soft(0, 12, units.Count(int64(line.Start))),
			picture.Rect(class, 0, 16, length-2, barHeight),
			picture.Label("ink", "middle", length/2-1, 16+baseline, m.Text(picture.Fitting(length+gap, line.Text))),
		}
		if from, to := max(line.Start, d.Split.Start), min(line.End, d.Split.End); from < to {
			scale := length / float64(line.End-line.Start)
			shapes = append(shapes, picture.Rect("rule", float64(from-line.Start)*scale, 41, float64(to-from)*scale, 4))
		}
		d.shapes = append(d.shapes, picture.Moved(x, y, shapes))
		x += length
	}
	d.height = y + lineHeight
}
