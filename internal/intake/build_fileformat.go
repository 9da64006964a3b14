package intake

import (
	"path"
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/intake/settings"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

// sampleOfInput returns the input's first and last files, where a table keeps its metadata, and some of those between.
func (b *builder) sampleOfInput() (sample []core.File) {
	const each = 500
	files, inputs := b.scenario.Files, atMost(b.inputPaths(), mostInputs)
	stride := len(files)/each + 1
	for i := range files {
		isSampled := i < each || i >= len(files)-each || i%stride == 0
		reaches := func(input string) bool { return scan.Reaches(input, files[i].Path) }
		if isSampled && slices.ContainsFunc(inputs, reaches) {
			sample = append(sample, files[i])
		}
	}
	return sample
}

// guessFromNames finds the table format that the files show, and the file format that most bytes are named for.
func (b *builder) guessFromNames() {
	var table model.Evidence
	bytes := map[core.Format]float64{}
	for _, f := range b.sampleOfInput() {
		if shown := model.Recognise(model.FilePath, f.Path+"/"); shown.Engine != "" {
			table = shown
		} else if isVisible(&f) {
			bytes[formatOf(path.Base(f.Path))] += float64(f.Length) + 1
		}
	}
	if b.run.MayReadTable() {
		b.run.AddEvidence(table)
	}
	best := core.Text
	for _, format := range core.Formats() {
		if bytes[format] > bytes[best] {
			best = format
		}
	}
	if best == core.Text || b.scenario.Format != "" {
		return
	}
	b.scenario.Format = best
	if isCutAsText := best == core.CSV || best == core.JSON; b.run.PicksReader() || !isCutAsText {
		b.Assume(model.AssumedFormat)
	}
}

// formatOf looks at all suffixes, since a codec's may come before or after: a.snappy.parquet, a.parquet.gz.
func formatOf(name string) core.Format {
	for _, suffix := range slices.Backward(strings.Split(strings.ToLower(name), ".")[1:]) {
		switch suffix {
		case "parquet", "parq":
			return core.Parquet
		case "csv", "tsv":
			return core.CSV
		case "json", "jsonl", "ndjson":
			return core.JSON
		case "orc", "avro", "xml":
			return core.Format(suffix)
		case "txt":
			return core.Text
		}
	}
	return core.Text
}

// applyOptions takes the options of the job's reader. A pattern or a path leaves the page only if it fits a file.
func (b *builder) applyOptions() {
	s := &b.scenario
	if b.run.Reads == nil {
		return
	}
	s.Options = nil
	for _, option := range b.run.Options {
		var fits func(core.File) bool
		switch option.Key {
		case settings.OptionFilter:
			fits = func(f core.File) bool { return scan.MatchesName(option.Value, path.Base(f.Path)) }
		case settings.OptionBasePath:
			_, dir := scan.ReduceURI(option.Value)
			option.Value = scan.AbsolutePath("/", dir)
			fits = func(f core.File) bool { return scan.Within(f.Path, option.Value) }
		}
		if fits == nil || slices.ContainsFunc(s.Files, fits) {
			s.Options = append(s.Options, option)
		} else if len(s.Files) > 0 {
			b.Note(lang.M("intake.note.otherOption", option.Key, scan.Shorten(option.Value)))
		}
	}
}
