package picture

import (
	"math"
	"strconv"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/model"
	"splitlens/internal/text/units"
	m "splitlens/internal/ui/markup"
)

const mostParts = 14 // that one task shows; the rest collapse into one box

// A shelf is the layout of a side that packs. Each task is a bin, filled with parts of files.
type shelf struct {
	*Picture
	model.Bin
	side        int
	left, right float64 // the room for a bin
	top, height float64 // of a bin, in its row
	rowHeight   float64
	perByte     float64
	flat        bool // each bin's words stand beside it, not above
}

// tasks draws a row for each run of tasks on the page.
func (p *Picture) tasks(side int) (drawings []Drawing) {
	const lowestWithWordsAbove = 54
	s := shelf{Picture: p, Bin: p.Sides[side].Planner.Packing.Bin(p.Sides[side].Plan), side: side}
	s.left, s.right, s.top, s.height, s.rowHeight = 1, p.Width-1, 22, 30, 62
	runs := p.runs(side)
	scale := 1.0
	for _, r := range runs {
		scale = max(scale, s.load(r.tasks[0].Parts))
	}
	if p.Height == 0 && p.Short && len(runs) > 3 || p.Height > 0 && p.Height < lowestWithWordsAbove*float64(len(runs)) {
		for _, r := range runs {
			s.left = max(s.left, TextWidth(r.name())*Boldness+6)
		}
		s.flat, s.right, s.top, s.height, s.rowHeight = true, p.Width-TextWidth("100% "), 3, 20, 28
	}
	if p.Height > 0 && len(runs) > 0 {
		room := max(p.Height-p.heightForUnread(), p.Height/2)
		s.rowHeight = min(math.Floor(room/float64(len(runs))), s.top+thickestBar+10)
		s.height = max(s.rowHeight-s.top-7, thinnestBar)
	}
	// A capacity far above every load would squeeze the parts out of sight.
	s.perByte = (s.right - s.left) / max(scale, min(float64(s.Capacity), 4*scale))
	for _, r := range runs {
		drawings = append(drawings, s.bin(r))
	}
	return drawings
}

// A run is a task, or several in a row that each hold one equal piece of the same file.
type run struct {
	first int64
	tasks []core.Task
}

func (r run) name() string { return ordinals(units.TallyOf(r.first), 0, int64(len(r.tasks)-1)) }

func (r run) parts() (parts []core.Part) {
	if len(r.tasks) == 1 {
		return r.tasks[0].Parts
	}
	for _, task := range r.tasks {
		parts = append(parts, task.Parts...)
	}
	return parts
}

// runs returns the tasks on the page. Like tasks share a run only where height is scarce.
func (p *Picture) runs(side int) (runs []run) {
	plan, order := p.Sides[side].Plan, p.TaskOrder[side]
	listed := plan.TaskCount()
	if order != nil {
		listed = int64(len(order))
	}
	for place := p.FirstTask[side]; place < min(p.FirstTask[side]+int64(p.Tasks), listed); place++ {
		number := place
		if order != nil {
			number = int64(order[place])
		}
		task := plan.Task(number)
		if last := len(runs) - 1; p.Short && last >= 0 && runs[last].continuesWith(number, task) {
			runs[last].tasks = append(runs[last].tasks, task)
		} else {
			runs = append(runs, run{number, []core.Task{task}})
		}
	}
	return runs
}

func (r run) continuesWith(number int64, task core.Task) bool {
	first := r.tasks[0]
	if number != r.first+int64(len(r.tasks)) || len(first.Parts) != 1 || len(task.Parts) != 1 {
		return false
	}
	return first.Pass == task.Pass && first.Parts[0].File == task.Parts[0].File && first.Length() == task.Length()
}

// load is what the planner counts for parts: their bytes, and its overhead between each two.
func (s *shelf) load(parts []core.Part) float64 {
	return float64(LengthOf(parts)) + float64(s.Overhead)*float64(max(len(parts)-1, 0))
}

// LengthOf returns the bytes that parts hold together.
func LengthOf(parts []core.Part) core.Bytes { return core.Task{Parts: parts}.Length() }

func (s *shelf) baseline() float64 { return s.top + s.height/2 + 4.5 }

func (s *shelf) bin(r run) Drawing {
	capacity := min(float64(s.Capacity)*s.perByte, s.right-s.left)
	probe := s.probeOfRun(s.side, r)
	label := s.Lang.Plain(probe.Says)
	if probe.Unnamed > 0 {
		label += " " + s.Lang.T("table.moreParts", probe.Unnamed)
	}
	d := Drawing{Key: "task" + strconv.FormatInt(r.first, 10), Height: s.rowHeight, Shapes: m.Group{
		s.words(r),
		m.If(s.Capacity > 0, Rect("ghost.capacity", s.left-1, s.top-2.5, capacity+1.5, s.height+5)),
	}}
	if probe.Unnamed > 0 && s.OpenTask != nil {
		d.Button = m.Group{s.OpenTask(s.side, r.first), m.Attrs("data-probe", probe.ID, "title", label)}
		d.add(s.parts(r))
	} else {
		d.add(s.target("", probe.ID, label, s.parts(r)...))
	}
	return d
}

// words says which task a bin is, what it holds and how full that makes it.
func (s *shelf) words(r run) m.Node {
	task, name, share, fullness, origin := r.tasks[0], r.name(), "", "", ""
	if s.Capacity > 0 {
		share = units.Count(int64(min(100*s.load(task.Parts)/float64(s.Capacity)+0.5, 1e15))) + "%"
		fullness = s.Lang.T("picture.binFull", share, s.Size(s.Capacity))
	}
	if s.flat {
		return m.Group{
			textFrom("name", 0, s.baseline(), name),
			textUpTo("soft", s.Width, s.baseline(), Fitting(s.Width-s.right+5, share)),
		}
	}
	if task.Pass != "" {
		origin = s.Lang.T("pass."+string(task.Pass)) + m.When(fullness != "", " · ")
	}
	detail := " " + s.Lang.T("picture.binHolds", s.Size(task.Length()), len(task.Parts))
	if len(r.tasks) > 1 {
		detail = " " + s.Size(task.Length()) + " × " + strconv.Itoa(len(r.tasks))
	}
	remark := Fitting(s.Width-TextWidth(name+detail)-10, origin+fullness, origin+share, share)
	return m.Group{
		Label("soft", "", 0, FontSize, m.El("tspan.name", m.Text(name)), m.Text(detail)),
		textUpTo("soft", s.Width, FontSize, remark),
	}
}

// partLabel keeps to the wider side of the capacity's outline, where that runs through the part.
func (s *shelf) partLabel(left, right float64, labels []string) m.Node {
	edge := s.left + float64(s.Capacity)*s.perByte
	switch {
	case !around(edge, 0).touches(around((left+right)/2, TextWidth(Fitting(right-left, labels...)))):
	case edge-left > right-edge:
		right = edge
	default:
		left = edge
	}
	if label := Fitting(right-left, labels...); label != "" {
		return glidingLabel("ink", (left+right)/2, s.baseline(), label)
	}
	return nil
}

func (s *shelf) parts(r run) (shapes m.Group) {
	x, parts := s.left, r.tasks[0].Parts
	for i := 0; i < len(parts); i++ {
		held := parts[i : i+1]
		name, size := explain.Legible(explain.FileName(parts[i].File.Path), 20), s.Size(parts[i].Length)
		labels, colour := []string{name + " · " + size, name}, paint(s.Sides[s.side].Plan, parts[i].File)
		if i == mostParts-1 && len(parts) > mostParts {
			held = parts[i:]
			times := "× " + units.Count(int64(len(held)))
			labels, colour = []string{times + " · " + s.Size(LengthOf(held)), times}, ".mixed"
		}
		width := max(s.load(held)*s.perByte, 2)
		x = min(x, s.right-width)
		shapes = append(shapes, Rect("part"+colour, x, s.top, width-1, s.height))
		if len(held) > 1 {
			shapes = append(shapes, ticks("ticks.mixed", x, s.top, width, s.height, s.height/5))
		}
		shapes = append(shapes, s.partLabel(x, x+width, labels))
		if s.Probe.Side != s.side && (s.Probe.touches(held) || len(r.tasks) > 1 && s.Probe.touches(r.parts())) {
			shapes = append(shapes, Rect("light", x, s.top-3, width, s.height+6))
		}
		x += width
		i += len(held) - 1
		if gap := float64(s.Overhead) * s.perByte; gap >= 1 && i < len(parts)-1 {
			shapes = append(shapes, hatch("overhead", x, s.top+s.height/4, gap-1, s.height/2))
			x += gap
		}
	}
	return shapes
}
