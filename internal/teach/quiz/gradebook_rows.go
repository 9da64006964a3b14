package quiz

import (
	"cmp"
	"slices"
	"sort"

	"splitlens/internal/teach/question"
)

// A Row is one student's line in a gradebook.
type Row struct {
	Student
	Counted     *Submission // nil if the student is on the roster and has handed nothing in
	Submissions int
	IsStranger  bool // there is a roster, and the student is not on it
}

// Rows are the lines of a gradebook.
type Rows []Row

// Rows returns one row for each student: those of the roster in its order, and then any others.
// Of several submissions by one student, the first in the text counts, or else the last.
func (t *Table) Rows(roster []Student, lastCounts bool) Rows {
	list := classList{byNumber: map[string]int{}, byName: map[string][]int{}}
	for _, student := range roster {
		list.add(Row{Student: student})
	}
	for _, s := range t.Submissions {
		student := s.separated()
		at := list.find(student)
		if at < 0 {
			at = list.add(Row{Student: student, IsStranger: roster != nil})
		}
		row := &list.rows[at]
		row.Name = cmp.Or(row.Name, student.Name)
		if row.Number == "" && student.Number != "" {
			row.Number, list.byNumber[NameKey(student.Number)] = student.Number, at
		}
		if row.Counted == nil || lastCounts {
			row.Counted = s
		}
		row.Submissions++
	}
	return list.rows
}

// A classList finds the row of a student.
type classList struct {
	rows     Rows
	byNumber map[string]int
	byName   map[string][]int
}

func (l *classList) add(row Row) (at int) {
	at = len(l.rows)
	l.rows = append(l.rows, row)
	if row.Number != "" {
		l.byNumber[NameKey(row.Number)] = at
	}
	if name := wordsKey(row.Name); row.Name != "" {
		l.byName[name] = append(l.byName[name], at)
	}
	return at
}

// find goes by the number. It goes by the name where only one student has that, and no other number contradicts it.
// It returns -1 for a new student.
func (l *classList) find(s Student) int {
	if at, known := l.byNumber[NameKey(cmp.Or(s.Number, s.Name))]; known {
		return at
	}
	namesakes := l.byName[wordsKey(s.Name)]
	for _, at := range namesakes {
		row := &l.rows[at]
		isOnlyOne := len(namesakes) == 1 && (s.Number == "" || row.Number == "")
		// One of several namesakes who gave no number still gets a single row.
		if isOnlyOne || row.Counted != nil && row.Student == s {
			return at
		}
	}
	return -1
}

// HandedIn returns the rows that have a submission.
func (rows Rows) HandedIn() Rows {
	return slices.DeleteFunc(slices.Clone(rows), func(r Row) bool { return r.Counted == nil })
}

// Missing returns the students of the roster who have handed nothing in.
func (rows Rows) Missing() (students []string) {
	for _, row := range rows {
		if row.Counted == nil {
			students = append(students, row.String())
		}
	}
	return students
}

// RightAnswers counts the students who had the question at that position right.
func (rows Rows) RightAnswers(position int) (count int) {
	for _, row := range rows {
		if row.Counted != nil && row.Counted.Marks[position].Right {
			count++
		}
	}
	return count
}

// A Tally is how widespread a misconception is.
type Tally struct {
	Misconception question.Misconception
	Students      []string // those with an answer that it leads to
	Positions     []int    // of those questions, from 0
}

// Tallies lists the misconceptions that the answers fit, the most widespread first.
func (rows Rows) Tallies() (all []Tally) {
	for _, row := range rows.HandedIn() {
		for _, m := range row.Counted.Misconceptions() {
			at := slices.IndexFunc(all, func(tally Tally) bool { return tally.Misconception == m })
			if at < 0 {
				at, all = len(all), append(all, Tally{Misconception: m})
			}
			all[at].add(row)
		}
	}
	sort.SliceStable(all, func(i, j int) bool { return len(all[i].Students) > len(all[j].Students) })
	return all
}

func (t *Tally) add(row Row) {
	t.Students = append(t.Students, cmp.Or(row.Name, row.Number))
	for position, mark := range row.Counted.Marks {
		if mark.Misconception == t.Misconception && !slices.Contains(t.Positions, position) {
			t.Positions = append(t.Positions, position)
		}
	}
	slices.Sort(t.Positions)
}

// Misconceptions lists those of the paper's marks, each once.
func (s *Submission) Misconceptions() (all []question.Misconception) {
	for _, mark := range s.Marks {
		if mark.Misconception != "" && !slices.Contains(all, mark.Misconception) {
			all = append(all, mark.Misconception)
		}
	}
	return all
}
