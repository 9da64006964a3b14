package picture

import (
	"sort"
	"strings"
	"sync"

	"splitlens/internal/model"
	"splitlens/web"
)

// A style is CSS properties and their values.
type style map[string]string

// A cssRule is one selector with its declarations.
type cssRule struct {
	selector []cssCompound
	weight   int
	style    style
}

// A cssCompound is what a selector asks of one element, in tokens such as "p", "#run", ".soft" and "[hidden]".
type cssCompound struct {
	tokens  []string
	not     [][]cssCompound // selectors that must not match it
	isChild bool            // of the element before it, not just a descendant
}

// pageRules returns the rules of the page's style sheet, the weakest first.
var pageRules = sync.OnceValue(func() []cssRule { return parseCSS(model.CSS() + web.StyleSheet()) })

func parseCSS(css string) (rules []cssRule) {
	for strings.Contains(css, "/*") {
		before, comment, _ := strings.Cut(css, "/*")
		_, after, _ := strings.Cut(comment, "*/")
		css = before + after
	}
	for _, block := range splitOutside(css, '}') {
		selectors, body, _ := strings.Cut(block, "{")
		if strings.Contains(selectors, "@") {
			continue
		}
		declared, boost := style{}, 0
		for declaration := range strings.SplitSeq(body, ";") {
			name, value, _ := strings.Cut(declaration, ":")
			value, isImportant := strings.CutSuffix(strings.TrimSpace(value), " !important")
			declared[strings.TrimSpace(name)] = value
			if isImportant {
				boost = 1e6
			}
		}
		for _, text := range expandSelectors(strings.ReplaceAll(selectors, ", ", ",")) {
			selector := parseSelector(text)
			weight := boost + 1e4*strings.Count(text, "#") + 100*strings.Count(text, ".") + len(selector)
			rules = append(rules, cssRule{selector, weight, declared})
		}
	}
	sort.SliceStable(rules, func(i, j int) bool { return rules[i].weight < rules[j].weight })
	return rules
}

// splitOutside splits text at each separator that is not within brackets or braces.
func splitOutside(text string, separator rune) (pieces []string) {
	start, depth := 0, 0
	for i, r := range text {
		switch r {
		case '(', '{':
			depth++
		case ')', '}':
			depth--
		}
		if r == separator && depth == 0 {
			pieces = append(pieces, text[start:i])
			start = i + 1
		}
	}
	return append(pieces, text[start:])
}

// expandSelectors returns each selector of a list, with one for every choice of an :is().
func expandSelectors(list string) (selectors []string) {
	for _, selector := range splitOutside(list, ',') {
		before, rest, hasChoice := strings.Cut(selector, ":is(")
		if !hasChoice {
			selectors = append(selectors, selector)
			continue
		}
		choices := splitOutside("("+rest, ')')[0][1:]
		for _, choice := range splitOutside(choices, ',') {
			selectors = append(selectors, expandSelectors(before+choice+rest[len(choices)+1:])...)
		}
	}
	return selectors
}

func parseSelector(selector string) (compounds []cssCompound) {
	parted := strings.NewReplacer(".", " .", "#", " #", "[", " [", ":", " :", "*", "")
	isChild := false
	for _, text := range splitOutside(strings.TrimSpace(selector), ' ') {
		if text != ">" {
			wanted, unwanted, hasNot := strings.Cut(text, ":not(")
			compound := cssCompound{tokens: strings.Fields(parted.Replace(wanted)), isChild: isChild}
			for _, not := range splitOutside(strings.TrimSuffix(unwanted, ")"), ',') {
				if hasNot {
					compound.not = append(compound.not, parseSelector(not))
				}
			}
			compounds = append(compounds, compound)
		}
		isChild = text == ">"
	}
	return compounds
}
