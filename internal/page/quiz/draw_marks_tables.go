package quiz

import (
	"cmp"
	"strconv"

	"splitlens/internal/teach/quiz"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
)

// students is the table of marks, by student and question.
func students(p *ui.Page, k *marking) m.Node {
	const mostMissing = 60
	h, missing := k.table.Homework, k.rows.Missing()
	pages := p.Paged(studentList, int64(len(k.rows)), int64(cellsPerPage/max(h.Len(), quiz.UsualLength)))
	rows := m.Group{totals(p, k.rows.HandedIn())}
	for i, row := range ui.OnPage(pages, k.rows) {
		rows = append(rows, studentRow(p, k, row, int(pages.First())+i))
	}
	head := m.Group{p.Column(lang.M("marks.student")), p.Column(lang.M("handin.score"))}
	for i := range h.Len() {
		number := m.El("button.link", goesOver(p, k, -1, i), m.Text(ui.Decimal(h.Set.Number(i))))
		head = append(head, m.El("th.mark-cell", m.Attrs("scope", "col"), number))
	}
	head = append(head, m.El("th.why", m.Attrs("scope", "col"), p.T("marks.misconceptions")))
	names := m.Text(" " + someNames(p.Lang, missing, mostMissing))
	return card("students.card.stack", p.Say(h.Name()), tableTools(p, k),
		m.If(missing != nil, m.El("p#missing", m.El("strong", p.T("marks.missing", len(missing))), names)),
		m.El("div.scrolls", table(".class-marks", "students", head, rows)), p.Pager(pages))
}

// table is named by the heading of the card with that ID.
func table(class, cardID string, head, rows m.Group) m.Node {
	return m.El("table"+class, m.Attrs("aria-labelledby", cardID+"-title"),
		m.El("thead", m.El("tr", head)), m.El("tbody", rows))
}

func rowHeading(content ...m.Node) m.Node {
	return m.El("th", m.Attrs("scope", "row"), m.Group(content))
}

// goesOver has a button open the question at a position, for a row of the table or for -1.
func goesOver(p *ui.Page, k *marking, row, position int) m.Node {
	title := p.Lang.T("marks.goOver", k.table.Homework.Set.Number(position))
	return m.Group{ui.Does(GoOver(row).With(position)), m.Attrs("title", title)}
}

func someNames(l lang.Lang, names []string, most int) string {
	if len(names) > most {
		return l.T("marks.andMore", names[:most], len(names)-most)
	}
	return l.Fill("{1}", names)
}

func tableTools(p *ui.Page, k *marking) m.Node {
	var tables []ui.Option
	for i, t := range k.book.Tables[:min(len(k.book.Tables), tablesInMenu)] {
		label := p.Lang.T("marks.set", t.Homework.Name(), len(t.Submissions))
		tables = append(tables, ui.NewOption(strconv.Itoa(i), label))
	}
	hasResubmissions := len(k.table.Submissions) > len(k.rows.HandedIn())
	counts, orders := p.Options("marks.counts.", "", "last"), p.Options("marks.order.", "", ByName, ByNumber, ByScore)
	return m.El("div.actions",
		m.If(len(tables) > 1, ui.Menu(ChooseTable, k.chosen, tables, p.Labelled("handin.homework"))),
		m.If(hasResubmissions, ui.Menu(CountWhich, m.When(k.lastCounts, "last"), counts, p.Labelled("marks.counts"))),
		ui.Menu(SortMarks, k.order, orders, p.Labelled("marks.order")), p.ButtonAs(".primary", "marks.save", SaveMarks))
}

// totals is the row that counts the right answers to each question, and marks those that most had wrong.
func totals(p *ui.Page, handedIn quiz.Rows) m.Node {
	total := 0
	var cells m.Group
	for i, mark := range handedIn[0].Counted.Marks {
		right := handedIn.RightAnswers(i)
		total += right
		hard := m.When(mark.IsScored && 2*right < len(handedIn), ".hard")
		cells = append(cells, m.El("td.mark-cell"+hard, m.If(mark.IsScored, m.Text(strconv.Itoa(right)))))
	}
	mean := strconv.FormatFloat(float64(total)/float64(len(handedIn)), 'f', 1, 64)
	return m.El("tr#by-question", rowHeading(p.T("marks.rightOf", len(handedIn))),
		m.El("td", p.T("marks.mean", mean)), cells, m.El("td.why"))
}

func studentRow(p *ui.Page, k *marking, row quiz.Row, at int) m.Node {
	who := rowHeading(m.El("bdi", m.Text(cmp.Or(row.Name, row.Number))),
		m.If(row.Name != "" && row.Number != "", m.El("small", m.Text(row.Number))),
		m.If(row.Remarks() != nil, m.El("small.remark", p.Say(row.Remarks()...))))
	if row.Counted == nil {
		toTheEnd := m.Attrs("colspan", strconv.Itoa(k.table.Homework.Len()+2))
		return m.El("tr.missing", who, m.El("td.soft", toTheEnd, m.Text("–")))
	}
	var cells m.Group
	for i, mark := range row.Counted.Marks {
		class, sign, wrong := ".wrong", "✗", m.El("small", m.Text(mark.Answer))
		switch {
		case mark.Right:
			class, sign, wrong = ".right", "✓", nil
		case mark.Answer == "":
			class, sign, wrong = ".soft", "–", nil
		}
		cells = append(cells, m.El("td.mark-cell"+class, m.El("button", goesOver(p, k, at, i), m.Text(sign), wrong)))
	}
	var names []lang.Msg
	for _, misconception := range row.Counted.Misconceptions() {
		names = append(names, misconception.Name())
	}
	return m.El("tr", who, m.El("td", p.T("paper.score", row.Counted.Score, row.Counted.OutOf)), cells,
		m.El("td.why", m.Text(p.Lang.Fill("{1}", names))))
}

// misconceptions is the table of the mistaken beliefs that explain the wrong answers.
func misconceptions(p *ui.Page, k *marking) m.Node {
	const mostNames = 8
	var rows m.Group
	handedIn := k.rows.HandedIn()
	for _, tally := range handedIn.Tallies() {
		var numbers []string
		for _, position := range tally.Positions {
			numbers = append(numbers, ui.Decimal(k.table.Homework.Set.Number(position)))
		}
		who := m.El("small", m.Text(someNames(p.Lang, tally.Students, mostNames)))
		share := ui.Bar(float64(len(tally.Students)) / float64(len(handedIn)))
		rows = append(rows, m.El("tr", rowHeading(p.Say(tally.Misconception.Name()), who),
			m.El("td", m.El("div.measured", share, m.El("span", m.Text(strconv.Itoa(len(tally.Students)))))),
			m.El("td", m.Text(p.Lang.Fill("{1}", numbers)))))
	}
	head := m.Group{
		p.Column(lang.M("marks.misconception")), p.Column(lang.M("marks.students")),
		p.Column(lang.M("marks.questions")),
	}
	return m.If(rows != nil, card("misconceptions.card.stack", p.T("marks.misconceptions"), nil,
		m.El("p.hint", p.T("marks.likely")), table("", "misconceptions", head, rows)))
}
