package model

import (
	"cmp"
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/text/lang"
)

// Evidence is what pasted text shows of how a job was run. [Recognise] gives it, and [Evidence.Decide] weighs it.
// Each field is empty until something shows it.
type Evidence struct {
	Planner, Engine string
	API             core.API

	program string // what launched the job
	runtime string // what ran its tasks
	isSQL   bool   // it has a query or a `set`, which Hive and Spark both take

	likely, likelyEngine string // the planner and the engine, if nothing better shows them
}

// The programs and the runtimes that are no engine.
const (
	byJar       = "jar"
	byHive      = "hive"
	bySpark     = "spark"
	onMapReduce = "mr"
)

// OfSQL is the evidence of a query or of a `set` statement.
func OfSQL() Evidence { return Evidence{isSQL: true} }

// OfSpark is the evidence of anything that only Spark has.
func OfSpark() Evidence { return onSpark("") }

// OfGrouping is the evidence of a log in which splits are grouped into tasks.
func OfGrouping() Evidence {
	at := slices.IndexFunc(engines, func(e Engine) bool { return e.GroupsSplitsOf != "" })
	return engines[at].evidence(LogLine)
}

// OfSource returns the evidence that an earlier decision has left in a scenario.
func OfSource(source core.Source) Evidence {
	e := Evidence{Planner: source.Planner, program: descriptorOf(source.Planner).program}
	if slices.Contains(source.Assumed, AssumedSparkCall) {
		e = OfSpark()
		e.likely = source.Planner
	} else if e.program == bySpark {
		e.runtime = bySpark
	}
	e.API = source.API
	if source.Engine != "" {
		e.AddEvidence(engineNamed(source.Engine).evidence(LogLine))
	}
	return e
}

// AddEvidence takes in later evidence, which wins unless it is less exact.
func (e *Evidence) AddEvidence(later Evidence) {
	e.Planner = refined(e.Planner, later.Planner)
	if e.Engine == "" || engineIndex(later.Engine) < engineIndex(e.Engine) {
		e.Engine = later.Engine
	}
	if e.program != bySpark || later.program != byHive && later.program != byJar { // Spark uses their classes
		e.program = cmp.Or(later.program, e.program)
	}
	if e.API != core.StreamingAPI {
		e.API = cmp.Or(later.API, e.API)
	}
	e.runtime = cmp.Or(later.runtime, e.runtime)
	e.isSQL = e.isSQL || later.isSQL
	if e.likely != core.SparkSQL {
		e.likely = cmp.Or(later.likely, e.likely)
	}
	e.likelyEngine = cmp.Or(later.likelyEngine, e.likelyEngine)
}

// refined keeps a planner when later text names only the API that it is built on.
func refined(known, told string) string {
	isAPI := told == core.Old || told == core.New
	isBuiltOnIt := isAPI && descriptorOf(known).BuiltOn != "" || told == core.Old && known == core.SparkRDD
	if told == "" || isBuiltOnIt {
		return known
	}
	return told
}

// Contradicts reports whether the two cannot be of one run.
func (e Evidence) Contradicts(other Evidence) bool {
	differ := func(a, b string) bool { return a != "" && b != "" && a != b }
	return differ(e.program, other.program) || differ(e.runtime, other.runtime) ||
		e.isSQL && other.refusesSQL() || other.isSQL && e.refusesSQL()
}

func (e Evidence) refusesSQL() bool {
	return e.program == byJar || e.runtime == onMapReduce && e.program != "" && e.program != byHive
}

// OfSiteFile returns the part that holds for a site file, whose settings any job on the cluster has.
func (e Evidence) OfSiteFile() Evidence {
	if e.Engine != "" || e.likelyEngine != "" {
		return Evidence{}
	}
	return Evidence{likely: e.likely}
}

// IsSpark reports whether Spark ran the job.
func (e Evidence) IsSpark() bool { return e.program == bySpark || isSpark(e.Planner) }

// IsHive reports whether Hive ran the job.
func (e Evidence) IsHive() bool { return e.program == byHive || e.Planner == core.Hive }

func isSpark(planner string) bool { return descriptorOf(planner).program == bySpark }

// Descriptor returns the descriptor of the job's engine, which is empty if it has none.
func (e Evidence) Descriptor() Engine { return engineNamed(e.Engine) }

// Groups reports whether the job's engine groups splits into tasks.
func (e Evidence) Groups() bool { return e.Descriptor().GroupsSplitsOf != "" }

// MayReadTable reports whether a table format's metadata among the job's files shows the job's engine.
func (e Evidence) MayReadTable() bool {
	return e.Engine == "" && (e.Planner == "" || e.Planner == core.SparkSQL) && e.runtime != onMapReduce
}

// ReadsDataFrame reports whether the job's planner takes a file format and finds a table's partitions by itself.
func (e Evidence) ReadsDataFrame() bool { return e.Planner == core.SparkSQL }

// PicksReader reports whether the job's program picks its reader by the files' format, and not by a named class.
func (e Evidence) PicksReader() bool { return e.IsSpark() }

// ListsPartitions reports whether the job's program hands its input format the directory of each partition.
func (e Evidence) ListsPartitions() bool { return e.IsHive() }

// MayShareShell reports whether both can have been typed into one shell.
func (e Evidence) MayShareShell(other Evidence) bool {
	return e.IsSpark() == other.IsSpark() && e.Engine == other.Engine
}

// Counted words a count that the job was seen to get, in the unit that its log has.
func (e Evidence) Counted(count int64) lang.Msg {
	switch {
	case e.Groups():
		return lang.M("source.tasks", count)
	case e.IsSpark():
		return lang.M("source.partitions", count)
	}
	return lang.M("source.splits", count)
}

// OnHiveTextTable updates e and s for a job that queries a text table which Hive defines. It reports whether they
// changed. Spark reads such a table as textFile does, and its HadoopTableReader sets the scenario's minPartitions.
func (e *Evidence) OnHiveTextTable(s *core.Scenario, isOneProcess bool) bool {
	if !e.IsSpark() || e.Engine != "" {
		return false
	}
	e.Planner, s.MinPartitions = core.SparkRDD, new(max(MapsKnob.Value(*s), core.DefaultCores))
	if isOneProcess { // it then goes by blocks
		*s.MinPartitions = 1
	}
	return true
}

// Decide returns the evidence with the job's own planner, or none if it has none that SplitLens models.
// format is that of its files. isGuess says that Spark may have read them by its other call.
func (e Evidence) Decide(format core.Format) (_ Evidence, isGuess bool) {
	engine := e.Descriptor()
	mayBeSpark := e.program == bySpark || e.program == "" && e.likely == core.SparkSQL
	switch {
	case engine.IsProgram || e.Engine == CustomEngine:
		e.Planner = ""
	case isSpark(e.Planner):
	case engine.planner != "":
		e.Planner = engine.planner
	case e.program == byHive || e.program == "" && e.isSQL && !mayBeSpark:
		e.Planner = core.Hive
	case mayBeSpark && e.Planner == "" && e.suggestsDataFrame(format):
		e.Planner, isGuess = core.SparkSQL, e.Engine == ""
	case mayBeSpark && (e.Planner == "" || e.Planner == core.Old):
		e.Planner, isGuess = core.SparkRDD, true
	case e.Planner == "" && (e.likely != core.Hive || e.program == ""):
		e.Planner = e.likely
	}
	if e.IsHive() || e.IsSpark() { // their users do not write MapReduce
		e.API = ""
	}
	return e, isGuess
}

func (e Evidence) suggestsDataFrame(format core.Format) bool {
	isColumnar := format == core.Parquet || format == core.ORC || format == core.Avro
	return e.likely == core.SparkSQL || e.isSQL || isColumnar || e.Engine != ""
}

// WithSettings returns decided evidence with the engine that the job's settings select, if nothing else shows one.
func (e Evidence) WithSettings(conf core.Conf) Evidence {
	class, _ := conf.Expanded(core.KeyHiveInputFormat)
	isCustom := strings.HasSuffix(class, "InputFormat") && InputFormatNamed(class).Engine == CustomEngine
	if isCustom && e.Planner == core.Hive && e.Engine == "" {
		e.Planner, e.Engine = "", CustomEngine
	}
	for _, engine := range engines {
		if e.Engine != "" || e.runtime == onMapReduce || engine.planner == "" || engine.planner != e.Planner {
			continue
		}
		_, isSet := conf.Get(engine.selectedBy.Key)
		if engine.isSelectedIn(conf) || !isSet && e.likelyEngine == engine.ID {
			e.Engine = engine.ID
		}
	}
	return e
}

// OfPackingLog is the evidence of a log that gives the size up to which files are packed.
func OfPackingLog() Evidence { return onSpark(core.SparkSQL) }

// IsRuntime reports whether name is that of something that runs a job's tasks, as [KeyHiveEngine] takes it.
func IsRuntime(name string) bool {
	isOfEngine := func(e Engine) bool { return name != "" && e.runtime == name }
	return name == bySpark || slices.ContainsFunc(engines, isOfEngine)
}
