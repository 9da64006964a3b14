// Package schedule runs a plan on a cluster. Splits, hosts and bytes are exact; times are a model of four rules:
//
//  1. Tasks wait longest first, ties in plan order, as MapReduce's JobSubmitter sorts them. Spark's wait in plan order.
//  2. The slot that is free earliest goes next; ties go by slot number, then by node name in byte order.
//  3. It takes the first waiting task whose hosts include its node; else the first with a host on its rack; else the
//     first. Where a planner leaves the hosts to the scheduler, as Spark does, they are the nodes that hold most of
//     the task's bytes, up to three. A split for which Hadoop names no host has none.
//  4. The task lasts startup + length / speed + remote / network, where remote is its bytes in blocks with no replica
//     on the node. In an object store, every byte is remote.
//
// Start at [RunOf], which makes one planner's [Run]. A [Race] is several planners' runs with a [Verdict] on them, and a
// [Curve] is one planner's time to finish at many split sizes.
package schedule

import (
	"context"
	"errors"

	"splitlens/core"
	"splitlens/internal/model"
	"splitlens/internal/text/units"
)

// MaxTasks is the most tasks that are scheduled one by one. Above it, a run is an estimate.
const MaxTasks = 100_000

// tasksPerPoll is how often a loop over tasks lets itself be cancelled.
const tasksPerPoll = 256

// A Run is a plan carried out on a cluster.
type Run struct {
	Planner model.Planner
	Cluster *model.Cluster
	Plan    *core.Plan // made after the replicas were placed; with an Exception, nothing runs
	Seconds float64    // when the last task ends
	Tasks   []Task     // in plan order; nil if Estimated
	Totals

	Estimated bool // there are more than MaxTasks tasks
	Unplaced  bool // the files need more replicas than are placed, so those without blocks count as local

	// countBefore is the number of tasks before the replicas were placed. Placing changes it if tasks are packed by
	// node.
	countBefore units.Tally

	scenario core.Scenario // of Plan

	// The last that were asked for, since a run that is playing is drawn many times a second.
	bands []Band
	input *Input
}

// A Task is one task of the plan, where and when it ran.
type Task struct {
	Node       int // in Cluster.Members
	Slot       int // of that node, from 1
	Start, End float64
	Length     core.Bytes
	Remote     core.Bytes
	Locality   Locality
}

// A Locality says how near a task ran to the hosts that it asked for.
type Locality uint8

// The localities, as a job's counters name them.
const (
	DataLocal Locality = iota
	RackLocal
	OtherLocal
)

// RunOf runs job on its cluster c with the named planner. The error is one of [core.Job.Plan]'s, or a [lang.Msg].
func RunOf(ctx context.Context, c *model.Cluster, job *core.Job, name string) (*Run, error) {
	plan, err := job.Plan(ctx, name)
	if err != nil {
		return nil, err
	}
	r := &Run{Planner: model.PlannerIn(job.Scenario(), name), Cluster: c, Plan: plan, scenario: job.Scenario()}
	r.countBefore = r.tally()
	// Replicas change nothing that an estimate reads, unless the planner packs by them.
	if plan.Exception == nil && (plan.Planner.Packs || !tooMany(plan)) {
		if err := r.planOnReplicas(ctx, job); err != nil {
			return nil, err
		}
	}
	r.Estimated = tooMany(r.Plan)
	if r.Estimated {
		err = r.estimate(ctx)
	} else {
		err = r.schedule(ctx)
	}
	if err != nil {
		return nil, err
	}
	return r, nil
}

func tooMany(plan *core.Plan) bool { return plan.TaskCount() > MaxTasks }

func (r *Run) tally() units.Tally { return units.BigTally(r.Plan.Count()) }

func (r *Run) planOnReplicas(ctx context.Context, job *core.Job) error {
	placed, err := r.Cluster.Place(ctx, job)
	r.Unplaced = errors.Is(err, model.ErrTooManyReplicas)
	if r.Unplaced {
		return nil
	}
	if err != nil || placed == job {
		return err
	}
	r.scenario = placed.Scenario()
	r.Plan, err = placed.Plan(ctx, r.Plan.Planner.Name)
	return err
}

// InObjectStore reports whether every byte is remote.
func (r *Run) InObjectStore() bool { return r.scenario.Storage == core.ObjectStore }

// duration is rule 4.
func (r *Run) duration(length, remote core.Bytes) float64 {
	return r.Cluster.Startup + float64(length)/r.Cluster.Speed + float64(remote)/r.Cluster.Network
}

// Parts returns what the task with that number, from 0, reads.
func (r *Run) Parts(task int) []core.Part { return r.Plan.Task(int64(task)).Parts }
