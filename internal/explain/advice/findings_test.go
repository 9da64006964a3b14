package advice

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/model"
)

func find(t *testing.T, with Finder, s core.Scenario, planners ...string) []Finding {
	t.Helper()
	job := jobOf(t, s)
	found, err := with(t.Context(), job, sidesOf(t, job, planners...))
	if err != nil {
		t.Fatal(err)
	}
	return found
}

var kindNames = strings.Fields(`grouping engine otherPlanner exception subdirectory memory unreadFlags count cores
	rowGroups ignored binary unsplittable smallFiles rounded emptyFiles straddle`)

// outline gives "Warning smallFiles old new" for each finding, and all their words.
func outline(t *testing.T, found []Finding) (lines []string, words string) {
	t.Helper()
	for _, f := range found {
		lines = append(lines, say(t, f.Level.Label())+" "+kindNames[f.Kind]+" "+strings.Join(f.Planners, " "))
		words += say(t, f.Title) + ". " + say(t, f.Evidence, f.Remedy) + "\n"
		if f.Fix != nil {
			words += "[" + say(t, f.Fix.Label) + "]\n"
		}
	}
	return lines, words
}

type findingCase struct {
	name     string
	scenario core.Scenario
	planners []string
	want     []string
	says     string // or, after a !, does not say
}

func (c findingCase) check(t *testing.T, with Finder) []Finding {
	t.Helper()
	found := find(t, with, c.scenario, c.planners...)
	lines, words := outline(t, found)
	t.Log(words)
	if diff := cmp.Diff(c.want, lines); diff != "" {
		t.Error(diff)
	}
	if text, isBarred := strings.CutPrefix(c.says, "!"); strings.Contains(words, text) == isBarred {
		t.Errorf("want %q", c.says)
	}
	return found
}

func TestFindings(t *testing.T) {
	one := sized(100 * mib)
	nested := named(one, "/in/sub/a", mib)
	onlyNew, hive, spark := []string{core.New}, []string{core.Hive, core.Old}, []string{core.SparkSQL, core.SparkRDD}
	parquet := named(core.Scenario{}, "/in/a.snappy.parquet", gib)
	for _, c := range []findingCase{
		{"one plain file", one, both, nil, ""},
		{"no files", core.Scenario{Files: []core.File{{Path: "/in", Dir: true}}}, both, nil, ""},
		{"the first screen", sized(10*mib, 20*mib, 130*mib), both, []string{"Note straddle old", "Note straddle new"},
			"1 of 3 splits crosses"},
		{"a hint beside the new API", set(one, core.KeyMaps, 10), both, []string{"Note ignored new"},
			"Requested maps does nothing in the new API"},
		{"a maximum in an old job", from(set(one, "mapred.max.split.size", 32*mib), core.Source{Planner: core.Old}),
			both, []string{"Warning ignored old"}, "`33554432`"},
		{"defaults from job.xml", set(set(one, core.KeyLinesPerMap, 1), core.KeyMaps, 2), both, nil, ""},
		{"a maximum for textFile", set(one, model.SparkPrefix+core.KeyMaxSize, mib), []string{core.SparkRDD},
			[]string{"Warning ignored spark-rdd"}, "`minPartitions`"},
		{"a minimum for textFile", set(one, model.SparkPrefix+core.KeyMinSize, mib), []string{core.SparkRDD}, nil, ""},
		{"dfs.blocksize", set(one, "dfs.block.size", "64m"), both, []string{"Warning ignored old new"},
			"blocks of 128 MiB"},
		{"a unit", set(one, core.KeyMinSize, "64m"), both, []string{"Problem exception old new"},
			"NumberFormatException"},
		{"a subdirectory", nested, both, []string{"Problem subdirectory old", "Problem subdirectory new"}, "/in/sub"},
		{"a subdirectory left out", nested, []string{core.Combine, core.SparkSQL},
			[]string{"Warning subdirectory combine", "Warning subdirectory spark-sql"},
			"under `/in/sub` is read, and the job does not say so. Add `.option("},
		{"a subdirectory ignored", set(nested, core.KeyIgnoreSubdirs, true), both,
			[]string{"Note subdirectory old new"}, "/in/sub"},
		{"a huge hint", set(sized(7), core.KeyMaps, 1<<30), []string{core.Old}, []string{"Problem memory old"},
			"4 GiB of heap"},
		{"1 PiB in bytes", set(sized(pib), core.KeyMaxSize, 1), []string{core.New, core.Combine},
			[]string{"Problem memory new"}, "1,125,899,906,842,624 splits"},
		{"many splits", sized(100_000 * 128 * mib), both, []string{"Warning memory old new"}, "Split metadata"},
		{"a few small files", alike(4, mib), both, []string{"Note smallFiles old new"}, "4 of 4 files"},
		{"many small files", alike(500, mib), both, []string{"Warning smallFiles old new"}, "Show Combine at 128 MiB"},
		{"a huge gzip", named(one, "/in/a.gz", 9*gib), onlyNew, []string{"Warning unsplittable new"},
			"98.9% of the input"},
		{"a classroom gzip", named(one, "/in/a.gz", 300*mib), onlyNew, []string{"Note unsplittable new"}, "300 MiB"},
		{"a gzip within the slop", named(one, "/in/a.gz", 130*mib), onlyNew, nil, ""},
		{"a zip", named(one, "/in/A.ZIP", gib), both, []string{"Warning binary old new"}, "into 8 pieces"},
		{"parquet", named(one, "/in/a.snappy.parquet", mib), onlyNew, []string{"Warning binary new"},
			"own InputFormat"},
		{"an empty file", sized(100*mib, 0), []string{core.New, core.SparkRDD}, []string{"Note emptyFiles new"},
			"1 empty file takes"},
		{"Tez", set(set(one, "hive.execution.engine", "TEZ"), core.KeyMinSize, "1m"), both, []string{"Note engine "},
			"does not model Tez"},
		{"Sqoop", from(alike(500, mib), core.Source{Engine: "sqoop"}), both, []string{"Note engine "},
			"no other cause"},
		{"Hive's setting elsewhere", set(one, core.KeyHiveInputFormat, core.CombineHiveInputFormat), both,
			[]string{"Warning otherPlanner "}, "Show Hive"},
		{"Hive packs", from(set(alike(500, mib), core.KeyMaxSize, gib), core.Source{Planner: core.Hive}), hive, nil,
			""},
		{"Hive does not pack", from(set(alike(500, mib), core.KeyHiveInputFormat, core.HiveInputFormat),
			core.Source{Planner: core.Hive}), hive, []string{"Warning smallFiles hive"},
			"back to `CombineHiveInputFormat`"},
		{"Hive ignores the maps", set(one, core.KeyMaps, 9), hive[:1], []string{"Warning ignored hive"},
			"The settings that move Hive: `" + core.KeyMaxSize},
		{"Hive's minimum", set(one, core.KeyMinSizePerNode, mib), hive[:1], []string{"Problem exception hive"},
			"minimum per rack"},
		{"an ORC table", named(one, "/in/a.orc", mib), hive[:1], []string{"Warning binary hive"},
			"A table in that format"},
		{"Parquet as text", parquet, spark, []string{"Warning binary spark-sql spark-rdd"}, "[Read as parquet]"},
		{"Parquet in the two APIs", parquet, both, []string{"Warning binary old new"}, "[Show Spark read.parquet]"},
		{"Parquet through textFile", from(reading(parquet, core.Parquet), core.Source{Planner: core.SparkRDD}), spark,
			[]string{"Warning binary spark-rdd"}, "!garbage"},
		{"LZO", named(one, "/in/a.lzo", gib), onlyNew, []string{"Warning binary new"}, "With the add-on"},
		{"Hive's minSize", set(one, core.KeyMinSize, gib), hive[:1], []string{"Note ignored hive"},
			"only in place of a maxSize"},
		{"Hive's minSize in place of 0", set(set(one, core.KeyMinSize, gib), core.KeyMaxSize, 0), hive[:1], nil, ""},
		{"no blocks to cross", core.Scenario{Files: sized(130 * mib).Files, Storage: core.ObjectStore}, both, nil, ""},
		{"Parquet read properly", reading(parquet, core.Parquet), spark, nil, ""},
		{"Avro read properly", reading(named(core.Scenario{}, "/in/a.avro", gib), core.Avro), spark, nil, ""},
		{"pieces under a row group", set(reading(parquet, core.Parquet), core.KeyMaxPartitionBytes, 32*mib), spark[:1],
			[]string{"Warning rowGroups spark-sql"}, "24 of 32 partitions will probably be empty"},
		{"smaller row groups", set(set(reading(parquet, core.Parquet), core.KeyMaxPartitionBytes, 32*mib),
			"parquet.block.size", 32*mib), spark[:1], []string{"Note rowGroups spark-sql"}, "assumed to be 32 MiB"},
		{"pieces under a stripe", set(reading(parquet, core.ORC), core.KeyMaxPartitionBytes, 32*mib), spark[:1],
			[]string{"Warning rowGroups spark-sql"}, "16 of 32"},
		{"multiLine", reading(sized(25*gib), core.CSV, core.OptionMultiLine), spark[:1],
			[]string{"Warning unsplittable spark-sql"}, "With `multiLine` on"},
		{"multiLine and gzip", reading(named(core.Scenario{}, "/in/a.csv.gz", gib), core.CSV, core.OptionMultiLine),
			spark[:1], []string{"Warning unsplittable spark-sql"}, "No setting helps"},
		{"binaryFile", reading(sized(25*gib), core.BinaryFile), spark[:1], []string{"Warning unsplittable spark-sql"},
			"read as binaryFile"},
	} {
		t.Run(c.name, func(t *testing.T) {
			for _, f := range c.check(t, Findings) {
				if f.Fix == nil || f.Kind == KindSmallFiles {
					continue
				}
				fixed := f.Fix.Apply(c.scenario)
				if fixed.Planners == nil {
					fixed.Planners = f.Planners
				}
				left := find(t, Findings, fixed, fixed.Planners...)
				if slices.ContainsFunc(left, func(l Finding) bool { return l.Kind == f.Kind }) {
					t.Errorf("the fix leaves the %s finding", kindNames[f.Kind])
				}
			}
		})
	}
}

func TestSmallFilesFixShowsCombine(t *testing.T) {
	s := set(alike(500, mib), core.KeyMinSizePerNode, gib)
	found := find(t, Findings, s, both...)
	s = found[slices.IndexFunc(found, func(f Finding) bool { return f.Kind == KindSmallFiles })].Fix.Apply(s)
	var got []string
	for _, p := range plansOf(t, jobOf(t, s), s.Planners...) {
		got = append(got, fmt.Sprint(p.Planner.Name, " ", p.Count()))
	}
	if diff := cmp.Diff([]string{"new 500", "combine 4"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestStraddlersEqualAWalk(t *testing.T) {
	for block := core.Bytes(1); block <= 24; block++ {
		for size := 1; size <= 30; size++ {
			s := set(set(sized(1, 23, 24, 25, 97, 120), core.KeyMinSize, size), core.KeyMaxSize, size)
			s.BlockSize = &block
			plan := plansOf(t, jobOf(t, s), core.New)[0]
			var want int64
			for task := range plan.Tasks(nil) {
				if p := task.Parts[0]; p.Start/block != (p.Start+p.Length-1)/block {
					want++
				}
			}
			if got := surveyOf(t.Context(), plan); got.straddling.Int64() != want {
				t.Fatalf("blocks of %d, splits of %d: %v straddle, want %d", block, size, got.straddling, want)
			}
		}
	}
}

func TestEverythingCanBeCancelled(t *testing.T) {
	job := jobOf(t, from(sized(gib), core.Source{Count: new(int64(9))}))
	plans, sides := plansOf(t, job, both...), sidesOf(t, job, both...)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	errs := make([]error, 5)
	_, errs[0] = Findings(ctx, job, sides)
	_, errs[1] = SourceFindings(ctx, job, sides)
	_, errs[2] = Histogram(ctx, plans)
	_, errs[3] = Sweep(ctx, job, sides, model.MapsKnob)
	_, errs[4] = Solve(ctx, job, sides[0], Goal{Tasks: 9})
	for i, err := range errs {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("call %d returned %v", i, err)
		}
	}
}

// Work that is cancelled halfway goes on with surveys that are incomplete, until its loops have ended.
func TestWorkCanBeCancelledAtAnyPause(t *testing.T) {
	s := seen(named(sized(0, mib, gib), "/in/d/a.gz", gib), 7, "", model.AssumedBlockSize, model.AssumedCores)
	s.Source.Rounded = []core.Rounded{{Path: "/in/f000002", Min: gib / 2, Max: 2 * gib}}
	for _, pair := range [][]string{both, {core.Combine, core.SparkSQL}} {
		s.Planners = pair
		job := jobOf(t, s)
		sides := sidesOf(t, job, pair...)
		for name, work := range map[string]func(context.Context) error{
			"Compare":  func(ctx context.Context) error { _, err := explain.Compare(ctx, job); return err },
			"Findings": func(ctx context.Context) error { _, err := AllFindings(ctx, job, sides); return err },
			"Sweep":    func(ctx context.Context) error { _, err := Sweep(ctx, job, sides, model.MaxKnob); return err },
			"Solve": func(ctx context.Context) error {
				_, err := Solve(ctx, job, sides[1], Goal{Tasks: 7})
				return err
			},
		} {
			for last, isCancelled := 1, true; isCancelled; last += 1 + last/8 {
				ctx, cancel := context.WithCancel(t.Context())
				pauses := 0
				err := work(core.WithYield(ctx, func(core.Progress) {
					pauses++
					if pauses == last {
						cancel()
					}
				}))
				cancel()
				isCancelled = pauses >= last
				if errors.Is(err, context.Canceled) != isCancelled {
					t.Errorf("%s of %v, cancelled at pause %d of %d: %v", name, pair, last, pauses, err)
				}
			}
		}
	}
}
