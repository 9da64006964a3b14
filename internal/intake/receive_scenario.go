package intake

import (
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/intake/settings"
	"splitlens/internal/model"
)

// A scenario, as a link or a file holds it, is one source that has both files and a run.
// The functions here keep one half of it when a paste replaces the other.

// relist removes a source whose files are listed anew. Of a scenario it keeps the settings, with the input paths as one
// of them, so that they apply to the new listing.
func (r *receiver) relist(old *Source) {
	r.remove(sourceList{old}.contains)
	r.dropEditsOfFiles(old)
	r.relisted = true
	if isScenario(old) {
		r.keepSettingsOf(old, old.scenario.Conf.With(settings.KeyInput, old.scenario.InputPaths()))
	}
}

// keepSettingsOf adds a source with all of a scenario but its files.
func (r *receiver) keepSettingsOf(old *Source, conf core.Conf) {
	s := *old.scenario
	s.ID, s.Version, s.Conf = "", 0, conf
	if s.Source != nil {
		if model.Assumes(s, model.AssumedFormat) || !old.ReadsDataFrame() {
			s.Format = ""
		}
		s.Source = new(*s.Source)
		s.Source.Formats = slices.DeleteFunc(slices.Clone(s.Source.Formats), scan.IsListing)
		s.Source.Assumed = slices.DeleteFunc(slices.Clone(s.Source.Assumed), func(code string) bool {
			return !slices.Contains(model.RunAssumptions, code)
		})
	}
	new(fileSet).writeTo(&s)
	hasSettings := len(s.Conf) > 0 || s.Cores != nil || s.MinPartitions != nil || s.Planners != nil || s.Hadoop != ""
	if hasSettings || old.Kind != settings.Files {
		r.sources = append(sourceList{{Piece: old.Piece, text: old.text, scenario: &s}}, r.sources...)
	}
}

// withoutRun returns a source with only the files of a scenario, and moves the user's edits of them to it.
func (r *receiver) withoutRun(old *Source) *Source {
	was := old.scenario
	s := core.Scenario{Hadoop: was.Hadoop, Cluster: was.Cluster, Source: &core.Source{
		Formats: slices.DeleteFunc(slices.Clone(was.Source.Formats), func(id string) bool {
			return !scan.IsListing(id)
		}),
		Assumed: slices.DeleteFunc(slices.Clone(was.Source.Assumed), func(code string) bool {
			return slices.Contains(model.RunAssumptions, code) ||
				scan.OneOf(code, model.AssumedInput, model.AssumedPartitions, model.AssumedFormat)
		}),
	}}
	new(filesOf(was)).writeTo(&s)
	s.Input = new(scan.InputOf(r.directories(old)))
	s.Files = withWhole(s.Files, func(f *core.File) bool { return f.Whole && strings.Contains(f.Path, ".lzo") })
	source := scenarioSource(old.text, s)
	source.isLinked = old.isLinked
	if r.editedFiles != nil {
		r.editedFiles = new(*r.editedFiles)
		r.editedFiles.from = append(r.editedFiles.from.without(isScenario), source)
	}
	return source
}
