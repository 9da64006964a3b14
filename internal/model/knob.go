package model

import (
	"math"
	"slices"
	"strconv"

	"splitlens/core"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

// A Knob is a number that a user can change: a setting, or a field of the scenario.
// Forms, sliders, links, lessons, the chart and the solver all work from the one list [Knobs].
type Knob struct {
	ID      string // its name in links and lesson files, so it never changes
	Key     string // a core.Key… or core.Field…
	IsSize  bool
	Default int64 // in force when unset; 0 where that depends on other things, Unbounded for no limit
}

// Unbounded is the default of an upper limit that is off.
const Unbounded = math.MaxInt64

// SparkPrefix marks the settings that Spark hands on to Hadoop.
const SparkPrefix = "spark.hadoop."

// The knobs.
var (
	BlockKnob           = Knob{"block", core.FieldBlockSize, true, int64(core.DefaultBlockSize)}
	MapsKnob            = Knob{"maps", core.KeyMaps, false, 2}
	MinKnob             = Knob{"min", core.KeyMinSize, true, 0}
	MaxKnob             = Knob{"max", core.KeyMaxSize, true, Unbounded}
	NodeMinKnob         = Knob{"nodeMin", core.KeyMinSizePerNode, true, 0}
	RackMinKnob         = Knob{"rackMin", core.KeyMinSizePerRack, true, 0}
	LinesKnob           = Knob{"lines", core.KeyLinesPerMap, false, 1}
	CoresKnob           = Knob{"cores", core.FieldCores, false, core.DefaultCores}
	MinPartitionsKnob   = Knob{"minPartitions", core.FieldMinPartitions, false, 0}
	PartitionBytesKnob  = Knob{"partitionBytes", core.KeyMaxPartitionBytes, true, 128 << 20}
	OpenCostKnob        = Knob{"openCost", core.KeyOpenCost, true, 4 << 20}
	MinPartitionNumKnob = Knob{"minPartitionNum", core.KeyMinPartitionNum, false, 0}
	MaxPartitionNumKnob = Knob{"maxPartitionNum", core.KeyMaxPartitionNum, false, Unbounded}
)

// The assumed sizes of a columnar file's row groups and stripes, which no listing shows.
// No planner reads them, so they are not among [Knobs].
var (
	RowGroupKnob = Knob{"rowGroup", "parquet.block.size", true, 128 << 20}
	StripeKnob   = Knob{"stripe", "orc.stripe.size", true, 64 << 20}
)

// Knobs lists the knobs in the order of the page.
var Knobs = []Knob{
	BlockKnob, MapsKnob, MinKnob, MaxKnob, NodeMinKnob, RackMinKnob, LinesKnob,
	CoresKnob, MinPartitionsKnob, PartitionBytesKnob, OpenCostKnob, MinPartitionNumKnob, MaxPartitionNumKnob,
}

// KnobNamed returns the knob with that ID.
func KnobNamed(id string) (Knob, bool) {
	for _, k := range Knobs {
		if k.ID == id {
			return k, true
		}
	}
	return Knob{}, false
}

// Label is the knob's name on the page.
func (k Knob) Label() lang.Msg { return lang.M("knob." + k.ID) }

// Amount wraps v so that a message writes it as a size or as a count.
func (k Knob) Amount(v int64) any {
	if k.IsSize {
		return core.Bytes(v)
	}
	return v
}

// Parse reads a value as a person types it. The error is a units.Fault.
func (k Knob) Parse(text string) (int64, error) {
	if k.IsSize {
		size, err := units.ParseSize(text)
		return int64(size), err
	}
	return units.ParseCount(text)
}

// FormerKey returns the deprecated name of the knob's setting if that is still in common use, and else "".
func (k Knob) FormerKey() string {
	if k == MapsKnob {
		return "mapred.map.tasks"
	}
	return ""
}

// IsSet reports whether the scenario gives the knob a value.
func (k Knob) IsSet(s core.Scenario) bool {
	_, isSet := k.Text(s)
	return isSet
}

// IsSetting reports whether the knob lives in the scenario's Conf, not in a field of its own.
func (k Knob) IsSetting() bool { return k != BlockKnob && k != CoresKnob && k != MinPartitionsKnob }

// Text returns the knob's value as the scenario spells it, if it is set.
func (k Knob) Text(s core.Scenario) (string, bool) { return k.lookUp(&s, s.Conf.Get) }

// lookUp finds the knob in its field or, with get, under its own key or else that with Spark's prefix.
func (k Knob) lookUp(s *core.Scenario, get func(key string) (string, bool)) (string, bool) {
	var field *int64
	switch k {
	case BlockKnob:
		field = (*int64)(s.BlockSize)
	case CoresKnob:
		field = s.Cores
	case MinPartitionsKnob:
		field = s.MinPartitions
	default:
		if text, isSet := get(k.Key); isSet {
			return text, true
		}
		return get(SparkPrefix + k.Key)
	}
	if field == nil {
		return "", false
	}
	return strconv.FormatInt(*field, 10), true
}

// Value returns the number that is in force, as a person would read it: "64m" is 64 MiB
// here even where Hadoop rejects it. What is unset or unreadable gives the default.
func (k Knob) Value(s core.Scenario) int64 {
	text, _ := k.lookUp(&s, s.Conf.Expanded)
	if v, err := k.Parse(text); err == nil {
		return v
	}
	return k.Default
}

// Set returns s with the knob at v. A new block size drops the block locations that it outdates.
func (k Knob) Set(s core.Scenario, v int64) core.Scenario { return k.assign(s, &v) }

// Clear returns s with the knob unset.
func (k Knob) Clear(s core.Scenario) core.Scenario { return k.assign(s, nil) }

func (k Knob) assign(s core.Scenario, v *int64) core.Scenario {
	switch {
	case k == BlockKnob:
		return withBlockSize(s, (*core.Bytes)(v))
	case k == CoresKnob:
		s.Cores = v
	case k == MinPartitionsKnob:
		s.MinPartitions = v
	case v == nil:
		return WithSetting(s, k.Key, "")
	default:
		return WithSetting(s, k.Key, strconv.FormatInt(*v, 10))
	}
	return s
}

func withBlockSize(s core.Scenario, size *core.Bytes) core.Scenario {
	before := BlockKnob.Value(s)
	s.BlockSize = size
	outdated := func(f core.File) bool { return f.BlockSize == nil && f.Blocks != nil }
	// Files stays the same slice where it can, so that core keeps its index.
	if BlockKnob.Value(s) == before || !slices.ContainsFunc(s.Files, outdated) {
		return s
	}
	s.Files = slices.Clone(s.Files)
	for i, f := range s.Files {
		if outdated(f) {
			s.Files[i].Blocks = nil
		}
	}
	return s
}
