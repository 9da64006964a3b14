package workbench

import (
	"cmp"
	"strconv"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/model"
	"splitlens/internal/text/units"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
)

// Knob draws a setting's field and slider, for the scenario s that actions change.
func Knob(p *ui.Page, k model.Knob, s core.Scenario, actions Knobs) m.Node {
	pair := explain.Planners(s)
	text, unset := KnobText(k, s), p.Lang.T("settings.default")
	if explain.IsUnknown(k, s) {
		text, unset = "", p.Lang.T("advice.unknown")
	}
	f := ui.NewField(actions.Type(k.ID), text)
	reads := func(d model.Planner) bool { return d.ReadsKnob(k) && k.IsSet(d.Sees(s)) == k.IsSet(s) }
	label := m.El("label", m.Attrs("for", ui.ID(f.Control)),
		m.El("span", p.Say(k.Label())), m.Text(" "), Marks(p, pair, reads, "settings.readBy"))
	stops := k.Stops(s)
	return m.El("div.knob", m.Attrs("id", f.Action+"s-"+k.ID),
		m.El("div.line", label, sizeInput(p, f, k.IsSize, m.Attrs("placeholder", unset))),
		p.Problem(f),
		ui.Slider(actions.Slide(k.ID), model.NearestStop(stops, model.ValueFor(pair[:], k, s)), len(stops)-1,
			m.Attrs("aria-label", p.Lang.Say(k.Label()), "aria-valuetext", cmp.Or(text, unset))),
		m.El("div.line.key"+m.When(k.IsSize && text != "", ".gives-way"),
			knobKey(p, k), presets(p, k, s, actions)), drawOrigin(p, k.Key))
}

// KnobText is what a knob's field holds. A raw value that is no plain number is shown as it is.
func KnobText(k model.Knob, s core.Scenario) string {
	text, set := k.Text(s)
	v, err := strconv.ParseInt(text, 10, 64)
	switch {
	case !set && (k.Default == 0 || k.Default == model.Unbounded):
		return ""
	case !set:
		v = k.Default
	case err != nil:
		return text
	}
	if k.IsSize {
		return units.Exact(core.Bytes(v))
	}
	return units.Count(v)
}

// sizeInput is a field that shows its exact bytes while it is pointed at or in use.
func sizeInput(p *ui.Page, f ui.Field, isSize bool, more ...m.Node) m.Node {
	text := p.Text(f)
	size, err := units.ParseSize(text)
	exact := m.If(isSize && err == nil, m.El("span.exact", p.T("settings.bytes", int64(size))))
	return m.El("span.sized"+m.When(len(text) >= len("999.9 MiB"), ".long"), p.Input(f, more...), exact)
}

func knobKey(p *ui.Page, k model.Knob) m.Node {
	if !k.IsSetting() {
		return m.El("span", p.T("key."+k.ID))
	}
	former := m.Group{m.Text(" "), m.El("code.former", m.Text("("+k.FormerKey()+")"))}
	return m.El("span", m.El("code", ui.Breakable(k.Key)), m.If(k.FormerKey() != "", former))
}

// drawOrigin says where a pasted job's setting came from.
func drawOrigin(p *ui.Page, key string) m.Node {
	origin := p.Origin(key)
	return m.If(origin.Key != "", m.El("p.origin", p.Say(origin)))
}

func presets(p *ui.Page, k model.Knob, s core.Scenario, actions Knobs) m.Node {
	if k != model.BlockKnob {
		return nil
	}
	options, chosen := []ui.Option{ui.NewOption("", p.Lang.T("settings.presets"))}, ""
	for _, preset := range model.BlockPresets {
		name := cmp.Or(preset.Name, p.Lang.T("storage.local"))
		options = append(options, ui.NewOption(preset.ID, name+" · "+units.Size(preset.Size)))
		if preset.ID == editorOf(p.App).preset && int64(preset.Size) == k.Value(s) && preset.Storage == s.Storage {
			chosen = preset.ID
		}
	}
	return ui.Menu(actions.Preset, chosen, options, p.Labelled("settings.blockPresets"), m.Attrs("class", "quiet"))
}
