package listing

import (
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

// A Reader collects the rows of one text. In its methods, "this format" is that of the parser that has the line:
// see [scan.Text.Parsing].
type Reader struct {
	*scan.Text

	parts   []*Listing // between the calls of [Reader.Cut]
	section *section   // the one being read
	set     *rowSet

	pathBytes int64 // of all rows' full paths
	madeUp    int64 // bytes of the paths that stand for counted files

	layoutNumbers  map[layout]uint32
	replicaNumbers map[replica]string

	// What single formats have shown so far.
	heading       string // the directory of the names that follow
	isBusyBox     *bool  // known once ls has shown a rounded size
	fsckFile      fsckFile
	described     *description
	document      *scan.Document // the JSON being read
	table         *table
	separator     string   // declared by a "sep=" line
	titleUnit     uint64   // declared above a table
	unusedColumns []string // the headings that a note has named
	bareSize      string   // the first line of sizes that is a small number without a unit
	evidence      evidence
	mayBeProse    bool
}

// NewReader returns the reader of t's listings.
func NewReader(t *scan.Text) *Reader {
	r := &Reader{Text: t, set: &rowSet{layouts: []*layout{{}}}}
	r.layoutNumbers, r.replicaNumbers = map[layout]uint32{}, map[replica]string{}
	r.Cut()
	t.OnCommand(func() {
		r.endDescription()
		r.section, r.table = nil, nil
	})
	return r
}

// EarlyParsers returns the parsers of unmistakable lines. They must be asked before those of logs and settings.
func (r *Reader) EarlyParsers() []scan.Parser {
	return []scan.Parser{
		{Format: scan.FormatHDFSLs, Read: r.hdfsLs, Sticky: true},
		{Format: scan.FormatLs, Read: r.localLs, Sticky: true},
		{Format: scan.FormatS3, Read: r.awsS3, Sticky: true},
		{Format: scan.FormatGsutil, Read: r.gsutil, Sticky: true},
		{Format: scan.FormatWebHDFS, Read: r.webHDFS},
		{Format: scan.FormatFsck, Read: r.fsck, Sticky: true},
		{Format: scan.FormatCSV, Read: r.tableRow, Sticky: true},
		{Read: r.toolCommand},
		{Format: scan.FormatOssutil, Read: r.ossutil, Sticky: true},
		{Format: scan.FormatAz, Read: r.azTable, Sticky: true},
		{Format: scan.FormatAz, Read: r.azJSON},
		{Format: scan.FormatDbutils, Read: r.dbutils, Sticky: true},
		{Format: scan.FormatPowerShell, Read: r.powerShell, Sticky: true},
		{Format: scan.FormatDir, Read: r.windowsDir, Sticky: true},
		{Format: scan.FormatDescribe, Read: r.describe},
	}
}

// LateParsers returns the parsers of lines that a log or a setting can resemble. They must be asked after those.
func (r *Reader) LateParsers() []scan.Parser {
	return []scan.Parser{
		{Format: scan.FormatCSV, Read: r.tableHeader},
		{Format: scan.FormatCount, Read: r.count, Sticky: true},
		{Format: scan.FormatStat, Read: r.stat, Sticky: true},
		{Format: scan.FormatDu, Read: r.du, Sticky: true},
		{Read: r.ellipsis},
		{Format: scan.FormatCSV, Read: r.badTableRow},
	}
}

// ellipsis reads what a person or a notebook puts in place of rows.
func (r *Reader) ellipsis(line string) bool {
	s := r.section
	isDots := scan.ContainsAny(line, "...", "…") && strings.Trim(line, ".…[](), ") == ""
	isGap := isDots || strings.HasPrefix(line, "only showing top ")
	if !isGap || s == nil || s.rows == 0 || s.announced >= int64(s.rows) {
		return false
	}
	r.Assume(model.AssumedCutOff)
	return true
}

// An Entry is a file of a folder on a local disk, or a directory if its path ends in a slash.
// The path is relative and starts with the folder's name.
type Entry struct {
	Path string
	Size core.Bytes
}

// Folder records the entries of folders.
func (r *Reader) Folder(entries []Entry) {
	r.Parsing = scan.FormatFolder
	s := r.enter()
	r.set.rows = make([]row, 0, len(entries))
	for i := 0; i < len(entries) && r.Step(); i++ {
		if top, _, nested := strings.Cut(entries[i].Path, "/"); nested {
			s.dir = "/"
			s.list(top)
		}
		r.add(entries[i].Path, exactly(entries[i].Size))
	}
}

// Cut starts a new part of the listing, because something else stands between the rows so far and any further ones.
func (r *Reader) Cut() {
	r.section = nil
	r.parts = append(r.parts, new(Listing))
}

// End checks each section against its own totals, and returns the parts. Those that list nothing are nil.
func (r *Reader) End() []*Listing {
	r.endDescription()
	r.endFsckFile()
	var formats []string
	for i, part := range r.parts {
		part.mayBeProse = r.mayBeProse
		formats = append(formats, part.SectionFormats()...)
		for _, s := range part.sections {
			if len(r.set.rows) > 0 {
				noteMissing(&r.Account, s.announced-int64(s.rows))
			}
			if s.format == scan.FormatFsck && s.rows > 0 && s.fsck.mayLackOpenFiles() {
				r.Assume(model.AssumedOpenFiles)
			}
		}
		// WebHDFS answers for an empty directory too.
		if part.Rows() == 0 && !slices.Contains(part.SectionFormats(), scan.FormatWebHDFS) {
			r.parts[i] = nil
		}
	}
	// A guess at the format may have been corrected since.
	r.Formats = slices.DeleteFunc(r.Formats, func(format string) bool {
		return scan.IsListing(format) && !slices.Contains(formats, format)
	})
	return r.parts
}

// noteMissing records that a listing is cut off, if it lacks any rows.
func noteMissing(account *scan.Account, rows int64) {
	if rows > 0 {
		account.Assume(model.AssumedCutOff)
		account.Count("intake.note.cutOff", int(rows))
	}
}

// isAsked reports whether the user or the latest command has asked for this format.
func (r *Reader) isAsked() bool { return r.Forced != "" || r.Echo.Format == r.Parsing }

// isReading reports whether the section being read has this format.
func (r *Reader) isReading() bool { return r.section != nil && r.section.format == r.Parsing }

// isExpected reports whether rows of this format are being read, or were asked for.
func (r *Reader) isExpected() bool { return r.expects(r.Parsing) }

func (r *Reader) expects(format string) bool {
	if r.section != nil {
		return r.section.format == format
	}
	return r.Forced == format || r.Echo.Format == format
}

// expectRows records that the current line looks like part of a listing. It is an error if no row is ever read.
func (r *Reader) expectRows() { r.FailIfUnknown(r.Parsing, lang.M("intake.cause.row")) }

// startRows takes a line that is the header of a listing.
func (r *Reader) startRows() bool {
	r.enter()
	r.expectRows()
	return true
}

// isAhead reports whether any of the words is within that many bytes of the start of the current line.
func (r *Reader) isAhead(bytes int, words ...string) bool {
	return scan.ContainsAny(r.Tail[:min(len(r.Tail), bytes)], words...)
}

// readDocument runs read on JSON that starts at this line. Meanwhile, errors take their line number from the JSON.
func (r *Reader) readDocument(line int, text string, read func() error) {
	r.document = scan.NewDocument(r.Name, r.Parsing, line, text)
	if err := read(); r.Err == nil {
		r.Err = err
	}
	r.document = nil
}

// stepInDocument reports progress through the JSON being read, and returns the error that ends the reading, if any.
func (r *Reader) stepInDocument() error {
	r.Ahead = r.document.Offset()
	r.Step()
	return r.Err
}
