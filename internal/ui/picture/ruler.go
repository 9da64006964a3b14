package picture

import (
	"cmp"

	"splitlens/core"
	"splitlens/internal/explain"
	m "splitlens/internal/ui/markup"
)

// A Ruler draws how the split size comes about, above the files and on their scale. A bar starts at the block's
// size. A pin for the ceiling pushes it back, and a pin for minSize pushes it out.
type Ruler struct {
	Stage    Stage
	EndToEnd bool     // the files lie in one row, under the equal shares of their total
	Movable  []string // the IDs of the knobs whose pins can be dragged
}

// A Stage is how far a ruler has been built up. All stages have the same layout.
type Stage int

// The stages. Files are cut only at the last, which is the zero value.
const (
	BeforeBlock Stage = iota - 4
	AtBlock
	AtCeiling
	AtMinSize
	Finished
)

const (
	offScaleRoom = 26  // right of the scale, for pins that lie beyond it
	wideRuler    = 600 // from this width on, a pin's label has one line
)

// HasRuler reports whether that side draws a ruler.
func (p *Picture) HasRuler(side int) bool {
	if p.Ruler == nil {
		return false
	}
	_, hasRule := p.SizeRule(side, p.Witness)
	return hasRule
}

// IsRuled reports whether either side draws a ruler. Then both lay their files out for one.
func (p *Picture) IsRuled() bool { return p.HasRuler(0) || p.HasRuler(1) }

// rules returns those of the sides that draw a ruler.
func (p *Picture) rules() (rules []explain.SizeRule) {
	for side := range p.Sides {
		if rule, ok := p.SizeRule(side, p.Witness); ok && p.Ruler != nil {
			rules = append(rules, rule)
		}
	}
	return rules
}

func (p *Picture) rulerSizes() explain.SumTexts {
	var sizes []core.Bytes
	for _, rule := range p.rules() {
		sizes = append(sizes, rule.Block.Size, rule.Ceiling.Size, rule.Min.Size)
	}
	return explain.SumTextsOf(nil, sizes...)
}

// farthestPin returns the largest block or split size that the scale should hold.
// One that lies far beyond the files would squeeze them, and so stays off the scale.
func (p *Picture) farthestPin(files float64) (farthest float64) {
	for _, rule := range p.rules() {
		for _, size := range []core.Bytes{rule.Block.Size, rule.Decider().Size} {
			if float64(size) <= 2.2*files {
				farthest = max(farthest, float64(size))
			}
		}
	}
	return farthest
}

// rulerRows are the heights at which a ruler's parts lie, from the top down.
type rulerRows struct {
	labelLines   int
	heads        float64 // the middle of the pins' heads
	barTop, axis float64
	sharesHeight float64
	height       float64
}

func (p *Picture) rulerRows() rulerRows {
	r := rulerRows{labelLines: 2}
	if p.Width >= wideRuler {
		r.labelLines = 1
	}
	r.heads = float64(r.labelLines)*labelLeading + pinRadius + 3
	r.barTop = r.heads + pinRadius + 5
	r.axis = r.barTop + 20
	spare := p.Height - r.axis
	if spare >= 100 || p.Height == 0 && r.labelLines == 2 {
		r.axis += 10
	}
	switch {
	case !p.Ruler.EndToEnd:
	case p.Height == 0 || spare >= 85:
		r.sharesHeight = 22
	default:
		r.sharesHeight = 7
	}
	r.height = r.axis + 5 + r.sharesHeight
	return r
}

// A ruler is one side's drawing of a [Ruler].
type ruler struct {
	*Picture
	rulerRows
	explain.SizeRule
	side    int
	sizes   explain.SumTexts // rounded as in the formula, since they are no parts of a sum
	decider explain.Bound    // of the split size at this stage; zero while there is none
}

// ruledFiles draws a side's files under its ruler. A side without the rule leaves that room empty.
func (p *Picture) ruledFiles(side int) Drawing {
	var strips []Drawing
	for _, row := range p.Shown {
		strips = append(strips, p.file(side, row))
	}
	l := p.laidOut()
	if l.titles == titleBelow {
		row := Drawing{Height: l.rowHeight}
		for i := len(strips) - 1; i >= 0; i-- { // from the right, so that no file covers its neighbour's handle
			row.add(group(strips[i].Shapes))
		}
		strips = []Drawing{row}
	}
	files, rows := stack(strips), p.rulerRows()
	var shapes m.Group
	if rule, ok := p.SizeRule(side, p.Witness); ok {
		r := ruler{Picture: p, rulerRows: rows, SizeRule: rule, side: side, sizes: p.rulerSizes()}
		shapes = r.draw(rows.height + files.Height - l.rowHeight + l.top)
	}
	all := m.El("g.ruled", m.El("g.ruler", shapes), Moved(0, rows.height, files.Shapes))
	return Drawing{Key: "ruler", Height: rows.height + files.Height, Shapes: m.Group{all}}
}

// draw draws the ruler, and a guide from the bar's end down to lastFile, where the lowest file's splits start.
func (r *ruler) draw(lastFile float64) m.Group {
	switch stage := r.Ruler.Stage; {
	case r.Hidden || stage == BeforeBlock:
	case stage == AtBlock:
		r.decider = r.Block
	case stage == AtCeiling:
		r.decider = r.Capped()
	default:
		r.decider = r.Decider()
	}
	// Each part has its own group, so that its elements stay, and glide, from one stage to the next.
	return m.Group{
		r.drawAxis(), group(r.drawShares()), group(r.drawGuide(lastFile)),
		group(r.drawLostPart()), group(r.drawBar()), r.drawBreak(), r.drawPins(), group(r.drawCaptions()),
	}
}

func (r *ruler) isOffScale(size core.Bytes) bool { return float64(size) > r.layout.scale }

// x returns where a size lies on the ruler. All that are off the scale lie at its right end.
func (r *ruler) x(size core.Bytes) float64 {
	if r.isOffScale(size) {
		return r.Width - pinRadius - 1
	}
	return r.layout.gutter + 0.5 + r.layout.perByte*float64(max(size, 0))
}

// drawAxis draws the line that the bar lies on, with a tick at each round size.
func (r *ruler) drawAxis() m.Node {
	const closestTicks = 9
	spacing := r.layout.perByte
	for spacing > 0 && spacing < closestTicks {
		spacing *= 2
	}
	path := "M" + m.Number(r.x(0)) + " " + m.Number(r.axis) + "H" + m.Number(r.Width-1)
	for i := 0; spacing > 0 && r.x(0)+float64(i)*spacing <= r.Width-offScaleRoom; i++ {
		length := "-3"
		if i%4 == 0 {
			length = "-6"
		}
		path += "M" + m.Number(r.x(0)+float64(i)*spacing) + " " + m.Number(r.axis) + "v" + length
	}
	return Path("axis", path)
}

// drawBreak cuts the axis, and a bar that runs past it, where the scale ends.
func (r *ruler) drawBreak() m.Node {
	x, top := r.Width-offScaleRoom+4, r.axis-6
	if r.isOffScale(r.decider.Size) {
		top = r.barTop - 1
	}
	slant := "l4 " + m.Number(top-r.axis-4)
	from := func(x float64) string { return "M" + m.Number(x) + " " + m.Number(r.axis+4) + slant }
	return m.Group{Path("gap", from(x+2)), Path("axis", from(x)+from(x+4))}
}

// drawShares divides the files' total into the equal shares whose size is goalSize.
func (r *ruler) drawShares() (shapes m.Group) {
	if r.sharesHeight == 0 || r.Shares == 0 || r.Ruler.Stage < AtCeiling || r.Hidden {
		return nil
	}
	top, height := r.axis+4, r.sharesHeight-2
	width := r.layout.perByte * float64(r.Total) / float64(r.Shares)
	end := min(r.x(r.Total), r.Width-offScaleRoom)
	if width < narrowest {
		return m.Group{Rect("share", r.x(0), top, end-r.x(0), height)}
	}
	size := r.sizes.Of(r.Ceiling.Size)
	for left := r.x(0); left < end-1; left += width {
		right := min(left+width, end) - splitGap
		shapes = append(shapes, Rect("share", left, top, right-left, height))
		label := Fitting(right-left, r.Lang.T("ruler.share", r.Shares, size), size)
		if height >= lineHeight && label != "" {
			shapes = append(shapes, glidingLabel("side", (left+right)/2, top+height/2+4.5, label))
		}
	}
	return m.Group{m.El("g.appears", shapes)}
}

// drawGuide leads the eye from the bar's end to each file's first cut.
func (r *ruler) drawGuide(bottom float64) m.Node {
	size := r.decider.Size
	missesCut := r.layout.titles == titleBelow && len(r.Shown) > 0 && size > r.AnyCut(r.Shown[0]).File.Size()
	if r.decider.Term == "" || r.isOffScale(size) || r.MixedBlocks || missesCut {
		return nil
	}
	return m.El("path.guide.glides", m.Attrs("d", vertical(r.axis, bottom), "transform", translation(r.x(size), 0)))
}

// drawLostPart outlines the bar as it was at the block. It shows where the ceiling has pushed the bar back.
func (r *ruler) drawLostPart() m.Node {
	return m.If(r.decider.Term != "", r.barTo("ghost.lost", r.Block.Size))
}

func (r *ruler) drawBar() m.Node {
	return m.If(r.decider.Term != "", r.barTo("gauge", r.decider.Size))
}

func (r *ruler) barTo(class string, size core.Bytes) m.Node {
	return m.El("rect."+class, m.Attrs("x", m.Number(r.x(0)), "y", m.Number(r.barTop),
		"width", m.Number(max(r.x(size)-r.x(0), 1)), "height", m.Number(r.axis-r.barTop)))
}

// drawCaptions writes the split size in the bar or after it, and how the bar was pushed if there is room for that.
func (r *ruler) drawCaptions() m.Node {
	if r.decider.Term == "" {
		return nil
	}
	const name = "splitSize"
	y, limit := (r.barTop+r.axis)/2+4.5, r.Width-offScaleRoom
	start, end := r.x(0), min(r.x(r.decider.Size), limit)
	middle, size := (start+end)/2, r.sizes.Of(r.decider.Size)
	text := name + " " + size
	width := TextWidth(text) * Boldness
	pushedOut := m.When(r.decider == r.Min, text+" · "+r.Lang.T("ruler.pushedOut"))

	var caption m.Node
	switch inBar := (end - start) / Boldness; {
	case width <= end-start:
		caption = glidingLabel("onBar", middle, y, cmp.Or(Fitting(inBar, pushedOut), text))
	case r.axis-r.barTop >= 2*labelLeading && max(TextWidth(name), TextWidth(size)) <= end-start:
		caption = m.Group{glidingLabel("onBar.plain", middle, y-7, name), glidingLabel("onBar", middle, y+7, size)}
	case end+width+6 <= limit:
		plate := Rect("plate", end+2, r.barTop+1, width+2, r.axis-r.barTop-2)
		caption = m.Group{plate, glidingLabel("tag", end+3+width/2, y, text)}
		end += width + 4
	default:
		caption = glidingLabel("onBar", middle, y, Fitting(inBar, size))
	}
	block := min(r.x(r.Block.Size), limit)
	pushedBack := m.When(r.decider == r.Ceiling, Fitting(block-end-2, r.Lang.T("ruler.pushedBack"), "←"))
	return m.Group{m.If(pushedBack != "", glidingLabel("soft", (end+block)/2, y, pushedBack)), caption}
}
