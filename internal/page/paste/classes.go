package paste

import (
	"bufio"
	"context"

	"splitlens/internal/app"
	"splitlens/internal/teach/lesson"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui/classroom"
)

// readClasses reads the inputs that are classes or lesson files. It returns the actions that open them, and the others.
func readClasses(ctx context.Context, inputs []app.Text) (classes []app.Finish, others []app.Text) {
	for _, in := range inputs {
		text := bufio.NewReaderSize(in.Reader(), lesson.HeadLength)
		head, _ := text.Peek(lesson.HeadLength) // a shorter text is all head
		if !classroom.IsClassFile(head) {
			others = append(others, in)
			continue
		}
		open := classroom.ReadFile(ctx, in.Name, text)
		classes = append(classes, func(a *app.App) error {
			err := open(a)
			if err == nil {
				Of(a).Problem = lang.Msg{}
				emptyBox(a, in.Data)
			}
			return err
		})
	}
	return classes, others
}
