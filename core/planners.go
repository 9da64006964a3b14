package core

// The names of the planners.
const (
	Old      = "old"
	New      = "new"
	Combine  = "combine"
	NLine    = "nline"
	SparkRDD = "spark-rdd"
	SparkSQL = "spark-sql"
	Hive     = "hive"
)

// A Planner is one way to turn input files into tasks: it cuts each file into pieces, and may then pack them.
// [Planners] describes each with its defaults, and [Planner.In] as a scenario sets it up.
type Planner struct {
	Name  string
	Class string   // short, for display
	Reads []string // the keys and scenario fields that can change its answer
	Packs bool     // a task may hold parts of several files

	Whole    Whole
	Packing  Packing // empty unless it Packs
	Defaults Conf    // its own settings, which go before the scenario's
}

// A Whole says which files are not cut.
type Whole string

// The files that stay whole.
const (
	WholeIfCompressed Whole = "ifCompressed" // those whose suffix names a codec that cannot be split
	WholeNever        Whole = "never"
	WholeAlways       Whole = "always"
)

// A Packing is the rule by which pieces are put together into tasks.
type Packing string

// The rules for packing.
const (
	PackByLocation   Packing = "byLocation"   // by node, by rack, then as they come; a task closes once it is full
	PackLongestFirst Packing = "longestFirst" // a task closes before the piece that would not fit
)

// An implementation is a planner with its code.
type implementation struct {
	Planner
	plan  func(*draft)                    // fills in the draft, or throws
	setUp func(Planner, Scenario) Planner // nil if no scenario changes the description
}

// implementations makes each anew, since callers own the slices of a Planner.
func implementations() []func() implementation {
	return []func() implementation{oldAPI, newAPI, combine, nLine, sparkRDD, sparkSQL, hive}
}

func implementationOf(name string) (implementation, bool) {
	for _, describe := range implementations() {
		if p := describe(); p.Name == name {
			return p, true
		}
	}
	return implementation{}, false
}

// Planners returns old, new, combine, nline, spark-rdd, spark-sql and hive, in that order.
func Planners() []Planner {
	var all []Planner
	for _, describe := range implementations() {
		all = append(all, describe().Planner)
	}
	return all
}

// PlannerNamed returns the planner of that name.
func PlannerNamed(name string) (Planner, bool) {
	p, ok := implementationOf(name)
	return p.Planner, ok
}

// In returns the planner as s sets it up, which is the [Plan.Planner] of its plan:
// [Hive] with its input format, and [SparkSQL] with its file format and options.
func (p Planner) In(s Scenario) Planner {
	known, _ := implementationOf(p.Name)
	if known.setUp == nil {
		return p
	}
	return known.setUp(known.Planner, s)
}

// withListingKeys adds the keys that Hadoop's listing reads.
func withListingKeys(keys ...string) []string {
	return append(keys, KeyRecursive, keyListThreads, keyWorkingDir)
}

// withReaderKeys adds those of the listing and of the record reader.
func withReaderKeys(keys ...string) []string {
	return withListingKeys(append(keys, KeyDelimiter, keyMaxLineLength, keyBufferSize, KeyCodecs)...)
}
