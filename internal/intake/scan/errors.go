package scan

import (
	"bytes"
	"context"
	"errors"
	"unicode/utf8"

	"splitlens/core"
	"splitlens/internal/text/lang"
)

// NameOf returns what messages call the text of this name, which is empty for a paste.
func NameOf(name string) any {
	if name == "" {
		return lang.M("intake.theText")
	}
	return name
}

// Broken returns the error for a text that is in a format, and broken at a line.
func Broken(name, format string, line int, cause lang.Msg) error {
	return lang.M("intake.broken", NameOf(name), lang.M("format."+format), line, cause)
}

// MaxRows is more than [core.MaxFiles], since several listings may tell of the same files.
const MaxRows = 3 * core.MaxFiles

// TooManyFiles returns the error for more than [core.MaxFiles].
func TooManyFiles() error { return lang.M("intake.tooBig.files", core.MaxFiles) }

// Fail ends the reading: the text is in this format, and broken at the current line.
func (t *Text) Fail(format string, cause lang.Msg) {
	if t.Err == nil {
		t.Err = Broken(t.Name, format, t.Line, cause)
	}
}

// FailIfUnknown is [Text.Fail] for a text in which no line turns out to have a format. The first such error stays.
func (t *Text) FailIfUnknown(format string, cause lang.Msg) {
	if t.ErrIfUnknown == nil {
		t.ErrIfUnknown = Broken(t.Name, format, t.Line, cause)
	}
}

// Unreadable returns the error for a text whose bytes could not be had.
func Unreadable(name string, err error) error {
	if errors.As(err, new(lang.Msg)) || errors.Is(err, context.Canceled) {
		return err
	}
	return lang.M("intake.unreadable", NameOf(name), err.Error())
}

// NotText returns the error for data that is not UTF-8 text, or nil. The data starts in line firstLine.
func NotText(name string, firstLine int, data []byte) error {
	if zero := bytes.IndexByte(data, 0); zero >= 0 {
		line := firstLine + bytes.Count(data[:zero], []byte("\n"))
		return lang.M("intake.notText", NameOf(name), line, lang.M("intake.cause.binary"))
	}
	if utf8.Valid(data) {
		return nil
	}
	err := &EncodingError{name, firstLine}
	for line := range bytes.Lines(data) {
		if !utf8.Valid(line) {
			break
		}
		err.Line++
	}
	return err
}

// An EncodingError says that a text is not UTF-8, but may be in another encoding.
type EncodingError struct {
	Name string
	Line int
}

func (e *EncodingError) Error() string { return e.Unwrap().Error() }

// Unwrap returns the [lang.Msg] that says so.
func (e *EncodingError) Unwrap() error {
	return lang.M("intake.notText", NameOf(e.Name), e.Line, lang.M("intake.cause.encoding"))
}
