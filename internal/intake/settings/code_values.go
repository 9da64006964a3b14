package settings

import (
	"math"
	"strconv"
	"strings"

	"splitlens/internal/intake/scan"
	"splitlens/internal/text/units"
)

// constant remembers a variable that holds a literal. Prose can look so too,
// so only a declared one, a path or a size counts as understood.
func (r *Reader) constant(line string) bool {
	if len(line) > longestJoined || !strings.Contains(line, "=") {
		return false
	}
	statement, _, _ := cutComment(line)
	variable, text := cutAssignment(strings.TrimSuffix(statement, ";"))
	value, known := r.valueOf(text)
	if variable == "" || !known || len(r.constants) >= mostVariables {
		return false
	}
	r.constants[variable] = value
	return scan.HasAnyPrefix(line, "val ", "var ", "String ", "long ", "int ", "final ", "private ", "static ") ||
		strings.Contains(value, "/") || strings.Contains(text, "1024")
}

// valueOf works out an expression of literals and of variables that hold one.
func (r *Reader) valueOf(text string) (string, bool) {
	const longestExpression = 300
	text = strings.TrimSpace(text)
	if value, known := r.constants[text]; known {
		return value, true
	}
	if n, err := units.ParseSize(text); err == nil {
		return strconv.FormatInt(int64(n), 10), true
	}
	if scan.OneOf(text, "true", "false", "True", "False") {
		return strings.ToLower(text), true
	}
	if value, known := stringLiteral(text); known || len(text) > longestExpression {
		return value, known
	}
	for _, operator := range []string{"<<", "+", "*", "**"} { // the loosest first
		if left, right, found := cutOperator(text, operator); found {
			return r.operate(left, operator, right)
		}
	}
	if inner, isConverted := strings.CutSuffix(strings.TrimSuffix(text, "()"), ".toString"); isConverted {
		return r.valueOf(inner)
	}
	start := strings.IndexByte(text, '(')
	if start >= 0 && scan.OneOf(text[:start], "", "str", "String.valueOf", "Long.toString", "new Path") {
		if inner, rest := cutArguments(text[start:]); len(inner) == 1 && rest == "" {
			return r.valueOf(inner[0])
		}
	}
	if isInterpolated(text) {
		return r.filledIn(text[1:])
	}
	return "", false
}

// cutOperator cuts text at the last such operator outside brackets.
func cutOperator(text, operator string) (left, right string, found bool) {
	findInCode(text, func(i, depth int) bool {
		rest, ok := strings.CutPrefix(text[i:], operator)
		if ok && depth == 0 && i > 0 && text[i-1] != '*' && !strings.HasPrefix(rest, "*") {
			left, right, found = text[:i], rest, true
		}
		return false
	})
	return left, right, found
}

func (r *Reader) operate(left, operator, right string) (value string, known bool) {
	const longestSum, highestPower = 2000, 62
	a, knowsLeft := r.valueOf(left)
	b, knowsRight := r.valueOf(right)
	x, isLeftNumber := scan.Natural(a)
	y, isRightNumber := scan.Natural(b)
	n, factor, times := x, y, int64(1) // the result is n, multiplied by factor so many times
	switch {
	case !knowsLeft || !knowsRight:
		return "", false
	case !isLeftNumber || !isRightNumber || operator == "+" && strings.ContainsAny(left+right, `"'`):
		return a + b, operator == "+" && len(a)+len(b) <= longestSum
	case operator == "+":
		return strconv.FormatInt(x+y, 10), x <= math.MaxInt64-y
	case operator == "<<":
		factor, times = 2, y
	case operator == "**":
		n, factor, times = 1, x, y
	}
	for range times {
		if times > highestPower || factor > 0 && n > math.MaxInt64/factor {
			return "", false
		}
		n *= factor
	}
	return strconv.FormatInt(n, 10), true
}

// filledIn works out Python's f"{dir}/a" and Scala's s"$dir/a", given without their first letter.
func (r *Reader) filledIn(literal string) (value string, known bool) {
	rest, known := stringLiteral(literal)
	for known {
		start := strings.IndexAny(rest, "${")
		if start < 0 {
			break
		}
		reference := strings.TrimLeft(rest[start:], "${")
		name := leadingName(reference, "")
		_, known = r.constants[name]
		value, rest = value+rest[:start]+r.constants[name], strings.TrimPrefix(reference[len(name):], "}")
		known = known && len(value) <= longestJoined
	}
	return value + rest, known
}
