// Package intake turns what people paste or drop into a scenario. A paste goes one way:
//
//	Text → Parse → Sources → Job.Receive → Job → Job.Scenario
//
// [Parse] offers a text line by line to the readers in packages listing and settings, and cuts it into sources.
// [Job.Receive] decides which sources belong to the latest run. The job's scenario then follows from those sources and
// the user's edits alone: see build.go. Every error but the context's holds a [lang.Msg].
package intake

import (
	"bytes"
	"io"

	"splitlens/core"
	"splitlens/internal/intake/listing"
	"splitlens/internal/intake/scan"
	"splitlens/internal/text/lang"
)

// MaxText is the most bytes that one reading takes.
const MaxText = 256 << 20

// A Text is a paste or a file.
type Text struct {
	Name   string
	Format string // one of [Formats], or empty to recognise it
	Data   []byte

	// Open, if set, takes the place of Data, so that a long text need not be in memory.
	Open func() io.Reader
	Size int64 // roughly how many bytes Open gives; 0 if unknown
}

func (t Text) size() int64 { return max(t.Size, int64(len(t.Data))) }

// Reader returns the text from its start.
func (t Text) Reader() io.Reader {
	if t.Open == nil {
		return bytes.NewReader(t.Data)
	}
	return t.Open()
}

// An Entry is a file or directory of a folder.
type Entry = listing.Entry

// TooBig returns the error for size bytes of text, or nil if that many can be read.
func TooBig(size int64) error {
	if size > MaxText {
		return lang.M("intake.tooBig.text", core.Bytes(MaxText))
	}
	return nil
}

// Formats returns the IDs that [Text.Format] takes. The label of each is the message "format." + ID.
func Formats() []string { return scan.Formats() }

// LacksListing reports whether s was made of pastes of which none gave a file.
func LacksListing(s core.Scenario) bool { return s.Source != nil && len(s.Files) == 0 }
