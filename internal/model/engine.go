package model

import (
	"cmp"
	"strings"

	"splitlens/core"
	"splitlens/internal/text/lang"
)

// An Engine is a program or a library that decides a job's count in a way that SplitLens does not model.
// Its rule is the message "decides.by." + ID.
type Engine struct {
	ID    string // in [core.Source.Engine]
	Name  string // as its makers write it
	texts        // that give it away

	IsProgram     bool // it launches jobs by itself, so none of the planners is the job's
	IsTableFormat bool // it plans the scans of its tables for another program

	InputFlag string   // the flag of its command that names the input
	MapsFlags []string // the flags of its command that request map tasks

	GroupsSplitsOf string       // the planner whose splits it groups into tasks, if it does
	runtime        string       // see [Evidence]
	planner        string       // the planner that a job on it is taken to have
	selectedBy     core.Setting // the setting that makes that planner's jobs use it
}

// CustomEngine stands for an input format whose code a paste does not show.
const CustomEngine = "custom"

// engines are in order of precedence, since one can run on another: Pig on Tez, or Tez on an Iceberg table.
var engines = []Engine{
	{
		ID: "distcp", Name: "DistCp", IsProgram: true, runtime: onMapReduce,
		texts: texts{Command: "distcp", LogLine: "tools.DistCp"},
	},
	{
		ID: "sqoop", Name: "Sqoop", IsProgram: true, runtime: onMapReduce,
		InputFlag: "--export-dir", MapsFlags: []string{"-m", "--m", "--num-mappers"},
		texts: texts{
			Command: "sqoop|sqoop-import|sqoop-export", Class: ".sqoop.",
			LogLine: "sqoop.Sqoop|apache.sqoop.|ExportJobBase|ImportJobBase",
		},
	},
	{
		ID: "pig", Name: "Pig", IsProgram: true,
		texts: texts{
			Command: "pig|grunt", Class: "PigInputFormat", Key: "pig.",
			LogLine: "org.apache.pig.|mapReduceLayer.|Total input paths (combined)",
		},
	},
	{
		ID: "flink", Name: "Flink", IsProgram: true, runtime: "flink",
		texts: texts{
			Command: "flink|flink sql", Call: "getExecutionEnvironment", Key: "parallelism.default|table.exec.",
			LogLine: "org.apache.flink.",
		},
	},
	{
		ID: "trino", Name: "Trino", IsProgram: true, runtime: "trino",
		texts: texts{
			Command: "trino|presto", Key: "hive.max-split-size|hive.max-initial-split",
			LogLine: "io.trino.|io.prestosql.",
		},
	},
	{
		ID: "tez", Name: "Tez", runtime: "tez", GroupsSplitsOf: core.Old,
		planner: core.Hive, selectedBy: core.Setting{Key: KeyHiveEngine, Value: "tez"},
		texts: texts{Key: "tez.grouping.", LogLine: "Tez session|TezSessionState|client.TezClient"},
	},
	{
		ID: "delta", Name: "Delta", IsTableFormat: true,
		texts: texts{
			DataSource: "delta", Call: "DeltaTable.forPath", FilePath: "/_delta_log/",
			LogLine: "PrepareDeltaScan|DeltaLog: Loading version",
		},
	},
	{
		ID: "iceberg", Name: "Iceberg", IsTableFormat: true,
		texts: texts{
			DataSource: "iceberg", Class: "Iceberg|.iceberg.", Key: "read.split.", FilePath: ".metadata.json/",
			LogLine: "Scanning table ",
		},
	},
	{
		ID: "hudi", Name: "Hudi", IsTableFormat: true,
		texts: texts{
			DataSource: "hudi", Class: "Hoodie", FilePath: "/.hoodie/",
			LogLine: "HoodieFileIndex|HoodieTableFileIndex|HoodieParquetInputFormat|HoodieROTablePathFilter",
		},
	},
	{ID: "wholeTextFiles", Name: "wholeTextFiles", texts: texts{Call: "wholeTextFiles"}},
	{ID: "binaryFiles", Name: "binaryFiles", texts: texts{Call: "binaryFiles"}},
	{ID: CustomEngine},
}

// engineNamed returns the descriptor of an engine. That of an unknown ID, which a file may hold, has only the ID.
func engineNamed(id string) Engine {
	if at := engineIndex(id); at < len(engines) {
		return engines[at]
	}
	return Engine{ID: id}
}

// engineIndex is len(engines) for an unknown ID.
func engineIndex(id string) (at int) {
	for at < len(engines) && engines[at].ID != id {
		at++
	}
	return at
}

// EngineOf returns the engine that decides the count of the scenario's job. Its ID is empty if there is none.
func EngineOf(s core.Scenario) Engine {
	source := cmp.Or(s.Source, &core.Source{})
	for _, e := range engines {
		if source.Engine == "" && cmp.Or(source.Planner, e.planner) == e.planner && e.isSelectedIn(s.Conf) {
			return e
		}
	}
	return engineNamed(source.Engine)
}

func (e *Engine) isSelectedIn(conf core.Conf) bool {
	if e.selectedBy.Key == "" {
		return false
	}
	value, _ := conf.Expanded(e.selectedBy.Key)
	return strings.EqualFold(strings.TrimSpace(value), e.selectedBy.Value)
}

// Rule says how the engine decides, and by which setting.
func (e Engine) Rule() lang.Msg { return lang.M("decides.by." + e.ID) }

// evidence is what one of the engine's signs shows.
func (e Engine) evidence(clue Clue) Evidence {
	switch {
	case e.IsProgram:
		return Evidence{Engine: e.ID, program: e.ID, runtime: e.runtime}
	case clue == Key && e.planner != "": // a job can have its settings and still run on something else
		return Evidence{likely: e.planner, likelyEngine: e.ID}
	}
	return Evidence{Engine: e.ID, runtime: e.runtime}
}

// The values of [core.Grouping.Limit].
const (
	LimitMax      = "max"
	LimitMin      = "min"
	LimitCount    = "count"
	LimitOriginal = "original"
)
