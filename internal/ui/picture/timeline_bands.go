package picture

import (
	"splitlens/internal/schedule"
	"splitlens/internal/text/lang"
	m "splitlens/internal/ui/markup"
)

const (
	mostBands = 8
	leastBand = 24 // in height
)

func (c *canvas) layOutBands(room float64) {
	c.drawnBands = c.Run.Bands(min(max(int(room/leastBand), 1), mostBands))
	count := float64(len(c.drawnBands))
	for i := range c.drawnBands {
		nodes := c.drawnBands[i].Nodes
		name := c.nodeName(nodes[0])
		if len(nodes) > 1 {
			name = c.Lang.T("run.lanes.nodes", len(nodes))
		}
		c.addRow(name, nodes, min(room/count-nodeGap+2, c.tallestLane()*mostBands/count))
	}
}

// bands stacks the phases in each band: its height stands for all its slots.
func (c *canvas) bands() (shapes m.Group) {
	for i, r := range c.rows {
		var stacked [schedule.BandColumns]float64
		var layers m.Group // each is drawn from the floor up, so the higher ones go behind
		for phase, class := range phaseClasses {
			for column, share := range c.drawnBands[i].Busy[phase] {
				stacked[column] += share
			}
			layers = append(m.Group{Path(class, c.area(r, stacked[:]))}, layers...)
		}
		shapes = append(shapes, layers, Path("outline.fine", c.area(r, stacked[:])))
	}
	// One long task is a sliver of its band, and an estimate has none, yet it may be what the job waits for.
	if longest := c.Run.Longest; longest.End == c.Run.Seconds && longest.Start == 0 {
		y := c.rowOf[longest.Node].bottom() - 1
		shapes = append(shapes, Line("finish", c.x(0), y, c.x(longest.End), y))
	}
	return shapes
}

// area is the path under a series of shares, from 0 to 1, that spans the run.
func (c *canvas) area(r *row, shares []float64) string {
	last := segment("V", r.bottom())
	d := segment("M", c.left, r.bottom())
	for column, share := range shares {
		if level := segment("V", r.top+r.height*(1-share)); level != last {
			d += segment("H", c.x(c.Run.Seconds*float64(column)/schedule.BandColumns)) + level
			last = level
		}
	}
	return d + segment("H", c.x(c.Run.Seconds)) + segment("V", r.bottom()) + "z"
}

// phaseKey draws what the colours of the phases mean, on as many lines as it needs.
func phaseKey(l lang.Lang, width float64) Drawing {
	d, x := Drawing{Key: "key", Height: textHeight + 2}, 0.0
	for _, class := range phaseClasses {
		text := l.T("run.phase." + class)
		if x > 0 && x+17+TextWidth(text) > width {
			x, d.Height = 0, d.Height+textHeight+2
		}
		d.add(Rect(class, x, d.Height-15, 12, 12), textFrom("soft", x+17, d.Height-baseline, text))
		x += TextWidth(text) + 27
	}
	return d
}
