package picture

import (
	"math"
	"strconv"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/schedule"
	"splitlens/internal/text/units"
	m "splitlens/internal/ui/markup"
)

const (
	mostFlying      = 24 // tasks that each fly from the queue to their slot
	queueBlocksFrom = 220
)

// A queue is the files above the lanes, cut into the tasks that wait for a slot.
type queue struct {
	*canvas
	lineup
	byFile      bool // each file has its own tasks under it; else one entry stands for all files
	showsBlocks bool
	bar         band // of the tasks
}

func (c *canvas) layOutQueue() *queue {
	plan := c.Run.Plan
	q := &queue{canvas: c}
	q.byFile = !plan.Planner.Packs && plan.Len() <= int(c.Width/leastFileRoom) && !c.Run.Estimated
	var files []linedUp
	for i := 0; i < plan.Len() && q.byFile; i++ {
		files = append(files, lineupEntry(plan.File(i), units.Size))
	}
	if !q.byFile && plan.Len() > 0 {
		files = []linedUp{c.allFiles()}
	}
	q.lineup = lineUp(files, c.Width-2)
	q.bar = band{q.titleHeight + 3, min(c.Height/10, 30)}
	q.showsBlocks = q.byFile && c.Fills && c.Height >= queueBlocksFrom && !c.Run.InObjectStore()
	if q.showsBlocks {
		q.bar.top += storedHeight + 6
	}
	return q
}

// allFiles names the first file, and counts the others.
func (c *canvas) allFiles() linedUp {
	plan := c.Run.Plan
	first := plan.File(0)
	size := units.Size(first.Size())
	if plan.Len() > 1 {
		size = c.Lang.T("run.lanes.moreFiles", size, plan.Len()-1)
	}
	return linedUp{name: shortenName(explain.FileName(first.Path), c.Width/3), size: size, length: 1}
}

func (q *queue) draw() m.Node {
	var blocks, tasks m.Group
	first := 0
	for i, f := range q.files {
		count := len(q.Run.Tasks)
		if q.byFile {
			count = int(q.Run.Plan.Cut(i).Pieces())
		}
		if q.showsBlocks {
			blocks = append(blocks, Moved(f.left+1, q.titleHeight+3, q.blocks(q.Run.Plan.File(i), first, count)))
		}
		tasks = append(tasks, q.tasksOf(f, first, count))
		first += count
	}
	return group(q.titles(), group(blocks), group(q.freeSlots(), q.count()), group(tasks))
}

// count says how many tasks wait, where they are too many to be named one by one.
func (q *queue) count() m.Node {
	if q.Hidden || len(q.Run.Tasks) <= mostFlying || len(q.files) != 1 {
		return nil
	}
	waiting := len(q.Run.Tasks) - q.begun(q.Run.Tasks)
	room := q.Width - q.files[0].titleWidth(lineHeight)
	text := Fitting(room, q.Lang.T("run.lanes.waitingCount", waiting))
	return m.If(waiting > 0, textUpTo("tag", q.Width, FontSize, text))
}

func (q *queue) begun(tasks []schedule.Task) (count int) {
	for _, task := range tasks {
		if task.Start < q.Until {
			count++
		}
	}
	return count
}

// freeSlots labels the lanes that have had no task so far.
func (q *queue) freeSlots() (shapes m.Group) {
	if q.lane < FontSize+1 {
		return nil
	}
	isUsed := map[band]bool{}
	for _, task := range q.Run.Tasks {
		if task.Start < q.Until {
			isUsed[q.laneOf(q.rowOf[task.Node], task.Slot)] = true
		}
	}
	for _, r := range q.rows {
		for slot := range q.slots {
			if lane := q.laneOf(r, slot+1); !isUsed[lane] {
				shapes = append(shapes, textFrom("soft", q.left+7, lane.baseline(), q.Lang.T("run.lanes.free")))
			}
		}
	}
	return shapes
}

// blocks draws a file's blocks with their hosts, and underlines the bytes that its tasks have had to fetch.
func (q *queue) blocks(f *core.File, first, count int) m.Node {
	x := func(offset core.Bytes) float64 { return q.perByte * float64(offset) }
	shapes := m.Group{storedBlocks(q.Run, f, q.perByte)}
	for i := first; i < first+count && count <= mostFlying && len(f.Blocks) <= mostBlocksDrawn; i++ {
		task := q.Run.Tasks[i]
		for read := range q.Run.Reads(q.Run.Parts(i)) {
			if task.Start < q.Until && q.Run.IsRemote(read, task.Node) {
				shapes = append(shapes, Rect("fetching.appears", x(read.Start), storedHeight, x(read.Length)-1, 4))
			}
		}
	}
	return shapes
}

// tasksOf draws some tasks under their file: each as a box, or as squares, or all as one box.
func (q *queue) tasksOf(f linedUp, first, count int) m.Node {
	left, width := f.left+1, f.length*q.perByte
	switch {
	case q.Hidden:
		return labelledBox("part.uncut", left, q.bar.top, width, q.bar.height)
	case q.Run.Estimated || count > mostInLanes:
		class := "piece.odd" + m.When(q.Until > 0, ".gone")
		return manyBox(class, left, q.bar.top, width, q.bar.height, q.Lang.T("runView.tasks", q.Run.Plan.Count()))
	case len(q.Run.Tasks) > mostFlying:
		return q.squares(q.Run.Tasks[first:first+count], left, width)
	}
	total := 1.0
	for _, task := range q.Run.Tasks[first : first+count] {
		total += float64(task.Length)
	}
	var shapes m.Group
	for i := first; i < first+count; i++ {
		share := width * float64(q.Run.Tasks[i].Length) / total
		shapes = append(shapes, q.waitingTask(i+1, left, share))
		left += share
	}
	return shapes
}

// waitingTask draws a task in the queue. Once it begins, it flies to its slot and leaves its outline.
func (q *queue) waitingTask(number int, left, width float64) m.Node {
	task, name := &q.Run.Tasks[number-1], "#"+strconv.Itoa(number)
	sized := name + " · " + units.Size(task.Length)
	id, class := q.ID+"-task"+strconv.Itoa(number), "piece.odd"+m.When(number == q.Lit, ".chosen")
	if task.Start >= q.Until {
		waits := q.Lang.T("run.lanes.waits", sized)
		return group(group(), moving(id, left, q.bar.top,
			labelledBox(class, 0, 0, width, q.bar.height, waits, sized, name)))
	}
	lane := q.bandOf(task)
	from, to := q.x(task.Start), min(q.x(task.End), q.Width)
	landed := labelledBox("piece.gone", 0, 0, to-from-1, max(lane.height-2, 1))
	return group(labelledBox(class+".gone", left, q.bar.top, width, q.bar.height, sized, name),
		m.If(q.slots > 0, moving(id, from+1, lane.top+1, landed)))
}

// squares draws a square for each task, those that have begun first and in grey.
func (q *queue) squares(tasks []schedule.Task, left, width float64) m.Node {
	count, begun := float64(max(len(tasks), 1)), q.begun(tasks)
	rows := math.Ceil(math.Sqrt(count * q.bar.height / max(width, 1)))
	side := min(q.bar.height/rows, width/math.Ceil(count/rows))
	var squares []string
	for i := range tasks {
		x, y := left+side*float64(i/int(rows)), q.bar.top+side*float64(i%int(rows))
		squares = append(squares, band{y, 0.75 * side}.block(x, x+0.75*side))
	}
	return group(Path("stored", squares[:begun]...), Path("queued", squares[begun:]...))
}
