package listing

import (
	"cmp"
	"encoding/json"
	"strings"

	"splitlens/internal/intake/scan"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

// azTable reads `az storage blob list -o table`. It anchors on the blob's type, since the other columns may be empty.
func (r *Reader) azTable(line string) bool {
	if isToolHeader(line, "Name", "Blob Type") {
		return r.startRows()
	}
	if strings.HasSuffix(line, "Next Marker:") { // az stops at 5,000 blobs
		r.Assume(model.AssumedCutOff)
		r.NextLine()
		return true
	}
	name, rest, ok := cutBlobType(line)
	if !ok {
		isFolder := r.isReading() && strings.HasSuffix(line, "/") && !strings.Contains(line, " ")
		if isFolder { // as --delimiter shows it
			r.addDir(line)
		}
		return isFolder
	}
	length, rest := scan.Cut(rest)
	if !scan.IsDigits(length) { // the tier
		length, rest = scan.Cut(rest)
	}
	n, ok := scan.Natural(length)
	isEmpty := scan.StartsLike(cmp.Or(rest, length), "0000-00-00") || strings.Contains(length, "/") // 0 is left out
	if !ok && !isEmpty {
		r.expectRows()
		return false
	}
	r.enter()
	before, isDirectory := cutLastWord(name)
	switch {
	case isSnapshot(rest):
		r.Count("intake.note.oldVersions", 1)
	case isDirectory == "True":
		r.addDir(before)
	case isDirectory == "False":
		r.add(before, exactly(n))
	default:
		r.add(name, exactly(n))
	}
	return true
}

func cutBlobType(line string) (name, rest string, ok bool) {
	if !strings.Contains(line, "Blob") {
		return "", "", false
	}
	for _, rest = scan.Cut(line); rest != ""; {
		word, after := scan.Cut(rest)
		if scan.OneOf(word, "BlockBlob", "AppendBlob", "PageBlob") {
			return strings.TrimSpace(strings.TrimSuffix(line, rest)), after, true
		}
		rest = after
	}
	return "", "", false
}

// isSnapshot reports whether a second time follows that of the last change.
func isSnapshot(columns string) bool {
	times := 0
	for word := range strings.FieldsSeq(columns) {
		if scan.StartsLike(word, "0000-00-00T") {
			times++
		}
	}
	return times > 1
}

// A blob has the fields of `az storage blob list` and `az storage fs file list`, and their usual names in a `--query`.
type blob struct {
	Name          string
	ContentLength *int64
	Size, Length  *int64
	NextMarker    json.RawMessage
	IsDirectory   bool
	Snapshot      string
	Deleted       bool
	Properties    struct{ ContentLength *int64 }
}

// azJSON reads the list that az prints unless it is asked for a table.
func (r *Reader) azJSON(line string) bool {
	const longestBlob = 8 << 10
	isList := line == "[" || strings.HasPrefix(line, "[{")
	if !isList || r.Echo.Format != scan.FormatAz && !r.isAhead(longestBlob, `"contentLength"`) {
		return false
	}
	text, ok := r.Document('[')
	if !ok {
		return false
	}
	end := scan.JSONLength(text)
	r.enter()
	r.readDocument(r.Line, text[:end], func() error { return r.document.Elements("", r.azBlob) })
	r.Resume(text, end)
	return true
}

func (r *Reader) azBlob(int) error {
	var b blob
	d := r.document
	if err := d.Decode("blob", &b); err != nil {
		return err
	}
	switch length := cmp.Or(b.ContentLength, b.Properties.ContentLength, b.Size, b.Length); {
	case len(b.NextMarker) > 0: // --show-next-marker ends the list with it
		if string(b.NextMarker) != "null" {
			r.Assume(model.AssumedCutOff)
		}
	case b.Name == "":
		return d.BrokenHere(lang.M("intake.cause.missing", "name"))
	case b.Snapshot != "" || b.Deleted:
		r.Count("intake.note.oldVersions", 1)
	case b.IsDirectory || strings.HasSuffix(b.Name, "/"):
		r.addDir(b.Name)
	case length == nil || *length < 0:
		return d.BrokenHere(lang.M("intake.cause.missing", "contentLength"))
	default:
		r.add(b.Name, exactly(*length))
	}
	return r.stepInDocument()
}
