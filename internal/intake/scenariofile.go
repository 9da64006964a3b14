package intake

import (
	"cmp"
	"math"
	"reflect"
	"strconv"
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/listing"
	"splitlens/internal/intake/scan"
	"splitlens/internal/intake/settings"
	"splitlens/internal/text/lang"
)

// A scenarioReader reads scenario files, and keeps the last scenario of a text.
type scenarioReader struct {
	*scan.Text

	scenario *core.Scenario
	// otherJSONEnd is the distance from the end of the text at which the latest JSON that is no scenario ends.
	// Objects nested in that JSON are not read as scenarios.
	otherJSONEnd int
}

func (r *scenarioReader) scenarioFile(line string) bool {
	if !scan.HasAnyPrefix(line, "{", "[{") {
		return false
	}
	text, ok := r.Document(line[0])
	if !ok || r.otherJSONEnd > 0 && len(text) >= r.otherJSONEnd || scan.IsWebHDFS(text) {
		return false
	}
	length := scan.JSONLength(text)
	if r.Forced != scan.FormatScenario && !looksLikeScenario(text[:length]) {
		r.otherJSONEnd = len(text) - length + 1
		if r.ErrIfUnknown == nil { // it is the error if no other reader knows the text
			_, r.ErrIfUnknown = r.decodeScenario(r.Line, text[:length])
		}
		return false
	}
	s, err := r.decodeScenario(r.Line, text[:length])
	r.Err = cmp.Or(r.Err, err)
	if r.scenario != nil {
		r.Count("intake.note.earlierScenarios", 1)
	}
	relevant := settings.Relevant(s.Conf)
	r.Count("intake.note.leftOut", len(s.Conf)-len(relevant))
	s.Conf, r.scenario = relevant, &s
	r.Recognise(scan.FormatScenario)
	r.Resume(text, length)
	return true
}

// looksLikeScenario reports whether text, or the start of it, is that of a scenario.
func looksLikeScenario(text string) bool {
	_, isField := jsonField(reflect.TypeFor[core.Scenario](), scan.FirstKey(text))
	if isField || !strings.HasPrefix(text, "{") {
		return isField
	}
	return strings.Contains(text, `"files"`) || strings.Contains(text, `"path"`) && strings.Contains(text, `"length"`)
}

// decodeScenario returns with an error what it had read by then, so that the caller can name the scenario.
func (r *scenarioReader) decodeScenario(firstLine int, text string) (core.Scenario, error) {
	var s core.Scenario
	d := &scenarioDocument{Document: scan.NewDocument(r.Name, scan.FormatScenario, firstLine, text), text: text}
	d.RefuseUnknownFields()
	err := d.Members(func(key string) error {
		switch strings.ToLower(key) {
		case "want": // the answer, in a line of the oracle's
			return d.Skip()
		case "files":
			return r.decodeFiles(d, &s)
		}
		return d.decodeMember(key, &s)
	})
	r.Ahead = 0
	s.Hadoop = releaseLine(s.Hadoop)
	switch {
	case len(d.unknown) > 0:
		return s, d.unknownFieldsError()
	case err != nil:
		return s, err
	case strings.TrimSpace(text[d.Offset():]) != "":
		return s, d.Malformed()
	case s.Files == nil:
		return s, d.BrokenAt(0, lang.M("intake.cause.missing", "files"))
	}
	return s, nil
}

// releaseLine cuts "2.7.3" to "2.7". A version that core does not model stays whole, for core to refuse.
func releaseLine(version string) string {
	for _, line := range [...]string{core.Hadoop27, "3.4"} {
		if scan.StartsLike(strings.TrimPrefix(version, line), ".0") {
			return line
		}
	}
	return version
}

func (r *scenarioReader) decodeFiles(d *scenarioDocument, s *core.Scenario) error {
	s.Files = []core.File{}
	return d.Elements("files", func(i int) error {
		if i == core.MaxFiles {
			return scan.TooManyFiles()
		}
		r.Ahead = d.Offset()
		if !r.Step() {
			return r.Err
		}
		s.Files = append(s.Files, core.File{})
		return d.decodeFile("files["+strconv.Itoa(i)+"]", &s.Files[i])
	})
}

func (d *scenarioDocument) decodeFile(field string, f *core.File) error {
	const absent = math.MinInt64
	f.Length = absent
	if err := d.decode(field, f); err != nil {
		return err
	}
	if cause, isLong := listing.PathTooLong(f.Path); isLong {
		return d.BrokenHere(cause)
	}
	switch {
	case f.Path == "":
		return d.BrokenHere(lang.M("intake.cause.missing", field+".path"))
	case f.Length == absent && f.Content == nil && !f.Dir:
		return d.BrokenHere(lang.M("intake.cause.missing", field+".length"))
	case f.Length == absent:
		f.Length = 0
	}
	return nil
}
