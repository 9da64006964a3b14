package settings

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"splitlens/internal/intake/scan"
)

// A Verdict says whether a query reads a partition. AND gives the lesser of two, and OR the greater.
type Verdict int

// The verdicts.
const (
	IsSkipped Verdict = iota
	MayBeRead         // a condition on the partition's columns is not understood
	IsRead
)

// mostConditions bounds what each further filter of a DataFrame has to copy.
const mostConditions = 100

// withCondition returns a copy of a query, or of none, that has a further condition.
func (q *Query) withCondition(condition []string) *Query {
	q = new(*cmp.Or(q, &Query{}))
	isKnown := slices.ContainsFunc(q.conditions, func(known []string) bool { return slices.Equal(known, condition) })
	if !isKnown && len(q.conditions) < mostConditions {
		q.conditions = append(slices.Clip(q.conditions), condition)
	}
	return q
}

// Reads reports whether the query reads a directory, such as /sales/dt=1/h=9.
func (q *Query) Reads(dir string) Verdict {
	if q == nil {
		return IsRead
	}
	columns := partition{}
	for name := range strings.SplitSeq(dir, "/") {
		if column, value, ok := strings.Cut(name, "="); ok {
			columns[strings.ToLower(column)] = scan.UnescapeURL(value)
		}
	}
	verdict := columns.judgeUnread(q.unread...)
	if len(q.conditions) == mostConditions && len(columns) > 0 { // it may have had more
		verdict = MayBeRead
	}
	for _, condition := range q.conditions {
		verdict = min(verdict, columns.judge(condition, 0))
	}
	return verdict
}

// A partition is the values of its columns. A condition on any other column may hold for some of its rows.
type partition map[string]string

// judge takes the tokens of a condition, which stands in depth brackets.
func (p partition) judge(condition []string, depth int) Verdict {
	const deepest = 8
	best := IsSkipped
	for _, choice := range splitAt(condition, "or") {
		worst := IsRead
		for _, c := range splitAt(choice, "and") {
			if n := len(c); n > 2 && c[0] == "(" && c[n-1] == ")" && depth < deepest {
				worst = min(worst, p.judge(c[1:n-1], depth+1))
			} else {
				worst = min(worst, p.judgeTerm(c))
			}
		}
		best = max(best, worst)
	}
	return best
}

// judgeTerm understands a comparison with a constant, BETWEEN and IN.
func (p partition) judgeTerm(c []string) Verdict {
	switch {
	case len(c) == 3 && scan.OneOf(c[1], "=", "==", "<", "<=", ">", ">=", "!=", "<>"):
		return p.compare(c[0], c[1], c[2])
	case len(c) == 5 && c[1] == "between":
		return min(p.compare(c[0], ">=", c[2]), p.compare(c[0], "<=", c[4]))
	case len(c) > 4 && c[1] == "in" && c[2] == "(":
		best := IsSkipped
		for list := c[3:]; len(list) > 1 && (list[1] == "," || list[1] == ")"); list = list[2:] {
			best = max(best, p.compare(c[0], "=", list[0]))
			if len(list) == 2 { // the whole list was single tokens
				return best
			}
		}
	}
	return p.judgeUnread(c...)
}

func (p partition) judgeUnread(tokens ...string) Verdict {
	if slices.ContainsFunc(tokens, func(name string) bool { return p[name] != "" }) {
		return MayBeRead
	}
	return IsRead
}

func (p partition) compare(column, operator, operand string) Verdict {
	value, isColumn := p[column]
	constant, isString := strings.CutPrefix(operand, "'")
	isConstant := isString && !strings.Contains(constant, "$") || scan.IsDigits(constant)
	if !isColumn || !isConstant {
		return p.judgeUnread(column, operand)
	}
	order := strings.Compare(value, constant)
	if scan.IsDigits(strings.TrimPrefix(value, "-")) { // Atoi's errors would cost much on many partitions
		a, errA := strconv.Atoi(value)
		b, errB := strconv.Atoi(constant)
		if errA == nil && errB == nil {
			order = cmp.Compare(a, b)
		}
	}
	if order < 0 && strings.ContainsAny(operator, "<!") || order > 0 && strings.ContainsAny(operator, ">!") ||
		order == 0 && scan.OneOf(operator, "=", "==", "<=", ">=") {
		return IsRead
	}
	return IsSkipped
}

// splitAt cuts tokens at a word that stands in no brackets. The AND of BETWEEN is no such word.
func splitAt(all []string, word string) (parts [][]string) {
	depth, start := 0, 0
	for i, token := range all {
		switch {
		case token == "(":
			depth++
		case token == ")":
			depth--
		case token == word && depth == 0 && (i < 2 || all[i-2] != "between"):
			parts, start = append(parts, all[start:i]), i+1
		}
	}
	return append(parts, all[start:])
}
