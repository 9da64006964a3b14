package settings

import (
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

// mapReduceMessage reads what MapReduce logs, on its own or under Hive, Pig and Sqoop, and the lines that the
// planners' descriptors list.
// A path in an exception is shown in a note, but goes into no scenario.
func (r *Reader) mapReduceMessage(m message) bool {
	p := r.piece
	p.IsLocalRunner = p.IsLocalRunner || m.has("job_local")
	pathAfter := func(label string) string { return scan.Shorten(pathOf(firstWord(m.after(label)))) }
	switch label := model.FindSign(model.CountLabel, string(m)); {
	case label != "":
		r.seeCount(m.count(label))
	case m.has("Input size for job "):
		r.seeCount(m.count("Number of splits ="))
	case m.has(": Map: ") && (m.has("Stage-") || m.has("Job ")): // Hive's summary
		if r.count == nil {
			r.seeCount(m.count(": Map: "))
		}
	case m.has("HiveInputFormat") && m.has("number of splits "): // an engine may go on to group them
		if r.grouping.Splits == 0 && r.isOfFirstVertex(m) {
			r.grouping.Splits = m.number("number of splits ")
			p.Grouping = r.grouping
		}
	case m.has("Total input paths (combined) to process"):
		r.seeCount(m.count("to process :"))
	case m.has("Launched map tasks="): // all that Hadoop 1 tells
		if launched := m.count("Launched map tasks="); launched != nil && r.count == nil {
			r.seeCount(launched)
			r.Note(lang.M("intake.note.launched"))
		}
	case m.has("Processing split:"):
		return p.seeSplit(strings.TrimPrefix(m.after("Processing split:"), "Paths:"))
	case m.has("Applications should implement Tool") || m.has("Implement the Tool interface"):
		r.assume(model.AssumedNoTool)
	case m.has("Total input ") && m.has(" to process"):
		r.seeFiles(m)
	case m.has("Path is not a file:"):
		r.seeFailure("intake.note.taskOnDirectory", pathAfter("Path is not a file:"), core.KeyRecursive)
	case m.has("Not a file:"):
		r.seeFailure("intake.note.notAFile", pathAfter("Not a file:"), core.KeyRecursive)
	case m.has("Input path does not exist:"):
		r.seeFailure("intake.note.noSuchInput", pathAfter("Input path does not exist:"))
	default:
		return m.has("job_local") || model.FindSign(model.OwnLogLine, string(m)) != ""
	}
	return true
}

func (r *Reader) seeCount(count *int64) {
	switch {
	case count == nil:
	case r.count == nil:
		r.count, r.piece.Count = count, count
	case *count != *r.count:
		r.Count("intake.note.laterJobs", 1)
	}
}

// seeFiles keeps the number of input files if the first job listed them once.
// Of several listings we cannot tell whether they are of the same files.
func (r *Reader) seeFiles(m message) {
	files := message(m.after(" to process")).count(":")
	if files == nil || r.count != nil || m.has("MapRedUtil") { // Pig repeats it
		return
	}
	r.listings++
	if r.listings > 1 {
		files = nil
	}
	r.piece.Files = files
}

// seeFailure notes only the first exception, since each attempt repeats it.
func (r *Reader) seeFailure(note string, args ...any) {
	if !r.hasFailed {
		r.Note(lang.M(note, args...))
	}
	r.hasFailed = true
}
