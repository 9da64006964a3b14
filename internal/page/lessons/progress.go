package lessons

import (
	"hash/crc32"
	"strconv"

	"splitlens/internal/app"
	"splitlens/internal/teach/lesson"
	"splitlens/internal/ui/classroom"
)

// An answer is what the browser keeps of a section of the article. What the reader has dragged is left out.
type answer struct {
	Guess lesson.Guess `json:"guess"`
}

// recordOf names a section's record. Two teachers' lessons may share an ID, so their words are part of the name.
func recordOf(l *classroom.Lesson) app.Record {
	record := app.Record{Kind: "read", ID: l.ID}
	if !lesson.IsOurs(l.ID) {
		words := l.English.Title + l.English.Question + l.Chinese.Title + l.Chinese.Question
		record.ID += "-" + strconv.FormatInt(int64(crc32.ChecksumIEEE([]byte(words))), 36)
	}
	return record
}

// recall returns how far the reader has come in a section, on this visit or an earlier one. The lesson may be nil.
func (s *State) recall(a *app.App, l *classroom.Lesson) (place Place) {
	if l == nil {
		return place
	}
	record := recordOf(l)
	if known, isKnown := s.read[record]; isKnown {
		return known
	}
	var kept answer
	if _, found := a.Store.Recall(record, &kept); found {
		place = Place{Step: lesson.LastStep, Guess: kept.Guess}
	}
	s.read[record] = place
	return place
}

// remember keeps the place in the open section, and stores the guess once it has been answered.
func (s *State) remember(a *app.App, open *classroom.Lesson) {
	before, record := s.recall(a, open), recordOf(open)
	s.read[record] = s.Place
	switch {
	case before.isAnswered() && !s.isAnswered():
		a.Store.Forget(record)
	case s.isAnswered() && (!before.isAnswered() || before.Guess != s.Guess):
		a.Store.Keep(record, answer{s.Guess})
		a.Store.MarkExpendable(record)
	}
}

// isAnswered reports whether a section of the article shows its answer.
func (p Place) isAnswered() bool { return p.Step != lesson.FirstStep }

func (s *State) forgetProgress(*app.App) {
	clear(s.read)
	if s.Reading {
		s.Place = Place{}
	}
}
