package quiz

import (
	"splitlens/internal/app"
	"splitlens/internal/ui"
	"splitlens/internal/ui/asking"
	m "splitlens/internal/ui/markup"
	"splitlens/internal/ui/workbench"
)

func drawExercise(p *ui.Page) m.Node {
	e := exerciseOf(p.App)
	switch {
	case e.coversView(p.App): // in place of a view that would show the answer
		return slide(card("cover.card.stack.narrow", p.T("exercise.cover"), nil, m.El("p", p.T("exercise.coverWhy")),
			buttonRow(p.ButtonAs(".primary", "exercise.back", app.GoTo.With(app.StartView)),
				p.Button("exercise.peek", Peek))))
	case e.question == nil:
		return presented(p, &e.attempt)
	}
	s := screen{attempt: &e.attempt, hasControls: true}
	if !e.revealed {
		s.submit = "question.check"
	}
	s.foot = e.nextSteps(p, true, m.If(!e.revealed && !p.Embed && !p.Present, linkButton(p, "exercise.leave", Explore)))
	return slide(s.draw(p))
}

// presented asks for the counts of the user's own scenario, above its controls and both panes.
func presented(p *ui.Page, t *attempt) m.Node {
	if t.solved == nil {
		return slide()
	}
	var asked, explanation m.Node
	if t.revealed {
		explanation = m.El("div#explanation", focused(workbench.Lead(p)))
	} else {
		asked = m.Group{
			m.El("h2", p.Say(t.solved.Prompt)), asking.Givens(p, t.solved.Givens, ""),
			m.El("form#guess", ui.Does(Reveal), t.fields(p, "", "question.showAnswer")),
		}
	}
	return slide(
		m.El("section#question.card.stack.posed", p.Labelled("question.title"),
			asked, m.El("p#feedback", m.Attrs("aria-live", "polite"), t.marks(p)), explanation),
		workbench.ChosenControls(p, asking.KnobsOf(p.Scenario)), workbench.FillingPanes(p))
}

func announceExercise(p *ui.Page) string {
	if exerciseOf(p.App).question != nil { // its marks are announced where they stand
		return ""
	}
	return workbench.Announce(p)
}

func exerciseShareNote(p *ui.Page) m.Node {
	return m.If(exerciseOf(p.App).isShared(p.App), m.El("p", p.T("exercise.shared")))
}
