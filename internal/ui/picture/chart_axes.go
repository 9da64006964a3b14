package picture

import (
	"math"
	"strconv"

	"splitlens/internal/schedule"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
	m "splitlens/internal/ui/markup"
)

// A valueAxis is the vertical axis of a plot.
type valueAxis struct {
	band          // that the values span
	floor float64 // the value at the foot: 0, unless the axis is logarithmic
	most  float64
}

func (a *valueAxis) y(value float64) float64 {
	share := value / a.most
	if a.floor > 0 {
		share = math.Log(value/a.floor) / math.Log(a.most/a.floor)
	}
	return a.bottom() - a.height*min(max(share, 0), 1)
}

// grid draws a line at about count round multiples of a unit. The lines start at left, after their labels.
func (a *valueAxis) grid(unit, count, right float64, label func(float64) string) (shapes m.Group, left float64) {
	value, step, factor := 0.0, roundStep(a.most/unit/count), 1.0
	if a.floor > 0 {
		value, step = math.Pow(10, math.Ceil(math.Log10(a.floor/unit))), 0
		factor = math.Pow(10, math.Ceil(math.Log10(a.most/a.floor)/count))
	}
	var values []float64
	for ; value*unit <= a.most; value = value*factor + step {
		values = append(values, value)
		left = max(left, TextWidth(label(value))+10)
	}
	for _, value := range values {
		y := a.y(value * unit)
		shapes = append(shapes, Line("mark", left, y, right, y), textUpTo("soft", left-8, y+baseline, label(value)))
	}
	return shapes, left
}

// timeMarks draws round times under the lanes, as many as there is room for.
func (c *canvas) timeMarks() (shapes m.Group) {
	clock := schedule.ClockFor(c.seconds)
	span, label := c.seconds/clock.Unit, timeLabel(c.Lang, clock)
	step := markStep(span, c.right-c.left, label)
	for n := 0.0; n*step <= span; n++ {
		x, text := c.x(n*step*clock.Unit), label(n*step)
		if x+TextWidth(text)/2 > c.Width {
			break
		}
		shapes = append(shapes, upright("mark", x, c.top, c.bottom+3),
			textAround("soft", x, c.bottom+axisHeight-4, text))
	}
	return shapes
}

// timeLabel returns the function that writes a round number of the clock's unit.
func timeLabel(l lang.Lang, clock schedule.Clock) func(float64) string {
	return func(n float64) string { return l.Say(clock.WithUnit(roundNumber(n))) }
}

// markStep returns the smallest round step whose labels stand apart. Of two neighbours, one has all its digits.
func markStep(span, width float64, label func(float64) string) float64 {
	const most, gap = 50, 24
	step := roundStep(span / most)
	for ; step < span; step = roundStep(step * 1.5) {
		last := math.Floor(span / step)
		if max(TextWidth(label(last*step)), TextWidth(label((last-1)*step)))+gap <= width*step/span {
			break
		}
	}
	return step
}

// roundStep returns the smallest of 1, 2, 5, 10, 20… times a power of ten that is no less than least.
func roundStep(least float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(least)))
	for _, factor := range []float64{1, 2, 5} {
		if factor*power >= least {
			return factor * power
		}
	}
	return 10 * power
}

// roundNumber writes a multiple of a round step, without the noise of floating-point products.
func roundNumber(n float64) string {
	if n >= 1000 && n < 1e7 {
		return units.Count(int64(math.Round(n)))
	}
	return strconv.FormatFloat(n, 'g', 4, 64)
}
