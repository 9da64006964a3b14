package intake

import (
	"cmp"
	"slices"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/intake/settings"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

// applyObserved writes down what the job was seen to get.
func (b *builder) applyObserved() {
	source, run := b.scenario.Source, b.run
	if run.Groups() && run.Grouping != (core.Grouping{}) {
		source.Grouping = new(run.Grouping)
	}
	source.Files = cmp.Or(run.Files, source.Files)
	switch count := run.Seen(); {
	case count == nil:
	case run.CountsSplits() && b.logCoversOnlyPart():
		b.Note(lang.M("intake.note.someSplits"))
	default:
		source.Count, source.Before = count, run.IsStale
	}
}

// logCoversOnlyPart reports whether the input has plainly more bytes than the splits in the log.
func (b *builder) logCoversOnlyPart() bool {
	const leastShare = 0.9 // a listing may have rounded its sizes
	return visibleBytes(b.run.LoggedFiles()) < leastShare*visibleBytes(b.sampleOfInput())
}

func visibleBytes(files []core.File) (total float64) {
	for i := range files {
		if isVisible(&files[i]) {
			total += float64(files[i].Length)
		}
	}
	return total
}

func (b *builder) completeSource() {
	source := b.scenario.Source
	source.Launch = cmp.Or(source.Launch, b.run.Launch)
	source.Unread = settings.Override(source.Unread, settings.Resolve(nil, b.run.Unread, new(scan.Account)))
	source.Formats = inOrder(append(Formats(), scan.FormatFolder), slices.Concat(source.Formats, b.formats))

	assumed := slices.Concat(source.Assumed, b.run.Assumed, b.Assumed)
	if b.has(isListing) {
		assumed = scan.Without(assumed, model.AssumedFilesFromLog)
	}
	lacksBlockSize := func(f core.File) bool { return f.BlockSize == nil && f.Length > 0 }
	if files := b.scenario.Files; b.has(isScenario) && len(files) > 0 && !slices.ContainsFunc(files, lacksBlockSize) {
		assumed = scan.Without(assumed, model.AssumedBlockSize) // a listing has told what the scenario assumed
	}
	source.Assumed = inOrder(slices.Concat(model.FileAssumptions, model.RunAssumptions), assumed)
}

// inOrder returns each of items once, in the given order. Items that the order lacks come last.
func inOrder(order, items []string) (sorted []string) {
	for _, item := range slices.Concat(order, items) {
		if slices.Contains(items, item) {
			sorted = scan.Including(sorted, item)
		}
	}
	return sorted
}
