package asking

import (
	"cmp"
	"strconv"

	"splitlens/internal/teach/lesson"
	"splitlens/internal/teach/question"
	"splitlens/internal/teach/quiz"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
)

// ChapterName is "2 How large".
func ChapterName(n int) lang.Msg {
	return lang.M("homework.chapter", n, lesson.ChapterTitle(n))
}

// Draw draws the teacher's own questions, the choice of generated ones, and when solutions show.
func (f *HomeworkForm) Draw(p *ui.Page) m.Node {
	h := f.get(p.App)
	when := p.Options("homework.solutions.", string(quiz.AfterEach), string(quiz.AtTheEnd), string(quiz.Never))
	solutions := labelled(f.Solutions.Control, p.T("homework.solutions"), ui.Menu(f.Solutions, h.Solutions, when))
	return m.El("div#homework-"+string(f.Question)+".homework-form.stack",
		m.El("h3", p.T("homework.own")), f.ownQuestions(p, h), f.generated(p, h.Set),
		m.If(h.Len() > 0, m.El("div.solutions", solutions,
			m.El("p.hint", p.T("homework.solutionsHint."+cmp.Or(string(h.Solutions), "default"))))))
}

// ownQuestions lists the teacher's questions. The one that is being written has the form in its place.
func (f *HomeworkForm) ownQuestions(p *ui.Page, h quiz.Homework) m.Node {
	d := f.Question.draft(p.App)
	var rows m.Group
	for i := range h.Own {
		rows = append(rows, f.row(p, h.Own, i, d == nil))
	}
	if d != nil {
		done := p.ButtonIf(d.solved != nil, ".primary", "form.done", f.Done)
		form := m.El("li#writing.writing", f.Question.Draw(p, done, p.Button("form.cancel", f.Cancel)))
		if at := placeOf(h, d.original); at >= 0 {
			rows[at] = form
		} else {
			rows = append(rows, form)
		}
	}
	adding := m.Group{p.ButtonAs("#add-question", "homework.add", f.Add)}
	if q := stateOf(p.App).dropped[f.Question]; q != nil && placeOf(h, *q) < 0 {
		adding = append(adding, m.El("button.link", ui.Does(f.PutBack), p.T("homework.putBack", q.Title(p.Lang))))
	}
	return m.Group{m.El("ol#own-questions.own-questions", rows), m.If(d == nil, m.El("div#adding.actions", adding))}
}

func (f *HomeworkForm) row(p *ui.Page, own []question.Question, at int, isEditable bool) m.Node {
	title, id := own[at].Title(p.Lang), "question-"+strconv.Itoa(at)
	name := p.Lang.Plain(title)
	tool := func(key, sign string, does ...m.Node) m.Node {
		return m.El("button#"+key+"-"+id+".tool", m.Group(does), p.Labelled("homework."+key, name), m.Text(sign))
	}
	tools := m.El("span.actions",
		m.El("button#edit-"+id, ui.Does(f.Edit.With(at)), p.Labelled("homework.editNamed", name), p.T("homework.edit")),
		tool("up", "↑", ui.DoesIf(at > 0, f.Raise.With(at))),
		tool("down", "↓", ui.DoesIf(at+1 < len(own), f.Raise.With(at+1))),
		tool("drop", "×", ui.Does(f.Drop.With(at)), ui.Once()))
	return m.El("li#"+id, m.El("b", m.Text(strconv.Itoa(at+1))),
		m.El("span", p.Say(title), m.El("small", m.Text(filesInBrief(p.Lang, own[at])))), m.If(isEditable, tools))
}

// filesInBrief tells apart questions that have one title.
func filesInBrief(l lang.Lang, q question.Question) string {
	const mostFiles = 3
	var sizes []string
	for i, f := range q.Scenario.Files {
		if i == mostFiles {
			sizes = append(sizes, "…")
			break
		}
		sizes = append(sizes, q.Units.Size(f.Size()))
	}
	return l.Fill("{1}", sizes)
}

func (f *HomeworkForm) generated(p *ui.Page, set quiz.Set) m.Node {
	var boxes m.Group
	for n := 1; n <= quiz.ChapterCount; n++ {
		boxes = append(boxes, ui.Checkbox(p.Say(ChapterName(n)), f.Chapter(n), set.Chapters&quiz.Chapter(n) != 0))
	}
	count := ui.NewField(f.Count, strconv.Itoa(set.Count))
	seed := ui.NewField(f.Seed, strconv.FormatUint(set.Seed, 10))
	number := func(key string, field ui.Field) m.Node {
		return m.El("label.line", p.T(key), p.Input(field, m.Attrs("inputmode", "numeric")))
	}
	hasChapters := set.Chapters != 0
	return m.El("fieldset.stack.generated", m.El("legend", p.T("homework.generated")),
		m.If(set.Len() > 0 && !hasChapters, m.El("p.hint", p.T("homework.earlierEdition", set.Name()))),
		m.El("div#chapters.actions", boxes),
		m.If(hasChapters, m.El("div#set.set-chooser",
			m.El("div.actions", number("homework.count", count), number("homework.seed", seed)),
			p.Problem(count), p.Problem(seed))),
		m.If(set.Len() > 0 && set.Edition > 1, ui.Checkbox(p.T("homework.ownNumbers"), f.OwnNumbers, set.OwnNumbers)))
}
