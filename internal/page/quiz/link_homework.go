package quiz

import (
	"cmp"
	"context"

	"splitlens/internal/app/link"
	"splitlens/internal/teach/quiz"
)

// packedQuestions caches the last list of questions that was packed for a link, since packing is slow.
type packedQuestions struct {
	text string
	of   quiz.Homework // which has only the list
}

// A homeworkLink is a homework in the form that a link has. What a link implies is zero, as edition 1 and level 1.
type homeworkLink struct {
	edition, seed, level, count   int64
	chapters                      quiz.Chapters
	ownNumbers                    bool
	hide, title, questions, whose string
}

const (
	roleName = "as"
	// tooLarge is the name that stands in a link for questions that do not fit in it.
	tooLarge = link.QuestionsName + "." + link.TicketName
)

// linkOf prepares the homework to be written, for someone in that role.
func (s *State) linkOf(as role) homeworkLink {
	h := s.Homework
	if as == ofClass {
		return homeworkLink{whose: as}
	}
	if own := (quiz.Homework{Own: h.Own}); !own.Is(s.packed.of) {
		s.packed = packedQuestions{link.PackQuestions(h.Own), own}
	}
	l := homeworkLink{
		edition: int64(h.Set.Edition), seed: int64(h.Set.Seed),
		level: unless(1, h.Set.Level), count: unless(quiz.UsualLength, h.Set.Count),
		chapters: h.Set.Chapters, ownNumbers: h.Set.OwnNumbers, hide: string(h.Solutions), title: h.Title, whose: as,
	}
	if len(h.Own) > 0 {
		l.questions = cmp.Or(s.packed.text, tooLarge)
	}
	if l.impliesSet() {
		l.edition = unless(1, h.Set.Edition)
	}
	if h.Solutions == quiz.AtTheEnd {
		l.hide = "1"
	}
	if as == assigned && l.impliesAssigned() {
		l.whose = ""
	}
	return l
}

// unless returns the value, or 0 if it is the implied one.
func unless(implied, value int) int64 {
	if value == implied {
		return 0
	}
	return int64(value)
}

func (l *homeworkLink) impliesSet() bool { return l.questions == "" && l.whose != teacher }

func (l *homeworkLink) impliesAssigned() bool {
	return l.hide != "" && l.hide != "0" || l.ownNumbers || l.questions != ""
}

func (l *homeworkLink) params(number *int64) []link.Param {
	chapters := link.Custom("chapters", func() string { return l.chapters.String() }, func(text string) bool {
		return l.chapters.UnmarshalJSON([]byte("["+text+"]")) == nil
	})
	questions := link.Text(link.QuestionsName, &l.questions)
	if l.questions == tooLarge {
		questions.Write = link.Flag(tooLarge, new(true)).Write
	}
	return []link.Param{
		link.Number("edition", &l.edition, link.MaxNumber), link.Number("seed", &l.seed, quiz.MaxSeed),
		link.Number("level", &l.level, quiz.Levels), chapters, link.Number("count", &l.count, quiz.MaxLength),
		link.Flag("own", &l.ownNumbers), link.Text("hide", &l.hide),
		link.Text(roleName, &l.whose, assigned, ofClass, teacher), link.Text("title", &l.title), questions,
		link.Number("q", number, link.MaxNumber),
	}
}

// homework returns the homework that was read, and that has the question with that number. The error is a lang.Msg.
func (l *homeworkLink) homework(number int64) (h quiz.Homework, as role, err error) {
	h.Title, as = l.title, l.whose
	if as == practice && l.impliesAssigned() {
		as = assigned
	}
	switch l.hide {
	case "", "0":
	case string(quiz.Never):
		h.Solutions = quiz.Never
	default:
		h.Solutions = quiz.AtTheEnd
	}
	if l.edition > 0 || l.impliesSet() {
		h.Set = l.set()
	}
	isWhole := true
	if l.questions != "" {
		h.Own, isWhole = link.UnpackQuestions(l.questions)
	}
	if h.Set.Edition == 1 && len(h.Own) == 0 { // the first edition goes on past question 10
		h.Set.Round = uint64(max(number, 1)-1) / quiz.UsualLength
	}
	if !isWhole || as == ofClass || h.Len() == 0 && as != teacher && h.Set.Edition <= quiz.Edition {
		return h, as, link.Damaged(link.QuestionsName)
	}
	return h, as, h.Check(context.Background())
}

func (l *homeworkLink) set() quiz.Set {
	set := quiz.Set{
		Edition: int(max(l.edition, 1)), Seed: uint64(l.seed), Level: int(l.level), Count: int(l.count),
		Chapters: l.chapters, OwnNumbers: l.ownNumbers,
	}
	if set.Edition < 3 {
		set.Level = max(set.Level, 1)
	} else {
		set.Count = cmp.Or(set.Count, quiz.UsualLength)
	}
	return set
}

// homeworkOf reads the homework of a link. It is zero if the link is damaged.
func homeworkOf(fragment string) (quiz.Homework, role) {
	var l homeworkLink
	var number int64
	pairs, problem := link.Read(fragment)
	for _, p := range l.params(&number) {
		_, err := p.Read(pairs)
		problem = cmp.Or(problem, err)
	}
	if h, as, err := l.homework(number); fragment != "" && problem == nil && err == nil {
		return h, as
	}
	return quiz.Homework{}, practice
}
