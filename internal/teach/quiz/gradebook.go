package quiz

import (
	"context"
	"sort"

	"splitlens/core"
	"splitlens/internal/teach/question"
	"splitlens/internal/text/lang"
)

// The limits of one marking.
const (
	MaxCodes            = 2000
	MaxText  core.Bytes = 4 << 20
)

// A Gradebook is what a teacher's paste comes to.
type Gradebook struct {
	Tables   []*Table   // one for each homework, the most handed in first
	Problems []lang.Msg // the codes that are damaged, repeated or of an unknown homework
	Codes    []string   // every sound code, once, without the chat around it

	marked map[string]*Submission // by code
}

// PaperCount counts the papers that were marked.
func (g Gradebook) PaperCount() int { return len(g.marked) }

// A Table is the papers of one homework.
type Table struct {
	Homework    Homework
	Submissions []*Submission // in the order of the text

	markers []marker // for the questions of the last student marked
}

// A marker marks the answers to one question. It caches its marks, since a class gives few different answers.
type marker struct {
	posed *question.Posed // nil if the question earns no mark
	marks map[question.Answer]Marked
}

// A Submission is one paper, marked.
type Submission struct {
	Paper
	Score, OutOf int
	Marks        []Marked
}

// Marked is one answer, marked.
type Marked struct {
	Answer        string // empty if there was none
	IsScored      bool
	Right         bool
	Misconception question.Misconception // the likeliest that leads to it, if any does
}

// Update finds the codes in text and marks them. Only the papers that are new to g take any work.
// A code does not hold a teacher's own questions, so it is marked only if one of the known homeworks has them.
// The error is a lang.Msg that names a limit, or ctx.Err().
func (g Gradebook) Update(ctx context.Context, text string, known []Homework) (Gradebook, error) {
	codes, err := find(ctx, text)
	if err != nil {
		return Gradebook{}, err
	}
	book := Gradebook{marked: map[string]*Submission{}}
	firstLines, tables := map[string]int{}, map[ID]*Table{}
	for i, f := range codes {
		code := f.Code()
		if problem := f.problem(firstLines[code]); problem.Key != "" {
			book.Problems = append(book.Problems, problem)
			continue
		}
		firstLines[code], book.Codes = f.line, append(book.Codes, code)
		table, isSeen := tables[f.Homework]
		if !isSeen {
			table = book.addTable(f.Homework, known)
			tables[f.Homework] = table
		}
		if table != nil {
			book.marked[code] = table.add(ctx, f.Paper, g.marked[code])
		}
		if err := core.YieldAt(ctx, i, len(codes)); err != nil {
			return Gradebook{}, err
		}
	}
	if unknown := len(book.Codes) - len(book.marked); unknown > 0 {
		book.Problems = append([]lang.Msg{lang.M("handin.unknown", unknown)}, book.Problems...)
	}
	all := book.Tables
	sort.SliceStable(all, func(i, j int) bool { return len(all[i].Submissions) > len(all[j].Submissions) })
	return book, nil
}

// problem says why a code is not marked, or is the zero Msg. If the code came before, firstLine says where.
func (f found) problem(firstLine int) lang.Msg {
	set := f.Homework.Set
	switch {
	case f.newer || set.Edition > Edition:
		return lang.M("handin.newer", f.line, f.start)
	case f.damaged && f.Student != Student{}:
		return lang.M("handin.damagedOf", f.line, f.start, f.String())
	case f.Homework.Len() == 0 || set != Set{} && set.Check() != nil:
		return lang.M("handin.damaged", f.line, f.start)
	case firstLine > 0:
		return lang.M("handin.repeated", f.line, f.String(), firstLine)
	}
	return lang.Msg{}
}

// addTable adds the table of a homework. It returns nil if none of the known ones has the teacher's own questions.
func (g *Gradebook) addTable(id ID, known []Homework) *Table {
	h := Homework{Set: id.Set}
	for _, other := range known {
		switch otherID := other.ID(); {
		case otherID == id && h.Title == "":
			h = other
		case h.Own == nil && otherID.Own == id.Own && otherID.Fingerprint == id.Fingerprint:
			h.Own = other.Own
		}
	}
	if len(h.Own) != id.Own {
		return nil
	}
	table := &Table{Homework: h}
	g.Tables = append(g.Tables, table)
	return table
}

// add adds a paper, and marks it unless that was done earlier. If ctx ends, the marks are incomplete.
func (t *Table) add(ctx context.Context, p Paper, earlier *Submission) *Submission {
	s := earlier
	if s == nil {
		s = t.mark(ctx, p)
	}
	t.Submissions = append(t.Submissions, s)
	return s
}

func (t *Table) mark(ctx context.Context, p Paper) *Submission {
	if t.markers == nil || t.Homework.NeedsName() {
		t.markers = t.markers[:min(len(t.markers), len(t.Homework.Own))] // these are the same for all students
		for _, q := range t.Homework.Questions(p.Name)[len(t.markers):] {
			t.markers = append(t.markers, newMarker(ctx, q))
		}
	}
	s := &Submission{Paper: p}
	for i, marker := range t.markers {
		marked := marker.mark(ctx, p.Answers.At(i))
		s.Marks = append(s.Marks, marked)
		if marked.IsScored {
			s.OutOf++
		}
		if marked.Right {
			s.Score++
		}
	}
	return s
}

func newMarker(ctx context.Context, q question.Question) marker {
	posed, err := question.Pose(ctx, q)
	if err != nil || !q.IsScored() { // students saw one that has no answer as an open question
		return marker{}
	}
	return marker{posed, map[question.Answer]Marked{}}
}

func (m marker) mark(ctx context.Context, answer question.Answer) Marked {
	marked, isKnown := m.marks[answer]
	if isKnown || m.posed == nil {
		return marked
	}
	marked = Marked{IsScored: true, Right: m.posed.IsRight(answer)}
	if answer.Given {
		marked.Answer = m.posed.Show(answer)
	}
	if mistakes, _ := m.posed.Mistakes(ctx, answer); mistakes != nil { // Update returns the end of ctx
		marked.Misconception = mistakes[0].Misconception
	}
	m.marks[answer] = marked
	return marked
}
