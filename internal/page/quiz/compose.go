package quiz

import (
	"context"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"splitlens/internal/app"
	"splitlens/internal/app/link"
	"splitlens/internal/teach/quiz"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui"
	"splitlens/internal/ui/asking"
	"splitlens/internal/ui/classroom"
)

// composer is the homework that the user is making. It stays while they look at other sets.
type composer struct {
	listedHomework // its record is zero until it has changed

	listed   []listedHomework // all in storage,
	listedAt int              // at this revision of the storage
}

type listedHomework struct {
	homework quiz.Homework
	record   app.Record
}

// Composing is the form of the homework that the user is making.
var Composing = asking.NewHomeworkForm("homework", composed, setComposed)

// The actions of a teacher who makes a homework.
var (
	// Compose opens the form. The first time, the homework starts as the set on screen.
	Compose = command("compose", func(s *State, a *app.App) {
		if h := s.Homework; composed(a).IsZero() && s.role == practice && h.Set.Round == 0 {
			if h.Set.Edition == 1 && h.Set.Seed == 0 { // nobody chose that set: the link named none
				h.Set = quiz.NewSet(a.Entropy, quiz.AllChapters)
			}
			s.composer.homework = h
		}
		s.compose(a)
	})
	// OpenHomework opens a stored homework, given by the ID of its record, or a new one for "".
	OpenHomework = action("openHomework", func(s *State, a *app.App, id string) {
		hasID := func(listed listedHomework) bool { return listed.record.ID == id }
		s.composer.listedHomework = s.composer.find(a, hasID)
		Composing.Question.Close(a)
		s.compose(a)
	})
	TypeTitle = app.NewAction("homeworkTitle", func(a *app.App, title string) error {
		h := composed(a)
		h.Title = strings.TrimSpace(title)
		if utf8.RuneCountInString(h.Title) > quiz.MaxTitle {
			return lang.M("homework.titleTooLong", quiz.MaxTitle)
		}
		return setComposed(a, h)
	})
)

func (s *State) compose(a *app.App) {
	s.begin(a, s.composer.homework, teacher)
	s.sheet = ComposeSheet
}

func composed(a *app.App) quiz.Homework { return Of(a).composer.homework }

// setComposed stores the homework, and shows it if the form is on screen.
func setComposed(a *app.App, h quiz.Homework) error {
	s := Of(a)
	s.composer.homework = h
	if s.composer.record.ID == "" {
		s.composer.record = a.Store.NewRecord(homeworkKind)
	}
	a.Store.Keep(s.composer.record, h)
	if s.role == teacher {
		s.Homework, s.number = h, 0
		s.setPaper(a, s.recallOwn(a))
	}
	return nil
}

// addPacked adds the question that another feature has packed to the user's homework, and shows the form.
func (s *State) addPacked(a *app.App, packed string) error {
	questions, isWhole := link.UnpackQuestions(packed)
	if !isWhole || len(questions) != 1 {
		return link.Damaged(asking.AddQuestionParam)
	}
	if err := Composing.Append(a, questions[0]); err != nil {
		return err
	}
	s.compose(a)
	a.Show(View)
	return nil
}

// opened takes a teacher's homework from the link. After a reload it goes on with the record that holds the same.
// Any other gets a record of its own at its first change, so that neither a link nor Back overwrites later work.
func (c *composer) opened(a *app.App, h quiz.Homework) {
	same := c.find(a, func(listed listedHomework) bool { return reflect.DeepEqual(listed.homework, h) })
	c.homework, c.record = h, same.record
}

// find returns the last homework in storage that matches, or the zero one.
func (c *composer) find(a *app.App, matches func(listedHomework) bool) (found listedHomework) {
	for _, listed := range c.list(a) {
		if matches(listed) {
			found = listed
		}
	}
	return found
}

func (c *composer) list(a *app.App) []listedHomework {
	if c.listedAt != a.Store.Revision() {
		c.listed, c.listedAt = recallHomeworks(a, homeworkKind), a.Store.Revision()
	}
	return c.listed
}

// recallHomeworks returns the homeworks in storage that have any question.
func recallHomeworks(a *app.App, kind string) (all []listedHomework) {
	for _, r := range a.Store.Records(kind) {
		var h quiz.Homework
		a.Store.Recall(r, &h)
		if h.Len() > 0 && h.Check(context.Background()) == nil {
			all = append(all, listedHomework{h, r})
		}
	}
	return all
}

// keepGivenOut stores a teacher's homework as the Share dialog gives it out.
// A code does not hold the teacher's own questions, and those may be changed before the codes come back.
func (s *State) keepGivenOut(a *app.App) {
	switch {
	case a.Dialog != ui.ShareDialog:
	case a.View == View && s.isTeacher(a):
		keepGiven(a, s.Homework)
	case classroom.Of(a).Mine:
		keepGiven(a, classHomework(a))
	}
}

func keepGiven(a *app.App, h quiz.Homework) {
	if len(h.Own) > 0 || h.Title != "" {
		r := app.Record{Kind: givenKind, ID: h.ID().String()}
		a.Store.Keep(r, h)
		a.Store.MarkExpendable(r) // its link holds it too
	}
}

// knownHomeworks lists all whose codes can be marked here, those on screen first.
func (s *State) knownHomeworks(a *app.App) []quiz.Homework {
	known := []quiz.Homework{s.Homework, classHomework(a), s.composer.homework}
	for _, listed := range append(slices.Clip(s.composer.list(a)), recallHomeworks(a, givenKind)...) {
		known = append(known, listed.homework)
	}
	return known
}
