package app

import (
	"cmp"
	"slices"
	"strconv"

	"splitlens/core"
	"splitlens/internal/app/link"
	"splitlens/internal/explain"
	"splitlens/internal/text/lang"
)

// linkCache remembers whether the user's files fit in a link, because packing them to find out is slow.
// Each new slice of files gets a number, its ticket, which stands for the files in a link that cannot hold them.
type linkCache struct {
	tickets       int64 // how many have been issued
	checkedTicket int64 // the files that filesFit is about
	filesFit      bool
}

// FitsLink reports whether a link can hold the user's files.
func (a *App) FitsLink() bool {
	if ticket := a.history.now.ticket; a.checkedTicket != ticket {
		a.checkedTicket, a.filesFit = ticket, link.HoldsFiles(&a.Scenario)
	}
	return a.filesFit
}

// SharedScenario returns the pairs of s for other people. If its files do not fit, [link.Lacks] is true of them.
func SharedScenario(s core.Scenario) []link.Pair {
	return link.WriteScenario(s, new(StartScenario()), 0)
}

func (a *App) featureParams() (params []link.Param) {
	for _, f := range a.features {
		if f.Params != nil {
			params = append(params, f.Params(a)...)
		}
	}
	return params
}

// Link returns the fragment for the address bar, and whether it holds all the work on the page.
// Files that do not fit are written as their ticket, by which this open page can find them in its history.
func (a *App) Link() (fragment string, whole bool) {
	pairs := link.WriteScenario(a.Scenario, new(StartScenario()), a.history.now.ticket)
	pairs = append(pairs, link.Pairs(append(a.layoutParams(), a.featureParams()...)...)...)
	fragment, whole = link.Write(pairs)
	return fragment, whole && !link.Lacks(pairs)
}

// SharedPairs returns what other people need to see the current view, with its answer hidden.
// If files do not fit in a link, [link.Lacks] is true of the result.
func (a *App) SharedPairs() (pairs []link.Pair) {
	own := a.ShowsOwn()
	if own {
		pairs = SharedScenario(a.Scenario)
	}
	params := []link.Param{link.Text("view", &a.View), link.Text("panel", &a.Panel).When(own), a.langParam()}
	for _, f := range a.features {
		if f.Params != nil && (f.Kind != View && own || f.Kind == View && f.Name == a.View) {
			params = append(params, f.Params(a)...)
		}
	}
	pairs = append(pairs, link.Pairs(slices.DeleteFunc(params, func(p link.Param) bool { return p.Personal })...)...)
	for _, f := range a.features {
		if f.Share != nil {
			pairs = f.Share(a, pairs)
		}
	}
	return pairs
}

// WithLanguage adds the language that the user chose, if any, to the pairs of a shared link.
func (a *App) WithLanguage(pairs []link.Pair) []link.Pair {
	return append(pairs, a.langParam().Write()...)
}

// URL returns the page's address with those pairs, or "" if a link cannot hold all that they stand for.
func (a *App) URL(pairs []link.Pair) string {
	fragment, whole := link.Write(pairs)
	if !whole || link.Lacks(pairs) {
		return ""
	}
	return a.Address + "#" + fragment
}

// Open shows the state that a link holds, or as much of it as can be read.
func (a *App) Open(fragment string) {
	a.endGesture()
	var cancelled error
	for a.cancelLastEdit() { // it would change the page that this link describes
		cancelled = a.Notice
	}
	a.Dialog = ""
	a.NewScene()
	problem := a.readLink(cmp.Or(fragment, a.StartLink))
	for _, f := range a.features {
		if f.Opened != nil {
			problem = cmp.Or(problem, f.Opened(a))
		}
	}
	a.Notice = explain.Problem(cmp.Or(problem, cancelled))
	a.commit(a.history)
	if a.Result.Comparison == nil { // nothing was on screen, so there is nothing to go back to
		a.history.undo = nil
	}
	a.invalidate()
}

// readLink sets the scenario, the layout and the features' values. It returns the first problem.
func (a *App) readLink(fragment string) error {
	var ticket string
	pairs, inPairs := link.Read(fragment)
	s, pairs, inScenario := link.ReadScenario(StartScenario(), pairs)
	pairs, inLayout := link.ReadParams(pairs, append(a.layoutParams(), link.Text(link.TicketName, &ticket))...)
	pairs, inFeatures := link.ReadParams(pairs, a.featureParams()...)
	problem := cmp.Or(inPairs, inScenario, inLayout, inFeatures)
	if len(pairs) > 0 {
		problem = cmp.Or(problem, link.Damaged(pairs[0].Name))
	}
	a.LinkLacksFiles = ticket != "" && !a.restoreFiles(ticket, &s)
	if a.LinkLacksFiles {
		s.Input, problem = nil, cmp.Or[error](problem, lang.M("link.filesAbsent"))
	}
	if !a.hasLinkOf(s) {
		a.Scenario = s
	}
	return problem
}

// hasLinkOf reports whether the user's scenario and s have the same link, as when Back only changes the view.
// The user's scenario is then kept, because it may have settings that no link holds.
func (a *App) hasLinkOf(s core.Scenario) bool {
	own := SharedScenario(a.Scenario)
	return slices.Equal(own, SharedScenario(s)) && (!link.Lacks(own) || SameFiles(a.Scenario, s))
}

// restoreFiles gives s the files with that ticket, and reports whether the history still has them.
func (a *App) restoreFiles(ticket string, s *core.Scenario) bool {
	for _, kept := range slices.Concat([]undoStep{{snapshot: a.history.now}}, a.history.undo, a.history.redo) {
		if strconv.FormatInt(kept.ticket, 36) == ticket {
			s.Files, s.Source = kept.scenario.Files, kept.scenario.Source
			return true
		}
	}
	return false
}
