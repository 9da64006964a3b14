package picture

import (
	"splitlens/core"
	"splitlens/internal/explain"
	m "splitlens/internal/ui/markup"
)

const lineupGap = 12

// A lineup is files side by side on one scale, each under its name and size.
type lineup struct {
	files       []linedUp
	perByte     float64
	titleHeight float64 // of one line, or of two where that leaves the files much more room
}

// A linedUp is one file of a lineup.
type linedUp struct {
	name, size string
	length     float64 // in bytes
	left, room float64 // set by lineUp; the room is for the file or its title, whichever is wider
}

// lineupEntry takes the function that writes the file's size.
func lineupEntry(f *core.File, write func(core.Bytes) string) linedUp {
	return linedUp{name: explain.FileName(f.Path), size: write(f.Size()), length: float64(f.Size())}
}

func (f linedUp) titleWidth(titleHeight float64) float64 {
	if titleHeight > lineHeight {
		return max(TextWidth(f.name)*Boldness, TextWidth(f.size))
	}
	return TextWidth(f.name)*Boldness + TextWidth(" "+f.size)
}

// lineUp shares a width among files.
func lineUp(files []linedUp, width float64) lineup {
	oneLine := lineup{files: files, titleHeight: lineHeight}
	twoLines := lineup{files: files, titleHeight: 2 * lineHeight}
	width -= lineupGap * float64(len(files)-1)
	share := width / float64(max(len(files), 1))
	oneLine.fit(width, width)
	twoLines.fit(width, share)
	chosen, widestTitle := oneLine, width
	if oneLine.perByte < 0.85*twoLines.perByte {
		chosen, widestTitle = twoLines, share
	}
	left := 0.0
	for i, f := range files {
		files[i].left, files[i].room = left, chosen.roomOf(f, widestTitle)
		left += files[i].room + lineupGap
	}
	return chosen
}

func (l lineup) roomOf(f linedUp, widestTitle float64) float64 {
	return max(f.length*l.perByte, min(f.titleWidth(l.titleHeight), widestTitle))
}

// fit finds the largest scale at which all files fit, by bisection.
func (l *lineup) fit(width, widestTitle float64) {
	total := 1e-9
	for _, f := range l.files {
		total += f.length
	}
	low, high := 0.0, width/total
	for range 16 {
		l.perByte = (low + high) / 2
		needed := 0.0
		for _, f := range l.files {
			needed += l.roomOf(f, widestTitle)
		}
		if needed > width+0.01 {
			high = l.perByte
		} else {
			low = l.perByte
		}
	}
	l.perByte = low
}

// titles draws each file's name and size.
func (l lineup) titles() m.Node {
	var shapes m.Group
	for _, f := range l.files {
		if l.titleHeight > lineHeight {
			name := shortenName(f.name, (f.room+lineupGap/2)/Boldness)
			shapes = append(shapes, textFrom("name", f.left, FontSize, name),
				textFrom("soft", f.left, FontSize+lineHeight-1, Fitting(f.room+lineupGap, f.size)))
		} else {
			name := m.El("tspan.name", m.Text(shortenName(f.name, f.room)))
			shapes = append(shapes, Label("soft", "", f.left, FontSize, name, m.Text(" "+f.size)))
		}
	}
	return group(shapes)
}

// labelledBox draws a box with the first of the labels that fits in it.
func labelledBox(class string, x, y, width, height float64, labels ...string) m.Node {
	label := m.When(height >= FontSize, Fitting(width, labels...))
	return group(Rect(class, x, y, max(width-1, 2), height),
		glidingLabel("ink", x+width/2, y+height/2+baseline, label))
}

// manyBox draws one box that stands for things too many to draw.
func manyBox(class string, x, y, width, height float64, labels ...string) m.Node {
	return group(labelledBox(class, x, y, width, height, labels...),
		ticks("seams", x, y, width, height, min(height/6, 6)))
}

// moving draws shapes that glide to their new place and size, when an element of that id is drawn elsewhere.
func moving(id string, x, y float64, shapes ...m.Node) m.Node {
	return m.El("g.moves", m.Attrs("id", id, "transform", translation(x, y)), m.Group(shapes))
}
