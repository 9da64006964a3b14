package picture

import (
	"strings"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/schedule"
	"splitlens/internal/text/units"
	m "splitlens/internal/ui/markup"
)

const (
	blocksTop             = 18
	storedHeight          = 17
	bytesTop, bytesHeight = 38, 11
	fileGap               = 12
	mostBlocksDrawn       = 100
)

// TaskBytes is a picture of files side by side: their blocks with their hosts, and one task's bytes in them.
type TaskBytes struct {
	Run   *schedule.Run
	Input *schedule.Input
	Files []*core.File
	Width float64
}

// Draw returns the picture, which is always as high.
func (b TaskBytes) Draw() Drawing {
	d := Drawing{Key: "bytes", Height: bytesTop + bytesHeight + 2}
	share := (b.Width + fileGap) / float64(len(b.Files))
	for i, f := range b.Files {
		d.Shapes = append(d.Shapes, Moved(share*float64(i), 0, b.file(f, share-fileGap)))
	}
	return d
}

func (b TaskBytes) file(f *core.File, width float64) m.Group {
	x := func(offset core.Bytes) float64 { return width * float64(offset) / float64(max(f.Size(), 1)) }
	size := " " + units.Size(f.Size())
	name := explain.Legible(explain.FileName(f.Path), max(int((width-TextWidth(size))/9), 6))
	// However many blocks there are, the paths have a step for each unit of width at most.
	read, fetched := make([]bool, max(int(width), 1)), make([]bool, max(int(width), 1))
	for _, r := range b.Input.Reads {
		if r.File != f {
			continue
		}
		first, remote := min(int(x(r.Start)), len(read)-1), b.Run.IsRemote(r, b.Input.Node)
		for at := first; at < min(max(int(x(r.Start+r.Length)), first+1), len(read)); at++ {
			read[at], fetched[at] = true, fetched[at] || remote
		}
	}
	return m.Group{
		Label("soft", "", 0, FontSize, m.El("tspan.name", m.Text(name)), m.Text(size)),
		Moved(0, blocksTop, storedBlocks(b.Run, f, x(1))),
		Rect("node", 0, bytesTop, width, bytesHeight),
		stretches("reading", read), stretches("fetching", fetched), stretches("outline", read),
	}
}

// storedBlocks draws a file's blocks, with the nodes that hold each.
func storedBlocks(run *schedule.Run, f *core.File, perByte float64) m.Node {
	width, blockWidth := perByte*float64(f.Size()), perByte*float64(run.BlockSizeOf(f))
	var edges string
	var hosts m.Group
	for i := 0; i < len(f.Blocks) && len(f.Blocks) <= mostBlocksDrawn; i++ {
		left := float64(i) * blockWidth
		room := min(blockWidth, width-left)
		edges += m.When(i > 0, segment("M", left, 0)+segment("v", storedHeight))
		if names := Fitting(room, strings.Join(f.Blocks[i].Hosts, " ")); names != "" && !run.InObjectStore() {
			names = explain.Legible(names, len(names))
			hosts = append(hosts, textAround("ink", left+room/2, storedHeight/2.0+baseline, names))
		}
	}
	return m.Group{Rect("stored", 0, 0, width, storedHeight), Path("block-edge", edges), hosts}
}

// stretches draws a box over each run of units that are on.
func stretches(class string, on []bool) m.Node {
	d, start := "", 0
	for at := range on {
		if !on[at] {
			start = at + 1
		} else if at+1 == len(on) || !on[at+1] {
			d += band{bytesTop, bytesHeight}.block(float64(start), float64(at+1))
		}
	}
	return Path(class, d)
}
