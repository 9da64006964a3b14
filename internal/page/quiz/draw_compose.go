package quiz

import (
	"splitlens/internal/app"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
)

// drawComposer is the page on which a teacher makes a homework and gives it out.
func drawComposer(p *ui.Page, s *State) m.Node {
	title, record := ui.NewField(TypeTitle, s.Homework.Title), s.composer.record
	isReady := s.Homework.Len() > 0 && !Composing.Question.IsOpen(p.App)
	tools := m.El("div.actions", m.If(s.Homework.Len() > 0, linkButton(p, "compose.new", OpenHomework.With(""))),
		linkButton(p, "paper.practise", AnotherSet))
	giveOut := m.El("section#give-out.card.stack", p.Labelled("compose.giveOut"),
		buttonRow(
			p.ButtonIf(isReady, "#give.primary", "compose.giveOut", app.OpenDialog.With(ui.ShareDialog)),
			p.ButtonIf(isReady, "", "compose.try", GoTo.With(0)),
			p.ButtonIf(isReady, "", "sheet.worksheet", ShowSheet.With(QuestionSheet)),
			p.ButtonIf(isReady, "", "sheet.key", ShowSheet.With(AnswerSheet)),
			p.Button("marks.title", ShowSheet.With(MarkingSheet))),
		m.El("p.hint", p.T("compose.count", s.Homework.Len()), m.Text(p.Lang.Join("", "")), p.T("compose.cheating")))
	return slide(m.El("div#composer.stack",
		card("compose.card.stack", p.T("compose.start"), tools,
			m.El("div#homework-title", p.Label(title, "compose.title"), p.Input(title), p.Problem(title)),
			Composing.Draw(p)),
		giveOut, otherHomeworks(p, s), m.If(record.ID != "", p.StorageNote(record))))
}

func otherHomeworks(p *ui.Page, s *State) m.Node {
	var buttons m.Group
	for _, listed := range s.composer.list(p.App) {
		if listed.record != s.composer.record {
			buttons = append(buttons, m.El("button.link", ui.Does(OpenHomework.With(listed.record.ID)),
				p.Say(listed.homework.Name())))
		}
	}
	return m.If(buttons != nil, m.El("div#other-homeworks.actions", m.El("span", p.T("compose.others")), buttons))
}
