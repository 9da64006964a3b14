package picture

import (
	"slices"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/explain/advice"
	"splitlens/internal/text/units"
	m "splitlens/internal/ui/markup"
)

// A Lens draws files with a magnifier on one cut, and below them a glass with what happens at that cut.
// The plan decides what the glass shows: the lines of a text, a compressed stream, or the tail against its 10%.
type Lens struct {
	*Picture
	File    *core.File // the file under the magnifier; nil is the first
	Readers int64      // how many readers of a text are shown so far
}

const (
	shortLens     = 200 // below this height, the picture leaves out its sentences
	leastFileRoom = 70
	magnifierRoom = 26 // at the right of the files, for a magnifier on the last one's end
	glassPadding  = 12
)

// A glass is one side of a [Lens] while it is drawn. What it shows is drawn from its own top left corner.
type glass struct {
	Lens
	side, row int
	cut       core.Cut // of the file under the magnifier
	decided   int64    // how many of its pieces are drawn so far
	height    float64
	isShort   bool
	bar       band // of the file's bytes in the glass

	// What it shows.
	at    core.Bytes    // the offset under the magnifier
	reach float64       // the bytes that the file needs room for, if more than it has
	draw  func() m.Node // nil for a file with nothing to magnify
}

// Draw draws one side.
func (l Lens) Draw(side int) Drawing {
	d := Drawing{Key: "lens", Height: l.Height}
	g := &glass{Lens: l, side: side, isShort: d.Height < shortLens}
	rows, magnified := g.rowsAround()
	if len(rows) == 0 {
		return d
	}
	g.row = rows[magnified]
	g.cut, g.decided = g.cutOf(g.row), g.piecesCut(g.row)
	g.chooseSubject(rows)

	var files []linedUp
	for _, row := range rows {
		files = append(files, lineupEntry(g.cutOf(row).File, l.Size))
	}
	files[magnified].length = max(files[magnified].length, g.reach)
	line := lineUp(files, l.Width-magnifierRoom)
	strip := band{line.titleHeight + 7, min(d.Height/10, 30)}
	glassTop := strip.bottom() + min(d.Height/12, 26)
	g.height = d.Height - glassTop - 2

	x := files[magnified].left + 1 + line.perByte*float64(g.at)
	var strips m.Group
	for i, row := range rows {
		left := files[i].left + 1
		strips = append(strips, Moved(left, strip.top, g.file(row, line.perByte, strip.height, x-left)))
	}
	if g.draw == nil {
		d.add(line.titles(), strips)
		return d
	}
	cone := Path("cone", segment("M", x, strip.middle()), segment("L", l.Width-glassPadding, glassTop),
		segment("H", glassPadding), "z")
	d.add(cone, line.titles(), group(strips), magnifier(x, strip.middle(), strip.height/2+4),
		Moved(0, glassTop, g.frame("opaque"), g.draw(), g.frame("rim")))
	return d
}

func (g *glass) cutOf(row int) core.Cut {
	cut, _ := g.Cut(row, g.side)
	return cut
}

// rowsAround returns as many of the shown rows as there is room for, and the place of the magnified file among them.
func (g *glass) rowsAround() (rows []int, magnified int) {
	for _, row := range g.Shown {
		if _, listed := g.Cut(row, g.side); listed {
			rows = append(rows, row)
		}
	}
	isMagnified := func(row int) bool { return g.File != nil && g.cutOf(row).File.Path == g.File.Path }
	at, perPage := max(slices.IndexFunc(rows, isMagnified), 0), max(int(g.Width/leastFileRoom), 1)
	first := at - at%perPage
	return rows[first:min(first+perPage, len(rows))], at - first
}

func (g *glass) chooseSubject(rows []int) {
	side := g.Sides[g.side]
	_, hasAllowance := explain.TailRuleOf(side, g.cut)
	switch {
	case g.cut.File.Size() == 0 || g.cut.Pieces() == 0:
	case g.cut.File.Content != nil && !side.Planner.Packs && g.isPlainText(g.row):
		g.showLines()
	case hasAllowance && !slices.ContainsFunc(rows, func(row int) bool { return !g.isPlainText(row) }):
		g.showTail()
	default:
		g.showStream()
	}
}

func (g *glass) isCompressed(row int) bool {
	return g.Sides[g.side].Plan.IsCompressed(int(g.Rows[row].Index[g.side]))
}

func (g *glass) isPlainText(row int) bool {
	cut := g.cutOf(row)
	return cut.Kind != core.Unsplittable && !g.isCompressed(row) && advice.LooksLikeText(cut.File.Path)
}

// piecesCut returns how many of a file's pieces are drawn so far.
func (g *glass) piecesCut(row int) int64 {
	switch {
	case g.Hidden:
		return 0
	case g.Grown != nil:
		return min(g.Grown(g.side, row), g.cutOf(row).Pieces())
	}
	return g.cutOf(row).Pieces()
}

// taskName names the task of a file's piece. A planner that packs numbers its tasks in another order.
func (g *glass) taskName(row int, piece int64) string {
	if g.Sides[g.side].Planner.Packs {
		return ""
	}
	return Ordinal(g.firstTask(g.side, row), piece)
}

// pieceClass makes neighbouring pieces differ in shade.
func pieceClass(piece int64) string { return "piece" + m.When(piece%2 == 1, ".odd") }

// file draws a row's file with the pieces that are cut so far. Their labels keep clear of the magnifier.
func (g *glass) file(row int, perByte, height, magnifierX float64) m.Node {
	cut := g.cutOf(row)
	shapes := m.Group{Rect("part.uncut", 0, 0, max(perByte*float64(cut.File.Size())-1, 2), height)}
	count := g.piecesCut(row)
	if count > mostDrawn {
		start, length := cut.Piece(count - 1)
		many := manyBox("piece", 0, 0, perByte*float64(start+length), height, "× "+units.Count(count))
		return append(shapes, many)
	}
	for k := range count {
		start, length := cut.Piece(k)
		name := g.taskName(row, k)
		left, width := perByte*float64(start), perByte*float64(length)
		from, to, radius := left, left+width, height/2+4
		if magnifierX < left+width/2 {
			from = max(from, magnifierX+radius)
		} else {
			to = min(to, magnifierX-radius)
		}
		label := Fitting(to-from, name+m.When(name != "", " · ")+g.Size(length), name)
		shapes = append(shapes, m.El("g.falls", Rect(pieceClass(k), left, 0, max(width-1, 2), height),
			glidingLabel("ink", (from+to)/2, height/2+baseline, label)))
	}
	return shapes
}

func magnifier(x, y, radius float64) m.Node {
	return m.El("g.magnifier.glides", placedAt(x, y),
		dot("eyepiece", 0, 0, radius), Line("grip", radius*0.8, radius*0.8, radius*1.35, radius*1.35))
}

func (g *glass) frame(class string) m.Node {
	size := m.Attrs("x", "1.5", "width", m.Number(g.Width-3), "height", m.Number(g.height))
	return m.El("rect."+class, size, m.Attrs("rx", "16"))
}

// captionRoom is the height at the foot of the glass that is kept for a sentence.
func (g *glass) captionRoom() float64 {
	const oneLineFrom = 560
	switch {
	case g.isShort:
		return 0
	case g.Width >= oneLineFrom:
		return lineHeight + glassPadding
	}
	return 2*lineHeight + glassPadding
}

// placeBar centres the file's bytes in the glass, with that much room above and below them.
func (g *glass) placeBar(above, below, least, most float64) {
	room := g.height - g.captionRoom() - above - below
	height := min(max(room-glassPadding, least), most)
	g.bar = band{above + (room-height)/2, height}
}

// caption draws a sentence at the foot of the glass.
func (g *glass) caption(text string) m.Node {
	if g.isShort || text == "" {
		return nil
	}
	lines := Wrap(text, (g.Width-glassPadding)/Boldness)
	return m.El("g.appears", textLines("name", "middle", g.Width/2, g.height-g.captionRoom()+FontSize, lines))
}

// textLines draws lines of text, from the baseline y down.
func textLines(class, anchor string, x, y float64, lines []string) (shapes m.Group) {
	for i, line := range lines {
		shapes = append(shapes, Label(class, anchor, x, y+float64(i)*lineHeight, m.Text(line)))
	}
	return shapes
}

// centred draws text around x, as far as it then stays in the glass.
func (g *glass) centred(class string, x, y float64, text string) m.Node {
	margin := TextWidth(text)/2 + glassPadding
	return textAround(class, min(max(x, margin), g.Width-margin), y, text)
}

// tape draws a stretch of the file with square ends, since it may run on beyond the glass.
func (g *glass) tape(class string, at band, left, right float64) m.Node {
	left, right = max(left, 2), min(right, g.Width-2)
	return m.If(right > left, Path(class, at.block(left, right)))
}
