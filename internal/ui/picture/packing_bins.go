package picture

import (
	"strings"

	"splitlens/core"
	"splitlens/internal/text/units"
	m "splitlens/internal/ui/markup"
)

const (
	widestBin   = 170
	mostStacked = 12 // pieces of one task; more merge into one box
)

// bins are the tasks of a [Packing]: upright, side by side on one floor.
type bins struct {
	*Packing
	top, floor  float64
	left, pitch float64
	perByte     float64
	isShort     bool    // there is no room for sizes and a key below the floor
	brim        float64 // where their walls end
	hasLine     bool    // the limit is drawn there
}

func (p *Packing) findLimit() {
	if p.Planner.Packs {
		bin := p.Planner.Packing.Bin(p.Plan)
		p.limit, p.overhead = bin.Capacity, float64(bin.Overhead)
		for _, term := range []core.Term{core.MaxSize, core.MaxSplitBytes, core.DesiredSplitBytes} {
			if p.Plan.Terms[term] == int64(p.limit) {
				p.limitName = string(term)
			}
		}
		return
	}
	p.limitName = "splitSize"
	for i := p.files.first; i < p.files.end; i++ {
		size := p.Plan.Cut(i).SplitSize
		if p.limit != 0 && size != p.limit {
			p.limit = 0
			return
		}
		p.limit = size
	}
}

// loadOf returns the height of parts in a task, in bytes.
func (p *Packing) loadOf(parts []core.Part) float64 {
	return float64(core.Task{Parts: parts}.Length()) + p.overhead*float64(max(len(parts)-1, 0))
}

// tallest returns the bytes that the height of a page of tasks must hold.
func (p *Packing) tallest() float64 {
	load := 1.0
	for i := p.tasks.first; i < p.tasks.end; i++ {
		load = max(load, p.loadOf(p.Plan.Task(int64(i)).Parts))
	}
	// A limit far above every load would squeeze the pieces out of sight.
	if float64(p.limit) <= 4*load {
		return max(load, float64(p.limit))
	}
	return load
}

func (p *Packing) binsFrom(top float64) *bins {
	const leastRoomy, mostApart = 110, 5
	b := &bins{Packing: p, top: top, brim: top, floor: p.Height - 3*lineHeight - 8, isShort: p.Height-top < leastRoomy}
	if b.isShort {
		b.floor = p.Height - lineHeight - 4
	}
	count := float64(max(p.tasks.len(), 1))
	b.pitch = min(p.Width/count, widestBin)
	b.left = (p.Width - count*b.pitch) / 2
	tallest := p.tallest()
	if p.Other.Works() {
		other := &Packing{Plan: p.Other.Plan, Planner: p.Other.Planner, Width: p.Width}
		other.choosePages()
		other.findLimit()
		// Much shorter tasks keep a scale of their own, or their pieces could not be seen.
		if shared := other.tallest(); shared < mostApart*tallest {
			tallest = max(tallest, shared)
		}
	}
	b.perByte = (b.floor - top) / tallest
	if y := b.floor - b.perByte*float64(p.limit); p.limit != 0 && y >= top-0.5 {
		b.brim, b.hasLine = y, !p.Hidden
	}
	return b
}

func (b *bins) topOf(task int) float64 { return b.floor - b.perByte*b.loadOf(b.held(task).Parts) }

// draw draws the tasks that have a piece, and returns the places of their pieces. More would give the count away.
func (b *bins) draw() (m.Node, []placedPiece) {
	var shapes m.Group
	var pieces []placedPiece
	gap := min(b.pitch/5, 26)
	for task := b.tasks.first; task < b.tasks.end && b.firstMove(task) < b.At.Moves; task++ {
		x, width, held := b.left+b.pitch*float64(task-b.tasks.first)+gap/2, b.pitch-gap, b.held(task)
		walls := Path("bin"+m.When(b.firstMove(task+1) <= b.At.Moves, ".full"),
			segment("M", x-2, b.brim), segment("V", b.floor+1.5), segment("h", width+3), segment("V", b.brim))
		size := b.sizes.Of(held.Length())
		number, _, _ := strings.Cut(size, " ")
		between, stacked := b.stack(task, held.Parts, x, width)
		pieces = append(pieces, stacked...)
		shapes = append(shapes, m.El("g.appears", walls, between,
			textAround("name", x+width/2, b.floor+lineHeight+1, Fitting(b.pitch+4, "#"+units.Count(int64(task+1)))),
			m.If(!b.isShort, textAround("soft", x+width/2, b.floor+2*lineHeight, Fitting(b.pitch, size, number)))))
	}
	line := m.If(b.hasLine, Line("limit.appears", 0, b.brim, b.Width, b.brim))
	return group(Line("mark", 0, b.floor+2, b.Width, b.floor+2), group(line), group(shapes)), pieces
}

// stack places a task's parts from the floor up, and draws what lies under and between them.
func (b *bins) stack(task int, parts []core.Part, x, width float64) (shapes m.Group, pieces []placedPiece) {
	merged := 0
	if len(parts) > mostStacked {
		merged = len(parts)
	}
	if merged > 0 && b.firstMove(task)+merged == b.At.Moves && b.At.Moves < b.firstMove(task+1) {
		merged-- // the piece that has just fallen
	}
	y := b.floor - b.perByte*b.loadOf(parts[:merged])
	if merged > 0 {
		count := units.Count(int64(merged))
		shapes = append(shapes, manyBox("part.mixed", x, y, width, b.floor-y, "× "+count, "×"+count))
	}
	overhead := b.perByte * b.overhead
	for i := merged; i < len(parts); i++ {
		if i > 0 && overhead > 0 {
			y -= overhead
			shapes = append(shapes, hatch("overhead", x, y, width-1, overhead))
		}
		height := b.perByte * float64(parts[i].Length)
		y -= height
		pieces = append(pieces, placedPiece{b.moved(b.firstMove(task) + i), x, y, width, max(height-1, 1)})
	}
	return shapes, pieces
}

// key names the limit's line, and says which files and tasks are drawn if not all are.
func (b *bins) key() m.Node {
	text := m.When(b.limit > 0 && !b.Hidden, b.limitName+" "+b.sizes.Of(b.limit))
	y, left := b.Height-3, 0.0
	var shapes m.Group
	if b.hasLine && TextWidth(text)*Boldness < b.left {
		shapes, text = m.Group{textFrom("tag", 0, b.brim+lineHeight, text)}, ""
	} else if b.hasLine {
		shapes, left = m.Group{Line("limit", 0, y-baseline, 18, y-baseline)}, 24
	}
	var notes []string
	if b.At.Moves > 0 && b.tasks.len() < b.tasks.total {
		notes = append(notes, b.Lang.T("packing.someTasks", b.tasks.len(), b.tasks.total))
	}
	if b.files.len() < b.files.total {
		notes = append(notes, b.Lang.T("packing.someFiles", b.files.len(), b.files.total))
	}
	isShared := b.firstMove(b.tasks.end)-b.firstMove(b.tasks.first) > b.tasks.len()
	if b.overhead > 0 && isShared && b.At.Moves > 0 {
		notes = append(notes, b.Lang.T("packing.overhead"))
	}
	room := b.Width - left - TextWidth(text)
	for len(notes) > 0 && Fitting(room, strings.Join(notes, " · ")) == "" {
		notes = notes[:len(notes)-1]
	}
	return m.If(!b.isShort, group(shapes, textFrom("side", left, y, text),
		textUpTo("soft", b.Width, y, strings.Join(notes, " · "))))
}
