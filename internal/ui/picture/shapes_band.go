package picture

import m "splitlens/internal/ui/markup"

// baseline is how far a text's baseline lies below the middle of its line.
const baseline = 4.5

// A band is a horizontal stripe of a drawing, in which boxes and their labels stand side by side.
type band struct{ top, height float64 }

func (b band) bottom() float64   { return b.top + b.height }
func (b band) middle() float64   { return b.top + b.height/2 }
func (b band) baseline() float64 { return b.middle() + baseline }

// grown returns the band with more room above and below it.
func (b band) grown(above, below float64) band { return band{b.top - above, b.height + above + below} }

// rect draws a box as high as the band.
func (b band) rect(class string, left, width float64) m.Node {
	return Rect(class, left, b.top, width, b.height)
}

// block is the path of a box with square corners.
func (b band) block(left, right float64) string {
	x := m.Number(left)
	return "M" + x + " " + m.Number(b.top) + "H" + m.Number(right) + "v" + m.Number(b.height) + "H" + x + "z"
}

// line draws a vertical line across the band.
func (b band) line(class string, x float64) m.Node { return upright(class, x, b.top, b.bottom()) }

// label writes the first of the texts that fits in a box.
func (b band) label(class string, left, width float64, texts ...string) m.Node {
	return textAround(class, left+width/2, b.baseline(), Fitting(width, texts...))
}

// textFrom, textAround and textUpTo draw text that starts, has its middle or ends at x.
func textFrom(class string, x, y float64, text string) m.Node {
	return Label(class, "", x, y, m.Text(text))
}

func textAround(class string, x, y float64, text string) m.Node {
	return Label(class, "middle", x, y, m.Text(text))
}

func textUpTo(class string, x, y float64, text string) m.Node {
	return Label(class, "end", x, y, m.Text(text))
}
