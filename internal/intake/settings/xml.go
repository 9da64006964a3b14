package settings

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/text/lang"
)

func startsXML(line string) bool {
	return scan.HasAnyPrefix(line,
		"<?xml", "<!", "<configuration", "</configuration", "<property", "</property", "<name>")
}

// xml reads a `*-site.xml`, a `job.xml` or lone properties, for as long as tags follow one another.
func (r *Reader) xml(line string) bool {
	if !startsXML(line) {
		return false
	}
	r.enter(SiteFile)
	text, ok := r.Document('<')
	if !ok {
		return false
	}
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.Strict = false // a bare & in a pasted URL
	decoder.CharsetReader = func(_ string, in io.Reader) (io.Reader, error) { return in, nil }
	end := 0
	for r.Step() && strings.HasPrefix(strings.TrimSpace(text[end:]), "<") {
		err := r.xmlToken(decoder)
		end = int(decoder.InputOffset())
		r.Ahead = end
		if err != nil {
			r.Line += strings.Count(strings.TrimSpace(text[:end]), "\n")
			cause := lang.M("intake.cause.xml")
			errors.As(err, &cause)
			r.Fail(scan.FormatXML, cause)
		}
	}
	r.Resume(text, end)
	return true
}

// xmlTitle takes the name of a site file from a line such as "my hive-site.xml:" above it. It leaves the line unread.
func (r *Reader) xmlTitle(line string) bool {
	if strings.Contains(line, "-site.xml") && startsXML(r.Peek()) {
		r.nameSiteFile(line)
	}
	return false
}

// nameSiteFile starts the site file whose name is the last in a title or a comment, if that has any.
func (r *Reader) nameSiteFile(title string) {
	if end := strings.LastIndex(title, "-site.xml"); end >= 0 {
		start := len(strings.TrimRight(title[:end], "abcdefghijklmnopqrstuvwxyz"))
		r.shownFile = title[start:end] + "-site.xml"
		r.start(SiteFile)
	}
}

func (r *Reader) xmlToken(decoder *xml.Decoder) error {
	token, err := decoder.RawToken()
	if comment, ok := token.(xml.Comment); ok && len(bytes.Fields(comment)) == 1 {
		r.nameSiteFile(string(comment))
	}
	switch start, _ := token.(xml.StartElement); start.Name.Local {
	case "configuration":
		r.start(SiteFile)
		r.recognise(scan.FormatXML)
	case "include":
		r.Count("intake.note.includes", 1)
	case "property":
		return r.xmlProperty(decoder, start.Attr, "", "property")
	case "name": // as grep prints a property
		return r.xmlProperty(decoder, nil, "name", "value")
	}
	return err
}

// xmlProperty reads a property's fields up to the end tag last. open is the field that has begun already.
func (r *Reader) xmlProperty(decoder *xml.Decoder, attributes []xml.Attr, open, last string) error {
	fields := map[string]string{}
	for _, attribute := range attributes { // Hadoop 3's short form
		fields[attribute.Name.Local] = attribute.Value
	}
	unclosed := func(tag string) error { return lang.M("intake.cause.unclosed", "<"+tag+">") }
	var content strings.Builder
	for {
		token, err := decoder.RawToken()
		if errors.Is(err, io.EOF) {
			return unclosed(last)
		} else if err != nil {
			return err
		}
		holdsOnlyText := open == "name" || open == "value"
		switch t := token.(type) {
		case xml.CharData:
			content.Write(t)
		case xml.StartElement:
			if t.Name.Local == "property" || holdsOnlyText {
				return unclosed(cmp.Or(open, last))
			}
			if open == "" {
				open = t.Name.Local
				content.Reset()
			}
		case xml.EndElement:
			if t.Name.Local == open {
				if !isSetBySubmitter(fields[open]) || open != "source" { // a property can have several sources
					fields[open] = content.String()
				}
				open = ""
			} else if holdsOnlyText {
				return unclosed(open)
			}
			if t.Name.Local == last {
				return r.setFromXML(fields)
			}
		}
	}
}

func (r *Reader) setFromXML(fields map[string]string) error {
	key, value := strings.TrimSpace(fields["name"]), fields["value"]
	if key == "" {
		return lang.M("intake.cause.missing", "<name>")
	}
	if key != core.KeyDelimiter {
		value = strings.TrimSpace(value)
	}
	isJobFile := strings.HasSuffix(r.shownFile, "job.xml") || strings.HasSuffix(r.shownFile, "_conf.xml")
	at := place{Format: scan.FormatXML, isFinal: strings.TrimSpace(fields["final"]) == "true"}
	r.setInFile(key, value, at, isJobFile || isSetBySubmitter(fields["source"]))
	return nil
}
