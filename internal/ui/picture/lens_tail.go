package picture

import (
	"splitlens/core"
	"splitlens/internal/explain"
	m "splitlens/internal/ui/markup"
)

// A tailWindow is the bytes around a file's last full split size that the glass shows.
type tailWindow struct {
	splitSize  core.Bytes
	fullSplits int64   // how many times the split size fits before the magnified cut
	from, span float64 // in bytes
}

// tailWindowOf returns the narrowest window that holds the file's end. One whose span is held is kept if it can be,
// so that nothing moves under a drag.
func tailWindowOf(cut core.Cut, held core.Bytes) (chosen tailWindow) {
	const lead = 0.15 // of a split size, shown before the cut
	splitSize := min(cut.SplitSize, explain.MaxDraggedLength)
	size, length := float64(splitSize), float64(cut.File.Size())
	fullSplits := max(int64(length/size+lead), 1)
	from := (float64(fullSplits) - lead) * size
	for _, w := range []tailWindow{
		{splitSize, fullSplits, 0, (float64(fullSplits) + 0.3) * size},
		{splitSize, fullSplits, from, size},
		{splitSize, fullSplits, from, 3 * lead * size},
	} {
		if length >= w.from && length <= w.from+w.span || chosen.span == 0 {
			chosen = w
			if core.Bytes(w.span) == held {
				break
			}
		}
	}
	return chosen
}

// showTail shows what is left of a file after its last full split, against the 10% that may join that split.
func (g *glass) showTail() {
	v := &tailView{g, tailWindowOf(g.cut, g.HeldScale)}
	g.at, g.reach, g.draw = core.Bytes(v.fullSplits)*v.splitSize, v.from+v.span, v.drawTail
	// Both sides draw the file on one scale.
	if other, listed := g.Cut(g.row, 1-g.side); listed && other.SplitSize > 0 {
		beside := tailWindowOf(other, 0)
		g.reach = max(g.reach, min(beside.from+beside.span, 2*g.reach))
	}
}

type tailView struct {
	*glass
	tailWindow
}

func (v *tailView) x(offset core.Bytes) float64 { return (float64(offset) - v.from) / v.span * v.Width }

func (v *tailView) drawTail() m.Node {
	v.placeBar(lineHeight+14, lineHeight+12, 20, 72) // with room for the two measures
	tail, allowance := v.cut.File.Size()-v.at, explain.LongestLast(v.splitSize)-v.splitSize
	cut, limit, end := v.x(v.at), v.x(v.at+allowance), v.x(v.cut.File.Size())
	sizes := explain.SumTextsOf(nil, max(tail, 0), allowance, v.splitSize)
	isDecided, zone := v.decided >= v.fullSplits, v.bar.grown(10, 4)
	// The 10% is measured above the file and the tail below it, both from the cut.
	test := m.El("g.appears",
		v.bar.line("ghost", cut),
		bracket(cut, limit, zone.top, 5),
		v.centred("tag", (cut+limit)/2, zone.top-6,
			v.Lang.T("lens.allowance", sizes.Of(v.splitSize), sizes.Of(allowance))),
		zone.line("limit", limit),
		group(m.If(end <= limit && !v.hasOwnSplit(), v.beyond(limit))),
		m.If(tail > 0, m.Group{
			bracket(cut, end, v.bar.bottom()+11, -5),
			v.centred("ink", (cut+end)/2, v.bar.bottom()+2*FontSize, v.Lang.T("lens.tail", sizes.Of(tail))),
		}))
	return m.Group{
		group(m.If(!v.Hidden, v.tape("allowance.appears", zone, cut, limit))),
		v.tape("part.uncut", v.bar, 0, end),
		group(m.If(isDecided, v.splits(cut, end))),
		group(m.If(!v.Hidden, test)),
		group(m.If(isDecided, v.caption(v.verdict(tail)))),
		v.handle(),
	}
}

func (v *tailView) hasOwnSplit() bool { return v.cut.Pieces() > v.fullSplits }

// splits draws the last full split, and the tail as its end or as a split of its own.
func (v *tailView) splits(cut, end float64) m.Node {
	last, right := v.fullSplits-1, end
	if v.hasOwnSplit() {
		right = cut
	}
	return m.Group{
		m.El("g.appears", v.tape(pieceClass(last), v.bar, 0, right),
			textAround("ink", max(min(right, cut)/2, 24), v.bar.baseline(), v.taskName(v.row, last))),
		m.If(v.decided > v.fullSplits, m.El("g.falls",
			labelledBox(pieceClass(last+1), cut, v.bar.top, end-cut+1, v.bar.height),
			textFrom("ink", cut+8, v.bar.baseline(), Fitting(end-cut-14, v.taskName(v.row, last+1))))),
		m.If(v.hasOwnSplit(), v.bar.grown(10, 4).line("cutLine.falls", cut)),
	}
}

// beyond says what happens past the limit, if there is room for that.
func (v *tailView) beyond(limit float64) m.Node {
	lines := Wrap(v.Lang.T("lens.beyond"), v.Width-limit-22)
	y := v.bar.baseline() - lineHeight*float64(len(lines)-1)/2
	return m.If(len(lines) <= 2, textLines("soft", "", limit+16, y, lines))
}

// bracket measures the distance from left to right. Its ends point down by that much.
func bracket(left, right, y, ends float64) m.Node {
	return Path("bracket", segment("M", left, y+ends), segment("V", y), segment("H", right), segment("v", ends))
}

func (v *tailView) verdict(tail core.Bytes) string {
	switch {
	case tail <= 0:
		return v.Lang.T("lens.noTail", v.taskName(v.row, v.fullSplits-1))
	case v.hasOwnSplit():
		return v.Lang.T("lens.over", v.taskName(v.row, v.fullSplits))
	}
	return v.Lang.T("lens.within", v.taskName(v.row, v.fullSplits-1))
}

func (v *tailView) handle() m.Node {
	f := v.cut.File
	if !v.Resizable || f.Content != nil {
		return nil
	}
	var grip m.Node
	if zero := -v.from / v.span; v.Grip != nil {
		grip = v.Grip(Track{Side: v.side, Row: v.row, Scale: max(core.Bytes(v.span), 1), Zero: zero, Full: zero + 1})
	}
	return Handle{
		ID: v.ID + "lens" + EndProbe(v.side, v.row), X: v.x(f.Size()), Y: v.bar.middle(),
		Label: v.Lang.T("picture.handle", explain.FileName(f.Path)),
		Value: int64(f.Size()), Max: int64(explain.MaxDraggedLength), ValueText: v.Size(f.Size()),
	}.Draw(grip)
}
