package scan

import "strings"

// NextLine takes a line, without what terminals and web pages add to it.
func (t *Text) NextLine() string {
	t.Tail = t.Rest
	end := t.lineLength()
	line := t.Rest[:end]
	t.Rest = t.Rest[min(end+1, len(t.Rest)):]
	t.Line++
	return Tidy(line)
}

// Document returns the text from the opening character on the current line to the end.
func (t *Text) Document(opening byte) (string, bool) {
	start := strings.IndexByte(t.Tail[:len(t.Tail)-len(t.Rest)], opening)
	if start < 0 {
		return "", false
	}
	t.load(func([]byte) bool { return false })
	return t.Tail[start:], t.Err == nil
}

// Resume goes on reading lines after the first n bytes of what [Text.Document] returned.
func (t *Text) Resume(document string, n int) {
	t.Line += strings.Count(document[:n], "\n") - 1
	t.Rest, t.Ahead = document[n:], 0
}

// Peek returns the start of the next line.
func (t *Text) Peek() string {
	line, _, _ := strings.Cut(strings.TrimSpace(t.Rest[:min(len(t.Rest), 80)]), "\n")
	return Tidy(line)
}

// UpTo returns text as far as the next row that was joined to it, and hands that row back.
func (t *Text) UpTo(text string, startsRow func(string) bool) string {
	for i := 1; i < len(text); i++ {
		if IsBlank(text[i-1]) && !IsBlank(text[i]) && startsRow(text[i:]) {
			t.Pending = text[i:]
			return strings.TrimSpace(text[:i])
		}
	}
	return text
}

// SkipLines passes over lines that a parser has read ahead.
func (t *Text) SkipLines(n int) {
	for range n {
		t.NextLine()
	}
}
