package schedule

import (
	"context"

	"splitlens/core"
)

// A slot runs one task at a time.
type slot struct {
	free  float64
	rank  int // among slots that are free together: by slot number, then by node
	tasks int64
}

// slots is a heap in the order of rule 2. No slot comes or goes during a run.
type slots []slot

func (s slots) before(a, b int) bool {
	return s[a].free < s[b].free || s[a].free == s[b].free && s[a].rank < s[b].rank
}

// sinkFirst restores the order after the first slot has taken a task.
func (s slots) sinkFirst() {
	for parent, child := 0, 1; child < len(s); parent, child = child, 2*child+1 {
		if child+1 < len(s) && s.before(child+1, child) {
			child++
		}
		if s.before(parent, child) {
			return
		}
		s[parent], s[child] = s[child], s[parent]
	}
}

func (r *Run) schedule(ctx context.Context) error {
	waiting, err := r.lineUp(ctx)
	if err != nil {
		return err
	}
	// Slots are first used in the order of their ranks, so those past the number of tasks never are.
	nodes, free := r.Cluster.Members, make(slots, min(r.Cluster.AllSlots(), int64(len(r.Tasks))))
	for rank := range free {
		free[rank].rank = rank
	}
	for begun := range r.Tasks {
		if begun%tasksPerPoll == 0 && core.Yield(ctx) != nil {
			return ctx.Err()
		}
		next := &free[0]
		node := next.rank % len(nodes)
		number, locality := waiting.take(node, nodes[node].Rack)
		task := &r.Tasks[number]
		task.Node = node
		task.Slot = next.rank/len(nodes) + 1
		task.Locality = locality
		task.Remote = r.remoteBytes(waiting.parts[number], node)
		task.Start = next.free
		task.End = next.free + r.duration(task.Length, task.Remote)
		next.free, next.tasks = task.End, next.tasks+1
		r.count(task, next.tasks)
		free.sinkFirst()
	}
	return nil
}
