// Package asking draws a question and lets a teacher write one, for every feature that shows questions.
//
// Start at [Statement], which draws what is given and asked, and at [Working] and [Mistake], which draw a solution and
// a misconception. [Form] is the form for one question, and [HomeworkForm] that for a list of them. [QuestionLink]
// puts a question into a link.
package asking

import (
	"slices"

	"splitlens/core"
	"splitlens/internal/app"
	"splitlens/internal/app/link"
	"splitlens/internal/explain"
	"splitlens/internal/model"
	"splitlens/internal/teach/question"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui"
)

// state holds what is being written in the forms, by each form's name.
type state struct {
	drafts  map[Form]*draft
	dropped map[Form]*question.Question // the question last taken out of a homework, until it is put back
}

// Feature returns the piece that holds the forms' state.
func Feature() ui.Feature {
	s := &state{map[Form]*draft{}, map[Form]*question.Question{}}
	return ui.Feature{Behaviour: app.Behaviour{Kind: app.Piece, Name: "forms", State: s, Extras: s.extras}}
}

func stateOf(a *app.App) *state { return app.StateOf[state](a) }

// Storable returns a scenario as a question holds it: without secrets, and without where it was pasted from.
// It names its planners, unless they are the default, since they may have followed from the paste.
func Storable(s core.Scenario) core.Scenario {
	if pair := model.PairOf(s); pair != model.DefaultPair {
		s.Planners = slices.Compact(pair[:])
	}
	s = link.Shareable(s)
	s.Source, s.ID, s.Version = nil, "", 0
	return s
}

// KnobsOf lists the IDs of the knobs that the planners of s read.
func KnobsOf(s core.Scenario) (ids []string) {
	pair := explain.Planners(s)
	for _, k := range model.KnobsOf(pair[:]...) {
		ids = append(ids, k.ID)
	}
	return ids
}

func offeredControls(s core.Scenario) []string {
	return append(KnobsOf(s), question.FilesControl, question.RawControl)
}

// Controls lists those of the question's controls that its scenario can have, in the order of the page.
func Controls(q question.Question) []string {
	return slices.DeleteFunc(offeredControls(q.Scenario),
		func(id string) bool { return !slices.Contains(q.Controls, id) })
}

// ControlName names a control that a question or a lesson can offer.
func ControlName(id string) lang.Msg {
	if k, isKnob := model.KnobNamed(id); isKnob {
		return k.Label()
	}
	return lang.M("question.control." + id)
}
