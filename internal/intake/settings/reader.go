// Package settings reads all of a paste that is not a listing: commands, queries, code, settings and logs.
//
// Start at [Reader], which cuts a text into pieces, each a [Piece] of one [Kind]. The files command*, sql*, code*,
// log*, properties* and xml hold its parsers. [Combine] adds up the pieces of one run, and [Resolve] decides which
// settings are in force and may leave the page.
package settings

import (
	"strings"

	"splitlens/internal/intake/scan"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

// A Reader collects the pieces of one text.
type Reader struct {
	*scan.Text

	piece   *Piece        // the one that the current line belongs to
	open    [kinds]*Piece // the latest of each kind, while further lines can belong to it
	pieces  []*Piece
	onPiece func()

	shownFile string   // the name of the file whose content the current lines are, if it is known
	madeDirs  []string // by -mkdir
	programState
	sqlState
	logState
}

// NewReader returns the reader of t. It calls onPiece whenever a piece starts.
func NewReader(t *scan.Text, onPiece func()) *Reader {
	r := &Reader{Text: t, onPiece: onPiece, shownFile: t.Name}
	r.constants, r.datasets = map[string]string{}, map[string]dataset{}
	t.OnCommand(func() {
		r.asked, r.logState, r.shownFile, r.open[SiteFile] = nil, logState{}, "", nil
	})
	return r
}

// LogParsers returns the parsers of log lines.
func (r *Reader) LogParsers() []scan.Parser {
	return []scan.Parser{{Format: scan.FormatLog, Read: r.log, Sticky: true}}
}

// Parsers returns the other parsers, the most distinctive first.
func (r *Reader) Parsers() []scan.Parser {
	return []scan.Parser{
		{Read: r.xml}, {Read: r.tableRow}, {Read: r.reply}, {Read: r.code}, {Read: r.command}, {Read: r.sql},
		{Read: r.property}, {Read: r.pairs}, {Read: r.textSerDe}, {Read: r.xmlTitle}, {Read: isOtherCode},
	}
}

// End returns the pieces in the order in which they started.
func (r *Reader) End() []*Piece {
	for _, r.piece = range r.pieces {
		switch r.piece.Kind {
		case SiteFile:
			r.endSettingsFile()
		case Log:
			r.endLog()
		}
	}
	return r.pieces
}

// enter makes the open piece of a kind the current one, or a new one if there is none. A listing closes all pieces.
func (r *Reader) enter(kind Kind) {
	if open := r.open[kind]; open == nil || open.Formats != nil && open.firstLine < r.LastListed {
		r.open[kind] = &Piece{Kind: kind}
		if kind == Log && open != nil {
			r.logState = logState{}
		}
	}
	r.piece = r.open[kind]
}

// start makes a new piece the current one. A launch also closes the pieces before it.
func (r *Reader) start(kind Kind) {
	r.open[kind] = nil
	switch kind {
	case Command:
		clear(r.open[:])
	case SQLQuery:
		r.open[SetLines], r.open[Log], r.logState = nil, nil, logState{}
	}
	r.enter(kind)
}

// recognise records that the current piece has text in a format. A piece that never has any is dropped.
// The words are the piece's title, unless it has one.
func (r *Reader) recognise(format string, title ...string) {
	r.Recognise(format)
	r.setTitle(title...)
	if r.piece.Formats == nil {
		r.piece.firstLine = r.Line
		r.pieces = append(r.pieces, r.piece)
		r.onPiece()
	}
	r.piece.Formats = scan.Including(r.piece.Formats, format)
}

// setTitle names the current piece, unless it has a name.
func (r *Reader) setTitle(words ...string) {
	if r.piece.Title == "" {
		r.piece.Title = scan.Shorten(strings.TrimSpace(strings.Join(words, " ")))
	}
}

// see records what a text shows of the job's planner or engine.
func (r *Reader) see(clue model.Clue, text string) { r.piece.AddEvidence(model.Recognise(clue, text)) }

func (r *Reader) seeSpark() { r.piece.AddEvidence(model.OfSpark()) }

func (r *Reader) assume(code string) { r.piece.Assumed = scan.Including(r.piece.Assumed, code) }

// noteSetting adds a note that names a setting, if that setting could have changed the count.
func (r *Reader) noteSetting(note, key string) {
	if Matters(key) {
		r.Note(lang.M(note, scan.Shorten(key)))
	}
}
