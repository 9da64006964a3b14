package quiz

import (
	"strconv"
	"strings"

	"splitlens/internal/app"
	"splitlens/internal/teach/quiz"
	"splitlens/internal/ui"
	"splitlens/internal/ui/asking"
	m "splitlens/internal/ui/markup"
)

// footer names the homework, or lets a student choose a set to practise. Only a teacher's page has teachers' links.
func footer(p *ui.Page, s *State) m.Node {
	which := setChooser(p, s)
	if s.role != practice {
		canRename := s.Homework.NeedsName() && s.Student.Name != "" && s.Answers.Done() == 0
		which = m.El("div#homework-name.actions", m.El("span", p.Say(s.Homework.Name())),
			m.If(s.Student.Name != "", m.El("bdi", m.Text(s.Student.String()))),
			m.If(canRename, linkButton(p, "paper.changeName", StartAfresh)),
			m.If(s.role == ofClass && !p.Embed, linkButton(p, "paper.toClass", app.GoTo.With(ui.LessonsView))),
			m.If(!p.Embed, linkButton(p, "paper.practise", AnotherSet)))
	}
	record := s.ownRecord()
	isKept := record.ID != "" || s.offered(p.App) != nil
	return m.El("section#quiz-settings.stack.narrow", p.Labelled("paper.settings"),
		which, m.If(s.role == practice && !p.Embed, unfinishedPapers(p, s)),
		m.If(!p.Embed && (s.role == practice || s.isTeacher(p.App)), forTeachers(p, s)),
		m.If(isKept, p.StorageNote(record)))
}

func setChooser(p *ui.Page, s *State) m.Node {
	set, chosen := s.Homework.Set, -1
	options := []ui.Option{ui.NewOption("0", p.Lang.T("paper.allChapters"))}
	for n := 1; n <= quiz.ChapterCount; n++ {
		options = append(options, ui.NewOption(strconv.Itoa(n), p.Lang.Say(asking.ChapterName(n))))
	}
	switch chapters := set.Chapters.List(); len(chapters) {
	case quiz.ChapterCount:
		chosen = 0
	case 1:
		chosen = chapters[0]
	default:
		options = append(options, ui.NewOption("-1", p.Lang.Say(set.Name())))
	}
	seed := ui.NewField(Seed, strconv.FormatUint(set.Seed, 10))
	return m.El("div#set-chooser.set-chooser",
		m.El("div.actions", m.El("label.line", p.T("paper.drill"), ui.Menu(Drill, chosen, options)),
			m.El("label.line", p.T("homework.seed"), p.Input(seed, m.Attrs("inputmode", "numeric")))),
		p.Problem(seed))
}

// unfinishedPapers offers the latest stored papers on other homeworks that still have open questions.
func unfinishedPapers(p *ui.Page, s *State) m.Node {
	const most = 3
	var buttons m.Group
	for _, stored := range s.stored.list(p.App) {
		h, done := stored.homework, stored.Answers.Done()
		isOpen := done < h.Len() || h.Solutions == quiz.Never
		if isOpen && !stored.handedIn && !stored.isOf(s.Homework) && len(buttons) < most {
			progress := strconv.Itoa(done) + "/" + strconv.Itoa(h.Len())
			label := p.T("paper.unfinished", h.Name(), strings.TrimSpace(stored.Student.Name+" "+progress))
			buttons = append(buttons, m.El("button.link", ui.Does(Resume.With(stored.record.ID)), label))
		}
	}
	return m.If(buttons != nil, m.El("div#unfinished-papers.actions", m.El("span", p.T("paper.goOn")), buttons))
}

func forTeachers(p *ui.Page, s *State) m.Node {
	return m.El("div#for-teachers.actions", m.El("span", p.T("paper.forTeachers")),
		m.If(s.role == practice, linkButton(p, "compose.start", Compose)),
		m.If(s.role == teacher, linkButton(p, "compose.back", ShowSheet.With(ComposeSheet))),
		linkButton(p, "marks.title", ShowSheet.With(MarkingSheet)),
		linkButton(p, "sheet.worksheet", ShowSheet.With(QuestionSheet)),
		linkButton(p, "sheet.key", ShowSheet.With(AnswerSheet)))
}
