package core_test

import (
	"flag"
	"fmt"
	"math"
	"math/big"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"splitlens/core"
)

func check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		_ = flag.Set("rapid.seed", "1") // the flag exists, and 1 is a number
	}
	rapid.Check(t, property)
}

func plan(t rapid.TB, s core.Scenario, planner string) *core.Plan {
	t.Helper()
	p, err := tryPlan(s, planner)
	if err != nil || p.Exception != nil {
		t.Fatal(planner, p, err)
	}
	return p
}

func number(key string, n int64) core.Setting {
	return core.Setting{Key: key, Value: strconv.FormatInt(n, 10)}
}

func drawScenario(t *rapid.T) core.Scenario {
	s := core.Scenario{BlockSize: new(core.Bytes(rapid.Int64Range(20, 99).Draw(t, "block")))}
	for i := range rapid.SampledFrom([]int{1, 3, 150}).Draw(t, "files") {
		path := fmt.Sprint("/in/", i, rapid.SampledFrom([]string{"", "", ".gz"}).Draw(t, "suffix"))
		s.Files = append(s.Files, core.File{Path: path, Length: core.Bytes(rapid.Int64Range(0, 200).Draw(t, "length"))})
	}
	for _, key := range []string{core.KeyMaps, core.KeyMinSize, core.KeyMaxSize, core.KeyMaxPartitionBytes} {
		s.Conf = append(s.Conf, number(key, rapid.Int64Range(9, 120).Draw(t, key)))
	}
	return s
}

var sizeOnlyPlanners = rapid.SampledFrom([]string{core.Old, core.New, core.Combine, core.SparkRDD, core.SparkSQL})

func TestTasksTileEachFile(t *testing.T) {
	check(t, func(t *rapid.T) {
		p := plan(t, drawScenario(t), sizeOnlyPlanners.Draw(t, "planner"))
		parts := map[core.Part]int{}
		for task := range p.Tasks(nil) {
			for _, part := range task.Parts {
				parts[part]++
			}
		}
		for i := range p.Len() {
			c, end := p.Cut(i), core.Bytes(0)
			for k := range c.Pieces() {
				start, length := c.Piece(k)
				part := core.Part{File: c.File, Start: start, Length: length}
				if start != end || parts[part] != 1 || c.PieceAt(start) != k || c.PieceAt(start+length-1) != k ||
					k < c.Run && length != c.SplitSize {
					t.Fatalf("piece %d of %+v is %d+%d, in %d tasks", k, c, start, length, parts[part])
				}
				delete(parts, part)
				end += length
			}
			if end != c.File.Length {
				t.Fatalf("%s is covered up to %d", c.File.Path, end)
			}
		}
		if len(parts) > 0 {
			t.Fatal("parts of no cut:", parts)
		}
	})
}

func TestCountIsThePlainLoops(t *testing.T) {
	check(t, func(t *rapid.T) {
		size := rapid.Int64Range(1, math.MaxInt64/8).Draw(t, "size")
		nearSlop := size*rapid.Int64Range(0, 6).Draw(t, "splits") + size/10
		length := max(1, nearSlop+rapid.Int64Range(-300, 300).Draw(t, "off"))
		want := int64(1)
		for left := length; float64(left)/float64(size) > 1.1; left -= size {
			want++
		}
		s := core.Scenario{
			Files: []core.File{{Path: "/in/a", Length: core.Bytes(length)}}, BlockSize: new(core.Bytes(size)),
		}
		if got := plan(t, s, core.New).Count().Int64(); got != want {
			t.Fatalf("got %d, want %d", got, want)
		}
	})
}

func TestTasksFromAgreesWithWalking(t *testing.T) {
	check(t, func(t *rapid.T) {
		p := plan(t, drawScenario(t), sizeOnlyPlanners.Draw(t, "planner"))
		all := slices.Collect(p.Tasks(nil))
		from := rapid.IntRange(0, len(all)).Draw(t, "from")
		got := slices.AppendSeq(all[:from:from], p.Tasks(big.NewInt(int64(from))))
		if !reflect.DeepEqual(got, all) || p.Count().Int64() != int64(len(all)) {
			t.Fatalf("got %d tasks and a count of %v, want %d", len(got), p.Count(), len(all))
		}
		for i, first := 0, int64(0); i < p.Len() && !p.Planner.Packs; i++ {
			if got := p.FirstTask(i).Int64(); got != first {
				t.Fatalf("cut %d starts at task %d, want %d", i, got, first)
			}
			first += p.Cut(i).Pieces()
		}
	})
}

func TestEachLineIsReadOnce(t *testing.T) {
	check(t, func(t *rapid.T) {
		want := rapid.SliceOfN(rapid.SampledFrom([]string{"", "a", "你好", "a longer line"}), 1, 9).Draw(t, "lines")
		end := rapid.SampledFrom([]string{"\n", "\r", "\r\n"}).Draw(t, "end")
		size := rapid.Int64Range(1, 20).Draw(t, "size")
		p := plan(t, core.Scenario{
			Files: []core.File{{Path: "/in/a", Content: new(strings.Join(want, end) + end)}},
			Conf:  core.Conf{number(core.KeyMaps, size), number(core.KeyMaxSize, size)},
		}, sizeOnlyPlanners.Draw(t, "planner"))
		var got []string
		for task := range p.Tasks(nil) {
			reading, err := p.Read(task)
			if err != nil {
				t.Fatal(err)
			}
			for _, record := range reading.Records {
				got = append(got, record.Text)
			}
		}
		if !slices.Equal(got, want) {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}

func TestCountsPast64Bits(t *testing.T) {
	p := plan(t, core.Scenario{Files: files(200, math.MaxInt64), Conf: core.Conf{number(core.KeyMaxSize, 1)}}, core.New)
	want := new(big.Int).Mul(big.NewInt(200), big.NewInt(math.MaxInt64))
	last := slices.Collect(p.Tasks(new(big.Int).Sub(want, big.NewInt(1))))
	if p.Count().Cmp(want) != 0 || len(last) != 1 || last[0].Parts[0].Start != math.MaxInt64-1 {
		t.Errorf("got %v tasks, the last %v", p.Count(), last)
	}
}

func TestSkipped(t *testing.T) {
	s := core.Scenario{
		Files: named("/in/a", "/in/_t/b", "/in/_t/c", "/in/d/e", "/x/f"), Conf: core.Conf{
			{Key: core.KeyIgnoreSubdirs, Value: "true"},
		},
	}
	for _, c := range []struct{ planner, input, want string }{
		{core.Old, "/in", "/in/_t hidden,/in/d subdirectory,/x/f outsideInput,"},
		{core.New, "/x,/in/*", "/in/_t hidden,"},
		{core.SparkSQL, "/in", "/in/_t hidden,/in/d/e subdirectory,/x/f outsideInput,"},
	} {
		s.Input = &c.input
		var got strings.Builder
		for _, skipped := range plan(t, s, c.planner).Skipped() {
			fmt.Fprintf(&got, "%s %s,", skipped.File.Path, skipped.Reason)
		}
		if got.String() != c.want {
			t.Errorf("%s of %s: got %s, want %s", c.planner, c.input, &got, c.want)
		}
	}
}

func TestTheInt64AccessorsStopAtTheLargest(t *testing.T) {
	s := core.Scenario{Files: files(3, math.MaxInt64), Conf: core.Conf{number(core.KeyMaxSize, 1)}}
	job, err := core.NewJob(t.Context(), s)
	if err != nil {
		t.Fatal(err)
	}
	huge, err := job.Plan(t.Context(), core.New)
	if err != nil || huge.TaskCount() != math.MaxInt64 || huge.Task(7).Parts[0].Start != 7 {
		t.Errorf("%v tasks as an int64 are %d: %v", huge.Count(), huge.TaskCount(), err)
	}
	none := &core.Plan{}
	if none.TaskCount() != 0 || none.Task(0).Parts != nil {
		t.Errorf("a plan with no tasks has the task %v", none.Task(0))
	}
}

func TestAChangedJobPlansAsANewOne(t *testing.T) {
	lzo := core.Setting{Key: core.KeyCodecs, Value: "com.hadoop.compression.lzo.LzoCodec"}
	changes := []func(*core.Scenario, int){
		func(s *core.Scenario, i int) { s.Files[i].Length = 0 },
		func(s *core.Scenario, i int) { s.Files[i].Length += 77 },
		func(s *core.Scenario, i int) { s.Files[i].Whole = true },
		func(s *core.Scenario, i int) { s.Files[i].Dir = !s.Files[i].Dir },
		func(s *core.Scenario, i int) { s.Files[i].Content = new("a\nb\n") },
		func(s *core.Scenario, i int) { s.Files[i].Blocks = []core.Block{{Hosts: []string{fmt.Sprint("h", i)}}} },
		func(s *core.Scenario, i int) { s.Files[i].BlockSize = new(core.Bytes(500)) },
		func(s *core.Scenario, i int) { s.Files[i].Path = fmt.Sprint("/in/k=1/", i, ".zst") },
		func(s *core.Scenario, i int) { s.Files[i], s.Files[0] = s.Files[0], s.Files[i] },
		func(s *core.Scenario, _ int) { s.BlockSize = new(*s.BlockSize * 3) },
		func(s *core.Scenario, _ int) { s.Storage = core.HDFS },
		func(s *core.Scenario, _ int) { s.Hadoop = core.Hadoop27 },
		func(s *core.Scenario, _ int) { s.Input = new("/in/*,/in/0*") },
		func(s *core.Scenario, _ int) { s.Conf = s.Conf.With(core.KeyRecursive, "true") },
		func(s *core.Scenario, i int) { s.Files[i].Path = fmt.Sprint("/in/_", i) },
		func(s *core.Scenario, i int) { s.Files[i].Path = fmt.Sprint("/in/", i, ".lzo_deflate") },
		func(s *core.Scenario, _ int) { s.Conf = append(s.Conf, lzo) },
	}
	check(t, func(t *rapid.T) {
		s := drawScenario(t)
		var job *core.Job
		for range 8 {
			files := slices.Clone(s.Files)
			changed := s
			changed.Files = files
			rapid.SampledFrom(changes).Draw(t, "change")(&changed, rapid.IntRange(0, len(files)-1).Draw(t, "file"))
			if reflect.DeepEqual(files, s.Files) {
				changed.Files = s.Files
			}
			reused, err := job.With(t.Context(), changed)
			fresh, wantErr := core.NewJob(t.Context(), changed)
			if !reflect.DeepEqual(err, wantErr) {
				t.Fatalf("got %v, want %v", err, wantErr)
			}
			if err != nil {
				continue
			}
			s, job = changed, reused
			for _, planner := range core.Planners() {
				got := answerOf(job.Plan(t.Context(), planner.Name))
				want := answerOf(fresh.Plan(t.Context(), planner.Name))
				if !reflect.DeepEqual(got, want) {
					t.Fatalf("%s: got %v, want %v", planner.Name, got, want)
				}
			}
		}
	})
}

func answerOf(p *core.Plan, err error) []any {
	if err != nil {
		return []any{err}
	}
	return []any{p.Exception, p.Terms, p.Skipped(), slices.Collect(p.Tasks(nil))}
}
