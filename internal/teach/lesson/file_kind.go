package lesson

import (
	"bytes"
	"encoding/json"
)

// A FileKind is what a text holds.
type FileKind int

// The kinds.
const (
	OtherFile FileKind = iota
	ClassFile
	LessonFile
)

// HeadLength is how much of a text [FileKindOf] looks at.
const HeadLength = 64 << 10

// FileKindOf tells by the first fields of a text what it is meant to be, even if it is broken further on.
func FileKindOf(data []byte) FileKind {
	head := withoutMark(data[:min(len(data), HeadLength)])
	if isPage(head) {
		return ClassFile
	}
	fields := json.NewDecoder(bytes.NewReader(head))
	start, err := fields.Token()
	for start == json.Delim('{') && err == nil {
		switch name, _ := fields.Token(); name {
		case "splitlens", "lessons", "exercises", "homework":
			return ClassFile
		case "scenario":
			return LessonFile
		}
		err = fields.Decode(new(json.RawMessage))
	}
	return OtherFile
}

// isPage and heldByPage know the markup of web/shell.html.
func isPage(data []byte) bool {
	return bytes.HasPrefix(data, []byte("<!doctype html>")) && bytes.Contains(data, []byte(`<meta id="policy"`))
}

func heldByPage(page []byte) []byte {
	_, rest, _ := bytes.Cut(page, []byte(`<script id="class" type="application/json">`))
	held, _, _ := bytes.Cut(rest, []byte("</script>"))
	return held
}
