package scan

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"splitlens/core"
)

// A text is loaded in chunks, so that a long one is never in memory whole and never blocks the page.
const (
	chunkLength = 128 << 10
	lookahead   = 16 << 10 // what a parser can see beyond the current line, unless it asks for a document
)

// A feed is where the rest of a text comes from.
type feed struct {
	in       *bufio.Reader // nil once it is used up
	size     int           // of the whole text, roughly; 0 if unknown
	loaded   int           // bytes
	lines    int           // that have ended in those
	endsInCR bool          // the lines do, as Excel for Mac saves them
	hasWords bool
}

// load adds chunks to Tail and Rest: at least one, and then until isEnough says so of the last.
func (t *Text) load(isEnough func(chunk []byte) bool) {
	if t.in == nil {
		return
	}
	var window strings.Builder
	window.Grow(len(t.Tail) + min(chunkLength, cmp.Or(t.size, chunkLength)))
	window.WriteString(t.Tail)
	line, start := len(t.Tail)-len(t.Rest), t.loaded
	for chunks := 1; t.in != nil; chunks++ {
		chunk := t.nextChunk()
		if chunks == 4 { // a document or an endless line, which doubling would copy many times
			window.Grow(max(t.size-t.loaded, 0) + len(chunk))
		}
		window.Write(chunk)
		if isEnough(chunk) {
			break
		}
		if t.Err == nil {
			t.Err = core.YieldAt(t.Ctx, start, t.size)
		}
	}
	t.Tail = window.String()
	t.Rest = t.Tail[line:]
}

// nextChunk returns whole characters, which are valid until the next call.
func (t *Text) nextChunk() []byte {
	chunk, err := t.in.Peek(t.in.Size())
	for cut := len(chunk) - 1; err == nil && cut >= len(chunk)-utf8.UTFMax; cut-- {
		if utf8.RuneStart(chunk[cut]) {
			chunk = chunk[:cut]
			break
		}
	}
	_, _ = t.in.Discard(len(chunk)) // they are buffered
	if t.loaded == 0 {
		t.endsInCR = bytes.IndexByte(chunk, '\n') < 0 && bytes.IndexByte(chunk, '\r') >= 0
	}
	if t.endsInCR {
		chunk = bytes.ReplaceAll(chunk, []byte("\r"), []byte("\n"))
	}
	switch {
	case t.Err != nil:
	case err != nil && !errors.Is(err, io.EOF):
		t.Err = Unreadable(t.Name, err)
	default:
		t.Err = NotText(t.Name, t.lines+1, chunk)
	}
	if err != nil || t.Err != nil {
		t.in = nil
	}
	t.loaded, t.lines = t.loaded+len(chunk), t.lines+bytes.Count(chunk, []byte("\n"))
	t.hasWords = t.hasWords || len(bytes.TrimSpace(chunk)) > 0
	return chunk
}

// lineLength returns the length of the first line of Rest, which it has loaded with what follows.
func (t *Text) lineLength() int {
	end := strings.IndexByte(t.Rest, '\n')
	if end < 0 {
		t.load(func(chunk []byte) bool { return bytes.IndexByte(chunk, '\n') >= 0 })
		end = strings.IndexByte(t.Rest, '\n')
		if end < 0 {
			return len(t.Rest)
		}
	}
	if len(t.Rest)-end < lookahead {
		t.load(func([]byte) bool { return true })
	}
	return end
}
