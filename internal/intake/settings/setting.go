package settings

import (
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/model"
)

// A Setting is a key and a value that a text gives.
type Setting struct {
	core.Setting
	place
	From *Piece
}

// A place is where and how a value was set.
type place struct {
	Format string

	onlyFor     func(model.Evidence) bool // tells the jobs that load the setting's file; nil if all do
	rank        rank
	isFinal     bool
	isGeneric   bool // it is a -D flag, which only GenericOptionsParser reads
	isLate      bool // it is a flag after the job's own arguments
	lacksPrefix bool // it is written as spark-defaults.conf has it, but is not Spark's
}

// A rank orders the places. Of two values for a key, that of the higher rank is in force.
type rank int8

const (
	inDefaults rank = iota
	inCoreSite      // which loads before the other site files
	inSiteFile
	inProgramFile // hive-site.xml, spark-defaults.conf or a file given with -conf, which load after Hadoop's own
	inUnknownPlace
	onCommandLine
	inCode // or in a `set` statement
	inJobFile
)

var (
	byCode     = place{Format: scan.FormatCode, rank: inCode}
	bySet      = place{Format: scan.FormatHive, rank: inCode}
	byProperty = place{Format: scan.FormatProperties, rank: inUnknownPlace}
)

// Settings that tell of the job, and go to other fields of a scenario than its settings.
const (
	KeyInput       = "mapreduce.input.fileinputformat.inputdir"
	keyInputFormat = "mapreduce.job.inputformat.class"
)

// set records a setting in the current piece, without the prefix that Spark removes.
func (r *Reader) set(key, value string, at place) {
	p := r.piece
	r.recognise(at.Format)
	if p.Kind == SiteFile {
		at.rank, at.onlyFor = r.placeInSiteFile(key)
	}
	shown := model.RecogniseSetting(key, value) // a key is a sign of the program that it belongs to
	if at.Format == scan.FormatXML && key != model.KeyNewAPI {
		shown = shown.OfSiteFile()
	}
	if !at.isLate {
		p.AddEvidence(shown)
	}
	key, hasPrefix := strings.CutPrefix(key, model.SparkPrefix)
	switch {
	case hasPrefix && strings.HasPrefix(key, "spark.") && Matters(key):
		r.noteSetting("intake.note.notHadoop", key)
		return
	case scan.OneOf(key, KeyInput, "mapred.input.dir"):
		if !at.isLate {
			p.SetInput(value)
		}
		return
	case isOfSubmittedJob(key):
		p.isSubmitted = true
		return
	case scan.OneOf(key, "mapreduce.inputformat.class", "mapred.input.format.class"):
		key = keyInputFormat
	case core.CurrentKey(key) == keyWorkingDir: // its URI can hold a store's keys
		value = pathOf(value)
	}
	p.Settings = append(p.Settings, Setting{core.Setting{Key: keptCopy(key), Value: keptCopy(value)}, at, p})
}

// keptCopy copies a key or a value, so that the text can be freed.
// It cuts off a long one, since the settings that SplitLens uses are short.
func keptCopy(text string) string {
	const longest = 1000
	return strings.Clone(text[:min(len(text), longest)])
}

// isOfSubmittedJob knows the settings that JobSubmitter and getSplits write.
func isOfSubmittedJob(key string) bool {
	return strings.HasPrefix(key, "mapreduce.job.submithost") || scan.OneOf(key,
		"mapreduce.job.dir", "mapreduce.input.fileinputformat.numinputfiles", "mapreduce.input.num.files")
}

func namesJobClass(s Setting) bool { return s.Key == keyInputFormat || s.Key == model.KeyNewAPI }
