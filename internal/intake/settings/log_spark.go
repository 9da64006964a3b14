package settings

import (
	"splitlens/internal/intake/scan"
	"splitlens/internal/model"
)

// sparkMessage reads what Spark logs. It follows the scheduler to the first stage that scans all of the input.
func (r *Reader) sparkMessage(m message) bool {
	p, tasks := r.piece, m.count(") with ")
	startsJob := tasks != nil && m.has(" output partitions")
	switch {
	case m.has("Input split: ") || m.has(") input split: "):
		if !p.seeSplit(m.after("nput split: ")) {
			return false
		}
		if !m.has("NewHadoopRDD") { // the logger may have been cut off
			r.see(model.Call, "textFile")
		}
	case m.has("FileScanRDD:"):
		if m.has("Reading File path: ") {
			p.seeFile(before(m.after("Reading File path: "), ", range:"))
		}
	case m.has("Planning scan with bin packing"):
		if size := m.count("max size:"); size != nil && !r.isSettled {
			p.Packing = &Packing{*size, m.count("considered as scanning")}
		}
	case m.has("available as 'sc' (master = "):
		r.set(keyMaster, before(m.after("(master = "), ", app id"), place{Format: scan.FormatLog, rank: inJobFile})
	case m.has("OutputCommitter") || m.has("output committer"):
		r.isWriting = true
		return false
	case startsJob && m.has("Got map stage job "):
		r.seeStage(tasks, true)
		r.isShuffled = true
	case startsJob && m.has("Got job "): // it counts the job's last stage, which is the scan only if there is no other
		r.seeStage(tasks, !r.isShuffled && r.scansAll(after(m.after("Got job "), "(")))
	case m.has("Registering RDD "):
		r.isShuffled = true
	case m.has("Parents of final stage: List("):
		if r.isTaken && !m.has("List()") {
			p.Staged, p.hasOtherStage = nil, true
			r.isSettled, r.isTaken, r.isShuffled = false, false, true
		}
	case m.has(" missing tasks from ShuffleMapStage"):
		if tasks := m.count("Submitting "); tasks != nil {
			r.seeStage(tasks, true)
		}
	default:
		return false
	}
	r.seeSpark()
	return true
}

func (r *Reader) seeStage(tasks *int64, isScan bool) {
	r.isTaken = isScan && !r.isSettled
	if r.isTaken {
		r.piece.Staged, r.isSettled = tasks, true
	}
	r.piece.hasOtherStage = r.piece.hasOtherStage || !isScan
}

// scansAll reports whether the action at a call site, such as "count at App.scala:9", reads all of the input.
func (r *Reader) scansAll(site string) bool {
	action := firstWord(site)
	if scan.OneOf(action, "csv", "json", "parquet", "orc", "text") { // or else a reader looks for the schema
		return r.isWriting
	}
	// PySpark's take calls runJob.
	return !scan.HasAnyPrefix(site, "show", "take", "$anonfun", "getRowsToPython", "runJob at PythonRDD") &&
		!scan.OneOf(action, "head", "first", "tail", "isEmpty", "load", "run")
}
