package picture

import (
	"math"
	"slices"
	"strconv"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/text/units"
	m "splitlens/internal/ui/markup"
)

const (
	pinRadius    = 9
	pinSpacing   = 28 // between the heads of pins that meet, so that a finger can take either
	labelLeading = 15
	labelGap     = 12
)

// A pin marks one term on a ruler. Its point is at the term's size. Its head and its label are above the point,
// unless they have to make way for those of another pin.
type pin struct {
	explain.Bound
	stage                Stage   // at which it appears
	icon                 string  // a path that shows which way it pushes
	entry                float64 // where it glides in from: the bar's end, if it pushes the bar
	point, head, caption float64
	value                string
}

func (r *ruler) drawPins() (shapes m.Group) {
	// This order is that from left to right of pins that meet, so that their arrows point at one another.
	pins := []*pin{
		{Bound: r.Min, stage: AtMinSize, icon: "M-3-4.5 5 0-3 4.5z", entry: r.x(min(r.Min.Size, r.Capped().Size))},
		{Bound: r.Block, stage: AtBlock, icon: "M-3.5-3.5h7v7h-7z", entry: r.x(r.Block.Size)},
		{Bound: r.Ceiling, stage: AtCeiling, icon: "M3-4.5-5 0 3 4.5z", entry: r.x(max(r.Ceiling.Size, r.Block.Size))},
	}
	r.placePins(pins)
	for _, p := range pins {
		if r.Ruler.Stage < p.stage {
			shapes = append(shapes, m.El("g.glides", placedAt(p.entry, 0)))
			continue
		}
		parts := m.El("g.pin.appears"+m.When(p.Bound == r.decider, ".decides"),
			r.drawStem(p), r.drawPinLabel(p), r.tieLabel(p, pins), r.drawHead(p))
		shapes = append(shapes, m.El("g.glides", placedAt(p.point, 0), parts))
	}
	return shapes
}

// placePins gives each pin its value's text, and keeps heads and labels apart. Pins of later stages count too.
func (r *ruler) placePins(pins []*pin) {
	var ordered []*pin
	for _, p := range pins {
		at := len(ordered)
		for at > 0 && ordered[at-1].Size > p.Size {
			at--
		}
		ordered = slices.Insert(ordered, at, p)
	}
	var points, headWidths, labelWidths []float64
	for _, p := range ordered {
		p.point = r.x(p.Size)
		points, headWidths = append(points, p.point), append(headWidths, pinSpacing)
	}
	for detail := range 3 {
		labelWidths = nil
		for _, p := range ordered {
			p.value = r.valueOf(p.Bound, detail)
			labelWidths = append(labelWidths, r.labelWidth(p)+labelGap)
		}
		if labelWidths[0]+labelWidths[1]+labelWidths[2] <= r.Width+labelGap {
			break
		}
	}
	const overhang = pinSpacing/2 - pinRadius - 1
	heads := spread(points, headWidths, -overhang, r.Width+overhang)
	captions := spread(heads, labelWidths, -labelGap/2, r.Width+labelGap/2)
	for i, p := range ordered {
		p.head, p.caption = heads[i], captions[i]
	}
}

// valueOf writes a term's size. Detail 0 shows goalSize's division, 1 leaves that out, and 2 rounds as well.
func (r *ruler) valueOf(b explain.Bound, detail int) string {
	barShowsIt := b == r.Decider()
	switch {
	case b.Size == math.MaxInt64:
		return "∞"
	case b.Term == core.GoalSize && (r.Hidden || detail == 0 && barShowsIt):
		return r.division()
	case b.Term == core.GoalSize && detail == 0 && r.labelLines == 1:
		return r.division() + " = " + r.sizes.Of(b.Size)
	case detail == 2:
		return units.Size(b.Size)
	}
	return r.sizes.Of(b.Size)
}

func (r *ruler) division() string { return r.sizes.Of(r.Total) + " / " + units.Count(r.Shares) }

// labelWidth allows for bold text, so that no label moves when another pin comes to decide.
func (r *ruler) labelWidth(p *pin) float64 {
	name := TextWidth(string(p.Term)) * Boldness
	if r.labelLines == 1 {
		return name + TextWidth(" "+p.value)
	}
	return max(name, TextWidth(p.value))
}

// spread returns the middles of boxes that lie between left and right, in order and without overlap, each as near as
// it can be to the middle that it wants.
func spread(wanted, widths []float64, left, right float64) []float64 {
	// A cluster is boxes that touch. Each wants the cluster to start somewhere, and it starts at their mean.
	type cluster struct{ boxes, startSum, width float64 }
	start := func(c cluster) float64 { return max(min(c.startSum/c.boxes, right-c.width), left) }
	var clusters []cluster
	for i, width := range widths {
		c := cluster{1, wanted[i] - width/2, width}
		for len(clusters) > 0 {
			before := clusters[len(clusters)-1]
			if start(before)+before.width <= start(c) {
				break
			}
			startSum := before.startSum + c.startSum - c.boxes*before.width
			c = cluster{before.boxes + c.boxes, startSum, before.width + c.width}
			clusters = clusters[:len(clusters)-1]
		}
		clusters = append(clusters, c)
	}
	var middles []float64
	for _, c := range clusters {
		x := start(c)
		for _, width := range widths[len(middles):][:int(c.boxes)] {
			middles = append(middles, x+width/2)
			x += width
		}
	}
	return middles
}

// drawStem joins a pin's head to its point. It stops at the bar, unless it is the bar's end.
func (r *ruler) drawStem(p *pin) m.Node {
	bottom := r.axis
	if r.decider.Term != "" && p.Size < r.decider.Size {
		bottom = r.barTop
	}
	head := m.Number(p.head - p.point)
	path := "M" + head + " " + m.Number(r.heads) + "v" + m.Number(pinRadius-2) +
		"L0 " + m.Number(r.barTop-1) + "V" + m.Number(bottom)
	return Path("stem", path)
}

func (r *ruler) drawPinLabel(p *pin) m.Node {
	x, name := p.caption-p.point, m.El("tspan.term", m.Text(string(p.Term)))
	line := func(number float64, text ...m.Node) m.Node {
		return m.El("text.centred", placedAt(x, number*labelLeading-3), m.Group(text))
	}
	label := m.Group{line(1, name), line(2, m.Text(p.value))}
	if r.labelLines == 1 {
		label = m.Group{line(1, name, m.Text(" "+p.value))}
	}
	return group(label)
}

// tieLabel shows whose label it is, if the label had to leave its head: by a line to the head or, where that would
// run into another head, by the pin's icon before the label.
func (r *ruler) tieLabel(p *pin, pins []*pin) m.Node {
	x, below := p.caption-p.point, r.heads-pinRadius-2
	isInTheWay := func(other *pin) bool {
		left, right := min(p.caption, p.head)-pinRadius, max(p.caption, p.head)+pinRadius
		return other != p && left < other.head && other.head < right
	}
	var tie m.Node
	switch {
	case math.Abs(p.caption-p.head) <= r.labelWidth(p)/2:
	case slices.ContainsFunc(pins, isInTheWay):
		lastLine := r.labelWidth(p)
		if r.labelLines == 2 {
			lastLine = TextWidth(p.value)
		}
		tie = Moved(x-lastLine/2-7, below-8, Path("icon", p.icon))
	default:
		path := "M" + m.Number(x) + " " + m.Number(below) + "V" + m.Number(r.heads) + "H" + m.Number(p.head-p.point)
		tie = Path("leader", path)
	}
	return group(tie)
}

// drawHead draws a pin's icon, in a ring if the pin can be dragged.
func (r *ruler) drawHead(p *pin) m.Node {
	icon, x := Path("icon", p.icon), p.head-p.point
	if !slices.Contains(r.Ruler.Movable, p.Knob.ID) {
		return m.El("g.fixed.glides", placedAt(x, r.heads), icon)
	}
	const reach = 44 // the height of the target for a finger
	handle := Handle{
		ID: r.ID + "pin" + strconv.Itoa(r.side) + "-" + p.Knob.ID, X: x, Y: r.heads, Label: string(p.Term),
		Value: int64(min(p.Size, r.Scale())), Max: int64(r.Scale()), ValueText: p.value,
		shapes: m.Group{
			Rect("reach", -pinSpacing/2, -reach/2, pinSpacing, reach),
			m.El("circle.ring", m.Attrs("r", m.Number(pinRadius))), icon,
		},
	}
	// A head that has made way is still dragged from its point's size, so that the size does not jump.
	return handle.Draw(r.grip(Track{Side: r.side, Row: r.Witness, Term: p.Term}, r.x(0)+x))
}
