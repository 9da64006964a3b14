package settings

import (
	"strings"

	"splitlens/internal/intake/scan"
)

// seeFlagParsing notes whether a driver's job gets the Configuration that Hadoop's option parser has filled.
func (r *Reader) seeFlagParsing(line string) {
	isMain, isRun := strings.Contains(line, "void main("), strings.Contains(line, "int run(")
	if isMain || isRun {
		r.isInRun, r.copiedConf = isRun, ""
	}
	shown := flagsUnknown
	switch {
	case scan.ContainsAny(line, "GenericOptionsParser", "getConf()"):
		shown = usesFlags
	case r.isInRun && scan.ContainsAny(line, "new Configuration()", "Job.getInstance()"):
		shown = discardsFlags
	case strings.Contains(line, "ToolRunner"):
		shown = parsesFlags
	case isMain:
		shown = skipsParser
	}
	r.piece.flagUse = max(r.piece.flagUse, shown)
}

// A flagUse is what a driver's code shows of its -D flags. A greater value overrules a lesser one.
type flagUse int8

const (
	flagsUnknown  flagUse = iota
	skipsParser           // it has a main method, and no sign of the parser
	parsesFlags           // it calls ToolRunner
	discardsFlags         // its run method starts from a new Configuration
	usesFlags
)

// seeConfCopied follows the variable that a Job was made from. The Job has a copy, so later changes do not reach it.
func (r *Reader) seeConfCopied(statement string) {
	if variable, _ := cutAssignment(statement); variable == r.copiedConf {
		r.copiedConf = ""
	}
	for _, constructor := range [...]string{"Job.getInstance(", "new Job("} {
		if _, arguments, found := strings.Cut(statement, constructor); found {
			r.copiedConf = strings.Clone(leadingName(strings.TrimSpace(arguments), ""))
		}
	}
}

// whyUnread returns the key of the note for a setting that is made where the job does not look for it, or "".
func (r *Reader) whyUnread(receiver []call, method, key string) string {
	const telling = 8 // the start of a chain says whose settings they are
	var names []string
	for _, c := range receiver[:min(len(receiver), telling)] {
		names = append(names, c.name)
	}
	isOfSpark := strings.HasPrefix(key, "spark.")
	isOfHadoop := Matters(key) && !scan.HasAnyPrefix(Canonical(key), "spark.", "parquet.", "orc.", "hive.")
	switch {
	case len(names) == 1 && names[0] == r.copiedConf && Matters(key):
		return "intake.note.afterCopy"
	case hasAny(names, "hadoopConfiguration"):
		r.seeSpark()
		if isOfSpark && Matters(key) {
			return "intake.note.notHadoop"
		}
	case method == "setConf" || len(receiver) > 1 && hasAny(names, "conf") && hasAny(names, "spark"):
		// The context has been made by then.
		r.seeSpark()
		if isOfHadoop {
			return "intake.note.sessionConf"
		} else if tellsCores(key) {
			return "intake.note.tooLate"
		}
	case method == "config" || hasAny(names, "SparkConf", "sparkConf") || hasAny(names, r.sparkConfs...):
		r.seeSpark()
		if isOfHadoop && !isOfSpark {
			return "intake.note.sparkConf"
		}
	}
	return ""
}
