package core_test

import (
	"context"
	"testing"

	"splitlens/core"
)

// Only Plan and With catch a cancellation, so nothing that a plan works out later may ask the context.
func TestAFinishedPlanNeedsNoContext(t *testing.T) {
	s := core.Scenario{Files: files(3000, 0), BlockSize: new(core.Bytes(2))}
	s.Conf = core.Conf{number(core.KeyMaxSize, 7)}
	blocks := []core.Block{{Hosts: []string{"a"}, Racks: []string{"/r"}}, {Hosts: []string{"b"}, Racks: []string{"/s"}}}
	for i := range s.Files {
		s.Files[i].Content, s.Files[i].Blocks = new("a\nb\n"), blocks
	}
	for _, planner := range core.Planners() {
		ctx, cancel := context.WithCancel(t.Context())
		job, _ := core.NewJob(ctx, s)
		p, err := job.Plan(ctx, planner.Name)
		cancel()
		if err != nil || p.Exception != nil {
			t.Fatal(planner.Name, p, err)
		}
		var pieces, parts int64
		for i := range p.Len() {
			pieces += p.Cut(i).Pieces()
			p.FirstTask(i)
		}
		for task := range p.Tasks(nil) {
			parts += int64(len(task.Parts))
			if _, err := p.Read(task); err != nil {
				t.Fatal(planner.Name, err)
			}
		}
		if parts != pieces || len(p.Skipped()) > 0 {
			t.Errorf("%s has %d parts for %d pieces, and skips %v", planner.Name, parts, pieces, p.Skipped())
		}
	}
}

func TestTheCallersOwnPanicIsNotTakenForAnError(t *testing.T) {
	ctx := core.WithYield(t.Context(), func(core.Progress) { panic(context.Canceled) })
	defer func() {
		if caught := recover(); caught != any(context.Canceled) {
			t.Errorf("recovered %v", caught)
		}
	}()
	_, err := core.NewJob(ctx, core.Scenario{Files: files(3000, 5)})
	t.Errorf("returned %v", err)
}
