package picture

import (
	"path"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/explain/advice"
	"splitlens/internal/model"
	m "splitlens/internal/ui/markup"
)

// A streamKind says whether a reader that is dropped into a file finds a place to start. It ends the key of its
// caption.
type streamKind string

const (
	noStart    streamKind = "noStart"    // the codec must read from the first byte
	keptWhole  streamKind = "keptWhole"  // the input format refuses to cut
	fitsOne    streamKind = "fitsOne"    // the file could be cut, but is too short
	atMarks    streamKind = "atMarks"    // the codec finds the start of its next block
	atLineEnds streamKind = "atLineEnds" // plain text
	notText    streamKind = "notText"    // cut as text, which it is not
)

// Where things stand in the glass, as parts of its width. The bytes are a sketch, since the file has no content.
const (
	streamCut  = 0.4
	streamMark = 0.6 // the first place to start after the cut
	markEvery  = 0.3
)

// showStream shows whether a second reader could start at the file's first cut.
func (g *glass) showStream() {
	g.at, g.draw = g.cut.File.Size()/2, g.drawStream
	if g.cut.Pieces() > 1 {
		g.at, _ = g.cut.Piece(1)
	} else if g.cut.SplitSize > 0 && g.cut.SplitSize < g.cut.File.Size() {
		g.at = g.cut.SplitSize
	}
}

func (g *glass) streamKind() streamKind {
	switch isWhole := g.cut.Kind == core.Unsplittable; {
	case isWhole && g.Sides[g.side].Planner.WhyWhole(g.cut.File).Kind == model.WholeByCodec:
		return noStart
	case isWhole:
		return keptWhole
	case g.cut.Pieces() == 1:
		return fitsOne
	case g.isCompressed(g.row):
		return atMarks
	case advice.LooksLikeText(g.cut.File.Path):
		return atLineEnds
	}
	return notText
}

func (g *glass) drawStream() m.Node {
	g.placeBar(34, 26, 18, 64) // with room for the second reader, and for the arrows
	whole := g.tape("part.uncut", g.bar, 0, g.Width)
	if g.decided == 0 {
		question := g.sign("soft", textAround("inverse", 0, baseline, "?"))
		return m.Group{whole, g.noise(), g.bar.grown(10, 6).line("ghost", g.Width*streamCut), question}
	}
	kind, suffix := g.streamKind(), explain.Legible(path.Ext(g.cut.File.Path), 12)
	// With the file in its id, the answer appears anew when the magnifier moves on.
	id := m.Attrs("id", g.ID+"stream"+EndProbe(g.side, g.row))
	caption := g.caption(g.Lang.T("lens.stream."+string(kind), suffix))
	return m.Group{whole, m.El("g.appears", id, g.streamReaders(kind), g.noise(), g.starts(kind), caption)}
}

// noise fills the tape with bars of no meaning.
func (g *glass) noise() m.Node {
	var bars []string
	seed := uint32(g.row + 1)
	for x := 8.0; x < g.Width-8; x += 5 {
		seed = seed*1664525 + 1013904223
		height := g.bar.height * (0.15 + 0.55*float64(seed>>24)/256)
		bars = append(bars, segment("M", x, g.bar.middle()-height/2), segment("v", height))
	}
	return Path("noise", bars...)
}

// starts draws the places at which a reader can start.
func (g *glass) starts(kind streamKind) (shapes m.Group) {
	inside := g.bar.grown(-2, -2)
	for i := -1.0; i <= 1; i++ {
		x := g.Width * (streamMark + i*markEvery)
		if kind == atLineEnds {
			shapes = append(shapes, inside.rect("start", x-18, 18), textAround("dark", x-9, inside.baseline(), "↵"))
		}
		if kind == atMarks {
			shapes = append(shapes, inside.rect("start", x, 10))
		}
	}
	return shapes
}

// streamReaders draws who reads which bytes, and what becomes of a second reader at the cut.
func (g *glass) streamReaders(kind streamKind) m.Node {
	const tick, cross, exclamation = "M-5 0l4 4 6-8", "M-4-4l8 8M4-4l-8 8", "M0-6v7M0 5v.5"
	cut, mark, top := g.Width*streamCut, g.Width*streamMark, g.bar.top
	cutLine := g.bar.grown(10, 4).line("cutLine", cut)
	warning := func(shape, key string) m.Node {
		words := Fitting(g.Width-cut-22, g.Lang.T(key))
		return m.Group{g.sign("bad", Path("", shape)), textFrom("bad", cut+18, top-16, words)}
	}
	switch kind {
	case atMarks, atLineEnds:
		return m.Group{
			g.streamReader(0, 0, mark), g.streamReader(1, mark, g.Width), cutLine, g.sign("good", Path("", tick)),
			Path("onward", segment("M", cut+13, top-20), segment("Q", mark+4, top-24, mark+4, top-3), "m-5-6l5 6 4-7"),
			textFrom("ink", mark+16, top-12, Fitting(g.Width-mark-20, g.Lang.T("lens.startsHere"))),
		}
	case notText:
		return m.Group{
			g.streamReader(0, 0, cut), g.streamReader(1, cut, g.Width),
			hatch("garbled", cut, top, g.Width-cut-3, g.bar.height), cutLine, warning(exclamation, "lens.cutAnyway"),
		}
	case noStart:
		refused := g.bar.grown(10, 0).line("ghost", cut)
		return m.Group{g.streamReader(0, 0, g.Width), refused, warning(cross, "lens.noStart")}
	}
	return g.streamReader(0, 0, g.Width)
}

// streamReader colours the bytes that the task of a piece reads, and draws its arrow below them.
func (g *glass) streamReader(piece int64, left, right float64) m.Node {
	name, y := g.taskName(g.row, piece), g.bar.bottom()+14
	from, to := max(left+4, glassPadding), min(right-4, g.Width-glassPadding)
	return m.Group{
		g.tape(pieceClass(piece), g.bar, left, right), textFrom("tag", from, y+baseline, name),
		Path("onward", segment("M", from+TextWidth(name)*Boldness+5, y), segment("H", to), "m-7-4l7 4-7 4"),
	}
}

// sign draws a disc above the cut, with a shape in it.
func (g *glass) sign(class string, inside m.Node) m.Node {
	return m.El("g.sign", placedAt(g.Width*streamCut, g.bar.top-20), dot(class, 0, 0, 11), inside)
}
