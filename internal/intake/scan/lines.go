package scan

import (
	"slices"
	"strings"

	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

// A Parser reports whether a line is in its format, and if so reads it.
// It may take further lines from the text, or hand back the end of this one.
type Parser struct {
	Format string
	Read   func(line string) bool
	Sticky bool // it is asked first about the line after one of its own
}

type leftLine struct {
	number   int
	text     string
	isOutput bool // of a command, so not typed by the user
}

// ReadLines gives each line to the first parser that knows it.
func (t *Text) ReadLines(chain []Parser) {
	chain = t.allowed(chain)
	last, isListing := -1, false // the parser of the latest line, and whether it reads a listing
	isRead := func(line string) bool {
		if last < 0 || !chain[last].Sticky || t.offer(chain[last:last+1], line) < 0 {
			at := t.offer(chain, line)
			if at < 0 {
				return IsDecoration(line)
			}
			last, isListing = at, IsListing(chain[at].Format)
		}
		if isListing {
			t.LastListed = t.Line
		}
		return true
	}
	for (t.Pending != "" || t.Rest != "") && t.Step() {
		line := strings.TrimSpace(t.Pending)
		t.Pending = ""
		if line == "" {
			line = t.NextLine()
		}
		if line == "" || isRead(line) {
			continue
		}
		if folded := units.Fold(line); folded == line || !isRead(folded) {
			t.MarkUnread(line)
		}
	}
}

// offer returns the index of the first parser that takes the line, or -1.
func (t *Text) offer(chain []Parser, line string) int {
	for i := range chain {
		t.Parsing = chain[i].Format
		if chain[i].Read(line) {
			return i
		}
	}
	return -1
}

// allowed leaves out the listings that the user has overruled. Prompts, logs and settings may still surround one.
func (t *Text) allowed(chain []Parser) []Parser {
	return slices.DeleteFunc(chain, func(p Parser) bool {
		return t.Forced != "" && p.Format != t.Forced && IsListing(p.Format)
	})
}

// ReadLeftOver offers the lines that no parser knew to those of formats that prose can resemble.
func (t *Text) ReadLeftOver(chain []Parser) {
	chain = t.allowed(chain)
	lines := t.leftOver
	t.leftOver, t.Rest, t.OnlyLoose = nil, "", len(t.Formats) == 0
	for _, line := range lines {
		t.Line = line.number
		if !t.Step() {
			return
		}
		if line.isOutput || t.offer(chain, line.text) < 0 {
			t.MarkUnread(line.text)
		}
	}
}

// MarkUnread records the current line as not understood.
func (t *Text) MarkUnread(line string) {
	if len(t.leftOver) > MaxRows+maxUnread { // enough for the loose parsers to pass the limit
		t.UnreadCount++
		return
	}
	t.leftOver = append(t.leftOver, leftLine{t.Line, line, t.Forced == "" && t.Echo.IsOther})
}

// End completes the account, and returns the reason why the text says nothing, if so.
func (t *Text) End() error {
	switch {
	case t.Err != nil:
	case !t.hasWords:
		t.Err = lang.M("intake.empty", NameOf(t.Name))
	case t.Forced != "" && !slices.Contains(t.Formats, t.Forced):
		t.Line = 1
		if len(t.leftOver) > 0 {
			t.Line = t.leftOver[0].number
		}
		t.Fail(t.Forced, lang.M("intake.cause.notThisFormat"))
	case len(t.Formats) > 0:
	case t.ErrIfUnknown != nil:
		t.Err = t.ErrIfUnknown
	default:
		t.Err = lang.M("intake.unknown", NameOf(t.Name))
	}
	t.UnreadCount += len(t.leftOver)
	for _, line := range t.leftOver[:min(len(t.leftOver), maxUnread)] {
		t.Unread = append(t.Unread, Line{t.Name, line.number, Shorten(line.text)})
	}
	return t.Err
}
