package picture

import (
	"strconv"

	"splitlens/core"
	"splitlens/internal/explain"
	m "splitlens/internal/ui/markup"
)

func (b *Storyboard) drawFile() m.Node {
	name, size, end := explain.FileName(b.File.Path), b.Sizes.Of(b.File.Size()), b.x(b.File.Size())
	label := b.file.label("ink", b.left, end-b.left-20, name+" · "+size)
	if Fitting(end-b.left-20, name+" · "+size) == "" {
		label = textFrom("ink", end+14, b.file.baseline(), name+" · "+size)
	}
	bar := b.file.rect("panel", b.left, end-b.left)
	shapes := m.Group{b.name("file", b.file), bar, label}
	if b.Grip == nil {
		return shapes
	}
	handle := Handle{
		ID: b.ID + "story-end", X: end, Y: b.file.middle(), Label: b.Lang.T("picture.handle", name),
		Value: int64(b.File.Size()), Max: int64(b.Scale), ValueText: size,
	}
	track := Track{Scale: b.Scale, Zero: b.left / b.Width, Full: (b.left + b.width) / b.Width}
	return append(shapes, handle.Draw(b.Grip(track)))
}

func tone(block int) string { return "tone" + strconv.Itoa(block) }

// bar draws a range of the file with its name and size. If those do not fit, they stand after the file's end or above.
func (b *Storyboard) bar(class, key string, i int, start, length core.Bytes, at band) m.Node {
	name, number := b.Lang.T(key, i+1), strconv.Itoa(i+1)
	left := b.x(start)
	width := max(b.x(start+length)-left-1.5, 2.5)
	text := name + " · " + b.Sizes.Of(length)
	label := at.label("on", left, width, text, name, number)
	if isLast := start+length == b.File.Size(); isLast && Fitting(width, name, number) == "" {
		switch after := left + width + 6; {
		case at != b.blocks:
			label = textFrom("ink", after, at.baseline(), Fitting(b.Width-after+5, text, name))
		case Fitting(b.Width-after, text) != "":
			label = textFrom("ink", after, at.baseline(), text)
		default:
			taken := b.nameAbove("blocks")
			text = Fitting(b.Width-taken, text, b.Sizes.Of(length))
			end := max(left+width+20, taken+TextWidth(text)+5)
			label = textUpTo("ink", min(end, b.Width), at.top-6, text)
		}
	}
	return m.Group{at.rect(class, left, width), label}
}

func (b *Storyboard) drawBlocks() m.Node {
	shapes := m.Group{b.name("blocks", b.blocks)}
	for i, block := range b.Blocks {
		bar := b.bar("filled", "story.block", i, block.Start, block.Length, b.blocks)
		shapes = append(shapes, m.El("g."+tone(i), bar))
	}
	return shapes
}

func (b *Storyboard) drawSplits() m.Node {
	shapes := m.Group{b.name("splits", b.splits)}
	for i, task := range b.Tasks {
		shapes = append(shapes, m.El("g.range", b.bar("piece", "story.split", i, task.Start, task.Length, b.splits)))
	}
	return shapes
}

// drawAllowance draws the line where the next split appears or, if that is nearer, where the last one did.
func (b *Storyboard) drawAllowance() m.Node {
	at, split := b.Limit, len(b.Tasks)+1
	if size := b.File.Size(); at > b.Scale || at == 0 || b.Passed > 0 && size-b.Passed < at-size {
		at, split = b.Passed, len(b.Tasks)
	}
	isFarBehind := b.File.Size()-at > b.Tasks[0].Length/2
	if at == 0 || isFarBehind || b.Whole && !b.AbsorbsTail() { // the whole story leaves the allowance to lesson 2
		return nil
	}
	x := b.x(at)
	room := x - b.left - b.nameAbove("splits")
	words := Fitting(room, b.Lang.T("story.limit", split), b.Lang.T("story.limitShort", split))
	return m.Group{
		b.file.grown(3, 3).line("limit", x),
		upright("limit", x, b.splits.top-storyLineHeight, b.splits.top+7),
		upright("limit", x, b.splits.bottom()-7, b.splits.bottom()+5),
		m.If(at >= b.File.Size(), b.splits.grown(-9, -9).line("limit", x)),
		textUpTo("side", x-5, b.splits.top-6, words),
	}
}
