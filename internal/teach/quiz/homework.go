// Package quiz is homework: a list of questions that a student hands in by one code, and a teacher marks.
//
// Start at [Homework]. Its questions are the teacher's own, and those that a [Set] generates from a seed.
// A [Paper] is one student's answers, with their code. A [Gradebook] finds such codes in a chat and marks them.
package quiz

import (
	"context"
	"encoding/binary"
	"hash/crc32"
	"slices"
	"strconv"
	"unicode/utf8"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/teach/question"
	"splitlens/internal/text/lang"
)

// The limits of a homework.
const (
	MaxOwn   = 26  // questions of the teacher's own
	MaxTitle = 100 // characters
)

// A Homework is the teacher's own questions, and then generated ones. Class files hold its JSON form.
// It is a value: its slice is replaced, never changed.
type Homework struct {
	Title     string              `json:"title,omitempty"`
	Own       []question.Question `json:"questions,omitempty"`
	Set       Set                 `json:"generated,omitzero"`
	Solutions Solutions           `json:"solutions,omitempty"`
}

// Solutions says when a student sees marks and solutions.
type Solutions string

// The times.
const (
	AfterEach Solutions = ""
	AtTheEnd  Solutions = "end"
	Never     Solutions = "never" // no score shows either, and answers can be changed until they are handed in
)

// Len returns the number of questions.
func (h Homework) Len() int { return len(h.Own) + h.Set.Len() }

// IsZero reports whether nothing of the homework has been set.
func (h Homework) IsZero() bool { return h.Is(Homework{}) }

// Is reports whether h is the other homework, with the very same slice of questions.
func (h Homework) Is(other Homework) bool {
	isSameList := len(h.Own) == len(other.Own) && (len(h.Own) == 0 || &h.Own[0] == &other.Own[0])
	return isSameList && h.Title == other.Title && h.Set == other.Set && h.Solutions == other.Solutions
}

// NeedsName reports whether the questions depend on the student's name.
func (h Homework) NeedsName() bool { return h.Set.OwnNumbers && h.Set.Len() > 0 }

// Questions returns all questions as that student gets them. h must have passed [Homework.Check].
func (h Homework) Questions(student string) []question.Question {
	return slices.Concat(h.Own, h.Set.questions(student))
}

// Files counts the files of the teacher's own questions.
func (h Homework) Files() (files int64) {
	for _, q := range h.Own {
		files += int64(len(q.Scenario.Files))
	}
	return files
}

// Check says whether all of the homework can be opened. It plans nothing.
// The error is a lang.Msg that names the place, or ctx.Err().
func (h Homework) Check(ctx context.Context) error {
	switch {
	case len(h.Own) > MaxOwn:
		return lang.M("homework.tooManyQuestions", MaxOwn)
	case utf8.RuneCountInString(h.Title) > MaxTitle:
		return lang.M("homework.titleTooLong", MaxTitle)
	case !slices.Contains([]Solutions{AfterEach, AtTheEnd, Never}, h.Solutions):
		return lang.M("homework.noSuchSolutions", explain.Legible(string(h.Solutions), 30))
	}
	for i, q := range h.Own {
		err := q.Check()
		if err == nil {
			_, err = core.NewJob(ctx, q.Scenario)
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err != nil {
			return lang.M("homework.inQuestion", i+1, explain.Problem(err))
		}
	}
	if h.Set == (Set{}) {
		return nil
	}
	return h.Set.Check()
}

// Name is what lists and tables call the homework: its title, or else what it holds.
func (h Homework) Name() lang.Msg {
	if h.Title != "" {
		return lang.M("question.verbatim", h.Title)
	}
	return h.ID().Name()
}

// An ID tells homeworks apart that are marked differently. Hand-in codes hold it.
type ID struct {
	Set         Set
	Own         int    // how many of the teacher's own questions come first
	Fingerprint uint32 // of those questions; 0 if there are none
}

// ID returns the homework's ID. The title, the teacher's words and the time of the solutions are no part of it,
// so a teacher can mend those after codes have been handed in.
func (h Homework) ID() ID {
	id := ID{Own: len(h.Own), Fingerprint: fingerprint(h.Own)}
	if h.Set.Len() > 0 {
		id.Set = h.Set
	}
	return id
}

// fingerprint sums up what the questions ask, of which files. Codes hold it, so what it reads never changes.
func fingerprint(questions []question.Question) uint32 {
	var data []byte
	numbers := func(values ...int64) {
		for _, v := range values {
			data = binary.AppendVarint(data, v)
		}
	}
	for _, q := range questions {
		data = append(data, string(q.Kind)+" "+q.Planner+" "+q.Knob...)
		numbers(q.File, q.Split, q.Right, q.Goal, int64(len(q.Scenario.Files)))
		for i := range q.Scenario.Files {
			f := &q.Scenario.Files[i]
			data = append(data, f.Path...)
			numbers(int64(f.Size()), int64(q.Scenario.BlockSizeOf(f)))
		}
		for _, setting := range q.Scenario.Conf {
			data = append(data, setting.Key+"="+setting.Value+"\n"...)
		}
		for _, planner := range q.Scenario.Planners {
			data = append(data, planner...)
		}
		for _, field := range []*int64{q.Scenario.Cores, q.Scenario.MinPartitions} {
			if field != nil {
				numbers(*field)
			}
		}
	}
	return crc32.ChecksumIEEE(data)
}

// Len returns the number of questions.
func (id ID) Len() int { return id.Own + id.Set.Len() }

// Name says what the homework holds, so that two never read the same.
func (id ID) Name() lang.Msg {
	own := lang.M("homework.name.own", id.Own, strconv.FormatUint(uint64(id.Fingerprint%9000+1000), 10))
	switch {
	case id.Own == 0:
		return id.Set.Name()
	case id.Set.Len() == 0:
		return own
	}
	return lang.M("homework.name.both", own, id.Set.Name())
}

// String writes the ID in letters and digits, for a key in storage.
func (id ID) String() string { return encoding().EncodeToString(id.appendTo(nil)) }
