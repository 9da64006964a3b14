package lesson

import (
	"slices"

	"splitlens/internal/explain"
	"splitlens/internal/text/lang"
)

// A Layer is what one key press adds to a story's picture.
type Layer int

// The layers, in the order in which they appear.
const (
	FileLayer Layer = iota
	Blocks
	Replicas
	Client
	Splits
	Allowance
	Tasks
	Reads
	Records
	Reduce
	Layers
)

func (l Layer) String() string {
	return [...]string{
		"file", "blocks", "replicas", "client", "splits", "allowance", "tasks", "reads", "records", "reduce",
	}[l]
}

// story adds one layer with each step. The allowance and the reads are details unless they are a surprise.
func (s *script) story() {
	story := s.Scene.Story
	tasks, fetches := lang.M("story.sayTasks"), story.fetches()
	if slices.ContainsFunc(story.Tasks, func(t StoryTask) bool { return t.Reads[0].Node != t.Node }) {
		tasks = lang.M("story.sayTasksAnywhere")
	}
	says := [Layers][]lang.Msg{
		FileLayer: {lang.M("story.sayFile", explain.FileName(story.File.Path), story.Sizes.Of(story.File.Size()))},
		Blocks:    {lang.M("story.sayBlocks", story.BlockSize)},
		Replicas:  {lang.M("story.sayReplicas", len(story.Blocks[0].Nodes))},
		Client:    {lang.M("story.sayClient")},
		Splits:    {lang.M("story.saySplits")},
		Tasks:     {tasks},
		Reads:     fetches,
		Records:   {lang.M("story.sayRecords", story.Reader+1)},
		Reduce:    {lang.M("story.sayReduce")},
	}
	if story.AbsorbsTail() {
		says[Allowance] = []lang.Msg{story.allowance()}
	}
	for layer := range Layers {
		s.Layer = layer
		if layer == Tasks && fetches == nil {
			s.Layer = Reads
		}
		s.addAs(layer.String(), says[layer]...)
	}
	s.steps[0].Key = FirstStep
}

// blocks reveals the story's splits and tasks as the answer to a question.
func (s *script) blocks() {
	story := s.Scene.Story
	if s.Layer < Blocks {
		s.Layer = Replicas
		s.add("blockSize", lang.M("story.sayBlocks", story.BlockSize))
	}
	s.drawn.Counted, s.Layer = true, Reads
	if story.fetches() == nil {
		s.add("count", s.Scene.summary()...)
		return
	}
	s.Layer = Allowance
	s.add("count", s.Scene.summary()...)
	s.Layer = Reads
	s.add("reads", story.fetches()...)
}

// allowance says what the 10% allowance does to the file's end.
func (s *Story) allowance() lang.Msg {
	switch last := s.Tasks[len(s.Tasks)-1].Length; {
	case last > s.splitSize:
		return lang.M("story.sayAbsorbed", s.Sizes.Of(last-s.splitSize), len(s.Tasks))
	case last < s.splitSize && len(s.Tasks) > 1:
		return lang.M("story.sayOwnSplit", s.Sizes.Of(last), len(s.Tasks))
	}
	return lang.M("story.sayNothingOver")
}

// fetches tells of the first task that reads from another node. It is nil if none does.
func (s *Story) fetches() []lang.Msg {
	for i, task := range s.Tasks {
		if task.Remote() > 0 {
			return []lang.Msg{lang.M("story.sayRemote", i+1, s.Sizes.Of(task.Remote()))}
		}
	}
	return nil
}
