package asking

import (
	"slices"
	"strconv"

	"splitlens/internal/app"
	"splitlens/internal/explain"
	"splitlens/internal/model"
	"splitlens/internal/teach/question"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
)

// previewWidth is that of the files' picture in a preview, which is not the first picture on the page.
const previewWidth = 330

// Draw sets the open form beside what a student would get. The actions go under the answer.
func (f Form) Draw(p *ui.Page, actions ...m.Node) m.Node {
	d := f.draft(p.App)
	preview := m.Group{m.El("p.no-answer", m.Attrs("role", "status"), p.Say(d.problem))}
	if d.solved != nil {
		key := RightAnswer(p, d.solved)
		preview = m.Group{
			m.El("div.student-view.stack.posed", OnPaper(p, d.solved, previewWidth)),
			m.If(key != nil, m.El("div.teacher-key", m.El("h3", p.T("form.answer")), key)),
		}
	}
	return m.El("div#form-"+string(f)+".question-form",
		m.El("div.stack.form-fields", d.fileFields(p),
			m.El("div.form-pair", d.kindMenu(p), m.If(d.Kind != question.Blocks, d.plannerMenu(p))),
			d.knobFields(p), d.kindFields(p), m.If(d.hasControls(), d.controlBoxes(p)), d.wordFields(p)),
		m.El("div.stack.preview", m.El("h3", p.T("form.studentView")), preview,
			m.El("div.actions.form-actions", actions...)))
}

func labelled(c app.Control, label, control m.Node) m.Node {
	return m.El("div#of-"+ui.ID(c), m.El("label", m.Attrs("for", ui.ID(c)), label), control)
}

func (d *draft) menu(choose field[string], label m.Node, chosen string, options []ui.Option) m.Node {
	return labelled(choose(d, "").Control, label, ui.Menu(choose(d, ""), chosen, options))
}

func (d *draft) kindMenu(p *ui.Page) m.Node {
	kinds := question.TeachersKinds()
	if opened := d.original.Kind; opened != "" && !slices.Contains(kinds, opened) {
		kinds = append(kinds, opened)
	}
	var options []ui.Option
	for _, k := range kinds {
		options = append(options, ui.NewOption(string(k), p.Lang.Say(k.Name())))
	}
	return d.menu(setKind, p.T("form.kind"), string(d.Kind), options)
}

func (d *draft) plannerMenu(p *ui.Page) m.Node {
	var options []ui.Option
	chosen, unnamed := d.Planners()[0].Name, d.Question
	unnamed.Planner = ""
	if both := unnamed.Planners(); len(both) == 2 {
		options = append(options, ui.NewOption("", p.Lang.T("form.bothSides", both[0].Short, both[1].Short)))
		chosen = d.Planner
	}
	for _, planner := range model.Planners() {
		options = append(options, ui.NewOption(planner.Name, p.Lang.Say(planner.Title)))
	}
	return d.menu(setPlanner, p.T("form.planner"), chosen, options)
}

// kindFields draws the file, the split or the goal, for the kinds that have one.
func (d *draft) kindFields(p *ui.Page) m.Node {
	number := func(typed field[string], key, value, placeholder string) m.Node {
		f := ui.NewField(typed(d, ""), value)
		return labelled(f.Control, p.T(key), p.Input(f, m.Attrs("inputmode", "numeric", "placeholder", placeholder)))
	}
	hasFileMenu := d.namesFile() && (len(d.files) > 1 || d.File > 1)
	file := m.If(hasFileMenu, d.menu(setFile, p.T("form.file"), ui.Decimal(d.File), d.files))
	switch {
	case d.namesSplit():
		return m.El("div.form-pair", file, number(typeSplit, "form.split", d.split, p.Lang.T("form.lastSplit")))
	case d.Kind.HasGoal():
		return number(typeGoal, "form.goal", d.goal, "")
	}
	return file
}

func (d *draft) controlBoxes(p *ui.Page) m.Node {
	var boxes m.Group
	for _, id := range offeredControls(d.Scenario) {
		boxes = append(boxes, ui.Checkbox(p.Say(ControlName(id)), offerControl(d, id), slices.Contains(d.Controls, id)))
	}
	return m.El("fieldset", m.El("legend", p.T("form.controls")), m.El("div.actions", boxes))
}

// wordFields draws the teacher's words in both languages, that of the page first.
func (d *draft) wordFields(p *ui.Page) m.Node {
	inBoth := func(typed field[string], key string, texts [2]string, rows int) (areas m.Group) {
		for i, l := range languages {
			f := ui.NewField(typed(d, string(l)), texts[i])
			area := p.Textarea(f, rows, m.Attrs("lang", l.Tag()))
			areas = append(areas, labelled(f.Control, p.T(key, l.Name()), area))
		}
		if p.Lang != languages[0] {
			slices.Reverse(areas)
		}
		return areas
	}
	label := "form.askOptional"
	if d.Kind.NeedsWords() {
		label = "form.ask"
	}
	asks := inBoth(typeAsk, label, d.ask, 2)
	if d.Kind != question.Choice {
		return asks
	}
	options := []ui.Option{ui.NewOption("", "–")}
	choices := d.form.Written(p.App).In(p.Lang).Choices
	for i, choice := range choices[:min(len(choices), question.MaxChoices)] {
		label := p.Lang.T("question.choice", question.Letter(int64(i+1)), explain.Legible(choice, 40))
		options = append(options, ui.NewOption(strconv.Itoa(i+1), label))
	}
	return m.Group{asks, m.El("div.form-pair", inBoth(typeChoices, "form.choices", d.choices, 4)),
		d.menu(setRight, p.T("form.right"), ui.Decimal(d.Right), options)}
}
