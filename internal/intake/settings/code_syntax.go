package settings

import (
	"strconv"
	"strings"

	"splitlens/internal/intake/scan"
)

// A call is one step of a chain such as spark.read.option("a", "b").csv(path). A field has no arguments.
type call struct {
	name      string
	arguments []string
	lastType  string // of Scala's type arguments
}

func (c call) argument(i int) string {
	if i >= len(c.arguments) {
		return ""
	}
	return c.arguments[i]
}

// splitStatements cuts code at the semicolons that are in no string and no brackets.
func splitStatements(code string) (statements []string) {
	start := 0
	outsideStrings(code, func(i, depth int) bool {
		if code[i] == ';' && depth <= 0 {
			statements = append(statements, strings.TrimSpace(code[start:i]))
			start = i + 1
		}
		return true
	})
	return append(statements, strings.TrimSpace(code[start:]))
}

// outsideStrings calls visit for each byte that is in no string, until that returns false.
// depth is the number of brackets that are open before the byte.
func outsideStrings(text string, visit func(i, depth int) bool) {
	for i, depth := 0, 0; i < len(text) && visit(i, depth); i++ {
		switch c := text[i]; c {
		case '(', '[':
			depth++
		case ')', ']':
			depth--
		case '"', '\'':
			for i++; i < len(text) && text[i] != c; i++ {
				if text[i] == '\\' {
					i++
				}
			}
		}
	}
}

// cutComment splits a line into code and comment, and counts the brackets that the code leaves open.
func cutComment(line string) (code, comment string, open int) {
	end := len(line)
	outsideStrings(line+" ", func(i, depth int) bool {
		open = depth
		if scan.HasAnyPrefix(line[i:], "#", "//") {
			end = i
		}
		return end == len(line)
	})
	return strings.TrimSpace(line[:end]), strings.Trim(line[end:], "#/ "), open
}

// cutArguments splits the bracketed list that text starts with at its commas.
func cutArguments(text string) (arguments []string, rest string) {
	start, end := 1, len(text)
	outsideStrings(text, func(i, depth int) bool {
		if depth == 1 && text[i] == ',' {
			arguments, start = append(arguments, strings.TrimSpace(text[start:i])), i+1
		} else if depth == 1 && (text[i] == ')' || text[i] == ']') {
			end = i
		}
		return end == len(text)
	})
	if last := strings.TrimSpace(text[start:end]); last != "" {
		arguments = append(arguments, last)
	}
	return arguments, text[min(end+1, len(text)):]
}

// chains returns the chains of calls in a statement. A chain in an argument comes before the one around it.
func chains(text string, nesting int) (all [][]call) {
	const deepest = 4
	for text != "" && nesting < deepest {
		start := len(text)
		outsideStrings(text, func(i, _ int) bool {
			if isNameByte(text[i]) {
				start = i
			}
			return start == len(text)
		})
		var chain []call
		for text = text[start:]; text != "" && isNameByte(text[0]); {
			c := call{name: leadingName(text, "")}
			text = strings.TrimLeft(text[len(c.name):], " ")
			if strings.HasPrefix(text, "[") { // Scala's type arguments
				var types []string
				types, text = cutArguments(text)
				c.lastType = call{arguments: types}.argument(max(len(types)-1, 0))
			}
			if strings.HasPrefix(text, "(") {
				c.arguments, text = cutArguments(text)
			}
			for _, argument := range c.arguments {
				all = append(all, chains(interpolated(argument), nesting+1)...)
			}
			chain = append(chain, c)
			rest, goesOn := strings.CutPrefix(strings.TrimLeft(text, " "), ".")
			if !goesOn {
				break
			}
			text = strings.TrimLeft(rest, " ")
		}
		if chain != nil {
			all = append(all, chain)
		}
	}
	return all
}

// interpolated returns the code inside a string such as f"got {code}", and any other text as it is.
func interpolated(text string) string {
	if isInterpolated(text) {
		return after(text, "{")
	}
	return text
}

func isInterpolated(text string) bool { return scan.HasAnyPrefix(text, `f"`, "f'", `s"`) }

// cutAssignment returns the variable that a statement or a Python argument names, if any.
func cutAssignment(text string) (variable, value string) {
	left, right, ok := strings.Cut(text, "=")
	left = before(left, ":")
	names := strings.Fields(left)
	isOther := func(c rune) bool { return c > '~' || !isNameByte(byte(c)) && !strings.ContainsRune(" <>", c) }
	if !ok || len(names) == 0 || strings.HasPrefix(right, "=") || strings.ContainsFunc(left, isOther) {
		return "", text
	}
	return names[len(names)-1], strings.TrimSpace(right)
}

// withoutName returns the value of an argument, which Python may give with its name.
func withoutName(argument string) string {
	_, value := cutAssignment(argument)
	return value
}

func stringLiteral(text string) (string, bool) {
	if len(text) > 2 && text[0] == 'r' && text[1] == text[len(text)-1] && !isNameByte(text[1]) { // Python's raw string
		return text[2 : len(text)-1], true
	}
	if len(text) >= 2 && text[0] == '\'' && text[len(text)-1] == '\'' {
		text = `"` + text[1:len(text)-1] + `"`
	}
	value, err := strconv.Unquote(text)
	return value, err == nil
}
