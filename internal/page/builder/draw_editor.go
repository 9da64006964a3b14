package builder

import (
	"slices"
	"strconv"

	"splitlens/internal/teach/lesson"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui"
	"splitlens/internal/ui/asking"
	"splitlens/internal/ui/classroom"
	m "splitlens/internal/ui/markup"
	"splitlens/internal/ui/workbench"
)

// An editor is the screen for one lesson or slide, while it is being drawn.
type editor struct {
	*ui.Page
	edited *classroom.Lesson
	lesson *lesson.Lesson // as it is written so far
	show   *lesson.Show   // nil until the preview is ready; just after an edit, from before it
	in     lang.Lang      // of the texts
}

// draw puts the files first and the words after them, beside a preview that stays in sight.
func (e *editor) draw() m.Node {
	stage := m.El("div#stage", e.preview())
	if e.hasOwnPicture() {
		useExplored := m.El("p#use-explored", e.ButtonAs(".link", "build.useExplored", UseExplored))
		stage = workbench.Draw(e.Page, e.preview(), useExplored)
	}
	if e.lesson.Plain { // a slide's words matter more than its picture
		return e.frame("build.editingSlide", m.El("div#lesson-forms", e.slideCard(), e.pictureCard()), stage)
	}
	return e.frame("build.editingLesson",
		stage, m.El("div#lesson-forms", e.pictureCard(), e.wordsCard(), e.stepsCard(), e.endCard()))
}

func (e *editor) frame(heading string, columns ...m.Node) m.Node {
	return m.El("div#lesson-editor",
		m.El("div#editor-bar.build-bar",
			e.ButtonAs("#close-editor", "build.back", CloseEditor), m.El("h2", e.T(heading)),
			m.If(stateOf(e.App).recheck, m.El("p#recheck", m.Attrs("role", "status"), e.T("build.recheck"))),
			m.El("div#editor-actions.actions",
				e.History(), e.ButtonAs("#play-lesson.primary", "build.playLesson", Play))),
		atRisk(e.Page), m.El("div#editor-columns", columns...))
}

// hasOwnPicture reports whether the lesson draws its files, in a picture that a teacher can choose.
func (e *editor) hasOwnPicture() bool {
	return len(e.lesson.Scenario.Files) > 0 && slices.Contains(lesson.Panels, e.lesson.Panel)
}

// preview has Lessons draw one step in the language that is being written, under buttons that go through the steps.
func (e *editor) preview() m.Node {
	slide := classroom.Problem(e.Page, e.edited)
	var stepper m.Node
	if e.show != nil {
		page := *e.Page
		page.Lang = e.in
		slide = m.El("div#previewed", m.Attrs("lang", e.in.Tag()), page.Slot(ui.LessonPreview))
		stepper = m.If(len(e.show.Steps) > 1, e.stepper())
	}
	return m.El("section#preview.stack", m.Attrs("aria-labelledby", "preview-title", "tabindex", "0"),
		m.El("div#preview-head.line", m.El("h3#preview-title", e.T("build.preview")), stepper), slide)
}

func (e *editor) stepper() m.Node {
	at := e.show.StepNamed(classroom.Of(e.App).PreviewStep)
	button := func(name, sign string, to int) m.Node {
		within := e.show.Nearest(to)
		return m.El("button#preview-"+name, ui.DoesIf(to == within, PreviewStep.With(e.show.Steps[within].Key)),
			e.Labelled("present."+name), m.Text(sign))
	}
	return m.El("div.actions", button("back", "←", at-1),
		m.El("span#preview-step", e.T("build.pressOf", at+1, len(e.show.Steps))), button("next", "→", at+1))
}

func (e *editor) pictureCard() m.Node {
	if !e.hasOwnPicture() {
		return nil
	}
	var unsuited, cluster m.Node
	if e.show != nil && e.show.Scene() != nil && e.show.Scene().Panel != e.show.Panel {
		unsuited = m.El("p#unsuited.problem", e.T("build.unsuited."+e.show.Panel))
	}
	if e.lesson.Panel == lesson.PanelRun {
		cluster = workbench.ClusterControls(e.Page, e.edited.Problem != nil)
	}
	pictures := ui.Menu(SetPicture, e.lesson.Panel, e.Options("lesson.panel.", lesson.Panels...),
		e.Labelled("build.picture"))
	hideBlocks := ui.Checkbox(e.T("build.hideBlocks"), HideBlocks, e.lesson.HidesBlocks)
	return card("lesson-picture", e.T("build.picture"), pictures, unsuited,
		m.El("div#lesson-planners", e.planner(0), e.planner(1)), m.If(!e.lesson.Plain, hideBlocks), cluster)
}

// planner draws the menu of a pane's planner, and that planner's own choices.
func (e *editor) planner(pane int) m.Node {
	chosen, options := lesson.TextAt(e.lesson.Planners(), pane), workbench.PlannerOptions(e.Page)
	if pane == 1 {
		others := slices.DeleteFunc(options, func(o ui.Option) bool { return o.Value == e.lesson.Planners()[0] })
		options = append([]ui.Option{{Label: e.Lang.T("build.noPlanner")}}, others...)
	}
	action, number := SetPlanner(pane), strconv.Itoa(pane)
	return m.El("div", m.El("label", m.Attrs("for", ui.ID(action.Control)), e.T("build.planner."+number)),
		ui.Menu(action, chosen, options), m.If(chosen != "", workbench.Choices(e.Page, pane)))
}

// endCard has what the class gets at the last step, and what only the article says.
func (e *editor) endCard() m.Node {
	var boxes m.Group
	for _, id := range possibleControls(e.lesson) {
		name := asking.ControlName(id)
		if id == lesson.ControlCluster {
			name = lang.M("runView.cluster")
		}
		boxes = append(boxes, ui.Checkbox(e.Say(name), OfferControl(id), slices.Contains(e.lesson.Controls, id)))
	}
	return card("lesson-end", e.T("build.end"),
		m.El("fieldset#offered-controls", m.El("legend", e.T("build.controls")), m.El("div.boxes", boxes)),
		e.field(Try, "build.try"), e.field(Note, "build.note"))
}
