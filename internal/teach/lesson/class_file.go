package lesson

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"unicode/utf8"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/teach/question"
	"splitlens/internal/teach/quiz"
	"splitlens/internal/text/lang"
)

// The header of the class files that this release writes.
const classKind, classVersion = "class", 2

// A header says what a file is.
type header struct {
	Kind    string `json:"splitlens"`
	Version int    `json:"version"`
}

// Compact returns the class file without white space.
func (c Class) Compact() []byte {
	data, _ := json.Marshal(struct { // plain data
		header
		Class
	}{header{classKind, classVersion}, c})
	return data
}

// File returns the class file, or a lang.Msg if [ReadClass] would refuse its size.
func (c *Class) File() ([]byte, error) {
	compact := c.Compact()
	var indented bytes.Buffer
	_ = json.Indent(&indented, compact, "", "  ")
	if core.Bytes(indented.Len()) >= MaxClassFileSize {
		return compact, checkSize(compact)
	}
	return append(indented.Bytes(), '\n'), nil
}

func checkSize(file []byte) error {
	if core.Bytes(len(file)) > MaxClassFileSize {
		return lang.M("class.tooLarge", MaxClassFileSize)
	}
	return nil
}

// ReadClass reads and checks a class file, or a page that was saved with one. It plans nothing.
// The error is a lang.Msg that names the place, or ctx.Err().
func ReadClass(ctx context.Context, data []byte) (Class, error) {
	c, err := DecodeClass(ctx, data)
	if err == nil {
		err = c.Check(ctx)
	}
	return c, err
}

// DecodeClass is [ReadClass] without [Class.Check].
func DecodeClass(ctx context.Context, data []byte) (c Class, err error) {
	data = withoutMark(data)
	if isPage(data) {
		data = heldByPage(data)
	}
	if err := cmp.Or(checkSize(data), ctx.Err()); err != nil {
		return c, err
	}
	if err := checkHeader(data); err != nil {
		return c, err
	}
	// The lists are read item by item, so that a mistake can be given its number.
	var file struct {
		header
		Title    ClassTitle        `json:"title"`
		Lessons  []json.RawMessage `json:"lessons"`
		Homework json.RawMessage   `json:"homework"`
		firstHomework
	}
	if err := decodeStrictly(data, &file, "class.unknownField"); err != nil {
		return c, within("file", err)
	}
	c = Class{Title: file.Title, Lessons: make([]ClassLesson, min(len(file.Lessons), MaxLessons+1))}
	if err := c.eachLesson(ctx, func(i int) error { return c.Lessons[i].decode(file.Lessons[i]) }); err != nil {
		return c, err
	}
	c.Homework, err = file.migrated()
	if err == nil && file.Homework != nil {
		err = decodeStrictly(file.Homework, &c.Homework, "class.unknownInQuestions")
	}
	return c, within("homework", err)
}

func (e *ClassLesson) decode(data []byte) error {
	var fields struct {
		BuiltIn string           `json:"builtIn"`
		Own     *json.RawMessage `json:"own"`
		Skips   []string         `json:"skips"`
	}
	err := decodeStrictly(data, &fields, "class.unknownField")
	e.BuiltIn, e.Skips = fields.BuiltIn, fields.Skips
	if err == nil && fields.Own != nil {
		e.Own, err = decode(*fields.Own)
	}
	return err
}

// firstHomework is how version 1 held a class's questions: as exercises, and then a quiz.
type firstHomework struct {
	Exercises []json.RawMessage `json:"exercises"`
	Quiz      struct {
		quiz.Set
		HideSolutions bool `json:"hideSolutions"`
	} `json:"quiz"`
}

func (old *firstHomework) migrated() (quiz.Homework, error) {
	h := quiz.Homework{Set: old.Quiz.Set}
	if old.Quiz.HideSolutions {
		h.Solutions = quiz.AtTheEnd
	}
	for i := range min(len(old.Exercises), quiz.MaxOwn+1) {
		var q question.Question
		if err := decodeStrictly(old.Exercises[i], &q, "class.unknownInQuestions"); err != nil {
			return h, lang.M("homework.inQuestion", i+1, explain.Problem(err))
		}
		h.Own = append(h.Own, q)
	}
	return h, nil
}

// checkHeader comes first, since a newer file may have fields that would look like mistakes.
func checkHeader(data []byte) error {
	var h header
	syntax, isBroken := errors.AsType[*json.SyntaxError](json.Unmarshal(data, &h))
	meansJSON := bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")) || bytes.Contains(data, []byte(`"splitlens"`))
	switch {
	case !utf8.Valid(data):
		return lang.M("class.notUTF8")
	case isBroken && meansJSON:
		return brokenAfter(data[:max(syntax.Offset-1, 0)])
	case h.Kind != classKind:
		return lang.M("class.notAClass")
	case h.Version > classVersion:
		return lang.M("class.newer", h.Version, classVersion)
	case h.Version < 1:
		return lang.M("class.noVersion", classVersion)
	}
	return checkLengths(data)
}

// checkLengths refuses a file's length of null, which encoding/json would read as 0.
func checkLengths(data []byte) error {
	for rest := data; len(rest) > 0; {
		_, rest, _ = bytes.Cut(rest, []byte(`"length"`))
		rest = bytes.TrimLeft(rest, ": \t\r\n")
		if bytes.HasPrefix(rest, []byte("null")) {
			return brokenAfter(data[:len(data)-len(rest)])
		}
	}
	return nil
}

func brokenAfter(before []byte) error {
	lastLine := before[bytes.LastIndexByte(before, '\n')+1:]
	return lang.M("class.syntax", lastLineOf(before), 1+utf8.RuneCount(lastLine))
}
