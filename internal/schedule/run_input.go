package schedule

import (
	"slices"

	"splitlens/core"
)

// An Input is what one task reads, block by block.
type Input struct {
	Number int // of the task, from 1
	*Task
	Hosts []string // that it asks for, by name
	Reads []Read   // a part of a file without blocks is one, with no hosts
	Files int
}

// Input returns the input of the task with that number, from 1.
func (r *Run) Input(number int) *Input {
	if r.input != nil && r.input.Number == number {
		return r.input
	}
	task, files := r.Plan.Task(int64(number-1)), map[*core.File]bool{}
	in := &Input{Number: number, Task: &r.Tasks[number-1], Hosts: slices.Clone(r.hostsOf(task))}
	slices.Sort(in.Hosts) // the old API's order can change from run to run
	for read := range r.Reads(task.Parts) {
		in.Reads = append(in.Reads, read)
		files[read.File] = true
	}
	in.Files = len(files)
	r.input = in
	return in
}

// Source returns the node whose replica a task on node would read: as HDFS chooses, its own, else one on its rack.
// It is false if there is no replica.
func (r *Run) Source(read Read, node int) (source int, ok bool) {
	nodes := r.Cluster.Members
	for _, host := range read.Hosts() {
		other, _ := r.Cluster.Number(host)
		isNearer := nodes[other].Rack == nodes[node].Rack && nodes[source].Rack != nodes[node].Rack
		if !ok || other == node || isNearer {
			source, ok = other, true
		}
	}
	return source, ok && !r.InObjectStore()
}
