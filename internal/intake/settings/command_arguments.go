package settings

import (
	"slices"
	"strings"

	"splitlens/internal/intake/scan"
)

// jobArguments are those of `hadoop jar JAR …` that Hadoop hands to the job's own program.
type jobArguments struct {
	operands    []string // the main class, if any, and then its arguments
	inputs      []string // the values of flags such as -i and --input-dir
	script      string   // the first operand that is a script or a jar, without its directory
	namesOutput bool
	hasOwnFlag  bool
}

// haveBegun reports whether GenericOptionsParser has stopped, as it does at the first argument that is not its own.
func (a *jobArguments) haveBegun() bool {
	return a.hasOwnFlag || len(a.operands) > 1 || len(a.operands) == 1 && !isClassName(a.operands[0])
}

// isClassName is true of a program of the examples' jar too, and of a variable that may hold either.
func isClassName(arg string) bool {
	return !strings.ContainsAny(arg, "/*?[,:") && !scan.IsDigits(arg)
}

func (a *jobArguments) addFlag(flag, value string) {
	name := strings.TrimLeft(flag, "-")
	if scan.OneOf(name, "D", "conf", "fs", "jt", "files", "libjars", "archives", "tokenCacheFile") {
		return // GenericOptionsParser takes these
	}
	a.hasOwnFlag, name = true, strings.ToLower(name)
	isOfStreaming := scan.OneOf(name, "mapper", "reducer", "combiner", "file", "skip", "cmdenv")
	switch {
	case value == "":
	case name == "o" || strings.HasPrefix(name, "out") && !strings.Contains(name, "format"):
		a.namesOutput = true
	case scan.OneOf(name, "i", "in") || strings.HasPrefix(name, "input") && !strings.Contains(name, "format"):
		a.inputs = append(a.inputs, value)
	case strings.Contains(value, "/") && !isOfStreaming: // the flag may take no value
		a.operands = append(a.operands, value)
	}
}

// input works out which arguments are input paths.
func (a *jobArguments) input() (in Input) {
	program, paths := "", a.operands
	hasSpareWord := len(paths) > 2 || a.inputs != nil || a.namesOutput
	if len(paths) > 0 && isClassName(paths[0]) && (hasSpareWord || isExample(paths[0])) {
		program, paths = exampleName(paths[0]), paths[1:]
	}
	switch {
	case a.inputs != nil:
		paths = a.inputs
	case len(paths) == 0 || readsNothing(program):
		return in
	case scan.OneOf(program, "wordcount", "join") && isExample(a.operands[0]):
		paths = paths[:len(paths)-1]
	case isExample(a.operands[0]):
		paths = paths[:1]
	default:
		in.IsGuess = true
		paths = slices.DeleteFunc(slices.Clone(paths), isNumber)
		// By custom the output comes last. A word after several paths may be the output, or follow it.
		if n := len(paths); n > 1 && !a.namesOutput {
			in.IsUnclear = n > 2 && !strings.Contains(paths[n-1], "/") && strings.Contains(paths[n-2], "/")
			paths = paths[:n-1]
		}
	}
	const mostArguments = 1000
	for _, p := range paths[:min(len(paths), mostArguments)] {
		in.AddInput(p)
	}
	return in
}

func isNumber(arg string) bool {
	return strings.Trim(arg, digits+".") == "" && !strings.HasPrefix(arg, ".")
}

func exampleName(class string) string {
	return strings.ToLower(strings.TrimPrefix(class, "org.apache.hadoop.examples."))
}

// isExample reports whether a program is one of Hadoop's examples, whose arguments are known.
func isExample(class string) bool {
	name := exampleName(class)
	isExamples := name == class || strings.HasPrefix(class, "org.apache.hadoop.examples.")
	return isExamples && (readsNothing(name) || scan.OneOf(name,
		"wordcount", "join", "grep", "sort", "terasort", "teravalidate", "secondarysort", "multifilewc", "wordmean",
		"wordmedian", "wordstandarddeviation", "aggregatewordcount", "aggregatewordhist"))
}

func readsNothing(example string) bool {
	return scan.OneOf(example, "pi", "teragen", "randomwriter", "randomtextwriter", "bbp", "sudoku")
}
