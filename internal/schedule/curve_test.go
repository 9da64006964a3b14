package schedule

import (
	"context"
	"errors"
	"strings"
	"testing"

	"splitlens/core"
	"splitlens/internal/model"
)

func runOf(t *testing.T, s core.Scenario, planner string) (*core.Job, *Run) {
	t.Helper()
	job, jobErr := core.NewJob(t.Context(), s)
	c, clusterErr := model.ClusterOf(t.Context(), s)
	if err := errors.Join(jobErr, clusterErr); err != nil {
		t.Fatal(err)
	}
	run, err := RunOf(t.Context(), c, job, planner)
	if err != nil {
		t.Fatal(err)
	}
	return job, run
}

func curveOf(t *testing.T, s core.Scenario, planner string) *Curve {
	t.Helper()
	c := CurveThrough(runOf(t, s, planner))
	if err := c.Complete(t.Context()); err != nil {
		t.Fatal(err)
	}
	return c
}

func TestDraggingFromPointToPointGivesEachPointsRun(t *testing.T) {
	for _, planner := range core.Planners() {
		s := core.Scenario{
			Storage: core.HDFS, Files: []core.File{
				{Path: "/in/a", Length: 700 << 20}, {Path: "/in/b", Length: 130 << 20},
			},
		}
		if planner.Name == core.NLine {
			s.Files = []core.File{{Path: "/in/a", Content: new(strings.Repeat("line\n", 200))}}
		}
		c := curveOf(t, s, planner.Name)
		if len(c.Points) < 15 || c.Coarse || c.Points[0].Count.Cmp(c.Points[len(c.Points)-1].Count) <= 0 {
			t.Errorf("%s has the points %v", planner.Name, c.Points)
		}
		for step := range c.Points {
			point := c.Points[(len(c.Points)-1+step*7)%len(c.Points)]
			s = model.ApplyChanges(s, point.Changes)
			if _, run := runOf(t, s, planner.Name); run.Seconds != point.Seconds || c.SizeOf(run) != point.Size {
				t.Fatalf("%s: %v gives %v s at %d", planner.Name, point, run.Seconds, c.SizeOf(run))
			}
		}
	}
}

func TestTheEarliestFinishFillsOneWave(t *testing.T) {
	s := core.Scenario{
		Files: []core.File{{Path: "/in/a", Length: 808 << 20}}, Cluster: &core.Cluster{Replicas: new(int64(4))},
	}
	for _, planner := range []string{core.Old, core.New} {
		c := curveOf(t, s, planner)
		if err := c.refine(t.Context()); err != nil {
			t.Fatal(err)
		}
		if best := c.Lowest(); best.Count.Int64() != 8 || best.Seconds != 3+101.0/16 {
			t.Errorf("%s: got %v", planner, best)
		}
	}
}

func TestThereIsNoCurveWhereNoSizeMatters(t *testing.T) {
	s := core.Scenario{Storage: core.HDFS, Files: []core.File{{Path: "/in/a.gz", Length: 1 << 30}}}
	for _, planner := range []string{core.Old, core.New, core.Combine, core.Hive, core.SparkRDD, core.SparkSQL} {
		if c := curveOf(t, s, planner); c.Drawable() || !c.Done() {
			t.Errorf("%s has the points %v", planner, c.Points)
		}
		job, _ := runOf(t, s, planner)
		if best, err := Earliest(t.Context(), job, planner); err == nil {
			t.Errorf("%s suggests %v", planner, best)
		}
	}
}

func TestTheCurveShowsTheSizeOfAFileThatIsCut(t *testing.T) {
	job, run := runOf(t, core.Scenario{Files: []core.File{
		{Path: "/in/a.gz", Length: 1 << 30, BlockSize: new(core.Bytes(32 << 20))}, {Path: "/in/b", Length: 300 << 20},
	}}, core.New)
	if size := CurveThrough(job, run).SizeOf(run); size != 128<<20 {
		t.Errorf("the size is %d", size)
	}
}

func TestACurveKeepsToItsBudget(t *testing.T) {
	s := core.Scenario{
		Files: []core.File{{Path: "/in/a", Length: 1 << 40}}, Cluster: &core.Cluster{Nodes: new(int64(5000))},
	}
	if c := curveOf(t, s, core.New); !c.Coarse || len(c.Points) < 10 || c.spent > budget {
		t.Errorf("%d points cost %d", len(c.Points), c.spent)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := CurveThrough(runOf(t, s, core.New)).Complete(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled curve gave %v", err)
	}
}
