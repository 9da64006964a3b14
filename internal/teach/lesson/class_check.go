package lesson

import (
	"cmp"
	"context"
	"errors"
	"unicode/utf8"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/text/lang"
)

// The limits of a class. Its [Class.Files] are limited to [MaxFiles].
const (
	MaxLessons                  = 60
	MaxTitle                    = 100 // characters
	MaxClassFileSize core.Bytes = 8 << 20
)

// CheckCounts is the part of [Class.Check] that takes no time.
func (c *Class) CheckCounts() error {
	switch {
	case len(c.Lessons) > MaxLessons:
		return lang.M("class.tooManyLessons", MaxLessons)
	case max(utf8.RuneCountInString(c.Title.English), utf8.RuneCountInString(c.Title.Chinese)) > MaxTitle:
		return lang.M("class.titleTooLong", MaxTitle)
	case c.Files() > MaxFiles:
		return lang.M("class.tooManyFiles", MaxFiles)
	}
	return nil
}

// Check says whether all of the class can be opened. The error is a lang.Msg that names the place, or ctx.Err().
func (c *Class) Check(ctx context.Context) error {
	if err := c.CheckCounts(); err != nil {
		return err
	}
	if err := c.eachLesson(ctx, func(i int) error { return c.checkLesson(ctx, i) }); err != nil {
		return err
	}
	return within("homework", c.Homework.Check(ctx))
}

func (c *Class) checkLesson(ctx context.Context, i int) error {
	switch e := c.Lessons[i]; {
	case e.Own == nil && e.BuiltIn == "":
		return lang.M("class.noLesson")
	case e.Own == nil && !IsOurs(e.BuiltIn):
		return lang.M("class.unknownLesson", explain.Legible(e.BuiltIn, 40))
	case c.Index(e.ID()) < i:
		return lang.M("class.sameID", explain.Legible(e.ID(), 40), c.Index(e.ID())+1)
	case e.Own == nil:
		return nil
	case e.Own.SentenceCount() > MaxItems: // blank ones count too, since the builder draws a field for each
		return atMost(MaxItems, "explanation", e.Own.SentenceCount())
	default:
		return e.Lesson().Check(ctx)
	}
}

// eachLesson calls do with each lesson's position, and returns the first error with that lesson's number.
func (c *Class) eachLesson(ctx context.Context, do func(i int) error) error {
	for i := range c.Lessons {
		if err := cmp.Or(core.YieldAt(ctx, i, len(c.Lessons)), do(i)); err != nil {
			return within("lesson", err, i+1)
		}
	}
	return nil
}

// within says in which part of a class an error lies. The part is the end of a message's key.
func within(part string, err error, args ...any) error {
	if err == nil || errors.Is(err, context.Canceled) {
		return err
	}
	return lang.M("class.within", lang.M("class.place."+part, args...), explain.Problem(err))
}
