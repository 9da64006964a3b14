package builder

import (
	"slices"

	"splitlens/internal/teach/lesson"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
)

// stepsCard lists the steps in the order of their key presses. Each can be reworded or left out.
func (e *editor) stepsCard() m.Node {
	heading := e.T("build.steps")
	if e.show != nil {
		presses := m.El("span#lesson-presses.soft", e.T("build.presses", len(e.show.Steps)))
		heading = m.Group{heading, m.Text(" "), presses}
	}
	add := e.ButtonIf(sentenceCount(e.lesson) < lesson.MaxItems, "#add-sentence.link", "build.addSentence", AddSentence)
	return card("lesson-steps", heading, m.El("p.hint", e.T("build.stepsHint")),
		m.El("ol#lesson-says.texts", e.working()),
		m.El("fieldset#lesson-explanation", m.El("legend", e.T("build.explanation")),
			m.El("ol.texts", e.sentences()), add))
}

// working has the steps that are derived from the plan. Their own sentences stand in the empty fields.
func (e *editor) working() (rows m.Group) {
	if e.show == nil {
		return nil
	}
	steps := e.show.Optional
	if e.show.Parts() == 0 { // the first step asks nothing, so it has a sentence too
		steps = append(e.show.Steps[:1:1], steps...)
	}
	for i, step := range steps {
		if step.Sentence == 0 {
			rows = append(rows, e.stepRow(step.Key, e.Lang.T("build.step", i+1), Say(step.Key), e.in.Say(step.Say...)))
		}
	}
	return rows
}

func (e *editor) sentences() (rows m.Group) {
	for i := range sentenceCount(e.lesson) {
		name, example := e.Lang.T("build.sentence", i+1), m.When(i == 0, e.in.T("build.explanationExample"))
		drop := glyph("", "×", e.Lang.T("build.dropSentence", i+1), ui.Does(DropSentence.With(i)), ui.Once())
		whatIf := m.If(lesson.TextAt(e.lesson.Shows, i) != "", m.El("p.hint", e.T("build.whatIf")))
		rows = append(rows, e.stepRow(lesson.SentenceStep(i), name, Sentence(i), example, drop, whatIf))
	}
	return rows
}

// stepRow puts the box that keeps a step in the lesson before its text. The first step always stays.
func (e *editor) stepRow(key, name string, f Field, example string, after ...m.Node) m.Node {
	kept := !slices.Contains(e.lesson.Skips, key)
	box := m.El("span.check")
	if key != lesson.FirstStep {
		box = ui.Checkbox(m.El("span.unseen", e.T("build.keepStep", name)), KeepStep(key), kept)
	}
	return m.El("li.line"+m.When(!kept, ".left-out"), box,
		e.text(f, example, m.Attrs("aria-label", name)), m.Group(after))
}
