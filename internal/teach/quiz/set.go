package quiz

import (
	"encoding/json"
	"strconv"
	"strings"

	"splitlens/internal/text/lang"
)

const (
	// Edition is the newest way to generate a set. To change the questions is to add an edition.
	Edition = 3
	// UsualLength is how many questions a set has in editions 1 and 2, and by default in edition 3.
	UsualLength = 10
	// MaxLength is the most questions that a set can have.
	MaxLength = 30
	// Levels is the number of levels in editions 1 and 2.
	Levels = 3
	// MaxSeed is the highest number of a set in a link or a class file.
	MaxSeed = 1 << 53
)

// A Set names some generated questions. Links, printed sheets and hand-in codes hold a set and not its questions,
// so it has the same questions in every release.
type Set struct {
	Edition  int      `json:"edition"`
	Seed     uint64   `json:"seed"`
	Level    int      `json:"level,omitempty"`    // in editions 1 and 2
	Round    uint64   `json:"-"`                  // edition 1 has no end: which ten of its questions, from 0
	Chapters Chapters `json:"chapters,omitempty"` // in edition 3; with none, the set is empty
	Count    int      `json:"count,omitempty"`    // of questions, in edition 3

	// OwnNumbers has each student's name draw other numbers for the same topics. Edition 1 lacks it.
	OwnNumbers bool `json:"ownNumbers,omitempty"`
}

// NewSet picks a set of those chapters whose number is short enough for a blackboard.
func NewSet(entropy int64, chapters Chapters) Set {
	return Set{Edition: Edition, Seed: 1000 + uint64(entropy)%9000, Chapters: chapters, Count: UsualLength}
}

// Len returns the number of questions.
func (s Set) Len() int {
	switch {
	case s.Edition == 1 || s.Edition == 2:
		return UsualLength
	case s.Chapters == 0:
		return 0
	}
	return s.Count
}

// Number returns the number of the question at a position from 0. Numbers start at 1 and run on across rounds.
func (s Set) Number(position int) int64 { return int64(s.Round)*UsualLength + int64(position) + 1 }

// Check returns a lang.Msg if there is no such set.
func (s Set) Check() error {
	const mostRounds = 1 << 53 / UsualLength
	hasLevels := s.Edition < 3
	switch {
	case s.Edition > Edition:
		return lang.M("homework.newerEdition")
	case s.Edition < 1, s.Edition == 1 && (s.OwnNumbers || s.Round > mostRounds), s.Edition > 1 && s.Round > 0:
		return lang.M("homework.noSuchSet")
	case hasLevels && (s.Level < 1 || s.Level > Levels):
		return lang.M("homework.noSuchLevel", Levels)
	case hasLevels && (s.Chapters != 0 || s.Count != 0), !hasLevels && (s.Level != 0 || s.Chapters > AllChapters):
		return lang.M("homework.noSuchSet")
	case !hasLevels && (s.Count < 1 || s.Count > MaxLength):
		return lang.M("homework.noSuchCount", MaxLength)
	}
	return nil
}

// Name names the set, so that two sets never read the same.
func (s Set) Name() lang.Msg {
	seed := strconv.FormatUint(s.Seed, 10)
	name := lang.M("homework.name.level", s.Level, seed)
	switch {
	case s.Edition == 1:
		return lang.M("homework.name.firstEdition", name, s.Number(0), s.Number(UsualLength-1))
	case s.Edition > 2 && s.Chapters == AllChapters:
		name = lang.M("homework.name.allChapters", s.Count, seed)
	case s.Edition > 2:
		chapters := strings.Split(s.Chapters.String(), ",")
		name = lang.M("homework.name.chapters", s.Count, seed, chapters, len(chapters))
	}
	if s.OwnNumbers {
		return lang.M("homework.name.ownNumbers", name)
	}
	return name
}

// Chapters is a choice among the chapters of the class, with chapter 1 as the lowest bit.
type Chapters uint8

// ChapterCount is the number of chapters, and AllChapters is all of them.
const (
	ChapterCount          = 5
	AllChapters  Chapters = 1<<ChapterCount - 1
)

// Chapter returns the choice of chapter n alone, counted from 1.
func Chapter(n int) Chapters { return 1 << (n - 1) }

// List returns the numbers of the chapters.
func (c Chapters) List() (numbers []int) {
	for n := 1; n <= ChapterCount; n++ {
		if c&Chapter(n) != 0 {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// String writes "1,3,5".
func (c Chapters) String() string {
	list, _ := c.MarshalJSON()
	return string(list[1 : len(list)-1])
}

// MarshalJSON writes the list of numbers.
func (c Chapters) MarshalJSON() ([]byte, error) { return json.Marshal(append([]int{}, c.List()...)) }

// UnmarshalJSON reads a list of numbers.
func (c *Chapters) UnmarshalJSON(data []byte) error {
	var numbers []int
	err := json.Unmarshal(data, &numbers)
	*c = 0
	for _, n := range numbers {
		if n < 1 || n > ChapterCount {
			return lang.M("homework.noSuchChapter", ChapterCount)
		}
		*c |= Chapter(n)
	}
	return err
}
