package intake

import (
	"context"
	"io"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"splitlens/internal/intake/listing"
	"splitlens/internal/intake/scan"
	"splitlens/internal/intake/settings"
	"splitlens/internal/text/lang"
)

// Parse reads texts that come together.
func Parse(ctx context.Context, texts ...Text) (p Paste, err error) {
	total := int64(0)
	for _, text := range texts {
		total += text.size()
	}
	if err := TooBig(total); err != nil {
		return p, err
	}
	limit := &limited{room: MaxText}
	for _, text := range texts {
		limit.in = text.Reader()
		next, err := parseTextOrHomework(ctx, text, limit)
		if err != nil {
			return Paste{}, err
		}
		p = p.Join(next)
	}
	return p, nil
}

// ParseFolder takes the entries of folders on a local disk.
func ParseFolder(ctx context.Context, entries []Entry) (Paste, error) {
	if len(entries) == 0 {
		return Paste{}, lang.M("intake.emptyFolder")
	}
	r := listing.NewReader(scan.NewText(ctx, "", "", nil, 0))
	r.Folder(entries)
	files := r.End()[0]
	if r.Err != nil {
		return Paste{}, r.Err
	}
	return Paste{sourceList{listingSource(&textName{}, files, nil)}, r.Account}, nil
}

// limited fails once the texts of one reading have passed [MaxText].
type limited struct {
	in   io.Reader
	room int
}

func (l *limited) Read(p []byte) (int, error) {
	n, err := l.in.Read(p)
	l.room -= n
	if l.room < 0 {
		return 0, TooBig(MaxText + 1)
	}
	return n, err
}

// Decoded reads a text as UTF-8 without a byte-order mark. A text that starts with one may be UTF-16.
func Decoded(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

func parseText(ctx context.Context, text Text, in io.Reader) (Paste, error) {
	if text.Format != "" && !slices.Contains(Formats(), text.Format) {
		return Paste{}, lang.M("intake.noSuchFormat", scan.Shorten(text.Format), Formats())
	}
	t := scan.NewText(ctx, text.Name, text.Format, in, int(text.size()))
	files, saved := listing.NewReader(t), &scenarioReader{Text: t}
	rest := settings.NewReader(t, files.Cut)
	t.ReadLines(slices.Concat(files.EarlyParsers(), rest.LogParsers(),
		[]scan.Parser{{Read: saved.scenarioFile}}, rest.Parsers(), files.LateParsers()))
	if saved.scenario == nil {
		files.ReadLoose()
	}
	if err := t.End(); err != nil {
		return Paste{}, err
	}
	pieces, listings := rest.End(), files.End()
	var sources sourceList
	from := &textName{text.Name}
	if saved.scenario != nil {
		sources = append(sources, scenarioSource(from, *saved.scenario))
	}
	for i, l := range listings { // each piece stands between two parts of the listing
		if l != nil {
			sources = append(sources, listingSource(from, l, t.Assumed))
		}
		if i == len(pieces) {
			break
		}
		source := &Source{Piece: pieces[i], text: from}
		if logged := pieces[i].LoggedFiles(); logged != nil && t.Err == nil {
			source.logged, t.Err = listing.FromLog(ctx, text.Name, logged)
		}
		sources = append(sources, source)
	}
	if t.Err != nil {
		return Paste{}, t.Err
	}
	return Paste{sources, t.Account}, nil
}
