package lang

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"splitlens/core"
	"splitlens/internal/text/units"
)

// A formatter writes messages that are shown together.
// It knows all their sizes, so that different ones never read the same.
type formatter struct {
	Lang
	sizes []core.Bytes
	texts []string // parallel to sizes; nil if there is only one
}

func (l Lang) formatterFor(messages ...Msg) formatter {
	s := formatter{Lang: l, sizes: sizesIn(nil, messages...)}
	if len(s.sizes) > 1 {
		s.texts = units.Distinct(s.sizes...)
	}
	return s
}

func sizesIn(sizes []core.Bytes, messages ...Msg) []core.Bytes {
	for _, m := range messages {
		for _, arg := range m.Args {
			switch v := arg.(type) {
			case core.Bytes:
				sizes = append(sizes, v)
			case Msg:
				sizes = sizesIn(sizes, v)
			case []Msg:
				sizes = sizesIn(sizes, v...)
			}
		}
	}
	return sizes
}

func (l formatter) size(b core.Bytes) string {
	if l.texts == nil {
		return units.Size(b)
	}
	return l.texts[slices.Index(l.sizes, b)]
}

func (l formatter) text(m Msg) string { return l.fill(cmp.Or(l.lookUp(m.Key), m.Key), m.Args) }

func (l formatter) fill(text string, args []any) string {
	out := ""
	for {
		before, rest, found := strings.Cut(text, "{")
		out = l.concat(out, before)
		if !found {
			return out
		}
		placeholder, after, _ := strings.Cut(rest, "}")
		position, words, agrees := strings.Cut(placeholder, ":")
		n, err := strconv.Atoi(position)
		if err != nil || n < 1 || n > len(args) {
			out, text = out+"{", rest
			continue
		}
		value := l.write(args[n-1])
		if agrees {
			value = pluralForm(words, value)
		}
		out, text = l.concat(out, value), after
	}
}

// concat joins two pieces. It puts a space between Chinese and Latin text, as Chinese typesetting does.
func (l Lang) concat(left, right string) string {
	last, _ := utf8.DecodeLastRuneInString(left)
	first, _ := utf8.DecodeRuneInString(right)
	if l == Chinese && (isHan(last) && isLatin(first) || isLatin(last) && isHan(first)) {
		return left + " " + right
	}
	return left + right
}

func isHan(r rune) bool   { return r >= '一' && r <= '鿿' }
func isLatin(r rune) bool { return r > ' ' && r <= '~' || r == rune(CodeMark[0]) }

func pluralForm(words, number string) string {
	one, many, _ := strings.Cut(words, "|")
	if number == "1" {
		return one
	}
	return many
}

func (l formatter) write(arg any) string {
	switch v := arg.(type) {
	case string:
		return strings.Map(withoutControl, v)
	case core.Bytes:
		return l.size(v)
	case int:
		return units.Count(int64(v))
	case int64:
		return units.Count(v)
	case *big.Int, units.Tally, *units.Tally: // the count of a plan
		return units.Group(fmt.Sprint(v))
	case Msg:
		return l.text(v)
	case []string:
		return l.write(strings.Join(v, l.pick(", ", "、")))
	case []Msg:
		items := make([]string, len(v))
		for i, m := range v {
			items[i] = l.write(m)
		}
		return strings.Join(items, l.pick(", ", "、"))
	}
	return fmt.Sprint(arg)
}
