package model

import (
	"slices"
	"strings"

	"splitlens/core"
)

// A Clue is a kind of pasted text by which a planner or an engine is recognised.
type Clue int

// The clues. A sign's text must equal a Command, a Call or a DataSource, start a Key, and occur anywhere in the others.
const (
	Command    Clue = iota // a program, its shell's prompt or a flag that only it has, in lower case
	Call                   // a method in code, alone or after its class
	DataSource             // the name of a table's format, in lower case
	Key
	Class      // of an input format
	LogLine    // shows the planner only in a line that the log's reader understands
	OwnLogLine // needs no code in that reader: the line says no more than which planner runs
	CountLabel // likewise, and the number of tasks follows it in the line
	FilePath   // with a slash at its end
	clues
)

// texts holds the texts that give something away, by clue, with "|" between them.
type texts [clues]string

func (t *texts) match(clue Clue, pasted string) bool {
	if clue == LogLine && (t.find(OwnLogLine, pasted) != "" || t.find(CountLabel, pasted) != "") {
		return true
	}
	return t.find(clue, pasted) != ""
}

// find returns the first text of that clue which the pasted text has, or nothing.
func (t *texts) find(clue Clue, pasted string) string {
	for rest := t[clue]; rest != ""; {
		var text string
		text, rest, _ = strings.Cut(rest, "|")
		isPart := clue == Key && strings.HasPrefix(pasted, text) || clue > Key && strings.Contains(pasted, text)
		if isPart || pasted == text {
			return text
		}
	}
	return ""
}

// A sign is texts that give a planner or a program away, and what they show.
type sign struct {
	shows Evidence
	texts
}

// mapReduceSigns give away a MapReduce job, whatever its planner. Each planner's own signs are in its descriptor.
var mapReduceSigns = []sign{
	{Evidence{program: byJar, runtime: onMapReduce}, texts{Command: "jar|streaming"}},
	{Evidence{program: byJar}, texts{Call: "setInputFormat|setInputFormatClass"}},
	{Evidence{runtime: onMapReduce}, texts{
		CountLabel: "number of splits:", LogLine: "Input size for job |Launched map tasks=|MapTask: Processing split",
	}},
}

// Recognise returns what a piece of pasted text shows of its job. It is the zero Evidence if it shows nothing.
func Recognise(clue Clue, text string) (shown Evidence) {
	look := func(signs []sign) {
		for i := range signs {
			if signs[i].match(clue, text) {
				shown.AddEvidence(signs[i].shows)
			}
		}
	}
	look(mapReduceSigns)
	planners := descriptors()
	for i := range planners {
		look(planners[i].signs)
	}
	for i := range engines {
		if engines[i].match(clue, text) {
			shown.AddEvidence(engines[i].evidence(clue))
		}
	}
	return shown
}

// FindSign returns the first text of that clue, among the signs of MapReduce and of the planners, which the pasted
// text has. It returns nothing if there is none.
func FindSign(clue Clue, pasted string) (found string) {
	look := func(signs []sign) {
		for i := 0; i < len(signs) && found == ""; i++ {
			found = signs[i].find(clue, pasted)
		}
	}
	look(mapReduceSigns)
	planners := descriptors()
	for i := range planners {
		look(planners[i].signs)
	}
	return found
}

// StartsJobs reports whether a program runs jobs, apart from Hadoop's own launcher.
func StartsJobs(program string) bool {
	shown := Recognise(Command, program)
	return shown.program != "" && shown.program != byJar && !strings.HasPrefix(program, "-")
}

// RecogniseSetting is [Recognise] for a setting, whose value can name the job's API or its runtime.
func RecogniseSetting(key, value string) Evidence {
	shown := Recognise(Key, key)
	value = strings.ToLower(strings.TrimSpace(value))
	switch {
	case key == KeyNewAPI && value == "true":
		shown.Planner = core.New
	case key == KeyNewAPI:
		shown.Planner, shown.API = core.Old, core.MapredAPI
	case key == KeyHiveEngine && value == onMapReduce:
		shown.runtime = onMapReduce
	}
	for _, e := range engines {
		if e.selectedBy == (core.Setting{Key: key, Value: value}) {
			shown.runtime = e.runtime
		}
	}
	return shown
}

// KeyNewAPI says in a submitted job's settings which API its mapper has.
const KeyNewAPI = "mapred.mapper.new-api"

// An InputFormat is what is known of the class that makes a job's splits.
type InputFormat struct {
	Evidence
	ReadsIndex bool // it cuts an LZO file that has an index, and reads no other kind of file
}

// InputFormatNamed describes a class by its short or full name. One that it does not know may cut in any way.
func InputFormatNamed(class string) InputFormat {
	dot := strings.LastIndexByte(class, '.')
	name, isFormat := strings.CutSuffix(class[dot+1:], "InputFormat")
	isOfLibrary := dot < 0 || strings.HasPrefix(class, "org.apache.") || strings.HasPrefix(class, "com.hadoop.")
	format := InputFormat{Evidence: Recognise(Class, class), ReadsIndex: strings.HasSuffix(name, "LzoText")}
	isPlanned := func(d Planner) bool { return name != "" && slices.Contains(strings.Split(d.classes, "|"), name) }
	if format.Engine == "" && (!isFormat || !isOfLibrary || !slices.ContainsFunc(descriptors(), isPlanned)) {
		return CustomInputFormat()
	}
	return format
}

// CustomInputFormat describes a class whose way to cut files is not known.
func CustomInputFormat() InputFormat { return InputFormat{Evidence: Evidence{Engine: CustomEngine}} }
