package lesson

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"strings"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/text/lang"
)

// MaxFileSize is the limit of a lesson file.
const MaxFileSize core.Bytes = 16 << 20

// Read reads and checks a lesson file of any version so far. It plans nothing.
// The error is a lang.Msg that names the place, or ctx.Err().
func Read(ctx context.Context, data []byte) (*Lesson, error) {
	if core.Bytes(len(data)) > MaxFileSize {
		return nil, lang.M("lessonFile.tooLarge", MaxFileSize)
	}
	l, err := decode(withoutMark(data))
	if err != nil {
		return nil, err
	}
	return l, l.Check(ctx)
}

func withoutMark(data []byte) []byte { return bytes.TrimPrefix(data, []byte("\ufeff")) }

// decode is [Read] without the limit and the checks.
func decode(data []byte) (*Lesson, error) {
	// The version is read first, since a newer file may have fields that would look like mistakes.
	var header struct{ Version int }
	if err := json.Unmarshal(data, &header); err != nil {
		return nil, located(data, err, "lessonFile.notALesson")
	}
	if header.Version > Version {
		return nil, lang.M("lessonFile.newer", header.Version, Version)
	}
	var l Lesson
	err := decodeStrictly(data, &l, "lessonFile.unknownField")
	// Version 2 only added fields. A lesson's files were always drawn with HDFS blocks.
	if l.Version == 0 || l.Version == 1 {
		l.Version, l.Scenario.Storage = Version, cmp.Or(l.Scenario.Storage, core.HDFS)
	}
	return &l, err
}

// decodeStrictly reads JSON, and refuses any field that into lacks with the message of that key.
// The error is a lang.Msg that names the place.
func decodeStrictly(data []byte, into any, unknownKey string) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if err == nil {
		return nil
	}
	if field, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		return inField(strings.Trim(field, `"`), lang.M(unknownKey))
	}
	return located(data, err, "class.notAnObject")
}

// located words an error of encoding/json with its line or field. The key is for a text that is no JSON object.
func located(data []byte, err error, noObjectKey string) error {
	syntax, isBroken := errors.AsType[*json.SyntaxError](err)
	wrong, isWrongType := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case isBroken:
		return lang.M("lessonFile.syntax", lastLineOf(data[:min(int(syntax.Offset), len(data))]))
	case !isWrongType:
		return inField("scenario", explain.Problem(err))
	case wrong.Field == "":
		return lang.M(noObjectKey)
	}
	return inField(wrong.Field, lang.M("lessonFile.wrongType"))
}

func lastLineOf(text []byte) int { return 1 + bytes.Count(text, []byte("\n")) }
