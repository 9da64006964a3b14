package picture

import (
	"strings"

	m "splitlens/internal/ui/markup"
)

// segment writes one command of an SVG path, such as "M" with its x and y.
func segment(command string, numbers ...float64) string {
	for i, number := range numbers {
		command += m.When(i > 0, " ") + m.Number(number)
	}
	return command
}

// Path draws the path that the segments make.
func Path(class string, segments ...string) m.Node {
	return m.El("path."+class, m.Attrs("d", strings.Join(segments, "")))
}

// upright draws a vertical line.
func upright(class string, x, from, to float64) m.Node { return Line(class, x, from, x, to) }

func dot(class string, x, y, radius float64) m.Node {
	return m.El("circle."+class, m.Attrs("cx", m.Number(x), "cy", m.Number(y), "r", m.Number(radius)))
}

// group makes one element of shapes. It keeps its place among its siblings even when it is empty, so that the page
// patches, and animates, each shape against its own earlier self.
func group(shapes ...m.Node) m.Node { return m.El("g", shapes...) }

// placedAt is the attribute that moves an element. A style sheet can ease it.
func placedAt(x, y float64) m.Node { return m.Attrs("transform", translation(x, y)) }
