package scan

import (
	"encoding/json"
	"errors"
	"strings"

	"splitlens/internal/text/lang"
)

// A Document is one JSON value, walked piece by piece so that a long one can report progress.
// Its errors name the line and the field.
type Document struct {
	decoder        *json.Decoder
	source, format string
	firstLine      int
	text           string
}

// NewDocument starts to read text, which begins at firstLine of the source with that name.
func NewDocument(source, format string, firstLine int, text string) *Document {
	return &Document{json.NewDecoder(strings.NewReader(text)), source, format, firstLine, text}
}

// BrokenAt returns the error for a fault at an offset in the text.
func (d *Document) BrokenAt(offset int64, cause lang.Msg) error {
	before := strings.TrimSpace(d.text[:min(int(offset), len(d.text))])
	return Broken(d.source, d.format, d.firstLine+strings.Count(before, "\n"), cause)
}

// BrokenHere returns the error for a fault in what was read last.
func (d *Document) BrokenHere(cause lang.Msg) error {
	return d.BrokenAt(d.decoder.InputOffset(), cause)
}

// Malformed returns the error for text that is not JSON.
// It checks the whole text again, since a Decoder's offsets are wrong once it has given tokens.
func (d *Document) Malformed() error {
	var syntax *json.SyntaxError
	err := json.Unmarshal([]byte(strings.TrimRight(d.text, " \t\r\n")), new(json.RawMessage))
	if errors.As(err, &syntax) && !strings.HasPrefix(syntax.Error(), "unexpected end") {
		from := FirstLine(strings.TrimSpace(d.text[max(syntax.Offset-1, 0):]))
		return d.BrokenAt(syntax.Offset, lang.M("intake.cause.json", Shorten(strings.TrimSpace(from))))
	}
	return d.BrokenAt(int64(len(d.text)), lang.M("intake.cause.jsonEnd"))
}

// walk calls read for each item of the next object or array, which errors call field.
func (d *Document) walk(field string, bracket json.Delim, read func(i int) error) error {
	switch token, err := d.decoder.Token(); {
	case err != nil:
		return d.Malformed()
	case token != bracket && field == "":
		return d.BrokenHere(lang.M("intake.cause.notObject"))
	case token != bracket:
		return d.BrokenHere(lang.M("intake.cause.field", field))
	}
	for i := 0; d.decoder.More(); i++ {
		if err := read(i); err != nil {
			return err
		}
	}
	if _, err := d.decoder.Token(); err != nil {
		return d.Malformed()
	}
	return nil
}

// Members calls read with each key of the next object. It must take the value.
func (d *Document) Members(read func(key string) error) error {
	return d.walk("", '{', func(int) error {
		token, _ := d.decoder.Token()
		if key, ok := token.(string); ok {
			return read(key)
		}
		return d.Malformed()
	})
}

// Elements calls read for each element of the next array.
func (d *Document) Elements(field string, read func(i int) error) error {
	return d.walk(field, '[', read)
}

// Decode reads the next value, which errors call field.
func (d *Document) Decode(field string, into any) error {
	start := d.decoder.InputOffset()
	err := d.decoder.Decode(into)
	var wrongType *json.UnmarshalTypeError
	switch {
	case err == nil:
		return nil
	case errors.As(err, &wrongType):
		field = strings.TrimSuffix(field+"."+wrongType.Field, ".")
		return d.BrokenAt(start+wrongType.Offset+1, lang.M("intake.cause.field", field))
	case json.Valid([]byte(d.text)):
		return d.BrokenHere(lang.M("intake.cause.field", field))
	}
	return d.Malformed()
}

// RefuseUnknownFields makes [Document.Decode] fail at a field that its target lacks.
func (d *Document) RefuseUnknownFields() { d.decoder.DisallowUnknownFields() }

// Skip passes over the next value.
func (d *Document) Skip() error { return d.Decode("", new(json.RawMessage)) }

// Offset returns how many bytes have been read.
func (d *Document) Offset() int { return int(d.decoder.InputOffset()) }
