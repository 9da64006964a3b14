// Package scan is what the readers of listings, settings and logs share. Start at [Text], which offers its lines to
// their parsers and keeps an [Account] of what they understood. The rest is helpers for words, paths and JSON.
// Every error but the context's holds a [lang.Msg].
package scan

import (
	"bufio"
	"cmp"
	"context"
	"io"

	"splitlens/core"
)

const progressInterval = 2000

// A Text is one text that is being read, and the place in it.
type Text struct {
	Work
	Account

	Name       string
	Forced     string // the format that the user chose
	Parsing    string // the format of the parser that has the line
	Rest       string // what follows the current line, as far as it is loaded
	Tail       string // the current line and Rest
	Pending    string // the end of the current line, which a parser wants read as a line of its own
	Line       int
	LastListed int // the latest line that was part of a listing
	Ahead      int // bytes read from the start of the current line, for progress

	ErrIfUnknown error // see [Text.FailIfUnknown]
	OnlyLoose    bool  // no format was found before the loose parsers ran
	Echo         Echo

	feed
	leftOver  []leftLine
	onCommand []func()
}

// NewText starts to read in, which gives about size bytes of UTF-8.
func NewText(ctx context.Context, name, forced string, in io.Reader, size int) *Text {
	t := &Text{Name: name, Forced: forced, feed: feed{size: size}}
	t.Work = Work{Ctx: ctx, progress: t.Progress}
	if in != nil {
		const slack = 4 << 10 // a short text gets a short buffer, but its size is only roughly known
		t.in = bufio.NewReaderSize(in, min(cmp.Or(size, chunkLength)+slack, chunkLength))
		t.lineLength()
	}
	return t
}

// Progress returns how many bytes are read, and how many there are, or 0 if that is not known.
func (t *Text) Progress() (done, total int) {
	done = t.loaded - len(t.Tail) + t.Ahead
	if t.size > 0 {
		total = max(t.size, t.loaded, done)
	}
	return done, total
}

// OnCommand registers a function to call whenever a command starts, which ends the output of the one before.
func (t *Text) OnCommand(forget func()) { t.onCommand = append(t.onCommand, forget) }

// StartCommand forgets the output of the command before.
func (t *Text) StartCommand() {
	t.Echo = Echo{}
	for _, forget := range t.onCommand {
		forget()
	}
}

// Work is a long loop that can be cancelled.
type Work struct {
	Ctx context.Context
	Err error // ends the work

	steps    int
	progress func() (done, total int)
}

// Step counts one piece of work and reports whether to go on.
func (w *Work) Step() bool {
	w.steps++
	if w.steps%progressInterval != 1 || w.Err != nil {
		return w.Err == nil
	}
	if w.progress == nil {
		w.Err = core.Yield(w.Ctx)
	} else {
		done, total := w.progress()
		w.Err = core.YieldAt(w.Ctx, done, total)
	}
	return w.Err == nil
}
