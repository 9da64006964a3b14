package problem

import (
	"strings"

	"splitlens/internal/app"
	"splitlens/internal/app/link"
	"splitlens/internal/intake/listing"
	"splitlens/internal/intake/problem"
	"splitlens/internal/output"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
	"splitlens/internal/ui"
	"splitlens/internal/ui/asking"
	"splitlens/internal/ui/workbench"
)

// The actions on the text.
var (
	// Edit opens or closes the editor. It keeps what was typed there until another text is read.
	Edit = app.NewAction("editProblem", func(a *app.App, open bool) error {
		s := stateOf(a)
		s.isEditing = open
		if s.edited == "" {
			s.edited = s.text
		}
		return nil
	})
	// New opens the editor empty.
	New = app.NewCommand("newProblem", func(a *app.App) error {
		s := stateOf(a)
		s.isEditing, s.edited = true, ""
		return nil
	})
	Type = app.NewAction("problemText", func(a *app.App, text string) error {
		stateOf(a).edited = text
		return nil
	})
	Read = app.NewCommand("readProblem", func(a *app.App) error {
		s := stateOf(a)
		if strings.TrimSpace(s.edited) == "" {
			a.Complain(Type.Control, s.edited, lang.M("problem.empty"))
			return nil
		}
		s.pose(a, s.edited)
		return nil
	})
)

// The actions that correct the reading.
var (
	// Correct takes the whole of the new corrections, in the form that a link has.
	Correct = app.NewAction("correct", func(a *app.App, corrections string) error {
		return stateOf(a).correct(corrections)
	})
	// SetRole gives a role to the mark that starts at that byte, or a subject to what is asked for there.
	SetRole = app.NewActions("role", func(a *app.App, start int, role problem.Role) error {
		s := stateOf(a)
		for _, mark := range s.reading().Marks {
			if mark.Start == start {
				return s.correct(s.reading().Corrections.WithRole(mark.Span, role).String())
			}
		}
		return nil
	})
	// Assume changes a default.
	Assume = app.NewActions("unsaid", func(a *app.App, topic problem.Topic, value string) error {
		s := stateOf(a)
		return s.correct(s.reading().Corrections.WithValue(topic, value).String())
	})
	// GiveSizes supplies the files that the question leaves out.
	GiveSizes = app.NewAction("problemSizes", giveSizes)
)

// The actions on the solution.
var (
	// Compare takes another answer, such as a book's.
	Compare = app.NewAction("otherAnswer", func(a *app.App, text string) error {
		stateOf(a).book = strings.TrimSpace(text)
		return nil
	})
	Prove = app.NewAction("prove", func(a *app.App, open bool) error {
		stateOf(a).isProving = open
		if open {
			a.Ask(app.ShowPanel{ID: "proof"})
		}
		return nil
	})
	SaveProof = app.NewCommand("saveProof", func(a *app.App) error {
		a.Ask(app.Download{Name: output.JavaFileName, Type: output.JavaType, Data: []byte(stateOf(a).reading().proof)})
		return nil
	})
	// Explore makes the question's scenario the user's own.
	Explore      = app.NewCommand("exploreProblem", explore)
	MakeExercise = app.NewCommand("setProblem", func(a *app.App) error {
		if solved := stateOf(a).reading().solved; solved != nil {
			return asking.WriteQuestion(a, solved.Exercise())
		}
		return nil
	})
	// Close forgets the question.
	Close = app.NewCommand("closeProblem", func(a *app.App) error {
		s := stateOf(a)
		s.posed, s.edited = posed{}, ""
		a.Show(app.StartView)
		return nil
	})
)

func (s *State) visited(a *app.App, values []link.Pair) error {
	if a.View != ui.ProblemView {
		a.Show(ui.ProblemView)
	}
	a.Dialog, a.Present, a.Notice = "", false, lang.Msg{}
	s.pose(a, link.Value(values, ui.ProblemText))
	a.Ask(app.ShowPanel{ID: "header"}) // on a phone the box of sizes is far down the page
	return nil
}

// pose shows a text. The corrections go with the old one, since they point into it.
func (s *State) pose(a *app.App, text string) {
	text = strings.ReplaceAll(strings.TrimSpace(text), "\r\n", "\n")
	if text != s.text {
		s.posed = posed{text: text}
	}
	s.isEditing, s.isProving, s.edited = false, false, ""
	clear(a.Drafts)
	clear(a.Pages)
}

func (s *State) correct(corrections string) error {
	checked, err := problem.ParseCorrections(corrections)
	if err == nil {
		s.corrections = checked.String()
	}
	return err
}

// explore gives the user the files and settings as if they had typed them, so no report of a paste comes along.
func explore(a *app.App) error {
	if scenario := stateOf(a).reading().Scenario; scenario != nil {
		a.Show(app.StartView)
		a.Panel = ""
		workbench.ShowAllFiles(a)
		a.Replace(asking.Storable(*scenario), nil)
	}
	return nil
}

// giveSizes reads a list of sizes, or of numbers of lines.
func giveSizes(a *app.App, text string) error {
	const most = 200 // so that they fit in a link
	s := stateOf(a)
	var sizes []string
	switch fields := strings.Fields(text); {
	case len(fields) == 0, s.reading().countsLines():
		for _, field := range fields {
			lines, err := units.ParseCount(field)
			if err != nil {
				return err
			}
			sizes = append(sizes, ui.Decimal(lines))
		}
	default:
		files, err := listing.TypedFiles(text)
		if err != nil {
			return err
		}
		for _, f := range files {
			sizes = append(sizes, ui.Decimal(int64(f.Size())))
		}
	}
	if len(sizes) > most {
		return lang.M("problem.tooManySizes", most)
	}
	return s.correct(s.reading().Corrections.WithSizes(sizes).String())
}

// key lets Esc close the editor or the proof.
func (s *State) key(_ *app.App, k app.Key) (app.Event, bool) {
	if s.isEditing {
		return Edit.With(false), k.Name == "Escape"
	}
	return Prove.With(false), k.Name == "Escape" && s.isProving
}
