package picture

import m "splitlens/internal/ui/markup"

// drawClient draws the client calling getSplits, which asks the NameNode about the blocks.
func (b *Storyboard) drawClient() m.Node {
	at, right := b.client, b.Width-1
	callWidth, nameNodeWidth := TextWidth("getSplits()")*Boldness+30, TextWidth("NameNode")+24
	from, to := b.left+callWidth, right-nameNodeWidth
	return m.Group{
		b.name("client", at),
		pill("getSplits()", b.left, callWidth, at),
		arrowWithWords(from, to, at, b.Lang.T("story.asks"), b.Lang.T("story.asksShort")),
		panel("NameNode", to, nameNodeWidth, at),
	}
}

func (b *Storyboard) drawRecords() m.Node {
	at := b.records
	left, width := b.node(b.Tasks[b.Reader].Node)
	middle := left + width/2
	shapes := m.Group{
		b.name("records", at), b.nodes.rect("reader", left, width),
		m.If(!b.narrow() || left > b.Width/2, upright("reader", middle, b.nodes.bottom(), at.top)),
		b.wholeRow("piece", at),
	}
	x, baseline := b.left+10, at.baseline()-b.onNarrow(storyLineHeight/2)
	for _, record := range b.Records {
		text := RecordText(record, 20)
		if x+TextWidth(text) > b.Width {
			break
		}
		shapes = append(shapes, textFrom("ink", x, baseline, text))
		if b.narrow() {
			baseline += storyLineHeight
		} else {
			x += TextWidth(text) + 16
		}
	}
	return append(shapes, textUpTo("ink", b.Width-8, at.baseline(), "…"))
}

// drawReduce draws where the records go: through map(), the shuffle and reduce(), into the output.
func (b *Storyboard) drawReduce() m.Node {
	at, right := b.reduce, b.Width-1
	output := b.Lang.T("story.output")
	mapWidth, reduceWidth, outputWidth := 70.0, 90.0, TextWidth(output)+24
	reduceLeft := right - reduceWidth
	var toOutput m.Node
	if !b.narrow() {
		reduceLeft -= outputWidth + 40
		toOutput = m.Group{
			arrowWithWords(reduceLeft+reduceWidth, right-outputWidth, at),
			panel(output, right-outputWidth, outputWidth, at),
			arrow("", segment("M", b.left+mapWidth/2, b.records.bottom()), b.left+mapWidth/2, at.top-1, 1),
		}
	}
	return m.Group{
		b.name("reduce", at), pill("map()", b.left, mapWidth, at),
		arrowWithWords(b.left+mapWidth, reduceLeft, at, b.Lang.T("story.shuffle")),
		m.El("g.later", pill("reduce()", reduceLeft, reduceWidth, at)), toOutput,
	}
}

// panel draws something that stores data.
func panel(label string, left, width float64, at band) m.Node {
	return m.Group{at.rect("panel", left, width), at.label("ink", left, width, label)}
}

// pill draws code that runs: a task or a function.
func pill(label string, left, width float64, at band) m.Node {
	box := m.Attrs("x", m.Number(left), "y", m.Number(at.top), "width", m.Number(width), "height", m.Number(at.height))
	return m.El("g.code", m.El("rect", box, m.Attrs("rx", m.Number(at.height/2))),
		textAround("on", left+width/2, at.baseline(), label))
}

// arrowWithWords points right along a row, with the first of labels that fits in a gap at its middle.
func arrowWithWords(from, to float64, at band, labels ...string) m.Node {
	const margin, head = 4, 7
	words, y, middle := Fitting(to-from-30, labels...), at.middle(), (from+to)/2
	shaft := segment("M", from+margin, y)
	if words != "" {
		gap := TextWidth(words)/2 + margin
		shaft += segment("L", middle-gap, y) + segment("M", middle+gap, y)
	}
	tip := to - margin
	return m.El("g.local", Path("shaft", shaft, segment("L", tip-head, y)),
		Path("tip", segment("M", tip, y), "l-7-4.5v9z"),
		textAround("ink", middle, at.baseline(), words))
}
