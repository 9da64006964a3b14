package classroom

import (
	"bytes"
	"context"
	"io"

	"splitlens/internal/app"
	"splitlens/internal/app/link"
	"splitlens/internal/explain"
	"splitlens/internal/intake"
	"splitlens/internal/teach/lesson"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui"
)

// IsClassFile reports whether a paste or a file is for [ReadFile], given its first [lesson.HeadLength] bytes.
func IsClassFile(head []byte) bool {
	head, _ = io.ReadAll(intake.Decoded(bytes.NewReader(head))) // reading from memory cannot fail
	return lesson.FileKindOf(head) != lesson.OtherFile || linkedClass(head) != ""
}

// linkedClass returns the packed class, if the text is a link with one.
func linkedClass(data []byte) (packed string) {
	if len(data) > 2*link.MaxLength {
		return ""
	}
	_, fragment, _ := bytes.Cut(bytes.TrimSpace(data), []byte("#"))
	pairs, _ := link.Read(string(fragment))
	return link.Value(pairs, linkName)
}

// accept takes the files dropped on the builder, and a paste in a view where it can only be meant as a class.
func accept(a *app.App, in app.Input) func(*app.App) {
	showsClass := !a.Present && (a.View == ui.BuildView || a.View == ui.LessonsView)
	dropped, pasted := in.Route == app.Files && in.Target == "class", in.Route == app.Pasted && showsClass
	if !dropped && !pasted {
		return nil
	}
	return func(a *app.App) {
		for _, text := range in.Texts {
			a.EnqueueEdit(func(*app.App) app.Work {
				return func(ctx context.Context) (app.Finish, error) {
					return ReadFile(ctx, text.Name, text.Open()), nil
				}
			})
		}
	}
}

// ReadFile reads a class or a lesson file, as long work. The name is the file's, if it has one.
// The result opens the class in place of the page's, adds the lesson to the page's class, or returns the problem.
func ReadFile(ctx context.Context, name string, from io.Reader) app.Finish {
	open, err := decode(ctx, from)
	return func(a *app.App) error {
		a.Dialog = "" // it would hide a notice
		if err == nil {
			err = open(a)
		}
		if err == nil || name == "" {
			return err
		}
		return lang.M("build.inFile", explain.Legible(name, 60), explain.Problem(err))
	}
}

func decode(ctx context.Context, from io.Reader) (app.Finish, error) {
	// That is enough for a page around the largest class, and for either reader to see that a file is too large.
	data, err := io.ReadAll(io.LimitReader(intake.Decoded(from), int64(lesson.MaxFileSize)+1))
	if err != nil {
		return nil, err
	}
	if lesson.FileKindOf(data) == lesson.LessonFile {
		l, err := lesson.Read(ctx, data)
		return func(a *app.App) error { return openLesson(a, l) }, err
	}
	var c lesson.Class
	if packed := linkedClass(data); packed != "" {
		c, err = link.UnpackClass(packed)
	} else {
		c, err = lesson.ReadClass(ctx, data)
	}
	return func(a *app.App) error {
		s := Of(a)
		a.Notice = lang.Msg{}
		s.openFile(a, &c)
		s.Mine = s.Mine || a.View == ui.BuildView
		return showLoaded(a, "")
	}, err
}

func openLesson(a *app.App, l *lesson.Lesson) error {
	at, err := AddLesson(a, l)
	if err != nil {
		return err
	}
	added := Of(a).Lessons()[at]
	a.Notice = lang.M("build.added", l.Title(a.Language()), added.Number)
	return showLoaded(a, added.ID)
}

// showLoaded shows the builder's outline if the builder is open, or else the lesson with that ID.
func showLoaded(a *app.App, id string) error {
	switch {
	case a.View == ui.BuildView:
		return a.Visit(ui.BuildView)
	case a.MovedOn() && a.View != ui.LessonsView:
		return nil
	}
	return PlayLesson(a, id)
}
