package problem

import (
	"strconv"

	"splitlens/internal/explain"
	"splitlens/internal/output"
	"splitlens/internal/teach/question"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui"
	"splitlens/internal/ui/asking"
	m "splitlens/internal/ui/markup"
)

func drawSolution(p *ui.Page, s *State, solved *question.Pasted) m.Node {
	answer := m.El("section#problem-answer.card.stack", p.Labelled("problem.answer"), drawAnswer(p, solved))
	return m.Group{
		asking.InColour(solved.Main.Sides[0], "div#problem-cards.pair", answer, drawBook(p, s, solved)),
		m.If(s.isProving, drawProof(p, s.reading())),
	}
}

func drawAnswer(p *ui.Page, solved *question.Pasted) (nodes m.Group) {
	for _, part := range solved.Worked() {
		working := part.Workings[0]
		working.Total = solved.Answer(part)
		nodes = append(nodes, asking.Working(p, part.Posed, working, 0))
	}
	if len(solved.Parts) > 1 {
		nodes = append(nodes, m.El("p#all-answers.lead", m.El("strong", p.Say(solved.Answers()))))
	}
	if options := solved.AboutOptions(); options.Key != "" {
		nodes = append(nodes, m.El("p#about-options.lead", p.Say(options)))
	}
	return append(nodes, m.El("div#copy.actions", p.Copier("working", "question.copyWorking", solved.Text(p.Lang))))
}

// drawBook explains other answers: that of counting blocks unasked, and any that is typed.
func drawBook(p *ui.Page, s *State, solved *question.Pasted) m.Node {
	title, blocks := p.T("problem.book.other"), m.Node(nil)
	if b := solved.Blocks; b != nil {
		title = p.T("problem.book.says", b.Value)
		blocks = m.El("div#by-blocks.stack", drawMistake(p, solved, *b, solved.AboutBlocks()...))
	}
	field := ui.NewField(Compare, s.book)
	expanded := m.Attrs("aria-expanded", strconv.FormatBool(s.isProving))
	keys := m.Attrs("inputmode", m.When(!solved.Main.IsSize(), "numeric"))
	return card("book", title, nil, blocks,
		m.El("div#other-answer.actions", p.Label(field, "problem.book.field"), p.Input(field, keys),
			m.If(solved.Main.IsSize(), p.Say(solved.Main.Unit()))),
		m.El("div#about-other.stack", m.Attrs("aria-live", "polite"), drawOther(p, s.reading(), s.book)),
		m.El("div#problem-actions.actions",
			m.El("button#prove", ui.Does(Prove.With(!s.isProving)), expanded, p.T("problem.prove")),
			p.ButtonAs("#explore-problem", "tab.explore", Explore),
			p.ButtonAs("#set-problem", "problem.makeExercise", MakeExercise)))
}

func drawOther(p *ui.Page, r *reading, book string) m.Node {
	solved := r.solved
	answer, err := r.otherAnswer(book)
	amount := solved.Main.Amount(0, answer.Value)
	switch {
	case book == "":
		return m.El("p.soft.on-screen", p.T("problem.book.invitation"))
	case err != nil:
		return m.El("p.problem", p.Say(explain.Problem(err)))
	case solved.Main.IsRight(answer):
		return m.El("p", p.Feedback(true, []lang.Msg{lang.M("problem.book.agrees")}))
	case solved.Blocks != nil && solved.Blocks.Value == answer.Value:
		return m.El("p", p.T("problem.book.asAbove", answer.Value))
	case r.compared != book:
		return nil
	case len(r.mistakes) == 0:
		return m.El("p", p.T("problem.book.noRule", amount))
	}
	var nodes m.Group
	key := "problem.book.rule"
	for _, mistake := range r.mistakes {
		nodes = append(nodes, drawMistake(p, solved, mistake, lang.M(key, amount, mistake.Name()), mistake.Truth()))
		key = "problem.book.otherRule"
	}
	return nodes
}

// drawMistake draws a rule's words and its cuts. Hadoop's own are in the answer beside it.
func drawMistake(p *ui.Page, solved *question.Pasted, mistake question.Mistake, said ...lang.Msg) m.Node {
	cuts := asking.Picture(p, solved.Main.Units, mistake.Cuts, 0, 0)
	return m.Group{
		m.El("p.lead", p.Say(said...), m.Text(" "), asking.LessonLink(p, mistake)),
		m.El("div.mistake", m.El("div.believed", cuts)),
	}
}

func drawProof(p *ui.Page, r *reading) m.Node {
	save := m.El("button#save-proof.primary", ui.Does(SaveProof), p.T("problem.proof.save", output.JavaFileName))
	return card("proof", p.T("problem.prove"), p.Closer(Prove.With(false)),
		m.If(r.noProof.Key != "", m.El("p#no-proof", p.Say(r.noProof))),
		m.If(r.proof != "", m.Group{
			m.El("p", p.T("problem.proof.how")),
			m.El("pre", m.Text(output.JavaCommand)),
			m.El("div.actions", save, p.Copier("proof", "problem.proof.copy", r.proof)),
			m.El("pre#proof-source", m.Text(r.proof)),
		}))
}
