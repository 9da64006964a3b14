package listing

import (
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/text/lang"
)

// An fsckState is what the output of fsck has shown of itself.
type fsckState struct {
	hadoop1     bool
	inSummary   bool
	hasSummary  bool
	showsOpen   bool // -openforwrite
	omittedOpen bool
}

// An fsckFile is the file whose blocks come next.
type fsckFile struct {
	section *section
	row     int
	blocks  blockList
}

func (s *fsckState) mayLackOpenFiles() bool { return s.omittedOpen || !s.hasSummary && !s.showsOpen }

// fsck reads `hdfs fsck -files -blocks`, with `-locations` or `-racks`, of Hadoop 1 to 3.
func (r *Reader) fsck(line string) bool {
	switch {
	case startsBlockRow(line):
		return r.fsckBlock(line)
	case line[0] == '/' && r.fsckEntry(line):
		return true
	case scan.HasAnyPrefix(line, "Connecting to namenode", "FSCK started by"):
		if r.isReading() && r.section.rows > 0 {
			r.section = nil
		}
		state := &r.enter().fsck
		state.showsOpen = state.showsOpen || strings.Contains(line, "openforwrite=1")
		r.UpTo(line, func(text string) bool { return strings.HasPrefix(text, "FSCK started by") })
		r.expectRows()
		return true
	}
	return r.isReading() && r.fsckRemark(line)
}

func (r *Reader) fsckEntry(line string) bool {
	head := line[:min(len(line), 4*longestPath)]
	before, _, isFile := strings.Cut(head, " bytes, ")
	if path, _, ok := strings.Cut(before, " <dir>"); ok {
		r.addDir(strings.TrimSpace(path))
		if r.section.rows == 1 {
			r.section.list(strings.TrimSpace(path))
		}
		r.Pending = line[len(path)+len(" <dir>"):]
		return true
	}
	if strings.HasSuffix(before, " <symlink>") {
		r.skip(line)
		return true
	}
	if !isFile {
		return false
	}
	name, lengthText := cutLastWord(before)
	length, hasLength := scan.Natural(lengthText)
	details, _, hasBlocks := strings.Cut(head[len(before):], " block(s)")
	_, countText := cutLastWord(details)
	count, hasCount := scan.Natural(countText)
	if !hasLength || !hasBlocks || !hasCount {
		r.expectRows()
		return false
	}
	r.endFsckFile()
	r.add(name, exactly(length))
	s := r.section
	_, policy, _ := strings.Cut(details, "policy=")
	r.fsckFile = fsckFile{s, s.rows - 1, blockList{layout: layout{count: count, dataUnits: dataUnitsOf(policy)}}}
	status := r.UpTo(line[len(before)+len(details):], startsFsckRow)
	s.fsck.showsOpen = s.fsck.showsOpen || strings.Contains(status, "OPENFORWRITE")
	return true
}

func startsBlockRow(text string) bool {
	index, rest := scan.Cut(text)
	index, hasDot := strings.CutSuffix(index, ".")
	return hasDot && scan.IsDigits(index) && scan.HasAnyPrefix(rest, "BP-", "blk_", `blk\_`)
}

func startsFsckRow(text string) bool {
	return text[0] == '/' || startsBlockRow(text) || strings.HasPrefix(text, "Status:")
}

func (r *Reader) fsckBlock(line string) bool {
	_, rest := scan.Cut(line)
	name, rest := scan.Cut(rest)
	lengthField, rest := scan.Cut(rest)
	length, ok := scan.Natural(strings.TrimPrefix(lengthField, "len="))
	blocks := &r.fsckFile.blocks
	if !ok || r.section != r.fsckFile.section || blocks.read >= blocks.count {
		r.expectRows()
		return false
	}
	for range 2 { // "MISSING!" and the count of replicas
		if field, after := scan.Cut(rest); field == "MISSING!" || strings.Contains(field, "epl=") {
			rest = after
		}
	}
	var replicas []replica
	if list, hasList := strings.CutPrefix(rest, "["); hasList {
		replicas, rest, ok = cutReplicas(list, make([]replica, 0, 8))
	}
	if ok {
		r.section.fsck.hadoop1 = !strings.HasPrefix(name, "BP-")
		r.addBlock(blocks, core.Bytes(length), replicas)
		r.Pending = rest
	}
	return ok
}

// cutReplicas reads up to the bracket that ends a list, whose items have brackets and commas of their own.
func cutReplicas(list string, replicas []replica) (all []replica, rest string, ok bool) {
	for rest = list; !strings.HasPrefix(rest, "]"); rest = strings.TrimLeft(rest, ", ") {
		if strings.HasPrefix(rest, "blk_") { // a part of a block group
			_, rest, _ = strings.Cut(rest, ":")
		}
		var withStorage bool
		rest, withStorage = strings.CutPrefix(rest, "DatanodeInfoWithStorage[")
		end := strings.IndexAny(rest, ",](")
		if end <= 0 {
			return nil, "", false
		}
		slash := strings.LastIndexByte(rest[:end], '/')
		replicas = append(replicas, replica{node: rest[slash+1 : end], rack: rest[:max(slash, 0)]})
		rest = rest[end:]
		if withStorage {
			_, rest, _ = strings.Cut(rest, "]")
		}
		for strings.HasPrefix(rest, "(") { // upgrade domain, state
			_, rest, _ = strings.Cut(rest, ")")
		}
	}
	return replicas, rest[1:], true
}

// endFsckFile gives the latest file its layout.
func (r *Reader) endFsckFile() {
	if f := &r.fsckFile; f.section != nil && r.Err == nil {
		isCutOff := f.blocks.read > 0 && f.blocks.read < f.blocks.count
		f.section.at(f.row).layout = r.layoutNumber(r.endBlocks(&f.blocks, isCutOff))
	}
}

// fsckRemark reads what is neither a file nor a block: a file's health, and the summary.
func (r *Reader) fsckRemark(line string) bool {
	s := r.section
	switch {
	case strings.HasPrefix(strings.TrimLeft(line, "."), "Status:"):
		s.fsck.inSummary, s.fsck.hasSummary = true, true
		s.announced = int64(s.dirs)
		if s.rows == 0 {
			cause := lang.M("intake.cause.fsckTotals")
			r.ErrIfUnknown = scan.Broken(r.Name, r.Parsing, r.Line, cause)
			r.Note(cause)
		}
	case scan.HasAnyPrefix(line, "FSCK ended at", "The filesystem under path"):
		s.fsck.inSummary = false
	case s.fsck.inSummary && isFsckTotal(line):
		if n, ok := scan.NumberAfter(line, "Total files:"); ok && s.rows > 0 {
			s.announced += n // Hadoop 3 has one total for replicated files, and one for erasure-coded ones
		}
		s.fsck.omittedOpen = s.fsck.omittedOpen || strings.Contains(line, "currently being written")
	default:
		return scan.OneOf(strings.Trim(line, "."), "", "OK") ||
			line[0] == '/' && strings.Contains(line, ": CORRUPT ") ||
			scan.HasAnyPrefix(line, "Under replicated", "Replica placement",
				"Under Construction", "MISSING ", "CORRUPT ")
	}
	return true
}

// isFsckTotal reports whether line is a label in words, a colon and a number or nothing.
func isFsckTotal(line string) bool {
	label, value, ok := strings.Cut(line, ":")
	value = strings.TrimSpace(value)
	isAmount := value == "" || scan.IsDigit(value[0]) || value == "NaN"
	return strings.Trim(line, "*") == "" || ok && isAmount && !strings.ContainsAny(label, "0123456789@/[<>$")
}
