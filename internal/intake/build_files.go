package intake

import (
	"cmp"
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/listing"
	"splitlens/internal/intake/scan"
	"splitlens/internal/intake/settings"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

// A fileSet is the part of a scenario that listings make, before a command has picked its input.
type fileSet struct {
	files     []core.File
	blockSize *core.Bytes
	input     *string
	storage   core.Storage
	prefix    string
	rounded   []core.Rounded
	account   scan.Account
	isCopied  bool // the listed files were local, and these are their copies

	// The cache key: a long listing is merged again only when one of these changes.
	from        sourceList
	base        *fileSet
	settingsKey string
}

func filesOf(s *core.Scenario) fileSet {
	source := cmp.Or(s.Source, &core.Source{})
	return fileSet{
		files: s.Files, blockSize: s.BlockSize, input: s.Input, storage: s.Storage,
		prefix: source.Prefix, rounded: source.Rounded,
	}
}

// writeTo gives s the files. It changes s.Source, which no other scenario may share.
func (f *fileSet) writeTo(s *core.Scenario) {
	s.Files, s.BlockSize, s.Input, s.Storage = f.files, f.blockSize, f.input, f.storage
	if s.Source != nil {
		s.Source.Prefix, s.Source.Rounded = f.prefix, f.rounded
	}
}

// applyFiles gives the scenario its files, and picks the read in the job's code that goes with them.
func (b *builder) applyFiles() {
	from, settingsKey := b.sources.only(hasFiles), listing.StoreSettings(b.scenario)
	if len(from) == 0 && b.editedFiles == nil {
		from = b.sources.only(func(s *Source) bool { return s.logged != nil })
	}
	if b.run.Copies != nil {
		from = append(from, b.sources.only(copiesFiles)...)
		settingsKey += b.run.WrittenBlockSize() + strings.Join(b.run.Paths, ",")
	}
	isCurrent := slices.Equal(b.files.from, from) && b.files.base == b.editedFiles && b.files.settingsKey == settingsKey
	if !isCurrent || len(from) == 0 {
		account, isCopied := b.addUpFiles(from)
		b.files = filesOf(&b.scenario)
		b.files.account, b.files.isCopied = account, isCopied
		b.files.from, b.files.base, b.files.settingsKey = from, b.editedFiles, settingsKey
	}
	b.files.writeTo(&b.scenario)
	b.Account.Add(b.files.account)
	b.run.ChooseRead(b.inputPaths())
	b.useConnector()
}

// addUpFiles adds listings to the files that the user has edited, or else to those of a scenario file.
func (b *builder) addUpFiles(from sourceList) (account scan.Account, isCopied bool) {
	if base := b.editedFiles; base != nil {
		base.writeTo(&b.scenario)
		account.Add(base.account)
		from = from.without(base.from.contains)
	}
	// Once the copies of local files are listed too, the local listing has nothing to add.
	listsCopies := from.has(copiesFiles) && from.without(isLocal).has(hasFiles)
	var listings []*listing.Listing
	for _, s := range from {
		switch {
		case isListing(s) && (!listsCopies || !isLocal(s)):
			listings = append(listings, s.listing)
		case s.logged != nil:
			listings = append(listings, s.logged)
			account.Assume(model.AssumedFilesFromLog)
		}
	}
	if listings != nil {
		b.Err = listing.Apply(b.Ctx, &b.scenario, listings, &account)
	}
	switch copies := b.run.Copies; {
	case listsCopies && copies[len(copies)-1].BlockSize != "":
		b.scenario.BlockSize = new(b.blockSizeOf(copies[len(copies)-1]))
	case listsCopies || !from.has(copiesFiles):
	case b.copyFiles(from):
		isCopied = true
	case listings != nil:
		account.Note(lang.M("intake.note.notCopied", scan.Shorten(copies[0].From[0])))
	}
	b.Err = cmp.Or(b.Err, core.Yield(b.Ctx))
	return account, isCopied
}

func isLocal(s *Source) bool {
	return isListing(s) && scan.OneOf(s.Formats[0],
		scan.FormatLs, scan.FormatFolder, scan.FormatDir, scan.FormatPowerShell, scan.FormatRows)
}

func sameFiles(a, b []core.File) bool { return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0]) }

// useConnector gives the files the block size of the store that the job reads them from.
func (b *builder) useConnector() {
	if b.formats != nil && b.editedFiles == nil {
		if b.run.Scheme == "" && slices.Contains(b.Assumed, model.AssumedBlockSize) {
			listing.UseDefaultFS(&b.scenario, b.run.DefaultFS, b.formats)
		}
		listing.UseConnector(&b.scenario, b.run.Scheme, slices.Concat(b.scenario.Source.Formats, b.formats))
	}
	if !b.has(isListing) || b.editedFiles != nil {
		listing.ApplyStoreSetting(&b.scenario, settings.Override(nil, b.inForce))
	}
}
