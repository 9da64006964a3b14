package picture

import (
	"strings"

	"splitlens/internal/text/units"
	m "splitlens/internal/ui/markup"
)

// FontSize is the size of a drawing's text, in the drawing's own units.
const FontSize = 13

// A Drawing is a part of a picture, as wide as the picture.
type Drawing struct {
	Key    string // tells it from the other parts, in the id of its element
	Height float64
	Shapes m.Group
	Button m.Node // if set, the attributes of a button that the whole drawing is
}

func (d *Drawing) add(shapes ...m.Node) { d.Shapes = append(d.Shapes, shapes...) }

// Rect draws a rectangle with rounded corners.
func Rect(class string, x, y, width, height float64) m.Node {
	return m.El("rect."+class, m.Attrs("x", m.Number(x), "y", m.Number(y),
		"width", m.Number(max(width, 0.5)), "height", m.Number(height), "rx", m.Number(min(height/2, width/2, 4))))
}

// outline is the path of a [Rect]. One too narrow for its corners is square.
func outline(x, y, width, height float64) string {
	if width < 8 {
		return "M" + m.Number(x) + " " + m.Number(y) + "v" + m.Number(height) + "h" + m.Number(max(width, 0.5)) +
			"V" + m.Number(y) + "z"
	}
	across := m.Number(width - 8)
	return "M" + m.Number(x) + " " + m.Number(y+4) + "q0-4 4-4h" + across + "q4 0 4 4v" + m.Number(height-8) +
		"q0 4-4 4h-" + across + "q-4 0-4-4z"
}

// Label draws text. The anchor is "" for its start, "middle" or "end".
func Label(class, anchor string, x, y float64, children ...m.Node) m.Node {
	place := m.Attrs("x", m.Number(x), "y", m.Number(y), "text-anchor", anchor)
	return m.El("text."+class, place, m.Group(children))
}

// Line draws a straight line.
func Line(class string, x1, y1, x2, y2 float64) m.Node {
	return m.El("path."+class, m.Attrs("d", "M"+m.Number(x1)+" "+m.Number(y1)+"L"+m.Number(x2)+" "+m.Number(y2)))
}

// Moved shifts shapes.
func Moved(x, y float64, shapes ...m.Node) m.Node {
	return group(placedAt(x, y), m.Group(shapes))
}

func translation(x, y float64) string { return "translate(" + m.Number(x) + " " + m.Number(y) + ")" }

// vertical is the path of a line at x 0, which a transform then moves.
func vertical(from, to float64) string { return "M0 " + m.Number(from) + "V" + m.Number(to) }

// glidingLabel draws centred text that moves with its box. A style sheet can ease a transform, but not a text's x.
func glidingLabel(class string, x, y float64, text string) m.Node {
	return m.El("text.centred."+class, placedAt(x, y), m.Text(text))
}

// hatch fills a box with slanted lines; the inner svg clips them.
func hatch(class string, x, y, width, height float64) m.Node {
	var d strings.Builder
	for at := 0.0; at < width+height; at += 6 {
		d.WriteString("M" + m.Number(at) + " 0l-" + m.Number(height) + " " + m.Number(height))
	}
	box := m.Attrs("x", m.Number(x), "y", m.Number(y), "width", m.Number(width), "height", m.Number(height))
	return m.El("svg.hatch", box, m.El("path."+class, m.Attrs("d", d.String())))
}

// ticks marks the top and bottom of a box that stands for many equal things. Each tick is a dash of a thick line.
func ticks(class string, x, y, width, height, length float64) m.Node {
	from, across := "M"+m.Number(x+5.5)+" ", "h"+m.Number(max(width-8, 0))
	return m.El("path."+class, m.Attrs("stroke-width", m.Number(length), "stroke-dasharray", "1 5",
		"d", from+m.Number(y+length/2)+across+from+m.Number(y+height-length/2)+across))
}

// Ordinal names task first+offset, counted from 0, as the page does, from 1: "#8,192".
func Ordinal(first units.Tally, offset int64) string {
	return "#" + units.Group(first.Plus(offset).Plus(1).String())
}

func ordinals(first units.Tally, from, to int64) string {
	if from == to {
		return Ordinal(first, from)
	}
	return Ordinal(first, from) + "–" + Ordinal(first, to)
}
