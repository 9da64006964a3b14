package picture

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"splitlens/internal/text/lang"
	m "splitlens/internal/ui/markup"
)

// The measures of a poster, in a drawing's units.
const (
	posterMargin     = 24
	columnGap        = 28
	leastPosterWidth = 760
	leastColumn      = 400
	widestPaired     = 620 // two sides with wider drawings stand one above the other
	unitsPerRem      = 16
	mostColumns      = 4
)

// Poster sets a view's markup as an SVG file that stands alone: its text and its drawings, as the style sheet shows
// them, without its controls. No view draws a poster of its own, so none can differ from the screen.
// Classes are those of the element around the view. What is left out is listed in web/poster.css.
func Poster(view m.Node, classes string, l lang.Lang) string {
	tree := m.El("html", m.El("body#poster", m.El("div", m.Attrs("class", classes), view)))
	root := applyStyles(tree.(*m.Element), nil)
	width := max(root.neededWidth(), leastPosterWidth)
	page := sheet{width: width}
	page.set(root)
	w, h := m.Number(width+2*posterMargin), m.Number(page.y+2*posterMargin)
	return m.String(m.El("svg",
		m.Attrs("xmlns", "http://www.w3.org/2000/svg", "width", w, "height", h, "viewBox", "0 0 "+w+" "+h),
		m.Attrs("lang", l.Tag(), "role", "img", "font-size", strconv.Itoa(FontSize)),
		m.Attrs("font-family", "system-ui, Noto Sans, PingFang SC, Microsoft YaHei, sans-serif"),
		m.El("title", m.Text(cmp.Or(page.title, l.T("page.title")))),
		m.El("rect", m.Attrs("width", "100%", "height", "100%", "fill", "#fff")),
		Moved(posterMargin, posterMargin, page.shapes))) + "\n"
}

func (s *styled) is(token string) bool { return slices.Contains(s.tokens, token) }

// size returns the width and height of a drawing, or 0 for any other element.
func (s *styled) size() (width, height float64) {
	if !s.is(".drawing") {
		return 0, 0
	}
	box, _ := s.Attr("viewBox")
	across, down, _ := strings.Cut(strings.TrimPrefix(box, "0 0 "), " ")
	width, _ = strconv.ParseFloat(across, 64) // 0 if there is none
	height, _ = strconv.ParseFloat(down, 64)
	return width, height
}

// neededWidth returns the width in which an element's drawings fit, and its sides stand side by side.
func (s *styled) neededWidth() float64 {
	width, _ := s.size()
	for i := 0; i < len(s.children) && !s.is("svg"); i++ {
		width = max(width, s.children[i].neededWidth())
		if s.hasPairAt(i) {
			width = max(width, 2*max(s.children[i].neededWidth(), leastColumn)+columnGap)
		}
	}
	return width
}

// hasPairAt reports whether that child and the next are the two sides, and narrow enough to stand side by side.
func (s *styled) hasPairAt(i int) bool {
	return i+1 < len(s.children) && s.children[i].is(".side0") && s.children[i+1].is(".side1") &&
		!s.children[i].isInline() && !s.is("tr") && !s.is("ol") && !s.is(".stacked") &&
		s.children[i].neededWidth() <= widestPaired
}

func (s *styled) isRow() bool {
	return s.is("tr") || strings.HasSuffix(s.own["display"], "flex") && s.own["flex-direction"] != "column"
}

// isInline reports whether it flows within a line of text.
func (s *styled) isInline() bool {
	const inlineTags = " a b bdi button code em i kbd mark small span strong wbr "
	isBlock := s.own["display"] == "block" || s.own["display"] == "grid"
	return s.Element == nil || strings.Contains(inlineTags, " "+s.Tag+" ") && !isBlock && s.isFlat()
}

// isFlat reports whether all that it holds makes one run of text.
func (s *styled) isFlat() bool {
	breaksRun := func(child *styled) bool { return !child.isInline() && (!s.isRow() || !child.isFlat()) }
	return !s.is("svg") && !s.is("tr") && !slices.ContainsFunc(s.children, breaksRun)
}

func (s *styled) isEmpty() bool {
	hasContent := func(child *styled) bool { return !child.isEmpty() }
	return s.Element != nil && !s.is("svg") && !slices.ContainsFunc(s.children, hasContent)
}

// A sheet is a column of text and drawings, filled from the top down to y.
type sheet struct {
	width, y float64
	shapes   m.Group
	title    string // its first line
}

// set adds an element.
func (c *sheet) set(s *styled) {
	const cardGap, paragraphGap = 14, 3
	top := c.y
	switch last := len(s.children) - 1; {
	case s.is("svg"):
		c.drawing(s)
	case s.isRow() && s.own["justify-content"] == "space-between" && last > 0 && s.children[last].isFlat():
		c.spread(s.children[:last], s.children[last])
	case s.Element == nil || s.isFlat():
		c.paragraph(s)
	case s.is("tr"):
		c.columns(s.children, columnGap/2)
	case s.isRow() && last < mostColumns && s.neededWidth() == 0:
		c.columns(slices.DeleteFunc(slices.Clone(s.children), (*styled).isEmpty), columnGap/2)
	default:
		c.stack(s)
	}
	switch {
	case c.y == top:
	case s.is(".card"), s.is(".pair"):
		c.y += cardGap
	case s.is("p"), s.is(".working"):
		c.y += paragraphGap
	}
}

// stack adds an element's children one below the other, with each run of inline ones as a paragraph.
func (c *sheet) stack(s *styled) {
	for i := 0; i < len(s.children); i++ {
		run := i
		for run < len(s.children) && s.children[run].isInline() && s.own["display"] != "grid" {
			run++
		}
		switch {
		case run > i:
			c.paragraph(s.children[i:run]...)
			i = run - 1
		case s.hasPairAt(i):
			c.pair(s.children[i], s.children[i+1])
			i++
		default:
			c.set(s.children[i])
		}
	}
}

// pair adds the two sides, each under a rule in its colour. If they have the same parts, those stay level.
func (c *sheet) pair(left, right *styled) {
	width := (c.width - columnGap) / 2
	for i, side := range []*styled{left, right} {
		c.shapes = append(c.shapes, m.El("rect",
			m.Attrs("x", m.Number(float64(i)*(width+columnGap)), "y", m.Number(c.y+4),
				"width", m.Number(width), "height", "3", "fill", side.inherited["--side"])))
	}
	c.y += 10
	if len(left.children) != len(right.children) || left.isFlat() {
		c.columns([]*styled{left, right}, columnGap)
		return
	}
	for i := range left.children {
		c.columns([]*styled{left.children[i], right.children[i]}, columnGap)
	}
	c.y += 10
}

// columns adds elements side by side, in equal widths.
func (c *sheet) columns(elements []*styled, gap float64) {
	pitch, top := (c.width+gap)/float64(len(elements)), c.y
	for i, element := range elements {
		column := sheet{width: pitch - gap}
		column.set(element)
		c.place(column, float64(i)*pitch, top)
	}
}

// spread adds elements at the left, and one run of text at the right of them.
func (c *sheet) spread(first []*styled, last *styled) {
	right, top := sheet{width: c.width / 2}, c.y
	used := right.paragraph(last)
	left := sheet{width: c.width - used}
	for _, element := range first {
		left.set(element)
	}
	c.place(left, 0, top)
	c.place(right, c.width-used, top)
}

func (c *sheet) place(part sheet, x, y float64) {
	if part.shapes != nil {
		c.shapes = append(c.shapes, Moved(x, y, part.shapes))
		c.y, c.title = max(c.y, y+part.y), cmp.Or(c.title, part.title)
	}
}

// drawing adds an SVG element. One that is no drawing has no size of its own, and takes the column's width.
func (c *sheet) drawing(s *styled) {
	const gap = 4
	width, height := s.size()
	if width == 0 {
		height = cmp.Or(lengthOf(s.own["height"], FontSize), FontSize)
		box, _ := s.Attr("viewBox")
		frame := m.Attrs("y", m.Number(c.y+gap), "width", m.Number(c.width), "height", m.Number(height))
		c.shapes = append(c.shapes, m.El("svg", frame, m.Attrs("viewBox", box, "preserveAspectRatio", "none"),
			m.Attrs("fill", s.own["fill"]), s.painted()))
		c.y += height + gap
		return
	}
	scale := min(c.width/width, 1)
	transform := translation(0, c.y+gap) + " scale(" + strconv.FormatFloat(scale, 'f', 3, 64) + ")"
	c.shapes = append(c.shapes, group(m.Attrs("transform", transform), s.painted()))
	c.y += height*scale + gap
}

// lengthOf returns a CSS length in rem or em in a drawing's units, or else 0.
func lengthOf(css string, em float64) float64 {
	if number, isRem := strings.CutSuffix(css, "rem"); isRem {
		css, em = number, unitsPerRem
	}
	length, _ := strconv.ParseFloat(strings.TrimSuffix(css, "em"), 64)
	return length * em
}
