package core_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"splitlens/core"
)

func BenchmarkBothAPIs100k(b *testing.B) { benchmarkBothAPIs(b, files(100_000, 300<<20)) }
func BenchmarkBothAPIs1M(b *testing.B)   { benchmarkBothAPIs(b, files(1_000_000, 300<<20)) }

func BenchmarkShuffled100k(b *testing.B) {
	all := files(100_000, 300<<20)
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(all), reflect.Swapper(all))
	benchmarkBothAPIs(b, all)
}

func benchmarkBothAPIs(b *testing.B, all []core.File) {
	b.Helper()
	for b.Loop() {
		job, err := core.NewJob(b.Context(), core.Scenario{Files: all})
		if err != nil {
			b.Fatal(err)
		}
		for _, planner := range []string{core.Old, core.New} {
			if p, err := job.Plan(b.Context(), planner); err != nil || p.Count().Int64() != int64(3*len(all)) {
				b.Fatal(p, err)
			}
		}
	}
}

// located gives each file one block, with three replicas on a cluster of 200 nodes.
func located(all []core.File) []core.File {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range all {
		var block core.Block
		for first, replica := random.IntN(200), 0; replica < 3; replica++ {
			node := (first + 7*replica) % 200
			block.Hosts = append(block.Hosts, fmt.Sprint("node", node))
			block.Racks = append(block.Racks, fmt.Sprint("/rack", node%10))
		}
		all[i].Blocks = []core.Block{block}
	}
	return all
}

// smallFiles returns 100,000 files of up to 6 MiB.
func smallFiles() []core.File {
	all, random := files(100_000, 0), rand.New(rand.NewPCG(1, 1))
	for i := range all {
		all[i].Length = 1 + core.Bytes(random.IntN(6<<20))
	}
	return all
}

func BenchmarkSliderMove100k(b *testing.B) {
	for _, planner := range []string{core.Old, core.New, core.Combine, core.SparkRDD, core.SparkSQL} {
		b.Run(planner, func(b *testing.B) { benchmarkReplan(b, planner, smallFiles()) })
	}
	b.Run("combine on a cluster", func(b *testing.B) { benchmarkReplan(b, core.Combine, located(smallFiles())) })
}

func benchmarkReplan(b *testing.B, planner string, all []core.File) {
	b.Helper()
	var job *core.Job
	var err error
	replan := func() {
		job, err = job.With(b.Context(), core.Scenario{Files: all, Conf: core.Conf{number(core.KeyMaxSize, 8<<20)}})
		if err == nil {
			_, err = job.Plan(b.Context(), planner)
		}
		if err != nil {
			b.Fatal(err)
		}
	}
	replan()
	b.ReportAllocs()
	for b.Loop() {
		replan()
	}
}

// BenchmarkCombineOnAsManyHostsAsFiles should take ten times as long for ten times the files.
func BenchmarkCombineOnAsManyHostsAsFiles(b *testing.B) {
	for _, count := range []int{10_000, 100_000} {
		for _, c := range []struct {
			racks   int
			maxSize int64
		}{{0, 8 << 20}, {10, 8 << 20}, {count / 20, 8 << 20}, {count / 20, 128 << 20}} {
			b.Run(fmt.Sprintf("%d files, %d racks, maxSize %d", count, c.racks, c.maxSize), func(b *testing.B) {
				s := core.Scenario{
					Files: onOwnHosts(count, c.racks), Conf: core.Conf{number(core.KeyMaxSize, c.maxSize)},
				}
				b.ReportAllocs()
				for b.Loop() {
					benchmarkPlan(b, s, core.Combine)
				}
			})
		}
	}
}

// onOwnHosts returns files of one block, with three replicas each on a cluster of as many nodes.
func onOwnHosts(count, racks int) []core.File {
	all, random := files(count, 1<<20), rand.New(rand.NewPCG(1, 1))
	for i := range all {
		var block core.Block
		for _, node := range []int{i, random.IntN(count), random.IntN(count)} {
			block.Hosts = append(block.Hosts, fmt.Sprint("node", node))
			if racks > 0 {
				block.Racks = append(block.Racks, fmt.Sprint("/rack", node%racks))
			}
		}
		all[i].Blocks = []core.Block{block}
	}
	return all
}

func BenchmarkCombineOnHDFS(b *testing.B) {
	for name, all := range map[string][]core.File{"a million files": files(1_000_000, 200<<20),
		"one file of 240 TiB": files(1, 240<<40)} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				benchmarkPlan(b, core.Scenario{Files: all, Storage: core.HDFS}, core.Hive)
			}
		})
	}
}

func benchmarkPlan(b *testing.B, s core.Scenario, planner string) {
	b.Helper()
	job, err := core.NewJob(b.Context(), s)
	if err == nil {
		_, err = job.Plan(b.Context(), planner)
	}
	if err != nil {
		b.Fatal(err)
	}
}

// BenchmarkResizeOneFile100k is a move of one file's end, which gives the job a new slice of files.
func BenchmarkResizeOneFile100k(b *testing.B) {
	versions := [2][]core.File{smallFiles()}
	versions[1] = slices.Clone(versions[0])
	versions[1][7].Length++
	var job *core.Job
	for move := 0; b.Loop(); move++ {
		var err error
		job, err = job.With(b.Context(), core.Scenario{Files: versions[move%2]})
		if err == nil {
			_, err = job.Plan(b.Context(), core.Old)
		}
		if err != nil {
			b.Fatal(err)
		}
	}
}
