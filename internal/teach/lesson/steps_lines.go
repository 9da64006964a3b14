package lesson

import (
	"context"
	"math"
	"strconv"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/text/lang"
)

// readers shows the lines of one split after another. The last split's come with the count.
func (s *script) readers() {
	const mostReaders = 6 // that take a key press each
	var last []lang.Msg
	for task := range s.side.Plan.Tasks(nil) {
		reading, err := s.side.Plan.Read(task)
		if err != nil || s.drawn.Readers == mostReaders {
			break
		}
		s.drawn.Readers++
		say := readerSentence(s.drawn.Readers, task.Parts[0], reading)
		if int64(s.drawn.Readers) == s.side.Plan.Cut(0).Pieces() {
			last, say = say, nil
		}
		s.add("reader"+strconv.Itoa(s.drawn.Readers), say...)
	}
	s.drawn.Readers = math.MaxInt
	s.count(last...)
}

func readerSentence(number int, part core.Part, reading core.Reading) []lang.Msg {
	lines, key := reading.Records, "lesson.reads"
	if len(lines) == 0 && part.Start > 0 {
		return []lang.Msg{lang.M("lesson.readsNothing", number)}
	}
	if reading.First > part.Start {
		key = "lesson.skipsAndReads"
	}
	say := []lang.Msg{lang.M(key, number, len(lines))}
	if beyond := explain.ReadBeyond(part, reading); beyond > 0 {
		say = append(say, lang.M("lesson.readsBeyond", explain.Legible(lines[len(lines)-1].Text, 20), int64(beyond)))
	}
	return say
}

// tally says how many lines the splits of one text read, or nothing if they are many or cannot be read.
func tally(plan *core.Plan) (say []lang.Msg) {
	const mostSplits = 64
	splits := plan.Cut(0).Pieces()
	if splits > mostSplits {
		return nil
	}
	if lines := ofLines(context.Background(), plan, "records"); lines != nil {
		say = append(say, lang.M("lesson.tally", splits, lines))
	}
	if idle, _ := ofLines(context.Background(), plan, "idle").(int); idle > 0 {
		say = append(say, lang.M("lesson.idle", idle))
	}
	return say
}
