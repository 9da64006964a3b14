package quiz

import (
	"context"
	"io"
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

// A pastedText is the text of a field, after what was too long for the field to lay out.
type pastedText struct{ long, typed string }

func (t pastedText) whole() string { return strings.TrimPrefix(t.long+"\n", "\n") + t.typed }

func textOf(lines ...string) pastedText {
	text := strings.Join(append(lines, ""), "\n")
	if len(text) > app.LongestInField {
		return pastedText{long: text}
	}
	return pastedText{typed: text}
}

// A review is one question of the table on screen, with a student's answer or with none.
type review struct {
	attempt
	number  int64
	student quiz.Student // whose answer it has, or whose own numbers
}

// storedCodes and storedRoster are what storage holds: the codes without their chat, and only names and numbers.
type (
	storedCodes struct {
		Codes      []string `json:"codes"`
		LastCounts bool     `json:"lastCounts,omitempty"`
	}
	storedRoster struct {
		Students [][2]string `json:"students"` // number and name
	}
)

// The two fields, by the names of their actions. Their records have these IDs.
const (
	codesField  = "codes"
	rosterField = "roster"
)

func recordOf(field string) app.Record { return app.Record{Kind: marksKind, ID: field} }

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

func typing(field string) app.Action[string] {
	return action(field, func(s *State, a *app.App, text string) {
		s.marking.setText(a, field, pastedText{s.marking.text(field).long, text})
	})
}

// arranging declares an action that changes which rows the table has, or their order.
func arranging[V any](name string, change func(*marking, V)) app.Action[V] {
	return action(name, func(s *State, a *app.App, value V) {
		change(&s.marking, value)
		s.marking.arrangeRows()
		a.Pages[studentList] = 0
	})
}

func (k *marking) text(field string) pastedText {
	if field == rosterField {
		return k.roster
	}
	return k.codes
}

func (k *marking) setText(a *app.App, field string, text pastedText) {
	if field == rosterField {
		k.roster = text
		k.readRoster(a)
	} else {
		k.codes, k.isMarked = text, k.isMarked && text == k.codes
	}
}

// open restores the codes and the roster, and marks again, since other homeworks may be known by now.
func (k *marking) open(a *app.App) {
	k.isMarked, k.review = false, nil
	if k.isRestored {
		return
	}
	k.isRestored = true
	var codes storedCodes
	if _, found := a.Store.Recall(recordOf(codesField), &codes); found && !slices.Equal(codes.Codes, k.book.Codes) {
		k.codes, k.lastCounts = textOf(codes.Codes...), codes.LastCounts
	}
	var roster storedRoster
	a.Store.Recall(recordOf(rosterField), &roster)
	var students []quiz.Student
	var lines []string
	for _, s := range roster.Students {
		students = append(students, quiz.Student{Number: s[0], Name: s[1]})
		lines = append(lines, strings.Trim(s[0]+"\t"+s[1], "\t"))
	}
	if !slices.Equal(students, k.students) {
		k.roster, k.students = textOf(lines...), students
	}
}

// accept takes a paste that is too long for its field, or that was made beside the fields.
func (s *State) accept(a *app.App, in app.Input) func(*app.App) {
	isBeside := in.Route == app.Pasted && s.sheet == MarkingSheet
	isOurs := in.Route == app.PastedInField && (in.Target == codesField || in.Target == rosterField)
	overflowsField := isOurs && in.Texts[0].Size > app.LongestInField
	if a.View != View || !isBeside && !overflowsField {
		return nil
	}
	return func(a *app.App) {
		a.Enqueue(func(*app.App) app.Work {
			return func(context.Context) (app.Finish, error) {
				text, err := io.ReadAll(io.LimitReader(in.Texts[0].Open(), int64(quiz.MaxText)+1))
				return func(a *app.App) error { return s.marking.addPaste(a, in.Target, string(text)) }, err
			}
		})
	}
}

func (k *marking) addPaste(a *app.App, field, text string) error {
	joined := strings.TrimSpace(k.text(field).whole() + "\n" + text)
	if len(joined) > int(quiz.MaxText) {
		return lang.M("handin.tooLong", quiz.MaxText)
	}
	clear(a.Drafts)
	k.setText(a, field, textOf(joined))
	return nil
}

func (k *marking) readRoster(a *app.App) {
	students, err := quiz.ReadRoster(k.roster.whole())
	k.rosterProblem = explain.Problem(err)
	if err != nil {
		return
	}
	k.students = students
	var stored storedRoster
	for _, s := range students {
		stored.Students = append(stored.Students, [2]string{s.Number, s.Name})
	}
	keepOrForget(a, recordOf(rosterField), stored, len(students))
	k.arrangeRows()
}

func (k *marking) keepCodes(a *app.App) {
	keepOrForget(a, recordOf(codesField), storedCodes{k.book.Codes, k.lastCounts}, len(k.book.Codes))
}

func keepOrForget(a *app.App, r app.Record, value any, items int) {
	if items == 0 {
		a.Store.Forget(r)
	} else {
		a.Store.Keep(r, value)
	}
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
