package quiz

import (
	"sort"
	"strings"
	"time"

	"splitlens/internal/app"
	"splitlens/internal/app/link"
	"splitlens/internal/teach/quiz"
	"splitlens/internal/text/lang"
)

// The kinds of record that the view keeps in the browser's storage.
const (
	paperKind    = "paper"    // a [storedPaper]; its ID starts with that of its homework
	homeworkKind = "homework" // a [quiz.Homework] that the user is making
	givenKind    = "given"    // a [quiz.Homework] as it was given out, by its ID, so that its codes can be marked
	marksKind    = "marks"    // the pasted codes, and the roster
)

// A storedPaper is a paper as storage holds it.
type storedPaper struct {
	Link     string `json:"link"` // to the homework; empty if that does not fit in one
	Name     string `json:"name,omitempty"`
	Number   string `json:"number,omitempty"`
	Answers  string `json:"answers"` // as in a link
	HandedIn bool   `json:"handedIn,omitempty"`
}

// storedPapers ties the papers of this tab to their records.
type storedPapers struct {
	// own has this tab's record for each homework that it has worked on. The zero record means that the student has
	// declined those on offer, and has not answered yet.
	own map[quiz.ID]app.Record

	listed   []listedPaper // all in storage, the latest first,
	listedAt int           // at this revision of the storage
}

// A listedPaper is a stored paper, read.
type listedPaper struct {
	paper
	record app.Record
	link   string
	when   time.Time

	homework quiz.Homework // zero if the link cannot be read
	role     role
}

// Resume goes on with a stored paper, given by the ID of its record.
var Resume = app.NewAction("resumePaper", func(a *app.App, id string) error {
	s := Of(a)
	for _, p := range s.stored.list(a) {
		if p.record.ID == id {
			s.resume(a, p)
			return nil
		}
	}
	return lang.M("paper.gone")
})

func (s *State) resume(a *app.App, p listedPaper) {
	if p.isOf(s.Homework) {
		p.homework, p.role = s.Homework, s.role
	}
	s.stored.own[p.homework.ID()] = p.record
	s.begin(a, p.homework, p.role)
	if next := s.nextOpen(0); next >= 0 && !s.handedIn {
		s.ask(a, next)
	} else {
		s.show(a, Summary)
	}
}

func (p listedPaper) isOf(h quiz.Homework) bool {
	return strings.HasPrefix(p.record.ID, h.ID().String()+"-")
}

// recallPaper reads a record. One that is missing or damaged gives an empty paper.
func recallPaper(a *app.App, r app.Record) listedPaper {
	var stored storedPaper
	when, _ := a.Store.Recall(r, &stored)
	student, _ := readStudent(quiz.Student{Name: stored.Name, Number: stored.Number})
	answers, _ := quiz.ParseAnswers(stored.Answers)
	return listedPaper{paper: paper{student, answers, stored.HandedIn}, record: r, link: stored.Link, when: when}
}

// recallOwn returns the paper that this tab has on the homework on screen, if any.
func (s *State) recallOwn(a *app.App) paper { return recallPaper(a, s.ownRecord()).paper }

func (s *State) ownRecord() app.Record { return s.stored.own[s.Homework.ID()] }

// list returns the papers in storage that have any answer.
func (p *storedPapers) list(a *app.App) []listedPaper {
	if p.listedAt != a.Store.Revision() {
		p.listed, p.listedAt = nil, a.Store.Revision()
		for _, r := range a.Store.Records(paperKind) {
			if listed := recallPaper(a, r); listed.Answers.Done() > 0 {
				listed.homework, listed.role = homeworkOf(listed.link)
				p.listed = append(p.listed, listed)
			}
		}
		sort.SliceStable(p.listed, func(i, j int) bool { return p.listed[i].when.After(p.listed[j].when) })
	}
	return p.listed
}

// offered returns the stored papers on this homework that the student must be asked about before starting.
// They may be another student's, so none is restored unasked.
func (s *State) offered(a *app.App) (papers []listedPaper) {
	const most = 5
	_, hasChosen := s.stored.own[s.Homework.ID()]
	if hasChosen || s.Answers.Done() > 0 || a.Present {
		return nil
	}
	for _, p := range s.stored.list(a) {
		if p.isOf(s.Homework) && len(papers) < most {
			papers = append(papers, p)
		}
	}
	return papers
}

// paperOfLink returns the paper to go on with when a link holds one.
// A link with no question in it is a teacher's, and starts afresh. Any other may be a step of the back button, which
// must take no answer back, or a reload, which goes on with its own record.
func (s *State) paperOfLink(a *app.App, linked paper) paper {
	own, namesQuestion := s.recallOwn(a), s.number > 0
	sameStudent := linked.Student.Name == "" && !s.Homework.NeedsName() || linked.Student.Name == own.Student.Name
	continues := sameStudent && (own.Answers.AgreesWith(linked.Answers) || s.neverMarks())
	if namesQuestion && own.Answers.Done() > 0 && continues {
		own.Answers = own.Answers.Over(linked.Answers)
		return own
	}
	if !namesQuestion || linked.Answers.Done() > 0 {
		delete(s.stored.own, s.Homework.ID())
	}
	if linked.Answers.Done() == 0 {
		return linked
	}
	for _, p := range s.stored.list(a) {
		if p.isOf(s.Homework) && p.Student == linked.Student && p.Answers.String() == linked.Answers.String() {
			s.stored.own[s.Homework.ID()] = p.record
			return p.paper
		}
	}
	return linked
}

// keepPaper stores the paper. Another tab may have gone on with it, so its answers are kept too.
func (s *State) keepPaper(a *app.App) {
	if s.Answers.Done() == 0 && !s.handedIn {
		return
	}
	s.Answers = s.Answers.Over(s.recallOwn(a).Answers)
	r := s.ownRecord()
	if r == (app.Record{}) {
		r = a.Store.NewRecord(paperKind)
		r.ID = s.Homework.ID().String() + "-" + r.ID
		s.stored.own[s.Homework.ID()] = r
	}
	pairs := s.givenOut()
	fragment, isWhole := link.Write(pairs)
	if !isWhole || link.Lacks(pairs) {
		fragment = ""
	}
	a.Store.Keep(r, storedPaper{fragment, s.Student.Name, s.Student.Number, s.Answers.String(), s.handedIn})
	if !a.Embed { // the address holds the answers too, but a course page reloads its frame without them
		a.Store.MarkExpendable(r)
	}
}

// storedElsewhere takes in what another tab has done to this tab's paper, or to the marks.
func (s *State) storedElsewhere(a *app.App) {
	if own := s.recallOwn(a); own.Answers.Done() > 0 {
		s.Answers, s.handedIn = own.Answers.Over(s.Answers), own.handedIn
	}
	s.marking.isRestored = false
	if a.View == View && s.sheet == MarkingSheet {
		s.marking.open(a)
	}
}

// forgotten drops all that storage held, so that the next student finds none of it on screen either.
func (s *State) forgotten(a *app.App) {
	clear(s.stored.own)
	s.marking, s.composer, s.number = marking{}, composer{}, 0
	if s.role == teacher {
		s.Homework, s.sheet = quiz.Homework{}, ComposeSheet
	}
	if s.sheet == Summary {
		s.sheet = ""
	}
	s.setPaper(a, paper{})
}
