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

// findInCode returns the index of the first byte that is in no string and passes a test, or else the length of text.
// depth is the number of brackets that are open before a byte.
func findInCode(text string, test func(i, depth int) bool) (i, depth int) {
	for ; i < len(text) && !test(i, depth); i++ {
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
	return min(i, len(text)), depth
}

// splitCode cuts code at each separator that is in no string and no brackets, and trims the parts.
func splitCode(code string, separator byte) (parts []string) {
	for code != "" {
		end, _ := findInCode(code, func(i, depth int) bool { return code[i] == separator && depth <= 0 })
		parts, code = append(parts, strings.TrimSpace(code[:end])), strings.TrimSpace(code[min(end+1, len(code)):])
	}
	return parts
}

// cutComment splits a line into code and comment, and counts the brackets that the code leaves open.
func cutComment(line string) (code, comment string, open int) {
	end, open := findInCode(line, func(i, _ int) bool { return scan.HasAnyPrefix(line[i:], "#", "//") })
	return strings.TrimSpace(line[:end]), strings.Trim(line[end:], "#/ "), open
}

// cutArguments splits the bracketed list that text starts with at its commas.
func cutArguments(text string) (arguments []string, rest string) {
	end, _ := findInCode(text, func(i, depth int) bool { return depth == 1 && (text[i] == ')' || text[i] == ']') })
	return splitCode(strings.TrimSpace(text[1:end]), ','), text[min(end+1, len(text)):]
}

// chains returns the chains of calls in a statement. A chain in an argument comes before the one around it.
func chains(text string, nesting int) (all [][]call) {
	const deepest = 4
	var chain []call
	for nesting < deepest {
		start, _ := findInCode(text, func(i, _ int) bool { return isNameByte(text[i]) })
		if chain != nil && (start == len(text) || strings.Trim(text[:start], " ") != ".") {
			all, chain = append(all, chain), nil
		}
		if start == len(text) {
			break
		}
		c := call{name: leadingName(text[start:], "")}
		text = strings.TrimLeft(text[start+len(c.name):], " ")
		if strings.HasPrefix(text, "[") { // Scala's type arguments
			types, rest := cutArguments(text)
			text = rest
			if len(types) > 0 {
				c.lastType = types[len(types)-1]
			}
		}
		if strings.HasPrefix(text, "(") {
			c.arguments, text = cutArguments(text)
		}
		for _, argument := range c.arguments {
			if isInterpolated(argument) { // f"got {code}"
				argument = after(argument, "{")
			}
			all = append(all, chains(argument, nesting+1)...)
		}
		chain = append(chain, c)
	}
	return all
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
