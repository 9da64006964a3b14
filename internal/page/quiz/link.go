package quiz

import (
	"cmp"
	"context"
	"strconv"

	"splitlens/core"
	"splitlens/internal/app"
	"splitlens/internal/app/link"
	"splitlens/internal/teach/quiz"
	"splitlens/internal/ui/asking"
)

// linkedState is the view's state in the form that a link has.
// A link is read into this, and not into the state, so that [State.opened] can compare the two.
type linkedState struct {
	homeworkLink
	paper
	number   int64
	sheet    string
	revealed bool
	changed  *core.Scenario

	packed   string // the last list of questions that was packed, since that is slow,
	packedOf quiz.Homework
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
	h, cache := s.Homework, &s.linked
	if as == ofClass {
		return homeworkLink{whose: as}
	}
	if own := (quiz.Homework{Own: h.Own}); !own.Is(cache.packedOf) {
		cache.packed, cache.packedOf = link.PackQuestions(h.Own), own
	}
	l := homeworkLink{
		edition: int64(h.Set.Edition), seed: int64(h.Set.Seed),
		level: unless(1, h.Set.Level), count: unless(quiz.UsualLength, h.Set.Count),
		chapters: h.Set.Chapters, ownNumbers: h.Set.OwnNumbers, hide: string(h.Solutions), title: h.Title, whose: as,
	}
	if len(h.Own) > 0 {
		l.questions = cmp.Or(cache.packed, tooLarge)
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

func (s *State) params(a *app.App) []link.Param {
	l := &s.linked
	l.homeworkLink, l.paper, l.number, l.sheet = s.linkOf(s.role), s.paper, s.number, s.sheet
	l.revealed, l.changed = s.attempt.revealed, s.attempt.changed
	answers := link.Custom("answers", func() string { return l.Answers.String() }, func(text string) (ok bool) {
		l.Answers, ok = quiz.ParseAnswers(text)
		return ok
	})
	return notShared(append(l.params(&l.number),
		link.Text("name", &l.Student.Name), link.Text("number", &l.Student.Number), answers,
		link.Flag("handedIn", &l.handedIn),
		link.Text("sheet", &l.sheet, QuestionSheet, AnswerSheet, Summary, ComposeSheet, MarkingSheet),
		link.Flag("revealed", &l.revealed).When(a.View == View), link.Scenario("moved.", &l.changed)))
}

func notShared(params []link.Param) []link.Param {
	for i := range params {
		params[i].Personal = true
	}
	return params
}

func (s *State) opened(a *app.App) error {
	l := s.linked
	if l.homeworkLink == (homeworkLink{}) && a.View != View {
		s.Homework, s.role, s.number, s.sheet = quiz.Homework{}, practice, 0, ""
		s.setPaper(a, paper{})
		return nil
	}
	h, as, problem := l.homework(l.number)
	switch class := classHomework(a); {
	case as == ofClass && class.Len() > 0:
		h, problem = class, nil
	case problem != nil:
		h, as, l = quiz.Homework{Set: quiz.NewSet(a.Entropy, quiz.AllChapters)}, practice, linkedState{}
	case l.questions != "" && l.questions == l.packed:
		h.Own = l.packedOf.Own // the same slice, so that its attempts stay
	}
	if l.number >= h.Set.Number(h.Len()) {
		l.number, problem = 0, link.Damaged("q")
	}
	l.Student, _ = readStudent(l.Student) // a name that cannot be one is asked for again
	l.Answers = l.Answers[:min(len(l.Answers), h.Len())]

	s.Homework, s.role, s.number = h, as, l.number
	s.setPaper(a, s.paperOfLink(a, l.paper))
	s.attempt.changed, s.attempt.revealed = l.changed, l.revealed && !s.withholds() && !s.needsName(a)
	s.attempt.answeredOn = s.attempt.scenario(a)
	s.setSheet(a, l.sheet)
	if as == teacher {
		s.composer.opened(a, h)
	}
	return problem
}

// givenOut returns the link to the homework from its first question, with nothing of the paper.
// It holds a class's questions itself, so that it needs no class.
func (s *State) givenOut() []link.Pair {
	as := assigned
	if s.role == practice {
		as = practice
	}
	l, first := s.linkOf(as), unless(1, int(s.numberOf(0)))
	return append([]link.Pair{{Name: "view", Value: View}}, link.Pairs(l.params(&first)...)...)
}

func (s *State) share(a *app.App, pairs []link.Pair) []link.Pair {
	switch {
	case a.View != View:
		return pairs
	case s.Homework.Len() == 0:
		return a.WithLanguage([]link.Pair{{Name: "view", Value: View}, {Name: roleName, Value: teacher}})
	}
	return a.WithLanguage(s.givenOut())
}

// visited shows a question of the class's homework, or its marking sheet. Or it adds a question to the teacher's own.
func (s *State) visited(a *app.App, values []link.Pair) error {
	if packed := link.Value(values, asking.AddName); packed != "" {
		return s.addPacked(a, packed)
	}
	if class := classHomework(a); class.Len() > 0 && (s.role != ofClass || !s.Homework.Is(class)) {
		s.begin(a, class, ofClass)
	}
	a.Show(View)
	if number, err := strconv.Atoi(link.Value(values, "q")); err == nil {
		s.ask(a, number-1)
	} else {
		s.show(a, link.Value(values, "sheet"))
	}
	return nil
}
