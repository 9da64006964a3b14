package quiz

import (
	"context"
	"io"
	"slices"
	"strings"

	"splitlens/internal/app"
	"splitlens/internal/explain"
	"splitlens/internal/teach/quiz"
	"splitlens/internal/text/lang"
)

// A pastedText is what a field holds: long, a paste too large to show in it, and typed, the text that it shows.
type pastedText struct{ long, typed string }

func (t pastedText) whole() string { return strings.TrimPrefix(t.long+"\n", "\n") + t.typed }

func textOf(lines ...string) pastedText {
	text := strings.Join(append(lines, ""), "\n")
	if len(text) > app.LongestInField {
		return pastedText{long: text}
	}
	return pastedText{typed: text}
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

// typing declares the action of one of the two fields.
func typing(field string) app.Action[string] {
	return action(field, func(s *State, a *app.App, text string) {
		s.marking.setText(a, field, pastedText{s.marking.text(field).long, text})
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
