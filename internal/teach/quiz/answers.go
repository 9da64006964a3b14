package quiz

import (
	"strconv"
	"strings"

	"splitlens/core"
	"splitlens/internal/teach/question"
	"splitlens/internal/text/units"
)

// Answers are one student's, by the positions of their questions. Those past its end are not yet given.
// It is a value: it is replaced, never changed.
type Answers []question.Answer

// At returns the answer to question i, from 0.
func (all Answers) At(i int) question.Answer {
	if i < len(all) {
		return all[i]
	}
	return question.Answer{}
}

// With returns the answers with a as that to question i.
func (all Answers) With(i int, a question.Answer) Answers {
	changed := make(Answers, max(len(all), i+1))
	copy(changed, all)
	changed[i] = a
	return changed
}

// Over returns the answers, with those of other where all has none.
func (all Answers) Over(other Answers) Answers {
	for i, a := range other {
		if a.IsDone() && !all.At(i).IsDone() {
			all = all.With(i, a)
		}
	}
	return all
}

// AgreesWith reports whether no question has one answer in all, and another in other.
func (all Answers) AgreesWith(other Answers) bool {
	return all.Over(other).String() == other.Over(all).String()
}

// Done counts the questions that are answered or passed.
func (all Answers) Done() (count int) {
	for _, a := range all {
		if a.IsDone() {
			count++
		}
	}
	return count
}

// String writes the answers for a link: "3,132M,x,,7:4", where x is passed and 7:4 has an Extra.
func (all Answers) String() string {
	texts := make([]string, len(all))
	for i, a := range all {
		switch {
		case a.Passed:
			texts[i] = "x"
		case a.Given && a.Value > 0 && a.Value%mib == 0:
			texts[i] = units.Compact(core.Bytes(a.Value))
		case a.Given:
			texts[i] = strconv.FormatInt(a.Value, 10)
		}
		if a.Extra != 0 {
			texts[i] += ":" + strconv.FormatInt(a.Extra, 10)
		}
	}
	return strings.TrimRight(strings.Join(texts, ","), ",")
}

// ParseAnswers reads what [Answers.String] wrote.
func ParseAnswers(text string) (all Answers, ok bool) {
	if strings.Count(text, ",") >= MaxOwn+MaxLength {
		return nil, false
	}
	for i, text := range strings.Split(text, ",") {
		first, second, _ := strings.Cut(text, ":")
		value, valueErr := units.ParseSize(first)
		extra, extraErr := strconv.ParseUint("0"+second, 10, 63)
		switch {
		case text == "":
		case text == "x":
			all = all.With(i, question.Answer{Passed: true})
		case valueErr == nil && extraErr == nil:
			all = all.With(i, question.Answer{Given: true, Value: int64(value), Extra: int64(extra)})
		default:
			return nil, false
		}
	}
	return all, true
}
