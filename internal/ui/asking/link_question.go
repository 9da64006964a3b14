package asking

import (
	"cmp"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"splitlens/core"
	"splitlens/internal/app"
	"splitlens/internal/app/link"
	"splitlens/internal/teach/question"
	"splitlens/internal/text/lang"
)

// A QuestionLink is what a question asks, in the form that a link has beside the question's scenario.
type QuestionLink struct {
	asked question.Asked
	key   string // stands for the right choice, so that a glance at the address does not tell it; it is no secret
}

// LinkOf prepares what is asked to be written to a link.
func LinkOf(a question.Asked) QuestionLink {
	l := QuestionLink{asked: a}
	if a.Kind == question.Count && strings.TrimSpace(a.Ask) != "" {
		l.asked.Kind = "" // as release 1 wrote it
	}
	if choices := a.In(lang.English).Choices; app.InRange(int(a.Right)-1, len(choices)) {
		l.key = keyOf(choices[a.Right-1])
	}
	return l
}

func keyOf(choice string) string {
	return strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(choice))), 36)
}

// Params returns the link values, which read into l.
func (l *QuestionLink) Params() []link.Param {
	a := &l.asked
	return []link.Param{
		link.Text("ask", &a.Ask), link.Text("ask.zh", &a.Chinese.Ask),
		link.Text("ask.kind", (*string)(&a.Kind)), link.Text("ask.of", &a.Planner),
		link.Number("ask.file", &a.File, link.MaxNumber), link.Number("ask.split", &a.Split, link.MaxNumber),
		link.Number("ask.goal", &a.Goal, link.MaxNumber), link.Text("ask.key", &l.key),
		listParam("ask.choices", &a.Choices, "\n"), listParam("ask.choices.zh", &a.Chinese.Choices, "\n"),
		link.Text("ask.units", (*string)(&a.Units)), listParam("controls", &a.Controls, ","),
	}
}

func listParam(name string, items *[]string, separator string) link.Param {
	return link.Custom(name, func() string { return strings.Join(*items, separator) }, func(text string) bool {
		*items = nil
		if text != "" {
			*items = strings.Split(text, separator)
		}
		return true
	})
}

// On returns what the link asks about a scenario, or nil if it held no question.
// If the question is not whole, the problem says so, and the rest is returned all the same.
func (l *QuestionLink) On(s core.Scenario) (q *question.Question, problem error) {
	q = &question.Question{Scenario: s, Asked: l.asked}
	if strings.TrimSpace(q.Ask) == "" && q.Kind == "" {
		return nil, nil
	}
	for _, words := range []*string{&q.Ask, &q.Chinese.Ask} {
		runes := []rune(*words)
		*words = string(runes[:min(len(runes), question.MaxAsk)])
		if len(runes) > question.MaxAsk {
			problem = lang.M("question.cutShort", question.MaxAsk)
		}
	}
	isRight := func(choice string) bool { return keyOf(choice) == l.key }
	q.Kind, q.Right = cmp.Or(q.Kind, question.Count), int64(slices.IndexFunc(q.In(lang.English).Choices, isRight))+1
	if q.Check() != nil {
		problem = link.Damaged("ask")
	}
	return q, problem
}

// QuestionPairs returns the link that opens on one question. If its files do not fit, [link.Lacks] is true of it.
func QuestionPairs(q question.Question) []link.Pair {
	asked := LinkOf(q.Asked)
	return append(app.SharedScenario(q.Scenario), link.Pairs(asked.Params()...)...)
}
