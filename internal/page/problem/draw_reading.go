package problem

import (
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/problem"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
)

func (r *reading) countsLines() bool { return model.PlannerNamed(r.Planner).CountsLines() }

func drawReading(p *ui.Page, r *reading) m.Node {
	tools := m.El("div#reading-tools.actions", p.History(),
		p.ButtonAs("#edit-problem.link", "problem.edit", Edit.With(true)),
		p.ButtonAs("#new-problem.link", "problem.new", New), p.Closer(Close))
	return card("reading", p.T("problem.heading"), tools,
		m.If(len(r.Text) <= problem.MaxText, m.Group{drawText(p, r), drawDefaults(p, r), drawSizes(p, r)}))
}

// closingMarks stay on the line of the marked words before them.
const closingMarks = ".,;:?!)，。、；：？！）"

// drawText draws the text with its marks. One with very many is drawn a page at a time.
func drawText(p *ui.Page, r *reading) m.Node {
	const marksPerPage = 60
	pages := p.Paged("marks", int64(len(r.Marks)), marksPerPage)
	var starts []int // of the marks from this page on, and then the end of the text
	for _, mark := range r.Marks[pages.First():] {
		starts = append(starts, mark.Start)
	}
	starts = append(starts, len(r.Text))
	at := 0
	if pages.First() > 0 {
		at = starts[0]
	}
	var nodes m.Group
	for i, mark := range ui.OnPage(pages, r.Marks) {
		start, isHadoops := mark.Start, false
		for _, o := range r.Options {
			if o.Start == mark.Start { // its label stays on the same line
				start = max(at, o.ItemAt)
			}
			if o.Start <= mark.Start && mark.End <= o.End {
				isHadoops = r.solved != nil && r.solved.IsRightOption(o)
			}
		}
		before, label, after := r.Text[at:start], r.Text[start:mark.Start], r.Text[mark.PhraseEnd:starts[i+1]]
		at = starts[i+1] - len(strings.TrimLeft(after, closingMarks))
		closing := m.Text(r.Text[mark.PhraseEnd:at])
		glued := m.El("span.glued", plainText(label), drawMark(p, r, &mark, isHadoops), closing)
		nodes = append(nodes, plainText(before), glued)
	}
	rest := plainText(r.Text[at:starts[pages.Count()]])
	return m.Group{m.El("p#marked", m.Attrs("dir", "auto"), nodes, rest), p.Pager(pages)}
}

// plainText leaves out empty lines, and Markdown's emphasis and code quotes.
func plainText(text string) m.Node {
	for _, noise := range [][2]string{{"**", ""}, {"`", ""}, {"\n\n", "\n"}} {
		text = strings.ReplaceAll(text, noise[0], noise[1])
	}
	return m.Text(text)
}

func drawMark(p *ui.Page, r *reading, mark *problem.Mark, isHadoops bool) m.Node {
	label, class := mark.Role.Label(), ""
	switch {
	case mark.IsInDoubt:
		class = ".doubted"
	case mark.Role.IsSubject():
		class = ".wanted"
	case mark.Role == problem.AnOption && isHadoops:
		class, label = ".hadoops", lang.M("problem.option.hadoops")
	case mark.Role == problem.NotNeeded || mark.Role == problem.AnOption:
		class = ".aside"
	}
	roles := mark.Roles
	if !slices.Contains(roles, mark.Role) {
		roles = append([]problem.Role{mark.Role}, roles...)
	}
	var options []ui.Option
	for _, role := range roles {
		options = append(options, ui.NewOption(string(role), p.Lang.Plain(role.Label())))
	}
	marked := m.El("mark", plainText(r.Text[mark.Start:mark.PhraseEnd]))
	return m.El("span.marked.tappable"+class, marked, shownChoice(p, label),
		ui.Menu(SetRole(mark.Start), mark.Role, options, p.Labelled("problem.roleOf", r.Words(mark.Span))))
}

// shownChoice is what stands for an invisible menu, which lies over it and is as wide as it is.
func shownChoice(p *ui.Page, label lang.Msg) m.Node {
	return m.El("span.choice", m.Attrs("aria-hidden", "true"), m.Text(p.Lang.Plain(label)))
}

// drawDefaults lists what was not said. The planner can be changed even if the text implies it.
func drawDefaults(p *ui.Page, r *reading) m.Node {
	implied := m.El("p#implied", m.El("span", p.T("problem.implied")),
		drawDefault(p, problem.Default{Topic: problem.API, Value: r.Planner}))
	var defaults m.Group
	for _, d := range r.Defaults {
		defaults = append(defaults, drawDefault(p, d))
		if d.Topic == problem.API {
			implied = nil
		}
	}
	unsaid := m.El("p#unsaid", m.El("span", p.T("problem.unsaid")), defaults)
	return m.El("div#defaults", implied, m.If(defaults != nil, unsaid))
}

func drawDefault(p *ui.Page, d problem.Default) m.Node {
	values := d.Topic.Values()
	if !slices.Contains(values, d.Value) {
		values = append(values, d.Value)
	}
	var options []ui.Option
	for _, value := range values {
		options = append(options, ui.NewOption(value, p.Lang.Plain(valueLabel(d.Topic, value))))
	}
	return m.El("span.tappable"+m.When(d.Corrected, ".changed"), shownChoice(p, valueLabel(d.Topic, d.Value)),
		ui.Menu(Assume(d.Topic), d.Value, options, p.Labelled("problem.topic."+string(d.Topic))))
}

// valueLabel words a topic's value where it stands alone, and not in a sentence.
func valueLabel(topic problem.Topic, value string) lang.Msg {
	if topic == problem.API {
		return model.PlannerNamed(value).Title
	}
	return topic.Label(value)
}

// drawSizes is the field for the sizes that the question lacks. It stays in one place, so that typing can go on.
func drawSizes(p *ui.Page, r *reading) m.Node {
	isMissing := slices.ContainsFunc(r.Doubts, func(d *problem.Doubt) bool {
		return d.Cause == problem.MissingSize || d.Cause == problem.MissingLines
	})
	key, example := "problem.sizes", "200M 1G"
	write := func(size int64) string { return strings.ReplaceAll(units.Exact(core.Bytes(size)), " ", "") }
	if r.countsLines() {
		key, example, write = "problem.lines", "100", ui.Decimal
	}
	var given []string
	for _, size := range r.Corrections.Sizes() {
		given = append(given, write(size))
	}
	if !isMissing && given == nil {
		return nil
	}
	field := ui.NewField(GiveSizes, strings.Join(given, " "))
	hint := m.Attrs("placeholder", p.Lang.T("problem.example", example))
	return m.El("div#given-sizes"+m.When(isMissing, ".doubted"),
		m.El("div.actions", p.Label(field, key), p.Input(field, hint)), p.Problem(field))
}
