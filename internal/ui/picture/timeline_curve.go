package picture

import (
	"math"

	"splitlens/core"
	"splitlens/internal/model"
	"splitlens/internal/schedule"
	"splitlens/internal/text/lang"
	m "splitlens/internal/ui/markup"
)

// A CurvePlot is a picture of the time to finish against the split size, with a run's own point on it.
// The curve must be [schedule.Curve.Drawable].
type CurvePlot struct {
	*schedule.Curve
	Run           *schedule.Run
	Lang          lang.Lang
	Width, Height float64
	ValueText     string            // what a screen reader says of the run's point
	Grip          func(Span) m.Node // returns the attributes that let the point be dragged, or the curve be clicked
}

// A Span is where a curve begins and ends, in fractions of its drawing's width.
type Span struct{ Left, Right float64 }

const (
	plotTop = 24
	// Times that span more than this factor get a logarithmic axis.
	widestLinearCurve = 12
)

type plotter struct {
	*CurvePlot
	valueAxis
	left, right float64
}

// Draw returns the picture.
func (plot *CurvePlot) Draw() Drawing {
	p := &plotter{CurvePlot: plot, right: plot.Width - 14}
	p.band = band{plotTop, p.Height - axisHeight - plotTop}
	lowest := p.Lowest()
	for _, point := range p.Points {
		p.most = max(p.most, point.Seconds)
	}
	if p.most > widestLinearCurve*lowest.Seconds {
		p.floor = math.Pow(10, math.Floor(math.Log10(lowest.Seconds/1.5)))
	}
	clock := schedule.ClockFor(lowest.Seconds)
	grid, left := p.grid(clock.Unit, math.Floor(p.height/(textHeight+8)), p.right, timeLabel(p.Lang, clock))
	p.left = left
	line := "M"
	for _, point := range p.Points {
		line += segment(" ", p.x(point.Size), p.y(point.Seconds))
	}
	grip := p.Grip(Span{p.left / p.Width, p.right / p.Width})
	label, handle := p.current(grip)
	return Drawing{Key: "curve", Height: p.Height, Shapes: m.Group{
		group(m.Attrs("aria-hidden", "true"), grid, p.sizeAxis(), p.remarks(lowest.Seconds), Path("times", line),
			dot("earliest", p.x(lowest.Size), p.y(lowest.Seconds), 4), label),
		m.El("rect.plot", grip, m.Attrs("width", m.Number(p.Width), "height", m.Number(p.Height))),
		handle,
	}}
}

func (p *plotter) x(size int64) float64 { return p.left + (p.right-p.left)*p.Place(size) }

// SizeWords writes a split size of the run's planner.
func SizeWords(run *schedule.Run, size int64) lang.Msg {
	switch {
	case size == model.Unbounded:
		return lang.M("run.curve.noLimit")
	case run.Planner.CountsLines():
		return lang.M("run.curve.lines", size)
	}
	return lang.M("run.curve.size", core.Bytes(size))
}

// sizeAxis names powers of two, evenly.
func (p *plotter) sizeAxis() (shapes m.Group) {
	low, high := p.Points[0].Size, p.Points[len(p.Points)-1].Size
	doubling := (p.right - p.left) / math.Log2(float64(high)/float64(low))
	every := int(math.Ceil((TextWidth("512 MiB") + 8) / doubling))
	for power := range 63 {
		size := int64(1) << power
		text := p.Lang.Say(SizeWords(p.Run, size))
		// 2²⁷ bytes is the usual block, so it is among those named.
		isNamed := size >= low && size <= high && (power-27)%every == 0
		if x := p.x(size); isNamed && x+TextWidth(text)/2 <= p.Width+10 {
			shapes = append(shapes, p.grown(0, 4).line("mark", x), textAround("soft", x, p.Height-3, text))
		}
	}
	return shapes
}

// remarks say why an end of the curve is high, where it is and one cause takes most of the time.
func (p *plotter) remarks(least float64) (shapes m.Group) {
	const high = 1.25
	first, last, room := p.Points[0], p.Points[len(p.Points)-1], (p.right-p.left-10)/2
	if first.Seconds > high*least && first.Time.Starting > first.Seconds/2 {
		text := Fitting(room, p.Lang.T("run.curve.small"), p.Lang.T("run.curve.small.short"))
		shapes = append(shapes, textFrom("soft", p.left, FontSize, text))
	}
	if last.Seconds > high*least && last.Time.Idle > last.Seconds/2 {
		text := Fitting(room, p.Lang.T("run.curve.large"), p.Lang.T("run.curve.large.short"))
		shapes = append(shapes, textUpTo("soft", p.right, FontSize, text))
	}
	return shapes
}

// current draws the run's own point as a handle, and its size above it or, near the top, below.
func (p *plotter) current(grip m.Node) (label, handle m.Node) {
	size := p.SizeOf(p.Run)
	x, y, text := p.x(size), p.y(p.Run.Seconds), p.Lang.T("run.curve.now", SizeWords(p.Run, size))
	half, textY := TextWidth(text)*Boldness/2, y-14
	if textY < plotTop+FontSize {
		textY = y + 24
	}
	point := Handle{
		ID: "curve-point", X: x, Y: y, Label: p.Lang.T("runView.splitSize"), ValueText: p.ValueText,
		Value: int64(p.Nearest(p.Place(size))), Max: int64(len(p.Points) - 1),
	}
	return m.Group{
		textAround("name.haloed", min(max(x, p.left+half), p.Width-half), textY, text),
		m.El("g.glides", placedAt(x, y), dot("current", 0, 0, 11)),
	}, point.Draw(grip)
}
