package schedule

import (
	"context"
	"math"

	"splitlens/core"
	"splitlens/internal/explain"
)

// Totals sum a run up. They are floating-point because an estimate's can pass 64 bits.
type Totals struct {
	Launched    float64
	ByLocality  [OtherLocal + 1]int // all 0 in an estimate
	Waves       float64             // the most tasks that one slot runs
	SlotsUsed   int64
	Bytes       float64
	RemoteBytes float64
	Longest     Task // the task that lasts longest; an estimate's starts at 0, on no node
}

// Seconds returns how long the task lasts.
func (t Task) Seconds() float64 { return t.End - t.Start }

// count adds a task to the totals. Turn is its position on its slot, from 1.
func (r *Run) count(task *Task, turn int64) {
	r.Seconds, r.Waves = max(r.Seconds, task.End), max(r.Waves, float64(turn))
	r.Launched++
	r.ByLocality[task.Locality]++
	r.Bytes += float64(task.Length)
	r.RemoteBytes += float64(task.Remote)
	if turn == 1 {
		r.SlotsUsed++
	}
	if task.Seconds() > r.Longest.Seconds() {
		r.Longest = *task
	}
}

// Time is where the time of all slots goes, from the start of a run to its end, in seconds for each slot.
// The four add up to the run's Seconds.
type Time struct{ Starting, Reading, Network, Idle float64 }

// Time returns where the run's time goes.
func (r *Run) Time() Time {
	c, slots := r.Cluster, float64(r.Cluster.AllSlots())
	t := Time{
		Starting: r.Launched * c.Startup / slots, Reading: r.Bytes / c.Speed / slots,
		Network: r.RemoteBytes / c.Network / slots,
	}
	t.Idle = max(r.Seconds-t.Busy(), 0)
	return t
}

// Busy returns the time in which the slots run tasks.
func (t Time) Busy() float64 { return t.Starting + t.Reading + t.Network }

// estimate shares all tasks' time out among all slots. It has no locality: only an object store's bytes are remote.
func (r *Run) estimate(ctx context.Context) error {
	err := explain.TaskLengths(ctx, r.Plan, func(length core.Bytes, times int64) {
		r.Bytes += float64(length) * float64(times)
		r.Longest.Length = max(r.Longest.Length, length)
	})
	if err != nil {
		return err
	}
	if r.InObjectStore() {
		r.RemoteBytes, r.Longest.Remote = r.Bytes, r.Longest.Length
	}
	slots := float64(r.Cluster.AllSlots())
	r.Launched = r.tally().Float64()
	r.Waves = math.Ceil(r.Launched / slots)
	r.SlotsUsed = int64(min(r.Launched, slots))
	r.Longest.End = r.duration(r.Longest.Length, r.Longest.Remote)
	r.Seconds = max(r.Time().Busy(), r.Longest.End)
	return nil
}
