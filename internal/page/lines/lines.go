// Package lines is the panel that shows which lines of a text each split's reader returns.
//
// Start at [Feature] and [Text]: the panel reads the user's own file if that has content, and else a sample text.
package lines

import (
	"context"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"splitlens/core"
	"splitlens/internal/app"
	"splitlens/internal/app/link"
	"splitlens/internal/explain"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui/workbench"
)

// Panel is its name.
const Panel = "lines"

// State is the panel's text and its plans.
type State struct {
	Sample *core.Scenario // once it has been edited
	Plans  *explain.Comparison
	crlf   bool // as last chosen, for a text that has no line end yet
}

// Of returns the page's lines panel.
func Of(a *app.App) *State { return app.StateOf[State](a) }

// The actions.
var (
	Knobs    = workbench.NewKnobs("text", Text, setText)
	TypeText = app.NewAction("text", func(a *app.App, text string) error {
		return setContent(a, withLineEnds(text, UsesCRLF(a)))
	})
	SetLineEnds = app.NewAction("lineEnds", func(a *app.App, ends string) error {
		Of(a).crlf = ends == "crlf"
		return setContent(a, withLineEnds(Content(a), ends == "crlf"))
	})
	// UseAsInput makes the panel's text, with the settings that cut it, the scenario of the whole page.
	UseAsInput = app.NewCommand("useAsInput", func(a *app.App) error {
		a.Edit(Text(a))
		Of(a).Sample, a.Notice = nil, lang.M("lines.usedAsInput")
		return nil
	})
	// UseText gives a planner that needs content the panel's text to read. The user's settings stay.
	UseText = app.NewCommand("useText", func(a *app.App) error {
		s := a.Shown()
		s.Files, s.Input, s.Source = sample(a).Files, nil, nil
		a.Edit(s)
		a.Panel, a.Notice = Panel, lang.M("lines.usedText")
		return nil
	})
)

func (s *State) params(*app.App) []link.Param { return []link.Param{link.Scenario("text.", &s.Sample)} }

func (s *State) snapshot() any { return s.Sample }

func (s *State) restore(snapshot any) { s.Sample = snapshot.(*core.Scenario) }

func (s *State) extras(a *app.App) []app.Extra {
	text, plans, isOwn := Text(a), a.Result.Comparison, HasOwnText(a)
	return []app.Extra{{Name: Panel, Input: s.Sample, Work: func(ctx context.Context) (app.Finish, error) {
		if isOwn {
			return app.Set(&s.Plans, plans), nil
		}
		job, err := core.NewJob(ctx, text)
		if err != nil {
			return nil, err
		}
		ofSample, err := explain.Compare(ctx, job)
		return app.Set(&s.Plans, ofSample), err
	}}}
}

// sampleText has a line longer than a split, a cut inside a character and a cut just after a line end.
func sampleText() core.Scenario {
	file := core.File{Path: "/in/text.txt", Content: new("hello\nto 你好\na long, long line\nbye\n")}
	s := core.Scenario{Storage: core.HDFS, Files: []core.File{file}}
	return model.MaxKnob.Set(model.MapsKnob.Set(s, 3), 8)
}

func sample(a *app.App) core.Scenario {
	if edited := Of(a).Sample; edited != nil && textFile(*edited) >= 0 {
		return *edited
	}
	return sampleText()
}

// textFile returns the position of the file that the lines panel edits, or -1.
func textFile(s core.Scenario) int {
	const searched = 100
	return slices.IndexFunc(s.Files[:min(len(s.Files), searched)], func(f core.File) bool { return f.Content != nil })
}

// HasOwnText reports whether the scenario on show has file content, so that the lines panel needs no sample.
func HasOwnText(a *app.App) bool { return textFile(a.Shown()) >= 0 }

// Text returns the scenario of the lines panel.
func Text(a *app.App) core.Scenario {
	shown := a.Shown()
	if HasOwnText(a) {
		return shown
	}
	s := sample(a)
	s.Planners, s.Hadoop = shown.Planners, shown.Hadoop
	return s
}

// Content returns the text that the lines panel edits.
func Content(a *app.App) string {
	s := Text(a)
	return *s.Files[textFile(s)].Content
}

// UsesCRLF reports whether typed line ends become CRLF. A text field holds only LF.
func UsesCRLF(a *app.App) bool {
	content := Content(a)
	return strings.Contains(content, "\r\n") || Of(a).crlf && !strings.Contains(content, "\n")
}

func setText(a *app.App, s core.Scenario) {
	if HasOwnText(a) {
		a.Edit(s)
	} else {
		s.Planners, s.Hadoop = nil, ""
		Of(a).Sample = &s
	}
}

func fitsAsContent(size int64) error {
	if core.Bytes(size) > core.MaxContent {
		return lang.M("lines.tooBig", core.MaxContent)
	}
	return nil
}

func setContent(a *app.App, content string) error {
	if err := fitsAsContent(int64(len(content))); err != nil {
		return err
	}
	if !utf8.ValidString(content) {
		return lang.M("lines.notUTF8")
	}
	s := Text(a)
	i := textFile(s)
	s.Files = slices.Clone(s.Files)
	s.Files[i].Content, s.Files[i].Blocks = &content, nil
	setText(a, s)
	return nil
}

// accept puts a file that is dropped on the panel's field into it, byte for byte.
func accept(_ *app.App, in app.Input) func(*app.App) {
	if in.Route != app.Files || in.Target != "text" {
		return nil
	}
	return func(a *app.App) { a.EnqueueEdit(func(*app.App) app.Work { return readText(in.Texts[0]) }) }
}

func readText(file app.Text) app.Work {
	return func(context.Context) (app.Finish, error) {
		var data []byte
		err := fitsAsContent(file.Size)
		if err == nil {
			data, err = io.ReadAll(file.Open())
		}
		return func(a *app.App) error {
			if err == nil {
				err = setContent(a, string(data))
			}
			delete(a.Drafts, TypeText.Control)
			if err != nil {
				a.Complain(TypeText.Control, Content(a), err)
			}
			return nil
		}, nil
	}
}

func withLineEnds(text string, crlf bool) string {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	if crlf {
		return strings.ReplaceAll(text, "\n", "\r\n")
	}
	return text
}
