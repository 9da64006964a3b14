package link

import (
	"bytes"
	"compress/flate"
	"context"
	"encoding/base64"
	"encoding/json"
	"io"
	"strings"

	"splitlens/core"
	"splitlens/internal/teach/lesson"
	"splitlens/internal/teach/question"
	"splitlens/internal/teach/quiz"
	"splitlens/internal/text/lang"
)

// A value that has no readable form is packed: written as JSON, deflated, and put in base 64. These are its limits.
const (
	MaxPacked     = 24_000    // characters
	MaxUnpacked   = 512 << 10 // bytes of JSON
	MaxClassFiles = 20_000    // in a class or a homework, because a link is checked without yielding
)

// QuestionsName is the name of a homework's own questions in a link.
const QuestionsName = "questions"

// deflate returns text as a value of a link, or "" if there is no text or it is past a limit.
func deflate(text []byte) string {
	if text == nil || len(text) > MaxUnpacked {
		return ""
	}
	var out bytes.Buffer
	w, _ := flate.NewWriter(&out, flate.DefaultCompression) // a valid level and a buffer cannot fail
	_, _ = w.Write(text)
	_ = w.Close()
	value := base64.RawURLEncoding.EncodeToString(out.Bytes())
	return textIf(len(value) <= MaxPacked, value)
}

// inflate undoes [deflate]. It stops one byte past [MaxUnpacked].
func inflate(value string) ([]byte, error) {
	deflated := base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(value))
	return io.ReadAll(io.LimitReader(flate.NewReader(deflated), MaxUnpacked+1))
}

// PackClass returns the class as a link holds it, or "" if it does not fit.
func PackClass(c lesson.Class) string {
	if c.Files() > MaxClassFiles {
		return ""
	}
	return deflate(c.Compact())
}

// UnpackClass reads and checks the class of a link. The error is a lang.Msg.
func UnpackClass(value string) (lesson.Class, error) {
	text, err := inflate(value)
	if err != nil {
		return lesson.Class{}, lang.M("class.linkDamaged")
	}
	c, err := lesson.DecodeClass(context.Background(), text)
	switch {
	case len(text) > MaxUnpacked || c.Files() > MaxClassFiles:
		err = lang.M("class.linkTooLarge", core.Bytes(MaxUnpacked), MaxClassFiles)
	case err == nil:
		err = c.Check(context.Background())
	}
	return c, err
}

// PackQuestions returns a teacher's own questions as a link holds them, or "" if they do not fit.
func PackQuestions(questions []question.Question) string {
	if (quiz.Homework{Own: questions}).Files() > MaxClassFiles {
		return ""
	}
	text, _ := json.Marshal(questions) // plain data
	return deflate(text)
}

// UnpackQuestions reads and checks what [PackQuestions] wrote.
func UnpackQuestions(value string) (questions []question.Question, ok bool) {
	var h quiz.Homework
	text, err := inflate(value)
	isRead := err == nil && json.Unmarshal(text, &h.Own) == nil
	if !isRead || h.Files() > MaxClassFiles || h.Check(context.Background()) != nil {
		return nil, false
	}
	return h.Own, true
}
