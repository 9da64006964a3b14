package lessons

import (
	"cmp"
	"slices"

	"splitlens/internal/explain"
	"splitlens/internal/model"
	"splitlens/internal/teach/lesson"
	"splitlens/internal/text/units"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
	"splitlens/internal/ui/workbench"
)

// controls draws the lesson's controls. They change the scenario on screen, so only the open lesson has them.
func (s *sheet) controls() m.Node {
	var all m.Group
	for _, id := range s.show.Controls {
		switch k, isKnob := model.KnobNamed(id); {
		case isKnob:
			all = append(all, s.knob(k))
		case id == lesson.ControlFiles:
			all = append(all, s.fileFields())
		case id == lesson.ControlCluster:
			all = append(all, workbench.ClusterFields(s.Page, model.NodesField, model.StartupField))
		case id == lesson.ControlRaw:
			all = append(all, s.rawSettings())
		}
	}
	return m.El("div#lesson-controls", m.Attrs("role", "group"), s.Labelled("controls.title"), all)
}

// knob shows the plain bytes beside a size that goes into a setting, since Hadoop takes no unit.
// It has a slider unless the picture has a pin for it.
func (s *sheet) knob(k model.Knob) m.Node {
	scenario := s.Shown()
	text, stops, unset := workbench.KnobText(k, scenario), k.Stops(scenario), s.Lang.T("settings.default")
	field := ui.NewField(workbench.ShownKnobs.Type(k.ID), text)
	slider := ui.Slider(workbench.ShownKnobs.Slide(k.ID), model.NearestStop(stops, k.Value(scenario)), len(stops)-1,
		m.Attrs("aria-label", s.Lang.Say(k.Label()), "aria-valuetext", cmp.Or(text, unset)))
	given, isSet := k.Text(scenario)
	return m.El("div#setting-"+k.ID+".setting"+m.When(!k.IsSize, ".plain"),
		m.El("label", m.Attrs("for", ui.ID(field.Control)), s.Say(k.Label())),
		s.Input(field, m.Attrs("placeholder", unset)),
		m.If(s.scene.Panel != lesson.PanelRuler, slider),
		m.If(k.IsSize && k.IsSetting(), m.El("span.given", m.Text(m.When(isSet, "= "+explain.Legible(given, 19))))),
		s.Problem(field))
}

// fileFields offers the name and the size of each file that is drawn.
func (s *sheet) fileFields() (fields m.Group) {
	scenario := s.Shown()
	for i, f := range scenario.Files {
		isDrawn := func(row int) bool { return s.scene.AnyCut(row).File.Path == f.Path }
		if len(scenario.Files) > lesson.MostFiles && !slices.ContainsFunc(s.scene.Featured, isDrawn) {
			continue
		}
		name := ui.NewField(workbench.RenameFile(i), workbench.ShownName(scenario, f))
		size := ui.NewField(workbench.ResizeFile(i), units.Exact(f.Size()))
		fields = append(fields, m.El("div.one-file",
			s.Input(name, s.Labelled("files.nameOf", i+1)),
			s.Input(size, s.Labelled("files.sizeOf", explain.FileName(f.Path))),
			s.Problem(name), s.Problem(size)))
	}
	return fields
}

func (s *sheet) rawSettings() m.Node {
	field := ui.NewField(workbench.TypeRaw, workbench.RawText(s.Shown().Conf))
	example := m.Attrs("placeholder", "mapred.max.split.size=67108864")
	return m.El("div.settings", s.Textarea(field, 1, s.Labelled("settings.raw"), example), s.Problem(field))
}
