package problem

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"splitlens/core"
	"splitlens/internal/model"
	"splitlens/internal/text/units"
)

// FormatID stands in [core.Source.Formats] of a scenario that a question gave.
const FormatID = "question"

// makeScenario chooses the planner and makes the files and settings, or raises doubts.
func (r *reader) makeScenario() {
	r.checkFollowUp()
	for i := range r.Options {
		r.readOption(&r.Options[i])
	}
	r.choosePlanner()
	s := &core.Scenario{Storage: core.HDFS, Source: &core.Source{Formats: []string{FormatID}, Planner: r.Planner}}
	if named := r.said(storage); named != nil && r.withDetail(string(core.HDFS)) == nil {
		s.Storage = core.Storage(named[0].detail)
	}
	if pair := model.PairFor(r.Planner); pair != model.DefaultPair {
		s.Planners = pair[:]
	}
	if !r.reads(core.FieldCores) {
		r.ignore(Cores, Executors)
	}
	if r.reads(core.KeyLinesPerMap) {
		s.Planners = []string{r.Planner} // the files' text is made up, so no other planner's answer would mean anything
		r.ignore(FileSize, SharedSize, BlockSize)
		r.groupFiles(Lines)
		r.compress()
	} else {
		r.ignore(Lines)
		r.groupFiles(FileSize)
		s.BlockSize = new(r.blockSize(s.Storage))
		r.compress()
		r.checkBlocks(float64(*s.BlockSize))
		r.setUnits()
	}
	r.setConf(s)
	r.setFormat(s)
	r.check()
	if r.Doubts == nil {
		s.Files = r.files()
		r.Scenario = s
	}
}

// ignore sets aside the quantities of those roles, unless the user gave the role.
func (r *reader) ignore(roles ...Role) {
	for _, t := range r.withRole(roles...) {
		if !t.isCorrected {
			t.Role = NotNeeded
		}
	}
}

// only returns the quantity that the text gives for the roles, or nil. Different values raise a doubt.
func (r *reader) only(roles ...Role) *token {
	all := r.withRole(roles...)
	if all.where(func(t *token) bool { return t.Value != all[0].Value }) != nil {
		r.doubt(TwoValues, all, roles[0].Label())
	}
	return all.first(number)
}

// assumeNumber is [reader.assume] for a topic whose values are numbers.
func (r *reader) assumeNumber(topic Topic, value int64) int64 {
	value, _ = units.ParseCount(r.assume(topic, strconv.FormatInt(value, 10))) // a correction was checked
	return value
}

func (r *reader) blockSize(storage core.Storage) core.Bytes {
	bytes := int64(core.DefaultBlockSize)
	switch version, said := r.only(Version), r.only(BlockSize); {
	case said != nil:
		return core.Bytes(said.Value)
	case storage != core.HDFS:
		bytes = 32 << 20
	case version != nil && version.Value < 2:
		bytes = 64 << 20
	}
	bytes = r.assumeNumber(DefaultBlock, bytes)
	if r.IsDecimal { // the question means "128 MB" in its own units
		bytes = bytes >> 20 * 1_000_000
	}
	return core.Bytes(bytes)
}

// setUnits says how large the units were taken to be, if that is open.
func (r *reader) setUnits() {
	sizes := r.withRole(sizeRoles...).where(func(t *token) bool { return t.unit.bytes > 1 })
	isOpen := sizes.where(func(t *token) bool { return !t.unit.isBinary }) != nil
	r.WritesMiB = sizes != nil && !isOpen
	if isOpen && !r.saysUnits {
		r.assume(Kilobyte, binary)
	}
}

func (r *reader) setConf(s *core.Scenario) {
	set := func(key string, roles ...Role) {
		if t := r.only(roles...); t != nil {
			s.Conf = s.Conf.With(key, strconv.FormatInt(t.Value, 10))
		}
	}
	set(core.KeyMaxPartitionBytes, PartitionSize)
	if r.reads(core.KeyMaxPartitionBytes) {
		set(core.KeyMaxPartitionBytes, PartitionSize, SplitSize)
	}
	set(core.KeyMinSize, MinSize, SplitSize)
	set(core.KeyMaxSize, MaxSize, SplitSize)
	set(core.KeyLinesPerMap, LinesPerMap)
	if !r.reads(core.FieldMinPartitions) {
		set(core.KeyMaps, RequestedMaps)
	} else if t := r.only(RequestedMaps); t != nil {
		s.MinPartitions = new(t.Value)
	}
	for _, t := range r.said(planner) {
		if implied := t.pointer.Sets; implied.Key != "" {
			s.Conf = s.Conf.With(implied.Key, implied.Value)
		}
	}
	if r.reads(core.FieldCores) {
		s.Cores = new(r.cores())
	}
}

// cores returns those of all executors together.
func (r *reader) cores() int64 {
	cores, executors := r.only(Cores), int64(0)
	if t := r.only(Executors); t != nil {
		executors = t.Value
	}
	switch {
	case cores == nil:
		return r.assumeNumber(DefaultCores, cmp.Or(executors, core.DefaultCores))
	case executors == 0, cores.clause().has(total) && !cores.clause().has(each):
		return cores.Value
	}
	return min(cores.Value, math.MaxInt32) * min(executors, math.MaxInt32)
}

// setFormat gives Spark its file format. Other planners are known only for text and for containers cut like text.
func (r *reader) setFormat(s *core.Scenario) {
	const container = "container"
	isCompressed := slices.ContainsFunc(r.groups, func(g *group) bool { return g.suffix != "" })
	for _, t := range append(r.said(format), r.said(file)...) {
		named := core.Format(t.detail)
		if t.is(file) {
			named = core.Format(extensionOf(t.name, format))
		}
		switch takesFormat := r.reads(core.FieldFormat); {
		case takesFormat && named != "" && named != container:
			s.Format = named
		case named == core.Parquet, named == core.ORC, named == container && (isCompressed || takesFormat):
			r.doubtEach(NotModelled, t)
		}
	}
}
