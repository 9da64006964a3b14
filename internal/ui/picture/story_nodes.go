package picture

import (
	"slices"
	"strconv"

	"splitlens/internal/teach/lesson"
	m "splitlens/internal/ui/markup"
)

const inset = 6 // of a node's contents

// node returns the left and the width of a node's box.
func (b *Storyboard) node(number int) (left, width float64) {
	gap := 12 - b.onNarrow(7)
	width = (b.Width - 1 - b.left - gap*float64(len(b.Nodes)-1)) / float64(len(b.Nodes))
	return b.left + float64(number)*(width+gap), width
}

// A node has its task at the top and its replicas below. Bytes from other nodes run between the two.
func (b *Storyboard) taskBand() band { return band{b.nodes.top + 8, b.nodes.height * 0.25} }

func (b *Storyboard) replicaBand() band {
	height := b.nodes.height * 0.22
	return band{b.nodes.bottom() - 23 - height, height}
}

// replica returns the left and the width of a block's place on a node. It is the same on every node.
func (b *Storyboard) replica(node, block int) (left, width float64) {
	left, width = b.node(node)
	step := (width - 2*inset + 3) / float64(max(len(b.Blocks), 3))
	return left + inset + float64(block)*step, step - 3
}

func (b *Storyboard) drawReplicas() m.Node {
	at := b.replicaBand()
	// On a narrow board the nodes and the sentence name them, and arrows cross the line above.
	shapes := m.Group{m.If(!b.narrow(), b.name("replicas", band{at.top + 6, at.height}))}
	for node, name := range b.Nodes {
		left, width := b.node(node)
		shapes = append(shapes, b.nodes.rect("panel", left, width),
			textAround("soft", left+width/2, b.nodes.bottom()-7, Fitting(width, b.Lang.T("story.node", name), name)))
	}
	for i, block := range b.Blocks {
		for _, node := range block.Nodes {
			left, width := b.replica(node, i)
			shapes = append(shapes, m.El("g."+tone(i), at.rect("filled", left, width),
				at.label("on", left, width, b.Lang.T("story.block", i+1), strconv.Itoa(i+1))))
		}
	}
	return shapes
}

// arrow draws a path that ends at x and y, with a head that points down for a direction of 1 and up for -1.
func arrow(class, path string, x, y, direction float64) m.Node {
	back := y - 7*direction
	return m.El("g"+class, Path("shaft", path, segment(" ", x, back)),
		Path("tip", segment("M", x, y), segment("L", x-4.5, back), "h9z"))
}

func (b *Storyboard) drawTasks() m.Node {
	at := b.taskBand()
	shapes := m.Group{m.If(!b.narrow(), b.name("tasks", at))}
	for i, task := range b.Tasks {
		left, width := b.node(task.Node)
		from, to := b.x(task.Start+task.Length/2), left+width/2
		top := b.splits.bottom()
		curve := segment("M", from, top+1) + segment("C", from, top+(b.nodes.top-top)*0.75, to, top+6)
		label := Fitting(width/Boldness-2*inset, b.Lang.T("story.task", i+1), b.Lang.T("story.taskShort", i+1))
		shapes = append(shapes, arrow("", curve, to, at.top-1, 1), pill(label, left+inset, width-2*inset, at))
	}
	return shapes
}

func (b *Storyboard) drawReads() m.Node {
	var shapes m.Group
	top, bottom := b.taskBand().bottom()+1, b.replicaBand().top-1
	for _, task := range b.Tasks {
		for _, read := range task.Reads {
			source, width := b.replica(read.Node, read.Block)
			target, _ := b.replica(task.Node, read.Block)
			from, to, across := source+width/2, target+width/2, (top+bottom)/2+4
			if read.Node == task.Node {
				shapes = append(shapes, arrow(".local", segment("M", from, bottom), to, top, -1))
				continue
			}
			path := segment("M", from, bottom, from, across, to, across)
			shapes = append(shapes, arrow(".remote", path, to, top, -1))
		}
	}
	return append(shapes, b.networkWords())
}

// networkWords labels the first read from another node, in the nearest node that has no task.
func (b *Storyboard) networkWords() m.Node {
	fetching := slices.IndexFunc(b.Tasks, func(t lesson.StoryTask) bool { return t.Remote() > 0 })
	if fetching < 0 {
		return nil
	}
	task := b.Tasks[fetching]
	isRemote := func(r lesson.StoryRead) bool { return r.Node != task.Node }
	source := task.Reads[slices.IndexFunc(task.Reads, isRemote)].Node
	for _, node := range []int{source, (source + task.Node) / 2, source - 1, source + 1} {
		isBusy := slices.ContainsFunc(b.Tasks, func(t lesson.StoryTask) bool { return t.Node == node })
		if node >= 0 && node < len(b.Nodes) && !isBusy {
			left, width := b.node(node)
			y := b.taskBand().middle()
			route := Fitting(width, b.Lang.T("story.network"), b.Lang.T("story.networkShort"))
			return m.El("g.remote", textAround("side", left+width/2, y-3, Fitting(width, b.Sizes.Of(task.Remote()))),
				textAround("side", left+width/2, y+storyLineHeight-5, route))
		}
	}
	return nil
}
