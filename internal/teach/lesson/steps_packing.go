package lesson

import (
	"strconv"

	"splitlens/internal/text/lang"
)

// packing shows the files fall into pieces, and then the pieces move into tasks.
func (s *script) packing() {
	const singleTasks = 2 // are filled by a key press each, before the rest fill together
	trace, planner := s.Scene.Packings[s.Pane], &s.side.Planner
	files, tasks := trace.Plan.Len(), trace.Tasks()
	fill := func(tasks int) {
		to := trace.After(files, tasks)
		s.addNumbered("pack", to.Files+to.Moves, func(n int) { s.drawn.Packed = trace.At(n) })
		s.drawn.Packed = to
	}
	fill(0)
	s.add("pieces", lang.M("lesson.pieces", planner.InSentence, files, trace.At(trace.Len()).Moves))
	for number := 1; number <= min(tasks, singleTasks); number++ {
		fill(number)
		key, task := "task"+strconv.Itoa(number), trace.Task(number-1)
		if number == tasks || len(task.Parts) == 1 { // a piece that is alone in its task shows no packing
			s.add(key)
		} else {
			s.add(key, lang.M("lesson.packsOne", planner.Unit.Word(1), number, len(task.Parts), task.Length()))
		}
	}
	fill(tasks)
	s.add("rest")
	s.count()
}
