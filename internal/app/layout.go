package app

import (
	"slices"

	"splitlens/internal/app/link"
	"splitlens/internal/text/lang"
)

// StartView is the name of the view that the page opens on.
const StartView = ""

// Layout says which features are on screen, and how.
type Layout struct {
	View, Panel, Dialog string
	ChosenLang          string // empty follows the browser
	Present, Embed      bool
}

// The actions that every view has.
var (
	GoTo       = NewAction("go", (*App).goTo)
	OpenPanel  = NewAction("panel", (*App).openPanel)   // "" closes it
	OpenDialog = NewAction("dialog", (*App).openDialog) // "" closes it
	SetPresent = NewAction("present", (*App).setPresent)
	Advance    = NewAction("advance", (*App).advance) // by 1 or -1

	SetLanguage = NewAction("lang", func(a *App, l lang.Lang) error {
		a.ChosenLang = string(lang.Match(string(l)))
		return nil
	})
	// TurnTo shows another page of the list with that name.
	TurnTo = NewActions("turn", func(a *App, list string, page int64) error {
		a.Pages[list] = page
		return nil
	})
	Dismiss = NewCommand("dismiss", func(a *App) error {
		a.Notice = lang.Msg{}
		return nil
	})
)

// names lists the features of one kind.
func (a *App) names(kind Kind) (names []string) {
	for _, f := range a.features {
		if f.Kind == kind {
			names = append(names, f.Name)
		}
	}
	return names
}

// choose sets a field of the layout to "", or to the name of a feature of that kind.
func (a *App) choose(field *string, kind Kind, name string) error {
	if name != "" && !slices.Contains(a.names(kind), name) {
		return unknownAction(name)
	}
	*field = name
	return nil
}

// Show goes to a view that exists.
func (a *App) Show(view string) {
	a.View = view
	a.NewScene()
	a.notify(ViewShown)
}

func (a *App) goTo(view string) error {
	err := a.choose(&a.View, View, view)
	a.Show(a.View)
	return err
}

func (a *App) openPanel(name string) error {
	if name != "" {
		a.Ask(ShowPanel{})
	}
	return a.choose(&a.Panel, Panel, name)
}

func (a *App) openDialog(name string) error {
	err := a.choose(&a.Dialog, Dialog, name)
	a.notify(DialogToggled)
	return err
}

func (a *App) setPresent(on bool) error {
	a.Present, a.Dialog = on, ""
	a.Ask(Fullscreen{on})
	a.notify(PresentToggled)
	return nil
}

func (a *App) advance(by int) error {
	if f := a.firstOnScreen(func(f *Behaviour) bool { return f.Advance != nil }); f != nil {
		return f.Advance(a, by)
	}
	return nil
}

func (a *App) layoutParams() []link.Param {
	return []link.Param{
		link.Text("view", &a.View, a.names(View)...), link.Text("panel", &a.Panel, a.names(Panel)...),
		link.Flag("present", &a.Present), link.Flag("embed", &a.Embed), a.langParam(),
	}
}

func (a *App) langParam() link.Param {
	return link.Text("lang", &a.ChosenLang, string(lang.English), string(lang.Chinese))
}
