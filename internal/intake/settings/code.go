package settings

import (
	"strings"

	"splitlens/internal/intake/scan"
)

const (
	longestJoined = 10_000 // bytes of a statement that is put together from several lines
	mostVariables = 1000
)

// programState is what the code so far has defined.
type programState struct {
	constants  map[string]string
	sparkConfs []string // the variables that hold a SparkConf
	datasets   map[string]dataset
	asked      []question
	copiedConf string // the variable whose Configuration a Job has copied
	isInRun    bool   // the current line is in a Tool's run method
}

func isCode(text string) bool {
	hasCall := strings.Contains(text, "(") && scan.ContainsAny(text,
		".set", ".config(", ".master(", "File(", "File[", "Files(", "InputPath", ".load(", ".sql(", ".table(", ".read",
		"Spark", "DeltaTable.", "ExecutionEnvironment.", `.get("`, ".get('", "setMaxSplitSize(",
		"adoopRDD(", "MapperJob(")
	return hasCall || strings.HasPrefix(text, ".read") || scan.ContainsAny(text,
		"spark.read", "Context.read", ".builder", "getNumPartitions", ".partitions.", ".defaultParallelism",
		"sc.master", "Context.master")
}

// cutCodePrompt takes off the prompt of a Python or Scala shell or of a notebook.
func cutCodePrompt(line string) (typed string, hasPrompt bool) {
	if _, rest, ok := strings.Cut(line, "]:"); ok && strings.HasPrefix(line, "In [") {
		return strings.TrimSpace(rest), true
	}
	for _, prompt := range []string{">>>", "scala>"} {
		if rest, ok := strings.CutPrefix(line, prompt); ok {
			return strings.TrimSpace(rest), true
		}
	}
	return line, false
}

// isOfProgram reports whether a line is a statement that configures a job, reads its input or uses what was read.
func (r *Reader) isOfProgram(typed string) bool {
	if len(r.datasets) > 0 {
		if _, isDataset := r.datasets[before(strings.TrimPrefix(withoutName(typed), "("), ".")]; isDataset {
			return true
		}
	}
	return isCode(typed)
}

// code reads the calls in Java, Scala or Python that configure a job.
func (r *Reader) code(line string) bool {
	typed, hasPrompt := cutCodePrompt(line)
	if _, rest := scan.CutPrompt(line); !hasPrompt && isCode(rest) && !strings.HasPrefix(line, "#") {
		typed = rest
	}
	if hasPrompt {
		r.asked = nil
	}
	if scan.HasAnyPrefix(typed, "//", "#", "/*", "* ") || scan.StartsJobCommand(typed) {
		return false
	}
	r.enter(Code)
	r.seeFlagParsing(typed)
	understood := r.declarations(typed)
	if !r.isOfProgram(typed) {
		r.seeConfCopied(typed)
		isBody := r.piece.Classes != nil && scan.HasAnyPrefix(typed, "@Override", "return ", "throws ", "extends ")
		return r.constant(typed) || understood || isBody
	}
	if hasPrompt {
		r.StartCommand()
	}
	text, comment := r.joinedLines(typed)
	for _, statement := range splitCode(text, ';') {
		understood = r.Step() && r.statement(statement) || understood
	}
	if last := len(r.asked) - 1; understood && last >= 0 && r.answer(r.asked[last], comment) {
		r.asked = r.asked[:last]
	}
	return understood || hasPrompt
}

func (r *Reader) statement(text string) (understood bool) {
	r.constant(text)
	r.seeConfCopied(text)
	variable, value := cutAssignment(text)
	for _, chain := range chains(value, 0) {
		understood = r.sparkChain(variable, chain) || understood
		for i := range chain {
			understood = r.call(chain[:i], chain[i]) || understood
		}
	}
	if understood {
		r.recognise(scan.FormatCode)
	}
	return understood
}

// joinedLines returns a line with those that continue it, and the comment on the last.
func (r *Reader) joinedLines(line string) (code, comment string) {
	plain := func(line string) string {
		return strings.ReplaceAll(strings.ReplaceAll(scan.PlainPunctuation(line), `"""`, `"`), `'''`, `"`)
	}
	code, comment, open := cutComment(plain(line))
	for len(code) < longestJoined && r.Rest != "" {
		next := r.Peek()
		_, isNewInput := cutCodePrompt(next)
		isUnfinished := open > 0 || strings.HasSuffix(code, `\`) || strings.HasSuffix(code, ".")
		isOther := isNewInput || next == "" || scan.StartsHDFSLs(next) || scan.HasAnyPrefix(next, "$ ", "./")
		if isOther || !isUnfinished && !strings.HasPrefix(withoutContinuationPrompt(next), ".") {
			break
		}
		next = plain(withoutContinuationPrompt(r.NextLine()))
		code, comment, open = cutComment(strings.TrimSuffix(code, `\`) + " " + next)
	}
	return code, comment
}

func withoutContinuationPrompt(line string) string {
	if _, rest, ok := strings.Cut(line, "...:"); ok {
		line = rest
	}
	return strings.TrimLeft(strings.TrimPrefix(strings.TrimSpace(line), "..."), "| \t")
}

// isOtherCode reports whether a line is plainly a program's, and shows no sign of bearing on splits.
func isOtherCode(line string) bool {
	switch {
	case scan.HasAnyPrefix(line, "import ", "package "):
		return strings.Contains(line, ".") && !scan.IsDigit(line[len(line)-1])
	case strings.HasPrefix(line, "from "):
		return strings.Contains(line, " import ")
	case scan.HasAnyPrefix(line, "print(", "println("), strings.HasSuffix(line, ");"), strings.HasSuffix(line, " {"):
		return !scan.ContainsAny(strings.ToLower(line), "size", "partition", "spark.", "mapred", "input")
	}
	return scan.OneOf(line, "{", "}", "%sql", "%python", "%scala", "%pyspark")
}
