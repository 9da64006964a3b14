package lessons

import (
	"cmp"
	"strconv"
	"strings"

	"splitlens/internal/app"
	"splitlens/internal/explain"
	"splitlens/internal/model"
	"splitlens/internal/teach/lesson"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
	"splitlens/internal/ui/picture"
	"splitlens/internal/ui/workbench"
)

// A pane is one planner's card in a figure: its title, its count and its drawing.
type pane struct {
	*sheet
	*explain.Side
	number int
	drawn  *lesson.Progress
}

// panes returns one for each planner. A story has only one.
func (s *sheet) panes() (panes []*pane) {
	for i := range s.scene.Panes {
		if i == 0 || s.scene.Story == nil {
			panes = append(panes, &pane{s, &s.scene.Sides[i], i, &s.step.Drawn[i]})
		}
	}
	return panes
}

// figure draws the step's picture.
func (s *sheet) figure() m.Node {
	var cards m.Group
	for _, p := range s.panes() {
		cards = append(cards, p.card())
	}
	classes := "figure " + s.colours() + m.When(s.stacked || s.scene.Panel == lesson.PanelRuler, " stacked")
	classes += m.When(s.scene.Race != nil, " stepped") + strings.ReplaceAll(workbench.Dragging(s.Page), ".", " ")
	return m.El("div", m.Attrs("id", s.id, "class", classes), cards,
		m.If(s.step.WhatIf, m.El("p.what-if", s.T("slide.whatIf"))))
}

// colours returns the classes that select the colours of the two planners.
func (s *sheet) colours() string { return model.PairClass([2]string(s.scene.Names())) }

// fit gives the figure the width of a column of text. Two panes share it if it is wide, unless they are rulers.
func (s *sheet) fit(width float64) {
	const wide, betweenDrawings = 600, 48
	s.room, s.stacked = app.Box{Width: width}, width < wide
	if s.scene != nil && len(s.panes()) == 2 && !s.stacked && s.scene.Panel != lesson.PanelRuler {
		s.room.Width = (width - betweenDrawings) / 2
	}
}

func (p *pane) card() m.Node {
	var body m.Node
	classes := ".pane.card" + workbench.SideClass(p.number) + m.When(p.show.HidesBlocks && p.isUnsized(), ".no-blocks")
	switch {
	case p.scene.Story != nil:
		classes, body = classes+".story", p.canvas()
	case p.scene.Panel == lesson.PanelImports:
		body = p.imports()
	case p.Works() || !p.drawn.Counted:
		body = m.Group{p.head(), p.working(), p.canvas()}
	default:
		classes, body = classes+".failed", m.Group{p.head(), p.working(), p.canvas(), p.failure()}
	}
	return m.El("div#"+p.idOf("pane")+classes,
		m.Attrs("role", "group"), p.Labelled("pane.side"+strconv.Itoa(p.number), p.Planner.Title), body)
}

func (p *pane) isUnsized() bool { return p.drawn.Sizing == lesson.Unsized }

// showsAllCuts reports whether the pane draws every cut. A picture of lines does so from the first step on if its
// question is multiple choice, since the cuts then give no answer away.
func (p *pane) showsAllCuts() bool {
	return p.drawn.Counted || p.scene.Panel == lesson.PanelLines && p.show.HasChoices()
}

// imports shows the line of Java by which a job uses the planner, with the package that tells it from the other.
func (p *pane) imports() m.Node {
	telling, rest, _ := strings.Cut(p.Planner.Class, ".")
	line := m.El("code", ui.Breakable("import org.apache.hadoop."),
		m.El("mark", m.Text(telling)), ui.Breakable("."+rest+";"))
	return m.Group{m.El("div.head", m.El("h3", p.Say(p.Planner.Title))), m.El("p.imports", line)}
}

func (p *pane) head() m.Node {
	count := "?"
	if p.showsAllCuts() {
		count = workbench.CountOf(*p.Side)
	}
	unit := m.If(!p.drawn.Counted || p.Works(), m.El("span", p.Say(p.Planner.Unit.Word(count))))
	return m.El("div.head", m.El("h3", p.Say(p.Planner.Title)), p.remark(),
		m.El("p.count"+m.When(len(count) > len("999,999"), ".long"),
			m.El("b"+m.When(p.drawn.Counted, ".counted"), m.Text(count)), m.Text(" "), unit))
}

// remark stands between the title and the count: a ruler's formula, or how long a run has taken.
func (p *pane) remark() m.Node {
	switch {
	case p.scene.Panel == lesson.PanelRuler && p.show.BuildsFormula():
		return p.rule(p.drawn.Sizing)
	case p.scene.Panel == lesson.PanelRuler:
		return p.rule(lesson.Sized)
	case p.drawn.Seconds == 0:
		return m.El("p")
	}
	time, label := m.El("b", p.Say(p.scene.Race.Clock().Say(p.drawn.Seconds))), p.Lang.T("runView.modelled")
	if p.scene.Panes > 1 { // there is no room for the word
		return m.El("p.modelled", m.Attrs("title", label), m.Text("≈ "), time)
	}
	return m.El("p.modelled", m.Text(label+" "), time)
}

// rule writes the planner's formula from the inside out, as far as its terms have acted.
func (p *pane) rule(sizing lesson.Sizing) m.Node {
	from := func(first lesson.Sizing, text string, more ...m.Node) m.Node {
		return m.El("span"+m.When(sizing < first, ".unrevealed"), m.Text(text), m.Group(more))
	}
	ceiling := m.El("b", m.Text(string(p.Planner.Cutting.Ceiling)))
	return m.El("p.rule", from(lesson.AtBlock, "splitSize = ", from(lesson.Sized, "max(minSize, "),
		from(lesson.AtCeiling, "min(", ceiling, m.Text(", ")), m.Text("blockSize"),
		from(lesson.AtCeiling, ")"), from(lesson.Sized, ")")))
}

// working is the formula with its numbers, for the picture that has no ruler. It keeps its room while it is hidden.
func (p *pane) working() m.Node {
	if p.scene.Panel != lesson.PanelSplits {
		return nil
	}
	var lines m.Group
	for _, line := range p.scene.Formulas(p.number) {
		before, decider, after := line.Parts()
		lines = append(lines, m.El("div",
			ui.Unbroken(before), m.If(decider != "", m.El("mark", m.Text(decider))), ui.Unbroken(after)))
	}
	return m.El("div.formula", m.El("div"+m.When(p.isUnsized(), ".unrevealed"), lines))
}

// failure lies over the drawing of a planner that makes nothing.
func (p *pane) failure() m.Node {
	if p.Plan == nil {
		return m.El("p.thrown", p.Say(explain.Problem(p.Refusal)))
	}
	thrown := p.Plan.Exception
	return m.El("p.thrown", m.El("b", m.Text(thrown.Name)), m.Text(": "+explain.Legible(thrown.Message, 200)))
}

// canvas puts the drawing in its room. A drawing with room to spare is enlarged, so that it fills a slide.
func (p *pane) canvas() m.Node {
	const mostZoom, mostZoomOnPage = 1.6, 1.15
	needs := p.needs(picture.StoryboardWidth)
	zoom := min(p.room.Width/needs.Width, mostZoomOnPage)
	if p.room.Height > 0 {
		zoom = min(p.room.Width/needs.Width, p.room.Height/needs.Height, mostZoom)
	}
	zoom = max(zoom, 1)
	width := p.room.Width / zoom
	height := cmp.Or(p.room.Height/zoom, p.needs(width).Height)
	var d picture.Drawing
	if !p.blank {
		d = p.drawing(width, height)
	}
	height = max(height, d.Height)
	ems := func(length float64) string { return m.Number(length*zoom/picture.FontSize) + "em" }
	// The svg is exactly as large as the drawing, since a drag is measured against it.
	return m.El("div.canvas.picture", m.If(p.id == "", ui.Measured()),
		m.El("svg.drawing", ui.Track(), viewBox(width, height),
			m.Attrs("id", p.idOf("drawing"), "preserveAspectRatio", "xMinYMin meet"),
			m.Attrs("width", ems(width), "height", ems(height)),
			m.El("g", m.Attrs("font-size", m.Number(picture.FontSize)), d.Shapes)))
}

// idOf returns the id of one of the pane's elements.
func (p *pane) idOf(element string) string { return p.id + element + strconv.Itoa(p.number) }

func viewBox(width, height float64) m.Node {
	return m.Attrs("viewBox", "0 0 "+m.Number(width)+" "+m.Number(height))
}

// thumbnail draws a chapter's picture small, with element ids that start with id. The style sheet hides its text.
func thumbnail(page *ui.Page, id string, chapter int, inSight bool) m.Node {
	const width, height = 460, 220
	s := sheetOf(page, ruleOf(page.App, chapter), Place{})
	if s == nil || !inSight {
		return m.El("span.thumbnail")
	}
	s.id, s.small = id+strconv.Itoa(chapter), true
	var shapes m.Group
	top := 0.0
	for _, p := range s.panes() {
		d := p.drawing(width, height/float64(s.scene.Panes))
		shapes = append(shapes, picture.Moved(0, top, m.El("g"+workbench.SideClass(p.number), d.Shapes)))
		top += d.Height
	}
	return m.El("span", m.Attrs("class", "thumbnail "+s.colours(), "aria-hidden", "true"),
		m.El("svg.drawing", viewBox(width, top), shapes))
}
