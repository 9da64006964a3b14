package settings

import (
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

// logState is what is known of the log of the latest command or query.
type logState struct {
	inCounters bool
	hasFailed  bool
	count      *int64 // of the first job. The later ones read what that one wrote.
	listings   int    // how often the first job counted its files

	firstVertex       int64
	grouping, buckets core.Grouping

	isWriting  bool
	isShuffled bool // from here on, a Spark job's last stage may read a shuffle
	isTaken    bool // the Spark job that began last gave the count
	isSettled  bool // some Spark job has given the count
}

// A message is a line of a log, with or without its date and level, since people often quote only the rest.
type message string

func (m message) has(part string) bool { return strings.Contains(string(m), part) }

func (m message) after(label string) string { return strings.TrimSpace(after(string(m), label)) }

// count returns the number after a label, or nil.
func (m message) count(label string) *int64 {
	if n, ok := scan.NumberAfter(string(m), label); ok {
		return &n
	}
	return nil
}

// number returns the number after a label, or 0.
func (m message) number(label string) int64 {
	n, _ := scan.NumberAfter(string(m), label)
	return n
}

// log reads a job's log for its engine, its API and its count. Other log lines are understood and say nothing.
func (r *Reader) log(line string) bool {
	if !isLogLine(line) {
		r.inCounters = r.inCounters || scan.OneOf(line, "File System Counters", "Job Counters")
		return r.logMessage(line) || r.inCounters && isCounter(line) || isLogRemark(line)
	}
	for _, label := range [...]string{"Running command: ", " cmd: "} { // a scheduler logs the command that it runs
		if command := after(line, label); scan.StartsJobCommand(command) {
			r.Pending = command
			return true
		}
	}
	line = r.UpTo(line, func(text string) bool {
		return scan.StartsHDFSLs(text) || scan.IsDigit(text[0]) && isLogLine(text)
	})
	r.inCounters = strings.Contains(line, "Counters: ")
	// A line that only mentions a planner's class may be about anything, but an engine's logger is its own.
	if !r.logMessage(line) && model.Recognise(model.LogLine, line).Engine != "" {
		r.enter(Log)
		r.see(model.LogLine, line)
		r.recognise(scan.FormatLog)
	}
	return true
}

func (r *Reader) logMessage(line string) bool {
	// This test spares each row of a long listing the searches below. A line with a time or a logger always passes it.
	if !scan.ContainsAny(line, ":", "=", "Tool", " split", "Got ", "Map ", " tasks ", "job_local") {
		return false
	}
	r.enter(Log)
	m := message(line)
	if !r.groupingMessage(m) && !r.sparkMessage(m) && !r.mapReduceMessage(m) {
		return false
	}
	r.see(model.LogLine, line)
	r.recognise(scan.FormatLog)
	return true
}

func (r *Reader) endLog() {
	p := r.piece
	if p.hasOtherStage && p.Seen() == nil {
		r.Note(lang.M("intake.note.lastStage"))
	}
	if p.CountsSplits() && p.hasGaps() {
		r.Note(lang.M("intake.note.someSplits"))
	}
}

// isLogLine looks for a level among the first words, after a date or a bracket.
func isLogLine(line string) bool {
	const levelWithin = 5
	startsWithTime := scan.StartsLike(line, "00/00/00 ") || scan.StartsLike(line, "0000-00-00") ||
		scan.StartsLike(line, "00:00:00")
	if !startsWithTime && !scan.HasAnyPrefix(line, "[", "INFO", "WARN", "ERROR") {
		return false
	}
	for range levelWithin {
		level, rest := scan.Cut(line)
		if scan.OneOf(strings.Trim(level, "[]:"), "INFO", "WARN", "ERROR", "DEBUG", "FATAL", "TRACE") {
			return true
		}
		line = rest
	}
	return false
}

// isCounter reports whether line is the name of a counter group, or a name in words and a number.
func isCounter(line string) bool {
	name, value, hasValue := strings.Cut(line, "=")
	isGroup := !hasValue && !strings.ContainsAny(name, digits)
	return 'A' <= line[0] && line[0] <= 'Z' && !strings.Contains(name, ".") && (scan.IsDigits(value) || isGroup)
}

// isLogRemark is true of a line of a stack trace, and of what a launcher prints around the log.
func isLogRemark(line string) bool {
	return strings.HasPrefix(line, "at ") && strings.HasSuffix(line, ")") ||
		strings.HasPrefix(line, "... ") && strings.HasSuffix(line, " more") ||
		scan.HasAnyPrefix(line, "Caused by: ", "Exception in thread ", "Error: java.", "SLF4J:", "log4j:", "WARNING:",
			"DEPRECATED:", "Instead use the hdfs command", "packageJobJar:", "Picked up ", "Last login:", "[Stage ")
}
