package lesson

import (
	"context"
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/model"
	"splitlens/internal/schedule"
)

// What the picture has room for.
const (
	mostStoryBlocks = 4
	mostNodes       = 5
)

// A Story follows one file on a small cluster from its blocks to a map task's records, as planned and scheduled.
// Blocks, splits and nodes are numbered from 0.
type Story struct {
	File      *core.File
	BlockSize core.Bytes
	Nodes     []string // their names
	Blocks    []StoryBlock
	Tasks     []StoryTask
	Limit     core.Bytes // the longest that the file can be without one more split
	Passed    core.Bytes // the longest that it can be with one split fewer; 0 if it has only one

	Reader  int           // the task whose records are shown
	Records []core.Record // its first few, if the file were sampleText over and over

	Sizes explain.SumTexts // for the picture and the words alike

	splitSize core.Bytes
}

// A StoryBlock is a range of the file, and the nodes that have a replica of it.
type StoryBlock struct {
	Start, Length core.Bytes
	Nodes         []int
}

// A StoryTask is a split, and the map task that reads it.
type StoryTask struct {
	Start, Length core.Bytes
	Node          int
	Reads         []StoryRead
}

// A StoryRead is the bytes that a task takes from one block, and the node that it takes them from.
type StoryRead struct {
	Block, Node int
	Length      core.Bytes
}

// storyOf returns the story of a job's one file, or nil if the picture could not hold it.
func storyOf(ctx context.Context, job *core.Job, planner string) *Story {
	s := job.Scenario()
	if len(s.Files) != 1 || s.Storage == core.ObjectStore || !model.PlannerIn(s, planner).Cutting.HasAllowance {
		return nil
	}
	blocks := blocksOf(s, &s.Files[0])
	machines, err := model.ClusterOf(ctx, s)
	if err != nil || blocks == 0 || blocks > mostStoryBlocks || len(machines.Members) > mostNodes {
		return nil
	}
	run, err := schedule.RunOf(ctx, machines, job, planner)
	if err != nil || len(run.Tasks) == 0 || len(run.Tasks) > mostStoryBlocks || run.Plan.Len() != 1 {
		return nil
	}
	cut := run.Plan.Cut(0)
	size := cut.File.Size()
	rule, ok := explain.TailRuleOf(explain.Side{Planner: run.Planner, Plan: run.Plan}, cut)
	story := &Story{File: cut.File, BlockSize: cut.BlockSize, splitSize: cut.SplitSize, Tasks: storyTasks(run)}
	if !ok || story.Tasks == nil || cut.BlockSize <= 0 || cut.BlockSize > explain.MaxDraggedLength/mostStoryBlocks {
		return nil
	}
	for _, member := range machines.Members {
		story.Nodes = append(story.Nodes, member.Name)
	}
	var blockSum explain.Sum
	for i, placed := range cut.File.Blocks {
		start := core.Bytes(i) * cut.BlockSize
		block := StoryBlock{Start: start, Length: min(cut.BlockSize, size-start)}
		for _, host := range placed.Hosts {
			block.Nodes = append(block.Nodes, slices.Index(story.Nodes, host))
		}
		story.Blocks = append(story.Blocks, block)
		blockSum = append(blockSum, explain.Addend{Size: block.Length, Times: 1})
	}
	story.Limit, _ = rule.Limit(size)
	story.Passed, _ = rule.LimitBefore(size)
	story.Sizes = explain.SumTextsOf([]explain.Sum{blockSum, explain.SumOfCut(cut)}, size, story.Limit, story.Passed)
	story.Reader = min(1, len(story.Tasks)-1)
	story.Records = story.Tasks[story.Reader].firstRecords()
	return story
}

// storyTasks returns nil unless every task has a node to itself and a replica of all that it reads.
func storyTasks(run *schedule.Run) (tasks []StoryTask) {
	busy := map[int]bool{}
	for i, scheduled := range run.Tasks {
		parts := run.Parts(i)
		task := StoryTask{Start: parts[0].Start, Length: parts[0].Length, Node: scheduled.Node}
		for read := range run.Reads(parts) {
			source, ok := run.Source(read, task.Node)
			if !ok {
				return nil
			}
			task.Reads = append(task.Reads, StoryRead{read.Block, source, read.Length})
		}
		if busy[task.Node] || task.Reads == nil {
			return nil
		}
		busy[task.Node] = true
		tasks = append(tasks, task)
	}
	return tasks
}

// sampleText is what a story's file holds, over and over.
const sampleText = "hello world\nhello hadoop\ngoodbye world\n"

// firstRecords returns the task's first two lines. A split reads those that start after its first byte and no later
// than its end, and the first split also the file's first line.
func (t StoryTask) firstRecords() (records []core.Record) {
	offset := t.Start - t.Start%core.Bytes(len(sampleText))
	for line := range strings.Lines(sampleText + sampleText) {
		if (offset > t.Start || t.Start == 0) && offset <= t.Start+t.Length && len(records) < 2 {
			records = append(records, core.Record{Offset: offset, Text: strings.TrimSpace(line)})
		}
		offset += core.Bytes(len(line))
	}
	return records
}

// AbsorbsTail reports whether the last split is longer than the others, as the 10% allowance lets it be.
func (s *Story) AbsorbsTail() bool { return s.Tasks[len(s.Tasks)-1].Length > s.splitSize }

// Remote returns the bytes that the task reads from other nodes.
func (t StoryTask) Remote() (length core.Bytes) {
	for _, read := range t.Reads {
		if read.Node != t.Node {
			length += read.Length
		}
	}
	return length
}
