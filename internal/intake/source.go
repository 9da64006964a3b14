package intake

import (
	"slices"

	"splitlens/core"
	"splitlens/internal/intake/listing"
	"splitlens/internal/intake/problem"
	"splitlens/internal/intake/scan"
	"splitlens/internal/intake/settings"
	"splitlens/internal/model"
)

// A Source is one part of a job: a listing, a scenario, or a piece such as a command or a log.
// What it says never changes, and it does not keep its text in memory.
type Source struct {
	// A listing's piece is of the kind Files. So is a scenario's, unless it is the scenario of a job that ran.
	*settings.Piece
	text     *textName
	listing  *listing.Listing
	scenario *core.Scenario

	logged   *listing.Listing // the files that the splits in a log show
	isLinked bool             // the scenario is that of a link
	homework *problem.Reading // the question that the scenario came from, if any
	dirs     *[]string        // caches [receiver.directories]
}

// A textName stands for one text. The sources that came from it share the pointer.
type textName struct{ name string }

func listingSource(from *textName, l *listing.Listing, assumed []string) *Source {
	return &Source{Piece: &settings.Piece{Formats: l.SectionFormats(), Assumed: assumed}, text: from, listing: l}
}

func scenarioSource(from *textName, s core.Scenario) *Source {
	piece := &settings.Piece{Formats: []string{scan.FormatScenario}}
	if ran := s.Source; ran != nil && (ran.Launch != "" || ran.Count != nil || ran.Planner != "" || ran.Engine != "") {
		piece.Kind, piece.Evidence, piece.Count = settings.KindOfLaunch(ran.Launch), model.OfSource(*ran), ran.Count
		if ran.Launch != "" {
			piece.AddInput(s.InputPaths())
		}
	}
	return &Source{Piece: piece, text: from, scenario: &s}
}

// Name returns the name of the file that the source came from. It is empty for a paste.
func (s *Source) Name() string { return s.text.name }

// isBeside reports whether both came from one text.
func (s *Source) isBeside(other *Source) bool { return s.text == other.text }

// files returns the files of a listing or a scenario, to compare with others.
func (s *Source) files() *listing.Listing {
	if isListing(s) {
		return s.listing
	}
	return listing.FromFiles(s.scenario.Files)
}

func hasFiles(s *Source) bool    { return isListing(s) || isScenario(s) && len(s.scenario.Files) > 0 }
func isListing(s *Source) bool   { return s.listing != nil }
func isScenario(s *Source) bool  { return s.scenario != nil }
func isOfRun(s *Source) bool     { return s.IsOfRun() }
func isLaunch(s *Source) bool    { return s.Launch() != "" }
func isLog(s *Source) bool       { return s.Kind == settings.Log }
func copiesFiles(s *Source) bool { return s.Copies != nil }

// A sourceList is sources in the order that they came. Its methods leave it unchanged, since jobs share their lists.
type sourceList []*Source

type sourceTest = func(*Source) bool

func (l sourceList) contains(s *Source) bool { return slices.Contains(l, s) }

func (l sourceList) has(test sourceTest) bool { return slices.ContainsFunc(l, test) }

func (l sourceList) without(drop sourceTest) sourceList {
	return slices.DeleteFunc(slices.Clone(l), drop)
}

func (l sourceList) only(keep sourceTest) sourceList {
	return l.without(func(s *Source) bool { return !keep(s) })
}

// lastIndex returns the place of the latest source that passes a test, or -1.
func (l sourceList) lastIndex(test sourceTest) int {
	at := len(l) - 1
	for at >= 0 && !test(l[at]) {
		at--
	}
	return at
}

// last returns the latest source that passes a test, or nil.
func (l sourceList) last(test sourceTest) *Source {
	if at := l.lastIndex(test); at >= 0 {
		return l[at]
	}
	return nil
}

// pieces returns the pieces of all sources but a scenario.
func (l sourceList) pieces() (pieces []*settings.Piece) {
	for _, s := range l.without(isScenario) {
		pieces = append(pieces, s.Piece)
	}
	return pieces
}

// combine returns what the sources say together, apart from their files. The inherited ones are of an earlier run.
func (l sourceList) combine(inherited ...*Source) *settings.Run {
	var saved model.Evidence
	if s := l.last(isScenario); s != nil {
		saved = s.Evidence
	}
	return settings.Combine(saved, l.pieces(), sourceList(inherited).pieces())
}
