package quiz

import (
	"context"
	"slices"
	"sort"
	"strings"

	"splitlens/internal/app"
	"splitlens/internal/app/link"
	"splitlens/internal/explain"
	"splitlens/internal/teach/quiz"
	"splitlens/internal/text/lang"
)

// The orders of the students, beside that of the roster or the text.
const (
	ByName   = "name"
	ByNumber = "number"
	ByScore  = "score"
)

// studentList names the table's pages in [app.App.Pages].
const studentList = "students"

// marking is the pasted codes and their marks. No link holds it, since it has other people's names.
type marking struct {
	codes, roster pastedText
	isRestored    bool // storage has been read

	book          quiz.Gradebook
	isMarked      bool     // book is of the codes as they stand
	problem       lang.Msg // why nothing was marked
	students      []quiz.Student
	rosterProblem lang.Msg

	chosen     int // among the tables, where the codes are of several homeworks
	order      string
	lastCounts bool
	table      *quiz.Table // the chosen one; nil if no code has been marked
	rows       quiz.Rows   // of that table, in that order

	review *review
}

// A review is one question of the table on screen, with a student's answer or with none.
type review struct {
	attempt
	number  int64
	student quiz.Student // whose answer it has, or whose own numbers
}

// The actions of the marking sheet.
var (
	TypeCodes  = typing(codesField)
	TypeRoster = typing(rosterField)
	// DropLongText takes the long text out of a field.
	DropLongText = action("dropLongText", func(s *State, a *app.App, field string) {
		s.marking.setText(a, field, pastedText{typed: s.marking.text(field).typed})
	})
	ChooseTable = arranging("marksOf", func(k *marking, table int) { k.chosen = table })
	SortMarks   = arranging("marksOrder", func(k *marking, order string) { k.order = order })
	// CountWhich says which of a student's submissions counts: "last", or else the first.
	CountWhich = action("countWhich", func(s *State, a *app.App, which string) {
		s.marking.lastCounts = which == "last"
		s.marking.arrangeRows()
		s.marking.keepCodes(a)
	})
	// GoOver shows the question at a position with the answer of a row of the table, or with none for row -1.
	GoOver = app.NewActions("goOver", func(a *app.App, row, position int) error {
		Of(a).marking.goOver(a, row, position)
		return nil
	})
	BackToMarks = command("backToMarks", func(s *State, _ *app.App) { s.marking.review = nil })
	SaveMarks   = command("saveMarks", func(s *State, a *app.App) {
		if k := &s.marking; k.table != nil {
			file := []byte(k.table.CSV(k.rows, a.Language()))
			a.Ask(app.Download{Name: "splitlens-marks.csv", Type: "text/csv;charset=utf-8", Data: file})
		}
	})
)

// arranging declares an action that changes which rows the table has, or their order.
func arranging[V any](name string, change func(*marking, V)) app.Action[V] {
	return action(name, func(s *State, a *app.App, value V) {
		change(&s.marking, value)
		s.marking.arrangeRows()
		a.Pages[studentList] = 0
	})
}

// extras marks the codes, or solves the question that is being gone over.
func (k *marking) extras(a *app.App) []app.Extra {
	switch {
	case k.review != nil:
		return k.review.extras(a, k.review.checked(a))
	case k.isMarked:
		return nil
	}
	text, earlier, known := k.codes.whole(), k.book, Of(a).knownHomeworks(a)
	return []app.Extra{{Work: func(ctx context.Context) (app.Finish, error) {
		linked := linkedHomeworks(text)
		book, err := earlier.Update(ctx, text, append(known, linked...))
		return func(a *app.App) error {
			isNew := err == nil && !slices.Equal(book.Codes, k.book.Codes)
			k.book, k.problem, k.isMarked = book, explain.Problem(err), true
			k.arrangeRows()
			for _, h := range linked {
				keepGiven(a, h)
			}
			if isNew {
				k.keepCodes(a)
			}
			return nil
		}, nil
	}}}
}

// linkedHomeworks returns the homework of each link in the text that leads to one, or to a class.
func linkedHomeworks(text string) (all []quiz.Homework) {
	const mostLinks = 20
	var seen []string
	for _, after := range strings.Split(text, "#v=1&")[1:] {
		end := strings.IndexFunc(after+" ", func(r rune) bool { return r <= ' ' || r > '~' || r == '"' || r == '>' })
		fragment := "v=1&" + strings.TrimRight(after[:end], ".,)")
		if slices.Contains(seen, fragment) || len(seen) == mostLinks {
			continue
		}
		seen = append(seen, fragment)
		pairs, _ := link.Read(fragment) // what can be read is enough
		if h, _ := homeworkOf(fragment); h.Len() > 0 && link.Value(pairs, "view") == View {
			all = append(all, h)
		} else if class, err := link.UnpackClass(link.Value(pairs, "class")); err == nil {
			all = append(all, class.Homework)
		}
	}
	return all
}

func (k *marking) arrangeRows() {
	if !app.InRange(k.chosen, len(k.book.Tables)) {
		k.chosen, k.table, k.rows = 0, nil, nil
	}
	if k.book.Tables == nil {
		return
	}
	k.table = k.book.Tables[k.chosen]
	rows := k.table.Rows(k.students, k.lastCounts)
	score := func(row quiz.Row) int {
		if row.Counted == nil {
			return -1
		}
		return row.Counted.Score
	}
	sort.SliceStable(rows, func(i, j int) bool {
		switch k.order {
		case ByName:
			return strings.ToLower(rows[i].Name) < strings.ToLower(rows[j].Name)
		case ByNumber:
			return rows[i].Number < rows[j].Number
		}
		return k.order == ByScore && score(rows[i]) > score(rows[j])
	})
	k.rows = rows
}

// goOver opens a question. Without a row it has no answer and, of own numbers, those of the first student.
func (k *marking) goOver(a *app.App, row, position int) {
	if k.table == nil || !app.InRange(position, k.table.Homework.Len()) {
		return
	}
	hasAnswer, chosen := app.InRange(row, len(k.rows)) && k.rows[row].Counted != nil, k.rows.HandedIn()[0]
	if hasAnswer {
		chosen = k.rows[row]
	}
	h, r := k.table.Homework, new(review)
	r.question, r.revealed, r.number = &h.Questions(chosen.Counted.Name)[position], true, h.Set.Number(position)
	if hasAnswer || h.NeedsName() && r.question.Generated {
		r.student = chosen.Student
	}
	if hasAnswer {
		r.setChecked(a, chosen.Counted.Answers.At(position))
	}
	k.review = r
}
