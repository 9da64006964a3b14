package asking

import (
	"slices"
	"strconv"
	"strings"

	"splitlens/core"
	"splitlens/internal/app"
	"splitlens/internal/intake/listing"
	"splitlens/internal/model"
	"splitlens/internal/teach/question"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
	"splitlens/internal/ui/workbench"
)

// The actions on a draft's files and settings. The key of a file is its position, and that of a knob its ID.
var (
	renameFile = editFile("askName", func(d *draft, at int, name string) error {
		name = strings.Trim(units.Fold(name), "/")
		if name == "" {
			return lang.M("form.needsName")
		}
		d.Scenario.Files[at].Path = app.Home(d.Scenario) + name
		return nil
	})
	resizeFile = editFile("askSize", func(d *draft, at int, text string) error {
		size, err := readSize(text)
		if f := &d.Scenario.Files[at]; err == nil && size != int64(f.Size()) {
			f.Length, f.Content, f.Blocks = core.Bytes(size), nil, nil
		}
		return err
	})
	removeFile = editFile("askRemove", func(d *draft, at int, _ string) error {
		d.Scenario.Files = slices.Delete(d.Scenario.Files, at, at+1)
		d.File = min(d.File, int64(len(d.Scenario.Files)))
		return nil
	})
	addFile = edit("askAdd", func(d *draft, _, _ string) error {
		file := core.File{Length: 100 << 20}
		isTaken := func(other core.File) bool { return other.Path == file.Path }
		for i := len(d.Scenario.Files); file.Path == "" || slices.ContainsFunc(d.Scenario.Files, isTaken); i++ {
			file.Path = app.Home(d.Scenario) + listing.NameAt(i, "")
		}
		d.Scenario.Files = append(slices.Clip(d.Scenario.Files), file)
		return nil
	})
	typeSizes = text("askSizes", func(d *draft, _ int) *string { return &d.sizes })
	useSizes  = app.NewAction("askUseSizes", func(a *app.App, f Form) error {
		d := f.draft(a)
		if d == nil || units.Fold(d.sizes) == "" {
			return nil
		}
		files, err := listing.TypedFiles(d.sizes)
		if err != nil {
			a.Complain(typeSizes(d, "").Control, d.sizes, err)
			return nil
		}
		d.Scenario.Files, d.Scenario.Input = files, nil
		d.sizes, d.File, d.isCurrent = "", 0, false
		return nil
	})
	typeKnob = edit("askKnob", func(d *draft, id, text string) error {
		k, known := model.KnobNamed(id)
		if !known || text == workbench.KnobText(k, d.Scenario) {
			return nil
		}
		if units.Fold(text) == "" {
			d.Scenario = k.Clear(d.Scenario)
			return nil
		}
		read := k.Parse
		if k.IsSize {
			read = readSize
		}
		value, err := read(text)
		if err == nil {
			d.Scenario = k.Set(d.Scenario, value)
		}
		return err
	})
)

// readSize reads a size in which a number without a unit is in MiB.
func readSize(text string) (int64, error) {
	size, err := question.MiB.ReadSize(text, 1<<20)
	return size.Value, err
}

// editFile declares a field of the file at a position. The change gets a copy of the files, which others may share.
func editFile(name string, change func(d *draft, at int, text string) error) field[string] {
	return edit(name, func(d *draft, key, text string) error {
		at, err := strconv.Atoi(key)
		if err != nil || !app.InRange(at, len(d.Scenario.Files)) {
			return nil
		}
		d.Scenario.Files = slices.Clone(d.Scenario.Files)
		return change(d, at, text)
	})
}

func (d *draft) fileFields(p *ui.Page) m.Node {
	const perPage = 6
	s := d.Scenario
	pages := p.Paged("files-"+string(d.form), int64(len(s.Files)), perPage)
	var rows m.Group
	for i, file := range ui.OnPage(pages, s.Files) {
		at := int(pages.First()) + i
		key, shownName := strconv.Itoa(at), workbench.ShownName(s, file)
		name := ui.NewField(renameFile(d, key), shownName)
		size := ui.NewField(resizeFile(d, key), units.Exact(file.Size()))
		remove := m.El("button.close", ui.Does(removeFile(d, key).With("")), ui.Once(),
			p.Labelled("files.remove", shownName), m.Text("×"))
		rows = append(rows, m.El("div",
			m.El("div.form-file",
				p.Input(name, p.Labelled("files.nameOf", at+1)),
				p.Input(size, p.Labelled("files.sizeOf", shownName)), remove),
			p.Problem(name), p.Problem(size)))
	}
	sizes := ui.NewField(typeSizes(d, ""), d.sizes)
	return m.El("fieldset.stack.form-files", m.El("legend", p.T("givens.files")), m.El("div.stack", rows),
		p.Pager(pages),
		m.El("form", ui.Does(useSizes.With(d.form)),
			m.El("div.line",
				m.El("button", m.Attrs("type", "button"), ui.Does(addFile(d, "").With("")), p.T("files.add")),
				p.Input(sizes, p.Labelled("files.sizesLabel"), m.Attrs("placeholder", p.Lang.T("form.sizes"))),
				m.If(p.Text(sizes) != "", m.El("button.primary", p.T("files.useSizes")))),
			p.Problem(sizes)))
}

// knobFields offers the knobs that the question's planners read, and any other that is set.
func (d *draft) knobFields(p *ui.Page) m.Node {
	read := model.KnobsOf(d.Planners()...)
	var fields, problems m.Group
	for _, k := range model.Knobs {
		if slices.Contains(read, k) || k.IsSet(d.Scenario) {
			f := ui.NewField(typeKnob(d, k.ID), workbench.KnobText(k, d.Scenario))
			input := p.Input(f, m.Attrs("placeholder", p.Lang.T("settings.default")))
			fields = append(fields, m.El("label", p.Say(k.Label()), input))
			problems = append(problems, p.Problem(f))
		}
	}
	return m.El("div", m.El("div.form-knobs", fields), problems)
}
