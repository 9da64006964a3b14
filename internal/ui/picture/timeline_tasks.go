package picture

import (
	"strconv"

	"splitlens/internal/explain"
	"splitlens/internal/schedule"
	"splitlens/internal/text/units"
	m "splitlens/internal/ui/markup"
)

const (
	mostBoxes   = 150  // tasks that are each an element of their own
	mostTargets = 600  // that can each be pointed at
	mostInLanes = 2000 // above this, lanes give way to bands
)

// phaseClasses are the CSS classes that colour the phases.
var phaseClasses = [schedule.Phases]string{"starting", "reading", "fetching"}

// bandOf returns the height that a task takes: most of its lane, or all of its band.
func (c *canvas) bandOf(task *schedule.Task) band {
	if c.slots == 0 {
		return c.rowOf[task.Node].band
	}
	margin := min(1, c.lane/10)
	return c.laneOf(c.rowOf[task.Node], task.Slot).grown(-margin, -margin)
}

func (c *canvas) tasks() (shapes m.Group) {
	var onAxis []int // leaves out the later tasks, where the axis holds only the first waves
	for i, task := range c.Run.Tasks {
		if task.End <= c.Axis || task.Start < c.Until {
			onAxis = append(onAxis, i)
		}
	}
	isStriped := len(onAxis) > mostBoxes
	if isStriped {
		shapes = c.stripes()
		if len(onAxis) > mostTargets || c.Target == nil {
			return shapes
		}
	}
	for _, i := range onAxis {
		var drawn m.Group
		if c.Target != nil {
			drawn = m.Group{c.Target(i + 1)}
		}
		if task := &c.Run.Tasks[i]; isStriped {
			drawn = append(drawn, c.frame("unpainted", task, task.Start, task.End))
		} else {
			drawn = append(drawn, c.task(i+1, task))
		}
		shapes = append(shapes, m.El("g.task", drawn))
	}
	return shapes
}

func (c *canvas) frame(class string, task *schedule.Task, from, to float64) m.Node {
	return c.bandOf(task).rect(class, c.x(from), c.x(to)-c.x(from))
}

func (c *canvas) task(number int, task *schedule.Task) m.Node {
	edges, lane := c.Run.Edges(task), c.bandOf(task)
	reads, fetches := edges[schedule.Reading], edges[schedule.Fetching]
	// Square where it meets the reading, the time on the network looks like part of the task, not like another.
	joint := Path("fetching", lane.block(c.x(fetches), c.x((fetches+task.End)/2)))
	name, size := "#"+strconv.Itoa(number), " · "+units.Size(task.Length)
	room := c.x(fetches) - c.x(task.Start)
	label := Fitting(room, name+size, name)
	if room > 2*TextWidth(name+size) {
		label = Fitting(room, name+" · "+c.filesOf(number)+size, label)
	}
	return m.Group{
		c.frame("reading", task, task.Start, task.End),
		m.If(reads > task.Start, c.frame("starting", task, task.Start, reads)),
		m.If(task.Remote > 0, m.Group{c.frame("fetching", task, fetches, task.End), joint}),
		c.frame("outline", task, task.Start, task.End),
		m.If(label != "" && lane.height >= FontSize+1, textFrom("ink", c.x(task.Start)+4, lane.baseline(), label)),
	}
}

// filesOf names the file that a task reads, or counts its pieces.
func (c *canvas) filesOf(number int) string {
	parts := c.Run.Parts(number - 1)
	if len(parts) == 1 {
		return explain.Legible(explain.FileName(parts[0].File.Path), 20)
	}
	return c.Lang.T("combining.pieces", len(parts))
}

// stripes draws tasks that are too many for elements of their own, as one path for each phase.
func (c *canvas) stripes() (shapes m.Group) {
	var paths [schedule.Phases][]string
	var starts []string
	for i := range c.Run.Tasks {
		task := &c.Run.Tasks[i]
		edges, lane := c.Run.Edges(task), c.bandOf(task)
		for phase := range paths {
			if from, to := c.x(edges[phase]), c.x(edges[phase+1]); to-from > 0.001 {
				paths[phase] = append(paths[phase], lane.block(from, to))
			}
		}
		if c.x(task.End)-c.x(task.Start) >= 2 {
			starts = append(starts, segment("M", c.x(task.Start), lane.top), segment("v", lane.height))
		}
	}
	for phase, class := range phaseClasses {
		shapes = append(shapes, Path(class, paths[phase]...))
	}
	return append(shapes, Path("seams", starts...))
}

// light frames the lit task and the nodes whose replicas it reads, with a line from each other node to the task.
func (c *canvas) light() (shapes m.Group) {
	const mostTraced = 10_000 // reads
	if c.Lit < 1 || c.Lit > len(c.Run.Tasks) {
		return nil
	}
	input, lit := c.Run.Input(c.Lit), map[*row]bool{nil: true}
	lightNode := func(node int) (isNew bool) {
		r := c.rowOf[node]
		isNew = !lit[r]
		if isNew {
			lit[r] = true
			shapes = append(shapes, Rect("lit", 4, r.middle()-textHeight/2, c.left-7, textHeight))
		}
		return isNew
	}
	if input.Start >= c.Until {
		for _, host := range input.Hosts {
			if node, known := c.Run.Cluster.Number(host); known {
				lightNode(node)
			}
		}
		return shapes
	}
	lane, end := c.bandOf(input.Task), min(input.End, c.Until)
	right, fetches := c.x(end), c.x(c.Run.Edges(input.Task)[schedule.Fetching])
	shapes = m.Group{c.frame("picked", input.Task, input.Start, end)}
	for _, read := range input.Reads[:min(len(input.Reads), mostTraced)] {
		node, ok := c.Run.Source(read, input.Node)
		if r := c.rowOf[node]; ok && lightNode(node) && r != c.rowOf[input.Node] && fetches <= right {
			// It runs between the rows, and so through no label.
			start, between := r.middle()-textHeight/2, r.top-1
			if r.top < lane.top {
				start, between = r.middle()+textHeight/2, r.bottom()+1
			}
			shapes = append(shapes, Path("wire", segment("M", c.left/2, start), segment("V", between),
				segment("H", (fetches+right)/2), segment("V", lane.middle())))
		}
	}
	return shapes
}
