package picture

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"splitlens/internal/explain"
	"splitlens/internal/schedule"
	"splitlens/internal/text/lang"
	m "splitlens/internal/ui/markup"
)

// Lanes is a picture of a run against time, with a lane for each slot. Above the lanes stand the files, with
// the tasks that wait.
type Lanes struct {
	ID            string // unique in a page; it starts the ids of the parts that glide from one Until to the next
	Run           *schedule.Run
	Lang          lang.Lang
	Width, Height float64 // the most that it takes
	Fills         bool    // lanes grow to take the whole height, as on a slide
	Axis          float64 // the seconds that the width must hold; runs that are compared share it
	Until         float64 // the time up to which it is drawn; at 0 no task has begun

	Hidden bool // the files above the lanes are not yet cut into tasks

	// Lit is a task, from 1, to light: with its hosts until it begins, then with the nodes that it reads from.
	Lit int
	// Target, if set, returns the attributes that let a task, from 1, be pointed at.
	Target func(task int) m.Node
}

// ToTheEnd is the [Lanes.Until] that draws a whole run.
const ToTheEnd = math.MaxFloat64

const (
	keyedFrom  = 170 // the height from which there is room for the key to the colours
	axisHeight = 20
	nodeGap    = 5
	usualLane  = 22
	widestLane = 44
	textHeight = FontSize + 3 // the least that holds a label
	thinLane   = 4
)

// A canvas is [Lanes] while it is drawn.
type canvas struct {
	Lanes
	seconds, left, right float64 // the time axis
	top, bottom          float64
	rows                 []*row
	rowOf                map[int]*row // by node
	slots                int          // lanes in each row; 0 where rows are bands
	lane                 float64

	drawnBands []schedule.Band
}

// A row is a node, or a band of nodes.
type row struct {
	band
	name string
	rack int
}

// Draw returns the picture. However large the run, it has about 1,400 elements at most.
func (l Lanes) Draw() Drawing {
	c := &canvas{Lanes: l, seconds: cmp.Or(l.Axis, 1) * 1.02, right: l.Width - 4, rowOf: map[int]*row{}}
	waiting := c.layOutQueue()
	c.top = waiting.bar.bottom() + min(c.Height/25, 12)
	var key Drawing
	if l.Height >= keyedFrom {
		key = phaseKey(l.Lang, l.Width)
	}
	remark := c.layOut(l.Height - c.top - axisHeight - key.Height)

	d := Drawing{Key: "lanes", Height: c.bottom + axisHeight}
	d.add(group(m.Attrs("aria-hidden", "true"), c.nodes(), c.timeMarks()), waiting.draw(), c.soFar(), group(c.light()))
	if remark != "" {
		d.Height += textHeight
		d.add(textUpTo("soft", l.Width, d.Height-4, remark))
	}
	d.add(Moved(0, d.Height, key.Shapes))
	d.Height += key.Height
	return d
}

func (c *canvas) x(seconds float64) float64 { return c.left + (c.right-c.left)*seconds/c.seconds }

// soFar draws the tasks behind a window that ends at the cursor. Only those two move, and a style sheet can ease both.
func (c *canvas) soFar() m.Node {
	now := c.x(min(c.Until, c.Run.Seconds))
	// With the scale in their ids, the two are replaced when it changes, and do not glide.
	id := c.ID + "-" + strconv.Itoa(int(c.x(c.Run.Seconds))) + "-" + strconv.Itoa(int(c.Width))
	size := m.Attrs("width", m.Number(c.Width), "height", m.Number(c.bottom+2))
	window := m.El("rect.so-far", m.Attrs("id", id), placedAt(now+1-c.Width, 0), size)
	cursor := m.Attrs("id", id+"-now", "transform", translation(now, 0), "d", vertical(c.top-4, c.bottom+3))
	return m.Group{
		m.El("clipPath#"+c.ID+"-window", window),
		group(m.Attrs("clip-path", "url(#"+c.ID+"-window)"), c.work()),
		m.El("path.cursor"+m.When(c.Until >= c.Run.Seconds, ".finish"), cursor),
	}
}

func (c *canvas) work() m.Group {
	switch {
	case c.Until == 0:
		return nil
	case c.slots == 0:
		return c.bands()
	}
	return c.tasks()
}

// layOut draws every slot if there is room; else those that get a task; else bands. The remark says which.
func (c *canvas) layOut(room float64) (remark string) {
	run := c.Run
	nodes, slots := run.Cluster.InRackOrder(), run.Cluster.Slots
	fits := func() bool {
		return float64(len(nodes))*max(float64(slots*thinLane)+nodeGap, FontSize+1) <= room
	}
	oneByOne := !run.Estimated && len(run.Tasks) <= mostInLanes
	if oneByOne && fits() {
		c.layOutLanes(nodes, slots, room)
		return ""
	}
	room -= textHeight
	if oneByOne {
		used := map[int]bool{nodes[0]: len(run.Tasks) == 0}
		slots = 1
		for _, task := range run.Tasks {
			used[task.Node] = true
			slots = max(slots, task.Slot)
		}
		nodes = slices.DeleteFunc(nodes, func(node int) bool { return !used[node] })
		if fits() {
			c.layOutLanes(nodes, slots, room)
			return c.Lang.T("run.lanes.idle", run.Cluster.AllSlots()-int64(len(nodes)*slots))
		}
	}
	c.layOutBands(room)
	return c.Lang.T("run.lanes.bands")
}

func (c *canvas) layOutLanes(nodes []int, slots int, room float64) {
	c.slots, c.lane = slots, min((room/float64(len(nodes))-nodeGap)/float64(slots), c.tallestLane())
	for i, node := range nodes {
		c.addRow(c.nodeName(node), nodes[i:i+1], c.lane*float64(slots)+2)
	}
}

func (c *canvas) tallestLane() float64 {
	if c.Fills {
		return widestLane
	}
	return usualLane
}

func (c *canvas) nodeName(node int) string {
	return explain.Legible(c.Run.Cluster.Members[node].Name, int(c.Width/32))
}

// addRow adds a row below the others, and makes room for its name.
func (c *canvas) addRow(name string, nodes []int, height float64) {
	r := &row{band{c.top, height}, name, c.Run.Cluster.Members[nodes[0]].Rack}
	if len(c.rows) > 0 {
		r.top = c.bottom + nodeGap - 2
	}
	c.rows = append(c.rows, r)
	c.bottom = r.bottom()
	c.left = max(c.left, TextWidth(name)*Boldness+14)
	for _, node := range nodes {
		c.rowOf[node] = r
	}
}

// laneOf returns the lane of a row's slot, from 1.
func (c *canvas) laneOf(r *row, slot int) band {
	return band{r.top + 1 + float64(slot-1)*c.lane, c.lane}
}

// nodes draws each row's ground and name, and joins those of one rack by a bar at the left.
func (c *canvas) nodes() (shapes m.Group) {
	rackTop := c.top
	for i, r := range c.rows {
		shapes = append(shapes, r.rect("node", 0, c.Width), textFrom("name", 7, r.baseline(), r.name))
		for slot := 1; slot < c.slots && c.lane >= textHeight/2; slot++ {
			y := c.laneOf(r, slot).bottom()
			shapes = append(shapes, Line("divider", c.left, y, c.Width, y))
		}
		if c.slots > 0 && (i == len(c.rows)-1 || c.rows[i+1].rack != r.rack) {
			rack := m.El("title", m.Text(explain.Legible(c.Run.Cluster.ByRack[r.rack].Name, 60)))
			shapes = append(shapes, group(rack, Rect("rack", 0, rackTop+2, 3, r.bottom()-rackTop-4)))
			rackTop = r.bottom() + nodeGap - 2
		}
	}
	return shapes
}
