package picture

import (
	"math"
	"strconv"
	"strings"

	"splitlens/internal/explain/advice"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
	m "splitlens/internal/ui/markup"
)

const (
	chartTop    = 24
	chartBottom = 210
	chartHeight = chartBottom + 24
	// Counts that span more than this factor get a logarithmic axis.
	widestLinear = 60
)

// A chart is a [Chart] while it is being drawn.
type chart struct {
	advice.Chart
	Drawing
	valueAxis
	lang        lang.Lang
	left, right float64
}

// Chart draws each planner's count against a knob, and says the same in words. Pick gives the attributes
// that make a click choose a value.
func Chart(data advice.Chart, l lang.Lang, width float64, pick func(value int64) m.Node) (Drawing, string) {
	c := &chart{Chart: data, lang: l, right: width - 12, Drawing: Drawing{Height: chartHeight}}
	c.valueAxis = valueAxis{band: band{chartTop + 6, chartBottom - chartTop - 12}, most: 1}
	least := math.MaxFloat64
	for _, point := range c.Points {
		for _, count := range point.Counts {
			if count != nil {
				c.most, least = max(c.most, count.Float64()), min(least, max(count.Float64(), 1))
			}
		}
	}
	marks := min(c.most, 6) // so that each is a whole number
	if c.most > widestLinear*least {
		c.floor, marks = 1, 5
	}
	c.Shapes, c.left = c.grid(1, marks, c.right+6, countLabel)
	c.left += 6
	c.drawKnobAxis()
	var words []string
	for side, title := range c.Titles {
		words = append(words, l.T("chart.series", title, c.drawSeries(side)))
	}
	c.drawTargets(pick)
	return c.Drawing, l.Join(words...)
}

// x spaces the points evenly: they are about even in logarithm, and an unset knob has no place on that scale.
func (c *chart) x(i int) float64 {
	return c.left + (c.right-c.left)*float64(i)/float64(max(len(c.Points)-1, 1))
}

func (c *chart) value(i int) string {
	v := c.Points[i].Value
	if v == c.Knob.Default && (v == 0 || v == model.Unbounded) {
		return c.lang.T("settings.default")
	}
	return c.lang.Fill("{1}", c.Knob.Amount(v))
}

func countLabel(count float64) string { return strings.Replace(roundNumber(count), "+", "", 1) }

func (c *chart) drawKnobAxis() {
	free := 0.0
	for i, point := range c.Points {
		text, x := c.value(i), c.x(i)
		half := TextWidth(text) / 2
		if point.Current {
			now := c.lang.T("chart.now", text)
			middle := min(max(x, TextWidth(now)/2), c.right+12-TextWidth(now)/2)
			c.add(upright("now", x, chartTop-6, chartBottom), textAround("name", middle, FontSize, now))
		}
		round := !c.Knob.IsSize || point.Value&(point.Value-1) == 0
		if round && x-half >= free && x+half <= c.right+12 {
			c.add(upright("mark", x, chartBottom-6, chartBottom+2), textAround("soft", x, chartBottom+17, text))
			free = x + half + 14
		}
	}
}

// drawSeries draws one planner's line, and returns the points at which its count changes.
func (c *chart) drawSeries(side int) (changes []string) {
	var line string
	var marks m.Group
	var previous *units.Tally
	for i, point := range c.Points {
		count := point.Counts[side]
		if count != nil {
			x, y := c.x(i), c.y(count.Float64())
			line += m.When(previous == nil, "M") + segment(" ", x, y)
			marks = append(marks, seriesMark(side, x, y))
			if previous == nil || *count != *previous {
				changes = append(changes, c.lang.T("chart.point", c.value(i), *count))
			}
		}
		previous = count
	}
	c.add(m.El("g.side"+strconv.Itoa(side), Path("series", line), marks))
	return changes
}

// seriesMark is a dot for one side and an open square for the other, so that both show where the lines meet.
func seriesMark(side int, x, y float64) m.Node {
	if side == 0 {
		return dot("dot", x, y, 2.2)
	}
	return Path("square", segment("M", x-3.5, y-3.5), "h7v7h-7z")
}

// drawTargets gives each point a column to click, with its counts as a tooltip.
func (c *chart) drawTargets(pick func(value int64) m.Node) {
	width := c.x(1) - c.x(0)
	for i, point := range c.Points {
		tip := c.value(i)
		for side, count := range point.Counts {
			if count != nil {
				tip += "\n" + c.lang.T("chart.point", c.Titles[side], count)
			}
		}
		c.add(m.El("g.target", pick(point.Value),
			m.El("title", m.Text(tip)), Rect("", c.x(i)-width/2, chartTop-4, width, chartBottom-chartTop+4)))
	}
}
